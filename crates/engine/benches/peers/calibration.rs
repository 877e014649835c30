//! Each of our win chances against the games that are really won, in fresh self-play.

use anyhow::Result;
use tilery_engine::Limits;

use crate::ours::Ours;

const GAMES: u64 = 10_000;
const SAMPLES: u64 = 200;

/// For each tenth of the range: how many chances fell in it, their sum, and the games won.
#[derive(Default)]
struct Tenths([(f64, f64, f64); 10]);

impl Tenths {
    fn add(&mut self, chance: f32, lead: i32) {
        let (count, expected, won) = &mut self.0[((chance * 10.0) as usize).min(9)];
        *count += 1.0;
        *expected += f64::from(chance);
        *won += f64::from(lead.signum() + 1) / 2.0;
    }

    fn print(&self, title: &str) {
        println!("Win chances {title}: positions, expected, won");
        for (count, expected, won) in self.0 {
            println!(
                "  {count:>6} {:>6.1}% {:>6.1}%",
                100.0 * expected / count,
                100.0 * won / count
            );
        }
    }
}

/// Takes every turn of each game, but simulates only one.
pub fn run(ours: &Ours) -> Result<()> {
    let [mut by_scores, mut reviewed, mut simulated] = <[Tenths; 3]>::default();
    for seed in 0..GAMES {
        let (_, game) = ours.self_play(1_000_000 + seed)?;
        let lead = |player: usize| game.scores()[player] - game.scores()[1 - player];
        let turns = ours.engine.review(&game.record()).turns;
        for turn in &turns {
            by_scores.add(ours.engine.win_chance(&turn.view), lead(turn.player));
            reviewed.add(turn.win_before(), lead(turn.player));
        }
        let turn = &turns[seed as usize % turns.len()];
        let limits = Limits::seeded(seed).with_samples(SAMPLES);
        for estimate in ours.engine.simulate(&turn.view, turn.played.as_slice(), &limits, |_| {})? {
            simulated.add(estimate.win_chance, lead(turn.player));
        }
    }
    by_scores.print("by the scores");
    reviewed.print("in a review's first pass");
    simulated.print("by simulation");
    Ok(())
}
