//! How often a leave draws into a bingo, from the tiles that are really left.

use tilery_tiles::Rng;

use crate::index::{AnagramIndex, LETTER_KEYS};
use crate::position::{BLANK, CompactRack, RACK_SIZE, draw};

/// How many draws are tried. Every leave meets the same ones.
const DRAWS: usize = 256;

pub(super) struct BingoOdds<'a> {
    index: &'a AnagramIndex,
    /// For each draw and each number of its first tiles, their index key and how many are blanks.
    draws: Vec<[(u64, u8); RACK_SIZE + 1]>,
}

impl<'a> BingoOdds<'a> {
    pub(super) fn new(index: &'a AnagramIndex, mut pool: Vec<u8>) -> Self {
        let (mut draws, mut rng) = (vec![[(0, 0); RACK_SIZE + 1]; DRAWS], Rng::from_seed(0));
        for sums in &mut draws {
            for (count, &tile) in draw(&mut pool, RACK_SIZE, &mut rng).iter().enumerate() {
                sums[count + 1] = with_tile(sums[count], tile);
            }
        }
        Self { index, draws }
    }

    /// The share of full racks from `leave` that are a word, and that are one with some eighth letter.
    pub(super) fn of(&self, leave: CompactRack) -> [f32; 2] {
        let (kept_key, kept_blanks) = leave.iter().copied().fold((0, 0), with_tile);
        let [sevens, eights] = [0, 1].map(|more| self.index.of_length(RACK_SIZE + more));
        let mut found = [0_u16; 2];
        for (key, blanks) in self.draws.iter().map(|sums| sums[RACK_SIZE - leave.len()]) {
            let key = key.wrapping_add(kept_key);
            // The index can't be asked about two unknown letters, which seldom fail.
            let [seven, eight] = match blanks + kept_blanks {
                0 => [sevens.may_spell(key), eights.may_spell_with_blank(key)],
                1 => [sevens.may_spell_with_blank(key); 2],
                _ => [true; 2],
            };
            found = [found[0] + u16::from(seven), found[1] + u16::from(eight)];
        }
        found.map(|count| f32::from(count) / DRAWS as f32)
    }
}

fn with_tile((key, blanks): (u64, u8), tile: u8) -> (u64, u8) {
    (key.wrapping_add(LETTER_KEYS[usize::from(tile)]), blanks + u8::from(tile == BLANK))
}
