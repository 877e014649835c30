//! The word judge, for a challenge at a real table: one verdict on all the words of a play.

use egui::{Align2, Key, Rect, Ui, vec2};
use tilery_session::wording::sentence;

use super::ChosenWords;
use crate::crossword::panels;
use crate::widgets::{Button, header, input, keys, label, layout};
use crate::{Screen, Shell, theme};

pub struct JudgeScreen {
    words: ChosenWords,
    typed: String,
    problem: Option<String>,
    /// Whether the play is acceptable, once it has been judged.
    verdict: Option<bool>,
    wants_focus: bool,
}

impl JudgeScreen {
    pub fn open(shell: &mut Shell) {
        let words = ChosenWords::load(shell);
        shell.open(Self {
            words,
            typed: String::new(),
            problem: None,
            verdict: None,
            wants_focus: true,
        });
    }

    fn ask(&mut self, ui: &mut Ui, card: Rect, button: Rect) {
        let is_entered = layout::card(ui, card, |ui| {
            label::heading(ui, "Which play is challenged?");
            let field = input::text(ui, "All its words", &mut self.typed, 200);
            if field.changed() {
                self.problem = None;
            }
            let is_entered = input::entered(&field);
            if std::mem::take(&mut self.wants_focus) || is_entered {
                field.request_focus();
            }
            match &self.problem {
                Some(problem) => label::error(ui, problem),
                None => label::quiet(
                    ui,
                    "The verdict is on the whole play. It doesn't say which word failed.",
                ),
            };
            is_entered
        });
        let judge = Button::primary(keys::with_enter(ui.ctx(), "Judge")).named("Judge");
        if judge.enabled(!self.typed.trim().is_empty()).at(ui, button).clicked() || is_entered {
            match self.words.list.accepts_play(&self.typed) {
                Ok(is_acceptable) => {
                    self.verdict = Some(is_acceptable);
                    ui.memory_mut(egui::Memory::stop_text_input);
                }
                Err(problem) => self.problem = Some(sentence(problem)),
            }
        }
    }

    fn rule(&mut self, ui: &mut Ui, card: Rect, button: Rect, is_acceptable: bool) {
        let colors = theme::colors(ui.ctx());
        let (verdict, color) = if is_acceptable {
            ("ACCEPTABLE", colors.valid)
        } else {
            ("NOT ACCEPTABLE", colors.invalid)
        };
        ui.painter().rect_filled(card, theme::CARD_RADIUS, colors.card);
        ui.painter().rect_stroke(card, theme::CARD_RADIUS, (4.0, color), egui::StrokeKind::Inside);
        let mut room = layout::centered(card.shrink(16.0), vec2(card.width(), 240.0));
        let words = layout::cut_bottom(&mut room, 90.0, 0.0);
        label::fitted(
            ui,
            room,
            Align2::CENTER_CENTER,
            verdict,
            theme::bold((room.width() / 10.5).floor()),
            color,
        );
        let typed = self.words.list.alphabet().upper_case(&self.typed.replace(',', " "));
        panels::passage(
            ui,
            words,
            &typed.split_whitespace().collect::<Vec<_>>().join("   "),
            theme::semibold(24.0),
            colors.text,
        );
        let next =
            Button::primary(keys::with_enter(ui.ctx(), "Next challenge")).named("Next challenge");
        if next.at(ui, button).clicked() || keys::pressed(ui, Key::Enter) {
            (self.typed, self.verdict, self.wants_focus) = (String::new(), None, true);
        }
    }
}

impl Screen for JudgeScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Back", "Word judge", "");
        let mut body = layout::narrowed(page.body, 900.0);
        if self.words.show(ui, &mut body, shell) {
            self.verdict = None;
        }
        body.set_height(body.height().min(if self.verdict.is_some() { 560.0 } else { 270.0 }));
        let button = layout::cut_bottom(&mut body, 52.0, layout::gap(ui.ctx()));
        match self.verdict {
            Some(is_acceptable) => self.rule(ui, body, button, is_acceptable),
            None => self.ask(ui, body, button),
        }
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        (self.words, self.verdict) = (ChosenWords::load(shell), None);
    }
}
