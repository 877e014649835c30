//! A word list as people have them, which is then compiled and searched.
#![no_main]

use std::sync::LazyLock;

use tilery_fuzz::{accepted, words};
use tilery_lexicon::{Column, Import, Layout, Slot};
use tilery_tiles::TileSet;

static SETS: LazyLock<Vec<TileSet>> =
    LazyLock::new(|| TileSet::languages().filter_map(TileSet::built_in).collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let tiles = &SETS[text.len() % SETS.len()];
    let progress = |done| assert!((0.0..=1.0).contains(&done));
    let columns = Import::columns(text).into_iter().map(|sample| Column::Number(sample.number));
    for column in columns.take(2).chain([Column::All, "word".into()]) {
        accepted(Import::read_column("list", text, tiles, &column, progress));
    }
    let Some(import) = accepted(Import::read("list", text, tiles, progress)) else { return };
    assert!(import.doubts.iter().all(|doubt| !doubt.to_string().is_empty()));
    let lines = text.split(['\n', '\r']).count();
    assert!(import.first_skipped.values().all(|line| (1..=lines).contains(&line.number)));
    let accounted_for = import.kept + import.skipped.values().sum::<usize>();
    assert!(accounted_for <= lines || import.layout == Layout::EveryWord);
    words::search(&import.lexicon);
    let last_line = text.lines().last().unwrap_or_default();
    if let Some(pattern) = accepted(Slot::parse(last_line, tiles.alphabet())) {
        import.lexicon.matches(&pattern);
    }
});
