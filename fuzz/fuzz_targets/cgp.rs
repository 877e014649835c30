//! A position, which is then written again, given to the engine and played on.
#![no_main]

use tilery_crossword::{Named, Position};
use tilery_fuzz::{accepted, crossword};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Named::in_cgp(text);
    let Some(imported) = accepted(Position::import_cgp(text, None)) else { return };
    let position = imported.position;
    let again = Position::from_cgp(&position.to_string(), None).expect("it reads back");
    assert_eq!((&again.board, again.view().rack), (&position.board, position.view().rack));

    let (engine, view) = (crossword::engine(&position.tiles).unwrap(), position.view());
    for ranked in engine.top_moves(&view, 3) {
        accepted(view.check(&ranked.mv, Some(engine.words())));
        view.notation(&ranked.mv);
    }
    if let Some(mut game) = crossword::start(&position, 1) {
        crossword::play(&mut game, 2);
    }
});
