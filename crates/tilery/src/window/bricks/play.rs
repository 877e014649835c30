//! The screen where a run is played.

use std::sync::Arc;

use eframe::egui::{CursorGrab, CursorIcon, Key, Memory, Ui, ViewportCommand};
use tilery_bricks::{CheatError, Event, Game, LevelSet, Pace};

use super::controls::Controls;
use super::ending::Ending;
use super::field::{self, View};
use super::help::Help;
use super::sparks::Sparks;
use super::{frame_time, level_title, panel, sounds};
use crate::sound::Effect;
use crate::table::bricks::Table;
use crate::window::widgets::{Button, dialog, header, keys, label, layout, motion};
use crate::window::{Screen, Shell};

const COUNTDOWN: u32 = 3;

pub struct Play {
    table: Table,
    /// Whether this is the editor's play-test.
    is_trial: bool,
    pace: Pace,
    controls: Controls,
    sparks: Sparks,
    best: Option<u64>,
    ending: Option<Ending>,
    /// Whether the ball on the paddle is a serve, not a catch.
    is_serving: bool,
    holds_pointer: bool,
    must_leave: bool,
}

impl Play {
    /// Opens a new run, in place of any other through `set`.
    pub fn start(shell: &mut Shell, set: Arc<LevelSet>, level: usize) {
        let started = Table::start(&shell.store, set, level, shell.env.next_seed());
        if let Some(table) = shell.report(started) {
            shell.open(Self::new(shell, table));
        }
    }

    /// Opens the run in progress through `set`, or with `None` the one played last.
    pub fn resume(shell: &mut Shell, set: Option<&str>) {
        if let Some(table) = shell.report(Table::resume(&shell.store, set)).flatten() {
            let mut play = Self::new(shell, table);
            play.pace.pause();
            play.end_pause();
            shell.open(play);
        }
    }

    /// A run that is neither saved nor ranked.
    pub fn trial(shell: &Shell, game: Game) -> Self {
        Self { is_trial: true, best: None, ..Self::new(shell, Table::trial(&shell.store, game)) }
    }

    fn new(shell: &Shell, table: Table) -> Self {
        let game = table.game();
        let ranking = shell.store.bricks_ranking(game.set().name(), game.options().difficulty);
        Self {
            is_trial: false,
            pace: Pace::default(),
            controls: Controls::default(),
            sparks: Sparks::default(),
            best: ranking.unwrap_or_default().first().map(|top| top.score),
            ending: None,
            is_serving: game.is_waiting(),
            holds_pointer: false,
            must_leave: false,
            table,
        }
    }

    fn pause(&mut self, shell: &mut Shell) {
        if !self.table.game().is_over() {
            self.pace.pause();
            // Their release may go to another window, and never be seen here.
            self.controls = Controls::default();
        }
        self.save(shell);
    }

    fn end_pause(&mut self) {
        self.pace.resume(if self.table.game().is_waiting() { 0 } else { COUNTDOWN });
    }

    fn save(&mut self, shell: &mut Shell) {
        let saved = self.table.save();
        self.must_leave |= matches!(saved, Err(tilery_store::Error::Conflict));
        if shell.report(saved).is_none() && !self.table.game().is_over() {
            self.pace.pause();
        }
    }

    fn take_input(&mut self, ui: &Ui, shell: &mut Shell, view: View) {
        // A button with the focus would take Space and the arrows.
        ui.memory_mut(Memory::stop_text_input);
        let requests = self.controls.read(ui, view);
        for key in requests.cheats {
            match self.table.act(|game| game.cheat(key)) {
                Ok(_) => self.is_serving = self.table.game().is_waiting(),
                Err(CheatError::NoSuchKey) => {}
                Err(error) => shell.tell(error.to_string()),
            }
        }
        if keys::pressed(ui, Key::Enter) {
            self.table.act(Game::move_on);
        }
        if requests.pause {
            self.pause(shell);
        }
    }

    fn advance(&mut self, ui: &Ui, shell: &mut Shell) {
        let (beat, calm) = (self.pace.countdown(), motion::is_reduced(ui.ctx()));
        let due = self.pace.advance(frame_time(ui));
        if self.pace.countdown() != beat {
            shell
                .sound
                .play_raised(Effect::Countdown, u32::from(self.pace.countdown().is_none()) * 4);
        }
        let mut heard = Vec::new();
        for _ in 0..due {
            let events = self.table.step(self.controls.take());
            self.sparks.step(self.table.game(), &events, calm);
            heard.extend(events);
        }
        let game = self.table.game();
        sounds::play(&shell.sound, game, &heard);
        self.is_serving |= heard.iter().any(|e| matches!(e, Event::LevelStarted | Event::LifeLost));
        self.is_serving &= game.is_waiting();

        // Input that came between two steps needs one more frame to take effect.
        let has_input = ui.input(|input| !input.events.is_empty());
        let is_moving = !game.is_at_rest() || !self.sparks.is_still();
        if is_moving || has_input || due == 0 && !game.is_over() {
            ui.ctx().request_repaint();
        }
        if game.is_over() && self.ending.is_none() {
            self.ending = Some(Ending::new(shell, &mut self.table, self.is_trial));
        } else if self.table.is_save_due() && !game.is_over() {
            self.save(shell);
        }
    }

    /// Keeps a pointer that steers a ball in flight inside the window, and out of sight.
    fn hold_pointer(&mut self, shell: &Shell, hold: bool) {
        if std::mem::replace(&mut self.holds_pointer, hold) != hold {
            let grab = if hold { CursorGrab::Confined } else { CursorGrab::None };
            shell.ctx.send_viewport_cmd(ViewportCommand::CursorGrab(grab));
        }
    }

    fn pause_menu(&mut self, ui: &Ui, shell: &mut Shell) {
        let mut resume = false;
        let dismissed = dialog::show(ui, "Paused", 280.0, |ui| {
            resume = Button::primary("Resume").wide(ui).clicked()
                || [Key::Enter, Key::Space, Key::P].into_iter().any(|key| keys::pressed(ui, key));
            if Button::new("How to play").wide(ui).clicked() {
                shell.open(Help);
            }
            let leave = if self.is_trial { "End the test" } else { "Leave" };
            self.must_leave |= Button::new(leave).wide(ui).clicked();
            if !self.is_trial {
                label::quiet(ui, "If you leave, the game waits for you.");
            }
        });
        if resume || dismissed {
            self.end_pause();
            ui.ctx().request_repaint();
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let was_paused = self.pace.is_paused();
        let is_running = !was_paused && !self.table.game().is_over();
        let mut pause =
            is_running && [Key::Escape, Key::P].into_iter().any(|key| keys::pressed(ui, key));

        let game = self.table.game();
        let title = level_title(game.set(), game.level_index());
        let mut page = header(ui, shell, if self.is_trial { "Editor" } else { "Menu" }, &title, "");
        let link = Button::link("Pause (Esc)").enabled(is_running);
        let place = layout::cut_right(&mut page.bar, link.natural_width(ui), 0.0);
        pause |= link.at(ui, place).clicked();
        self.must_leave |= page.back;

        let (view, side) = View::with_side(page.body);
        if is_running {
            self.take_input(ui, shell, view);
        }
        if pause {
            self.pause(shell);
        }
        if !self.pace.is_paused() {
            self.advance(ui, shell);
        }

        let game = self.table.game();
        field::paint(ui, view, game, &self.sparks, self.pace.blend(), 1.0);
        panel::side(ui, side, game, self.best);
        let is_steering = !self.pace.is_paused() && self.controls.uses_pointer();
        let hold = is_steering && !game.is_waiting() && !game.is_over();
        if hold && game.blocked().is_none() && ui.rect_contains_pointer(page.body) {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if is_running && panel::banner(ui, view, game, self.pace.countdown(), self.is_serving) {
            self.table.act(Game::move_on);
        }
        self.hold_pointer(shell, hold);

        if was_paused {
            self.pause_menu(ui, shell);
        } else if self.pace.is_paused() {
            // The menu waits a frame, so that the key or click that called it doesn't answer it.
            ui.ctx().request_repaint();
        }
        if let Some(ending) = self.ending.as_mut().filter(|_| self.sparks.is_still()) {
            ending.show(ui, shell, &mut self.table);
        }
        if self.must_leave {
            shell.back();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.hold_pointer(shell, false);
        self.pause(shell);
    }

    /// If the editor below holds the window open, its question must be seen.
    fn may_quit(&mut self) -> bool {
        self.must_leave = true;
        true
    }

    fn tune(&self) -> Option<usize> {
        let game = self.table.game();
        (!self.pace.is_paused() && !game.is_over()).then_some(1 + game.level_index() / 2)
    }
}
