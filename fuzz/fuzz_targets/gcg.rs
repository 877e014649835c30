//! A game record, which is then written again, exported, stepped through and played on.
#![no_main]

use tilery_crossword::{Game, Named, Record, Setup};
use tilery_fuzz::{accepted, crossword};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Named::in_gcg(text);
    let Some(imported) = accepted(Record::from_gcg(text, None)) else { return };
    let record = imported.record;
    let again = Record::from_gcg(&record.to_string(), None).expect("it reads back").record;
    assert_eq!((again.scores(), again.entries.len()), (record.scores(), record.entries.len()));
    crossword::export(&record);
    assert_eq!(record.descriptions().len(), record.entries.len());

    let entries = text.len() % (record.entries.len() + 1);
    let view = record.position(entries).view();
    if let Some(engine) = crossword::engine(&view.tiles) {
        engine.top_moves(&view, 1);
    }
    let seats = crossword::seats(record.players.len());
    if let Some(setup) = accepted(Setup::from_record(seats, &record, entries, 1)) {
        crossword::play(&mut Game::new(setup).expect("a new setup is sound"), 1);
    }
});
