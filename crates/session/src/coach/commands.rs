//! The rules by which `moves`, `best`, `simulate` and `solve` put a position to the engine. These
//! commands have nothing else to do meanwhile, so they ask it directly and start no job.

use anyhow::{Result, ensure};
use tilery_crossword::{Position, SeatView};
use tilery_engine::Engine;

use super::Coach;

/// Finds the engine for each of a run of positions. A script's positions mostly share one, and
/// opening a word list takes far longer than listing moves.
pub struct PositionEngines<'a> {
    coach: &'a Coach,
    latest: Option<Engine>,
}

impl<'a> PositionEngines<'a> {
    pub fn new(coach: &'a Coach) -> Self {
        Self { coach, latest: None }
    }

    /// `position` comes from a [`PositionReader`](crate::word_lists::PositionReader), which has
    /// settled its word list.
    pub fn engine_for(&mut self, position: &Position) -> Result<Engine> {
        let list = position.words.as_deref().unwrap_or(self.coach.word_lists.usual_name());
        if let Some(latest) = &self.latest
            && latest.words().name().eq_ignore_ascii_case(list)
            && *latest.tiles() == *position.tiles
        {
            return Ok(latest.clone());
        }
        let engine = self.coach.engine(list, position)?.engine;
        self.latest = Some(engine.clone());
        Ok(engine)
    }
}

/// What the player on turn sees, if they have a rack to find moves for.
pub fn view_to_answer(position: &Position) -> Result<SeatView> {
    let view = position.view();
    ensure!(!view.rack.is_empty(), "the player on turn has no tiles: give their rack first");
    Ok(view)
}
