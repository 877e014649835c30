//! A file of premium squares, which a game is then played on.
#![no_main]

use tilery_crossword::{Layout, Position};
use tilery_fuzz::{accepted, crossword};
use tilery_tiles::TileSet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(layout) = accepted(text.parse::<Layout>()) else { return };
    assert_eq!(layout.to_string().parse().as_ref(), Ok(&layout));
    let mut position = Position::new(TileSet::english().into(), 2);
    position.layout = layout;
    crossword::play(&mut crossword::start(&position, text.len() as u64).unwrap(), 2);
});
