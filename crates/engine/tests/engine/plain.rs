//! The reference: a move generator and an endgame search with no cleverness at all. They share no
//! code with the engine, and leave legality and scoring to the rules.

use std::collections::BTreeSet;

use tilery_crossword::{Direction, Face, Move, Play, SeatView, Square};
use tilery_lexicon::{Lexicon, Node};
use tilery_tiles::{Letter, Rack, Tile};

/// Every legal play of the player of `view`.
pub fn plays(view: &SeatView, words: &Lexicon) -> BTreeSet<Play> {
    let mut found = BTreeSet::new();
    for direction in Direction::BOTH {
        let mut walk = Walk { view, words, direction, laid: Vec::new(), found: &mut found };
        for start in Square::all() {
            if walk.can_start(start) {
                walk.go(Some(start), words.root(), &view.rack);
            }
        }
    }
    found
}

/// Spells every word that it can in one direction.
struct Walk<'a> {
    view: &'a SeatView,
    words: &'a Lexicon,
    direction: Direction,
    laid: Vec<(Square, Face)>,
    found: &'a mut BTreeSet<Play>,
}

impl Walk<'_> {
    fn letter(&self, square: Square) -> Option<Letter> {
        self.view.board.get(square).map(|face| face.letter)
    }

    fn can_start(&self, start: Square) -> bool {
        let joins = |square: Square| {
            square == Square::CENTRE || square.neighbours().any(|next| self.letter(next).is_some())
        };
        start.step(self.direction, -1).is_none_or(|before| self.letter(before).is_none())
            && start.onward(self.direction).take(self.view.rack.len() + 1).any(joins)
    }

    fn go(&mut self, square: Option<Square>, node: Node, rack: &Rack) {
        let onward = square.and_then(|square| square.step(self.direction, 1));
        if let Some(old) = square.and_then(|square| self.letter(square)) {
            return node.child(old).into_iter().for_each(|next| self.go(onward, next, rack));
        }
        if node.is_word() {
            let play = Play::from(self.laid.clone());
            if self.view.check(&Move::Play(play.clone()), Some(self.words)).is_ok() {
                self.found.insert(play);
            }
        }
        let Some(square) = square else { return };
        for (letter, next) in node.children() {
            for face in [Face::plain(letter), Face::blank(letter)] {
                if rack.contains(&face.tile()) && self.crosses_well(square, letter) {
                    self.laid.push((square, face));
                    self.go(onward, next, &without(rack, &[face.tile()]));
                    self.laid.pop();
                }
            }
        }
    }

    fn crosses_well(&self, square: Square, letter: Letter) -> bool {
        let run = |sign: isize| {
            (1..)
                .map_while(move |far| self.letter(square.step(self.direction.other(), sign * far)?))
        };
        let before: Vec<_> = run(-1).collect();
        let word: Vec<_> = before.into_iter().rev().chain([letter]).chain(run(1)).collect();
        word.len() == 1 || self.words.contains(&word)
    }
}

pub fn without(rack: &Rack, tiles: &[Tile]) -> Rack {
    rack.without(tiles).expect("tiles of that rack")
}

/// What the player of `view` gains on one who holds `other`, by minimax. Two passes end the game.
pub fn minimax(view: &SeatView, other: &Rack, passed: bool, words: &Lexicon) -> i32 {
    let moves = plays(view, words).into_iter().map(Move::Play).chain([Move::Pass]);
    moves.map(|mv| value_of(&mv, view, other, passed, words)).max().expect("a pass at least")
}

/// The same, if the first move is `mv`.
pub fn value_of(mv: &Move, view: &SeatView, other: &Rack, passed: bool, words: &Lexicon) -> i32 {
    let points = |rack: &Rack| view.tiles.value(rack) as i32;
    let (left, mut next) = (without(&view.rack, &mv.tiles()), view.clone());
    next.rack = other.clone();
    match mv {
        Move::Play(play) if left.is_empty() => view.score(play).total() + 2 * points(other),
        Move::Play(play) => {
            next.board.put(play);
            view.score(play).total() - minimax(&next, &left, false, words)
        }
        _ if passed => points(other) - points(&left),
        _ => -minimax(&next, &left, true, words),
    }
}
