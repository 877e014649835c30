//! Solo's settings, with all 26 letters on one screen.

use egui::{Align2, Rect, Ui};
use serde::{Deserialize, Serialize};
use tilery_session::wording::{self, sentence, thousands};
use tilery_solo::{Settings, SettingsError};
use tilery_tiles::TileKind;

use crate::theme::{self, BUTTON_HEIGHT, GAP};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Answer, Button, dialog, header, input, label, layout};
use crate::{Screen, Shell};

/// The fields take more than the rules allow, so that it is the rules that say why not.
const TYPEABLE: std::ops::RangeInclusive<u32> = 0..=99_999;
const COLUMNS: usize = 3;
/// Holds the form while it has unsaved changes, so that they outlast any way of closing.
const UNSAVED: &str = "solo.unsaved_settings";

struct SettingsScreen {
    form: Form,
    /// What is under [`UNSAVED`].
    kept: Option<Form>,
    saved: Settings,
    game_waiting: bool,
    asking_to_discard: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Form {
    limited: bool,
    turns: u32,
    check_words: bool,
    letters: Vec<TileKind>,
}

pub fn open(shell: &mut Shell) {
    let store = shell.store.clone();
    if let Some(saved) = shell.report(store.solo_settings()) {
        let game_waiting = matches!(store.solo_game_in_progress(), Ok(Some(_)));
        let kept = store.preference::<Option<Form>>(UNSAVED).ok().flatten().flatten();
        let kept = kept.filter(|form| form.letters.len() == saved.tiles().kinds().len());
        if kept.is_some() {
            shell.tell("Here are the changes that you had not saved");
        }
        shell.open(SettingsScreen {
            form: kept.clone().unwrap_or_else(|| Form::of(&saved)),
            kept,
            saved,
            game_waiting,
            asking_to_discard: false,
        });
    }
}

impl Form {
    fn of(settings: &Settings) -> Self {
        Self {
            limited: settings.max_turns().is_some(),
            turns: settings.max_turns().unwrap_or(20),
            check_words: settings.check_words(),
            letters: settings.tiles().kinds(),
        }
    }

    fn settings(&self) -> Result<Settings, SettingsError> {
        Settings::new(self.limited.then_some(self.turns), self.check_words, &self.letters)
    }

    fn show_letters(&mut self, ui: &mut Ui) {
        let quiet = theme::colors(ui.ctx()).quiet;
        let rows = self.letters.len().div_ceil(COLUMNS);
        let gap = ui.max_rect().width() * 0.035;
        for (mut column, kinds) in
            layout::columns(ui.max_rect(), COLUMNS, gap).zip(self.letters.chunks_mut(rows))
        {
            let (_, headings) = cells(layout::cut_top(&mut column, 20.0, 2.0));
            for (heading, rect) in ["COUNT", "POINTS"].into_iter().zip(headings) {
                label::fitted(
                    ui,
                    rect,
                    Align2::CENTER_CENTER,
                    heading,
                    theme::semibold(12.0),
                    quiet,
                );
            }
            let height = (column.height() / rows as f32).min(68.0);
            for kind in kinds {
                let (face, [count, points]) = cells(layout::cut_top(&mut column, height, 0.0));
                tile::paint(ui.painter(), face, Look::showing(&kind.letter, kind.points));
                input::number_at(
                    ui,
                    count,
                    &format!("count of {}", kind.letter),
                    &mut kind.count,
                    TYPEABLE,
                );
                input::number_at(
                    ui,
                    points,
                    &format!("points of {}", kind.letter),
                    &mut kind.points,
                    TYPEABLE,
                );
            }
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
    fn is_changed(&self) -> bool {
        self.form.settings().as_ref() != Ok(&self.saved)
    }

    fn keep_form(&mut self, shell: &mut Shell) {
        let unsaved = self.is_changed().then(|| self.form.clone());
        if unsaved != self.kept {
            shell.report(shell.store.set_preference(UNSAVED, &unsaved));
            self.kept = unsaved;
        }
    }

    fn show_rules(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (mut foot, form) = (ui.max_rect(), &mut self.form);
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
        let checked = form.settings();
        match &checked {
            Err(refusal) => label::error(ui, sentence(refusal)),
            Ok(_) if self.game_waiting => label::quiet(ui, wording::solo::NEXT_GAME),
            Ok(_) => label::quiet(ui, "Settings apply from the next game."),
        };

        let save = layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 10.0);
        if Button::new("Reset to the defaults")
            .at(ui, layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 0.0))
            .clicked()
        {
            *form = Form::of(&Settings::default());
        }
        if Button::primary("Save").at(ui, save).clicked()
            && let Some(settings) = shell.report(checked)
            && shell.report(shell.store.set_solo_settings(&settings)).is_some()
        {
            self.saved = settings;
            if shell.report(shell.store.save_now()).is_some() {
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
            if self.is_changed() { "Not saved yet" } else { "" },
        );
        let mut body = layout::narrowed(page.body, 1300.0);
        let width = (body.width() * 0.26).max(244.0);
        let rules = layout::cut_left(&mut body, width, GAP);
        layout::card(ui, rules, |ui| self.show_rules(ui, shell));
        layout::card(ui, body, |ui| self.form.show_letters(ui));

        if self.asking_to_discard {
            let answer = dialog::confirm(
                ui,
                "Leave without saving?",
                "Your old settings will stay.",
                "Leave",
            );
            self.asking_to_discard = answer.is_none();
            if answer == Some(Answer::Accept) {
                self.form = Form::of(&self.saved);
                shell.back();
            }
        } else if page.back && self.is_changed() {
            self.asking_to_discard = true;
        } else if page.back {
            shell.back();
        }
        if ui.ctx().dragged_id().is_none() {
            self.keep_form(shell);
        }
    }
}
