//! The snapshot of a run of Bricks, which is then played on.
#![no_main]

use std::sync::{Arc, LazyLock};

use tilery_bricks::{Game, LevelSet, Options, PaddleKind, PowerUp};
use tilery_fuzz::{accepted, bricks, damage};
use tilery_tiles::Rng;

static SET: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
    let text = "Bricks:\n3wu!?\n*#@=\nThings:\nBoss 1,1 to 4,1\nGate 1,2\nSwitch 5,2 to 1,2\n\
                Descent 3,2\nCreature 1,1 to 5,2\nBricks:\n1=\n==\nName: Secret\nHidden: yes\nBricks:\nt";
    Arc::new(LevelSet::read("set", text).unwrap().set)
});

fn example(rng: &mut Rng) -> Vec<u8> {
    let mut options = Options::default();
    options.paddle = *rng.pick(PaddleKind::ALL).unwrap();
    let mut game = Game::new(Arc::clone(&SET), rng.below(3), options, rng.bits());
    (0..rng.below(8)).for_each(|_| game.grant(*rng.pick(PowerUp::ALL).unwrap()));
    bricks::play(&mut game, rng.below(2000) as u32);
    game.snapshot().into_bytes()
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    damage::json(data, size, most, seed, example)
});

libfuzzer_sys::fuzz_target!(|snapshot: &str| {
    let Some(mut game) = accepted(Game::restore(Arc::clone(&SET), snapshot)) else { return };
    bricks::play(&mut game, 1);
    bricks::play(&mut game, 300);
    game.move_on();
    accepted(game.cheat(char::from(b"RLNUH123"[snapshot.len() % 8])));
    bricks::play(&mut game, 10);
});
