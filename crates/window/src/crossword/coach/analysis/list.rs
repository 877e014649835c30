//! The moves of an analysis, from the best down.

use egui::Ui;
use tilery_crossword::Move;
use tilery_session::coach::analysis::{Candidate, Snapshot};
use tilery_session::coach::{SearchState, percent, points};
use tilery_session::crossword::marked;

use super::Analysis;
use crate::crossword::legible;
use crate::theme::{self, Colors};
use crate::widgets::{Cell, Column, Table, layout};

/// A narrower panel has no room for the equity beside a simulation's figures.
const WIDE: f32 = 480.0;
/// And one narrower than this has none for the leave.
const ROOM_FOR_LEAVE: f32 = 360.0;
const ROW_HEIGHT: f32 = 29.0;
/// How many of the player's own moves may be kept in sight under the best ones.
const MOST_PINNED: usize = 2;

impl Analysis {
    /// Returns the move that was just clicked. The list never scrolls away from the best moves by itself:
    /// a move of the player's that is far down it stays in sight at its foot.
    pub(super) fn show_list(&mut self, ui: &mut Ui) -> Option<Move> {
        let (candidates, mut room) =
            (&self.session.snapshot().candidates, ui.available_rect_before_wrap());
        let row_height = layout::touchable(ui.ctx(), ROW_HEIGHT);
        let in_sight = (room.height() / row_height) as usize;
        let below = (in_sight.saturating_sub(1 + MOST_PINNED)..candidates.len())
            .filter(|&at| candidates[at].is_own);
        let has_room = in_sight > 2 + MOST_PINNED && candidates.len() >= in_sight;
        let pinned: Vec<usize> = below.take(if has_room { MOST_PINNED } else { 0 }).collect();
        let mut foot = layout::cut_bottom(&mut room, row_height * pinned.len() as f32, 0.0);
        let all: Vec<usize> = (0..candidates.len()).filter(|at| !pinned.contains(at)).collect();
        let (mut hovered, mut clicked) =
            layout::within(ui, room, |ui| self.show_rows(ui, &all, Part::List));
        if !pinned.is_empty() {
            ui.painter().hline(foot.x_range(), foot.top(), (1.0, theme::colors(ui.ctx()).line));
            foot.max.x -= ui.spacing().scroll.allocated_width();
            let pointed = layout::within(ui, foot, |ui| {
                self.show_rows(ui, &pinned, Part::Pinned { list_width: room.width() })
            });
            (hovered, clicked) = (hovered.or(pointed.0), clicked.or(pointed.1));
        }
        if hovered != self.pointed {
            self.pointed = hovered;
            ui.ctx().request_repaint();
        }
        self.chosen = Some(clicked?);
        self.chosen.clone()
    }

    /// The candidates at those `rows`. Returns the move that is pointed at, and the one that was clicked.
    fn show_rows(&self, ui: &mut Ui, rows: &[usize], part: Part) -> (Option<Move>, Option<Move>) {
        let (snapshot, colors) = (self.session.snapshot(), theme::colors(ui.ctx()));
        let (candidates, has_outlooks) = (&snapshot.candidates, snapshot.has_outlooks());
        let (name, width) = match part {
            // A simulation begins at the top again.
            Part::List => {
                (if has_outlooks { "simulation" } else { "analysis" }, ui.available_width())
            }
            Part::Pinned { list_width } => ("own moves", list_width),
        };
        let has_spread = has_outlooks && snapshot.best_line.is_none();
        let has_equity = !has_outlooks || width >= WIDE;
        let has_leave = !has_spread || width >= ROOM_FOR_LEAVE;
        let heading = |text| if part == Part::List { text } else { "" };
        let column = |is_shown: bool, text, share| {
            if is_shown { Column::right(heading(text), share) } else { Column::right("", 0.0) }
        };
        let columns = [
            Column::left(heading("Move"), 5.4),
            column(true, "Pts", 1.4),
            column(has_leave, "Leave", 2.8),
            column(has_equity, "Equity", 2.2),
            column(has_spread, "Spread", 2.4),
            column(has_outlooks, if has_spread { "Win %" } else { "Ends" }, 3.2),
        ];
        let chosen = rows.iter().position(|&at| Some(&candidates[at].mv) == self.chosen.as_ref());
        let table = Table::new(name, columns).row_height(ROW_HEIGHT).selectable(chosen).stay_put();
        let pointed = table.show(ui, rows.len(), |row| {
            let candidate = &candidates[rows[row]];
            let spread = candidate
                .outlook
                .as_ref()
                .filter(|_| has_spread)
                .map(|outlook| format!("{:+.1}", outlook.lead));
            [
                name_cell(candidate, snapshot, colors),
                Cell::Plain(candidate.score.to_string()),
                Cell::Quiet(snapshot.view.tiles.alphabet().write_tiles(&candidate.leave)),
                Cell::Plain(if has_equity { points(candidate.equity) } else { String::new() }),
                Cell::Plain(spread.unwrap_or_default()),
                outlook_cell(rows[row], snapshot),
            ]
        });
        let mv = |row: usize| candidates[rows[row]].mv.clone();
        (pointed.hovered.map(mv), pointed.clicked.map(mv))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    List,
    Pinned { list_width: f32 },
}

fn name_cell(candidate: &Candidate, snapshot: &Snapshot, colors: &Colors) -> Cell {
    let name = legible::moves(&marked(&candidate.mv, &snapshot.view)).replace("exchange ", "swap ");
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
