//! Bringing what was played in memory back to the disk, beside what other processes wrote meanwhile.
//!
//! This is a three-way merge of rows. The copy in memory has a second database attached, `base`,
//! which is the disk as it was when the copy was taken. A row that only `base` has was removed, a row
//! that only the copy has was added, and a changed row is one of each.

use rusqlite::backup::Backup;
use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, TransactionBehavior, params_from_iter};

use crate::{Error, Result, sqlite};

/// Where both sides changed the same preference, ours is as good as theirs.
const LAST_WRITER_WINS: &str = "preferences";

/// A copy of `db` in memory, whose changes [`apply`] can find.
pub(crate) fn branch(db: &Connection) -> Result<Connection> {
    let first = sqlite::copy_in_memory(db)?;
    let mut memory = sqlite::copy_in_memory(&first)?;
    memory.execute_batch("ATTACH ':memory:' AS base")?;
    sqlite::run_backup(&Backup::new_with_names(&first, MAIN_DB, &mut memory, "base")?)?;
    Ok(memory)
}

/// Makes the changes of `memory` in `disk`, all or none. Fails with [`Error::Conflict`] if another
/// process changed any of the same rows.
pub(crate) fn apply(memory: &Connection, disk: &mut Connection) -> Result<()> {
    // Removing a changed game's row must not take its events along.
    disk.pragma_update(None, "foreign_keys", false)?;
    let transaction = disk.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let sql =
        "SELECT name FROM base.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
    for table in names(memory, sql, [])? {
        apply_to_table(memory, &transaction, &table)?;
    }
    if transaction.prepare("PRAGMA foreign_key_check")?.exists([])? {
        return Err(Error::Conflict);
    }
    transaction.commit()?;
    Ok(disk.pragma_update(None, "foreign_keys", true)?)
}

fn apply_to_table(memory: &Connection, disk: &Connection, table: &str) -> Result<()> {
    let columns = names(memory, "SELECT name FROM pragma_table_info(?1)", [table])?;
    let is_that_row: Vec<String> = columns.iter().map(|name| format!("{name:?} IS ?")).collect();
    let remove = format!("DELETE FROM {table:?} WHERE {}", is_that_row.join(" AND "));
    let insert = if table == LAST_WRITER_WINS { "REPLACE" } else { "INSERT" };
    let add = format!("{insert} INTO {table:?} VALUES ({})", vec!["?"; columns.len()].join(", "));

    for (only_in, not_in, change) in [("base", "main", remove), ("main", "base", add)] {
        let sql =
            format!("SELECT * FROM {only_in}.{table:?} EXCEPT SELECT * FROM {not_in}.{table:?}");
        let (mut difference, mut change) = (memory.prepare(&sql)?, disk.prepare(&change)?);
        let values = |row: &rusqlite::Row| (0..columns.len()).map(|at| row.get(at)).collect();
        for row in difference.query_map([], values)? {
            let row: Vec<Value> = row?;
            if change.execute(params_from_iter(row))? == 0 && table != LAST_WRITER_WINS {
                return Err(Error::Conflict);
            }
        }
    }
    Ok(())
}

fn names(db: &Connection, sql: &str, params: impl rusqlite::Params) -> Result<Vec<String>> {
    Ok(db.prepare(sql)?.query_map(params, |row| row.get(0))?.collect::<Result<_, _>>()?)
}
