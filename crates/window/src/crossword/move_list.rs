//! The list of a game's moves, for every screen that has one.

use std::sync::Arc;

use egui::Ui;
use tilery_crossword::{Doubt, Play, Record};
use tilery_session::crossword::{ScoreSheet, SheetLine};

use super::{legible, panels};
use crate::theme;
use crate::widgets::{Cell, Column, Table, label};

/// The most of the list's width that the names may take.
const NAMES_SHARE: f32 = 0.3;

pub struct MoveList {
    sheet: Arc<ScoreSheet>,
    /// The line under the pointer, or with the keyboard's focus.
    pointed: Option<usize>,
}

/// Which part of the list stays in view.
#[derive(Clone, Copy)]
pub enum Keep {
    /// The end, as lines are added. A line may be marked all the same.
    End(Option<usize>),
    /// The line that is marked.
    Line(Option<usize>),
}

impl MoveList {
    pub fn new(sheet: Arc<ScoreSheet>) -> Self {
        Self { sheet, pointed: None }
    }

    pub fn of(record: &Record) -> Self {
        Self::new(ScoreSheet::of_record(record).into())
    }

    pub fn sheet(&self) -> &ScoreSheet {
        &self.sheet
    }

    pub fn line(&self, number: usize) -> Option<&SheetLine> {
        self.sheet.lines.get(number)
    }

    pub fn is_empty(&self) -> bool {
        self.sheet.lines.is_empty()
    }

    /// The play that is pointed at, to show on the board.
    pub fn pointed(&self) -> Option<&Play> {
        self.line(self.pointed?)?.play.as_ref()
    }

    /// For when the list goes out of sight.
    pub fn point_at_nothing(&mut self) {
        self.pointed = None;
    }

    /// Fills `ui`, with a mark on each line that is in `doubts`. Returns the line that was clicked.
    pub fn show(&mut self, ui: &mut Ui, keep: Keep, doubts: &[Doubt]) -> Option<usize> {
        let (room, font) = (ui.available_width() * NAMES_SHARE, theme::regular(15.0));
        let names =
            panels::names_within(ui, self.sheet.names.iter().map(String::as_str), &font, room);
        let widths = names.iter().map(|name| label::width(ui, name, font.clone()));
        let names_width = widths.fold(0.0, f32::max).ceil().min(room);
        let columns = [
            Column::left("", 0.2).at_least(names_width),
            Column::left("", 0.1).at_least(30.0),
            Column::left("", 5.0),
            Column::right("", 0.1).at_least(if doubts.is_empty() { 36.0 } else { 42.0 }),
            Column::right("", 0.4).at_least(31.0),
        ];
        let table = Table::new("moves", columns).row_height(31.0);
        let table = match keep {
            Keep::End(marked) => table.follow_end().selectable(marked),
            Keep::Line(marked) => table.selectable(marked),
        };
        let invalid = theme::colors(ui.ctx()).invalid;
        let pointed = table.show(ui, self.sheet.lines.len(), |line| {
            let SheetLine { seat, ref coordinate, ref text, points, total, .. } =
                self.sheet.lines[line];
            let [place, what] = match coordinate {
                Some(coordinate) => {
                    [Cell::Quiet(coordinate.clone()), Cell::Strong(legible::word(text))]
                }
                None => [Cell::Quiet(text.clone()), Cell::Merged],
            };
            let points = if doubts.iter().any(|doubt| doubt.entry == line) {
                Cell::Colored(format!("{points:+}?"), invalid)
            } else if points == 0 {
                Cell::Quiet("0".to_owned())
            } else {
                Cell::Plain(format!("{points:+}"))
            };
            [
                Cell::Quiet(names[seat.index()].clone()),
                place,
                what,
                points,
                Cell::Strong(total.to_string()),
            ]
        });
        if std::mem::replace(&mut self.pointed, pointed.hovered) != pointed.hovered {
            ui.ctx().request_repaint();
        }
        pointed.clicked
    }
}
