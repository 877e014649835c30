//! The commands that answer a position: `moves`, `best` and `solve`.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_crossword::{ImportedPosition, Move, SeatView, Strength};
use tilery_engine::{Engine, Limits, Ranked};
use tilery_session::Services;
use tilery_session::coach::{PositionEngines, view_to_answer};
use tilery_session::word_lists::PositionReader;
use tilery_tiles::TileSet;

use super::{BoardOption, Known, name_list};
use crate::cli::rounded;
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
    pub(super) engine: Engine,
    pub(super) view: SeatView,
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
pub(super) struct Moves<T> {
    pub moves: Vec<T>,
}

#[derive(Serialize)]
pub(super) struct Listed {
    r#move: String,
    score: i32,
    leave: String,
    equity: f64,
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

    pub(super) fn listed(&self, ranked: &Ranked) -> Listed {
        Listed {
            r#move: self.view.notation(&ranked.mv),
            score: ranked.score,
            leave: self.view.tiles.alphabet().write_tiles(&ranked.leave),
            equity: rounded(ranked.equity, 1),
        }
    }
}

pub(super) const HEADINGS: [(&str, Align); 4] = [
    ("Move", Align::Left),
    ("Score", Align::Right),
    ("Leave", Align::Left),
    ("Equity", Align::Right),
];

impl Listed {
    pub(super) fn cells(&self) -> [String; 4] {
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
