//! What the analysis panel shows, and its controls.

use egui::{Align2, Rect, Ui};
use tilery_crossword::{Move, Play};
use tilery_engine::{Ranked, Solution};
use tilery_session::coach::{best_line, outcome, percent, points};
use tilery_session::wording::{sentence, thousands};

use super::{Analysis, Row, SEARCH_FAILED};
use crate::Shell;
use crate::crossword::{legible, panels};
use crate::theme::{self, Colors};
use crate::widgets::{Button, Cell, Column, Table, input, label, layout};

/// A narrower panel has no room for both the equity and the win chance.
const WIDE: f32 = 420.0;

impl Analysis {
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
        let status = layout::cut_bottom(&mut body, 22.0, 3.0);
        let clicked = layout::within(ui, body, |ui| self.show_rows(ui));
        let colors = theme::colors(ui.ctx());
        let (text, color) = match &self.problem {
            Some(problem) => (problem.clone(), colors.invalid),
            None if self.search.has_died() => (SEARCH_FAILED.to_owned(), colors.invalid),
            None => (self.status(), colors.quiet),
        };
        label::fitted(ui, status, Align2::LEFT_CENTER, &text, theme::regular(13.0), color);
        self.show_controls(ui, controls, laid, shell);
        clicked
    }

    fn show_line(&self, ui: &mut Ui, solution: &Solution) {
        let result = outcome(solution, &self.view);
        let colors = theme::colors(ui.ctx());
        let (proof, color) = match (solution.proven, self.search.is_done()) {
            (true, _) => ("Proven", colors.valid),
            (false, false) => ("Searching, not proven", colors.accent),
            (false, true) => ("Not proven", colors.accent),
        };
        label::styled(ui, format!("{proof}: the best line {result}"), theme::semibold(15.0), color);
        label::styled(
            ui,
            legible::moves(&best_line(solution, &self.view)),
            theme::regular(14.0),
            colors.text,
        );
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
            optional(has_chances, if self.solution.is_some() { "Ends" } else { "Win %" }, 2.9),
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
        let name = legible::moves(&self.view.describe(mv)).replace("exchange ", "swap ");
        let outlook = row.estimate.as_ref().map(|estimate| match self.solution {
            Some(_) => format!("{:+.0}{}", estimate.lead, if estimate.in_doubt { "?" } else { "" }),
            None if estimate.margin == 0.0 => percent(estimate.win_chance),
            None => format!("{:.1} ±{:.1}", estimate.win_chance * 100.0, estimate.margin * 100.0),
        });
        let leads = self.rows.first().is_some_and(|first| first.ranked.mv == *mv);
        let is_settled = row.estimate.as_ref().is_some_and(|it| !it.in_doubt);
        let is_beaten = self.simulation.is_some() && is_settled && !leads;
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
                format!("{} samples; ± holds 19 times in 20.", thousands(samples))
            }
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, mut row: Rect, laid: Option<Play>, shell: &Shell) {
        let [run, add] = [96.0, 58.0].map(|width| layout::cut_right(&mut row, width, 6.0));
        let field = panels::move_field(ui, row, "Your play: 8H WORD", &mut self.typed);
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
