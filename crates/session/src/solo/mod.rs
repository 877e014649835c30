//! A game of Solo being played.

pub mod export;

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
    env: Env,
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
    #[error("the game has changed: another copy of Tilery replaced it, and this is the new one")]
    Replaced,
    #[error("the game has changed in another copy of Tilery, and {0}")]
    Lost(String),
}

impl Table {
    /// The game in progress, or else a new one.
    pub fn resume_or_start(env: &Env) -> anyhow::Result<Self> {
        let store = env.store()?;
        let failed = "the game in progress can't be opened";
        match store.solo_game_in_progress().context(failed)? {
            Some((id, game)) => Self::seat(env, id, game).context(failed),
            None => Self::start(env),
        }
    }

    /// A new game with today's settings, in place of any game in progress.
    pub fn start(env: &Env) -> anyhow::Result<Self> {
        let store = env.store()?;
        let game = Game::new(store.solo_settings()?, env.next_seed(), env.lexicon()?.name());
        let id = store.start_solo_game(&game)?;
        Self::seat(env, id, game)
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
        Self::seat(env, id, game)
    }

    fn seat(env: &Env, id: GameId, game: Game) -> anyhow::Result<Self> {
        let store = env.store()?;
        let words = store.lexicon(&game.deal().word_list)?.respelled(game.alphabet());
        Ok(Self { env: env.clone(), store, id, game, words })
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

    /// Does `action` and commits it. If another copy of the program has played on or replaced the
    /// game, the table catches up with it instead.
    pub fn act(&mut self, action: &Action) -> Result<(), Failure> {
        let mut next = self.game.clone();
        next.apply(self.game.decide(action, &self.words)?)?;
        let saved = self.store.save_solo_event(self.id, &next, Timestamp::now());
        match saved {
            Ok(()) => self.game = next,
            Err(tilery_store::Error::Conflict) => return Err(self.catch_up()),
            Err(_) => {}
        }
        Ok(saved?)
    }

    /// Moves to the game that the store now has in this one's place, and says what became of it.
    fn catch_up(&mut self) -> Failure {
        let now = match (self.game.deal().daily, self.store.solo_game(self.id)) {
            (Some(date), _) => Self::daily(&self.env, date),
            (None, Ok(game)) if game.deal() == self.game.deal() && game.ending().is_some() => {
                Self::seat(&self.env, self.id, game)
            }
            (None, _) => Self::resume_or_start(&self.env),
        };
        let before = match now {
            Ok(now) => std::mem::replace(self, now),
            Err(error) => return Failure::Lost(format!("{error:#}")),
        };
        if (before.id, before.game.deal()) == (self.id, self.game.deal()) {
            tilery_store::Error::Conflict.into()
        } else {
            Failure::Replaced
        }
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
