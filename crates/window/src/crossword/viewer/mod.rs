//! A record, turn by turn: its moves, the analysis of each position, and its review.

mod board;
mod moves;
mod play_on;
mod side;

use std::path::Path;

use anyhow::Result;
use egui::Ui;
use tilery_crossword::{Player, Position, Record, Seat};
use tilery_session::coach::viewing::{Command, Session};
use tilery_session::files;
use tilery_session::wording::short_names;

use super::board::Places;
use super::coach::{Analysis, PositionScreen, ReviewPanel};
use super::export::{self, Export};
use super::move_list::MoveList;
use super::panels;
use crate::widgets::{FilePicker, dialog, header, label};
use crate::words::Meaning;
use crate::{Screen, Shell};

/// A file with a longer name would leave the header no room for its tabs.
const LONGEST_TITLE: usize = 14;
const USUAL_TITLE: &str = "Game record";

pub struct ViewerScreen {
    session: Session,
    title: String,
    shows_warnings: bool,
    short_names: Vec<String>,
    moves: MoveList,
    tab: Tab,
    meaning: Option<Meaning>,
    /// Each is started when its tab is first shown, or says why it can't be.
    analysis: Option<Result<Analysis>>,
    review: Option<Result<ReviewPanel>>,
    /// The player whose turns the review puts first.
    reviewed: Option<usize>,
    /// While the player is asked who plays on.
    seats: Option<Vec<Seat>>,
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
        Self::new(Session::new(&shell.services.coach, record), USUAL_TITLE)
    }

    pub fn of_file(path: &Path, shell: &Shell) -> Result<Self> {
        let (session, name) = (Session::of_file(&shell.services.coach, path)?, files::stem(path));
        let is_short = name.chars().count() <= LONGEST_TITLE;
        Ok(Self::new(session, if is_short { &name } else { USUAL_TITLE }))
    }

    /// If only one of the players is among the `people`, their turns come first.
    pub fn review_of_game(record: Record, people: &[usize], shell: &Shell) -> Self {
        let reviewed = if let &[only] = people { Some(only) } else { None };
        Self { reviewed, ..Self::of_game(record, shell).reviewing() }
    }

    pub fn review_of_sheet(sheet: &Record, shell: &Shell) -> Self {
        Self::new(Session::new(&shell.services.coach, sheet.clone()), "Recorded game").reviewing()
    }

    pub fn analysis_of(position: Position, shell: &Shell) -> Self {
        let session = Session::new(&shell.services.coach, Record::of_position(position));
        Self { tab: Tab::Analysis, ..Self::new(session, "Position") }
    }

    pub fn reviewing(self) -> Self {
        Self { tab: Tab::Review, ..self }
    }

    /// Settles the word list, and puts the record on the screen.
    pub fn open(mut self, shell: &mut Shell) {
        shell.report(self.session.act(Command::RefreshList));
        shell.open(self);
    }

    fn new(session: Session, title: &str) -> Self {
        let snapshot = session.snapshot();
        Self {
            title: title.to_owned(),
            shows_warnings: !snapshot.warnings.is_empty(),
            short_names: short_names(snapshot.record.players.iter().map(Player::name)),
            moves: MoveList::of(&snapshot.record),
            tab: Tab::Moves,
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
        shell.report(self.session.act(Command::GoTo(step)));
        self.analysis = None;
        shell.ctx.request_repaint();
    }

    fn edit_position(&self, shell: &mut Shell) {
        if self.moves.is_empty() && self.tab == Tab::Analysis {
            // It has just been set up, on the screen below.
            shell.back();
        } else {
            PositionScreen::open(shell, self.session.snapshot().position_to_edit());
        }
    }

    fn ask_where_the_page_goes(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(Ok(review)) = &self.review else { return };
        let write = |path: &Path| review.write_page(path).map(|()| path.display().to_string());
        if let Some(path) = FilePicker::show(&mut self.page_picker, ui, write) {
            shell.tell(format!("Wrote {path}"));
        }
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
        let mut page = header(ui, shell, "Back", &self.title, "");
        let tabs = [(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Review, "Review")];
        if !self.moves.is_empty() && page.tabs(ui, &mut self.tab, &tabs) {
            self.analysis = None;
        }
        let places = Places::within(ui, page.body);
        ui.push_id("board", |ui| self.show_board(ui, &places, shell));
        ui.push_id("side", |ui| self.show_side(ui, places.side, shell));

        let snapshot = self.session.snapshot();
        if page.link(ui, "Export").clicked() {
            self.export = Export::of(snapshot.record.clone(), shell);
        }
        if page.link(ui, "Copy position").clicked() {
            panels::copy_position(&snapshot.position, shell);
        }
        if self.tab == Tab::Review && matches!(self.review, Some(Ok(_))) {
            if page.link(ui, "Web page").clicked() {
                let file = export::file_name(&snapshot.record, "html", shell);
                self.page_picker =
                    Some(FilePicker::to_write("Save the review as a web page", file));
            }
        } else if page.link(ui, "Edit position").clicked() {
            self.edit_position(shell);
        }
        if page.back {
            shell.back();
        }

        self.export.show(ui, shell);
        Meaning::show(&mut self.meaning, ui, shell);
        self.ask_where_the_page_goes(ui, shell);
        self.ask_who_plays_on(ui, shell);
        if self.shows_warnings {
            self.show_warnings(ui);
        }
    }

    /// A list may have been imported or deleted. If the choice changes, the review begins again.
    fn uncovered(&mut self, shell: &mut Shell) {
        let before = self.session.snapshot().list.name().map(str::to_owned);
        shell.report(self.session.act(Command::RefreshList));
        if self.session.snapshot().list.name() != before.as_deref() {
            self.review = None;
        }
    }

    fn hidden(&mut self, _shell: &mut Shell) {
        self.analysis = None;
    }
}
