//! The engine's figures and endgames in words.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Move, SeatView};
use tilery_engine::Solution;

/// A chance from 0 to 1, as `61%`. Only certainty is rounded to 0 or 100.
pub fn percent(chance: f32) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

/// Points of equity to one decimal, and never a negative zero.
pub fn points(equity: f32) -> String {
    format!("{:.1}", (equity * 10.0).round() / 10.0 + 0.0)
}

/// The best play of both sides from an endgame to the end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BestLine {
    pub first_move: Option<Move>,
    /// The moves with their scores. A line of text breaks only between two of them.
    pub moves: String,
    /// How the game ends for the player on turn: `wins by 12`.
    pub result: String,
    /// If not, it is the best that was found in the time.
    pub is_proven: bool,
}

impl BestLine {
    pub(super) fn of(solution: &Solution, view: &SeatView) -> Self {
        let others = view.opponents.iter().map(|other| other.score).sum::<i32>();
        let result = match view.score - others + solution.spread {
            0 => "draws".to_owned(),
            lead @ 1.. => format!("wins by {lead}"),
            lead => format!("loses by {}", -lead),
        };
        let (mut view, mut moves) = (view.clone(), Vec::new());
        for mv in &solution.line {
            let mut written = view.describe(mv);
            if let Some(play) = mv.play() {
                written = format!("{written} {}", view.score(play).total());
                view.board.put(play);
            }
            moves.push(written.replace(' ', "\u{a0}"));
        }
        let first_move = solution.line.first().cloned();
        Self { first_move, moves: moves.join(" → "), result, is_proven: solution.proven }
    }
}
