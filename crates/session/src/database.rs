//! The database as a whole: opening it, whether it is safe, its backups, and its export and import.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result};
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tilery_engine::Stop;
use tilery_store::{Profile, ProfileId, Rescue, Store};

use crate::jobs::{Job, Jobs, Task, Tools};
use crate::platform::{Clock, Storage};
use crate::warnings::Warnings;
use crate::wording;

/// The household's preference that names whoever was chosen last.
pub(crate) const LAST_PERSON: &str = "person";

/// Whom a run is for, which decides whose data and settings it uses.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Audience {
    /// Whoever was chosen last.
    #[default]
    LastPerson,
    Person(String),
    /// It gets the first person's data, and nothing that was chosen about words or names.
    Script,
}

/// It is opened on first use, so a command that needs no data makes none. Clones share it.
#[derive(Clone)]
pub struct Database(Rc<Shared>);

struct Shared {
    storage: Arc<dyn Storage>,
    clock: Rc<dyn Clock>,
    jobs: Jobs,
    warnings: Warnings,
    audience: Audience,
    store: OnceCell<Rc<Store>>,
    /// Whether `store` refuses a change that can't reach the disk.
    is_strict: Cell<bool>,
    /// The backup that this run started last, and its day.
    backup: RefCell<Option<(Date, Job<()>)>>,
}

impl Database {
    pub(crate) fn new(
        storage: Arc<dyn Storage>,
        clock: Rc<dyn Clock>,
        jobs: Jobs,
        warnings: Warnings,
        audience: Audience,
    ) -> Self {
        Self(Rc::new(Shared {
            storage,
            clock,
            jobs,
            warnings,
            audience,
            store: Default::default(),
            is_strict: Default::default(),
            backup: Default::default(),
        }))
    }

    /// Opens it now, for a front end that would rather fail at the start.
    pub fn open(&self) -> Result<()> {
        self.store().map(drop)
    }

    pub(crate) fn store(&self) -> Result<Rc<Store>> {
        if let Some(store) = self.0.store.get() {
            return Ok(store.clone());
        }
        let store = self.0.storage.open()?;
        if let Some(rescue) = store.rescue() {
            self.0.warnings.add(wording::rescue(rescue));
            if let Some(backup) = &rescue.backup {
                let command = format!("tilery data import \"{}\"", backup.display());
                self.0.warnings.add(format!("to restore it: {command}"));
            }
        }
        store.use_profile(match &self.0.audience {
            Audience::LastPerson => last_person(&store)?,
            Audience::Person(name) => person_called(&store, name)?,
            Audience::Script => ProfileId::FIRST,
        });
        Ok(self.0.store.get_or_init(|| store).clone())
    }

    /// Changes to whoever was chosen last, in case another connection has chosen them since.
    pub(crate) fn follow_last_person(&self) -> Result<()> {
        if self.0.audience == Audience::LastPerson {
            let store = self.store()?;
            store.use_profile(last_person(&store)?);
        }
        Ok(())
    }

    pub(crate) fn is_for_script(&self) -> bool {
        self.0.audience == Audience::Script
    }

    /// The name of whoever is playing, if they have been given one.
    pub fn player_name(&self) -> Option<String> {
        let store = self.store().ok().filter(|_| !self.is_for_script())?;
        let own = store.profiles().ok()?.into_iter().find(|it| it.id == store.profile())?;
        Some(own.name).filter(|name| !name.is_empty())
    }

    /// The store, for a command whose whole purpose is lost unless its change reaches the disk.
    /// From then on, no change is kept in memory only.
    pub(crate) fn store_on_disk(&self) -> Result<Rc<Store>> {
        let store = self.store()?;
        store.insist_on_disk()?;
        self.0.is_strict.set(true);
        Ok(store)
    }

    /// A store for one change that must reach the disk or fail. In the middle of a run this is a
    /// second connection, so that the first stays free to keep a game going in memory.
    pub(crate) fn strict_store(&self) -> Result<Rc<Store>> {
        let store = self.store()?;
        if self.0.is_strict.get() {
            return Ok(store);
        }
        store.save_now()?;
        let second = self.0.storage.open()?;
        second.insist_on_disk()?;
        Ok(second)
    }

    /// From now on a change reaches the disk or fails, for a command that has no other purpose.
    pub fn insist_on_disk(&self) -> Result<()> {
        self.store_on_disk().map(drop)
    }

    /// What was done about a damaged database when it was opened.
    pub fn rescue(&self) -> Option<Rescue> {
        self.0.store.get()?.rescue().cloned()
    }

    /// Why changes are being kept in memory only, if they are.
    pub fn unsaved_because(&self) -> Option<String> {
        self.0.store.get()?.unsaved_because()
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.0.store.get().is_some_and(|store| store.has_unsaved_changes())
    }

    /// Succeeds only if every change is then on the disk.
    pub fn save_now(&self) -> Result<()> {
        Ok(self.store()?.save_now()?)
    }

    /// What a front end has kept under `key` about its own looks and habits.
    pub fn preference<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        Ok(self.store()?.preference(key)?)
    }

    pub fn set_preference<T: Serialize>(&self, key: &str, value: &T) -> Result<()> {
        Ok(self.store()?.set_preference(key, value)?)
    }

    /// Writes everything that is saved into one file.
    pub fn export(&self, path: &Path) -> Result<()> {
        self.0.storage.export(&*self.store()?, path)
    }

    /// Replaces everything with an export, on the disk or not at all. Returns where the old data is
    /// kept.
    pub fn import(&self, path: &Path) -> Result<PathBuf> {
        self.0.storage.import(&*self.store_on_disk()?, path)
    }

    /// The same in the middle of a run: games can still go on in memory afterwards.
    pub fn restore(&self, path: &Path) -> Result<()> {
        let store = self.store()?;
        self.0.storage.import(&store, path)?;
        store.use_profile(last_person(&store)?);
        Ok(())
    }

    /// Starts today's backup, once. A front end calls this while a game is being played.
    pub fn back_up_daily(&self) {
        let (Some(store), today) = (self.0.store.get(), self.0.clock.today()) else { return };
        let is_started = self.0.backup.borrow().as_ref().is_some_and(|&(day, _)| day == today);
        // What takes the place of a damaged database must not become the latest backup.
        if is_started || store.rescue().is_some() || store.unsaved_because().is_some() {
            return;
        }
        self.0.backup.replace(Some((today, self.0.jobs.start(&BackUp { today }))));
    }

    /// Finishes writing as the program ends, and warns of what could not be written.
    pub fn close(&self) {
        // Short runs would otherwise never finish a backup.
        if let Some((_, mut backup)) = self.0.backup.take() {
            backup.wait();
            if let Some(reason) = backup.failure() {
                self.0.warnings.add(format!("today's backup was not made: {reason}"));
            }
        }
        if self.has_unsaved_changes()
            && let Err(error) = self.save_now()
        {
            self.0.warnings.add(format!("the last changes were {error}"));
        }
    }
}

/// A person's name, or what stands in for it.
pub(crate) fn shown_name(profile: &Profile) -> &str {
    if profile.name.is_empty() { "Player" } else { &profile.name }
}

/// The person of that name, in any case.
pub(crate) fn person_called(store: &Store, name: &str) -> Result<ProfileId> {
    let (profiles, wanted) = (store.profiles()?, name.trim().to_lowercase());
    let found = profiles.iter().find(|profile| shown_name(profile).to_lowercase() == wanted);
    let missing = || format!("there is no person called {name:?}: see `tilery profiles list`");
    Ok(found.with_context(missing)?.id)
}

fn last_person(store: &Store) -> Result<ProfileId> {
    let Some(last) = store.household_preference(LAST_PERSON)? else { return Ok(ProfileId::FIRST) };
    let is_there = store.profiles()?.iter().any(|profile| profile.id == last);
    Ok(if is_there { last } else { ProfileId::FIRST })
}

/// Makes the day's backup, through a connection of its own.
#[derive(Serialize, Deserialize)]
pub(crate) struct BackUp {
    today: Date,
}

impl Task for BackUp {
    const NAME: &str = "back up";
    type Reply = ();

    fn run(self, tools: &Tools, _: Stop, _: &dyn Fn(())) -> Result<()> {
        Ok(tools.storage.open()?.back_up(self.today)?)
    }
}
