//! The screen where a run is played.

use std::sync::Arc;

use egui::{CursorGrab, CursorIcon, Key, Memory, Ui, ViewportCommand};
use tilery_bricks::{CheatError, Game, LevelSet, Phase};
use tilery_session::bricks::{Command, Ending, Failure, Run};
use tilery_sound::{Effect, Music};

use super::bindings::{Action, Bindings};
use super::came_from::CameFrom;
use super::controls::{Controls, way_to_hold_pointer};
use super::ending::{EndDialog, Wish};
use super::epilogue::Epilogue;
use super::pause_menu::PauseMenu;
use super::scores::Scores;
use super::sparks::{Decoration, Sparks};
use super::stage::Stage;
use super::tally::{self, TallyDialog};
use super::{banner, field, frame_time, hud, pad, sounds};
use crate::widgets::{keys, label, motion};
use crate::{Screen, Shell};

pub struct Play {
    run: Run,
    came_from: CameFrom,
    bindings: Bindings,
    controls: Controls,
    sparks: Sparks,
    pause_menu: PauseMenu,
    tally: Option<TallyDialog>,
    has_had_epilogue: bool,
    end_dialog: EndDialog,
    grab: CursorGrab,
    must_leave: bool,
}

impl Play {
    /// Opens a new run, in place of any other through `set`.
    pub fn start(shell: &mut Shell, came_from: CameFrom, set: Arc<LevelSet>, level: usize) {
        if let Some(run) = shell.report(shell.services.bricks.start(set, level)) {
            shell.open(Self::new(shell, came_from, run));
        }
    }

    /// Opens the run in progress through `set`, or with `None` the one played last.
    pub fn resume(shell: &mut Shell, came_from: CameFrom, set: Option<&str>) {
        if let Some(run) = shell.report(shell.services.bricks.resume(set)) {
            shell.open(Self::new(shell, came_from, run));
        }
    }

    pub fn new(shell: &Shell, came_from: CameFrom, run: Run) -> Self {
        Self {
            run,
            came_from,
            bindings: Bindings::load(shell),
            controls: Controls::default(),
            sparks: Sparks::default(),
            pause_menu: PauseMenu::default(),
            tally: None,
            has_had_epilogue: false,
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
        self.pause_menu = PauseMenu::default();
        self.send(shell, Command::Pause);
    }

    fn take_input(&mut self, ui: &Ui, shell: &mut Shell, stage: &Stage) {
        // A button with the focus would take Space and the arrows.
        ui.memory_mut(Memory::stop_text_input);
        let requests = self.controls.read(ui, stage, &self.bindings, self.grab);
        for key in requests.cheats {
            self.send(shell, Command::Cheat(key));
        }
        if self.run.snapshot().game.blocked().is_some() && keys::pressed(ui, Key::Enter) {
            self.send(shell, Command::MoveOn);
        }
        let mut pause_keys = self.bindings.keys(Action::Pause).into_iter().chain([Key::Escape]);
        if requests.pause || pause_keys.any(|key| keys::pressed(ui, key)) {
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
        let ticked = self.run.tick(frame_time(ui), || self.controls.take(&self.bindings), watch);

        let run = self.run.snapshot();
        if run.countdown != beat && !run.is_paused {
            // The beat on which play goes on is higher.
            shell.sound.play_raised(Effect::Countdown, if run.countdown.is_none() { 4 } else { 0 });
        }
        sounds::play(&shell.sound, run.game, &heard);
        // Input that came between two steps needs one more frame to take effect.
        let has_input = ui.input(|input| !input.events.is_empty());
        let is_moving = !run.is_at_rest || !self.sparks.is_still();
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

    fn show_tally(&mut self, ui: &Ui, shell: &mut Shell) {
        let run = self.run.snapshot();
        let Some(tally) = tally::due(run) else { return self.tally = None };
        // The release of keys that are down would not be seen.
        self.controls.let_go();
        let dialog = self.tally.get_or_insert_with(|| TallyDialog::new(ui));
        if dialog.show(ui, shell, run, tally, &self.bindings) {
            self.grant(shell, Wish::Send(Command::MoveOn));
        }
    }

    fn show_ending(&mut self, ui: &Ui, shell: &mut Shell) {
        let run = self.run.snapshot();
        if run.game.phase() == Phase::Won
            && !run.is_trial
            && !std::mem::replace(&mut self.has_had_epilogue, true)
            && let Some(epilogue) = Epilogue::of(shell, run.game)
        {
            return shell.open(epilogue);
        }
        for wish in self.end_dialog.show(ui, run, self.came_from) {
            self.grant(shell, wish);
        }
    }

    fn grant(&mut self, shell: &mut Shell, wish: Wish) {
        match wish {
            Wish::Send(command) => self.send(shell, command),
            Wish::SeeScores => self.open_scores(shell),
            Wish::PlayAgain => {
                if let Some(run) = shell.report(shell.services.bricks.start_again(&self.run)) {
                    shell.replace(Self::new(shell, self.came_from, run));
                }
            }
            Wish::Leave => self.must_leave = true,
        }
        shell.ctx.request_repaint();
    }

    fn open_scores(&self, shell: &mut Shell) {
        let run = self.run.snapshot();
        let (set, difficulty) = (run.game.set().name(), run.game.options().difficulty);
        let own = run.ending.and_then(Ending::own_score).map(|score| score.id);
        let scores = Scores::of(shell, CameFrom::Play, set, difficulty, own);
        shell.open(scores);
    }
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
        let (was_paused, was_in_play) = (run.is_paused, run.is_running() && self.tally.is_none());
        if was_in_play {
            self.take_input(ui, shell, &Stage::of(ui, run.game));
        }
        if !self.run.snapshot().is_paused {
            self.tick(ui, shell);
        }

        let run = self.run.snapshot();
        let stage = Stage::of(ui, run.game);
        field::paint(ui, stage.backdrop, run.game, &self.sparks, run.blend);
        label::announce(ui, stage.view.rect, "Field");
        let clicks = hud::show(ui, shell, &stage, run, self.came_from);
        if let Some(place) = stage.pad {
            pad::show(ui, place, stage.view, run.game);
        }
        // A pointer that steers a ball in flight is kept inside the window, and out of sight.
        let is_in_flight = run.game.balls().iter().any(|ball| !ball.is_held());
        let holds_pointer = run.is_running() && self.controls.uses_mouse() && is_in_flight;
        let is_over_field =
            ui.rect_contains_pointer(ui.max_rect().with_min_y(stage.strip.bottom()));
        if holds_pointer && run.game.blocked().is_none() && is_over_field {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if was_in_play && banner::show(ui, stage.view, run, &self.bindings) {
            self.send(shell, Command::MoveOn);
        }
        let grab = if holds_pointer { way_to_hold_pointer(&shell.ctx) } else { CursorGrab::None };
        self.grab_pointer(shell, grab);
        if clicks.pause {
            self.pause(shell);
        }

        let run = self.run.snapshot();
        if was_paused {
            if let Some(wish) = self.pause_menu.show(ui, shell, run, &self.bindings) {
                self.grant(shell, wish);
            }
        } else if run.is_paused {
            // The menu waits a frame, so that the key or click that called it doesn't answer it.
            ui.ctx().request_repaint();
        } else {
            self.show_tally(ui, shell);
        }
        if self.sparks.is_still() {
            self.show_ending(ui, shell);
        }
        if self.must_leave || clicks.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.bindings = Bindings::load(shell);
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

    fn tune(&self) -> Option<Music> {
        let run = self.run.snapshot();
        (run.is_running() || run.is_paused && self.pause_menu.is_sampling_music())
            .then(|| sounds::music(run.game))
    }
}
