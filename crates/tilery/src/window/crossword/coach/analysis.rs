//! The analysis panel: the best moves of a position, their win chances, and its endgame.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui};
use tilery_crossword::{Move, Play, SeatView};
use tilery_engine::{Engine, Estimate, Limits, Ranked, Solution};

use super::waker;
use crate::coach::{percent, points};
use crate::table::crossword::Job;
use crate::window::Shell;
use crate::window::theme::{self, Colors};
use crate::window::widgets::{Button, Cell, Column, Table, input, label, layout};
use crate::wording::{sentence, thousands};

const LISTED: usize = 15;
/// An endgame gets the first of these times, and the next for as long as it is not proven.
const SOLVING_SECONDS: [f32; 3] = [0.3, 3.0, 30.0];
/// Two moves that are as good would otherwise be simulated for ever.
const SIMULATION_TIME: Duration = Duration::from_secs(120);
/// A narrower panel has no room for both the equity and the win chance.
const WIDE: f32 = 420.0;

pub struct Analysis {
    engine: Engine,
    view: SeatView,
    /// How many tiles of the rack are not known.
    unknown: usize,
    rows: Vec<Row>,
    solution: Option<Solution>,
    search: Job<Found>,
    simulation: Option<Job<Vec<Estimate>>>,
    /// The move under the pointer, and the one that was clicked.
    pointed: Option<Move>,
    chosen: Option<Move>,
    typed: String,
    problem: Option<String>,
}

struct Row {
    ranked: Ranked,
    /// The player added it, or made it in the record.
    is_own: bool,
    is_valid: bool,
    estimate: Option<Estimate>,
}

enum Found {
    Moves(Vec<Ranked>),
    Line(Solution),
}

impl Analysis {
    /// Starts on `view`. A partial rack is taken as it is.
    pub fn new(engine: Engine, mut view: SeatView, shell: &Shell) -> Self {
        let unknown = view.unknown_tiles();
        view.bag += unknown;
        let (searcher, seen) = (engine.clone(), view.clone());
        let search = Job::start(waker(shell), move |stop, send| {
            send(Found::Moves(searcher.top_moves(&seen, LISTED)));
            for seconds in SOLVING_SECONDS {
                let limits = Limits::default().with_time(Duration::from_secs_f32(seconds));
                let Ok(solution) = searcher.solve(&seen, &limits.with_stop(stop.clone())) else {
                    return;
                };
                let is_last = solution.proven || stop.is_raised();
                send(Found::Line(solution));
                if is_last {
                    return;
                }
            }
        });
        Self {
            engine,
            view,
            unknown,
            rows: Vec::new(),
            solution: None,
            search,
            simulation: None,
            pointed: None,
            chosen: None,
            typed: String::new(),
            problem: None,
        }
    }

    pub fn view(&self) -> &SeatView {
        &self.view
    }

    /// The play under the pointer.
    pub fn pointed(&self) -> Option<&Play> {
        self.pointed.as_ref()?.play()
    }

    /// That play, or else the one that was clicked.
    pub fn ghost(&self) -> Option<&Play> {
        self.pointed.as_ref().or(self.chosen.as_ref())?.play()
    }

    /// Puts a move of the player's own on the list.
    pub fn add(&mut self, mv: &Move) -> anyhow::Result<()> {
        self.list(self.engine.evaluate(&self.view, mv)?).is_own = true;
        self.sort();
        Ok(())
    }

    fn list(&mut self, ranked: Ranked) -> &mut Row {
        let listed = self.rows.iter().position(|row| row.ranked.mv == ranked.mv);
        match listed {
            Some(at) => &mut self.rows[at],
            None => {
                let is_valid = self.view.check(&ranked.mv, Some(self.engine.words())).is_ok();
                self.rows.push_mut(Row { ranked, is_own: false, is_valid, estimate: None })
            }
        }
    }

    /// By equity, but for the start of the best line. A simulation has its own order.
    fn sort(&mut self) {
        if self.rows.iter().all(|row| row.estimate.is_none()) {
            let first = self.solution.as_ref().and_then(|solution| solution.line.first());
            self.rows.sort_by(|a, b| b.ranked.equity.total_cmp(&a.ranked.equity));
            self.rows.sort_by_key(|row| Some(&row.ranked.mv) != first);
        }
    }

    fn simulate(&mut self, shell: &Shell) {
        let (engine, view) = (self.engine.clone(), self.view.clone());
        let moves: Vec<Move> = self.rows.iter().map(|row| row.ranked.mv.clone()).collect();
        let limits = Limits::seeded(shell.env.next_seed()).with_time(SIMULATION_TIME);
        self.simulation = Some(Job::start(waker(shell), move |stop, send| {
            // Every listed move has been checked, so none is refused.
            engine.simulate(&view, &moves, &limits.with_stop(stop), |now| send(now.to_vec())).ok();
        }));
    }

    fn hear_news(&mut self) {
        while let Some(found) = self.search.poll() {
            let moves = match found {
                Found::Moves(moves) => moves,
                Found::Line(solution) => {
                    let first = self.solution.insert(solution).line.first();
                    first
                        .and_then(|mv| self.engine.evaluate(&self.view, mv).ok())
                        .into_iter()
                        .collect()
                }
            };
            for ranked in moves {
                self.list(ranked);
            }
            self.sort();
        }
        if let Some(estimates) = self.simulation.as_mut().and_then(Job::latest) {
            let place = |row: &Row| estimates.iter().position(|it| it.mv == row.ranked.mv);
            self.rows.sort_by_key(|row| place(row).unwrap_or(usize::MAX));
            for (row, estimate) in self.rows.iter_mut().zip(estimates) {
                row.estimate = Some(estimate).filter(|estimate| estimate.samples > 0);
            }
        }
        self.simulation.take_if(|simulation| simulation.is_done());
    }

    /// Fills `ui`. `laid` is the play that the player has on the board. Returns a move just clicked.
    pub fn show(&mut self, ui: &mut Ui, laid: Option<Play>, shell: &Shell) -> Option<Move> {
        self.hear_news();
        if self.view.rack.is_empty() {
            label::empty(ui, "The rack is not known", "Give it some tiles with Edit position.");
            return None;
        }
        if let Some(solution) = &self.solution {
            self.show_line(ui, solution);
        }
        let mut body = ui.available_rect_before_wrap();
        let controls = layout::cut_bottom(&mut body, input::HEIGHT, 2.0);
        let status = layout::cut_bottom(&mut body, 24.0, 0.0);
        let clicked = layout::within(ui, body, |ui| self.show_rows(ui));
        let colors = theme::colors(ui.ctx());
        let (text, color) = match &self.problem {
            Some(problem) => (problem.clone(), colors.invalid),
            None => (self.status(), colors.quiet),
        };
        label::fitted(ui, status, Align2::LEFT_CENTER, &text, theme::regular(13.0), color);
        self.show_controls(ui, controls, laid, shell);
        clicked
    }

    fn show_line(&self, ui: &mut Ui, solution: &Solution) {
        let others = self.view.opponents.iter().map(|other| other.score).sum::<i32>();
        let result = match self.view.score - others + solution.spread {
            0 => "draws".to_owned(),
            lead @ 1.. => format!("wins by {lead}"),
            lead => format!("loses by {}", -lead),
        };
        let colors = theme::colors(ui.ctx());
        let (proof, color) = match (solution.proven, self.search.is_done()) {
            (true, _) => ("Proven", colors.valid),
            (false, false) => ("Searching, not proven", colors.accent),
            (false, true) => ("Not proven", colors.accent),
        };
        label::styled(ui, format!("{proof}: the best line {result}"), theme::semibold(15.0), color);
        let mut view = self.view.clone();
        let describe = |mv: &Move| {
            let name = view.describe(mv).replace(' ', "\u{a0}");
            let Some(play) = mv.play() else { return name };
            let score = view.score(play).total();
            view.board.put(play);
            format!("{name}\u{a0}{score}")
        };
        let line = solution.line.iter().map(describe).collect::<Vec<_>>().join(" → ");
        label::styled(ui, line, theme::regular(14.0), colors.text);
    }

    fn show_rows(&mut self, ui: &mut Ui) -> Option<Move> {
        let has_chances = self.rows.iter().any(|row| row.estimate.is_some());
        let has_equity = !has_chances || ui.available_width() >= WIDE;
        let optional = |shown, heading, share| {
            if shown { Column::right(heading, share) } else { Column::right("", 0.0) }
        };
        let columns = [
            Column::left("Move", 5.0),
            Column::right("Pts", 1.3),
            Column::right("Leave", 2.7),
            optional(has_equity, "Equity", 2.2),
            optional(has_chances, if self.solution.is_some() { "Ends" } else { "Wins" }, 2.9),
        ];
        let chosen = self.rows.iter().position(|row| Some(&row.ranked.mv) == self.chosen.as_ref());
        let (table, colors) = (Table::new("analysis", columns), theme::colors(ui.ctx()));
        let pointed = table
            .row_height(29.0)
            .selectable(chosen)
            .show(ui, self.rows.len(), |row| self.cells(&self.rows[row], has_equity, colors));
        let [hovered, clicked] =
            [pointed.hovered, pointed.clicked].map(|row| Some(self.rows[row?].ranked.mv.clone()));
        if std::mem::replace(&mut self.pointed, hovered) != self.pointed {
            ui.ctx().request_repaint();
        }
        clicked.inspect(|clicked| self.chosen = Some(clicked.clone()))
    }

    fn cells(&self, row: &Row, has_equity: bool, colors: &Colors) -> [Cell; 5] {
        let Ranked { mv, score, leave, equity, .. } = &row.ranked;
        let name = self.view.describe(mv).replace("exchange ", "swap ");
        let outlook = row.estimate.as_ref().map(|estimate| match self.solution {
            Some(_) => format!("{:+.0}{}", estimate.lead, if estimate.in_doubt { "?" } else { "" }),
            None if estimate.margin == 0.0 => percent(estimate.win_chance),
            None => format!("{:.1} ±{:.1}", estimate.win_chance * 100.0, estimate.margin * 100.0),
        });
        let is_beaten =
            self.simulation.is_some() && row.estimate.as_ref().is_some_and(|it| !it.in_doubt);
        [
            match (row.is_valid, row.is_own) {
                (false, _) => Cell::Colored(format!("{name}*"), colors.invalid),
                (true, true) => Cell::Colored(format!("• {name}"), colors.accent),
                (true, false) => Cell::Strong(name),
            },
            Cell::Plain(score.to_string()),
            Cell::Quiet(self.view.tiles.alphabet().write_tiles(leave)),
            Cell::Plain(if has_equity { points(*equity) } else { String::new() }),
            if is_beaten { Cell::Quiet } else { Cell::Plain }(outlook.unwrap_or_default()),
        ]
    }

    fn status(&self) -> String {
        let estimates = || self.rows.iter().filter_map(|row| row.estimate.as_ref());
        match estimates().map(|estimate| estimate.samples).sum::<u64>() {
            0 if self.simulation.is_some() => "Simulating…".to_owned(),
            0 if self.rows.iter().any(|row| !row.is_valid) => {
                "* is not in the word list.".to_owned()
            }
            0 if self.unknown > 0 => {
                format!("Only {} of the rack's tiles are known.", self.view.rack.len())
            }
            0 => "Equity is the score plus the worth of the tiles kept.".to_owned(),
            _ if self.solution.is_some() => {
                "Ends is the final lead; ? is not yet proven.".to_owned()
            }
            _ if self.view.bag == 1 && self.view.opponents.len() == 1 => {
                "Every draw is tried to the end.".to_owned()
            }
            samples => {
                format!("Win % from {} samples; ± holds 19 times in 20.", thousands(samples))
            }
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, mut row: Rect, laid: Option<Play>, shell: &Shell) {
        let [run, add] = [96.0, 58.0].map(|width| layout::cut_right(&mut row, width, 6.0));
        let field = layout::within(ui, row, |ui| {
            input::text(ui, "Your play: 8H WORD", &mut self.typed, 60)
        });
        self.problem.take_if(|_| field.changed());
        let is_typed = !self.typed.trim().is_empty();
        let add = Button::new("Add").enabled(is_typed || laid.is_some()).at(ui, add);
        if add.clicked() || input::entered(&field) && is_typed {
            let mv = if is_typed {
                self.view.read_move(&self.typed)
            } else {
                Ok(Move::Play(laid.unwrap_or_default()))
            };
            match mv.map_err(anyhow::Error::from).and_then(|mv| self.add(&mv).map(|()| mv)) {
                Ok(mv) => {
                    (self.chosen, self.typed, self.problem) = (Some(mv), String::new(), None);
                    if self.rows.iter().any(|row| row.estimate.is_some()) {
                        self.simulate(shell);
                    }
                }
                Err(problem) => self.problem = Some(sentence(problem)),
            }
            ui.ctx().request_repaint();
        }
        let verb = match (&self.simulation, &self.solution) {
            (Some(_), _) => "Stop",
            (None, Some(_)) => "Solve all",
            (None, None) => "Simulate",
        };
        if Button::new(verb).enabled(!self.rows.is_empty()).at(ui, run).clicked() {
            if self.simulation.take().is_none() {
                self.simulate(shell);
            }
            ui.ctx().request_repaint();
        }
    }
}
