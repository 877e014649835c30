//! What follows a shared game: its record, its review and a rematch.

use serde::Serialize;
use tilery_store::crossword::GameId;

use super::guests::Guest;
use super::hall::Hall;
use super::refusal::Refusal;
use super::table::{SharedTable, viewer_of};
use crate::coach::SearchState;
use crate::coach::review::{self, Served};
use crate::crossword::FinishedGame;

/// A review keeps every processor busy for seconds, so they take turns.
pub(super) enum Review {
    NotAsked,
    Waiting,
    Begun(Box<review::Session>),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(super) struct ReviewProgress {
    percent: usize,
    is_ready: bool,
}

impl Review {
    pub fn progress(&self) -> Option<ReviewProgress> {
        let (percent, is_ready) = match self {
            Self::NotAsked => return None,
            Self::Waiting => (0, false),
            Self::Begun(review) => {
                let review::Snapshot { report, deepened_turns, search } = review.snapshot();
                let turns = report.as_ref().map_or(0, |report| report.turns.len());
                (100 * deepened_turns / turns.max(1), search == SearchState::Idle)
            }
        };
        Some(ReviewProgress { percent, is_ready })
    }

    fn is_running(&self) -> bool {
        matches!(self, Self::Begun(review) if review.snapshot().search == SearchState::Running)
    }
}

fn finished(table: &SharedTable) -> Result<FinishedGame, Refusal> {
    table.session.finished().ok_or_else(|| Refusal::invalid("the game is not over yet"))
}

impl Hall {
    /// As GCG. It has every rack, so the game must be over.
    pub fn record(&mut self, guest: &Guest) -> Result<String, Refusal> {
        Ok(finished(self.table(guest.game)?)?.record.export().text)
    }

    /// The guests' states then tell how far it has come.
    pub fn ask_for_review(&mut self, guest: &Guest) -> Result<(), Refusal> {
        let table = self.table(guest.game)?;
        finished(table)?;
        if let Review::NotAsked = table.review {
            (table.review, table.has_news) = (Review::Waiting, true);
        }
        Ok(())
    }

    /// The review as a web page that puts the guest's turns forward, unless it has not begun.
    pub fn review_page(
        &mut self,
        guest: &Guest,
        served: &Served,
    ) -> Result<Option<String>, Refusal> {
        let table = self.table(guest.game)?;
        let (record, seats) = (finished(table)?.record, table.session.game().seats());
        let Review::Begun(review) = &table.review else { return Ok(None) };
        let name = guest.viewer.seat().map(|seat| &seats[seat.index()].name);
        let player = record.players.iter().position(|player| Some(&player.full_name) == name);
        Ok(review.served_page(served, player).transpose()?)
    }

    pub(super) fn tick_reviews(&mut self) {
        for table in self.tables.values_mut().filter(|table| table.review.is_running()) {
            let before = table.review.progress();
            if let Review::Begun(review) = &mut table.review {
                review.poll();
                if review.snapshot().search == SearchState::Failed {
                    table.review = Review::NotAsked;
                }
            }
            table.has_news |= before != table.review.progress();
        }
        if self.tables.values().any(|table| table.review.is_running()) {
            return;
        }
        for table in self.tables.values_mut().filter(|it| matches!(it.review, Review::Waiting)) {
            let (game, list) = (table.session.finished(), table.session.words().name());
            match game.map(|game| review::Session::start(&self.coach, &game.record, list, None)) {
                Some(Ok(review)) => return table.review = Review::Begun(review.into()),
                _ => (table.review, table.has_news) = (Review::NotAsked, true),
            }
        }
    }

    pub fn ask_for_rematch(&mut self, guest: &Guest) -> Result<(), Refusal> {
        guest.viewer.seat().ok_or(Refusal::Watcher)?;
        self.rematch(guest.game).map(drop)
    }

    /// Starts the rematch of a game, unless someone has. Each link gets one to the same place there.
    pub fn rematch(&mut self, id: GameId) -> Result<GameId, Refusal> {
        let store = self.store.clone();
        let table = self.table(id)?;
        finished(table)?;
        for secret in table.links().iter().filter_map(|link| link.rematch.as_deref()) {
            if let Some(begun) = store.crossword_game_behind(secret)? {
                return Ok(begun);
            }
        }
        let places: Vec<_> = table.links().iter().map(viewer_of).collect();
        self.check_room_for_a_game()?;
        let next = self.table(id)?.session.rematch()?.id();
        self.give_new_links(next, &places)?;
        let new_links = self.table(next)?.links().to_vec();
        self.table(id)?.change_links(&store, |links| {
            for link in links {
                let new = new_links.iter().find(|new| new.seat == link.seat);
                link.rematch = new.map(|new| new.secret.clone());
            }
        })?;
        Ok(next)
    }
}
