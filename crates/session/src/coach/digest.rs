//! Short names for records. They are stored, so what goes into one must not change.

use tilery_crossword::{Play, Record};
use xxhash_rust::xxh3::xxh3_64;

use crate::engine_cache::EngineKey;
use crate::household::name_key;

/// Tells one game from another by its players, its turns and whether it has ended. Racks, notes and the way that the end was written
/// make no difference, since two files of one game differ in those.
pub(super) fn of_game(record: &Record) -> i64 {
    let mut text: String =
        record.players.iter().map(|player| name_key(&player.full_name) + "\n").collect();
    for entry in record.entries.iter().filter(|entry| entry.is_turn()) {
        for (square, face) in entry.play().map(Play::placed).unwrap_or_default() {
            text += &format!("{square}{}", face.notation(record.start.tiles.alphabet()));
        }
        text += &format!(" {}\n", entry.points);
    }
    xxh3_64(format!("{text}{}", record.is_over()).as_bytes()).cast_signed()
}

/// Tells a record from any that differs at all.
pub(super) fn of_record(record: &Record) -> i64 {
    xxh3_64(record.to_string().as_bytes()).cast_signed()
}

/// Stands for all that a review depends on, so that one that is stored is used only where a new one would
/// be the same.
pub(super) fn basis_of_review(record: &Record, engine: &EngineKey, seed: u64) -> i64 {
    let mut bare = record.clone();
    (bare.labels, bare.start.words) = Default::default();
    for entry in bare.entries.iter_mut().filter(|entry| !entry.is_lost_turn()) {
        entry.notes.clear();
    }
    let (version, words) = (env!("CARGO_PKG_VERSION"), engine.fingerprints());
    xxh3_64(format!("{version} {seed} {words:?} {bare}").as_bytes()).cast_signed()
}
