//! Finding the words that fill one span: from the index, or else by walking the word graph.

use tilery_lexicon::Node;
use tilery_tiles::{Letter, Tile};

use super::Sink;
use super::spans::Span;
use super::subsets::{Subsets, members};
use crate::board::{Action, BLANK, Choice, Line, RACK, SUBSETS, bits};
use crate::index::{KEYS, Shelf};
use crate::value::EIGHTHS;

/// One span, with the hand that is to fill it and the place where the plays go.
pub(super) struct Filler<'a, S> {
    pub span: &'a Span,
    pub line: &'a Line,
    pub subsets: &'a Subsets,
    pub worth: &'a [i32; SUBSETS],
    pub points: &'a [i32; Tile::KINDS],
    pub sink: &'a mut S,
}

impl<S: Sink> Filler<'_, S> {
    /// Offers every play of the subsets in `group`, which have two blanks at most. The alphabet has
    /// that many `letters`.
    #[inline]
    pub(super) fn by_index(&mut self, group: u64, shelf: &Shelf, letters: usize) {
        let span = self.span;
        for (_, used) in members(span.size.into(), group) {
            let most = span.fixed + span.extra + span.times * self.subsets.points[used];
            if EIGHTHS * most + self.worth[used] < self.sink.floor() {
                continue;
            }
            let key = self.subsets.keys[used].wrapping_add(span.through);
            let blanks = used as u8 & self.subsets.blanks;
            if blanks == 0 {
                self.look_up(shelf, key, used, &[]);
            } else if blanks.is_power_of_two() {
                for letter in completing(key, 0..letters, |key| shelf.may_spell(key)) {
                    self.look_up(shelf, key.wrapping_add(KEYS[letter]), used, &[letter as u8]);
                }
            } else {
                self.with_two_blanks(shelf, key, used, letters);
            }
        }
    }

    fn with_two_blanks(&mut self, shelf: &Shelf, key: u64, used: usize, letters: usize) {
        let possible = completing(key, 0..letters, |key| shelf.may_spell_with_blank(key));
        for first in possible.clone() {
            let key = key.wrapping_add(KEYS[first]);
            let later = possible.clone().skip_while(|&second| second < first);
            for second in completing(key, later, |key| shelf.may_spell(key)) {
                let blanks = [first as u8, second as u8];
                self.look_up(shelf, key.wrapping_add(KEYS[second]), used, &blanks);
            }
        }
    }

    /// Offers the words with the letters of `key`, where blanks play those of `blanks`.
    #[inline]
    fn look_up(&mut self, shelf: &Shelf, key: u64, used: usize, blanks: &[u8]) {
        let (span, line) = (self.span, self.line);
        let start = usize::from(span.start);
        let old = line.spelling(start, start + usize::from(span.length));
        // Letters are below 0x40, so adding 0x7f sets the top bit of each byte that holds one.
        let ones = u128::from_le_bytes([1; 16]);
        let old_squares = ((old + ones * 0x7f) >> 7 & ones) * 0xff;
        for word in shelf.bucket(key).iter().filter(|&word| word & old_squares == old) {
            let word = word.to_le_bytes();
            let letter = |at: usize| word[(at - start) % 16].wrapping_sub(1) % 64;
            if bits(span.open & line.crossed).any(|at| line.allowed[at] >> letter(at) & 1 == 0) {
                continue;
            }
            let (mut faces, mut sum) = ([0; RACK], span.through);
            for (face, at) in faces.iter_mut().zip(bits(span.open)) {
                *face = letter(at);
                sum = sum.wrapping_add(KEYS[usize::from(*face)]);
            }
            if sum == key {
                self.assign_blanks(faces, used, blanks, 0);
            }
        }
    }

    /// Offers each way to give the letters of `blanks` to blanks, the first of them at `from` or later.
    fn assign_blanks(&mut self, faces: [u8; RACK], used: usize, blanks: &[u8], from: usize) {
        let Some((&letter, rest)) = blanks.split_first() else { return self.offer(faces, used) };
        for at in (from..self.span.size.into()).filter(|&at| faces[at] == letter) {
            let mut faces = faces;
            faces[at] |= Action::AS_BLANK;
            self.assign_blanks(faces, used, rest, if rest == [letter] { at + 1 } else { 0 });
        }
    }

    /// Offers every play of `tiles`.
    pub(super) fn by_graph(&mut self, root: Node, tiles: u8) {
        self.extend(root, self.span.start.into(), [0; RACK], 0, tiles);
    }

    fn extend(&mut self, node: Node, at: usize, mut faces: [u8; RACK], used: u8, tiles: u8) {
        if at == usize::from(self.span.start + self.span.length) {
            if node.is_word() {
                self.offer(faces, used.into());
            }
            return;
        }
        if let Some(old) = Letter::new(self.line.letters[at].wrapping_sub(1).into()) {
            if let Some(next) = node.child(old) {
                self.extend(next, at + 1, faces, used, tiles);
            }
            return;
        }
        let crossed = self.line.crossed >> at & 1 == 1;
        let allowed = if crossed { self.line.allowed[at] } else { u64::MAX };
        let (hand, free, slot) = (self.subsets.hand, tiles & !used, used.count_ones() as usize);
        for place in bits(free & !(hand.repeats() & free << 1)) {
            let (letters, mark) = if hand[place] == BLANK {
                (u64::MAX, Action::AS_BLANK)
            } else {
                (1 << hand[place], 0)
            };
            for letter in bits(letters & allowed & node.letters().bits()).filter_map(Letter::new) {
                faces[slot] = u8::from(letter) | mark;
                if let Some(next) = node.child(letter) {
                    self.extend(next, at + 1, faces, used | 1 << place, tiles);
                }
            }
        }
    }

    #[inline]
    fn offer(&mut self, faces: [u8; RACK], used: usize) {
        let (span, line) = (self.span, self.line);
        let mut score = span.fixed;
        for (at, face) in bits(span.open).zip(faces) {
            let cross_times = i32::from(line.crossed >> at & 1) * i32::from(line.word_times[at]);
            let times = i32::from(line.letter_times[at]) * (span.times + cross_times);
            score += self.points[usize::from(Action::tile(face))] * times;
        }
        let equity = EIGHTHS * score + self.worth[used];
        if equity >= self.sink.floor() {
            let action =
                Action { line: span.line, placed: span.open, faces, used: used as u8, score };
            self.sink.offer(Choice { equity, action });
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
    let passes = |letter: usize| u64::from(test(key.wrapping_add(KEYS[letter % KEYS.len()])));
    bits(letters.fold(0, |found, letter| found | passes(letter) << letter))
}
