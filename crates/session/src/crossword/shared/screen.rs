//! What the host's own window asks of the hall. It shows one game at a time.

use std::time::Duration;

use anyhow::Result;
use tilery_crossword::Record;
use tilery_store::crossword::GameId;
use tilery_tiles::Rack;

use super::hall::Hall;
use super::hosting::Invitation;
use super::refusal::Refusal;
use super::undo::UndoRequest;
use crate::crossword::{Command, Failure, FinishedGame, Reply, SeatId, Snapshot, Viewer};
use crate::platform::Wake;

#[derive(Clone, Copy, PartialEq)]
pub enum ScreenShows {
    Invitations,
    Game,
}

pub(super) struct AtScreen {
    pub shows: ScreenShows,
    pub news: Vec<Reply>,
}

/// A shared game as the window may show it.
pub struct ScreenView {
    /// For whoever is at the screen, and so never with a rack that is on a device.
    pub snapshot: Snapshot,
    /// The turns and undos since the last look.
    pub news: Vec<Reply>,
    /// For each seat that is on a device.
    pub invitations: Vec<Option<Invitation>>,
    pub watchers: Option<Invitation>,
    pub people_here: Vec<SeatId>,
    pub undo: Option<UndoRequest>,
    pub finished: Option<FinishedGame>,
    /// Why the game can't go on by itself.
    pub trouble: Option<String>,
    /// How long until a clock shows another second.
    pub wait: Option<Duration>,
}

impl Hall {
    pub fn wake_screen_with(&mut self, wake: Wake) {
        self.wake_screen = wake;
    }

    /// Says what the window shows of a game from now on, and gives it that.
    pub fn look(&mut self, id: GameId, shows: ScreenShows) -> Result<ScreenView> {
        let table = self.table(id).map_err(Refusal::with_cause)?;
        let before = table.screen.replace(AtScreen { shows, news: Vec::new() });
        table.has_news |= before.as_ref().is_none_or(|screen| screen.shows != shows);
        let snapshot = table.session.snapshot(table.session.viewer());
        let invitation =
            |viewer| Some(Invitation::of(table.link_of(viewer)?, table.pages_of(viewer)));
        Ok(ScreenView {
            news: before.map(|screen| screen.news).unwrap_or_default(),
            invitations: snapshot
                .players
                .iter()
                .map(|it| invitation(Viewer::Seat(it.seat)))
                .collect(),
            watchers: invitation(Viewer::Onlooker),
            people_here: table.session.people_at_screen(),
            undo: table.undo.clone(),
            finished: table.session.finished(),
            trouble: table.trouble.as_ref().map(|(failure, _)| failure.to_string()),
            wait: table.session.until_next_tick(),
            snapshot,
        })
    }

    /// The window has gone on to something else. The game goes on without it.
    pub fn look_away(&mut self, id: GameId) {
        if let Some(table) = self.tables.get_mut(&id) {
            (table.screen, table.has_news) = (None, true);
            table.session.cover_racks();
        }
    }

    /// Carries out a command of whoever is at the screen. It is not among the next look's news.
    pub fn act_at_screen(&mut self, id: GameId, command: Command) -> Result<Reply, Failure> {
        let adds_words = matches!(command, Command::AddAndPlay(_));
        let table = self.table(id).map_err(|refusal| Failure::Gone(refusal.with_cause()))?;
        let screen = table.screen.take();
        let reply = table.act(table.session.viewer(), command);
        table.screen = screen;
        self.crossword.database.back_up_daily();
        if adds_words {
            self.forget_words();
        }
        reply
    }

    pub fn refuse_undo_at_screen(&mut self, id: GameId) -> Result<(), Refusal> {
        self.table(id)?.refuse_undo(Viewer::Onlooker);
        Ok(())
    }

    /// The rack of a person at the screen, who has just played and may be on turn no more.
    pub fn rack_at_screen(&mut self, id: GameId, seat: SeatId) -> Option<Rack> {
        let session = &self.table(id).ok()?.session;
        let is_here = session.people_at_screen().contains(&seat);
        is_here.then(|| session.snapshot(Viewer::Seat(seat)).view.rack)
    }

    /// The record so far, with only the tiles that the screen may show.
    pub fn record_at_screen(&mut self, id: GameId) -> Result<Record, Refusal> {
        let session = &self.table(id)?.session;
        Ok(session.record_for(session.viewer()))
    }
}
