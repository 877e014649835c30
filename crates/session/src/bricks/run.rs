//! A run being played: when it moves, when it is saved, and what comes of its end.

use std::time::Duration;

use tilery_bricks::{CheatError, Event, Game, Input, Pace, Phase};
use tilery_store::Error as StoreError;

use super::autosave::Autosave;
use super::ending::Ending;

/// The beats that are counted before a ball in flight moves again.
const COUNTDOWN: u32 = 3;

/// One game, from its first level until it is won or lost.
pub struct Run {
    game: Game,
    pace: Pace,
    /// A trial has none.
    autosave: Option<Autosave>,
    is_serving: bool,
    /// A cleared level's tally stays until the player has asked for the next.
    is_moving_on: bool,
    beaten: Beaten,
    best: Option<u64>,
    ending: Option<Ending>,
}

/// Which of the player's earlier bests the level that was just cleared has beaten.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Beaten {
    pub score: bool,
    pub time: bool,
}

/// What the player can ask for, beside steering.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Stops play, and gets the run onto the disk, or its score and name if it is over. A front end
    /// also sends this as the run is left.
    Pause,
    Resume,
    /// The cheat that this key calls.
    Cheat(char),
    /// Leaves a level that is cleared, or whose last bricks are out of reach.
    MoveOn,
    RestartLevel,
    /// Ends the run as it stands, which may earn a high score.
    GiveUp,
    /// Tries again to record an end that has an [`Ending::problem`].
    RecordAgain,
    /// Puts a name on the run's high score.
    NameScore(String),
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Cheat(#[from] CheatError),
    /// The run is intact. If it was moving, it is now paused.
    #[error(transparent)]
    Database(#[from] StoreError),
    /// This is now the run that is saved, and it is paused.
    #[error(
        "another copy of Tilery or an import has replaced this game. Here is the one that is saved now"
    )]
    Replaced,
    /// There is nothing left to play.
    #[error("another copy of Tilery or an import has ended this game")]
    EndedElsewhere,
    /// The run was replaced by one that can't be read, so there is nothing left to play.
    #[error(transparent)]
    ReplacementUnreadable(StoreError),
}

/// What to draw. Nothing in Bricks is secret, and a field can have thousands of bricks, so this
/// lends the field rather than copy it at each frame.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub game: &'a Game,
    /// How far the frame is through the last step, from 0 to 1. Steps have a fixed length, so a
    /// view draws what moves this far between its last two places.
    pub blend: f32,
    pub is_paused: bool,
    /// The beat that is being counted before play goes on.
    pub countdown: Option<u32>,
    /// Whether the ball on the paddle is a serve, not a catch.
    pub is_serving: bool,
    /// Whether the run is neither saved nor ranked.
    pub is_trial: bool,
    /// Whether the run as it stands is on the disk.
    pub is_saved: bool,
    /// Whether nothing will move until the player does something.
    pub is_at_rest: bool,
    pub beaten: Beaten,
    /// The score to beat.
    pub best: Option<u64>,
    pub ending: Option<&'a Ending>,
}

impl Snapshot<'_> {
    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.game.is_over()
    }
}

impl Run {
    /// A run that is neither saved nor ranked.
    pub fn trial(game: Game) -> Self {
        Self {
            is_serving: game.is_waiting(),
            game,
            pace: Pace::default(),
            autosave: None,
            is_moving_on: false,
            beaten: Beaten::default(),
            best: None,
            ending: None,
        }
    }

    pub(super) fn saved_by(autosave: Autosave, game: Game) -> Self {
        let best = autosave.ranking(&game).unwrap_or_default().first().map(|top| top.score);
        Self { autosave: Some(autosave), best, ..Self::trial(game) }
    }

    pub(super) fn counting_down(mut self) -> Self {
        self.pace.pause();
        self.resume();
        self
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            game: &self.game,
            blend: self.pace.blend(),
            is_paused: self.pace.is_paused(),
            countdown: self.pace.countdown(),
            is_serving: self.is_serving,
            is_trial: self.autosave.is_none(),
            is_saved: self.autosave.as_ref().is_some_and(Autosave::is_saved),
            is_at_rest: self.game.is_at_rest() || self.is_held_at_tally(),
            beaten: self.beaten,
            best: self.best,
            ending: self.ending.as_ref(),
        }
    }

    pub fn act(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::Pause => self.pause()?,
            Command::Resume => self.resume(),
            Command::Cheat(key) => {
                self.save_soon();
                self.game.cheat(key)?;
                self.is_serving = self.game.is_waiting();
            }
            Command::MoveOn => {
                self.save_soon();
                self.is_moving_on = self.game.tally().is_some();
                self.game.skip_rest();
                self.game.move_on();
            }
            Command::RestartLevel => {
                self.save_soon();
                self.game.restart_level();
                self.resume();
            }
            Command::GiveUp => {
                self.game.give_up();
                self.pace.resume(0);
            }
            Command::RecordAgain => {
                if self.ending.as_ref().is_some_and(|ending| ending.problem.is_some()) {
                    self.record_end()?;
                }
            }
            Command::NameScore(name) => {
                if let (Some(ending), Some(autosave)) = (&mut self.ending, &self.autosave) {
                    ending.rename(autosave.store(), name)?;
                }
            }
        }
        Ok(())
    }

    /// Plays the steps that fall in `elapsed`, unless paused, and then saves or records the run if
    /// that is due. `input` steers each step, and `watch` sees the field after it, with what
    /// happened.
    pub fn tick(
        &mut self,
        elapsed: Duration,
        mut input: impl FnMut() -> Input,
        mut watch: impl FnMut(&Game, &[Event]),
    ) -> Result<(), Failure> {
        if self.pace.is_paused() {
            return Ok(());
        }
        for _ in 0..self.pace.advance(elapsed) {
            let events = self.step(input());
            watch(&self.game, &events);
        }
        self.is_serving &= self.game.is_waiting();

        if self.game.is_over() {
            return if self.ending.is_none() { self.record_end() } else { Ok(()) };
        }
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        autosave.save_if_due(&self.game).map_err(|error| self.stop_unsaved(error))
    }

    fn step(&mut self, input: Input) -> Vec<Event> {
        if self.is_held_at_tally() {
            return Vec::new();
        }
        self.game.step(input);
        self.is_moving_on = false;
        let events: Vec<Event> = self.game.take_events().collect();
        if events.iter().any(|event| matches!(event, Event::LevelStarted | Event::LifeLost)) {
            self.is_serving = true;
            self.save_soon();
        } else if events.contains(&Event::LevelCleared) {
            self.beaten = self.compare_with_best().unwrap_or_default();
            self.save_soon();
        } else if let Some(autosave) = &mut self.autosave {
            autosave.count_step();
        }
        events
    }

    fn is_held_at_tally(&self) -> bool {
        let has_rested = matches!(self.game.phase(), Phase::Cleared { steps_left: 0, .. });
        has_rested && self.game.tally().is_some() && !self.is_moving_on
    }

    /// This comes before the save that makes the tally a best itself.
    fn compare_with_best(&self) -> Option<Beaten> {
        let tally = self.game.tally().filter(|_| !self.game.cheated())?;
        let best = self.autosave.as_ref()?.best(&self.game).ok()??;
        Some(Beaten { score: tally.score > best.score, time: tally.seconds < best.seconds })
    }

    fn save_soon(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.make_due();
        }
    }

    fn pause(&mut self) -> Result<(), Failure> {
        if !self.game.is_over() {
            self.pace.pause();
        }
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        let score_saved = match &mut self.ending {
            Some(ending) => ending.save_now(autosave.store()),
            None => Ok(()),
        };
        autosave.save_now(&self.game).map_err(|error| self.stop_unsaved(error))?;
        Ok(score_saved?)
    }

    fn resume(&mut self) {
        let is_in_flight = self.game.balls().iter().any(|ball| !ball.is_held());
        self.pace.resume(if is_in_flight { COUNTDOWN } else { 0 });
    }

    /// Records the run at once, so that the score is safe before a name is typed.
    fn record_end(&mut self) -> Result<(), Failure> {
        let Some(autosave) = &mut self.autosave else {
            self.ending = Some(Ending::default());
            return Ok(());
        };
        let recorded = autosave.end(&self.game);
        if matches!(recorded, Err(StoreError::Conflict)) {
            return Err(self.give_way());
        }
        let ending = self.ending.insert(Ending::new(recorded));
        ending.ranking = autosave.ranking(&self.game)?;
        Ok(())
    }

    /// Play that can't be saved stops, so that the player hears of it before more is at stake.
    fn stop_unsaved(&mut self, error: StoreError) -> Failure {
        if matches!(error, StoreError::Conflict) {
            return self.give_way();
        }
        if !self.game.is_over() {
            self.pace.pause();
        }
        Failure::Database(error)
    }

    /// Becomes, paused, the run that has replaced this one in the database, if one has.
    fn give_way(&mut self) -> Failure {
        let replacement = match &mut self.autosave {
            Some(autosave) => autosave.take_replacement(&self.game),
            None => Ok(None),
        };
        let failure = match replacement {
            Ok(Some((autosave, game))) => {
                *self = Self::saved_by(autosave, game);
                Failure::Replaced
            }
            Ok(None) => Failure::EndedElsewhere,
            Err(error) => Failure::ReplacementUnreadable(error),
        };
        self.pace.pause();
        failure
    }
}
