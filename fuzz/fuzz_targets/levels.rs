//! A number grid, a level file, or an LBreakout or KBreakout set, which is written again and played.
#![no_main]

use tilery_bricks::{Game, Level, LevelSet, Options};
use tilery_fuzz::{accepted, bricks};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(reading) = accepted(LevelSet::read("set", text)) else { return };
    let set = reading.set;
    // A run in progress keeps its levels in this form.
    assert_eq!(LevelSet::read("set", &set.to_string()).expect("it reads back").set, set);
    let level = text.len() % set.levels().len();
    // The editor's unsaved work is kept in this form.
    let kept: Level = set.levels()[level].to_string().parse().expect("a draft reads back");
    assert_eq!(kept, set.levels()[level]);
    bricks::play(&mut Game::new(set.into(), level, Options::default(), 1), 400);
});
