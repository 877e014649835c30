//! The player's own levels, to rename, put in order and delete.

use egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, vec2};
use tilery_bricks::Level;
use tilery_session::bricks::{OwnLevel, OwnLevels};

use super::came_from::CameFrom;
use super::editor::Editor;
use super::wall;
use crate::theme::{self, TOUCH_TARGET};
use crate::widgets::{Answer, Button, dialog, header, input, label, layout};
use crate::{Screen, Shell};

enum Question {
    Rename(usize, String),
    Delete(usize),
}

pub struct MyLevels {
    levels: Vec<OwnLevel>,
    question: Option<Question>,
}

/// Asks for a level's name, which is typed into `name`.
pub fn ask_for_name(ui: &Ui, title: &str, name: &mut String) -> Option<Answer> {
    let mut answer = None;
    let dismissed = dialog::show(ui, title, 400.0, |ui| {
        let field = input::text(ui, "Its name", name, Level::MAX_NAME);
        let has_name = !name.trim().is_empty();
        let entered = (has_name && input::entered(&field)).then_some(Answer::Accept);
        if entered.is_none() && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        answer = dialog::buttons_if(ui, has_name, "Save it", Some("Cancel")).or(entered);
    });
    answer.or(dismissed.then_some(Answer::Decline))
}

impl MyLevels {
    pub fn open(shell: &mut Shell) {
        shell.open(Self { levels: shell.services.bricks.own_levels.all(), question: None });
    }

    /// Returns how many places the player wants it moved.
    fn row(&mut self, ui: &mut Ui, shell: &mut Shell, index: usize) -> Option<isize> {
        let (colors, own, mut row) = (theme::colors(ui.ctx()), &self.levels[index], ui.max_rect());
        let is_narrow = layout::is_narrow(ui.ctx());
        let mut buttons = match is_narrow {
            true => layout::cut_bottom(&mut row, TOUCH_TARGET, 6.0),
            false => layout::centered(
                layout::cut_right(&mut row, 410.0, 10.0),
                vec2(410.0, TOUCH_TARGET),
            ),
        };
        let picture = layout::cut_left(&mut row, 100.0, 14.0);
        ui.painter().rect_filled(picture, 6.0, colors.well);
        if let Some(level) = &own.level {
            wall::preview(ui.painter(), picture.shrink(4.0), level, 1.0);
        }
        let title = format!("{}  {}", index + 1, own.name);
        label::fitted(ui, row, Align2::LEFT_CENTER, &title, theme::semibold(16.0), colors.text);

        let mut button = |ui: &mut Ui, text: &str, verb: &str, width: f32, is_enabled: bool| {
            let place: Rect = layout::cut_left(&mut buttons, width, 6.0);
            Button::new(text)
                .named(format!("{verb} {}", own.name))
                .enabled(is_enabled)
                .at(ui, place)
                .clicked()
        };
        let earlier = button(ui, "↑", "Move up", TOUCH_TARGET, index > 0);
        let later = button(ui, "↓", "Move down", TOUCH_TARGET, index + 1 < self.levels.len());
        // The editor needs a wide window.
        if !is_narrow && button(ui, "Edit", "Edit", 96.0, own.level.is_some()) {
            Editor::open_own(shell, own);
        }
        if button(ui, "Rename", "Rename", 96.0, own.is_rewritable) {
            self.question = Some(Question::Rename(index, own.name.clone()));
        }
        if button(ui, "Delete", "Delete", 96.0, true) {
            self.question = Some(Question::Delete(index));
        }
        (earlier || later).then_some(if earlier { -1 } else { 1 })
    }

    fn ask(&mut self, ui: &Ui, shell: &mut Shell) {
        let own_levels = &shell.services.bricks.own_levels;
        let done = match &mut self.question {
            Some(Question::Rename(index, name)) => {
                ask_for_name(ui, "Rename the level", name).map(|answer| {
                    (answer == Answer::Accept)
                        .then(|| own_levels.rename(&self.levels[*index].path, name))
                })
            }
            Some(Question::Delete(index)) => {
                let OwnLevel { name, path, .. } = &self.levels[*index];
                dialog::confirm(
                    ui,
                    "Delete this level?",
                    &format!("{name} will be gone for good."),
                    "Delete",
                )
                .map(|answer| (answer == Answer::Accept).then(|| own_levels.delete(path)))
            }
            None => None,
        };
        if let Some(change) = done {
            shell.report(change.transpose());
            self.uncovered(shell);
        }
    }
}

impl Screen for MyLevels {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, CameFrom::Chooser.name(), OwnLevels::SET, "");
        let (height, mut shift) = (if layout::is_narrow(ui.ctx()) { 104.0 } else { 64.0 }, None);
        layout::card(ui, layout::narrowed(page.body, 900.0), |ui| {
            if self.levels.is_empty() {
                return label::empty(
                    ui,
                    "No levels yet",
                    "Those that you save in the editor appear here.",
                );
            }
            ScrollArea::vertical().auto_shrink(false).show_rows(
                ui,
                height,
                self.levels.len(),
                |ui, rows| {
                    for index in rows {
                        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
                        let mut row = ui.new_child(
                            UiBuilder::new().id_salt(&self.levels[index].path).max_rect(row),
                        );
                        shift = self
                            .row(&mut row, shell, index)
                            .map(|places| (index, places))
                            .or(shift);
                    }
                },
            );
        });
        if let Some((index, places)) = shift {
            shell.report(shell.services.bricks.own_levels.shift(&self.levels[index].path, places));
            self.uncovered(shell);
        }
        self.ask(ui, shell);
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        *self = Self { levels: shell.services.bricks.own_levels.all(), question: None };
    }
}
