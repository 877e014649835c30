//! What a paused game offers.

use egui::{Key, Ui};
use tilery_bricks::Phase;
use tilery_session::bricks::{Command, Snapshot};

use super::bindings::{Action, Bindings};
use super::came_from::CameFrom;
use super::ending::Wish;
use super::help::Help;
use super::rebinding::Rebinding;
use super::waiting;
use crate::widgets::{Answer, Button, dialog, keys, label, layout};
use crate::{Shell, appearance, theme};

#[derive(Default)]
pub struct PauseMenu {
    /// What waits for the player to say that they mean it.
    question: Option<Command>,
    has_unsaved_volume: bool,
    is_sampling_music: bool,
}

impl PauseMenu {
    /// Music plays once the player touches its volume, so that they can hear it.
    pub fn is_sampling_music(&self) -> bool {
        self.is_sampling_music
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        run: Snapshot,
        bindings: &Bindings,
    ) -> Option<Wish> {
        if self.question.is_some() {
            return self.ask(ui);
        }
        let mut wish = None;
        let dismissed = dialog::show(ui, "Paused", 380.0, |ui| {
            label::quiet(ui, waiting::status(run.game));
            let mut resume_keys =
                bindings.keys(Action::Pause).into_iter().chain([Key::Enter, Key::Space]);
            if Button::primary("Resume").wide(ui).clicked()
                || resume_keys.any(|key| keys::pressed(ui, key))
            {
                wish = Some(Wish::Send(Command::Resume));
            }
            let restart =
                Button::new("Restart the level").enabled(run.game.phase() == Phase::Playing);
            match pair(ui, restart, Button::new("End the run").enabled(!run.is_trial)) {
                [true, _] => self.question = Some(Command::RestartLevel),
                [_, true] => self.question = Some(Command::GiveUp),
                _ => {}
            }
            match pair(ui, Button::new("How to play"), Button::new("Controls")) {
                [true, _] => shell.open(Help(CameFrom::Play)),
                [_, true] => Rebinding::open(shell, CameFrom::Play),
                _ => {}
            }
            let music = shell.preferences.volumes.music;
            ui.scope(|ui| appearance::adjust_volumes(ui, shell, &mut self.has_unsaved_volume));
            self.is_sampling_music |= shell.preferences.volumes.music != music;
            if Button::new(if run.is_trial { "End the test" } else { "Leave" }).wide(ui).clicked() {
                wish = Some(Wish::Leave);
            }
            if run.is_saved {
                label::quiet(ui, "If you leave, the game waits for you.");
            } else if !run.is_trial {
                label::error(
                    ui,
                    "The game is not saved. If you leave, your latest play may be lost.",
                );
            }
        });
        wish.or(dismissed.then_some(Wish::Send(Command::Resume)))
    }

    fn ask(&mut self, ui: &Ui) -> Option<Wish> {
        let answer = if self.question == Some(Command::GiveUp) {
            let consequence = "It ends as it stands, and its score counts among the high scores.";
            dialog::confirm(ui, "End the run?", consequence, "End it")
        } else {
            let consequence = "The points from this level are taken back. Lost lives stay lost.";
            dialog::confirm(ui, "Restart the level?", consequence, "Restart")
        }?;
        self.question.take().filter(|_| answer == Answer::Accept).map(Wish::Send)
    }
}

/// Two buttons in a row, and whether each was clicked.
fn pair(ui: &mut Ui, left: Button, right: Button) -> [bool; 2] {
    let (_, mut row) = ui.allocate_space(egui::vec2(ui.available_width(), theme::BUTTON_HEIGHT));
    let half = row.width() / 2.0 - 5.0;
    let first = layout::cut_left(&mut row, half, 10.0);
    [left.at(ui, first).clicked(), right.at(ui, row).clicked()]
}
