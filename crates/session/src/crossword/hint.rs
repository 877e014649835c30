//! A hint, which gives the best move away in steps.

use tilery_crossword::{Direction, Face, Level, Move, SeatView, Square};
use tilery_engine::{Engine, Limits, Ranked};
use tilery_tiles::Letter;

use crate::vocabulary::{Hints, Vocabulary};

/// How far down the moves an everyday one is looked for. Most turns have one near the top.
const DEPTHS: [usize; 3] = [32, 1024, usize::MAX];
/// With an S, a shorter everyday word too often makes an odd one, such as ONS or HERES.
const SHORTEST_STEM: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// Where the word starts, and with the second step its first letter.
    Place { start: Square, direction: Direction, points: i32, first_letter: Option<String> },
    /// The move itself, and the best of the whole list if that scores more.
    Move { best: Move, beyond: Option<Move> },
}

impl Hint {
    /// The step that gives the whole move.
    pub const LAST_STEP: u8 = 3;

    /// `step` is from 1. An exchange or a pass has nothing to hold back.
    pub fn of(view: &SeatView, engine: &Engine, words: &Vocabulary, step: u8) -> Self {
        let of_all = engine.choose(view, Level::Expert, &Limits::default());
        let everyday = match words.settings().hints {
            Hints::Everyday if of_all.play().is_some() => best_everyday_play(view, engine, words),
            _ => None,
        };
        let best = everyday.unwrap_or_else(|| of_all.clone());
        if let Some(play) = best.play()
            && let Some(word) = view.board.words(play).into_iter().next()
            && step < Self::LAST_STEP
        {
            let letter = view.tiles.alphabet().spelling(word.faces[0].letter).to_owned();
            let (points, first_letter) = (view.score(play).total(), (step > 1).then_some(letter));
            return Self::Place {
                start: word.start,
                direction: word.direction,
                points,
                first_letter,
            };
        }
        let points = |mv: &Move| mv.play().map(|play| view.score(play).total());
        Self::Move { beyond: (points(&of_all) > points(&best)).then_some(of_all), best }
    }

    /// What the hint says. `write` gives a move as the player would make it.
    pub fn sentence(&self, view: &SeatView, write: impl Fn(&Move) -> String) -> String {
        let with_points = |mv: &Move| match mv.play() {
            Some(play) => format!("{} for {}.", write(mv), view.score(play).total()),
            None => write(mv),
        };
        match self {
            Self::Place { start, direction, points, first_letter } => {
                let way = if *direction == Direction::Across { "across" } else { "down" };
                let letter = first_letter.as_ref().map(|letter| format!(" with {letter}"));
                let letter = letter.unwrap_or_default();
                format!("A word for {points} starts on {start}{letter}, and runs {way}.")
            }
            Self::Move { best, beyond: None } => format!("Try {}", with_points(best)),
            Self::Move { best, beyond: Some(beyond) } => {
                let first = with_points(best);
                format!(
                    "Try {}. The whole list has {}",
                    first.trim_end_matches('.'),
                    with_points(beyond)
                )
            }
        }
    }

    /// The words along the plays that it names.
    pub fn words(&self, view: &SeatView) -> Vec<String> {
        let Self::Move { best, beyond } = self else { return Vec::new() };
        [best].into_iter().chain(beyond).filter_map(|mv| main_word(mv, view)).collect()
    }
}

/// The word along `mv`, if that is a play.
pub fn main_word(mv: &Move, view: &SeatView) -> Option<String> {
    let word = view.board.words(mv.play()?).into_iter().next()?;
    Some(view.tiles.alphabet().word(&word.letters()))
}

/// A move in words, with the tiles that a play goes through in brackets: `H4 JOIN(T)LY`.
pub fn marked(mv: &Move, view: &SeatView) -> String {
    let word = mv.play().and_then(|play| view.board.words(play).into_iter().next());
    let Some(word) = word else { return view.describe(mv) };
    let letter = |(square, face): (Square, Face)| {
        let letter = face.notation(view.tiles.alphabet()).replace(['[', ']'], "");
        if view.board.get(square).is_some() { format!("({letter})") } else { letter }
    };
    let letters = word.placed().map(letter).collect::<String>().replace(")(", "");
    format!("{} {letters}", word.start.coordinate(word.direction))
}

/// The best play that forms only everyday words. It may be small, but "exchange" is poor advice to
/// someone who can see a word.
fn best_everyday_play(view: &SeatView, engine: &Engine, words: &Vocabulary) -> Option<Move> {
    let forms_known_words = |ranked: &Ranked| {
        ranked.mv.play().is_some_and(|play| {
            view.board.words(play).into_iter().all(|word| is_known(&word.letters(), words))
        })
    };
    let best_within = |depth| engine.top_moves(view, depth).into_iter().find(forms_known_words);
    Some(DEPTHS.into_iter().find_map(best_within)?.mv)
}

/// Whoever knows GINGER knows GINGERS, though few people write it.
fn is_known(word: &[Letter], words: &Vocabulary) -> bool {
    let is_plural = word.split_last().is_some_and(|(&last, stem)| {
        stem.len() >= SHORTEST_STEM
            && words.accepted().alphabet().spelling(last) == "S"
            && words.is_everyday(stem)
    });
    is_plural || words.is_everyday(word)
}
