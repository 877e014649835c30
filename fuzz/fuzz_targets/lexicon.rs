//! A compiled word list, which is then searched and edited.
#![no_main]

use tilery_fuzz::{accepted, damage, words};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Alphabet, Rng};

fn example(rng: &mut Rng) -> Vec<u8> {
    let letters = ["A", "B", "CH", "Ñ"];
    let word = |_| (0..2 + rng.below(14)).map(|_| letters[rng.below(4)]).collect::<String>();
    Lexicon::from_words("list", &Alphabet::new(letters).unwrap(), (0..3).map(word)).to_bytes()
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    damage::bytes(data, size, most, seed, example)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(list) = accepted(Lexicon::from_bytes("list", bytes)) {
        words::search(&list);
    }
});
