//! Making each day's backup while the player plays.

use std::cell::RefCell;
use std::thread::JoinHandle;

use jiff::civil::Date;
use tilery_store::Store;

/// The backup that this run started last, and its day.
#[derive(Default)]
pub struct Backups(RefCell<Option<(Date, JoinHandle<tilery_store::Result<()>>)>>);

impl Backups {
    /// Starts the backup for `today` on a thread and a connection of its own, once.
    pub fn start(&self, store: &Store, today: Date) {
        let is_started = self.0.borrow().as_ref().is_some_and(|&(day, _)| day == today);
        // What takes the place of a damaged database must not become the latest backup.
        if is_started || store.rescue().is_some() || store.unsaved_because().is_some() {
            return;
        }
        let folder = store.folder().to_owned();
        let back_up = move || Store::open(&folder)?.back_up(today);
        self.0.replace(Some((today, std::thread::spawn(back_up))));
    }

    /// Waits for a backup that is under way, since short runs would otherwise never finish one.
    pub fn finish(&self) -> tilery_store::Result<()> {
        let outcome = self.0.take().and_then(|(_, thread)| thread.join().ok());
        outcome.unwrap_or(Ok(()))
    }
}
