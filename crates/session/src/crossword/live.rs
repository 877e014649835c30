//! A game in play as a screen has it, whether its session is here or in the hall.

use std::time::Duration;

use anyhow::Result;
use tilery_crossword::Record;
use tilery_store::crossword::GameId;
use tilery_tiles::Rack;

use super::shared::{GameAtScreen, Hall};
use super::{Command, Crossword, Failure, FinishedGame, Reply, SeatId, Session, Snapshot, Viewer};
use crate::vocabulary::Vocabulary;

pub enum LiveGame {
    Local(Box<Session>),
    Shared(Box<Shared>),
}

pub struct Shared {
    game: GameAtScreen,
    crossword: Crossword,
    /// This thread's own copy, for showing whether tiles make words.
    words: Vocabulary,
    is_gone: bool,
}

impl From<Session> for LiveGame {
    fn from(session: Session) -> Self {
        Self::Local(session.into())
    }
}

impl LiveGame {
    pub fn shared(game: GameAtScreen, crossword: &Crossword) -> Result<Self> {
        let words = crossword.resume(game.id)?.words().clone();
        Ok(Self::Shared(
            Shared { game, crossword: crossword.clone(), words, is_gone: false }.into(),
        ))
    }

    pub fn at_screen(&self) -> Option<&GameAtScreen> {
        if let Self::Shared(shared) = self { Some(&shared.game) } else { None }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Local(session) => session.id(),
            Self::Shared(shared) => shared.game.id,
        }
    }

    pub fn words(&self) -> &Vocabulary {
        match self {
            Self::Local(session) => session.words(),
            Self::Shared(shared) => &shared.words,
        }
    }

    /// See [`Session::reload_words`]. The hall notices such a change by itself.
    pub fn reload_words(&mut self) -> Result<()> {
        match self {
            Self::Local(session) => session.reload_words(),
            Self::Shared(shared) => {
                shared.words = shared.words.reopened(&*shared.crossword.database.store()?)?;
                Ok(())
            }
        }
    }

    /// For whoever is at the screen.
    pub fn snapshot(&self) -> Snapshot {
        match self {
            Self::Local(session) => session.snapshot(session.viewer()),
            Self::Shared(shared) => shared.game.view.snapshot.clone(),
        }
    }

    /// The rack of a person at the screen, who has just played.
    pub fn rack_of(&mut self, seat: SeatId) -> Option<Rack> {
        match self {
            Self::Local(session) => Some(session.snapshot(Viewer::Seat(seat)).view.rack),
            Self::Shared(shared) => {
                shared.game.ask(move |hall, id| Ok(hall.rack_at_screen(id, seat))).ok()?
            }
        }
    }

    /// So far, with only the tiles that the screen may show.
    pub fn record(&mut self) -> Result<Record> {
        match self {
            Self::Local(session) => Ok(session.record_for(session.viewer())),
            Self::Shared(shared) => shared.game.ask(Hall::record_at_screen),
        }
    }

    pub fn act(&mut self, viewer: Viewer, command: Command) -> Result<Reply, Failure> {
        let shared = match self {
            Self::Local(session) => return session.act(viewer, command),
            Self::Shared(shared) => shared,
        };
        let adds_words = matches!(command, Command::AddAndPlay(_));
        let reply = shared.game.act(command)?;
        if adds_words {
            self.reload_words().map_err(Failure::WordList)?;
        }
        Ok(reply)
    }

    pub fn refuse_undo(&mut self) -> Result<()> {
        let Self::Shared(shared) = self else { return Ok(()) };
        shared.game.ask(Hall::refuse_undo_at_screen)
    }

    /// Gives the turns and undos that were not made at this screen. See [`Session::tick`].
    pub fn tick(&mut self, least_thinking_time: Duration) -> Result<Vec<Reply>, Failure> {
        match self {
            Self::Local(session) => {
                session.slow_computers_to(least_thinking_time);
                Ok(session.tick()?.map(Reply::Turn).into_iter().collect())
            }
            Self::Shared(shared) => {
                let looked = shared.game.look();
                shared.is_gone = looked.is_err();
                looked.map_err(Failure::Gone)?;
                Ok(std::mem::take(&mut shared.game.view.news))
            }
        }
    }

    pub fn until_next_tick(&self) -> Option<Duration> {
        match self {
            Self::Local(session) => session.until_next_tick(),
            Self::Shared(shared) => shared.game.view.wait,
        }
    }

    /// The whole game, once it is over.
    pub fn take_finished(&mut self) -> Option<FinishedGame> {
        match self {
            Self::Local(session) => session.finished(),
            Self::Shared(shared) => shared.game.view.finished.take(),
        }
    }

    pub fn is_gone(&self) -> bool {
        match self {
            Self::Local(session) => session.is_gone(),
            Self::Shared(shared) => shared.is_gone,
        }
    }

    /// A local game stands until the next tick, and a shared one goes on.
    pub fn leave(&mut self) -> Result<(), Failure> {
        match self {
            Self::Local(session) => session.leave(),
            Self::Shared(shared) => {
                shared.game.look_away();
                Ok(())
            }
        }
    }
}
