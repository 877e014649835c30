//! Leave values for any word list and tile set, with no training, from how the letters occur in words.
//!
//! The weights are a least-squares fit to the trained English values.

use tilery_lexicon::{Lexicon, Node};
use tilery_tiles::{Letter, Tile, TileSet};

use super::{EIGHTHS, LeaveNumbering, LeaveValues};
use crate::position::BLANK;

const BLANK_VALUE: f32 = 29.6;
const TWO_BLANKS: f32 = -16.4;
const ANY_LETTER: f32 = -0.75;
/// For a letter that long words use more than the average one.
const DEMAND: f32 = 3.6;
/// For a letter that makes a new word at the end of many others.
const HOOK: f32 = 21.0;
/// For the points of a letter that is easy to lay on a premium square, since short words have it.
const PREMIUM_POINTS: f32 = 2.3;
/// For two letters that share words more often than chance would have it.
const AFFINITY: f32 = 6.0;
const TWINS: f32 = -3.9;

/// The lengths of the words that empty a rack.
const BINGO: std::ops::RangeInclusive<usize> = 7..=8;

pub(super) fn leaves(words: &Lexicon, tiles: &TileSet) -> LeaveValues {
    let mut counts = LetterCounts::new();
    counts.visit(words.root(), &mut Vec::new());
    // The bingo bonus does not grow with the tiles' points, and is half of what a leave is kept for.
    let unit = EIGHTHS as f32 * (1.0 + super::scale(tiles)) / 2.0;
    let single = |tile: u8| match Letter::new(tile.into()) {
        Some(letter) => counts.single(letter, tiles),
        None => BLANK_VALUE,
    };
    let pair = |a: u8, b: u8| match (a, b) {
        (BLANK, BLANK) => TWO_BLANKS,
        (_, BLANK) => 0.0,
        _ => AFFINITY * counts.affinity(a.into(), b.into()) + if a == b { TWINS } else { 0.0 },
    };
    LeaveValues::from_fn(&LeaveNumbering::new(tiles, 2), |_, leave| match *leave {
        [a, b] => unit * (single(a) + single(b) + pair(a, b)),
        _ => unit * single(leave[0]),
    })
}

/// Counts over the words of up to eight letters.
struct LetterCounts {
    words: f32,
    /// Of each letter in the long words, and of each pair, the earlier letter first.
    letters: [f32; Tile::KINDS],
    pairs: Vec<[f32; Tile::KINDS]>,
    /// Of the words that a letter turns into another word.
    hooks: [f32; Tile::KINDS],
    /// Of the letters of two-letter words.
    twos: [f32; Tile::KINDS],
}

impl LetterCounts {
    fn new() -> Self {
        let none = [0.0; Tile::KINDS];
        Self { words: 0.0, letters: none, pairs: vec![none; Tile::KINDS], hooks: none, twos: none }
    }

    /// Counts the words at and below `node`, which `word` leads to.
    fn visit(&mut self, node: Node, word: &mut Vec<usize>) {
        if node.is_word() && word.len() == 2 {
            for &letter in word.iter() {
                self.twos[letter] += 1.0;
            }
        }
        if node.is_word() && BINGO.contains(&word.len()) {
            for (at, &a) in word.iter().enumerate() {
                self.letters[a] += 1.0;
                for &b in &word[..at] {
                    self.pairs[a.min(b)][a.max(b)] += 1.0;
                }
            }
        }
        if word.len() == *BINGO.end() {
            return;
        }
        self.words += f32::from(node.is_word());
        for (letter, next) in node.children() {
            self.hooks[letter.index()] += f32::from(node.is_word() && next.is_word());
            word.push(letter.index());
            self.visit(next, word);
            word.pop();
        }
    }

    /// A letter's share of the long words' letters. One more of each keeps it above zero.
    fn share(&self, letter: usize) -> f32 {
        (self.letters[letter] + 1.0) / (self.letters.iter().sum::<f32>() + Tile::KINDS as f32)
    }

    /// What it is worth to keep `letter` alone, in points.
    fn single(&self, letter: Letter, tiles: &TileSet) -> f32 {
        let letters = tiles.alphabet().letters().len() as f32;
        let demand = libm::logf(self.share(letter.index()) * letters).max(-4.0);
        let hook = self.hooks[letter.index()] / self.words.max(1.0);
        let points = (tiles.points(letter) as f32 / super::scale(tiles)).min(12.0);
        let premium_points = (points - 2.0) * self.twos[letter.index()].min(3.0) / 3.0;
        ANY_LETTER + DEMAND * demand + HOOK * hook + PREMIUM_POINTS * premium_points
    }

    /// How much more often two letters share a long word than by chance, as a logarithm: their
    /// pointwise mutual information, smoothed.
    fn affinity(&self, a: usize, b: usize) -> f32 {
        let all: f32 = self.pairs.iter().flatten().sum();
        let expected = all * self.share(a) * self.share(b) * if a == b { 1.0 } else { 2.0 };
        libm::logf((self.pairs[a][b] + 3.0) / (expected + 3.0))
    }
}
