//! Saving and loading runs.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use tilery_bricks::{Game, LevelSet};

use super::scores::{self, ScoreId};
use crate::{Error, Result, Store};

/// Names a run as it was last saved, so that a stale copy of the program can't overwrite it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Save {
    run: i64,
    revision: i64,
}

impl Store {
    /// Saves a new run, in place of any other through the same set.
    pub fn start_bricks_run(&self, game: &Game) -> Result<Save> {
        let (name, levels) = (game.set().name(), game.set().to_string());
        self.write(|db| {
            db.execute("DELETE FROM bricks_runs WHERE set_name = ?1", [name])?;
            db.execute("INSERT INTO bricks_runs VALUES (NULL, ?1, ?2)", (name, &levels))?;
            put_snapshot(db, db.last_insert_rowid(), game)
        })
    }

    /// Saves the run as it now stands. Fails with [`Error::Conflict`] if `save` is not the latest.
    pub fn save_bricks_run(&self, save: Save, game: &Game) -> Result<Save> {
        self.write(|db| {
            check_is_latest(db, save)?;
            put_snapshot(db, save.run, game)
        })
    }

    /// Closes a run that was won or lost. If it didn't cheat and is among the best ten, its score
    /// is recorded under the name that was last entered.
    pub fn end_bricks_run(
        &self,
        save: Save,
        game: &Game,
        now: Timestamp,
    ) -> Result<Option<ScoreId>> {
        let player = self.bricks_player()?;
        self.write(|db| {
            check_is_latest(db, save)?;
            db.execute("DELETE FROM bricks_runs WHERE id = ?1", [save.run])?;
            note_reached(db, game)?;
            scores::record(db, game, &player, now)
        })
    }

    /// The run in progress through the set called `set`, or with `None` the one played last.
    pub fn bricks_run(&self, set: Option<&str>) -> Result<Option<(Save, Game)>> {
        let sql = "SELECT id, revision, set_name, levels, snapshot
                   FROM bricks_runs JOIN bricks_snapshots ON run = id
                   WHERE ?1 IS NULL OR set_name = ?1 ORDER BY revision DESC LIMIT 1";
        let row: Option<(i64, i64, String, String, String)> =
            self.read(|db| Ok(db.query_row(sql, [set], |row| row.try_into()).optional()?))?;
        let Some((run, revision, name, levels, snapshot)) = row else { return Ok(None) };
        let set = LevelSet::read(&name, &levels).map_err(Error::damaged_save)?.set;
        let game = Game::restore(Arc::new(set), &snapshot).map_err(Error::damaged_save)?;
        Ok(Some((Save { run, revision }, game)))
    }

    /// The indexes of the levels that any run has reached in the set called `set`.
    pub fn bricks_levels_reached(&self, set: &str) -> Result<BTreeSet<usize>> {
        self.read(|db| {
            let mut query =
                db.prepare("SELECT level - 1 FROM bricks_reached WHERE set_name = ?1")?;
            let levels =
                query.query_map([set], |row| row.get(0).map(|index: u32| index as usize))?;
            Ok(levels.collect::<Result<_, _>>()?)
        })
    }
}

fn check_is_latest(db: &Connection, save: Save) -> Result<()> {
    let sql = "SELECT 1 FROM bricks_snapshots WHERE run = ?1 AND revision = ?2";
    let is_latest = db.prepare_cached(sql)?.exists((save.run, save.revision))?;
    if is_latest { Ok(()) } else { Err(Error::Conflict) }
}

fn put_snapshot(db: &Connection, run: i64, game: &Game) -> Result<Save> {
    let sql = "INSERT OR REPLACE INTO bricks_snapshots
               SELECT ?1, coalesce(max(revision), 0) + 1, ?2 FROM bricks_snapshots
               RETURNING revision";
    let revision = db.prepare_cached(sql)?.query_row((run, game.snapshot()), |row| row.get(0))?;
    note_reached(db, game)?;
    Ok(Save { run, revision })
}

fn note_reached(db: &Connection, game: &Game) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO bricks_reached VALUES (?1, ?2)")?;
    insert.execute((game.set().name(), game.level_reached() as u32 + 1))?;
    Ok(())
}
