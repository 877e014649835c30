//! What an analysis has found so far.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Move, SeatView};
use tilery_engine::{Engine, Estimate, Ranked};
use tilery_tiles::Rack;

use super::replies::phrase as replies_phrase;
use crate::coach::figures::BestLine;
use crate::coach::search::SearchState;

#[derive(Serialize)]
pub struct Snapshot {
    /// The position, with the rack's unknown tiles counted in the bag.
    #[serde(with = "crate::portable::view")]
    pub view: SeatView,
    /// How many tiles of the rack are not known.
    pub unknown_tiles: usize,
    /// From the best down.
    pub candidates: Vec<Candidate>,
    /// Only an endgame has one.
    pub best_line: Option<BestLine>,
    /// The search for the moves and the best line.
    pub search: SearchState,
    pub simulation: SearchState,
    pub plan: Plan,
}

/// How the player wants the moves simulated.
#[derive(Clone, Default, Serialize)]
pub struct Plan {
    /// How many turns are played after each move, if not one for each player.
    pub plies: Option<usize>,
    /// With any move left out, all the others get as many samples, however they do.
    pub left_out: Vec<Move>,
}

/// A move that is on the list.
#[derive(Serialize, Deserialize)]
pub struct Candidate {
    pub mv: Move,
    pub score: i32,
    /// The tiles that it keeps.
    pub leave: Rack,
    /// The score plus the worth of the leave.
    pub equity: f32,
    /// The player added it, or made it in the record.
    pub is_own: bool,
    /// Whether the list has all its words.
    pub is_valid: bool,
    /// Once a simulation has tried it.
    pub outlook: Option<Outlook>,
}

/// What a simulation has found out about a move.
#[derive(Serialize, Deserialize)]
pub struct Outlook {
    /// From 0 to 1.
    pub win_chance: f32,
    /// How far the chance may be off, 19 times in 20.
    pub margin: f32,
    /// The lead to expect a round later; near the end, the final one.
    pub lead: f32,
    pub samples: u64,
    /// Whether more time could still show the move to be the best, or not to be.
    pub is_in_doubt: bool,
    /// With one or two tiles in the bag, which of the draws win: `wins with A or E in the bag, and ...`.
    pub draws: Option<String>,
    /// Otherwise, what the next player does: `replies average 34 points, and ...`.
    pub replies: Option<String>,
}

impl Snapshot {
    pub fn has_outlooks(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.outlook.is_some())
    }

    /// How many samples the simulation has taken, over all moves.
    pub fn samples(&self) -> u64 {
        self.candidates.iter().filter_map(|it| Some(it.outlook.as_ref()?.samples)).sum()
    }
}

impl Candidate {
    pub(super) fn of(ranked: Ranked, view: &SeatView, engine: &Engine) -> Self {
        let Ranked { mv, score, leave, equity, .. } = ranked;
        let is_valid = view.check(&mv, Some(engine.words())).is_ok();
        Self { mv, score, leave, equity, is_own: false, is_valid, outlook: None }
    }
}

impl Outlook {
    pub(super) fn of(estimate: &Estimate, view: &SeatView) -> Self {
        let &Estimate { win_chance, margin, lead, samples, in_doubt, .. } = estimate;
        let draws = super::draws::phrase(&estimate.draws, view.tiles.alphabet());
        Self {
            win_chance,
            margin,
            lead,
            samples,
            is_in_doubt: in_doubt,
            draws,
            replies: replies_phrase(estimate, view),
        }
    }
}
