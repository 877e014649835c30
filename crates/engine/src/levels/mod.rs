//! The twenty levels of play.

mod human;
mod human_model;
mod searching;

use std::cmp::Ordering;

use tilery_crossword::{Level, Move, SeatView, Strength};

use crate::position::{CompactMove, CompactRack, PublicState};
use crate::searcher::Searcher;
use crate::stalling::Stalling;
use crate::{Engine, Limits, Tactics};
use human_model::HumanModel;

impl Engine {
    /// The move that a computer player of `level` makes. It is always legal.
    ///
    /// Only the champion takes noticeable time. Where `limits` set neither time nor samples it takes
    /// three seconds, and on a clock never more than its share of what is left.
    pub fn choose(&self, view: &SeatView, level: Level, limits: &Limits) -> Move {
        self.choose_at(view, level.into(), limits)
    }

    /// The same, at any of the twenty levels.
    pub fn choose_at(&self, view: &SeatView, strength: Strength, limits: &Limits) -> Move {
        let tactics = Tactics::from(strength);
        let mut searcher = Searcher::for_tactics(&self.data, &tactics);
        let (state, rack) = searcher.read_view(view);
        let limits = searching::on_the_clock(limits, view);
        choose(&mut searcher, &state, rack, &tactics, &limits).to_move(rack)
    }
}

/// [`Engine::choose_at`] in the engine's own types, for a caller that plays many moves.
pub(crate) fn choose(
    searcher: &mut Searcher,
    state: &PublicState,
    rack: CompactRack,
    tactics: &Tactics,
    limits: &Limits,
) -> CompactMove {
    let stalling = Stalling::of(searcher.data, state, rack);
    match tactics.strength.cmp(&Level::Expert.into()) {
        _ if stalling == Stalling::Wins => CompactMove::PASS,
        Ordering::Less => {
            HumanModel::at(tactics.strength).choose(searcher, state, rack, stalling, limits.seed)
        }
        Ordering::Equal => searcher.best(state, rack).mv,
        Ordering::Greater => searching::choose(searcher, state, rack, tactics, limits),
    }
}
