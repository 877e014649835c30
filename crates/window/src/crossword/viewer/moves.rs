//! The score sheet of a record, with its notes and doubts.

use egui::{Rect, Ui};
use tilery_session::wording::{count, sentence};

use super::Viewer;
use crate::Shell;
use crate::crossword::lookup::Lookup;
use crate::crossword::move_list::Keep;
use crate::crossword::panels::{self, GAP};
use crate::widgets::{label, layout};

impl Viewer {
    /// Fills `side`. Returns the step that was chosen. A second click on a play looks its words up.
    pub(super) fn show_moves(
        &mut self,
        ui: &mut Ui,
        mut side: Rect,
        shell: &Shell,
    ) -> Option<usize> {
        self.show_remarks(ui, &mut side);
        let line = panels::card(ui, side, |ui| {
            let mut caption = format!("Moves · {} of {}", self.step, self.record.entries.len());
            let warnings = self.doubts.len() + self.warnings.len();
            if warnings > 0 {
                caption = format!("{caption} · {}", count(warnings, "warning"));
            }
            label::caption(ui, &caption);
            self.moves.show(ui, Keep::Line(self.step.checked_sub(1)), &self.doubts)
        })?;
        if line + 1 == self.step {
            self.lookup = Lookup::of_line(
                self.moves.line(line)?,
                self.list.name().unwrap_or(shell.env.word_list()),
                shell,
            );
        }
        Some(line + 1)
    }

    /// The notes and doubts on the latest entry. The card is there throughout, if any has some.
    fn show_remarks(&self, ui: &mut Ui, side: &mut Rect) {
        let record = &self.record;
        if self.doubts.is_empty()
            && self.warnings.is_empty()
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
                for warning in self.warnings.iter().filter(|_| self.step == 0) {
                    label::error(ui, warning);
                }
                for doubt in self.doubts.iter().filter(|doubt| doubt.entry + 1 == self.step) {
                    label::error(ui, sentence(&doubt.message));
                }
                notes.into_iter().for_each(|note| drop(label::quiet(ui, note)));
            });
        });
    }
}
