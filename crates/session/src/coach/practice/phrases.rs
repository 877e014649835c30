//! What is said about a puzzle: its question, its hints, and how a play measures up.

use tilery_crossword::{Goal, Move, Play, Puzzle, SeatView, Square};

use crate::wording::count;

pub fn title(goal: &Goal) -> &'static str {
    match goal {
        Goal::Missed { .. } => "Find the better play",
        Goal::Endgame => "Win the endgame",
        Goal::Leave => "Keep the better tiles",
        Goal::Spot => "Find the spot",
        _ => "Find the bingo",
    }
}

pub fn question(goal: &Goal, view: &SeatView) -> String {
    let alphabet = view.tiles.alphabet();
    match goal {
        Goal::Missed { player, played } => {
            let made = match played {
                Move::Play(play) => {
                    format!("played {} for {}", view.describe(played), view.score(play).total())
                }
                Move::Exchange(tiles) => format!("exchanged {}", alphabet.write_tiles(tiles)),
                Move::Pass => "passed".to_owned(),
            };
            format!("{player} {made} here. What was missed?")
        }
        Goal::Endgame => format!(
            "The bag is empty, and your opponent holds {}. Only one first move wins against best \
             play, and it is not the highest score.",
            alphabet.write_tiles(&view.unseen.tiles().collect::<Vec<_>>())
        ),
        Goal::Leave => "The highest score is not the best move here. Give up a few points, with an everyday word, for a far better leave.".to_owned(),
        Goal::Spot => "One place on this board scores far more than any other, with everyday words. Find it.".to_owned(),
        _ => "One play uses all seven tiles. Find the word and its place.".to_owned(),
    }
}

/// Each gives more away than the one before.
pub fn hints(answer: &Play, view: &SeatView) -> Vec<String> {
    let (start, word) = answer.spelled_out(&view.board, view.tiles.alphabet());
    let way = if start.starts_with(char::is_numeric) { "across" } else { "down" };
    let square = start.parse::<Square>().map_or(start, |square| square.to_string());
    let opening: String = word.chars().take((word.chars().count() / 3).max(1)).collect();
    let tiles = count(answer.placed().len(), "tile");
    vec![
        format!("It scores {} with {tiles}.", view.score(answer).total()),
        format!("Its word starts on {square} and runs {way}."),
        format!("The word begins {}…", view.tiles.alphabet().upper_case(&opening)),
    ]
}

/// Why a valid `play`, which is that many points worse than the answer, is not enough.
pub fn shortfall(goal: &Goal, play: &Play, points: f32, view: &SeatView) -> String {
    let points = count(points.round(), "point");
    match goal {
        Goal::Bingo if play.placed().len() < view.rack.len() => {
            "that is a word, but a bingo uses all seven tiles".to_owned()
        }
        Goal::Endgame => format!("that doesn't win: it ends {points} worse than the best move"),
        _ => format!("that is a word, but the best play is worth {points} more"),
    }
}

/// What is good about `play`, which is the answer or as good.
pub fn explanation(puzzle: &Puzzle, play: &Play, view: &SeatView) -> String {
    let scoring = |play: &Play| {
        format!("{} scores {}", view.describe(&Move::Play(play.clone())), view.score(play).total())
    };
    let leave = view.tiles.alphabet().write_tiles(&view.leave(&play.tiles()).unwrap_or_default());
    let keeps = if leave.is_empty() { String::new() } else { format!(" and keeps {leave}") };
    let said = format!("{}{keeps}.", scoring(play));
    match puzzle.answer.play() {
        Some(answer) if answer != play => {
            format!("{said} That is as good as the answer: {}.", scoring(answer))
        }
        _ => said,
    }
}
