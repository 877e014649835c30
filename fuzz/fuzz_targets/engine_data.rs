//! The engine's cached index, trained tables and unfinished training, which it then plays with.
//!
//! The input picks one of the three and lists bytes to overwrite. The checksum is then made right
//! again, or nothing would get past it.
#![no_main]

use std::sync::LazyLock;

use tilery_crossword::{Position, SeatView};
use tilery_engine::{Engine, Training};
use tilery_fuzz::{accepted, crossword};
use tilery_tiles::TileSet;

struct Sound {
    engine: Engine,
    view: SeatView,
    files: [Vec<u8>; 3],
}

static SOUND: LazyLock<Sound> = LazyLock::new(|| {
    let tiles = TileSet::parse("small", "A 9 1\nB 7 2\nC 6 5\n? 2").unwrap();
    let engine = crossword::new_engine(&tiles);
    let mut game = crossword::start(&Position::new(tiles.into(), 2), 1).unwrap();
    crossword::play(&mut game, 1);
    let training = Training::new(&engine, 1);
    let files = [engine.index_bytes(), training.tables(), training.to_bytes()];
    assert!(files.iter().all(|file| sealed(file.clone()) == *file), "the checksum has changed");
    Sound { engine, view: game.view(), files }
});

fn sealed(mut file: Vec<u8>) -> Vec<u8> {
    file.truncate(file.len() - 8);
    let (words, tail) = file.as_chunks();
    let parts = words.iter().map(|&word| u64::from_le_bytes(word));
    let sum = parts.chain(tail.iter().map(|&byte| byte.into())).fold(file.len() as u64, mix);
    [&file[..], &sum.to_le_bytes()].concat()
}

fn mix(sum: u64, part: u64) -> u64 {
    (sum.rotate_left(23) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(i16, u8)>)| {
    let Sound { engine, view, files } = &*SOUND;
    let kind = usize::from(input.0) % files.len();
    let mut file = files[kind].clone();
    for (place, byte) in input.1 {
        let place = isize::from(place).rem_euclid(file.len() as isize);
        file[place as usize] = byte;
    }
    let file = sealed(file);
    let loaded = match kind {
        0 => {
            let fresh = Engine::without_index(engine.words(), engine.tiles());
            fresh.load_index(&file).map(|()| fresh)
        }
        1 => engine.with_tables(&file),
        _ => Training::resume(engine, &file).and_then(|from| engine.with_tables(&from.tables())),
    };
    if let Some(engine) = accepted(loaded) {
        engine.top_moves(view, 5);
        engine.win_chance(view);
    }
});
