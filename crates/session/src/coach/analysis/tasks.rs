//! The two searches behind an analysis.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::{Move, SeatView};
use tilery_engine::{Estimate, Limits, Simulation, Stop};

use super::snapshot::{Candidate, Outlook};
use crate::coach::figures::BestLine;
use crate::engine_cache::EngineKey;
use crate::jobs::{Task, Tools};

const LISTED_MOVES: usize = 15;
/// An endgame gets the first of these times, and the next for as long as it is not proven.
const SOLVING_TIMES: [Duration; 3] =
    [Duration::from_millis(300), Duration::from_secs(3), Duration::from_secs(30)];
/// Two moves that are as good would otherwise be simulated for ever.
const SIMULATION_TIME: Duration = Duration::from_secs(120);

/// Lists the best moves by equity and then, in an endgame, looks for the best line.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindMoves {
    pub engine: EngineKey,
    #[serde(with = "crate::portable::view")]
    pub view: SeatView,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Found {
    Moves(Vec<Candidate>),
    /// It replaces any line before it.
    Line(BestLine),
}

impl Task for FindMoves {
    const NAME: &str = "find moves";
    type Reply = Found;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Found)) -> Result<()> {
        let (engine, view) = (tools.engine(&self.engine)?, &self.view);
        let top = engine.top_moves(view, LISTED_MOVES).into_iter();
        reply(Found::Moves(top.map(|ranked| Candidate::of(ranked, view, &engine)).collect()));
        for time in SOLVING_TIMES {
            let limits = Limits::default().with_time(time).with_stop(stop.clone());
            // The solver refuses what is no endgame, and then there is no more to find.
            let Ok(solution) = engine.solve(view, &limits) else { break };
            reply(Found::Line(BestLine::of(&solution, view)));
            if solution.proven || stop.is_raised() {
                break;
            }
        }
        Ok(())
    }
}

/// Plays the best moves and `moves` out against many deals of the unseen tiles. Each reply has them all,
/// from the best down, as they stand by then.
#[derive(Serialize, Deserialize)]
pub(crate) struct Simulate {
    pub engine: EngineKey,
    #[serde(with = "crate::portable::view")]
    pub view: SeatView,
    pub moves: Vec<Move>,
    /// Whether to leave it at those.
    pub has_only_these: bool,
    pub plies: Option<usize>,
    pub seed: u64,
}

impl Task for Simulate {
    const NAME: &str = "simulate";
    type Reply = Vec<Candidate>;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Self::Reply)) -> Result<()> {
        let limits = Limits::seeded(self.seed).with_time(SIMULATION_TIME).with_stop(stop);
        let (engine, view) = (tools.engine(&self.engine)?, &self.view);
        let candidate = |estimate: &Estimate| {
            let outlook = (estimate.samples > 0).then(|| Outlook::of(estimate, view));
            Some(Candidate {
                outlook,
                ..Candidate::of(engine.evaluate(view, &estimate.mv).ok()?, view, &engine)
            })
        };
        let report =
            |estimates: &[Estimate]| reply(estimates.iter().filter_map(candidate).collect());
        let mut simulation = Simulation::default();
        simulation.best = if self.has_only_these { 0 } else { LISTED_MOVES };
        (simulation.moves, simulation.plies, simulation.is_even) =
            (self.moves.clone(), self.plies, self.has_only_these);
        engine.simulate_with(view, &simulation, &limits, report)?;
        Ok(())
    }
}
