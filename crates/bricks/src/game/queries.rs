//! What a view or a store can ask of a run.

use std::sync::Arc;

use super::{Event, Game, Options, Phase};
use crate::field::Layout;
use crate::{Level, LevelSet, Paddle};

impl Game {
    /// What has happened since this was last called, oldest first.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    /// The set being played.
    pub fn set(&self) -> &Arc<LevelSet> {
        &self.set
    }

    /// The level being played, as its author wrote it.
    pub fn level(&self) -> &Level {
        &self.set.levels()[self.state.level]
    }

    /// The place of that level in the set, from 0.
    pub fn level_index(&self) -> usize {
        self.state.level
    }

    /// The place of the level where the run began, unless it was saved by release 1.
    pub fn first_level_index(&self) -> Option<usize> {
        self.state.first_level
    }

    /// The level that this run opens to later ones, unless it cheated: the one being played, or
    /// after a win the first hidden one.
    pub fn level_reached(&self) -> usize {
        let next = self.state.level + 1;
        let opens_hidden = self.phase() == Phase::Won && next < self.set.levels().len();
        if opens_hidden { next } else { self.state.level }
    }

    /// What was chosen before the run.
    pub fn options(&self) -> Options {
        self.state.options
    }

    /// How far the run has come.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// Whether it is won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.state.phase, Phase::Won | Phase::Lost)
    }

    /// The lives left, counting the one in play.
    pub fn lives(&self) -> u32 {
        self.state.lives
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// The bricks destroyed in the whole run.
    pub fn destroyed(&self) -> u64 {
        self.state.destroyed
    }

    /// Whether a cheat was used.
    pub fn cheated(&self) -> bool {
        self.state.cheated
    }

    /// Whether its score belongs among the high scores, if it is high enough.
    pub fn is_ranked(&self) -> bool {
        self.is_over() && !self.cheated() && self.score() > 0
    }

    /// The size of this level's bricks and ball.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The paddle.
    pub fn paddle(&self) -> &Paddle {
        &self.state.paddle
    }
}
