//! A `.kwg`, which is then compiled and searched.
#![no_main]

use tilery_fuzz::damage;
use tilery_fuzz::graphs::{self, Node};
use tilery_tiles::Rng;

fn example(rng: &mut Rng) -> Vec<u8> {
    let write = |(at, node): (usize, Node)| {
        let flags = u8::from(node.ends_word) << 7 | u8::from(node.is_last) << 6;
        [node.children, 0, flags, if at == 0 { 0 } else { node.letter + 1 }]
    };
    graphs::example(rng).into_iter().enumerate().flat_map(write).collect()
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    damage::bytes(data, size, most, seed, example)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| graphs::read(bytes));
