//! The five levels of play.

mod champion;
mod human;

use tilery_crossword::{Level, Move, SeatView};

use crate::position::{CompactMove, CompactRack, PublicState};
use crate::searcher::Searcher;
use crate::{Engine, Limits};
use human::HumanModel;

impl Engine {
    /// The move that a computer player of `level` makes. It is always legal.
    ///
    /// Only the champion takes noticeable time. Where `limits` set neither time nor samples it takes
    /// three seconds, and on a clock never more than its share of what is left.
    pub fn choose(&self, view: &SeatView, level: Level, limits: &Limits) -> Move {
        let mut searcher = Searcher::new(&self.data);
        let (state, rack) = searcher.read_view(view);
        let limits = champion::on_the_clock(limits, view);
        choose(&mut searcher, &state, rack, level, &limits).to_move(rack)
    }
}

/// [`Engine::choose`] in the engine's own types, for a caller that plays many moves.
pub(crate) fn choose(
    searcher: &mut Searcher,
    state: &PublicState,
    rack: CompactRack,
    level: Level,
    limits: &Limits,
) -> CompactMove {
    match level {
        Level::Beginner => HumanModel::BEGINNER.choose(searcher, state, rack, limits.seed),
        Level::Casual => HumanModel::CASUAL.choose(searcher, state, rack, limits.seed),
        Level::Club => HumanModel::CLUB.choose(searcher, state, rack, limits.seed),
        Level::Expert => searcher.best(state, rack).mv,
        Level::Champion => champion::choose(searcher, state, rack, limits),
    }
}
