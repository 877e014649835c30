//! The trials of one turn, as examples for the network.

use super::trials::Trial;
use crate::Tactics;
use crate::position::{CompactRack, PublicState, RatedMove};
use crate::ranking::{Describer, output_points, points_scale};
use crate::searcher::Searcher;
use crate::simulate::Decision;
use crate::tables::{EIGHTHS, Inputs, Outputs};

/// The utility of a point is taken over this many to each side of the lead.
const REACH: f32 = 20.0;
/// About the utility of a point in an open game, and in one that is decided.
const OPEN_POINT: f32 = 0.004;
const DECIDED_POINT: f32 = 0.0001;

/// The moves of one turn, each with what the network should say of it.
pub(super) struct Lesson {
    pub moves: Vec<(Inputs, Outputs)>,
    /// How much a point matters on this turn. In an open game it is about 1.
    pub weight: f32,
}

impl Lesson {
    /// A move is to be given what its rollouts gained over its equity. They are judged by their chance
    /// of winning, and that is turned back into points, so the lead has its say.
    pub(super) fn new(
        searcher: &mut Searcher,
        state: &PublicState,
        rack: CompactRack,
        trials: &[Trial],
    ) -> Option<Self> {
        let (data, best) = (searcher.data, trials.first()?.rated);
        let decision = Decision { data, state, rack, tactics: &Tactics::CHAMPION };
        let expected = |rated: RatedMove, more: f32| {
            let equity = rated.equity + (more * EIGHTHS as f32) as i32;
            decision.static_payoff(&RatedMove { equity, ..rated }).utility as f32
        };
        let (scale, mut describer) = (points_scale(data), Describer::new(data, state, rack));
        let reach = REACH * scale;
        let point =
            ((expected(best, reach) - expected(best, -reach)) / (2.0 * reach)).max(DECIDED_POINT);
        let example = |trial: &Trial| {
            let gain = (trial.payoff.utility as f32 - expected(trial.rated, 0.0)) / point;
            let outputs = [gain, -trial.reply].map(|points| points / output_points(data));
            (describer.describe(&trial.rated, searcher), outputs)
        };
        Some(Self {
            moves: trials.iter().map(example).collect(),
            weight: point * scale / OPEN_POINT,
        })
    }
}
