//! The people of a household, and which of them is playing.

use anyhow::{Context, Result, ensure};
pub use tilery_store::ProfileId;
use tilery_store::Store;

use crate::database::{Database, LAST_PERSON, person_called, shown_name};

/// The most characters in a name.
pub const LONGEST_NAME: usize = 20;
pub const MOST_PEOPLE: usize = 50;

#[derive(Clone)]
pub struct People {
    database: Database,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: ProfileId,
    pub name: String,
    /// The first person has only a stand-in for a name until they are given one.
    pub is_named: bool,
    pub is_playing: bool,
}

impl People {
    pub(crate) fn new(database: Database) -> Self {
        Self { database }
    }

    /// Everyone, in the order in which they came. The first is always there.
    pub fn all(&self) -> Result<Vec<Person>> {
        let store = self.database.store()?;
        let person = |profile: tilery_store::Profile| Person {
            id: profile.id,
            name: shown_name(&profile).to_owned(),
            is_named: !profile.name.is_empty(),
            is_playing: profile.id == store.profile(),
        };
        Ok(store.profiles()?.into_iter().map(person).collect())
    }

    pub fn called(&self, name: &str) -> Result<Person> {
        let id = person_called(&*self.database.store()?, name)?;
        self.all()?.into_iter().find(|person| person.id == id).context("that person has just left")
    }

    /// Turns to that person's games and settings, now and at the next start.
    pub fn choose(&self, id: ProfileId) -> Result<()> {
        let store = self.database.store()?;
        store.use_profile(id);
        Ok(store.set_household_preference(LAST_PERSON, &id)?)
    }

    pub fn add(&self, name: &str) -> Result<Person> {
        let store = self.database.strict_store()?;
        ensure!(
            store.profiles()?.len() < MOST_PEOPLE,
            "a household has at most {MOST_PEOPLE} people"
        );
        let name = checked_name(&store, name, None)?;
        store.add_profile(name)?;
        self.called(name)
    }

    /// The games of Crossword that were played under the old name stay theirs.
    pub fn rename(&self, id: ProfileId, name: &str) -> Result<Person> {
        let store = self.database.strict_store()?;
        let name = checked_name(&store, name, Some(id))?;
        let old = store.profiles()?.into_iter().find(|it| it.id == id).map(|it| it.name);
        if let Some(old) = old.filter(|old| !old.is_empty() && old != name) {
            store.set_other_name(&old, Some(id))?;
        }
        store.rename_profile(id, name)?;
        self.called(name)
    }

    /// Removes a person, with their games of Solo, statistics, runs of Bricks, cards and settings.
    pub fn remove(&self, id: ProfileId) -> Result<()> {
        check_removable(id)?;
        self.database.strict_store()?.delete_profile(id)?;
        if self.database.store()?.profile() == id {
            self.choose(ProfileId::FIRST)?;
        }
        Ok(())
    }
}

pub fn check_removable(id: ProfileId) -> Result<()> {
    ensure!(id != ProfileId::FIRST, "the first person can't be removed, only renamed");
    Ok(())
}

/// What is lost with a person.
pub fn removal(name: &str) -> String {
    format!(
        "This deletes {name}'s games of Solo, statistics, runs of Bricks, word cards and settings. \
         Games of Crossword and high scores stay."
    )
}

/// `typed` as a name that is free for `owner` to take.
fn checked_name<'a>(store: &Store, typed: &'a str, owner: Option<ProfileId>) -> Result<&'a str> {
    let name = crate::wording::typed_name(typed, LONGEST_NAME)?;
    ensure!(
        owner == Some(ProfileId::FIRST) || !name.eq_ignore_ascii_case(crate::crossword::YOU),
        "games under the name {name} are the first person's: choose another"
    );
    let holder = person_called(store, name).ok();
    ensure!(holder.is_none() || holder == owner, "there is already a person called {name}");
    Ok(name)
}
