//! Saving and loading runs.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use tilery_bricks::{Game, LevelSet};

use super::bests;
use super::scores::{self, ScoreId};
use crate::{Error, ProfileId, Result, Store};

/// Names a run as it was last saved, so that a stale copy of the program can't overwrite it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Save {
    run: i64,
    revision: i64,
    /// A hash of all that is stored of it, since an import can bring another run with these numbers.
    content: u64,
}

/// A run as it is stored.
struct StoredRun {
    save: Save,
    set_name: String,
    levels: String,
    snapshot: String,
}

impl Store {
    /// Saves a new run, in place of any other through the same set.
    pub fn start_bricks_run(&self, game: &Game) -> Result<Save> {
        let (name, levels) = (game.set().name(), game.set().to_string());
        let profile = self.profile();
        self.write(|db| {
            db.execute(
                "DELETE FROM bricks_runs WHERE set_name = ?1 AND profile = ?2",
                (name, profile),
            )?;
            db.execute(
                "INSERT INTO bricks_runs VALUES (NULL, ?1, ?2, ?3)",
                (name, &levels, profile),
            )?;
            put_snapshot(db, profile, db.last_insert_rowid(), game)
        })
    }

    /// Saves the run as it now stands. Fails with [`Error::Conflict`] if `save` is not the latest.
    pub fn save_bricks_run(&self, save: Save, game: &Game) -> Result<Save> {
        self.write(|db| {
            check_is_latest(db, self.profile(), save, game)?;
            put_snapshot(db, self.profile(), save.run, game)
        })
    }

    /// Closes a run that was won or lost. If it didn't cheat and is among the best ten, its score
    /// is recorded under the name that was last entered. Fails with [`Error::Conflict`] if `save` is
    /// not the latest.
    pub fn end_bricks_run(
        &self,
        save: Save,
        game: &Game,
        now: Timestamp,
    ) -> Result<Option<ScoreId>> {
        let player = self.bricks_player()?;
        self.write(|db| {
            check_is_latest(db, self.profile(), save, game)?;
            db.execute("DELETE FROM bricks_runs WHERE id = ?1", [save.run])?;
            note_progress(db, self.profile(), game)?;
            scores::record(db, game, &player, now)
        })
    }

    /// The run in progress through the set called `set`, or with `None` the one played last.
    pub fn bricks_run(&self, set: Option<&str>) -> Result<Option<(Save, Game)>> {
        let Some(stored) = self.read(|db| find(db, self.profile(), set))? else { return Ok(None) };
        let levels =
            LevelSet::read(&stored.set_name, &stored.levels).map_err(Error::damaged_save)?;
        let game = Game::restore(Arc::new(levels.set), &stored.snapshot);
        Ok(Some((stored.save, game.map_err(Error::damaged_save)?)))
    }

    /// The indexes of the levels that a run has reached without cheating, in the set called `set`.
    pub fn bricks_levels_reached(&self, set: &str) -> Result<BTreeSet<usize>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT level - 1 FROM bricks_reached WHERE set_name = ?1 AND profile = ?2",
            )?;
            let levels = query.query_map((set, self.profile()), |row| {
                row.get(0).map(|index: u32| index as usize)
            })?;
            Ok(levels.collect::<Result<_, _>>()?)
        })
    }
}

/// The run through `set`, or with `None` the one played last.
fn find(db: &Connection, profile: ProfileId, set: Option<&str>) -> Result<Option<StoredRun>> {
    let sql = "SELECT id, revision, set_name, levels, snapshot
               FROM bricks_runs JOIN bricks_snapshots ON run = id
               WHERE profile = ?2 AND (?1 IS NULL OR set_name = ?1) ORDER BY revision DESC LIMIT 1";
    let row = db.prepare_cached(sql)?.query_row((set, profile), |row| row.try_into()).optional()?;
    Ok(row.map(|(run, revision, set_name, levels, snapshot)| {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let content = hasher.hash_one((&set_name, &levels, &snapshot));
        StoredRun { save: Save { run, revision, content }, set_name, levels, snapshot }
    }))
}

fn latest(db: &Connection, profile: ProfileId, game: &Game) -> Result<Save> {
    Ok(find(db, profile, Some(game.set().name()))?.ok_or(Error::Conflict)?.save)
}

fn check_is_latest(db: &Connection, profile: ProfileId, save: Save, game: &Game) -> Result<()> {
    if latest(db, profile, game)? == save { Ok(()) } else { Err(Error::Conflict) }
}

fn put_snapshot(db: &Connection, profile: ProfileId, run: i64, game: &Game) -> Result<Save> {
    let sql = "INSERT OR REPLACE INTO bricks_snapshots
               SELECT ?1, coalesce(max(revision), 0) + 1, ?2 FROM bricks_snapshots";
    db.prepare_cached(sql)?.execute((run, game.snapshot()))?;
    note_progress(db, profile, game)?;
    latest(db, profile, game)
}

fn note_progress(db: &Connection, profile: ProfileId, game: &Game) -> Result<()> {
    if game.cheated() {
        return Ok(());
    }
    let mut insert =
        db.prepare_cached("INSERT OR IGNORE INTO bricks_reached VALUES (?1, ?2, ?3)")?;
    insert.execute((profile, game.set().name(), game.level_reached() as u32 + 1))?;
    bests::note(db, profile, game)
}
