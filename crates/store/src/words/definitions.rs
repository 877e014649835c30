//! A list's definitions. There can be millions, so they are kept in pages, like a dictionary's.

use rusqlite::{Connection, OptionalExtension};

use crate::Result;
use crate::json::Json;

/// A page has about this many senses, and all those of its last word.
const PAGE: usize = 100;

pub(super) fn insert(db: &Connection, list: i64, definitions: &[(String, String)]) -> Result<()> {
    let mut sorted: Vec<_> = definitions.iter().collect();
    sorted.sort_by_key(|(word, _)| word);
    let mut insert = db.prepare("INSERT INTO definition_pages VALUES (?1, ?2, ?3)")?;
    let mut rest = &sorted[..];
    while let Some((last, _)) = rest[..rest.len().min(PAGE)].last() {
        let page;
        (page, rest) = rest.split_at(rest.partition_point(|(word, _)| word <= last));
        insert.execute((list, &page[0].0, Json(page)))?;
    }
    Ok(())
}

/// The different senses of `word` in the list called `list`, in the order of the file.
pub(super) fn senses(db: &Connection, list: &str, word: &str) -> Result<Vec<String>> {
    let sql = "SELECT entries FROM definition_pages
               WHERE list = (SELECT id FROM word_lists WHERE name = ?1) AND first <= ?2
               ORDER BY first DESC LIMIT 1";
    let page: Option<Json<Vec<(String, String)>>> =
        db.query_row(sql, [list, word], |row| row.get(0)).optional()?;
    let mut senses = Vec::new();
    for (defined, sense) in page.into_iter().flat_map(|Json(entries)| entries) {
        if defined == word && !senses.contains(&sense) {
            senses.push(sense);
        }
    }
    Ok(senses)
}
