//! How often each letter stands at each place of a word.

use tilery_lexicon::Lexicon;
use tilery_tiles::Tile;

/// Longer words are too seldom played to count.
pub(crate) const LONGEST: usize = 9;
/// How many places the words of each length have together, rounded up to suit vector instructions.
pub(crate) const PLACES: usize = 48;

/// A number for each place in each length of word: see [`first_place`].
pub(crate) type ByPlace = [f32; PLACES];

/// Where the places of a word of `length` start in a [`ByPlace`].
#[inline]
pub(crate) const fn first_place(length: usize) -> usize {
    length * (length - 1) / 2
}

pub(crate) struct LetterPlaces {
    /// How many words there are of each length.
    pub words: [f32; LONGEST + 1],
    /// For each letter, the share of the words that have it at each place.
    pub shares: Vec<ByPlace>,
}

impl LetterPlaces {
    pub(crate) fn of(list: &Lexicon) -> Self {
        let (mut words, mut shares) = ([0.0; LONGEST + 1], vec![[0.0; PLACES]; Tile::KINDS]);
        list.for_each_word(|word| {
            if let Some(count) = words.get_mut(word.len()) {
                *count += 1.0;
                for (place, letter) in (first_place(word.len())..).zip(word) {
                    shares[letter.index()][place] += 1.0;
                }
            }
        });
        for of_letter in &mut shares {
            for length in 1..=LONGEST {
                for share in &mut of_letter[first_place(length)..][..length] {
                    *share /= f32::max(words[length], 1.0);
                }
            }
        }
        Self { words, shares }
    }
}
