//! What all games of Solo add up to.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use tilery_solo::{LetterUse, Settings};
use tilery_store::solo::{GameId, PlayedWord, Score};

use super::daily::Streak;
use super::games::words_of;
use super::records::{Kind, Records};
use super::summary::ComparedTurn;
use crate::database::Database;
use crate::platform::Clock;
use crate::word_lists::WordLists;

pub struct Statistics {
    database: Database,
    word_lists: WordLists,
    clock: Rc<dyn Clock>,
}

/// One game, as it is looked up from the scores.
pub struct GameDetails {
    pub settings: Settings,
    pub word_list: String,
    pub score: u32,
    pub turns: Vec<ComparedTurn>,
}

impl Statistics {
    pub(super) fn new(database: Database, word_lists: WordLists, clock: Rc<dyn Clock>) -> Self {
        Self { database, word_lists, clock }
    }

    /// The finished games, highest score first.
    pub fn scores(&self) -> Result<Vec<Score>> {
        Ok(self.database.store()?.solo_scores()?)
    }

    /// The settings of each finished game whose settings can be read.
    pub fn settings_by_game(&self) -> Result<HashMap<GameId, Arc<Settings>>> {
        Ok(self.database.store()?.solo_settings_by_game()?)
    }

    pub fn game(&self, id: GameId) -> Result<GameDetails> {
        let game = self.database.store()?.solo_game(id)?;
        let turns = match words_of(&game, &self.word_lists) {
            Ok(words) => ComparedTurn::all_of(&game, &words),
            Err(_) if self.word_lists.settings()?.family => {
                ComparedTurn::as_saved_for_family(&game)
            }
            Err(_) => ComparedTurn::as_saved(&game, |_| true),
        };
        let (settings, word_list) = (game.settings().clone(), game.deal().word_list.clone());
        Ok(GameDetails { settings, word_list, score: game.score(), turns })
    }

    /// The finished games by kind. One whose settings can't be read is of none.
    pub fn records(&self) -> Result<Vec<Records>> {
        let settings = self.settings_by_game()?;
        // Games with equal settings share them, and comparing their pools is the slow part.
        let mut kinds: HashMap<*const Settings, Kind> = HashMap::new();
        let with_kind = |game: Score| {
            let settings = settings.get(&game.id)?;
            let kind = kinds.entry(Arc::as_ptr(settings)).or_insert_with(|| Kind::of(settings));
            Some((kind.for_game(&game), game))
        };
        Ok(Records::by_kind(self.scores()?.into_iter().filter_map(with_kind)))
    }

    /// The best score that the next game can be compared with.
    pub fn score_to_beat(&self) -> Result<Option<u32>> {
        let store = self.database.store()?;
        Ok(store.solo_best_score_with(&store.solo_settings()?)?)
    }

    /// The records that a finished game holds among those of its kind, a phrase each.
    pub fn records_held_by(&self, id: GameId) -> Result<Vec<String>> {
        let held = |records: &Records| {
            Some(records.held_by(records.games.iter().find(|game| game.id == id)?))
        };
        Ok(self.records()?.iter().find_map(held).unwrap_or_default())
    }

    /// How many days in a row the daily game has been played to its last turn.
    pub fn streak(&self) -> Result<Streak> {
        let dates = self.database.store()?.solo_daily_dates()?;
        let days = tilery_solo::streak(&dates, self.clock.today());
        Ok(Streak { days, longest: tilery_solo::longest_streak(&dates) })
    }

    /// Every letter, fewest plays first.
    pub fn letters(&self) -> Result<Vec<LetterUse>> {
        Ok(self.database.store()?.solo_letters()?)
    }

    /// The words ever played that contain `search`, the latest first.
    pub fn words(&self, search: &str) -> Result<Vec<PlayedWord>> {
        Ok(self.database.store()?.solo_words(search)?)
    }

    /// Forgets the finished games and all counts. Games in progress stay.
    pub fn clear(&self) -> Result<()> {
        Ok(self.database.store()?.clear_solo_statistics(self.clock.today())?)
    }
}

/// The games in the order in which they ended, for a chart.
pub fn oldest_first(scores: &[Score]) -> Vec<&Score> {
    let mut games: Vec<&Score> = scores.iter().collect();
    games.sort_by_key(|game| (game.ended_at, game.id));
    games
}
