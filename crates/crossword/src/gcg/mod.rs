//! GCG: the record of a game that clubs and other programs exchange.
//!
//! A line that starts with `>` is an *event*, such as `>Ann: ABEIRTZ 8D ZEBRA +52 52`. One that
//! starts with `#` is a *pragma*, such as `#player1 Ann Ann Lee`.
//!
//! There are two writers. `Display` gives the stored form, with what GCG can't say in pragmas that
//! start with `#tilery-`. Other programs refuse those, so [`Record::export`] writes for them. One
//! reader takes both.

mod event;
mod export;
mod header;
mod lines;
mod originals;
mod read;
mod write;

use serde::Serialize;
use tilery_tiles::TileSet;

use crate::{DoubtKind, Named, Record};
pub use export::Exported;
use lines::{Line, find};
use read::Attempt;

/// A record that was read, and what in it can't be right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The game, with its scores as recorded.
    pub record: Record,
    /// The doubts, in the order of their lines.
    pub warnings: Vec<Warning>,
}

/// A slip on one line of a GCG file, which is read all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// The line's number, from 1.
    pub line: usize,
    /// What sort of slip it is.
    pub kind: DoubtKind,
    /// What is wrong, in words.
    pub message: String,
}

/// Why a text can't be read as a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct GcgError {
    /// The number of the line at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl Record {
    /// Reads GCG. The tile set is `tiles` if given, else the one that the record names, else the
    /// built-in one that fits its letters and scores best.
    pub fn from_gcg(text: &str, tiles: Option<&TileSet>) -> Result<Imported, GcgError> {
        let (lines, mut warnings) = restored_lines(text)?;
        warnings.extend(header::check_game(&lines)?);
        let named = match tiles {
            Some(tiles) => Some(tiles.clone()),
            None => header::tiles(&lines)?,
        };
        let mut imported = match named {
            Some(tiles) => read::read(&lines, tiles)?.imported,
            None => read_with_best_tiles(&lines)?,
        };
        imported.warnings.extend(warnings);
        imported.warnings.sort_by_key(|warning| warning.line);
        Ok(imported)
    }
}

impl Named {
    /// What the pragmas of a record name. A text that is no record names nothing.
    pub fn in_gcg(text: &str) -> Self {
        let (lines, _) = restored_lines(text).unwrap_or_default();
        let named = |pragma| {
            find(&lines, pragma).map(|(_, name)| name.to_owned()).filter(|name| !name.is_empty())
        };
        Self {
            words: named("lexicon"),
            tiles: named("tile-distribution"),
            carries_tiles: named("tilery-tiles").is_some(),
        }
    }
}

/// The lines of a record, with those of an export as the stored form would have them.
fn restored_lines(text: &str) -> Result<(Vec<Line>, Vec<Warning>), GcgError> {
    let (lines, mut warnings) = lines::split(text)?;
    Ok((originals::restore(lines, &mut warnings)?, warnings))
}

/// Reads a record that names no tiles with each built-in set in turn. The best has the fewest
/// letters that it lacks, and then the fewest plays that it scores differently.
fn read_with_best_tiles(lines: &[Line]) -> Result<Imported, GcgError> {
    // One misscored play often happens to be right in some other language, and most records are
    // English. So another set must explain two more plays.
    const ENGLISH_LEAD: usize = 1;
    let misfit = |attempt: &Attempt, lead| {
        (attempt.foreign_letters, attempt.misscored_plays.saturating_sub(lead))
    };
    let english = read::read(lines, TileSet::english());
    let mut best = english.map(|attempt| (misfit(&attempt, ENGLISH_LEAD), attempt));
    for tiles in TileSet::languages().skip(1).filter_map(TileSet::built_in) {
        if matches!(best, Ok(((0, 0), _))) {
            break;
        }
        let other = read::read(lines, tiles).map(|attempt| (misfit(&attempt, 0), attempt));
        best = match (best, other) {
            (Ok(best), Ok(other)) if other.0 < best.0 => Ok(other),
            (Err(_), Ok(other)) => Ok(other),
            (Err(error), Err(later)) if later.line > error.line => Err(later),
            (best, _) => best,
        };
    }
    best.map(|(_, attempt)| attempt.imported)
}
