//! A `.dawg` of Quackle, in either version, which is then compiled and searched.
#![no_main]

use tilery_fuzz::{damage, graphs};
use tilery_tiles::Rng;

fn example(rng: &mut Rng) -> Vec<u8> {
    let (nodes, has_header) = (graphs::example(rng), rng.below(2) == 0);
    let mut bytes = Vec::new();
    if has_header {
        let words = graphs::count(&nodes, 1).to_be_bytes();
        bytes = [&[1; 17][..], &words[1..], &[4], "B A |CH| Ñ ".as_bytes()].concat();
    }
    for node in nodes {
        let old_flag = u8::from(node.ends_word && !has_header) << 5;
        let letter = node.letter | old_flag | u8::from(node.is_last) << 6;
        bytes.extend([0, 0, node.children, letter, 0, 0, node.ends_word.into()]);
    }
    bytes
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    damage::bytes(data, size, most, seed, example)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| graphs::read(bytes));
