//! Finding a saved game or dealing a new one, and saving its events.

use std::rc::Rc;

use anyhow::{Context, Result};
use jiff::civil::Date;
use tilery_solo::Game;
use tilery_store::Store;
use tilery_store::solo::GameId;

use super::daily::Daily;
use crate::database::Database;
use crate::platform::Clock;
use crate::seeds::Seeds;
use crate::vocabulary::{Changes, Vocabulary, WordSettings};
use crate::word_lists::WordLists;

#[derive(Clone)]
pub(super) struct Games {
    database: Database,
    word_lists: WordLists,
    seeds: Seeds,
    clock: Rc<dyn Clock>,
}

/// A game as it is saved, with the words that it is played with.
#[derive(Clone)]
pub(super) struct OpenGame {
    pub store: Rc<Store>,
    pub id: GameId,
    pub game: Game,
    pub words: Vocabulary,
    pub daily: Option<Daily>,
}

impl Games {
    pub fn new(
        database: Database,
        word_lists: WordLists,
        seeds: Seeds,
        clock: Rc<dyn Clock>,
    ) -> Self {
        Self { database, word_lists, seeds, clock }
    }

    pub fn resume_or_start(&self) -> Result<OpenGame> {
        let failed = "the game in progress can't be opened";
        match self.database.store()?.solo_game_in_progress().context(failed)? {
            Some((id, game)) => self.open(id, game).context(failed),
            None => self.start(),
        }
    }

    pub fn start(&self) -> Result<OpenGame> {
        let store = self.database.store()?;
        let (settings, seed) = (store.solo_settings()?, self.seeds.draw());
        let game = Game::new(settings, seed, &self.word_lists.checked_usual_name()?);
        self.open(store.start_solo_game(&game)?, game)
    }

    pub fn daily(&self, date: Date) -> Result<OpenGame> {
        let store = self.database.store()?;
        if let Some((id, game)) = store.solo_daily_game(date)? {
            return self.open(id, game);
        }
        let game = Game::daily(date);
        self.open(store.start_solo_game(&game)?, game)
    }

    /// What is now saved in the place of `stale`, which another copy of the program has changed:
    /// the same game further on, or the one that replaced it.
    pub fn reopen(&self, stale: &OpenGame) -> Result<OpenGame> {
        if let Some(date) = stale.game.deal().daily {
            return self.daily(date);
        }
        match stale.store.solo_game(stale.id) {
            Ok(game) if game.deal() == stale.game.deal() && game.ending().is_some() => {
                self.open(stale.id, game)
            }
            _ => self.resume_or_start(),
        }
    }

    /// Saves `next`, which is `open`'s game with one more event, and only then moves on to it.
    pub fn commit(&self, open: &mut OpenGame, next: Game) -> tilery_store::Result<()> {
        open.store.save_solo_event(open.id, &next, self.clock.timestamp())?;
        open.game = next;
        Ok(())
    }

    fn open(&self, id: GameId, game: Game) -> Result<OpenGame> {
        let words = words_of(&game, &self.word_lists)?;
        let daily = match game.deal().daily {
            Some(date) => Some(Daily { date, par: self.par(&game)? }),
            None => None,
        };
        Ok(OpenGame { store: self.database.store()?, id, game, words, daily })
    }

    /// It is worked out with the same words for everyone, whatever they have chosen or changed.
    fn par(&self, game: &Game) -> Result<u32> {
        let (list, tiles) = (&game.deal().word_list, Some(game.settings().tiles()));
        let words =
            self.word_lists.open_with(list, WordSettings::default(), Changes::None, tiles)?;
        Ok(game.par(words.offered(), |word| words.is_everyday(word)))
    }
}

/// The words that `game` is played with. The player's own don't count in a daily game.
pub(super) fn words_of(game: &Game, lists: &WordLists) -> Result<Vocabulary> {
    let changes = if game.deal().daily.is_some() { Changes::OnlyHidden } else { Changes::All };
    let tiles = Some(game.settings().tiles());
    lists.open_with(&game.deal().word_list, lists.settings()?, changes, tiles)
}
