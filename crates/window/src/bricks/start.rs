//! Starting a run without losing one by accident.

use std::sync::Arc;

use egui::Ui;
use tilery_bricks::LevelSet;
use tilery_session::bricks::set_title;
use tilery_session::wording::thousands;

use super::came_from::CameFrom;
use super::play::Play;
use crate::widgets::{Answer, dialog};
use crate::{Screen, Shell};

/// A new run that would replace one in progress, and waits for the player's word.
pub struct Start {
    came_from: CameFrom,
    set: Arc<LevelSet>,
    level: usize,
    consequence: String,
}

impl Start {
    /// Starts at once, unless there is something to ask first.
    pub fn request(
        shell: &mut Shell,
        came_from: CameFrom,
        set: Arc<LevelSet>,
        level: usize,
    ) -> Option<Self> {
        let waiting = shell.services.bricks.saved_run(Some(set.name())).ok().flatten();
        let Some(run) = waiting.filter(|run| run.score > 0) else {
            Play::start(shell, came_from, set, level);
            return None;
        };
        let (reached, score) = (run.level_index + 1, thousands(run.score));
        let consequence = format!(
            "Your game of {}, at level {reached} with {score} points, will be given up.",
            set_title(set.name())
        );
        Some(Self { came_from, set, level, consequence })
    }

    pub fn confirm(slot: &mut Option<Self>, ui: &Ui, shell: &mut Shell) {
        if let Some(answer) = slot.as_ref().and_then(|start| start.ask(ui))
            && let Some(start) = slot.take()
            && answer == Answer::Accept
        {
            Play::start(shell, start.came_from, start.set, start.level);
        }
    }

    fn ask(&self, ui: &Ui) -> Option<Answer> {
        dialog::confirm(ui, "Start again?", &self.consequence, "Start")
    }
}

/// The question by itself, for a file that can arrive over any screen.
impl Screen for Start {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(answer) = self.ask(ui) else { return };
        shell.back();
        if answer == Answer::Accept {
            Play::start(shell, self.came_from, Arc::clone(&self.set), self.level);
        }
    }
}
