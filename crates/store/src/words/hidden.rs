//! The words that a household does not want to be offered.

use crate::{Result, Store};

/// A word that is kept out of sight in every list of one language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HiddenWord {
    /// The name of a tile set.
    pub language: String,
    /// The word, in upper case.
    pub word: String,
}

impl Store {
    /// The hidden words, by language and then in alphabetical order.
    pub fn hidden_words(&self) -> Result<Vec<HiddenWord>> {
        let sql = "SELECT language, word FROM hidden_words ORDER BY language, word";
        let hidden =
            |row: &rusqlite::Row| Ok(HiddenWord { language: row.get(0)?, word: row.get(1)? });
        self.read(|db| {
            Ok(db.prepare_cached(sql)?.query_map([], hidden)?.collect::<Result<_, _>>()?)
        })
    }

    /// Hides an upper-case `word` in every list of that `language`.
    pub fn hide_word(&self, language: &str, word: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO hidden_words VALUES (?1, ?2)";
        self.write(|db| Ok(db.execute(sql, (language, word)).map(drop)?))
    }

    /// Undoes [`Self::hide_word`].
    pub fn unhide_word(&self, language: &str, word: &str) -> Result<()> {
        let sql = "DELETE FROM hidden_words WHERE language = ?1 AND word = ?2";
        self.write(|db| Ok(db.execute(sql, (language, word)).map(drop)?))
    }
}
