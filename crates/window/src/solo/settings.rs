//! Solo's settings, with all 26 letters on one screen.

use egui::{Align2, Rect, Ui};
use tilery_session::solo::{SettingsEditor, SettingsForm};
use tilery_session::wording::{self, sentence, thousands};
use tilery_solo::Settings;
use tilery_tiles::TileKind;

use crate::theme::{self, BUTTON_HEIGHT, GAP};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Answer, Button, dialog, header, input, label, layout};
use crate::{Screen, Shell};

/// The fields take more than the rules allow, so that it is the rules that say why not.
const TYPEABLE: std::ops::RangeInclusive<u32> = 0..=99_999;
const COLUMNS: usize = 3;

struct SettingsScreen {
    editor: SettingsEditor,
    has_game_in_progress: bool,
    asking_to_discard: bool,
}

pub fn open(shell: &mut Shell) {
    let Some(editor) = shell.report(shell.services.solo.edit_settings()) else { return };
    if editor.has_kept_changes() {
        shell.tell("Here are the changes that you had not saved");
    }
    let has_game_in_progress = shell.services.solo.has_game_in_progress();
    shell.open(SettingsScreen { editor, has_game_in_progress, asking_to_discard: false });
}

fn show_letters(ui: &mut Ui, letters: &mut [TileKind]) {
    let quiet = theme::colors(ui.ctx()).quiet;
    let rows = letters.len().div_ceil(COLUMNS);
    let columns = layout::columns(ui.max_rect(), COLUMNS, ui.max_rect().width() * 0.035);
    for (mut column, kinds) in columns.zip(letters.chunks_mut(rows)) {
        let (_, headings) = cells(layout::cut_top(&mut column, 20.0, 2.0));
        for (heading, rect) in ["COUNT", "POINTS"].into_iter().zip(headings) {
            label::fitted(ui, rect, Align2::CENTER_CENTER, heading, theme::semibold(12.0), quiet);
        }
        let height = (column.height() / rows as f32).min(68.0);
        for TileKind { letter, count, points } in kinds {
            let (face, fields) = cells(layout::cut_top(&mut column, height, 0.0));
            tile::paint(ui.painter(), face, Look::showing(letter, *points));
            input::number_at(ui, fields[0], &format!("count of {letter}"), count, TYPEABLE);
            input::number_at(ui, fields[1], &format!("points of {letter}"), points, TYPEABLE);
        }
    }
}

/// A letter's row: its tile, and its two fields.
fn cells(mut row: Rect) -> (Rect, [Rect; 2]) {
    let side = row.width() * 0.17;
    let face =
        Rect::from_center_size(layout::cut_left(&mut row, side, 8.0).center(), [side; 2].into());
    let mut fields = layout::columns(layout::centered(row, [row.width(), 30.0].into()), 2, 6.0);
    (face, std::array::from_fn(|_| fields.next().unwrap_or(row)))
}

impl SettingsScreen {
    fn show_rules(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (mut foot, form) = (ui.max_rect(), &mut self.editor.form);
        ui.spacing_mut().item_spacing.y = 6.0;
        label::caption(ui, "Pool");
        let pool: u32 = form.letters.iter().map(|kind| kind.count).sum();
        label::styled(
            ui,
            format!("{} letters", thousands(pool)),
            theme::bold(30.0),
            theme::colors(ui.ctx()).text,
        );
        input::switch(ui, "Check words", &mut form.check_words);
        input::switch(ui, "Limit the turns", &mut form.limited);
        if form.limited {
            input::setting(ui, "Turns", |ui| {
                input::number(ui, "maximum turns", &mut form.turns, TYPEABLE)
            });
        }
        match form.settings() {
            Err(refusal) => label::error(ui, sentence(refusal)),
            Ok(_) if self.has_game_in_progress => label::quiet(ui, wording::solo::NEXT_GAME),
            Ok(_) => label::quiet(ui, "Settings apply from the next game."),
        };

        let save = layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 10.0);
        if Button::new("Reset to the defaults")
            .at(ui, layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 0.0))
            .clicked()
        {
            *form = SettingsForm::of(&Settings::default());
        }
        if Button::primary("Save").at(ui, save).clicked()
            && shell.report(self.editor.save()).is_some()
        {
            if shell.report(shell.services.database.save_now()).is_some() {
                shell.tell("The settings are saved for the next game");
            }
            shell.back();
        }
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(
            ui,
            shell,
            "Menu",
            "Solo settings",
            if self.editor.is_changed() { "Not saved yet" } else { "" },
        );
        let mut body = layout::narrowed(page.body, 1300.0);
        let width = (body.width() * 0.26).max(244.0);
        let rules = layout::cut_left(&mut body, width, GAP);
        layout::card(ui, rules, |ui| self.show_rules(ui, shell));
        layout::card(ui, body, |ui| show_letters(ui, &mut self.editor.form.letters));

        if self.asking_to_discard {
            let answer = dialog::confirm(
                ui,
                "Leave without saving?",
                "Your old settings will stay.",
                "Leave",
            );
            self.asking_to_discard = answer.is_none();
            if answer == Some(Answer::Accept) {
                self.editor.discard_changes();
                shell.back();
            }
        } else if page.back && self.editor.is_changed() {
            self.asking_to_discard = true;
        } else if page.back {
            shell.back();
        }
        if ui.ctx().dragged_id().is_none() {
            shell.report(self.editor.keep_changes());
        }
    }
}
