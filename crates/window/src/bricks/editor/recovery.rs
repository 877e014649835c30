//! Offering back a level that was unsaved when the program ended.

use egui::{Ui, vec2};
use tilery_bricks::Level;
use tilery_session::bricks::KeptDraft;
use tilery_session::wording::count;

use super::Editor;
use crate::bricks::wall;
use crate::widgets::{Answer, Button, dialog, label};
use crate::{Shell, theme};

enum Decision {
    CarryOn,
    Discard,
    NotNow,
}

pub(super) fn latest_draft(shell: &mut Shell) -> Option<KeptDraft> {
    shell.report(shell.services.bricks.drafts.latest()).flatten()
}

impl Editor {
    pub(super) fn show_offer(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(kept) = self.offer.take() else { return };
        match ask_about(ui, &kept.level) {
            None => self.offer = Some(kept),
            Some(Decision::CarryOn) => {
                self.name = kept.level.name.clone();
                (self.draft, self.keeper) = shell.services.bricks.drafts.carry_on(kept);
            }
            Some(Decision::Discard) => {
                shell.report(shell.services.bricks.drafts.discard(&kept));
                self.offer = latest_draft(shell);
            }
            Some(Decision::NotNow) => {}
        }
    }
}

fn ask_about(ui: &Ui, level: &Level) -> Option<Decision> {
    let mut decision = None;
    let dismissed = dialog::show(ui, "Carry on with your unsaved level?", 420.0, |ui| {
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 170.0));
        ui.painter().rect_filled(picture, 6.0, theme::colors(ui.ctx()).well);
        wall::preview(ui.painter(), picture.shrink(6.0), level, 1.0);
        let name = if level.name.is_empty() { "Untitled" } else { &level.name };
        label::body(ui, format!("{name} · {}", count(level.bricks().count(), "brick")));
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
