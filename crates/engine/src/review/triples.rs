//! Which triple-word squares the next play could reach.

use tilery_crossword::{Board, Direction, Face, Move, Play, Premium, SeatView, Square};
use tilery_lexicon::Lexicon;

/// The most tiles in a play that any rack can be expected to make. Only a bingo goes much further.
const REACH: usize = 4;

/// The squares of triple word or more that are out of reach before `mv`, and within it after.
pub(super) fn opened_by(mv: &Move, view: &SeatView, words: &Lexicon) -> Vec<Square> {
    let Move::Play(play) = mv else { return Vec::new() };
    let mut after = view.board.clone();
    after.put(play);
    let is_triple =
        |&square: &Square| matches!(view.layout.premium(square), Some(Premium::Word(3..)));
    let opens =
        |&square: &Square| is_open(square, &after, words) && !is_open(square, &view.board, words);
    Square::all().filter(is_triple).filter(opens).collect()
}

/// Whether a line from `square` comes to a tile to play through, or a word to hook, within reach.
fn is_open(square: Square, board: &Board, words: &Lexicon) -> bool {
    let reaches = |direction: Direction, sign: isize| {
        let line = (0..=REACH as isize).map_while(|steps| square.step(direction, sign * steps));
        for (steps, next) in line.enumerate() {
            if board.get(next).is_some() {
                return steps > 0;
            }
            if touches_a_tile(next, direction.other(), board) {
                return steps < REACH && takes_a_hook(next, direction.other(), board, words);
            }
        }
        false
    };
    Direction::BOTH.into_iter().any(|direction| reaches(direction, -1) || reaches(direction, 1))
}

/// Whether a tile on the empty `square` would form a word in `direction`.
fn touches_a_tile(square: Square, direction: Direction, board: &Board) -> bool {
    let mut beside = [-1, 1].into_iter().filter_map(|steps| square.step(direction, steps));
    beside.any(|next| board.get(next).is_some())
}

/// Whether any letter on the empty `square` makes a valid word in `direction`.
fn takes_a_hook(square: Square, direction: Direction, board: &Board, words: &Lexicon) -> bool {
    words.alphabet().letters().any(|letter| {
        let formed = board.words(&Play::from(vec![(square, Face::plain(letter))]));
        formed.iter().any(|word| word.direction == direction && words.contains(&word.letters()))
    })
}
