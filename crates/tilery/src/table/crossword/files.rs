//! What players bring to the table: layouts, records and positions. Errors name the file.

use std::path::Path;

use anyhow::{Context, Result};
use tilery_crossword::{Imported, Layout, Position, Record};
use tilery_tiles::TileSet;

use crate::env::Env;
use crate::files::{Files, Kind};
use crate::text;

/// The tile set that the word list of that name was made for.
pub fn default_tiles(env: &Env, word_list: &str) -> Result<TileSet> {
    if word_list.eq_ignore_ascii_case(tilery_lexicon::Lexicon::BUILT_IN) {
        return Ok(TileSet::english());
    }
    let lists = env.store()?.word_lists()?;
    let list = lists.iter().find(|list| list.name.eq_ignore_ascii_case(word_list));
    let list = list.with_context(|| format!("there is no word list called {word_list}"))?;
    TileSet::built_in(&list.tiles).with_context(|| {
        format!("{} is for a tile set of your own: name its file with --tiles", list.name)
    })
}

pub fn read_layout(files: &Files, path: &Path) -> Result<Layout> {
    files.read_text(path, Kind::Board)?.parse().with_context(|| path.display().to_string())
}

pub fn read_record(files: &Files, path: &Path, tiles: Option<&TileSet>) -> Result<Imported> {
    let text = files.read_text(path, Kind::Record)?;
    Record::from_gcg(&text, tiles).with_context(|| path.display().to_string())
}

pub fn write_record(files: &Files, path: &Path, record: &Record) -> Result<()> {
    files.write(path, Kind::Record, record.to_string().as_bytes())
}

/// Whether a CGP line says which tile set it is for.
pub fn names_tiles(cgp: &str) -> bool {
    cgp.split([' ', ';']).any(|field| field.eq_ignore_ascii_case("ld"))
}

/// A CGP position. `--tiles` and `--words` come before what it names, and a word list that it names
/// is used only if it has been imported.
pub fn read_position(cgp: &str, tiles: Option<&TileSet>, env: &Env) -> Result<Position> {
    let usual = (tiles.is_none() && !names_tiles(cgp)).then(|| default_tiles(env, env.word_list()));
    let mut position = Position::from_cgp(cgp, tiles.or(usual.transpose()?.as_ref()))?;
    if let Some(named) = position.words.take().filter(|_| env.words.is_none()) {
        if env.store()?.word_lists()?.iter().any(|list| list.name.eq_ignore_ascii_case(&named)) {
            position.words = Some(named);
        } else {
            text::warn(&format!(
                "there is no word list called {named}, so the built-in one is used"
            ));
        }
    }
    position.words.get_or_insert_with(|| env.word_list().to_owned());
    Ok(position)
}
