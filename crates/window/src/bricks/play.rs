//! The screen where a run is played.

use std::sync::Arc;

use egui::{CursorGrab, CursorIcon, Key, Memory, Rect, Ui, ViewportCommand, vec2};
use tilery_bricks::{CheatError, Game, LevelSet};
use tilery_session::bricks::{Command, Ending, Failure, Run};
use tilery_sound::Effect;

use super::came_from::CameFrom;
use super::controls::{Controls, way_to_hold_pointer};
use super::ending::{EndDialog, Wish};
use super::field;
use super::help::Help;
use super::scores::Scores;
use super::sparks::{Decoration, Sparks};
use super::stage::Stage;
use super::{banner, frame_time, level_title, pad, panel, sounds, waiting};
use crate::theme::{self, TOUCH_TARGET};
use crate::widgets::{Button, dialog, header, keys, label, layout, motion};
use crate::{Screen, Shell};

pub struct Play {
    run: Run,
    came_from: CameFrom,
    controls: Controls,
    sparks: Sparks,
    end_dialog: EndDialog,
    grab: CursorGrab,
    must_leave: bool,
}

impl Play {
    /// Opens a new run, in place of any other through `set`.
    pub fn start(shell: &mut Shell, came_from: CameFrom, set: Arc<LevelSet>, level: usize) {
        if let Some(run) = shell.report(shell.services.bricks.start(set, level)) {
            shell.open(Self::new(came_from, run));
        }
    }

    /// Opens the run in progress through `set`, or with `None` the one played last.
    pub fn resume(shell: &mut Shell, came_from: CameFrom, set: Option<&str>) {
        if let Some(run) = shell.report(shell.services.bricks.resume(set)) {
            shell.open(Self::new(came_from, run));
        }
    }

    pub fn new(came_from: CameFrom, run: Run) -> Self {
        Self {
            run,
            came_from,
            controls: Controls::default(),
            sparks: Sparks::default(),
            end_dialog: EndDialog::default(),
            grab: CursorGrab::None,
            must_leave: false,
        }
    }

    fn send(&mut self, shell: &mut Shell, command: Command) {
        if let Err(failure) = self.run.act(command) {
            self.report(shell, failure);
        }
    }

    fn report(&mut self, shell: &mut Shell, failure: Failure) {
        match failure {
            // Shift and any other key, which may be one that steers.
            Failure::Cheat(CheatError::NoSuchKey) => {}
            Failure::Cheat(error) => shell.tell(error.to_string()),
            Failure::Database(_) => shell.warn(failure),
            Failure::Replaced => {
                self.controls = Controls::default();
                self.sparks = Sparks::default();
                self.end_dialog = EndDialog::default();
                self.must_leave = false;
                shell.warn(failure);
            }
            Failure::EndedElsewhere | Failure::ReplacementUnreadable(_) => {
                self.must_leave = true;
                shell.warn(failure);
            }
        }
    }

    fn pause(&mut self, shell: &mut Shell) {
        // The release of keys that are down may go to another window, and never be seen here.
        self.controls = Controls::default();
        self.send(shell, Command::Pause);
    }

    fn take_input(&mut self, ui: &Ui, shell: &mut Shell, stage: &Stage) {
        // A button with the focus would take Space and the arrows.
        ui.memory_mut(Memory::stop_text_input);
        let requests = self.controls.read(ui, stage, self.grab);
        for key in requests.cheats {
            self.send(shell, Command::Cheat(key));
        }
        if keys::pressed(ui, Key::Enter) {
            self.send(shell, Command::MoveOn);
        }
        if requests.pause {
            self.pause(shell);
        }
    }

    /// Plays this frame's steps, with their sparks and sounds.
    fn tick(&mut self, ui: &Ui, shell: &mut Shell) {
        let decoration =
            if motion::is_reduced(ui.ctx()) { Decoration::WordsOnly } else { Decoration::Full };
        let beat = self.run.snapshot().countdown;
        let (mut steps, mut heard) = (0, Vec::new());
        let watch = |game: &Game, events: &[_]| {
            steps += 1;
            self.sparks.step(game, events, decoration);
            heard.extend_from_slice(events);
        };
        let ticked = self.run.tick(frame_time(ui), || self.controls.take(), watch);

        let run = self.run.snapshot();
        if run.countdown != beat && !run.is_paused {
            // The beat on which play goes on is higher.
            shell.sound.play_raised(Effect::Countdown, if run.countdown.is_none() { 4 } else { 0 });
        }
        sounds::play(&shell.sound, run.game, &heard);
        // Input that came between two steps needs one more frame to take effect.
        let has_input = ui.input(|input| !input.events.is_empty());
        let is_moving = !run.game.is_at_rest() || !self.sparks.is_still();
        if is_moving || has_input || steps == 0 && !run.game.is_over() {
            ui.ctx().request_repaint();
        }
        if let Err(failure) = ticked {
            self.report(shell, failure);
        }
    }

    fn grab_pointer(&mut self, shell: &Shell, grab: CursorGrab) {
        if std::mem::replace(&mut self.grab, grab) != grab {
            shell.ctx.send_viewport_cmd(ViewportCommand::CursorGrab(grab));
        }
    }

    fn pause_menu(&mut self, ui: &Ui, shell: &mut Shell) {
        let run = self.run.snapshot();
        let mut resume = false;
        let dismissed = dialog::show(ui, "Paused", 280.0, |ui| {
            resume = Button::primary("Resume").wide(ui).clicked()
                || [Key::Enter, Key::Space, Key::P].into_iter().any(|key| keys::pressed(ui, key));
            if Button::new("How to play").wide(ui).clicked() {
                shell.open(Help(CameFrom::Play));
            }
            let leave = if run.is_trial { "End the test" } else { "Leave" };
            self.must_leave |= Button::new(leave).wide(ui).clicked();
            if run.is_saved {
                label::quiet(ui, "If you leave, the game waits for you.");
            } else if !run.is_trial {
                label::error(
                    ui,
                    "The game is not saved. If you leave, your latest play may be lost.",
                );
            }
        });
        if resume || dismissed {
            self.send(shell, Command::Resume);
            ui.ctx().request_repaint();
        }
    }

    fn show_ending(&mut self, ui: &Ui, shell: &mut Shell) {
        for wish in self.end_dialog.show(ui, self.run.snapshot(), self.came_from) {
            match wish {
                Wish::Send(command) => self.send(shell, command),
                Wish::SeeScores => self.open_scores(shell),
                Wish::PlayAgain => {
                    if let Some(run) = shell.report(shell.services.bricks.start_again(&self.run)) {
                        shell.replace(Self::new(self.came_from, run));
                    }
                }
                Wish::Leave => self.must_leave = true,
            }
        }
    }

    fn open_scores(&self, shell: &mut Shell) {
        let run = self.run.snapshot();
        let (set, difficulty) = (run.game.set().name(), run.game.options().difficulty);
        let own = run.ending.and_then(Ending::own_score).map(|score| score.id);
        let scores = Scores::of(shell, CameFrom::Play, set, difficulty, own);
        shell.open(scores);
    }
}

/// What the run is played with, and where it began if that was late.
fn status(game: &Game) -> String {
    let late = game.first_level_index().filter(|&index| index > 0);
    let start = late.map(|index| format!(" · from level {}", index + 1)).unwrap_or_default();
    waiting::describe(game.options()) + &start
}

/// Shows the button where the `stage` has it, or at the end of the header's `bar`. Returns whether
/// it was clicked.
fn pause_button(ui: &mut Ui, mut bar: Rect, stage: &Stage, is_running: bool) -> bool {
    if let Some(place) = stage.pause {
        return Button::new("Pause").enabled(is_running).at(ui, place).clicked();
    }
    if !layout::is_narrow(ui.ctx()) {
        let link = Button::link("Pause (Esc)").enabled(is_running);
        let place = layout::cut_right(&mut bar, link.natural_width(ui), 0.0);
        return link.at(ui, place).clicked();
    }
    let place = layout::cut_right(&mut bar, TOUCH_TARGET, 0.0);
    let is_clicked = Button::new("").named("Pause").enabled(is_running).at(ui, place).clicked();
    for side in [-4.5, 4.5] {
        let stroke = Rect::from_center_size(place.center() + vec2(side, 0.0), vec2(4.0, 16.0));
        ui.painter().rect_filled(stroke, 1.0, theme::colors(ui.ctx()).text);
    }
    is_clicked
}

impl Screen for Play {
    /// A minimised window is not drawn, so it hears nothing of the focus that it has lost.
    fn advance(&mut self, shell: &mut Shell) {
        let is_hidden = shell.ctx.input(|input| input.viewport().visible() == Some(false));
        if is_hidden && self.run.snapshot().is_running() {
            self.hidden(shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let run = self.run.snapshot();
        let (was_paused, was_running) = (run.is_paused, run.is_running());
        let mut pause =
            was_running && [Key::Escape, Key::P].into_iter().any(|key| keys::pressed(ui, key));

        let title = level_title(run.game.set(), run.game.level_index());
        let page = header(ui, shell, self.came_from.name(), &title, &status(run.game));
        let stage = Stage::within(ui, page.body);
        let view = stage.view;
        pause |= pause_button(ui, page.bar, &stage, was_running);
        self.must_leave |= page.back;

        if was_running {
            self.take_input(ui, shell, &stage);
        }
        if pause {
            self.pause(shell);
        }
        if !self.run.snapshot().is_paused {
            self.tick(ui, shell);
        }

        let run = self.run.snapshot();
        field::paint(ui, view, run.game, &self.sparks, run.blend, 1.0);
        label::announce(ui, view.rect, "Field");
        panel::show(ui, stage.panel, run.game, run.best);
        if let Some(place) = stage.pad {
            pad::show(ui, place, view, run.game);
        }
        // A pointer that steers a ball in flight is kept inside the window, and out of sight.
        let holds_pointer =
            run.is_running() && self.controls.uses_mouse() && !run.game.is_waiting();
        if holds_pointer && run.game.blocked().is_none() && ui.rect_contains_pointer(page.body) {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if was_running && banner::show(ui, view, run) {
            self.send(shell, Command::MoveOn);
        }
        let grab = if holds_pointer { way_to_hold_pointer(&shell.ctx) } else { CursorGrab::None };
        self.grab_pointer(shell, grab);

        if was_paused {
            self.pause_menu(ui, shell);
        } else if self.run.snapshot().is_paused {
            // The menu waits a frame, so that the key or click that called it doesn't answer it.
            ui.ctx().request_repaint();
        }
        if self.sparks.is_still() {
            self.show_ending(ui, shell);
        }
        if self.must_leave {
            shell.back();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.grab_pointer(shell, CursorGrab::None);
        self.pause(shell);
    }

    /// If the editor below holds the window open, its question must be seen.
    fn may_quit(&mut self) -> bool {
        self.must_leave = true;
        true
    }

    fn is_in_real_time(&self) -> bool {
        self.run.snapshot().is_running()
    }

    fn tune(&self) -> Option<usize> {
        let run = self.run.snapshot();
        run.is_running().then_some(1 + run.game.level_index() / 2)
    }
}
