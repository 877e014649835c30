//! A review as a job, which reports each turn as it is judged.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::Record;
use tilery_engine::Stop;

use super::report::{Overview, Report};
use super::reviewer::Reviewer;
use super::turn::ReviewedTurn;
use crate::engine_cache::EngineKey;
use crate::jobs::{Task, Tools};
use crate::portable::PuzzleData;

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewGame {
    pub engine: EngineKey,
    #[serde(with = "crate::portable::record")]
    pub record: Record,
    pub seed: u64,
    /// Whose slips are searched first, unless everyone's are.
    pub player: Option<usize>,
}

/// A turn that has had its second pass comes with the puzzle that it makes, if it makes one.
#[derive(Serialize, Deserialize)]
pub(crate) enum Judged {
    FirstPass(Report),
    Deepened { turn: Box<ReviewedTurn>, puzzle: Option<Box<PuzzleData>>, overview: Overview },
}

impl Task for ReviewGame {
    const NAME: &str = "review game";
    type Reply = Judged;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Judged)) -> Result<()> {
        let engine = tools.engine(&self.engine)?;
        let mut reviewer = Reviewer::with_engine(engine, &self.record, self.seed, stop.clone());
        let report = reviewer.report();
        let order = costliest_first(&report, self.player);
        reply(Judged::FirstPass(report));

        for turn in order {
            if stop.is_raised() {
                break;
            }
            reviewer.deepen(turn);
            reply(Judged::Deepened {
                turn: Box::new(reviewer.turn(turn)),
                puzzle: reviewer.puzzles()[turn].as_ref().map(|puzzle| Box::new(puzzle.into())),
                overview: reviewer.overview(),
            });
        }
        Ok(())
    }
}

/// All turns. The player looks at the slips first, so those should settle first.
fn costliest_first(report: &Report, player: Option<usize>) -> Vec<usize> {
    let slips: Vec<usize> = report.slips(player).map(ReviewedTurn::index).collect();
    let others = (0..report.turns.len()).filter(|turn| !slips.contains(turn));
    slips.iter().copied().chain(others).collect()
}
