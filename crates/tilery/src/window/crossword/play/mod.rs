//! The screen on which a game is played. Its parts only ask; `asks` carries that out.

mod asks;
mod dialogs;
mod side;

use std::time::Duration;

use eframe::egui::Ui;
use tilery_crossword::{Action, Description, Move, SeatView};

use super::EndScreen;
use super::board::Places;
use super::coach::Analysis;
use super::export::Export;
use super::surface::{Scene, Surface, Tray};
use crate::table::crossword::{Job, Table, phrases};
use crate::window::widgets::header;
use crate::window::widgets::motion;
use crate::window::widgets::rack::RackView;
use crate::window::words::Meaning;
use crate::window::{Screen, Shell};
use crate::wording::sentence;
use asks::{Ask, TurnAsk};
use dialogs::Dialog;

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
    surface: Surface,
    /// With several people: the one who last asked to see their rack.
    ready: Option<usize>,
    /// The computer at work, and the time before which it won't answer.
    thinking: Option<(Job<Action>, f64)>,
    clock_saved: Duration,
    tab: side::Tab,
    /// The player has agreed that the game is marked as played with help.
    takes_help: bool,
    /// While its tab is open on a person's turn.
    analysis: Option<Analysis>,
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
            surface: Surface::default(),
            ready: None,
            thinking: None,
            clock_saved: Duration::ZERO,
            takes_help: false,
            analysis: None,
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
        self.surface = Surface::default();
        // One person's wish for help is not the next one's.
        self.takes_help &= self.table.people().len() < 2;
        self.clock_saved = self.table.turn_time();
        (self.thinking, self.analysis) = (None, None);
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

    fn show_surface(&mut self, ui: &mut Ui, places: &Places) -> Vec<Ask> {
        let (game, viewer) = (self.table.game(), self.viewer());
        let name = &game.seats()[game.on_turn()].name;
        let mut prefix = format!("{}. ", phrases::turn_of(name));
        let (advice, primary) = if self.table.computer_on_turn().is_some() {
            prefix = format!("{name} ");
            (Some("is thinking…"), None)
        } else if viewer.is_none() {
            (Some("Show the tiles when nobody else is looking."), Some("Show tiles"))
        } else if game.awaits_acceptance() {
            (Some("Accept the last play, or challenge it."), Some("Accept"))
        } else {
            (None, None)
        };
        let pointed = self.analysis.as_ref().and_then(Analysis::pointed);
        let scene = Scene {
            view: &self.view,
            words: self.table.words(),
            last_play: game.last_play().map(|play| (play, self.played_at)),
            ghost: pointed.filter(|&play| self.surface.play().as_ref() != Some(play)),
            prefix,
            advice,
            primary,
        };
        let tray = match viewer {
            Some(seat) => Tray::FaceUp(&mut self.racks[seat]),
            None => Tray::FaceDown(self.view.rack.len()),
        };
        self.surface.show(ui, places, &scene, tray).into_iter().map(Ask::from).collect()
    }

    fn let_computer_play(&mut self, shell: &mut Shell) {
        let (ctx, now) = (shell.ctx.clone(), shell.ctx.time());
        match &mut self.thinking {
            None => {
                let not_before = now + if motion::is_reduced(&ctx) { 0.0 } else { PAUSE_SECONDS };
                let wake = move || ctx.request_repaint();
                self.thinking = self.table.question().map(|asked| (asked.think(wake), not_before));
            }
            Some((_, not_before)) if now < *not_before => {
                ctx.request_repaint_after_secs((*not_before - now) as f32);
            }
            Some((thinking, _)) => {
                // A search that died passes, so that the game can go on.
                let answer = thinking.poll();
                if let Some(action) = answer.or(thinking.is_done().then_some(Move::Pass.into())) {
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
        let mut asks = ui.push_id("surface", |ui| self.show_surface(ui, &places)).inner;
        ui.push_id("side", |ui| self.show_side(ui, places.side, &mut asks, shell));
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
        (self.thinking, self.analysis) = (None, None);
        self.table.run_clock(false);
        shell.report(self.table.save_clock());
    }
}
