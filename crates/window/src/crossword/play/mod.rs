//! The screen on which a game is played. It draws the session's latest snapshot, and its parts turn
//! keys and clicks into [`Intent`]s.

mod controls;
mod dialogs;
mod guests;
mod intents;
mod offer;
mod side;
mod upright;

use std::time::Duration;

use egui::Ui;
use tilery_session::crossword::phrases;
use tilery_session::crossword::{LiveGame, Phase, Snapshot};
use tilery_session::wording::sentence;

use super::board::Places;
use super::coach::Analysis;
use super::end::EndScreen;
use super::export::Export;
use super::move_list::MoveList;
use super::panels;
use super::surface::{Scene, Surface, Tray};
use crate::widgets::rack::RackView;
use crate::widgets::{header, layout, motion};
use crate::words::Meaning;
use crate::{Screen, Shell, theme};
use controls::Control;
use dialogs::Dialog;
use intents::Intent;
use offer::Offer;

/// How long a computer seems to think at least, so that the play before its own can be seen.
const THINKING_TIME: Duration = Duration::from_millis(700);

pub struct PlayScreen {
    game: LiveGame,
    snapshot: Snapshot,
    moves: MoveList,
    /// When the latest play was made.
    played_at: f64,
    /// For each seat, the order in which its player has put their tiles.
    racks: Vec<RackView>,
    surface: Surface,
    /// What this turn's hint has said, short of the whole move.
    hint: Option<String>,
    offer: Option<Offer>,
    tab: side::Tab,
    /// In a narrow window: the tabs are open, or the dialog behind "More…" is.
    is_board_covered: bool,
    shows_more: bool,
    /// The player has been told that a phone is better held upright.
    knows_to_turn: bool,
    /// The words of two letters, for their tab.
    twos: Vec<String>,
    /// The player has agreed that the game is marked as played with help.
    takes_help: bool,
    /// While its tab is open on a person's turn.
    analysis: Option<Analysis>,
    dialog: Option<Dialog>,
    export: Export,
    meaning: Option<Meaning>,
}

impl PlayScreen {
    pub fn new(game: impl Into<LiveGame>) -> Self {
        let game = game.into();
        let snapshot = game.snapshot();
        let mut screen = Self {
            moves: MoveList::new(snapshot.sheet.clone()),
            played_at: f64::MIN,
            racks: Vec::new(),
            surface: Surface::default(),
            hint: None,
            offer: None,
            twos: game.words().offered_twos(),
            takes_help: false,
            analysis: None,
            tab: side::Tab::Moves,
            is_board_covered: false,
            shows_more: false,
            knows_to_turn: false,
            dialog: None,
            export: Export::default(),
            meaning: None,
            game,
            snapshot,
        };
        screen.take_snapshot();
        screen
    }

    /// Looks at the game again, as whoever is at the screen may see it.
    fn take_snapshot(&mut self) {
        self.snapshot = self.game.snapshot();
        self.racks.resize_with(self.snapshot.players.len(), RackView::default);
        if let Some(seat) = self.snapshot.viewer.seat() {
            self.racks[seat.index()].follow(&self.snapshot.view.rack, &[]);
        }
    }

    /// The same after the turn has changed, which drops all that belonged to the last one.
    fn begin_turn(&mut self, shell: &Shell) {
        self.take_snapshot();
        self.moves = MoveList::new(self.snapshot.sheet.clone());
        self.surface.clear(&shell.ctx);
        (self.hint, self.offer, self.analysis) = (None, None, None);
        // One person's wish for help is not the next one's.
        self.takes_help &= self.snapshot.people() < 2;
    }

    /// After a word has been hidden.
    fn reload_words(&mut self, shell: &mut Shell) {
        shell.report(self.game.reload_words());
        (self.analysis, self.twos) = (None, self.game.words().offered_twos());
    }

    /// The rack that is face up, if one is.
    fn rack(&mut self) -> Option<&mut RackView> {
        self.racks.get_mut(self.snapshot.viewer.seat()?.index())
    }

    fn bag_status(&self) -> String {
        format!("{} in the bag", self.snapshot.bag)
    }

    fn show_wide(&mut self, ui: &mut Ui, shell: &mut Shell) -> Vec<Intent> {
        self.suggest_turning(shell);
        let status = format!("{} · {}", sentence(&self.snapshot.words), self.bag_status());
        let mut page = header(ui, shell, "Menu", "Crossword", &status);
        let mut places = Places::within(ui, page.body);
        let taken = self.offer.as_ref().and_then(|offer| offer.show(ui, &mut places.line));
        let mut intents = ui.push_id("surface", |ui| self.show_surface(ui, &places)).inner;
        intents.extend(taken.map(Intent::Take));
        ui.push_id("side", |ui| self.show_side(ui, places.side, &mut intents, shell));
        let controls = self.game_controls(shell).into_iter();
        let links: Vec<_> = controls.map(|control| (control, control.text())).collect();
        intents.extend(page.links(ui, &links).map(Control::intent));
        intents.extend(page.back.then_some(Intent::Leave));
        intents
    }

    fn show_surface(&mut self, ui: &mut Ui, places: &Places) -> Vec<Intent> {
        let snapshot = &self.snapshot;
        let names = snapshot.players.iter().map(|player| player.name.as_str());
        let names =
            panels::names_within(ui, names, &theme::regular(14.0), places.line.width() / 3.0);
        let name = &names[snapshot.on_turn.index()];
        let is_computers = matches!(snapshot.phase, Phase::Computer | Phase::SearchFailed);
        let waiting_for = self.waiting_for(name);
        let (advice, primary) = match snapshot.phase {
            _ if waiting_for.is_some() => (waiting_for, None),
            Phase::SearchFailed => (Some(format!("{name} could not move.")), Some("Try again")),
            Phase::Computer => (Some(format!("{name} is thinking…")), None),
            Phase::HandOver => {
                (Some("Show the tiles when nobody else is looking.".into()), Some("Show tiles"))
            }
            Phase::Acceptance => {
                (Some("Accept the last play, or challenge it.".into()), Some("Accept"))
            }
            Phase::Move | Phase::Over(_) => (self.hint.clone(), None),
        };
        let pointed = self.analysis.as_ref().and_then(Analysis::pointed).or(self.moves.pointed());
        // No list is in sight of a narrow window's board.
        let pointed = pointed.filter(|_| !layout::is_narrow(ui.ctx()));
        let scene = Scene {
            view: &snapshot.view,
            words: self.game.words().accepted(),
            last_play: snapshot.last_play.as_ref().map(|play| (play, self.played_at)),
            ghost: pointed.filter(|&play| self.surface.play().as_ref() != Some(play)),
            turn: (!is_computers).then(|| phrases::turn_of(name)),
            advice: advice.as_deref(),
            primary,
        };
        let tray = match snapshot.viewer.seat() {
            Some(seat) => Tray::FaceUp(&mut self.racks[seat.index()]),
            None => Tray::FaceDown(snapshot.player_on_turn().tiles),
        };
        self.surface.show(ui, places, &scene, tray).into_iter().map(Intent::from).collect()
    }
}

impl Screen for PlayScreen {
    fn advance(&mut self, shell: &mut Shell) {
        let is_hurried = motion::is_reduced(&shell.ctx);
        let undo_request = self.undo_request();
        match self.game.tick(if is_hurried { Duration::ZERO } else { THINKING_TIME }) {
            Ok(news) => {
                for reply in news {
                    self.show_reply(reply, shell);
                }
                self.take_snapshot();
                self.note_refusal(undo_request.as_ref(), shell);
            }
            Err(failure) => self.show_failure(&failure, shell),
        }
        if let Some(wait) = self.game.until_next_tick() {
            shell.ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_narrow = layout::is_narrow(ui.ctx());
        if !is_narrow || !self.is_board_covered {
            for intent in self.read_keys(ui) {
                self.handle(intent, shell);
            }
        }

        let mut intents =
            if is_narrow { self.show_upright(ui, shell) } else { self.show_wide(ui, shell) };
        intents.extend(self.show_dialog(ui).map(Intent::Send));
        intents.extend(self.ask_about_undo(ui));
        self.export.show(ui, shell);
        if Meaning::show(&mut self.meaning, ui, shell) {
            self.reload_words(shell);
        }
        let is_leaving = intents.iter().any(|intent| matches!(intent, Intent::Leave));
        for intent in intents {
            self.handle(intent, shell);
        }

        if let Some(finished) = self.game.take_finished() {
            let shared = self.game.at_screen().map(|game| game.id);
            shell.replace(EndScreen::new(finished).with_rematch_of(shared));
        } else if is_leaving || self.game.is_gone() {
            shell.back();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.analysis = None;
        if let Err(failure) = self.game.leave() {
            self.show_failure(&failure, shell);
            shell.warn(phrases::left_unsaved(&failure));
        }
    }
}
