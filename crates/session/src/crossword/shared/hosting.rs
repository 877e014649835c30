//! What only the host may do: start shared games, list them, and decide who sits where.

use std::net::SocketAddr;

use anyhow::Result;
use tilery_store::crossword::{GameId, GameSummary, Link};

use tilery_crossword::Seat;

use super::hall::Hall;
use super::refusal::Refusal;
use super::table::viewer_of;
use crate::crossword::{Command, Crossword, GameOptions, IfInProgress, SeatId, Sitter, Viewer};

/// How many shared games may be in progress.
pub const MOST_GAMES: u32 = 1000;
/// How many finished games are listed after those in progress.
const FINISHED_LISTED: usize = 50;

/// The household's preferences that make links last over a restart.
const ADMIN_SECRET: &str = "host.admin";
const ADDRESS: &str = "host.address";

pub struct SharedGame {
    pub summary: GameSummary,
    /// There is none for a computer, or for a person at the host's screen.
    pub seats: Vec<Option<Invitation>>,
    pub watchers: Option<Invitation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub secret: String,
    pub is_taken: bool,
    /// How many pages have it open.
    pub pages: usize,
}

impl Crossword {
    pub fn is_shared(&self, id: GameId) -> Result<bool> {
        Ok(!self.database.store()?.crossword_links(id)?.is_empty())
    }

    /// Brings every seat back to this computer's screen. The links stop working.
    pub fn unshare(&self, id: GameId) -> Result<()> {
        Ok(self.database.strict_store()?.set_crossword_links(id, &[])?)
    }
}

impl Hall {
    /// The end of the link to the host's own page.
    pub fn admin_secret(&self) -> Result<String> {
        match self.store.household_preference(ADMIN_SECRET)? {
            Some(secret) => Ok(secret),
            None => self.replace_admin_secret(),
        }
    }

    pub fn replace_admin_secret(&self) -> Result<String> {
        let secret = (self.new_secret)()?;
        self.store.set_household_preference(ADMIN_SECRET, &secret)?;
        Ok(secret)
    }

    pub fn is_admin_secret(&self, secret: &str) -> Result<bool> {
        Ok(self
            .store
            .household_preference::<String>(ADMIN_SECRET)?
            .is_some_and(|own| own == secret))
    }

    /// Where the window last shared.
    pub fn last_address(&self) -> Result<Option<SocketAddr>> {
        Ok(self.store.household_preference(ADDRESS)?)
    }

    pub fn remember_address(&self, address: SocketAddr) -> Result<()> {
        Ok(self.store.set_household_preference(ADDRESS, &address)?)
    }

    pub fn word_list_names(&self) -> Result<Vec<String>> {
        Ok(self.crossword.supplies.word_lists.all()?.into_iter().map(|list| list.name).collect())
    }

    /// The seats for a new game, with any computer that is to match its players set to do so.
    pub fn seats_for(&self, sitters: &[Sitter]) -> Result<Vec<Seat>, Refusal> {
        self.crossword.seats_for(sitters).map_err(Refusal::of_request)
    }

    /// A new game with every person on a device.
    pub fn start_game(&mut self, options: &GameOptions) -> Result<SharedGame, Refusal> {
        self.notice_outside_changes()?;
        self.check_room_for_a_game()?;
        let started = self.crossword.game_with(options, IfInProgress::StartAnother, |_| {});
        let session = started.map_err(Refusal::of_request)?;
        let places: Vec<_> = session.people().into_iter().map(Viewer::Seat).collect();
        self.give_new_links(session.id(), &[places, vec![Viewer::Onlooker]].concat())?;
        self.shared_game(session.id())
    }

    pub(super) fn check_room_for_a_game(&self) -> Result<(), Refusal> {
        let has_room = self.store.count_shared_crossword_games()? < MOST_GAMES;
        has_room.then_some(()).ok_or(Refusal::TooManyGames)
    }

    /// Those in progress and the last few finished ones, each with the latest first.
    pub fn shared_games(&self) -> Result<Vec<SharedGame>, Refusal> {
        let (mut games, mut finished) = (Vec::new(), 0);
        for summary in self.crossword.games()? {
            let game = self.with_links(summary)?;
            if game.watchers.is_some() {
                finished += usize::from(game.summary.on_turn.is_none());
                if finished > FINISHED_LISTED {
                    break;
                }
                games.push(game);
            }
        }
        Ok(games)
    }

    /// Fails unless that game is shared, so that the host's page reaches no other.
    pub fn shared_game(&self, id: GameId) -> Result<SharedGame, Refusal> {
        let summary = self.crossword.games()?.into_iter().find(|game| game.id == id);
        let game = summary.map(|summary| self.with_links(summary)).transpose()?;
        game.filter(|game| game.watchers.is_some()).ok_or(Refusal::UnknownLink)
    }

    fn with_links(&self, summary: GameSummary) -> Result<SharedGame, Refusal> {
        let (links, table) =
            (self.store.crossword_links(summary.id)?, self.tables.get(&summary.id));
        let invitation = |viewer| {
            let link = links.iter().find(|link| viewer_of(link) == viewer)?;
            Some(Invitation::of(link, table.map_or(0, |table| table.pages_of(viewer))))
        };
        let seats =
            (0..summary.seats.len()).map(SeatId).map(Viewer::Seat).map(invitation).collect();
        Ok(SharedGame { seats, watchers: invitation(Viewer::Onlooker), summary })
    }

    /// Gives each of `places` a link, in place of any that it has. A seat is then on a device.
    pub fn give_new_links(&mut self, id: GameId, places: &[Viewer]) -> Result<(), Refusal> {
        let (store, new_secret) = (self.store.clone(), self.new_secret);
        let table = self.table(id)?;
        let mut new_links = Vec::new();
        for place in places {
            if place.seat().is_some_and(|seat| !table.session.people().contains(&seat)) {
                return Err(Refusal::invalid("no person has that seat"));
            }
            let seat = place.seat().map(|seat| seat.index() as u8);
            new_links.push(Link { secret: new_secret()?, seat, is_taken: false, rematch: None });
        }
        Ok(table.change_links(&store, |links| {
            links.retain(|link| !places.contains(&viewer_of(link)));
            links.extend(new_links);
        })?)
    }

    /// Brings a seat back to the host's screen. Its link stops working.
    pub fn take_back(&mut self, id: GameId, seat: SeatId) -> Result<(), Refusal> {
        let store = self.store.clone();
        let others =
            |links: &mut Vec<_>| links.retain(|link| viewer_of(link) != Viewer::Seat(seat));
        Ok(self.table(id)?.change_links(&store, others)?)
    }

    /// Ends every link. The game stays among the saved ones.
    pub fn unshare(&mut self, id: GameId) -> Result<(), Refusal> {
        self.store.set_crossword_links(id, &[])?;
        if let Some(mut table) = self.tables.remove(&id) {
            table.session.leave().ok();
        }
        Ok(())
    }

    /// Passes for someone who has left, if it is still their turn.
    pub fn pass_for(&mut self, id: GameId, seat: SeatId) -> Result<(), Refusal> {
        let pass = Command::Move(tilery_crossword::Move::Pass);
        match self.table(id)?.act(Viewer::Seat(seat), pass).map_err(Refusal::from) {
            Err(Refusal::NotYourTurn) => Err(Refusal::invalid("it is not their turn")),
            passed => passed.map(drop),
        }
    }
}

impl Invitation {
    pub(super) fn of(link: &Link, pages: usize) -> Self {
        Self { secret: link.secret.clone(), is_taken: link.is_taken, pages }
    }
}
