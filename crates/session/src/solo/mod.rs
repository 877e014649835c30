//! Solo: its games, its settings and its statistics.

pub mod export;

mod games;
mod rack_order;
mod session;
mod settings;
mod snapshot;
mod statistics;

use std::rc::Rc;

use anyhow::Result;

pub use session::{Command, Failure, Preview, Session};
pub use settings::{SettingsEditor, SettingsForm};
pub use snapshot::{ComparedTurn, PlayedOnBoard, Snapshot, Summary, Turn};
pub use statistics::{GameDetails, Statistics, oldest_first};
pub use tilery_store::solo::{GameId, PlayedWord, Score};

use crate::database::Database;
use crate::platform::Clock;
use crate::seeds::Seeds;
use crate::word_lists::WordLists;
use games::Games;
use tilery_solo::Settings;

const RULES_SHOWN: &str = "solo.rules_shown";

#[derive(Clone)]
pub struct Solo {
    database: Database,
    clock: Rc<dyn Clock>,
    games: Games,
}

/// What [`Solo::resume_or_start`] would find.
#[derive(Debug, PartialEq)]
pub enum Waiting {
    Nothing,
    /// `turn` is the one to be played, from 1.
    Game {
        turn: usize,
        score: u32,
    },
    /// Its save is damaged, or its word list is gone.
    Unreadable,
}

impl Solo {
    pub(crate) fn new(
        database: Database,
        word_lists: WordLists,
        seeds: Seeds,
        clock: Rc<dyn Clock>,
    ) -> Self {
        let games = Games::new(database.clone(), word_lists, seeds, clock.clone());
        Self { database, clock, games }
    }

    /// The game in progress, or else a new one.
    pub fn resume_or_start(&self) -> Result<Session> {
        Ok(Session::new(self.games.resume_or_start()?, self.games.clone()))
    }

    /// A new game with the current settings, in place of any game in progress.
    pub fn start(&self) -> Result<Session> {
        Ok(Session::new(self.games.start()?, self.games.clone()))
    }

    /// Today's daily game: new, in progress or over.
    pub fn daily(&self) -> Result<Session> {
        Ok(Session::new(self.games.daily(self.clock.today())?, self.games.clone()))
    }

    pub fn waiting(&self) -> Waiting {
        let Ok(store) = self.database.store() else { return Waiting::Unreadable };
        match store.solo_game_in_progress() {
            Ok(None) => Waiting::Nothing,
            Ok(Some((_, game))) if store.lexicon(&game.deal().word_list).is_ok() => {
                Waiting::Game { turn: game.turns().len() + 1, score: game.score() }
            }
            _ => Waiting::Unreadable,
        }
    }

    /// Whether there is a game that new settings would not apply to.
    pub fn has_game_in_progress(&self) -> bool {
        self.database
            .store()
            .is_ok_and(|store| matches!(store.solo_game_in_progress(), Ok(Some(_))))
    }

    /// Whether the player has yet to be shown how to play.
    pub fn is_newcomer(&self) -> bool {
        matches!(self.database.preference::<bool>(RULES_SHOWN), Ok(None))
    }

    pub fn note_rules_shown(&self) {
        // At worst the rules are shown once more.
        self.database.set_preference(RULES_SHOWN, &true).ok();
    }

    /// The settings for the next game.
    pub fn settings(&self) -> Result<Settings> {
        Ok(self.database.store()?.solo_settings()?)
    }

    pub fn set_settings(&self, settings: &Settings) -> Result<()> {
        Ok(self.database.store()?.set_solo_settings(settings)?)
    }

    /// Opens the settings as a form, with any changes that were left unsaved in it.
    pub fn edit_settings(&self) -> Result<SettingsEditor> {
        SettingsEditor::open(self.database.clone())
    }

    pub fn statistics(&self) -> Statistics {
        Statistics::new(self.database.clone(), self.clock.clone())
    }
}
