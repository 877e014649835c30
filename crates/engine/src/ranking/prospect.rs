//! What a player is likely to hold on their next turn.

use tilery_tiles::Tile;

use crate::data::EngineData;
use crate::letter_places::{ByPlace, LetterPlaces, PLACES};
use crate::position::{BLANK, CompactRack, RACK_SIZE, bits};

/// Tiles are plain, middling or heavy, by their points.
pub(super) const CLASSES: usize = 3;
/// The least points of a middling tile and of a heavy one, among tiles like the English.
const CLASS_POINTS: [f32; CLASSES - 1] = [2.5, 6.5];
/// What part of a tile a blank counts for. It fits anywhere, but is seldom spent.
const BLANK_SHARE: f32 = 0.3;

/// A rack of which some tiles are known, and the rest are still to be drawn.
pub(super) struct Prospect<'a> {
    pub places: &'a LetterPlaces,
    /// The letters of each class.
    classes: [u64; CLASSES],
    /// The mean points of a tile of each class, and of any tile that is not heavy.
    pub class_points: [f32; CLASSES],
    pub usual_points: f32,
    /// The letters that are certain to be there.
    known: u64,
    draws: usize,
    /// The chance that one draw is each tile.
    drawn: [f32; Tile::KINDS],
    /// The chance that one tile of the rack is each tile.
    held: [f32; Tile::KINDS],
}

/// How well a rack suits one empty square.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// For each place in a word, the chance that one tile of the rack is that word's letter there, and
    /// passes the cross-check.
    pub any: ByPlace,
    /// The same for the tiles of each class but the first.
    pub of_class: [ByPlace; CLASSES - 1],
    /// The chance that the rack has a tile that passes, and one of each class.
    pub holds_any: f32,
    pub holds: [f32; CLASSES],
}

impl<'a> Prospect<'a> {
    /// The rack that has the `known` tiles and that many `draws` from `pool`.
    #[inline(always)]
    pub(super) fn new(
        data: &'a EngineData,
        known: CompactRack,
        draws: usize,
        pool: &[u16; Tile::KINDS],
    ) -> Self {
        let size = f32::from(pool.iter().sum::<u16>().max(1));
        let drawn = pool.map(|count| f32::from(count) / size);
        let mut held = drawn.map(|chance| chance * draws as f32 / RACK_SIZE as f32);
        for &tile in known.iter() {
            held[usize::from(tile)] += 1.0 / RACK_SIZE as f32;
        }
        let (mut classes, mut points, mut weights) =
            ([0; CLASSES], [0.0; CLASSES], [1e-6; CLASSES]);
        for (letter, &share) in held[..data.tiles.alphabet().letters().len()].iter().enumerate() {
            let worth = data.points[letter] as f32;
            let class = CLASS_POINTS.iter().filter(|&&least| worth > least * data.scale).count();
            classes[class] |= 1 << letter;
            points[class] += share * worth;
            weights[class] += share;
        }
        Self {
            places: data.letter_places(),
            classes,
            class_points: std::array::from_fn(|class| points[class] / weights[class]),
            usual_points: (points[0] + points[1]) / (weights[0] + weights[1]),
            known: known.iter().fold(0, |letters, &tile| letters | 1 << tile),
            draws,
            drawn,
            held,
        }
    }

    /// The fit to a square that takes `letters`.
    #[inline(always)]
    pub(super) fn fit(&self, letters: u64) -> Fit {
        let blank = BLANK_SHARE * self.held[usize::from(BLANK)];
        let (mut sums, mut drawn) = ([[0.0; PLACES]; CLASSES], [0.0; CLASSES]);
        for class in 0..CLASSES {
            for letter in bits(letters & self.classes[class]) {
                // A blank scores nothing, so it is no reason to expect a heavy tile's points.
                let held = self.held[letter] + if class == 0 { blank } else { 0.0 };
                for (sum, share) in sums[class].iter_mut().zip(&self.places.shares[letter]) {
                    *sum += held * share;
                }
                drawn[class] += self.drawn[letter];
            }
        }
        let [mut any, middling, heavy] = sums;
        for place in 0..PLACES {
            any[place] += middling[place] + heavy[place];
        }
        let all = drawn.iter().sum::<f32>() + BLANK_SHARE * self.drawn[usize::from(BLANK)];
        Fit {
            any,
            of_class: [middling, heavy],
            holds_any: self.holds(letters | 1 << BLANK, all),
            holds: [0, 1, 2].map(|class| self.holds(letters & self.classes[class], drawn[class])),
        }
    }

    /// The chance of holding one of `letters`, which one draw gives with the chance `drawn`.
    #[inline(always)]
    fn holds(&self, letters: u64, drawn: f32) -> f32 {
        if letters & self.known != 0 {
            return 1.0;
        }
        1.0 - (0..self.draws).fold(1.0, |missed, _| missed * (1.0 - drawn).max(0.0))
    }
}
