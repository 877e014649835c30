//! The screen where a run is played.

use std::sync::Arc;

use egui::{CursorGrab, CursorIcon, Key, Memory, Ui, ViewportCommand};
use tilery_bricks::{CheatError, Event, Game, LevelSet, Pace};
use tilery_session::bricks::Table;
use tilery_sound::Effect;
use tilery_store::Error;

use super::came_from::CameFrom;
use super::controls::{Controls, way_to_hold_pointer};
use super::ending::{Ending, Next};
use super::field::{self, View};
use super::help::Help;
use super::sparks::Sparks;
use super::{frame_time, level_title, panel, sounds, waiting};
use crate::widgets::{Button, dialog, header, keys, label, layout, motion};
use crate::{Screen, Shell};

const COUNTDOWN: u32 = 3;
const REPLACED: &str =
    "another copy of Tilery or an import has replaced this game. Here is the one that is saved now";
const ENDED_ELSEWHERE: &str = "another copy of Tilery or an import has ended this game";

pub struct Play {
    table: Table,
    came_from: CameFrom,
    pace: Pace,
    controls: Controls,
    sparks: Sparks,
    best: Option<u64>,
    ending: Option<Ending>,
    /// Whether the ball on the paddle is a serve, not a catch.
    is_serving: bool,
    grab: CursorGrab,
    must_leave: bool,
}

impl Play {
    /// Opens a new run, in place of any other through `set`.
    pub fn start(shell: &mut Shell, came_from: CameFrom, set: Arc<LevelSet>, level: usize) {
        let started = Table::start(&shell.store, set, level, shell.env.next_seed());
        if let Some(table) = shell.report(started) {
            shell.open(Self::new(shell, came_from, table));
        }
    }

    /// Opens the run in progress through `set`, or with `None` the one played last.
    pub fn resume(shell: &mut Shell, came_from: CameFrom, set: Option<&str>) {
        let Some(found) = shell.report(Table::resume(&shell.store, set)) else { return };
        if let Some(table) = shell.report(found.ok_or(ENDED_ELSEWHERE)) {
            let mut play = Self::new(shell, came_from, table);
            play.pace.pause();
            play.end_pause();
            shell.open(play);
        }
    }

    /// A run that is neither saved nor ranked.
    pub fn trial(shell: &Shell, game: Game) -> Self {
        Self { best: None, ..Self::new(shell, CameFrom::Editor, Table::trial(&shell.store, game)) }
    }

    fn new(shell: &Shell, came_from: CameFrom, table: Table) -> Self {
        let game = table.game();
        let ranking = shell.store.bricks_ranking(game.set().name(), game.options().difficulty);
        Self {
            came_from,
            pace: Pace::default(),
            controls: Controls::default(),
            sparks: Sparks::default(),
            best: ranking.unwrap_or_default().first().map(|top| top.score),
            ending: None,
            is_serving: game.is_waiting(),
            grab: CursorGrab::None,
            must_leave: false,
            table,
        }
    }

    fn is_trial(&self) -> bool {
        self.came_from == CameFrom::Editor
    }

    fn pause(&mut self, shell: &mut Shell) {
        if !self.table.game().is_over() {
            self.pace.pause();
            // Their release may go to another window, and never be seen here.
            self.controls = Controls::default();
        }
        let saved = self.table.save_now();
        self.follow_save(shell, saved);
    }

    fn end_pause(&mut self) {
        self.pace.resume(if self.table.game().is_waiting() { 0 } else { COUNTDOWN });
    }

    fn follow_save(&mut self, shell: &mut Shell, saved: Result<(), Error>) {
        if matches!(saved, Err(Error::Conflict)) {
            self.give_way(shell);
        } else if shell.report(saved).is_none() && !self.table.game().is_over() {
            self.pace.pause();
        }
    }

    /// Goes on, paused, to the run that has replaced this one, or leaves if there is none.
    fn give_way(&mut self, shell: &mut Shell) {
        self.hold_pointer(shell, false);
        self.must_leave = true;
        match shell.report(self.table.take_replacement()) {
            Some(Some(table)) => {
                *self = Self::new(shell, self.came_from, table);
                shell.warn(REPLACED);
            }
            Some(None) => shell.warn(ENDED_ELSEWHERE),
            None => {}
        }
        self.pace.pause();
    }

    /// Records the run at once, so that the score is safe before a name is typed.
    fn record_end(&mut self, shell: &mut Shell) {
        match self.table.end() {
            Err(Error::Conflict) => self.give_way(shell),
            recorded => {
                self.ending = Some(Ending::new(shell, self.came_from, self.table.game(), recorded));
            }
        }
    }

    fn show_ending(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(ending) = self.ending.as_mut().filter(|_| self.sparks.is_still()) else { return };
        match ending.show(ui, shell, self.table.game()) {
            Some(Next::RecordAgain) => self.record_end(shell),
            Some(Next::PlayAgain) => {
                if let Some(table) = shell.report(self.table.again(shell.env.next_seed())) {
                    shell.replace(Self::new(shell, self.came_from, table));
                }
            }
            Some(Next::Leave) => self.must_leave = true,
            None => {}
        }
    }

    fn take_input(&mut self, ui: &Ui, shell: &mut Shell, view: View) {
        // A button with the focus would take Space and the arrows.
        ui.memory_mut(Memory::stop_text_input);
        let requests = self.controls.read(ui, view, self.grab);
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

    fn run_steps(&mut self, ui: &Ui, shell: &mut Shell) {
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
            self.record_end(shell);
        } else if self.table.is_save_due() && !game.is_over() {
            let saved = self.table.save();
            self.follow_save(shell, saved);
        }
    }

    /// Keeps a pointer that steers a ball in flight inside the window, and out of sight.
    fn hold_pointer(&mut self, shell: &Shell, hold: bool) {
        let grab = if hold { way_to_hold_pointer(&shell.ctx) } else { CursorGrab::None };
        if std::mem::replace(&mut self.grab, grab) != grab {
            shell.ctx.send_viewport_cmd(ViewportCommand::CursorGrab(grab));
        }
    }

    fn pause_menu(&mut self, ui: &Ui, shell: &mut Shell) {
        let mut resume = false;
        let dismissed = dialog::show(ui, "Paused", 280.0, |ui| {
            resume = Button::primary("Resume").wide(ui).clicked()
                || [Key::Enter, Key::Space, Key::P].into_iter().any(|key| keys::pressed(ui, key));
            if Button::new("How to play").wide(ui).clicked() {
                shell.open(Help(CameFrom::Play));
            }
            let leave = if self.is_trial() { "End the test" } else { "Leave" };
            self.must_leave |= Button::new(leave).wide(ui).clicked();
            if self.table.is_saved() {
                label::quiet(ui, "If you leave, the game waits for you.");
            } else if !self.is_trial() {
                label::error(
                    ui,
                    "The game is not saved. If you leave, your latest play may be lost.",
                );
            }
        });
        if resume || dismissed {
            self.end_pause();
            ui.ctx().request_repaint();
        }
    }
}

/// What the run is played with, and where it began if that was late.
fn status(game: &Game) -> String {
    let late = game.first_level_index().filter(|&index| index > 0);
    let start = late.map(|index| format!(" · from level {}", index + 1)).unwrap_or_default();
    waiting::describe(game.options()) + &start
}

impl Screen for Play {
    /// A minimised window is not drawn, so it hears nothing of the focus that it has lost.
    fn advance(&mut self, shell: &mut Shell) {
        let is_hidden = shell.ctx.input(|input| input.viewport().visible() == Some(false));
        if is_hidden && !self.pace.is_paused() && !self.table.game().is_over() {
            self.hidden(shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let was_paused = self.pace.is_paused();
        let is_running = !was_paused && !self.table.game().is_over();
        let mut pause =
            is_running && [Key::Escape, Key::P].into_iter().any(|key| keys::pressed(ui, key));

        let game = self.table.game();
        let title = level_title(game.set(), game.level_index());
        let mut page = header(ui, shell, self.came_from.name(), &title, &status(game));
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
            self.run_steps(ui, shell);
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
        self.show_ending(ui, shell);
        if self.must_leave {
            shell.back();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.hold_pointer(shell, false);
        if let Some(ending) = &mut self.ending {
            ending.save_name_now(shell);
        }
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
