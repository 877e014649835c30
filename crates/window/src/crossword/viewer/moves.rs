//! The score sheet of a record, with its notes and doubts.

use egui::{Rect, Ui};
use tilery_session::coach::annotation::{Occasion, remarks};
use tilery_session::coach::viewing::Snapshot;
use tilery_session::wording::{count, sentence};

use super::ViewerScreen;
use crate::Shell;
use crate::crossword::coach::{NoteDialog, RecorderScreen};
use crate::crossword::move_list::Keep;
use crate::crossword::panels::{self, GAP};
use crate::widgets::{label, layout};
use crate::words::Meaning;

impl ViewerScreen {
    /// Fills `side`. Returns the step that was chosen. A second click on a play looks its words up.
    pub(super) fn show_moves(
        &mut self,
        ui: &mut Ui,
        mut side: Rect,
        shell: &mut Shell,
    ) -> Option<usize> {
        if !self.is_in_variation() {
            self.show_annotating(ui, &mut side, shell);
        }
        let snapshot = self.session.snapshot();
        let Snapshot { record, doubts, warnings, step, .. } = snapshot;
        show_remarks(ui, &mut side, snapshot);
        let line = panels::card(ui, side, |ui| {
            let mut caption = format!("Moves · {step} of {}", record.entries.len());
            let warnings = doubts.len() + warnings.len();
            if warnings > 0 {
                caption = format!("{caption} · {}", count(warnings, "warning"));
            }
            label::caption(ui, &caption);
            self.moves.show(ui, Keep::Line(step.checked_sub(1)), doubts)
        })?;
        if line + 1 == *step {
            self.look_up(line, shell);
        } else {
            self.is_at_board = true;
        }
        Some(line + 1)
    }

    /// The buttons that write on the record. They take their room off the bottom of `side`.
    fn show_annotating(&mut self, ui: &mut Ui, side: &mut Rect, shell: &mut Shell) {
        let Snapshot { record, step, .. } = self.session.snapshot();
        let row = layout::cut_bottom(side, layout::touchable(ui.ctx(), 38.0), 8.0);
        let buttons = [("Note…", *step > 0), ("Event…", true), ("Correct", true)];
        let [note, occasion, correct] = panels::button_row(ui, row, buttons);
        if note {
            self.note = NoteDialog::for_entry(record, step - 1);
        } else if occasion {
            self.note = Some(NoteDialog::for_occasion(record));
        } else if correct && self.is_over_recorder {
            shell.back();
        } else if correct && let Some(sheet) = shell.report(self.session.sheet()) {
            RecorderScreen::open(sheet, shell);
        }
    }

    pub(super) fn look_up(&mut self, line: usize, shell: &Shell) {
        let list = self.session.snapshot().list.name();
        let list = list.unwrap_or(shell.services.word_lists.usual_name());
        self.meaning =
            self.moves.line(line).and_then(|it| Meaning::of_play(shell, list, &it.words));
    }
}

/// The notes and doubts on the latest entry. The card is there throughout, if any has some.
fn show_remarks(ui: &mut Ui, side: &mut Rect, snapshot: &Snapshot) {
    let &Snapshot { ref record, ref doubts, ref warnings, step, .. } = snapshot;
    let has_notes =
        !record.labels.is_empty() || record.entries.iter().any(|entry| !entry.notes.is_empty());
    if !has_notes && doubts.is_empty() && warnings.is_empty() {
        return;
    }
    let height = (side.height() * 0.26).round();
    panels::card(ui, layout::cut_bottom(side, height, GAP), |ui| {
        label::caption(ui, "Notes");
        layout::scrolling(ui, "notes", |ui| match step.checked_sub(1) {
            // Before the first move come the remarks on the whole record.
            None => {
                for warning in warnings {
                    label::error(ui, warning);
                }
                let occasion = Occasion::of(record).line();
                if !occasion.is_empty() {
                    label::strong(ui, occasion);
                }
                for text in remarks(record) {
                    label::quiet(ui, text);
                }
            }
            Some(entry) => {
                for doubt in doubts.iter().filter(|doubt| doubt.entry == entry) {
                    label::error(ui, sentence(&doubt.message));
                }
                for note in &record.entries[entry].notes {
                    label::quiet(ui, note);
                }
            }
        });
    });
}
