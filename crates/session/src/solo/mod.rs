//! Solo: its games, its settings and its statistics.

pub mod export;

mod adviser;
mod daily;
mod games;
mod rack_order;
mod records;
mod session;
mod settings;
mod snapshot;
mod statistics;
mod summary;

use std::rc::Rc;

use anyhow::Result;

pub use daily::{Daily, Streak};
pub use records::{Kind, Length, Records};
pub use session::{Command, Failure, Preview, Session};
pub use settings::{SettingsEditor, SettingsForm};
pub use snapshot::{PlayedOnBoard, Snapshot, Verdict};
pub use statistics::{GameDetails, Statistics, oldest_first};
pub use summary::{ComparedTurn, Summary, Turn};
pub use tilery_store::solo::{GameId, PlayedWord, Score};

use crate::database::Database;
use crate::platform::Clock;
use crate::seeds::Seeds;
use crate::word_lists::WordLists;
use games::Games;
use tilery_solo::Settings;

/// The lengths that a first game offers, the recommended one first.
pub const LENGTHS: [Option<u32>; 3] = [Some(15), Some(30), None];

const RULES_SHOWN: &str = "solo.rules_shown";
const LENGTH_CHOSEN: &str = "solo.length_chosen";

#[derive(Clone)]
pub struct Solo {
    database: Database,
    word_lists: WordLists,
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
        let games = Games::new(database.clone(), word_lists.clone(), seeds, clock.clone());
        Self { database, word_lists, clock, games }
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

    /// The score of today's daily game, if that is over.
    pub fn daily_score(&self) -> Option<u32> {
        let (_, game) = self.database.store().ok()?.solo_daily_game(self.clock.today()).ok()??;
        game.ending().map(|_| game.score())
    }

    /// Whether the next game is the player's first, and they have not said how long it is to be.
    pub fn needs_length(&self) -> bool {
        let is_daily = |game: &Score| game.daily.is_some();
        matches!(self.database.preference::<bool>(LENGTH_CHOSEN), Ok(None))
            && self.waiting() == Waiting::Nothing
            && self.settings().is_ok_and(|settings| settings.max_turns().is_none())
            && self.statistics().scores().is_ok_and(|games| games.iter().all(is_daily))
    }

    /// Makes `max_turns` the setting.
    pub fn choose_length(&self, max_turns: Option<u32>) -> Result<()> {
        let old = self.settings()?;
        self.set_settings(&Settings::new(max_turns, old.check_words(), &old.tiles().kinds())?)?;
        self.database.set_preference(LENGTH_CHOSEN, &true)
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
        Statistics::new(self.database.clone(), self.word_lists.clone(), self.clock.clone())
    }
}
