//! Finding a saved game or dealing a new one, and saving its events.

use std::rc::Rc;

use anyhow::{Context, Result};
use jiff::civil::Date;
use tilery_lexicon::Lexicon;
use tilery_solo::Game;
use tilery_store::Store;
use tilery_store::solo::GameId;

use crate::database::Database;
use crate::platform::Clock;
use crate::seeds::Seeds;
use crate::word_lists::WordLists;

#[derive(Clone)]
pub(super) struct Games {
    database: Database,
    word_lists: WordLists,
    seeds: Seeds,
    clock: Rc<dyn Clock>,
}

/// A game as it is saved, with the words that it is played with.
pub(super) struct OpenGame {
    pub store: Rc<Store>,
    pub id: GameId,
    pub game: Game,
    pub words: Lexicon,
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
        let game = Game::new(settings, seed, self.word_lists.usual()?.name());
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
        let words = self.word_lists.open_for(&game.deal().word_list, game.settings().tiles())?;
        Ok(OpenGame { store: self.database.store()?, id, game, words })
    }
}
