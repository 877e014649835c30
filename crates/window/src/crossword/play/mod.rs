//! The screen on which a game is played. Its parts only ask; `asks` carries that out.

mod asks;
mod dialogs;
mod side;

use std::time::Duration;

use egui::Ui;
use tilery_crossword::SeatView;
use tilery_session::crossword::Table;
use tilery_session::wording::crossword as phrases;
use tilery_session::wording::sentence;

use super::EndScreen;
use super::board::Places;
use super::coach::Analysis;
use super::export::Export;
use super::lookup::Lookup;
use super::move_list::MoveList;
use super::panels;
use super::surface::{Scene, Surface, Tray};
use crate::widgets::header;
use crate::widgets::motion;
use crate::widgets::rack::RackView;
use crate::{Screen, Shell, theme};
use asks::{Ask, TurnAsk};
use dialogs::Dialog;

/// How long a computer seems to think at least, so that the play before its own can be seen.
const PAUSE: Duration = Duration::from_millis(700);

pub struct PlayScreen {
    table: Table,
    /// What the player on turn sees.
    view: SeatView,
    moves: MoveList,
    /// When the latest play was made.
    played_at: f64,
    /// A rack for each seat, in its player's order.
    racks: Vec<RackView>,
    surface: Surface,
    tab: side::Tab,
    /// The player has agreed that the game is marked as played with help.
    takes_help: bool,
    /// While its tab is open on a person's turn.
    analysis: Option<Analysis>,
    dialog: Option<Dialog>,
    export: Export,
    lookup: Option<Lookup>,
}

impl PlayScreen {
    pub fn new(table: Table) -> Self {
        let mut screen = Self {
            view: table.game().view(),
            moves: MoveList::of(table.game().record()),
            played_at: f64::MIN,
            racks: Vec::new(),
            surface: Surface::default(),
            takes_help: false,
            analysis: None,
            tab: side::Tab::Moves,
            dialog: None,
            export: Export::default(),
            lookup: None,
            table,
        };
        screen.catch_up();
        screen
    }

    /// Brings everything that is shown up to the game, and drops what belonged to the last turn.
    fn catch_up(&mut self) {
        let game = self.table.game();
        (self.view, self.moves) = (game.view(), MoveList::of(game.record()));
        self.racks.resize_with(game.seats().len(), RackView::default);
        for (shown, rack) in self.racks.iter_mut().zip(game.racks()) {
            shown.follow(rack, &[]);
        }
        (self.surface, self.analysis) = (Surface::default(), None);
        // One person's wish for help is not the next one's.
        self.takes_help &= self.table.people().len() < 2;
    }

    fn show_surface(&mut self, ui: &mut Ui, places: &Places) -> Vec<Ask> {
        let (game, viewer) = (self.table.game(), self.table.viewer());
        let names = game.seats().iter().map(|seat| seat.name.as_str());
        let names =
            panels::names_within(ui, names, &theme::regular(14.0), places.line.width() / 3.0);
        let name = &names[game.on_turn()];
        let mut prefix = format!("{}. ", phrases::turn_of(name));
        let (advice, primary) = if self.table.has_search_failed() {
            prefix = format!("{name} ");
            (Some("could not move."), Some("Try again"))
        } else if self.table.computer_on_turn().is_some() {
            prefix = format!("{name} ");
            (Some("is thinking…"), None)
        } else if viewer.is_none() {
            (Some("Show the tiles when nobody else is looking."), Some("Show tiles"))
        } else if game.awaits_acceptance() {
            (Some("Accept the last play, or challenge it."), Some("Accept"))
        } else {
            (None, None)
        };
        let pointed = self.analysis.as_ref().and_then(Analysis::pointed).or(self.moves.pointed());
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
}

impl Screen for PlayScreen {
    fn advance(&mut self, shell: &mut Shell) {
        let ctx = shell.ctx.clone();
        let pause = if motion::is_reduced(&ctx) { Duration::ZERO } else { PAUSE };
        match self.table.advance(pause, move || ctx.request_repaint()) {
            Ok(Some(turn)) => self.show_turn(&turn, shell),
            Ok(None) => {}
            Err(failure) => self.fail(&failure, shell),
        }
        if let Some(wait) = self.table.next_advance() {
            shell.ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for ask in self.read_keys(ui) {
            self.grant(ask, shell);
        }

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
        Lookup::show(&mut self.lookup, ui, shell);
        for ask in asks {
            self.grant(ask, shell);
        }

        if self.table.game().is_over() {
            shell.replace(EndScreen::new(self.table.game().clone()));
        } else if page.back || self.table.is_gone() {
            shell.back();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.analysis = None;
        if let Err(failure) = self.table.leave() {
            self.fail(&failure, shell);
            shell.warn(phrases::left_unsaved(&failure));
        }
    }
}
