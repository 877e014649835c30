//! Small remembered choices, each under a key.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::json::Json;
use crate::{Error, Result, Store};

impl Store {
    /// The value remembered under `key`. One that can't be read counts as never set, so that a
    /// damaged preference can't keep the program from starting.
    pub fn preference<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let sql = "SELECT value FROM preferences WHERE key = ?1";
        match self.read(|db| Ok(db.query_row(sql, [key], |row| row.get(0)).optional()?)) {
            Err(Error::DamagedSave(_)) => Ok(None),
            found => Ok(found?.map(|Json(value)| value)),
        }
    }

    /// Remembers `value` under `key`.
    pub fn set_preference<T: Serialize>(&self, key: &str, value: &T) -> Result<()> {
        self.write(|db| {
            db.execute("INSERT OR REPLACE INTO preferences VALUES (?1, ?2)", (key, Json(value)))?;
            Ok(())
        })
    }
}
