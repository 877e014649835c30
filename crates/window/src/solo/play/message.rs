//! The lines under the word, in a game of Solo.

use egui::{Align2, Color32, Rect, Ui, vec2};
use tilery_session::wording::{self, sentence};
use tilery_solo::{Grade, Refusal};

use super::Play;
use super::command::Command;
use crate::theme;
use crate::widgets::{Button, keys, label, layout};
use crate::words::hide_link;

impl Play {
    /// One line on the word or the last turn, and under it the hint or a way forward.
    pub(super) fn show_message(&self, ui: &mut Ui, mut rect: Rect, commands: &mut Vec<Command>) {
        let colors = theme::colors(ui.ctx());
        let (text, color) = self.message(colors);
        let is_narrow = layout::is_narrow(ui.ctx());
        let width = |size| label::width(ui, &text, theme::semibold(size));
        let size = [20.0, 17.0, 14.0].into_iter().find(|&size| width(size) <= rect.width());
        let first = match size {
            _ if is_narrow => layout::cut_top(&mut rect, 40.0, 0.0),
            Some(_) => layout::cut_top(&mut rect, 28.0, 0.0),
            None => rect,
        };
        if let Some(size) = size {
            label::fitted(ui, first, Align2::CENTER_CENTER, &text, theme::semibold(size), color);
        } else {
            let said = layout::within(ui, first, |ui| {
                ui.vertical_centered(|ui| label::styled(ui, text, theme::semibold(15.0), color))
            });
            if said.inner.rect.bottom() > rect.top() + 4.0 {
                // It has taken the second line too.
                return;
            }
        }

        if self.was_unknown_word() {
            let name = "Add it to my words and play it";
            let text = keys::or_touch(ui.ctx(), format!("{name}  +"), name.to_owned());
            let add = Button::new(text).named(name);
            if add.at(ui, layout::narrowed(rect, 300.0).translate(vec2(0.0, 3.0))).clicked() {
                commands.push(Command::AddAndPlay);
            }
        } else if let Some(hint) = &self.snapshot.hint {
            for word in self.snapshot.hinted_words.iter().rev() {
                if !is_narrow && hide_link(ui, &mut rect, word) {
                    commands.push(Command::Hide(word.clone()));
                }
            }
            let hint = format!("Hint · {hint}");
            label::fitted(
                ui,
                rect,
                Align2::CENTER_CENTER,
                &hint,
                theme::regular(15.0),
                colors.accent,
            );
        } else if let Some(verdict) = &self.snapshot.verdict
            && self.draft.is_empty()
            && self.swap.is_none()
        {
            let (font, color) = match verdict.grade {
                Grade::Perfect => (theme::bold(20.0), colors.valid),
                _ => (theme::regular(15.0), colors.quiet),
            };
            label::fitted(ui, rect, Align2::CENTER_CENTER, &verdict.text, font, color);
        } else if keys::are_at_hand(ui.ctx())
            && self.preview().is_ok_and(|preview| preview.has_other_board_letter)
        {
            let tip = "Another board letter fits too: press its place, 1 to 4";
            label::fitted(ui, rect, Align2::CENTER_CENTER, tip, theme::regular(14.0), colors.quiet);
        }
    }

    fn message(&self, colors: &theme::Colors) -> (String, Color32) {
        if let Some(failure) = &self.failure {
            (sentence(failure), colors.invalid)
        } else if self.swap.is_some() {
            ("A swap takes your turn".to_owned(), colors.quiet)
        } else if !self.draft.is_empty() {
            self.verdict_on_word(colors)
        } else if self.snapshot.is_stuck {
            (wording::solo::STUCK.to_owned(), colors.accent)
        } else {
            (self.snapshot.last_turn.clone().unwrap_or_default(), colors.text)
        }
    }

    fn verdict_on_word(&self, colors: &theme::Colors) -> (String, Color32) {
        match self.preview() {
            Ok(preview) => (format!("{} scores {}", self.word(), preview.points), colors.valid),
            // More letters may yet mend these, so they are no fault until the word is submitted.
            Err(Refusal::TooShort | Refusal::UnknownWord(_)) => (String::new(), colors.quiet),
            Err(Refusal::NoBoardLetter) => ("It needs one board letter".to_owned(), colors.quiet),
            Err(refusal @ Refusal::AlreadyPlayed(_)) => (sentence(refusal), colors.quiet),
            Err(refusal) => (sentence(refusal), colors.invalid),
        }
    }
}
