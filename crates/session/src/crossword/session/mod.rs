//! One game in play. A command is checked, then saved, and only then shows in a snapshot.
//!
//! [`Session::act`], [`Session::tick`] and [`Session::snapshot`] are the whole of a game. The modules
//! here each add one concern to that one type.

mod clock;
mod computer;
mod help;
mod saving;
mod sharing;
mod sight;
mod stopwatch;
mod words;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tilery_crossword::{Action, Game, Move};
use tilery_store::Store;
use tilery_store::crossword::{GameId, SavedGame};

pub(crate) use computer::ChooseMove;

use super::command::{Command, Failure, Reply, Turn, TurnKind};
use super::finished::FinishedGame;
use super::hint::Hint;
use super::score_sheet::ScoreSheet;
use super::seat::{SeatId, Viewer};
use crate::engines::Engines;
use crate::jobs::Jobs;
use crate::platform::Clock;
use crate::seeds::Seeds;
use crate::vocabulary::Vocabulary;
use crate::word_lists::WordLists;
use computer::Search;
use sharing::Sharing;
use sight::Uncovered;
use stopwatch::Stopwatch;

/// What a game needs beside the store.
#[derive(Clone)]
pub(super) struct Supplies {
    pub word_lists: WordLists,
    pub engines: Engines,
    pub jobs: Jobs,
    pub clock: Rc<dyn Clock>,
    pub seeds: Seeds,
}

pub struct Session {
    supplies: Supplies,
    store: Rc<Store>,
    saved: SavedGame,
    /// Kept in step with `saved`, since every snapshot holds it.
    sheet: Arc<ScoreSheet>,
    words: Vocabulary,
    /// How many steps of its hint this turn has had.
    hint_steps: u8,
    /// The time of the turn in progress, and how much of it the store has.
    stopwatch: Stopwatch,
    turn_time_saved: Duration,
    search: Search,
    /// How long a computer seems to think at least.
    least_thinking_time: Duration,
    uncovered: Uncovered,
    sharing: Option<Sharing>,
    is_helped: bool,
    /// The latest action is a person's, and has shown them nothing.
    is_undo_harmless: bool,
    is_gone: bool,
}

impl Session {
    pub fn id(&self) -> GameId {
        self.saved.id()
    }

    /// The word list, for showing whether the tiles being laid make words.
    pub fn words(&self) -> &Vocabulary {
        &self.words
    }

    /// Whether the game was [lost from under the session](Failure::Gone), which is then to be left.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// The whole game, once it is over.
    pub fn finished(&self) -> Option<FinishedGame> {
        FinishedGame::of(self.game())
    }

    /// Carries out `command` for `viewer`. If the player on turn is out of time, they lose instead.
    pub fn act(&mut self, viewer: Viewer, command: Command) -> Result<Reply, Failure> {
        if let Some(loss) = self.call_time()? {
            return Ok(Reply::Turn(loss));
        }
        match command {
            Command::Move(made) => self.take_turn_as(viewer, made.into()),
            Command::AddAndPlay(play) => {
                self.add_unknown_words(viewer, &play)?;
                self.take_turn_as(viewer, Move::Play(play).into())
            }
            Command::Challenge => self.take_turn_as(viewer, Action::Challenge),
            Command::Accept => self.take_turn_as(viewer, Action::Accept),
            Command::Resign => self.take_turn_as(viewer, Action::Resign),
            Command::Undo => self.undo(),
            Command::Hint => self.hint(viewer, self.hint_steps + 1).map(Reply::Hint),
            Command::WholeHint => self.hint(viewer, Hint::LAST_STEP).map(Reply::Hint),
            Command::TakeHelp => self.mark_helped(viewer).map(|()| Reply::Done),
            Command::ShowRack => {
                self.uncover_rack();
                Ok(Reply::Done)
            }
            Command::RetrySearch => {
                self.retry_search();
                Ok(Reply::Done)
            }
        }
    }

    /// Does all that needs no person, without waiting: runs the clock, ends the game on time, and
    /// lets a computer think and move. Call it again after a command, when a job has news, and
    /// [after a while](Self::until_next_tick).
    pub fn tick(&mut self) -> Result<Option<Turn>, Failure> {
        if self.is_gone {
            return Ok(None);
        }
        if let Some(loss) = self.call_time()? {
            return Ok(Some(loss));
        }
        self.begin_search();
        self.resume();
        self.save_turn_time_if_due()?;
        self.poll_search()
    }

    /// How long until time alone changes something.
    pub fn until_next_tick(&self) -> Option<Duration> {
        [self.thinking_time_left(), self.until_next_second()].into_iter().flatten().min()
    }

    /// Stops the clock and the computer until the next tick. It succeeds only if the game as shown
    /// is on the disk.
    pub fn leave(&mut self) -> Result<(), Failure> {
        self.search = Search::NotBegun;
        self.stopwatch.stop(self.supplies.clock.now());
        if self.is_gone {
            return Ok(());
        }
        self.check_unchanged()?;
        self.save_turn_time()?;
        Ok(self.store.save_now()?)
    }

    pub(super) fn game(&self) -> &Game {
        self.saved.game()
    }

    fn check_on_turn(&self, viewer: Viewer) -> Result<(), Failure> {
        let is_on_turn = viewer == Viewer::Seat(SeatId::on_turn(self.game()));
        if is_on_turn && self.computer_on_turn().is_none() {
            Ok(())
        } else {
            Err(Failure::NotYourTurn)
        }
    }

    fn take_turn_as(&mut self, viewer: Viewer, action: Action) -> Result<Reply, Failure> {
        self.check_on_turn(viewer)?;
        self.take_turn(action).map(Reply::Turn)
    }

    /// Does `action` for the player on turn, and saves it.
    fn take_turn(&mut self, action: Action) -> Result<Turn, Failure> {
        let (seat, is_harmless) = (SeatId::on_turn(self.game()), self.is_harmless_to_undo(&action));
        let kind = match action {
            Action::Move(Move::Play(_)) => TurnKind::Play,
            Action::Challenge => {
                TurnKind::Challenge(self.game().challengeable_words(self.words.accepted()))
            }
            _ => TurnKind::Other,
        };
        let mut next = self.game().clone();
        if let Err(refusal) = next.act(action, self.turn_time(), self.words.accepted()) {
            // The refusal may be about a board that is out of date.
            self.check_unchanged()?;
            return Err(refusal.into());
        }
        self.commit(next)?;
        self.is_undo_harmless = is_harmless;
        Ok(Turn { seat, kind })
    }
}
