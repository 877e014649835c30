//! The setup and events of a game of Crossword, which is then played on.
#![no_main]

use tilery_crossword::{ChallengeRule, Clock, Game, Position, Setup, Style};
use tilery_fuzz::{crossword, damage};
use tilery_tiles::{Rng, TileSet};

fn example(rng: &mut Rng) -> Vec<u8> {
    let tiles = TileSet::parse("small", "A 14 1\nB 9 2\nCH 9 5\n? 2").unwrap();
    let mut position = Position::new(tiles.into(), 1 + rng.below(4));
    position.rules.style = *rng.pick(Style::ALL).unwrap();
    position.rules.challenge = *rng.pick(ChallengeRule::ALL).unwrap();
    position.rules.clock = (rng.below(2) == 0).then(|| Clock::new(1));
    let mut game = crossword::start(&position, rng.bits()).unwrap();
    crossword::play(&mut game, rng.below(8));
    // A game that carries on a record has that record's lines in its setup.
    let seats = game.seats().to_vec();
    if let Ok(setup) = Setup::from_record(seats, &game.record(), rng.below(4), 1) {
        game = Game::new(setup).unwrap();
    }
    crossword::play(&mut game, rng.below(8));
    crossword::save(&game)
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    damage::json(data, size, most, seed, example)
});

libfuzzer_sys::fuzz_target!(|save: &[u8]| {
    if let Some(mut game) = crossword::load(save) {
        crossword::play(&mut game, 4);
    }
});
