//! The coach, as far as the window and the command line share it: reviews in words, the page that
//! a review is written as, and the supply of puzzles.

pub mod practice;

mod lines;
mod page;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tilery_crossword::{Position, Record};
use tilery_engine::{Engine, Limits};
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

pub use lines::{Line, Summary, best_line, outcome, percent, points};
pub use page::write_page;

use crate::env::Env;

/// How many turns a review puts first.
pub const COSTLIEST: usize = 3;
/// The most lines in a record that is reviewed. A long game has about fifty.
const MOST_ENTRIES: usize = 500;
/// For each of a turn's two searches.
const TURN_TIME: Duration = Duration::from_millis(300);
/// A faster machine finishes sooner, and under `--seed` this is the only bound.
const TURN_SAMPLES: u64 = 5000;

/// The name of the word list for a position from outside: the one that `--words` names, or else the
/// position's own if it has been imported, or else one for its tiles.
pub fn word_list_for(position: &Position, env: &Env) -> Result<String> {
    if let Some(name) = &env.words {
        return Ok(name.clone());
    }
    let (lists, tiles) = (env.store()?.word_lists()?, &position.tiles);
    let is_named =
        |name: &str| position.words.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name));
    let is_like_english = tiles.alphabet() == TileSet::english().alphabet()
        && TileSet::built_in(tiles.name()).is_none();
    let list = (lists.iter().find(|list| is_named(&list.name)))
        .or(lists.iter().find(|list| tiles.name().starts_with(&list.tiles)))
        .map(|list| list.name.as_str())
        .or(is_like_english.then_some(Lexicon::BUILT_IN));
    let missing = || format!("first import a word list for the {} tiles", tiles.name());
    list.map(str::to_owned).with_context(missing)
}

/// The engine for the tiles of `position`, and for its [word list](word_list_for).
pub fn engine_for(position: &Position, env: &Env) -> Result<Engine> {
    let words = env.store()?.lexicon(&word_list_for(position, env)?)?;
    Ok(env.engine(&words, &position.tiles))
}

/// The engine for `record`, unless that is too long to review.
pub fn reviewer_for(record: &Record, env: &Env) -> Result<Engine> {
    let lines = record.entries.len();
    ensure!(lines <= MOST_ENTRIES, "a review takes at most {MOST_ENTRIES} events, not {lines}");
    engine_for(&record.start, env)
}

/// What a review spends on each turn.
pub fn turn_limits(env: &Env) -> Limits {
    let limits = Limits::seeded(env.next_seed()).with_samples(TURN_SAMPLES);
    if env.seed.is_some() { limits } else { limits.with_time(TURN_TIME) }
}
