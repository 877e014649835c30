//! `tilery crossword simulate`.

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_crossword::{Illegal, Move};
use tilery_engine::{Draw, Estimate, Limits, Replies, Simulation};
use tilery_session::coach::analysis::{draws_phrase, replies_phrase};

use super::Plan;
use super::positions::{HEADINGS, Listed, Moves, Question};
use crate::cli::rounded;
use crate::text::{Align, Columns, Output};

#[derive(Serialize)]
struct Simulated {
    #[serde(flatten)]
    listed: Listed,
    win_chance: f64,
    margin: f64,
    lead: f64,
    samples: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    draws: Vec<Drawn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replies: Option<Replied>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    invalid_words: Vec<String>,
}

#[derive(Serialize)]
struct Replied {
    score: f64,
    bingos: f64,
    likeliest: Vec<LikelyReply>,
}

#[derive(Serialize)]
struct LikelyReply {
    r#move: String,
    score: i32,
    share: f64,
}

#[derive(Serialize)]
struct Drawn {
    tiles: String,
    ways: u32,
    win_chance: f64,
}

impl Question {
    pub(super) fn simulate(&self, plan: &Plan, limits: &Limits, out: &Output) -> Result<()> {
        let Self { engine, view } = self;
        let drawn = |draw: &Draw| Drawn {
            tiles: view.tiles.alphabet().write_tiles(&draw.tiles),
            ways: draw.ways,
            win_chance: rounded(draw.win_chance, 4),
        };
        let simulated = |estimate: &Estimate| -> Result<Simulated> {
            Ok(Simulated {
                listed: self.listed(&engine.evaluate(view, &estimate.mv)?),
                win_chance: rounded(estimate.win_chance, 4),
                margin: rounded(estimate.margin, 4),
                lead: rounded(estimate.lead, 1),
                samples: estimate.samples,
                invalid_words: view.check(&estimate.mv, None)?.invalid_words(engine.words()),
                draws: estimate.draws.iter().map(drawn).collect(),
                replies: estimate
                    .replies
                    .as_ref()
                    .filter(|_| plan.replies)
                    .map(|it| self.replied(&estimate.mv, it)),
            })
        };
        let estimates = engine.simulate_with(view, &self.simulation(plan)?, limits, |_| {})?;
        let answer = Moves { moves: estimates.iter().map(simulated).collect::<Result<_>>()? };
        out.answer(&answer, || {
            let [mv, score, leave, equity] = HEADINGS;
            let headings = [
                mv,
                score,
                leave,
                equity,
                ("Wins", Align::Right),
                ("Spread", Align::Right),
                ("Samples", Align::Right),
            ];
            let cells = |row: &Simulated| {
                let [mv, score, leave, equity] = row.listed.cells();
                let mv = if row.invalid_words.is_empty() { mv } else { mv + "*" };
                let wins = format!("{:.1}% ± {:4.1}", 100.0 * row.win_chance, 100.0 * row.margin);
                [
                    mv,
                    score,
                    leave,
                    equity,
                    wins,
                    format!("{:+.1}", row.lead),
                    row.samples.to_string(),
                ]
            };
            let remarks = estimates.iter().filter_map(|estimate| {
                let mv = view.notation(&estimate.mv);
                match draws_phrase(&estimate.draws, view.tiles.alphabet()) {
                    Some(draws) => Some(format!("\n{mv} {draws}.")),
                    None => replies_phrase(estimate, view)
                        .filter(|_| plan.replies)
                        .map(|it| format!("\n{mv}: {it}")),
                }
            });
            let phonies = answer.moves.iter().filter(|row| !row.invalid_words.is_empty());
            let phonies =
                phonies.map(|row| format!("\n* {}.", Illegal::NotWords(row.invalid_words.clone())));
            Columns::new(headings, answer.moves.iter().map(cells)).to_string()
                + &remarks.chain(phonies).collect::<String>()
        })
    }

    fn simulation(&self, plan: &Plan) -> Result<Simulation> {
        let mut simulation = Simulation::default();
        for typed in &plan.moves {
            let mv = self.view.read_move(typed).with_context(|| format!("--move {typed:?}"))?;
            if !simulation.moves.contains(&mv) {
                simulation.moves.push(mv);
            }
        }
        simulation.is_even = !plan.moves.is_empty();
        simulation.best = if simulation.is_even { 0 } else { plan.top.into() };
        simulation.plies = plan.plies.map(usize::from);
        Ok(simulation)
    }

    fn replied(&self, mv: &Move, replies: &Replies) -> Replied {
        let mut board = self.view.board.clone();
        if let Some(play) = mv.play() {
            board.put(play);
        }
        let likeliest = replies.likeliest.iter().map(|reply| LikelyReply {
            r#move: reply.play.notation(&board, self.view.tiles.alphabet()),
            score: reply.score,
            share: rounded(reply.share, 4),
        });
        Replied {
            score: rounded(replies.score, 1),
            bingos: rounded(replies.bingos, 4),
            likeliest: likeliest.collect(),
        }
    }
}
