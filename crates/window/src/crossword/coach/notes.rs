//! The dialogs for a note on a turn, and for the occasion of a game.

use anyhow::Result;
use egui::Ui;
use tilery_crossword::Record;
use tilery_session::coach::annotation::{
    Annotation, LONGEST_DETAIL, LONGEST_NOTE, Occasion, note_text,
};
use tilery_session::wording::sentence;

use crate::crossword::legible;
use crate::widgets::{Answer, dialog, input, label};

pub struct NoteDialog {
    annotation: Annotation,
    /// What it is about.
    subject: String,
    problem: Option<String>,
    has_been_shown: bool,
    is_edited: bool,
}

impl NoteDialog {
    pub fn for_entry(record: &Record, entry: usize) -> Option<Self> {
        let (line, description) =
            (record.entries.get(entry)?, record.descriptions().swap_remove(entry));
        let what = match description.coordinate {
            Some(coordinate) => format!("{coordinate} {}", legible::word(&description.text)),
            None => description.text,
        };
        let subject = format!("{}: {what}", record.players.get(line.player)?.name());
        Some(Self::new(Annotation::Note { entry, text: note_text(line) }, subject))
    }

    pub fn for_occasion(record: &Record) -> Self {
        let subject = "They go out in the GCG and on the review's page.";
        Self::new(Annotation::Occasion(Occasion::of(record)), subject.to_owned())
    }

    fn new(annotation: Annotation, subject: String) -> Self {
        Self { annotation, subject, problem: None, has_been_shown: false, is_edited: false }
    }

    /// Shows the dialog in `slot`, if there is one, and hands what is written to `save`. If that fails, the
    /// dialog stays and says why.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, save: impl FnOnce(Annotation) -> Result<()>) {
        let Some(dialog) = slot else { return };
        let mut answer = None;
        let is_note = matches!(dialog.annotation, Annotation::Note { .. });
        let contents = |ui: &mut Ui| answer = dialog.show_fields(ui);
        let dismissed = if is_note {
            dialog::show(ui, "Note on this turn", 520.0, contents)
        } else {
            dialog::show(ui, "Event, round and date", 460.0, contents)
        };
        match answer {
            Some(Answer::Accept) => match save(dialog.annotation.clone()) {
                Ok(()) => *slot = None,
                Err(problem) => dialog.problem = Some(sentence(problem)),
            },
            Some(Answer::Decline) => *slot = None,
            // A stray click must not throw away what has been typed.
            None if dismissed && !dialog.is_edited => *slot = None,
            None => {}
        }
    }

    fn show_fields(&mut self, ui: &mut Ui) -> Option<Answer> {
        label::quiet(ui, &self.subject);
        let fields = match &mut self.annotation {
            Annotation::Note { text, .. } => {
                let limit = LONGEST_NOTE.max(text.chars().count());
                vec![input::paragraph(ui, "Your note", text, limit)]
            }
            Annotation::Occasion(Occasion { event, round, date }) => {
                [("Event", event), ("Round", round), ("Date, as 2026-12-31", date)]
                    .map(|(name, text)| input::text(ui, name, text, LONGEST_DETAIL))
                    .into()
            }
        };
        if !std::mem::replace(&mut self.has_been_shown, true) {
            fields[0].request_focus();
        }
        self.is_edited |= fields.iter().any(egui::Response::changed);
        let is_entered = fields.iter().any(input::entered);
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        dialog::buttons(ui, "Save", Some("Cancel")).or(is_entered.then_some(Answer::Accept))
    }
}
