//! The score sheet of a record, with its notes and doubts.

use eframe::egui::{Rect, Ui};

use super::Viewer;
use crate::window::crossword::panels::{self, GAP};
use crate::window::theme;
use crate::window::widgets::{label, layout};
use crate::wording::{count, sentence};

impl Viewer {
    /// Fills `side`. Returns the step that was chosen.
    pub(super) fn show_moves(&mut self, ui: &mut Ui, mut side: Rect) -> Option<usize> {
        self.show_remarks(ui, &mut side);
        let (record, invalid) = (&self.record, theme::colors(ui.ctx()).invalid);
        let pointed = panels::card(ui, side, |ui| {
            let mut caption = format!("Moves · {} of {}", self.step, self.sheet.len());
            if !self.doubts.is_empty() {
                caption = format!("{caption} · {}", count(self.doubts.len(), "warning"));
            }
            label::caption(ui, &caption);
            let table = panels::move_table().selectable(self.step.checked_sub(1));
            table.show(ui, self.sheet.len(), |index| {
                let entry = &record.entries[index];
                let doubt = self.doubts.iter().any(|doubt| doubt.entry == index).then_some(invalid);
                panels::move_row(
                    record.players[entry.player].name(),
                    entry,
                    &self.sheet[index],
                    doubt,
                )
            })
        });
        if std::mem::replace(&mut self.pointed, pointed.hovered) != pointed.hovered {
            ui.ctx().request_repaint();
        }
        pointed.clicked.map(|entry| entry + 1)
    }

    /// The notes and doubts on the latest entry. The card is there throughout, if any has some.
    fn show_remarks(&self, ui: &mut Ui, side: &mut Rect) {
        let record = &self.record;
        if self.doubts.is_empty()
            && record.labels.is_empty()
            && record.entries.iter().all(|e| e.notes.is_empty())
        {
            return;
        }
        let notes: Vec<&String> = match self.step.checked_sub(1) {
            Some(entry) => record.entries[entry].notes.iter().collect(),
            None => record.labels.iter().map(|(_, text)| text).collect(),
        };
        let height = (side.height() * 0.26).round();
        panels::card(ui, layout::cut_bottom(side, height, GAP), |ui| {
            label::caption(ui, "Notes");
            layout::scrolling(ui, "notes", |ui| {
                for doubt in self.doubts.iter().filter(|doubt| doubt.entry + 1 == self.step) {
                    label::error(ui, sentence(&doubt.message));
                }
                notes.into_iter().for_each(|note| drop(label::quiet(ui, note)));
            });
        });
    }
}
