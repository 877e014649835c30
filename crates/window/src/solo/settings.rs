//! Solo's settings, with the count and points of every letter.

use egui::{Align2, Rect, Ui, vec2};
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

/// All the letters at once, in columns.
fn show_letters(ui: &mut Ui, letters: &mut [TileKind]) {
    let rows = letters.len().div_ceil(COLUMNS);
    let columns = layout::columns(ui.max_rect(), COLUMNS, ui.max_rect().width() * 0.035);
    for (mut column, kinds) in columns.zip(letters.chunks_mut(rows)) {
        show_headings(ui, layout::cut_top(&mut column, 20.0, 2.0));
        let height = (column.height() / rows as f32).min(68.0);
        for kind in kinds {
            show_letter(ui, layout::cut_top(&mut column, height, 0.0), kind);
        }
    }
}

/// The letters one under another, for a page that scrolls.
fn list_letters(ui: &mut Ui, letters: &mut [TileKind]) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let (_, headings) = ui.allocate_space(vec2(ui.available_width(), 20.0));
    show_headings(ui, headings);
    for kind in letters {
        let row = input::row(ui);
        show_letter(ui, row, kind);
    }
}

fn show_headings(ui: &mut Ui, row: Rect) {
    let (quiet, (_, places)) = (theme::colors(ui.ctx()).quiet, cells(ui, row));
    for (heading, rect) in ["COUNT", "POINTS"].into_iter().zip(places) {
        label::fitted(ui, rect, Align2::CENTER_CENTER, heading, theme::semibold(12.0), quiet);
    }
}

fn show_letter(ui: &mut Ui, row: Rect, TileKind { letter, count, points }: &mut TileKind) {
    let (face, fields) = cells(ui, row);
    tile::paint(ui.painter(), face, Look::showing(letter, *points));
    input::number_at(ui, fields[0], &format!("count of {letter}"), count, TYPEABLE);
    input::number_at(ui, fields[1], &format!("points of {letter}"), points, TYPEABLE);
}

/// A letter's row: its tile, and its two fields.
fn cells(ui: &Ui, mut row: Rect) -> (Rect, [Rect; 2]) {
    let (side, gaps) = if layout::is_narrow(ui.ctx()) {
        ((row.width() - 2.0 * input::NARROW_NUMBER.x - 8.0).min(40.0), [4.0, 4.0])
    } else {
        (row.width() * 0.17, [8.0, 6.0])
    };
    let middle = layout::cut_left(&mut row, side, gaps[0]).center();
    let size = vec2(row.width(), layout::touchable(ui.ctx(), 30.0));
    let mut fields = layout::columns(layout::centered(row, size), 2, gaps[1]);
    (
        Rect::from_center_size(middle, [side; 2].into()),
        std::array::from_fn(|_| fields.next().unwrap_or(row)),
    )
}

impl SettingsScreen {
    fn show_wide(&mut self, ui: &mut Ui, body: Rect, shell: &mut Shell) {
        let mut body = layout::narrowed(body, 1300.0);
        let width = (body.width() * 0.26).max(244.0);
        layout::card(ui, layout::cut_left(&mut body, width, GAP), |ui| {
            let mut foot = ui.max_rect();
            self.show_rules(ui);
            match self.editor.form.settings() {
                Err(refusal) => label::error(ui, sentence(refusal)),
                Ok(_) => label::quiet(ui, self.when_they_apply()),
            };
            let save = layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 10.0);
            self.show_buttons(ui, layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 0.0), save, shell);
        });
        layout::card(ui, body, |ui| show_letters(ui, &mut self.editor.form.letters));
    }

    /// The buttons and any refusal stay in view while the rest scrolls.
    fn show_narrow(&mut self, ui: &mut Ui, mut body: Rect, shell: &mut Shell) {
        let mut reset = layout::cut_bottom(&mut body, BUTTON_HEIGHT, 10.0);
        let width = reset.width() - 198.0;
        let save = layout::cut_right(&mut reset, width, 8.0);
        let refusal = self
            .editor
            .form
            .settings()
            .err()
            .map(|refusal| (layout::cut_bottom(&mut body, 36.0, 4.0), sentence(refusal)));
        layout::stack(ui, body, "settings", |ui| {
            layout::next_card(ui, |ui| {
                self.show_rules(ui);
                label::quiet(ui, self.when_they_apply());
            });
            layout::next_card(ui, |ui| list_letters(ui, &mut self.editor.form.letters));
        });
        self.show_buttons(ui, reset, save, shell);
        if let Some((place, refusal)) = refusal {
            let invalid = theme::colors(ui.ctx()).invalid;
            label::fitted(
                ui,
                place,
                Align2::CENTER_CENTER,
                &refusal,
                theme::semibold(15.0),
                invalid,
            );
        }
    }

    fn show_rules(&mut self, ui: &mut Ui) {
        let form = &mut self.editor.form;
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
    }

    fn when_they_apply(&self) -> &'static str {
        if self.has_game_in_progress {
            wording::solo::NEXT_GAME
        } else {
            "Settings apply from the next game."
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, reset: Rect, save: Rect, shell: &mut Shell) {
        if Button::new("Reset to the defaults").at(ui, reset).clicked() {
            self.editor.form = SettingsForm::of(&Settings::default());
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
        if layout::is_narrow(ui.ctx()) {
            self.show_narrow(ui, page.body, shell);
        } else {
            self.show_wide(ui, page.body, shell);
        }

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
