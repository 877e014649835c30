//! Small remembered choices, each under a key.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::json::Json;
use crate::{Error, ProfileId, Result, Store};

impl Store {
    /// The value that the [profile](Self::profile) has under `key`. One that can't be read counts as never set, so that a
    /// damaged preference can't keep the program from starting.
    pub fn preference<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.household_preference(&personal_key(self.profile(), key))
    }

    /// Remembers `value` under `key`, for the [profile](Self::profile).
    pub fn set_preference<T: Serialize>(&self, key: &str, value: &T) -> Result<()> {
        self.set_household_preference(&personal_key(self.profile(), key), value)
    }

    /// Like [`Self::preference`], for a key that is the same whoever is playing.
    #[doc(hidden)]
    pub fn household_preference<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let sql = "SELECT value FROM preferences WHERE key = ?1";
        match self.read(|db| Ok(db.query_row(sql, [key], |row| row.get(0)).optional()?)) {
            Err(Error::DamagedSave(_)) => Ok(None),
            found => Ok(found?.map(|Json(value)| value)),
        }
    }

    /// Remembers `value` under `key`, for everyone.
    #[doc(hidden)]
    pub fn set_household_preference<T: Serialize>(&self, key: &str, value: &T) -> Result<()> {
        self.write(|db| {
            db.execute("INSERT OR REPLACE INTO preferences VALUES (?1, ?2)", (key, Json(value)))?;
            Ok(())
        })
    }
}

/// The first person has the bare keys, which are all that format 1 had.
pub(crate) fn personal_key(profile: ProfileId, key: &str) -> String {
    if profile == ProfileId::FIRST { key.to_owned() } else { format!("{}/{key}", profile.0) }
}
