//! A record, turn by turn: its moves, the analysis of each position, and its review.

mod board;
mod links;
mod moves;
mod play_on;
mod side;
mod upright;

use std::path::{Path, PathBuf};

use anyhow::Result;
use egui::{Ui, Vec2};
use tilery_crossword::{Player, Position, Record, Seat};
use tilery_session::coach::recorder::SavedSheet;
use tilery_session::coach::viewing::{Command, Session};
use tilery_session::files;
use tilery_session::wording::short_names;

use super::board::Places;
use super::coach::{Analysis, NoteDialog, ReviewPanel};
use super::export::Export;
use super::move_list::MoveList;
use crate::widgets::{FilePicker, dialog, header, label, layout};
use crate::words::Meaning;
use crate::{Screen, Shell};

/// A file with a longer name would leave the header no room for its tabs.
const LONGEST_TITLE: usize = 14;
const USUAL_TITLE: &str = "Game record";

pub struct ViewerScreen {
    session: Session,
    title: String,
    /// The file that the record was read from, which is where an export is offered to go.
    file: Option<PathBuf>,
    /// Whether the screen below is the one that corrects this record.
    is_over_recorder: bool,
    shows_warnings: bool,
    short_names: Vec<String>,
    moves: MoveList,
    tab: Tab,
    /// A narrow window has the board on a page of its own, and that is open.
    is_at_board: bool,
    meaning: Option<Meaning>,
    /// Each is started when its tab is first shown, or says why it can't be.
    analysis: Option<Result<Analysis>>,
    review: Option<Result<ReviewPanel>>,
    /// The player whose turns the review puts first.
    reviewed: Option<usize>,
    /// While the player is asked who plays on.
    seats: Option<Vec<Seat>>,
    note: Option<NoteDialog>,
    export: Export,
    page_picker: Option<FilePicker>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Moves,
    Analysis,
    Review,
}

impl ViewerScreen {
    pub fn of_game(record: Record, shell: &Shell) -> Self {
        let session = Session::of_game(&shell.services.coach, record);
        Self { is_at_board: true, ..Self::new(session, USUAL_TITLE) }
    }

    pub fn of_file(path: &Path, shell: &Shell) -> Result<Self> {
        let (session, name) = (Session::of_file(&shell.services.coach, path)?, files::stem(path));
        let is_short = name.chars().count() <= LONGEST_TITLE;
        Ok(Self {
            file: Some(path.to_owned()),
            ..Self::new(session, if is_short { &name } else { USUAL_TITLE })
        })
    }

    /// If only one of the players is among the `people`, their turns come first.
    pub fn review_of_game(record: Record, people: &[usize], shell: &Shell) -> Self {
        let reviewed = if let &[only] = people { Some(only) } else { None };
        Self { reviewed, ..Self::of_game(record, shell).reviewing() }
    }

    pub fn review_of_sheet(sheet: SavedSheet, shell: &Shell) -> Self {
        Self::new(Session::of_sheet(&shell.services.coach, sheet), "Recorded game").reviewing()
    }

    pub fn analysis_of(position: Position, shell: &Shell) -> Self {
        let session = Session::new(&shell.services.coach, Record::of_position(position));
        Self { tab: Tab::Analysis, ..Self::new(session, "Position") }
    }

    pub fn reviewing(self) -> Self {
        Self { tab: Tab::Review, is_at_board: false, ..self }
    }

    pub fn over_its_recorder(self) -> Self {
        Self { is_over_recorder: true, ..self }
    }

    /// Settles the word list, and puts the record on the screen.
    pub fn open(mut self, shell: &mut Shell) {
        shell.report(self.session.act(Command::Refresh));
        shell.open(self);
    }

    fn new(session: Session, title: &str) -> Self {
        let snapshot = session.snapshot();
        Self {
            title: title.to_owned(),
            file: None,
            is_over_recorder: false,
            note: None,
            shows_warnings: !snapshot.warnings.is_empty(),
            short_names: short_names(snapshot.record.players.iter().map(Player::name)),
            moves: MoveList::of(&snapshot.record),
            tab: Tab::Moves,
            is_at_board: false,
            meaning: None,
            analysis: None,
            review: None,
            reviewed: None,
            seats: None,
            export: Export::default(),
            page_picker: None,
            session,
        }
    }

    fn go_to(&mut self, step: usize, shell: &mut Shell) {
        self.act(Command::GoTo(step), shell);
    }

    /// Carries out a command that changes the board. Returns whether it could be.
    fn act(&mut self, command: Command, shell: &mut Shell) -> bool {
        let (revision, had_sheet) = (self.session.snapshot().revision, self.session.has_sheet());
        let is_done = shell.report(self.session.act(command)).is_some();
        let snapshot = self.session.snapshot();
        if snapshot.revision != revision {
            self.short_names = short_names(snapshot.record.players.iter().map(Player::name));
            self.moves = MoveList::of(&snapshot.record);
        }
        self.analysis.take_if(|_| is_done);
        self.tell_if_newly_saved(had_sheet, shell);
        shell.ctx.request_repaint();
        is_done
    }

    fn tell_if_newly_saved(&self, had_sheet: bool, shell: &mut Shell) {
        if !had_sheet && self.session.has_sheet() {
            shell.tell("Saved under Games, Recorded");
        }
    }

    fn is_in_variation(&self) -> bool {
        self.session.snapshot().branch.is_some()
    }

    fn show_warnings(&mut self, ui: &Ui) {
        let is_closed = dialog::note(ui, "Not all of this file is used", |ui| {
            for warning in &self.session.snapshot().warnings {
                label::body(ui, warning);
            }
        });
        self.shows_warnings = !is_closed;
    }
}

impl Screen for ViewerScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_narrow = layout::is_narrow(ui.ctx());
        let is_board_page = is_narrow && self.is_at_board;
        let is_varying = self.is_in_variation();
        let back_to = if is_board_page {
            "Lists"
        } else if is_varying {
            "Game"
        } else {
            "Back"
        };
        let mut page =
            header(ui, shell, back_to, if is_varying { "Variation" } else { &self.title }, "");
        let tabs = [(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Review, "Review")];
        let tabs = &tabs[..tabs.len() - usize::from(is_varying)];
        if !self.moves.is_empty() && !is_board_page && page.tabs(ui, &mut self.tab, tabs) {
            self.analysis = None;
        }
        if is_board_page {
            self.show_board_page(ui, page.body, shell);
        } else if is_narrow {
            self.show_lists_page(ui, page.body, shell);
        } else {
            let mut places = Places::within(ui, page.body);
            let width = if self.moves.is_empty() { 0.0 } else { 144.0 };
            let steps = layout::cut_right(&mut places.line, width, 6.0);
            let steps = steps.shrink(2.0).translate(Vec2::DOWN * 2.0);
            ui.push_id("board", |ui| self.show_board(ui, &places, steps, None, shell));
            ui.push_id("side", |ui| self.show_side(ui, places.side, shell));
        }

        self.show_links(ui, &mut page, is_board_page, shell);
        if page.back && is_board_page {
            self.is_at_board = false;
        } else if page.back && is_varying {
            self.act(Command::EndVariation, shell);
            self.tab = Tab::Analysis;
        } else if page.back {
            shell.back();
        }

        self.export.show(ui, shell);
        Meaning::show(&mut self.meaning, ui, shell);
        let had_sheet = self.session.has_sheet();
        NoteDialog::show(&mut self.note, ui, |note| self.session.act(Command::Annotate(note)));
        self.tell_if_newly_saved(had_sheet, shell);
        self.ask_where_the_page_goes(ui, shell);
        self.ask_who_plays_on(ui, shell);
        if self.shows_warnings {
            self.show_warnings(ui);
        }
    }

    /// A list may have been imported or deleted, or the record corrected. The review then begins again.
    fn uncovered(&mut self, shell: &mut Shell) {
        let basis = |session: &Session| {
            (session.snapshot().list.name().map(str::to_owned), session.snapshot().revision)
        };
        let before = basis(&self.session);
        self.act(Command::Refresh, shell);
        if basis(&self.session) != before {
            self.review = None;
        }
    }

    fn hidden(&mut self, _shell: &mut Shell) {
        self.analysis = None;
    }
}
