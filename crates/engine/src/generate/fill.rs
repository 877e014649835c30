//! Finding the words that fill one span: from the index, or else by walking the word graph.

use tilery_lexicon::Node;
use tilery_tiles::{Letter, Tile};

use super::MoveSink;
use super::spans::Span;
use super::subsets::{Subsets, members};
use crate::index::{LETTER_KEYS, WordsOfLength};
use crate::position::{BLANK, CompactMove, Line, RACK_SIZE, RatedMove, SUBSETS, bits};
use crate::tables::EIGHTHS;

/// One span, with the rack that is to fill it and the place where the plays go.
pub(super) struct SpanFiller<'a, S> {
    pub span: &'a Span,
    pub line: &'a Line,
    pub subsets: &'a Subsets,
    pub adjustments: &'a [i32; SUBSETS],
    pub points: &'a [i32; Tile::KINDS],
    pub sink: &'a mut S,
}

impl<S: MoveSink> SpanFiller<'_, S> {
    /// Offers every play of the subsets in `group`, which have two blanks at most. The alphabet has
    /// that many `letters`.
    #[inline]
    pub(super) fn by_index(&mut self, group: u64, words: &WordsOfLength, letters: usize) {
        let span = self.span;
        for (_, used) in members(span.size.into(), group) {
            let best_score = span.fixed_points
                + span.most_extra
                + span.word_multiplier * self.subsets.points[used];
            if EIGHTHS * best_score + self.adjustments[used] < self.sink.cutoff() {
                continue;
            }
            let key = self.subsets.keys[used].wrapping_add(span.playthrough_key);
            let blanks = used as u8 & self.subsets.blanks;
            if blanks == 0 {
                self.look_up(words, key, used, &[]);
            } else if blanks.is_power_of_two() {
                for letter in completing(key, 0..letters, |key| words.may_spell(key)) {
                    let key = key.wrapping_add(LETTER_KEYS[letter]);
                    self.look_up(words, key, used, &[letter as u8]);
                }
            } else {
                self.with_two_blanks(words, key, used, letters);
            }
        }
    }

    /// Tries each pair of letters once. Either must leave a word less one letter, which rules out
    /// most.
    fn with_two_blanks(&mut self, words: &WordsOfLength, key: u64, used: usize, letters: usize) {
        let possible = completing(key, 0..letters, |key| words.may_spell_with_blank(key));
        for first in possible.clone() {
            let key = key.wrapping_add(LETTER_KEYS[first]);
            let later = possible.clone().skip_while(|&second| second < first);
            for second in completing(key, later, |key| words.may_spell(key)) {
                let blanks = [first as u8, second as u8];
                self.look_up(words, key.wrapping_add(LETTER_KEYS[second]), used, &blanks);
            }
        }
    }

    /// Offers the words with the letters of `key`, where blanks play those of `blanks`.
    #[inline]
    fn look_up(&mut self, words: &WordsOfLength, key: u64, used: usize, blanks: &[u8]) {
        let (span, line) = (self.span, self.line);
        let start = usize::from(span.start);
        let playthrough = line.spelling(start, start + usize::from(span.length));
        // Letters are below 0x40, so adding 0x7f sets the top bit of each byte that holds one.
        let ones = u128::from_le_bytes([1; 16]);
        let playthrough_bytes = ((playthrough + ones * 0x7f) >> 7 & ones) * 0xff;
        for word in words.bucket(key).iter().filter(|&word| word & playthrough_bytes == playthrough)
        {
            let word = word.to_le_bytes();
            let letter = |at: usize| word[(at - start) % 16].wrapping_sub(1) % 64;
            // The word must pass the cross-checks.
            if bits(span.open & line.crossed).any(|at| line.cross_sets[at] >> letter(at) & 1 == 0) {
                continue;
            }
            let (mut faces, mut sum) = ([0; RACK_SIZE], span.playthrough_key);
            for (face, at) in faces.iter_mut().zip(bits(span.open)) {
                *face = letter(at);
                sum = sum.wrapping_add(LETTER_KEYS[usize::from(*face)]);
            }
            // A bucket also holds words of other keys.
            if sum == key {
                self.assign_blanks(faces, used, blanks, 0);
            }
        }
    }

    /// Offers each way to give the letters of `blanks` to blanks, the first of them at `from` or
    /// later. With one real E and a blank for the other, GENE is two plays that may score
    /// differently.
    fn assign_blanks(&mut self, faces: [u8; RACK_SIZE], used: usize, blanks: &[u8], from: usize) {
        let Some((&letter, rest)) = blanks.split_first() else { return self.offer(faces, used) };
        for at in (from..self.span.size.into()).filter(|&at| faces[at] == letter) {
            let mut faces = faces;
            faces[at] |= CompactMove::AS_BLANK;
            // Two blanks for one letter go from left to right, or each play would be found twice.
            self.assign_blanks(faces, used, rest, if rest == [letter] { at + 1 } else { 0 });
        }
    }

    /// Offers every play of `tiles` with no index, by a depth-first walk of the word graph.
    pub(super) fn by_graph(&mut self, root: Node, tiles: u8) {
        self.extend(root, self.span.start.into(), [0; RACK_SIZE], 0, tiles);
    }

    /// Goes on from the square `at`, where `node` is the word so far and `used` the tiles laid for
    /// it.
    fn extend(&mut self, node: Node, at: usize, mut faces: [u8; RACK_SIZE], used: u8, tiles: u8) {
        if at == usize::from(self.span.start + self.span.length) {
            if node.is_word() {
                self.offer(faces, used.into());
            }
            return;
        }
        if let Some(playthrough) = Letter::new(self.line.letters[at].wrapping_sub(1).into()) {
            if let Some(next) = node.child(playthrough) {
                self.extend(next, at + 1, faces, used, tiles);
            }
            return;
        }
        let crossed = self.line.crossed >> at & 1 == 1;
        let cross_set = if crossed { self.line.cross_sets[at] } else { u64::MAX };
        let (rack, free, slot) = (self.subsets.rack, tiles & !used, used.count_ones() as usize);
        // Of several copies of a tile, only the first that is free is tried.
        for place in bits(free & !(rack.repeats() & free << 1)) {
            let (letters, mark) = if rack[place] == BLANK {
                (u64::MAX, CompactMove::AS_BLANK)
            } else {
                (1 << rack[place], 0)
            };
            for letter in bits(letters & cross_set & node.letters().bits()).filter_map(Letter::new)
            {
                faces[slot] = u8::from(letter) | mark;
                if let Some(next) = node.child(letter) {
                    self.extend(next, at + 1, faces, used | 1 << place, tiles);
                }
            }
        }
    }

    /// Scores a play, and offers it if its equity is of interest.
    #[inline]
    fn offer(&mut self, faces: [u8; RACK_SIZE], used: usize) {
        let (span, line) = (self.span, self.line);
        let mut score = span.fixed_points;
        for (at, face) in bits(span.open).zip(faces) {
            let cross_multiplier =
                i32::from(line.crossed >> at & 1) * i32::from(line.word_multipliers[at]);
            let multiplier =
                i32::from(line.letter_multipliers[at]) * (span.word_multiplier + cross_multiplier);
            score += self.points[usize::from(CompactMove::tile(face))] * multiplier;
        }
        let equity = EIGHTHS * score + self.adjustments[used];
        if equity >= self.sink.cutoff() {
            let mv =
                CompactMove { line: span.line, placed: span.open, faces, used: used as u8, score };
            self.sink.offer(RatedMove { equity, mv });
        }
    }
}

/// Those of `letters` with which `key` passes `test`. All are tested first, which spares a branch each.
#[inline]
fn completing<L: Iterator<Item = usize>, T: Fn(u64) -> bool>(
    key: u64,
    letters: L,
    test: T,
) -> impl Iterator<Item = usize> + Clone + use<L, T> {
    let passes =
        |letter: usize| u64::from(test(key.wrapping_add(LETTER_KEYS[letter % LETTER_KEYS.len()])));
    bits(letters.fold(0, |found, letter| found | passes(letter) << letter))
}
