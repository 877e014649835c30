//! Starting an endless run.

use std::sync::Arc;

use egui::Ui;
use tilery_bricks::LevelSet;

use super::came_from::CameFrom;
use super::play::Play;
use super::start::Start;
use super::waiting::Waiting;
use crate::Shell;
use crate::widgets::{Answer, dialog, input, label};

/// The dialog that asks for a seed.
pub struct Endless {
    seed: String,
    waiting: Option<Waiting>,
}

impl Endless {
    pub fn new(shell: &mut Shell) -> Self {
        let run = shell.report(shell.services.bricks.saved_run(Some(LevelSet::ENDLESS))).flatten();
        Self {
            seed: shell.services.bricks.endless_seed().to_string(),
            waiting: run.as_ref().map(Waiting::of),
        }
    }

    /// Shows the one in `slot` until it is answered. Returns any question that follows.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, shell: &mut Shell) -> Option<Start> {
        let Self { seed: typed, waiting } = slot.as_mut()?;
        let (mut answer, mut resumes) = (None, false);
        let dismissed = dialog::show(ui, "Endless", 400.0, |ui| {
            label::body(
                ui,
                "New levels without end, each a little harder, and a boss at every tenth.",
            );
            if let Some(waiting) = waiting {
                let (_, place) = ui.allocate_space(egui::vec2(ui.available_width(), 52.0));
                resumes = waiting.button(ui, place);
            }
            label::caption(ui, "Seed");
            let field = input::text(ui, "Seed", typed, 19);
            let is_number = typed.trim().parse::<u64>().is_ok();
            if is_number {
                label::quiet(ui, "A friend who types the same number gets the same levels.");
            } else {
                label::error(ui, "A seed is a whole number, such as 2031.");
            }
            let entered = (is_number && input::entered(&field)).then_some(Answer::Accept);
            answer =
                dialog::buttons_if(ui, is_number, "Start a new run", Some("Cancel")).or(entered);
        });
        let seed = typed.trim().parse().ok().filter(|_| answer == Some(Answer::Accept));
        slot.take_if(|_| dismissed || resumes || answer.is_some());
        if resumes {
            Play::resume(shell, CameFrom::Title, Some(LevelSet::ENDLESS));
        }
        Start::request(shell, CameFrom::Title, Arc::new(LevelSet::endless(seed?, 1)), 0)
    }
}
