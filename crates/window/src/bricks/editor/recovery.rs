//! Offering back a level that was unsaved when the program ended.

use egui::{Ui, vec2};
use tilery_bricks::{Draft, Level};
use tilery_session::bricks::KeptDraft;
use tilery_session::wording::count;
use tilery_store::bricks::DraftId;

use super::Editor;
use crate::bricks::wall;
use crate::widgets::{Answer, Button, dialog, label};
use crate::{Shell, theme};

pub(super) struct Offer {
    id: DraftId,
    level: Level,
}

enum Decision {
    CarryOn,
    Discard,
    NotNow,
}

impl Offer {
    pub fn latest(shell: &mut Shell) -> Option<Self> {
        let (id, level) = shell.report(shell.store.bricks_drafts())?.into_iter().next()?;
        Some(Self { id, level })
    }

    fn ask(&self, ui: &Ui) -> Option<Decision> {
        let mut decision = None;
        let dismissed = dialog::show(ui, "Carry on with your unsaved level?", 420.0, |ui| {
            let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 170.0));
            ui.painter().rect_filled(picture, 6.0, theme::colors(ui.ctx()).well);
            wall::preview(ui.painter(), picture.shrink(6.0), &self.level, 1.0);
            let name = if self.level.name.is_empty() { "Untitled" } else { &self.level.name };
            label::body(ui, format!("{name} · {}", count(self.level.bricks().count(), "brick")));
            if Button::new("Discard it").wide(ui).clicked() {
                decision = Some(Decision::Discard);
            }
            match dialog::buttons(ui, "Carry on", Some("Not now")) {
                Some(Answer::Accept) => decision = Some(Decision::CarryOn),
                Some(Answer::Decline) => decision = Some(Decision::NotNow),
                None => {}
            }
        });
        decision.or(dismissed.then_some(Decision::NotNow))
    }
}

impl Editor {
    pub(super) fn show_offer(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(decision) = self.offer.as_ref().and_then(|offer| offer.ask(ui)) else { return };
        let Some(Offer { id, level }) = self.offer.take() else { return };
        match decision {
            Decision::CarryOn => {
                self.name = level.name.clone();
                self.kept = KeptDraft::adopt(id, level.clone());
                self.draft = Draft::unsaved(level);
            }
            Decision::Discard => {
                shell.report(shell.store.forget_bricks_draft(id));
                self.offer = Offer::latest(shell);
            }
            Decision::NotNow => {}
        }
    }
}
