//! The screen on which a game is played. Its parts only ask; `asks` carries that out.

mod asks;
mod dialogs;
mod laying;
mod preview;
mod side;
mod surface;

use std::time::Duration;

use eframe::egui::Ui;
use tilery_crossword::{Action, Description, SeatView};

use super::EndScreen;
use super::board::Places;
use super::export::Export;
use crate::table::crossword::{Table, Thinking};
use crate::window::widgets::header;
use crate::window::widgets::motion::{self, Shake};
use crate::window::widgets::rack::RackView;
use crate::window::words::Meaning;
use crate::window::{Screen, Shell};
use crate::wording::sentence;
use asks::{Ask, TurnAsk};
use dialogs::Dialog;
use laying::Laying;

/// How long a computer seems to think at least, so that the play before its own can be seen.
const PAUSE_SECONDS: f64 = 0.7;
/// The most of a turn's time that a crash can give back.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);

pub struct PlayScreen {
    table: Table,
    /// What the player on turn sees, and the score sheet in words.
    view: SeatView,
    sheet: Vec<Description>,
    /// When the latest play was made.
    played_at: f64,
    /// A rack for each seat, in its player's order.
    racks: Vec<RackView>,
    laying: Laying,
    /// With several people: the one who last asked to see their rack.
    ready: Option<usize>,
    /// The computer at work, and the time before which it won't answer.
    thinking: Option<(Thinking, f64)>,
    clock_saved: Duration,
    /// Why the last ask was refused.
    problem: Option<String>,
    shake: Shake,
    tab: side::Tab,
    dialog: Option<Dialog>,
    export: Export,
    meaning: Option<Meaning>,
}

impl PlayScreen {
    pub fn new(table: Table) -> Self {
        let mut screen = Self {
            view: table.game().view(),
            sheet: Vec::new(),
            played_at: f64::MIN,
            racks: vec![RackView::default(); table.game().seats().len()],
            laying: Laying::default(),
            ready: None,
            thinking: None,
            clock_saved: Duration::ZERO,
            problem: None,
            shake: Shake::default(),
            tab: side::Tab::Moves,
            dialog: None,
            export: Export::default(),
            meaning: None,
            table,
        };
        screen.catch_up();
        screen
    }

    /// Brings everything that is shown up to the game, and drops what belonged to the last turn.
    fn catch_up(&mut self) {
        let game = self.table.game();
        self.view = game.view();
        self.sheet = game.record().descriptions();
        self.racks.iter_mut().zip(game.racks()).for_each(|(shown, rack)| shown.follow(rack, &[]));
        self.laying = Laying::default();
        self.clock_saved = self.table.turn_time();
        (self.thinking, self.problem) = (None, None);
    }

    /// The seat whose rack is face up, if any is.
    fn viewer(&self) -> Option<usize> {
        let on_turn = self.table.game().on_turn();
        match *self.table.people() {
            [] => Some(on_turn),
            [only] => Some(only),
            _ => self.ready.filter(|&ready| ready == on_turn),
        }
    }

    /// Whether a person is on turn, with their rack in sight.
    fn is_persons_turn(&self) -> bool {
        self.table.computer_on_turn().is_none() && self.viewer().is_some()
    }

    fn let_computer_play(&mut self, shell: &mut Shell) {
        let (ctx, now) = (shell.ctx.clone(), shell.ctx.time());
        match &self.thinking {
            None => {
                let not_before = now + if motion::is_reduced(&ctx) { 0.0 } else { PAUSE_SECONDS };
                let start = |question| Thinking::start(question, move || ctx.request_repaint());
                self.thinking = self.table.question().map(|question| (start(question), not_before));
            }
            Some((_, not_before)) if now < *not_before => {
                ctx.request_repaint_after_secs((not_before - now) as f32);
            }
            Some((thinking, _)) => {
                if let Some(action) = thinking.poll() {
                    self.thinking = None;
                    self.act(action, shell);
                }
            }
        }
    }

    fn keep_time(&mut self, shell: &mut Shell) {
        let game = self.table.game();
        let running = !game.is_over() && (self.is_persons_turn() || self.thinking.is_some());
        let left = self.table.millis_left(game.on_turn()).filter(|_| running);
        self.table.run_clock(running);
        let Some(left) = left else { return };
        shell.ctx.request_repaint_after(Duration::from_millis(left.rem_euclid(1000) as u64 + 20));

        let turn_time = self.table.turn_time();
        if self.table.game().is_out_of_time(turn_time) {
            // Past the limit, the rules turn any action into the loss on time.
            self.act(Action::Resign, shell);
        } else if turn_time >= self.clock_saved + CLOCK_SAVED_EVERY {
            self.clock_saved = turn_time;
            shell.report(self.table.save_clock());
        }
    }
}

impl Screen for PlayScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.read_keys(ui).into_iter().for_each(|ask| self.grant(ask, shell));

        let game = self.table.game();
        let status =
            format!("{} · {} in the bag", sentence(game.setup().words()), game.bag().len());
        let mut page = header(ui, shell, "Menu", "Crossword", &status);
        let places = Places::within(ui, page.body);
        let mut asks = Vec::new();
        ui.push_id("surface", |ui| self.show_surface(ui, &places, &mut asks));
        ui.push_id("side", |ui| self.show_side(ui, places.side, &mut asks));
        let links = [
            ("Resign", TurnAsk::Resign.into()),
            ("Export", Ask::Export),
            ("Copy position", Ask::CopyPosition),
        ];
        asks.extend(
            links.into_iter().filter(|(text, _)| page.link(ui, text).clicked()).map(|(_, ask)| ask),
        );
        self.show_dialog(ui, &mut asks);
        self.export.show(ui, shell);
        Meaning::show(&mut self.meaning, ui);
        asks.into_iter().for_each(|ask| self.grant(ask, shell));

        self.let_computer_play(shell);
        self.keep_time(shell);
        if self.table.game().is_over() {
            shell.replace(EndScreen::new(self.table.game().clone()));
        } else if page.back {
            shell.back();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.thinking = None;
        self.table.run_clock(false);
        shell.report(self.table.save_clock());
    }
}
