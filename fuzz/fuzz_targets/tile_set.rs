//! A file of tiles, which is then written again, spelled with and played with.
#![no_main]

use tilery_crossword::{Entry, Position, Record};
use tilery_fuzz::{accepted, crossword};
use tilery_tiles::{Tile, TileSet};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(set) = accepted(TileSet::parse("own", text)) else { return };
    assert_eq!(TileSet::parse("own", &set.to_string()).as_ref(), Ok(&set));
    assert_eq!(TileSet::from_line("own", &set.to_line()).as_ref(), Ok(&set));
    let json = serde_json::to_string(&set).expect("it is written");
    assert_eq!(serde_json::from_str::<TileSet>(&json).expect("it reads back"), set);
    let (alphabet, tiles) = (set.alphabet(), set.tiles().collect::<Vec<Tile>>());
    assert_eq!(alphabet.read_tiles(&alphabet.write_tiles(&tiles)), Ok(tiles));
    if let Some(mut game) = crossword::start(&Position::new(set.into(), 2), 1) {
        crossword::play(&mut game, 2);
        let again = Record::from_gcg(&game.record().to_string(), None).expect("it reads back");
        // GCG lists the players in the order of their first turns, so their numbers may differ.
        let facts = |entry: &Entry| (entry.rack.clone(), entry.kind.clone(), entry.total);
        assert!(again.record.entries.iter().map(facts).eq(game.entries().iter().map(facts)));
    }
});
