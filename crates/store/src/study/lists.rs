//! The searches that the [profile](Store::profile) has saved to study.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::json::Json;
use crate::{Result, Store};

#[doc(hidden)]
impl Store {
    /// Those that can be read, by name.
    pub fn study_lists<T: DeserializeOwned>(&self) -> Result<Vec<(String, T)>> {
        let sql = "SELECT name, search FROM study_lists WHERE profile = ?1 ORDER BY name";
        self.readable_rows(sql, [self.profile()], |row| {
            let (name, Json(search)) = row.try_into()?;
            Ok((name, search))
        })
    }

    /// It replaces any list of that name.
    pub fn save_study_list<T: Serialize>(&self, name: &str, search: &T) -> Result<()> {
        let sql = "REPLACE INTO study_lists VALUES (?1, ?2, ?3)";
        self.write(|db| Ok(db.execute(sql, (self.profile(), name, Json(search))).map(drop)?))
    }

    /// Its cards stay.
    pub fn delete_study_list(&self, name: &str) -> Result<()> {
        let sql = "DELETE FROM study_lists WHERE profile = ?1 AND name = ?2";
        self.write(|db| Ok(db.execute(sql, (self.profile(), name)).map(drop)?))
    }
}
