//! A game of Solo being played.

use std::rc::Rc;

use anyhow::Context;
use jiff::Timestamp;
use jiff::civil::Date;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Game, ImpossibleEvent, Refusal};
use tilery_store::Store;
use tilery_store::solo::GameId;

use crate::env::Env;

pub struct Table {
    store: Rc<Store>,
    id: GameId,
    game: Game,
    words: Lexicon,
}

/// Why an action did not happen.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    NotSaved(#[from] tilery_store::Error),
    #[error(transparent)]
    Impossible(#[from] ImpossibleEvent),
}

impl Table {
    /// The game in progress, or else a new one.
    pub fn resume_or_start(env: &Env) -> anyhow::Result<Self> {
        let store = env.store()?;
        let failed = "the game in progress can't be opened";
        match store.solo_game_in_progress().context(failed)? {
            Some((id, game)) => Self::seat(store, id, game).context(failed),
            None => Self::start(env),
        }
    }

    /// A new game with today's settings, in place of any game in progress.
    pub fn start(env: &Env) -> anyhow::Result<Self> {
        let store = env.store()?;
        let game = Game::new(store.solo_settings()?, env.next_seed(), env.lexicon()?.name());
        let id = store.start_solo_game(&game)?;
        Self::seat(store, id, game)
    }

    /// The daily game of `date`: new, in progress or over.
    pub fn daily(env: &Env, date: Date) -> anyhow::Result<Self> {
        let store = env.store()?;
        let (id, game) = match store.solo_daily_game(date)? {
            Some(saved) => saved,
            None => {
                let game = Game::daily(date);
                (store.start_solo_game(&game)?, game)
            }
        };
        Self::seat(store, id, game)
    }

    fn seat(store: Rc<Store>, id: GameId, game: Game) -> anyhow::Result<Self> {
        let words = store.lexicon(&game.deal().word_list)?.respelled(game.alphabet());
        Ok(Self { store, id, game, words })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    /// Whether the player has yet to be shown how to play. True only once.
    pub fn is_first_sitting(&self) -> bool {
        const SHOWN: &str = "solo.rules_shown";
        let first = matches!(self.store.preference::<bool>(SHOWN), Ok(None));
        if first {
            // At worst the rules are shown once more.
            self.store.set_preference(SHOWN, &true).ok();
        }
        first
    }

    /// Does `action` and commits it. If another copy of the program has played on, the table
    /// catches up with it instead.
    pub fn act(&mut self, action: &Action) -> Result<(), Failure> {
        let mut next = self.game.clone();
        next.apply(self.game.decide(action, &self.words)?)?;
        let saved = self.store.save_solo_event(self.id, &next, Timestamp::now());
        match saved {
            Ok(()) => self.game = next,
            Err(tilery_store::Error::Conflict) => self.game = self.store.solo_game(self.id)?,
            Err(_) => {}
        }
        Ok(saved?)
    }

    /// Adds a word that only the word list stands against to the player's own words, and plays it.
    pub fn add_and_play(&mut self, word: &str, slot: Option<usize>) -> Result<(), Failure> {
        if let Err(Refusal::UnknownWord(known_letters)) = self.game.check(word, slot, &self.words)
            && let Ok(letters) = self.words.alphabet().spell(&known_letters)
        {
            self.store.set_own_word(&self.words, &letters, true)?;
            self.words.set(&letters, true);
        }
        self.act(&Action::Word { word: word.to_owned(), slot })
    }
}
