//! The people of a household.

use crate::preferences::personal_key;
use crate::{Error, ProfileId, Result, Store};

/// A person with their own games, statistics and settings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// Which.
    pub id: ProfileId,
    /// The first person's is empty until they are given one.
    pub name: String,
}

impl Store {
    /// Everyone, in the order in which they came.
    pub fn profiles(&self) -> Result<Vec<Profile>> {
        let profile =
            |row: &rusqlite::Row| Ok(Profile { id: ProfileId(row.get(0)?), name: row.get(1)? });
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT id, name FROM profiles ORDER BY id")?;
            Ok(query.query_map([], profile)?.collect::<Result<_, _>>()?)
        })
    }

    /// Adds a person. Fails with [`Error::Conflict`] if another has that name.
    pub fn add_profile(&self, name: &str) -> Result<ProfileId> {
        self.write(|db| {
            db.execute("INSERT INTO profiles (name) VALUES (?1)", [name])?;
            Ok(ProfileId(db.last_insert_rowid()))
        })
    }

    /// Changes a person's name. Fails with [`Error::Conflict`] if another has it.
    pub fn rename_profile(&self, id: ProfileId, name: &str) -> Result<()> {
        let sql = "UPDATE profiles SET name = ?2 WHERE id = ?1";
        self.write(|db| Ok(db.execute(sql, (id, name)).map(drop)?))
    }

    /// What people are called in the records that they have imported.
    #[doc(hidden)]
    pub fn other_names(&self) -> Result<Vec<(String, ProfileId)>> {
        let named = |row: &rusqlite::Row| Ok((row.get(0)?, ProfileId(row.get(1)?)));
        self.readable_rows("SELECT name, profile FROM other_names", [], named)
    }

    /// Gives `name` to a person, or to nobody. The sheets are tallied again, so that they get its cards.
    #[doc(hidden)]
    pub fn set_other_name(&self, name: &str, owner: Option<ProfileId>) -> Result<()> {
        self.write(|db| {
            db.execute("DELETE FROM other_names WHERE name = ?1", [name])?;
            if let Some(owner) = owner {
                db.execute("INSERT INTO other_names VALUES (?1, ?2)", (name, owner))?;
                db.execute(
                    "UPDATE crossword_reviews SET revision = NULL WHERE sheet NOT NULL",
                    [],
                )?;
            }
            Ok(())
        })
    }

    /// Removes a person other than the first, with all that is their own.
    pub fn delete_profile(&self, id: ProfileId) -> Result<()> {
        self.write(|db| {
            let sql = "DELETE FROM profiles WHERE id = ?1 AND id != ?2";
            if db.execute(sql, (id, ProfileId::FIRST))? == 0 {
                return Err(Error::NotFound("such person to remove".to_owned()));
            }
            db.execute("DELETE FROM preferences WHERE key GLOB ?1", [personal_key(id, "*")])?;
            Ok(())
        })
    }
}
