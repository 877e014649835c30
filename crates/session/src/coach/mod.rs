//! The coach, as far as the window and the command line share it: reviews in words, the page that
//! a review is written as, and the supply of puzzles.

pub mod practice;

mod lines;
mod page;

use std::time::Duration;

use anyhow::{Result, ensure};
use tilery_crossword::{Position, Record};
use tilery_engine::{Engine, Limits};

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

/// The name of the word list for a position from outside.
pub fn word_list_for(position: &Position, env: &Env) -> Result<String> {
    Ok(env.word_lists.choose_for(position)?.name)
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
    if env.seeds.fixed().is_some() { limits } else { limits.with_time(TURN_TIME) }
}
