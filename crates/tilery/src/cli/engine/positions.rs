//! The commands that answer a position: `moves`, `best`, `simulate` and `solve`.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_crossword::{ImportedPosition, Move, SeatView, Strength};
use tilery_engine::{Draw, Engine, Estimate, Limits, Ranked, Replies, Simulation};
use tilery_session::Services;
use tilery_session::coach::analysis::{draws_phrase, replies_phrase};
use tilery_session::coach::{PositionEngines, view_to_answer};
use tilery_session::word_lists::PositionReader;
use tilery_tiles::TileSet;

use super::{BoardOption, Known, Plan, name_list, rounded};
use crate::text::{self, Align, Columns, Console, Output, bold};

#[derive(clap::Args)]
pub struct Positions {
    /// A position in CGP, in quotes, or - to read one from each line of standard input
    #[arg(value_name = "CGP")]
    cgp: String,
    #[command(flatten)]
    board: BoardOption,
}

/// A position, with the engine for its words and tiles.
pub struct Question {
    engine: Engine,
    view: SeatView,
}

impl Positions {
    /// Calls `answer` with the position, or with each in turn. A bad one is reported in its place.
    pub(super) fn answer(
        &self,
        tiles: Option<&TileSet>,
        Known { known }: &Known,
        services: &Services,
        out: &mut Output,
        answer: impl Fn(&Question, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let layout = self.board.layout(services)?;
        let mut reader = PositionReader::new(tiles, &services.word_lists);
        let mut engines = PositionEngines::new(&services.coach);
        let mut read = |cgp: &str| -> Result<Question> {
            let ImportedPosition { mut position, warnings, .. } = reader.read(cgp)?;
            for warning in &warnings {
                text::warn(warning);
            }
            position.layout = layout.clone();
            if let Some(known) = known {
                let tiles = position.tiles.alphabet().read_tiles(known).context("--known")?;
                position.show_next_rack(&tiles).context("--known")?;
            }
            let engine = engines.engine_for(&position)?;
            Ok(Question { engine, view: view_to_answer(&position)? })
        };
        let answer = |question: &Question, out: &mut Output| {
            answer(question, out)?;
            name_list(&question.engine, out)
        };
        if self.cgp != "-" {
            return answer(&read(&self.cgp)?, out);
        }
        let mut console = Console::new(services, out);
        while let Some(line) = console.read_line("CGP: ")? {
            if line.is_empty() {
                continue;
            }
            match read(&line) {
                Ok(question) => answer(&question, console.out)?,
                Err(error) => console.out.refuse(error)?,
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Moves<T> {
    moves: Vec<T>,
}

#[derive(Serialize)]
struct Listed {
    r#move: String,
    score: i32,
    leave: String,
    equity: f64,
}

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

#[derive(Serialize)]
struct Chosen {
    r#move: String,
    score: i32,
}

#[derive(Serialize)]
struct Solved {
    spread: i32,
    proven: bool,
    line: Vec<String>,
}

impl Question {
    /// Lists the `top` moves, or all.
    pub(super) fn moves(&self, top: Option<usize>, out: &Output) -> Result<()> {
        let Self { engine, view } = self;
        let ranked = match top {
            Some(top) => engine.top_moves(view, top),
            None => engine.all_moves(view),
        };
        let answer = Moves { moves: ranked.iter().map(|ranked| self.listed(ranked)).collect() };
        out.answer(&answer, || {
            Columns::new(HEADINGS, answer.moves.iter().map(Listed::cells)).to_string()
        })
    }

    pub(super) fn best(&self, level: Strength, limits: &Limits, out: &Output) -> Result<()> {
        let mv = self.engine.choose_at(&self.view, level, limits);
        let score = self.view.check(&mv, None)?.total();
        let answer = Chosen { r#move: self.view.notation(&mv), score };
        out.answer(&answer, || describe(&mv, &answer.r#move, score))
    }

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
            Columns::new(headings, answer.moves.iter().map(cells)).to_string()
                + &remarks.collect::<String>()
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

    pub(super) fn solve(&self, time: Duration, out: &mut Output) -> Result<()> {
        let mut view = self.view.clone();
        let solution = match self.engine.solve(&view, &Limits::default().with_time(time)) {
            Ok(solution) => solution,
            Err(reason) => return out.refuse(reason),
        };
        let mut answer =
            Solved { spread: solution.spread, proven: solution.proven, line: Vec::new() };
        let mut lines = vec![bold(if solution.proven {
            format!("The player on turn gains {:+} with best play.", solution.spread)
        } else {
            format!("The best line so far gains {:+}. It is not proven.", solution.spread)
        })];
        for (turn, mv) in solution.line.iter().enumerate() {
            let written = view.notation(mv);
            let mut score = 0;
            if let Move::Play(play) = mv {
                score = view.score(play).total();
                view.board.put(play);
            }
            let who = ["Player:  ", "Opponent:"][turn % 2];
            lines.push(format!("  {who} {}", describe(mv, &written, score)));
            answer.line.push(written);
        }
        out.answer(&answer, || lines.join("\n"))
    }

    fn listed(&self, ranked: &Ranked) -> Listed {
        Listed {
            r#move: self.view.notation(&ranked.mv),
            score: ranked.score,
            leave: self.view.tiles.alphabet().write_tiles(&ranked.leave),
            equity: rounded(ranked.equity, 1),
        }
    }
}

const HEADINGS: [(&str, Align); 4] = [
    ("Move", Align::Left),
    ("Score", Align::Right),
    ("Leave", Align::Left),
    ("Equity", Align::Right),
];

impl Listed {
    fn cells(&self) -> [String; 4] {
        let Self { r#move, score, leave, equity } = self;
        [r#move.clone(), score.to_string(), leave.clone(), format!("{equity:.1}")]
    }
}

fn describe(mv: &Move, written: &str, score: i32) -> String {
    match mv {
        Move::Play(_) => format!("{written} for {score}"),
        Move::Exchange(_) => format!("{written} (an exchange)"),
        Move::Pass => format!("{written} (a pass)"),
    }
}
