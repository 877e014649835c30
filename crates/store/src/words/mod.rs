//! Imported word lists, their definitions, and the player's own changes to any list.

mod definitions;
mod hidden;

use rusqlite::{Connection, OptionalExtension};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Letter, TileSet};

pub use hidden::HiddenWord;

use crate::json::Json;
use crate::{Error, Result, Store};

/// A word list that can be played with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordList {
    /// The name that it is chosen by.
    pub name: String,
    /// The name of the tile set that it was imported for.
    pub tiles: String,
    /// How many words it has, before the player's own changes.
    pub words: u32,
}

/// A word that the player added to a list or took out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnWord {
    /// The word, in upper case.
    pub word: String,
    /// True if it was added.
    pub present: bool,
}

impl Store {
    /// The built-in list, then the imported ones by name.
    pub fn word_lists(&self) -> Result<Vec<WordList>> {
        let mut lists = vec![WordList {
            name: Lexicon::BUILT_IN.to_owned(),
            tiles: TileSet::english().name().to_owned(),
            words: Lexicon::english().word_count() as u32,
        }];
        self.read(|db| {
            let mut query =
                db.prepare("SELECT name, tiles, words FROM word_lists ORDER BY name")?;
            let rows = query.query_map([], |row| row.try_into())?;
            for row in rows {
                let (name, tiles, words) = row?;
                lists.push(WordList { name, tiles, words });
            }
            Ok(lists)
        })
    }

    /// The list called `name`, in any case, with the player's own changes.
    pub fn lexicon(&self, name: &str) -> Result<Lexicon> {
        let mut lexicon = self.read(|db| unchanged_list(db, name))?;
        for OwnWord { word, present } in self.own_words(name)? {
            if let Ok(letters) = lexicon.alphabet().spell(&word) {
                lexicon.set(&letters, present);
            }
        }
        Ok(lexicon)
    }

    /// The tile set that the list called `name` was imported for.
    ///
    /// [`Self::save_word_list`], which release 1 used, keeps only a set's name, and a file called
    /// `french.txt` was named `french` too. So such a list has the built-in set of that name only if
    /// it has exactly that set's letters, and otherwise its set can't be known.
    pub fn word_list_tiles(&self, name: &str) -> Result<Option<TileSet>> {
        if name.eq_ignore_ascii_case(Lexicon::BUILT_IN) {
            return Ok(Some(TileSet::english()));
        }
        self.read(|db| {
            let sql = "SELECT tiles, tile_set FROM word_lists WHERE name = ?1";
            let found = db.query_row(sql, [name], |row| row.try_into()).optional()?;
            let (named, kept): (String, Option<Json<TileSet>>) =
                found.ok_or_else(|| missing(name))?;
            match (kept, TileSet::built_in(&named).filter(|set| set.name() == named)) {
                (Some(Json(set)), _) => Ok(Some(set)),
                (None, Some(set)) if unchanged_list(db, name)?.alphabet() == set.alphabet() => {
                    Ok(Some(set))
                }
                (None, _) => Ok(None),
            }
        })
    }

    /// Keeps `lexicon` and the `tiles` that it was made for, in place of any list of its name.
    /// `definitions` are words in upper case, each with a meaning; a word may come several times.
    pub fn save_word_list_with_tiles(
        &self,
        lexicon: &Lexicon,
        tiles: &TileSet,
        definitions: &[(String, String)],
    ) -> Result<()> {
        self.save_list(lexicon, tiles.name(), Some(tiles), definitions)
    }

    /// Like [`Self::save_word_list_with_tiles`], but keeps only the name of the tile set.
    pub fn save_word_list(
        &self,
        lexicon: &Lexicon,
        tiles: &str,
        definitions: &[(String, String)],
    ) -> Result<()> {
        self.save_list(lexicon, tiles, None, definitions)
    }

    fn save_list(
        &self,
        lexicon: &Lexicon,
        tiles_name: &str,
        tiles: Option<&TileSet>,
        definitions: &[(String, String)],
    ) -> Result<()> {
        let (words, compiled) = (lexicon.word_count() as u32, lexicon.to_bytes());
        self.write(|db| {
            db.execute("DELETE FROM word_lists WHERE name = ?1", [lexicon.name()])?;
            db.execute("UPDATE crossword_reviews SET revision = NULL WHERE lacks_list", [])?;
            let sql = "INSERT INTO word_lists (name, tiles, tile_set, words, compiled)
                       VALUES (?1, ?2, ?3, ?4, ?5)";
            db.execute(sql, (lexicon.name(), tiles_name, tiles.map(Json), words, &compiled))?;
            definitions::insert(db, db.last_insert_rowid(), definitions)
        })
    }

    /// Deletes an imported list. A game that uses it waits until it is imported again.
    pub fn delete_word_list(&self, name: &str) -> Result<()> {
        self.write(|db| match db.execute("DELETE FROM word_lists WHERE name = ?1", [name])? {
            0 => Err(Error::NotFound(format!("imported word list called {name:?}"))),
            _ => Ok(()),
        })
    }

    /// What the list called `list` says that an upper-case `word` means, a line for each sense.
    pub fn definition(&self, list: &str, word: &str) -> Result<Option<String>> {
        let senses = self.read(|db| definitions::senses(db, list, word))?;
        Ok((!senses.is_empty()).then(|| senses.join("\n")))
    }

    /// The player's changes to the list called `list`, in alphabetical order.
    pub fn own_words(&self, list: &str) -> Result<Vec<OwnWord>> {
        self.read(|db| {
            let sql = "SELECT word, present FROM own_words WHERE list = ?1 ORDER BY word";
            let own = |row: &rusqlite::Row| Ok(OwnWord { word: row.get(0)?, present: row.get(1)? });
            Ok(db.prepare(sql)?.query_map([list], own)?.collect::<Result<_, _>>()?)
        })
    }

    /// Notes that an upper-case `word` is taken out of the list called `list`, though the list as
    /// stored may lack it. That is for a caller that adds words of its own accord.
    pub fn exclude_word(&self, list: &str, word: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO own_words VALUES (?1, ?2, 0)";
        self.write(|db| Ok(db.execute(sql, (list, word)).map(drop)?))
    }

    /// Adds `word` to the list that `lexicon` came from, or takes it out, for both word games.
    pub fn set_own_word(&self, lexicon: &Lexicon, word: &[Letter], present: bool) -> Result<()> {
        let (list, text) = (lexicon.name(), lexicon.alphabet().word(word));
        self.write(|db| {
            db.execute("DELETE FROM own_words WHERE list = ?1 AND word = ?2", (list, &text))?;
            if unchanged_list(db, list)?.contains_text(&text) != present {
                db.execute("INSERT INTO own_words VALUES (?1, ?2, ?3)", (list, &text, present))?;
            }
            Ok(())
        })
    }
}

fn unchanged_list(db: &Connection, name: &str) -> Result<Lexicon> {
    if name.eq_ignore_ascii_case(Lexicon::BUILT_IN) {
        return Ok(Lexicon::english());
    }
    let sql = "SELECT name, compiled FROM word_lists WHERE name = ?1";
    let read = |row: &rusqlite::Row| {
        Ok(Lexicon::from_bytes(&row.get::<_, String>(0)?, row.get_ref(1)?.as_blob()?))
    };
    let found = db.query_row(sql, [name], read).optional()?;
    found.ok_or_else(|| missing(name))?.map_err(Error::damaged_save)
}

fn missing(name: &str) -> Error {
    Error::NotFound(format!("word list called {name:?}"))
}
