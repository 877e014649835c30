//! The tables of all shared games: opening them when they are wanted, and keeping them going.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tilery_store::Store;
use tilery_store::crossword::GameId;

use super::refusal::Refusal;
use super::table::SharedTable;
use crate::coach::Coach;
use crate::crossword::Crossword;
use crate::platform::{Moment, Wake};
use crate::services::Services;
use crate::warnings::Warnings;
use crate::words::Words;

/// A table that nobody has looked at for this long is put away, and its clock stands.
const KEPT_FOR: Duration = Duration::from_secs(600);
/// How soon an open page hears of what another program has done to its game.
const LOOK_OUTSIDE_EVERY: Duration = Duration::from_secs(15);
/// However few the threads, one slow computer must not hold up all the others.
const LEAST_SEARCHES: usize = 4;

/// Makes the end of a link, which nobody can guess.
pub type NewSecret = fn() -> Result<String>;

/// It acknowledges only what is on the disk.
pub struct Hall {
    pub(super) crossword: Crossword,
    pub(super) coach: Coach,
    pub(super) words: Words,
    pub(super) store: Rc<Store>,
    pub(super) tables: BTreeMap<GameId, SharedTable>,
    pub(super) new_secret: NewSecret,
    pub(super) wake_screen: Wake,
    pub(super) listeners_made: u64,
    pub warnings: Warnings,
    /// Asks for another tick.
    wake: Wake,
    outside_version: i64,
}

impl Hall {
    /// `services` must be the hall's alone. `wake` is called when a search has news, which
    /// [`tick`](Self::tick) then takes in.
    pub fn new(services: &Services, new_secret: NewSecret, wake: Wake) -> Result<Self> {
        let store = services.database.store_on_disk()?;
        services.jobs.wake_with(wake.clone());
        services.word_lists.keep_opened_from_now();
        Ok(Self {
            crossword: services.crossword.clone(),
            coach: services.coach.clone(),
            words: services.words.clone(),
            outside_version: store.outside_version()?,
            store,
            tables: BTreeMap::new(),
            new_secret,
            wake_screen: Arc::new(|| {}),
            listeners_made: 0,
            warnings: services.warnings.clone(),
            wake,
        })
    }

    /// Runs clocks, computers and reviews, and tells everyone what has changed. Call it after
    /// whatever is asked of the hall, and again within the time that it returns.
    pub fn tick(&mut self) -> Option<Duration> {
        let now = self.now();
        self.refresh_tables_in_sight();
        self.tables.retain(|_, table| {
            if table.is_looked_at() {
                table.used_at = now;
            }
            let is_kept = now.since(table.used_at) < KEPT_FOR && !table.session.is_gone();
            if !is_kept {
                table.session.leave().ok();
            }
            is_kept
        });
        self.tick_reviews();
        let wait = self.tick_games(now);
        for table in self.tables.values_mut().filter(|table| table.has_news) {
            table.has_news = false;
            table.tell_listeners();
            if table.screen.is_some() {
                (self.wake_screen)();
            }
        }
        let is_watched = self.tables.values().any(SharedTable::is_looked_at);
        let upkeep = if is_watched { LOOK_OUTSIDE_EVERY } else { KEPT_FOR };
        (!self.tables.is_empty()).then(|| wait.map_or(upkeep, |wait| wait.min(upkeep)))
    }

    /// A search may take hundreds of megabytes, so only a few run at once, the longest waiting first.
    fn tick_games(&mut self, now: Moment) -> Option<Duration> {
        let most = self.crossword.supplies.jobs.threads().max(LEAST_SEARCHES);
        let searching = self.tables.values().filter(|table| table.session.is_searching()).count();
        let mut room = most.saturating_sub(searching);
        let (mut queue, others): (Vec<_>, Vec<_>) =
            self.tables.values_mut().partition(|table| table.needs_a_search());
        queue.sort_by_key(|table| table.queued_at.unwrap_or(now));
        let mut waits = Vec::new();
        for table in others {
            let was_searching = table.session.is_searching();
            waits.extend(table.tick(now));
            room += usize::from(was_searching && !table.session.is_searching());
        }
        for table in queue {
            table.queued_at = table.queued_at.or(Some(now)).filter(|_| room == 0);
            if room > 0 {
                waits.extend(table.tick(now));
                room -= usize::from(table.session.is_searching());
            }
        }
        waits.into_iter().min()
    }

    /// Saves the clocks and ends the day's backup, as the host stops.
    pub fn close(&mut self) {
        for (_, mut table) in std::mem::take(&mut self.tables) {
            table.session.leave().ok();
        }
        self.crossword.database.close();
    }

    pub(super) fn now(&self) -> Moment {
        self.crossword.supplies.clock.now()
    }

    /// The table of a game, as the disk has it.
    pub(super) fn table(&mut self, id: GameId) -> Result<&mut SharedTable, Refusal> {
        self.notice_outside_changes()?;
        let now = self.now();
        let table = match self.tables.entry(id) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => {
                let (session, links) =
                    (self.crossword.resume(id)?, self.store.crossword_links(id)?);
                place.insert(SharedTable::new(session, links, now))
            }
        };
        if table.is_stale {
            table.catch_up(&self.store)?;
        }
        table.used_at = now;
        Ok(table)
    }

    /// The window and the commands have connections of their own, and may change anything.
    pub(super) fn notice_outside_changes(&mut self) -> Result<()> {
        let version = self.store.outside_version()?;
        if std::mem::replace(&mut self.outside_version, version) != version {
            self.crossword.database.follow_last_person()?;
            self.forget_words();
        }
        Ok(())
    }

    /// Has each table read its game and its words again before it is next used.
    pub(super) fn forget_words(&mut self) {
        self.crossword.supplies.word_lists.keep_opened_from_now();
        for table in self.tables.values_mut() {
            table.is_stale = true;
        }
    }

    /// One at a time, so that requests need not wait for hundreds.
    fn refresh_tables_in_sight(&mut self) {
        self.notice_outside_changes().ok();
        let is_due = |table: &SharedTable| {
            table.is_stale && (table.is_looked_at() || table.needs_a_search())
        };
        let Some((&id, table)) = self.tables.iter_mut().find(|(_, table)| is_due(table)) else {
            return;
        };
        if table.catch_up(&self.store).is_err() {
            // Whoever asks for it next is told why.
            self.tables.remove(&id);
            (self.wake_screen)();
        }
        (self.wake)();
    }
}
