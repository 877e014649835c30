//! The list of a record's moves, for every screen that has one.

use egui::Ui;
use tilery_crossword::{Description, Doubt, Entry, Play, Player, Record};

use super::{legible, panels};
use crate::theme;
use crate::widgets::{Cell, Column, Table, label};

/// The most of the list's width that the names may take.
const NAMES_SHARE: f32 = 0.3;

pub struct MoveList {
    record: Record,
    descriptions: Vec<Description>,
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
    pub fn of(record: Record) -> Self {
        Self { descriptions: record.descriptions(), record, pointed: None }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_empty(&self) -> bool {
        self.descriptions.is_empty()
    }

    /// The play that is pointed at, to show on the board.
    pub fn pointed(&self) -> Option<&Play> {
        self.record.entries[self.pointed?].play()
    }

    /// For when the list goes out of sight.
    pub fn point_at_nothing(&mut self) {
        self.pointed = None;
    }

    /// Fills `ui`, with a mark on each line that is in `doubts`. Returns the line that was clicked.
    pub fn show(&mut self, ui: &mut Ui, keep: Keep, doubts: &[Doubt]) -> Option<usize> {
        let (room, font) = (ui.available_width() * NAMES_SHARE, theme::regular(15.0));
        let names =
            panels::names_within(ui, self.record.players.iter().map(Player::name), &font, room);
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
        let pointed = table.show(ui, self.descriptions.len(), |line| {
            let Entry { player, points, total, .. } = self.record.entries[line];
            let Description { coordinate, text, .. } = &self.descriptions[line];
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
                Cell::Quiet(names[player].clone()),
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
