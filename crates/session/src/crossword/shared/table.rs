//! One shared game while it is in use: its session, its links, and whoever is looking at it.

use std::time::Duration;

use anyhow::Result;
use tilery_store::Store;
use tilery_store::crossword::Link;

use super::afterwards::Review;
use super::guest_state::GuestState;
use super::screen::{AtScreen, ScreenShows};
use super::undo::UndoRequest;
use crate::crossword::{Command, Failure, Reply, SeatId, Session, UndoState, Viewer};
use crate::platform::Moment;

/// One more puts out the oldest, which is mostly a phone that has slept since.
pub const MOST_PAGES_FOR_A_SEAT: usize = 8;
pub const MOST_WATCHERS: usize = 100;
/// How long a computer seems to think at least, so that the play before its own can be seen.
const THINKING_TIME: Duration = Duration::from_millis(700);
/// How long the game waits after a computer's move or a clock could not be saved.
const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListenerId(pub(super) u64);

/// An open page, which is told of every change.
pub(super) struct Listener {
    pub id: ListenerId,
    pub secret: String,
    pub viewer: Viewer,
    pub tell: Box<dyn Fn(GuestState)>,
}

pub(super) struct SharedTable {
    pub session: Session,
    links: Vec<Link>,
    listeners: Vec<Listener>,
    pub screen: Option<AtScreen>,
    pub undo: Option<UndoRequest>,
    pub review: Review,
    /// Why the game can't go on by itself, and when it is tried again.
    pub trouble: Option<(Failure, Moment)>,
    /// There is something that the listeners have not been told.
    pub has_news: bool,
    /// Another connection has written since it was read.
    pub is_stale: bool,
    pub used_at: Moment,
    /// Since when its computer has waited for a search of its own.
    pub queued_at: Option<Moment>,
}

pub(super) fn viewer_of(link: &Link) -> Viewer {
    link.seat.map_or(Viewer::Onlooker, |seat| Viewer::Seat(SeatId(seat.into())))
}

impl SharedTable {
    pub fn new(session: Session, links: Vec<Link>, now: Moment) -> Self {
        let mut table = Self {
            session,
            links: Vec::new(),
            listeners: Vec::new(),
            screen: None,
            undo: None,
            review: Review::NotAsked,
            trouble: None,
            has_news: false,
            is_stale: false,
            used_at: now,
            queued_at: None,
        };
        table.use_links(links);
        table
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn link_of(&self, viewer: Viewer) -> Option<&Link> {
        self.links.iter().find(|link| viewer_of(link) == viewer)
    }

    /// Saves the links as `change` leaves them. Pages that came by one that is gone are cut off.
    pub fn change_links(
        &mut self,
        store: &Store,
        change: impl FnOnce(&mut Vec<Link>),
    ) -> tilery_store::Result<()> {
        let mut links = self.links.clone();
        change(&mut links);
        store.set_crossword_links(self.session.id(), &links)?;
        self.use_links(links);
        Ok(())
    }

    fn use_links(&mut self, mut links: Vec<Link>) {
        // A damaged database could name any seat.
        let people = self.session.people();
        links.retain(|link| viewer_of(link).seat().is_none_or(|seat| people.contains(&seat)));
        links.sort_by_key(|link| link.seat);
        self.session.share(links.iter().filter_map(|link| viewer_of(link).seat()).collect());
        self.listeners.retain(|listener| links.iter().any(|link| link.secret == listener.secret));
        self.has_news |= self.links != links;
        self.links = links;
    }

    pub fn catch_up(&mut self, store: &Store) -> Result<()> {
        let before = self.session.game().clone();
        self.session.catch_up()?;
        self.use_links(store.crossword_links(self.session.id())?);
        self.is_stale = false;
        if before != *self.session.game() {
            self.note(&Reply::Undone);
        }
        Ok(())
    }

    pub fn add_listener(&mut self, listener: Listener) {
        let most =
            if listener.viewer.seat().is_some() { MOST_PAGES_FOR_A_SEAT } else { MOST_WATCHERS };
        if self.pages_of(listener.viewer) >= most
            && let Some(oldest) = self.listeners.iter().position(|it| it.viewer == listener.viewer)
        {
            self.listeners.remove(oldest);
        }
        self.listeners.push(listener);
        self.has_news = true;
    }

    pub fn remove_listener(&mut self, id: ListenerId) {
        self.listeners.retain(|listener| listener.id != id);
        self.has_news = true;
    }

    pub fn pages_of(&self, viewer: Viewer) -> usize {
        self.listeners.iter().filter(|listener| listener.viewer == viewer).count()
    }

    pub fn is_looked_at(&self) -> bool {
        !self.listeners.is_empty() || self.screen.is_some()
    }

    /// Before the first move, clocks and computers wait while the window shows the invitations.
    pub fn is_waiting_to_start(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.shows == ScreenShows::Invitations)
            && self.session.game().events().is_empty()
    }

    /// Gives the session a command from `viewer`. An undo is a request, or consent to one.
    pub fn act(&mut self, viewer: Viewer, command: Command) -> Result<Reply, Failure> {
        let before = self.session.revision();
        let reply = match command {
            Command::Undo => self.consent_to_undo(viewer),
            other => self.session.act(viewer, other),
        };
        match &reply {
            Ok(reply) => self.note(reply),
            Err(_) if before != self.session.revision() => self.note(&Reply::Undone),
            Err(_) => {}
        }
        reply
    }

    /// The people whom `viewer` speaks for: all at this computer's screen have one voice.
    pub fn voices_of(&self, viewer: Viewer) -> Vec<SeatId> {
        match viewer.seat() {
            Some(seat) if self.link_of(viewer).is_some() => vec![seat],
            _ => self.session.people_at_screen(),
        }
    }

    fn consent_to_undo(&mut self, viewer: Viewer) -> Result<Reply, Failure> {
        // Every rack has been shown by then.
        if self.session.game().is_over() {
            return Err(tilery_crossword::Refusal::Over.into());
        }
        let voices = self.voices_of(viewer);
        let &[first, ..] = voices.as_slice() else { return Err(Failure::NotYourTurn) };
        let open = self.undo.clone().filter(|request| request.refused_by.is_none());
        let mut request = open.unwrap_or_else(|| UndoRequest {
            asked_by: viewer.seat().unwrap_or(first),
            awaited: self.session.people(),
            refused_by: None,
        });
        request.awaited.retain(|seat| !voices.contains(seat));
        if request.awaited.is_empty() || self.session.snapshot(viewer).undo == UndoState::Impossible
        {
            return self.session.act(viewer, Command::Undo);
        }
        self.undo = Some(request);
        Ok(Reply::UndoAsked)
    }

    /// Says no to the undo that is asked for, or takes back the request.
    pub fn refuse_undo(&mut self, viewer: Viewer) {
        let voices = self.voices_of(viewer);
        self.undo.take_if(|request| voices.contains(&request.asked_by));
        if let Some(request) = &mut self.undo {
            request.refused_by = request.refused_by.or(voices.first().copied());
        }
        self.has_news = true;
    }

    /// Remembers to tell everyone of `reply`, or of the part that is not secret.
    fn note(&mut self, reply: &Reply) {
        self.has_news = true;
        if let Reply::Turn(_) | Reply::Undone | Reply::UndoneAndMarked = reply {
            (self.undo, self.trouble) = (None, None);
            if let Some(screen) = &mut self.screen {
                screen.news.push(reply.clone());
            }
        }
    }

    /// Whether a computer is on turn and has not begun to think.
    pub fn needs_a_search(&self) -> bool {
        self.session.computer_on_turn().is_some() && !self.session.is_computer_thinking()
    }

    /// Does all that needs no person. Returns how soon it must be called again.
    pub fn tick(&mut self, now: Moment) -> Option<Duration> {
        if let Some((_, retry_at)) = self.trouble {
            if now < retry_at {
                return Some(retry_at.since(now));
            }
            self.session.act(Viewer::Onlooker, Command::RetrySearch).ok();
        }
        if self.is_waiting_to_start() {
            return None;
        }
        let was_running = self.session.is_clock_running();
        let pause = if self.is_looked_at() { THINKING_TIME } else { Duration::ZERO };
        self.session.slow_computers_to(pause);
        self.session.show_turn_to(&self.people_looking());
        let ticked = self.session.tick();
        self.has_news |= was_running != self.session.is_clock_running();
        match ticked {
            Ok(None) => self.session.until_next_tick(),
            Ok(Some(turn)) => {
                self.note(&Reply::Turn(turn));
                Some(Duration::ZERO)
            }
            Err(Failure::Changed) => {
                self.note(&Reply::Undone);
                Some(Duration::ZERO)
            }
            Err(failure) => {
                (self.trouble, self.has_news) = (Some((failure, now + RETRY_AFTER)), true);
                Some(RETRY_AFTER)
            }
        }
    }

    fn people_looking(&self) -> Vec<SeatId> {
        let mut seats: Vec<_> = self.listeners.iter().filter_map(|it| it.viewer.seat()).collect();
        if self.screen.as_ref().is_some_and(|screen| screen.shows == ScreenShows::Game) {
            seats.extend(self.session.people_at_screen());
        }
        seats
    }

    pub fn tell_listeners(&self) {
        for listener in &self.listeners {
            (listener.tell)(GuestState::of(self, listener.viewer));
        }
    }
}
