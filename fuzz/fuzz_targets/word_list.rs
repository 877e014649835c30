//! A word list as people have them, which is then compiled and searched.
#![no_main]

use std::sync::LazyLock;

use tilery_fuzz::{accepted, words};
use tilery_lexicon::{Import, Slot};
use tilery_tiles::TileSet;

static SETS: LazyLock<Vec<TileSet>> =
    LazyLock::new(|| TileSet::languages().filter_map(TileSet::built_in).collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let tiles = &SETS[text.len() % SETS.len()];
    let progress = |done| assert!((0.0..=1.0).contains(&done));
    let Some(import) = accepted(Import::read("list", text, tiles, progress)) else { return };
    assert!(import.kept + import.skipped.values().sum::<usize>() <= text.lines().count());
    words::search(&import.lexicon);
    let last_line = text.lines().last().unwrap_or_default();
    if let Some(pattern) = accepted(Slot::parse(last_line, tiles.alphabet())) {
        import.lexicon.matches(&pattern);
    }
});
