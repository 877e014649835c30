//! The engine through its public interface, checked against known answers and plain searches.
#![allow(clippy::unwrap_used, reason = "the helpers of tests may fail as tests do")]

mod endgames;
mod last_turns;
mod learning;
mod levels;
mod magpie;
mod moves;
mod plain;
mod signature;
mod simulation;
mod worlds;

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use tilery_crossword::{Position, SeatView};
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

const EMPTY_BOARD: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

static ENGLISH: LazyLock<Engine> =
    LazyLock::new(|| Engine::new(&Lexicon::english(), &TileSet::english()));

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn view(cgp: &str) -> SeatView {
    Position::from_cgp(cgp, None).expect("a sound position").view()
}

/// The fields of each row of a table, without its heading.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads").install(work)
}
