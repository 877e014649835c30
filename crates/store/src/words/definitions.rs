//! Writing a list's definitions, of which there can be millions.

use std::borrow::Cow;

use rusqlite::Connection;

use crate::Result;

/// A statement costs far more than one row of it.
const ROWS_AT_ONCE: usize = 200;

/// A word, and its senses, a line each.
pub(super) type Defined<'a> = (&'a str, Cow<'a, str>);

/// Each word once, in the order of the table's key, which SQLite fills fastest.
pub(super) fn by_word(definitions: &[(String, String)]) -> Vec<Defined<'_>> {
    let mut sorted: Vec<_> = definitions.iter().collect();
    sorted.sort_by_key(|(word, _)| word);
    sorted.dedup();
    let mut merged: Vec<Defined> = Vec::with_capacity(sorted.len());
    for (word, sense) in sorted {
        match merged.last_mut() {
            Some((last, senses)) if last == word => senses.to_mut().extend(["\n", sense]),
            _ => merged.push((word, sense.into())),
        }
    }
    merged
}

pub(super) fn insert(db: &Connection, list: i64, definitions: &[Defined]) -> Result<()> {
    let row = format!("({list}, ?, ?)");
    for batch in definitions.chunks(ROWS_AT_ONCE) {
        // `OR FAIL` spares SQLite a journal for each statement: the transaction undoes them all.
        let rows = vec![row.as_str(); batch.len()].join(",");
        let mut insert =
            db.prepare_cached(&format!("INSERT OR FAIL INTO definitions VALUES {rows}"))?;
        let values = batch.iter().flat_map(|(word, senses)| [*word, senses]);
        insert.execute(rusqlite::params_from_iter(values))?;
    }
    Ok(())
}
