//! How well a level was played.

use serde::{Deserialize, Serialize};

use super::{Game, Phase};
use crate::field::STEP;

/// What has happened in the level so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub score_before: u64,
    pub lives_before: u32,
    /// Those in which a ball flew.
    pub steps: u32,
    pub lives_lost: u32,
    pub best_combo: u32,
}

/// What a cleared level came to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// The points scored in it, with the bonus.
    pub score: u64,
    /// The bonus for clearing it.
    pub bonus: u64,
    /// The time in which a ball flew.
    pub seconds: f32,
    /// The time that earns a star.
    pub par_seconds: u32,
    /// The lives that it cost.
    pub lives_lost: u32,
    /// The most bricks broken between two touches of the paddle.
    pub best_combo: u32,
}

impl Tally {
    /// Whether it was cleared within the par.
    pub fn is_swift(&self) -> bool {
        self.seconds <= self.par_seconds as f32
    }

    /// One for clearing it, one for losing no life, and one for being swift.
    pub fn stars(&self) -> u8 {
        1 + u8::from(self.lives_lost == 0) + u8::from(self.is_swift())
    }
}

impl Game {
    /// That of the level that has just been cleared. There is none if it had nothing to break, or if
    /// release 1 saved the run in the middle of it.
    pub fn tally(&self) -> Option<Tally> {
        let Phase::Cleared { bonus: bonus @ 1.., .. } = self.state.phase else { return None };
        let Attempt { score_before, steps, lives_lost, best_combo, .. } = self.state.attempt?;
        Some(Tally {
            score: self.state.score.saturating_sub(score_before),
            bonus,
            seconds: steps as f32 * STEP,
            par_seconds: self.level().par_seconds(),
            lives_lost,
            best_combo,
        })
    }

    /// The lives that this level has cost so far.
    pub fn lives_lost_in_level(&self) -> u32 {
        self.state.attempt.map_or(0, |attempt| attempt.lives_lost)
    }

    /// Cuts short the rest after a cleared level, so that the next step goes on.
    pub fn skip_rest(&mut self) {
        if let Phase::Cleared { steps_left, .. } = &mut self.state.phase {
            *steps_left = 0;
        }
    }

    /// Lays the level afresh, and takes back its points. Lost lives stay lost, and found ones go.
    pub fn restart_level(&mut self) {
        if self.state.phase == Phase::Playing {
            let attempt = self.state.attempt;
            self.state.score = attempt.map_or(self.state.score, |it| it.score_before);
            self.state.lives =
                attempt.map_or(self.state.lives, |it| it.lives_before.min(self.state.lives).max(1));
            self.start_level(self.state.level);
        }
    }

    /// Ends the run as if its last life were lost.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.end(Phase::Lost);
        }
    }

    pub(super) fn note_in_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Some(attempt) = &mut self.state.attempt {
            change(attempt);
        }
    }
}
