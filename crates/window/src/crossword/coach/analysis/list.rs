//! The moves of an analysis, from the best down.

use egui::Ui;
use tilery_crossword::Move;
use tilery_session::coach::analysis::{Candidate, Snapshot};
use tilery_session::coach::{SearchState, percent, points};

use super::Analysis;
use crate::crossword::legible;
use crate::theme::{self, Colors};
use crate::widgets::{Cell, Column, Table};

/// A narrower panel has no room for both the equity and the win chance.
const WIDE: f32 = 420.0;

impl Analysis {
    /// Returns the move that was just clicked.
    pub(super) fn show_list(&mut self, ui: &mut Ui) -> Option<Move> {
        let (snapshot, colors) = (self.session.snapshot(), theme::colors(ui.ctx()));
        let (candidates, has_outlooks) = (&snapshot.candidates, snapshot.has_outlooks());
        let has_equity = !has_outlooks || ui.available_width() >= WIDE;
        let outlook_heading = if snapshot.best_line.is_some() { "Ends" } else { "Win %" };
        let hidden = || Column::right("", 0.0);
        let columns = [
            Column::left("Move", 5.0),
            Column::right("Pts", 1.3),
            Column::right("Leave", 2.7),
            if has_equity { Column::right("Equity", 2.2) } else { hidden() },
            if has_outlooks { Column::right(outlook_heading, 2.9) } else { hidden() },
        ];
        let chosen = candidates.iter().position(|it| Some(&it.mv) == self.chosen.as_ref());
        let table = Table::new("analysis", columns).row_height(29.0).selectable(chosen);
        let pointed = table.show(ui, candidates.len(), |row| {
            let candidate = &candidates[row];
            [
                name_cell(candidate, snapshot, colors),
                Cell::Plain(candidate.score.to_string()),
                Cell::Quiet(snapshot.view.tiles.alphabet().write_tiles(&candidate.leave)),
                Cell::Plain(if has_equity { points(candidate.equity) } else { String::new() }),
                outlook_cell(row, snapshot),
            ]
        });

        let hovered = pointed.hovered.map(|row| candidates[row].mv.clone());
        if hovered != self.pointed {
            self.pointed = hovered;
            ui.ctx().request_repaint();
        }
        self.chosen = Some(candidates[pointed.clicked?].mv.clone());
        self.chosen.clone()
    }
}

fn name_cell(candidate: &Candidate, snapshot: &Snapshot, colors: &Colors) -> Cell {
    let name = legible::moves(&snapshot.view.describe(&candidate.mv)).replace("exchange ", "swap ");
    if !candidate.is_valid {
        Cell::Colored(format!("{name}*"), colors.invalid)
    } else if candidate.is_own {
        Cell::Colored(format!("• {name}"), colors.accent)
    } else {
        Cell::Strong(name)
    }
}

/// The win chance, or in an endgame the final lead. It is faint once the simulation, which goes on,
/// has ruled the move out.
fn outlook_cell(row: usize, snapshot: &Snapshot) -> Cell {
    let Some(outlook) = &snapshot.candidates[row].outlook else {
        return Cell::Plain(String::new());
    };
    let text = if snapshot.best_line.is_some() {
        format!("{:+.0}{}", outlook.lead, if outlook.is_in_doubt { "?" } else { "" })
    } else if outlook.margin == 0.0 {
        percent(outlook.win_chance)
    } else {
        format!("{:.1} ±{:.1}", outlook.win_chance * 100.0, outlook.margin * 100.0)
    };
    let is_beaten = snapshot.simulation == SearchState::Running && !outlook.is_in_doubt && row > 0;
    if is_beaten { Cell::Quiet(text) } else { Cell::Plain(text) }
}
