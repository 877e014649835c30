//! A record, turn by turn: its moves, the analysis of each position, and its review.

mod board;
mod moves;
mod play_on;
mod side;
mod upright;

use std::path::Path;

use anyhow::Result;
use egui::{Ui, Vec2};
use tilery_crossword::{Player, Position, Record, Seat};
use tilery_session::coach::viewing::{Command, Session};
use tilery_session::files;
use tilery_session::wording::short_names;

use super::board::Places;
use super::coach::{Analysis, PositionScreen, ReviewPanel};
use super::export::{self, Export};
use super::move_list::MoveList;
use super::panels;
use crate::widgets::{FilePicker, dialog, header, label, layout};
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
    export: Export,
    page_picker: Option<FilePicker>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Moves,
    Analysis,
    Review,
}

#[derive(Clone, Copy)]
enum Link {
    Export,
    CopyPosition,
    WebPage,
    EditPosition,
    /// Of the best move in the review's turn.
    HideWord,
}

impl ViewerScreen {
    pub fn of_game(record: Record, shell: &Shell) -> Self {
        let session = Session::new(&shell.services.coach, record);
        Self { is_at_board: true, ..Self::new(session, USUAL_TITLE) }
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
        Self { tab: Tab::Review, is_at_board: false, ..self }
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
        shell.report(self.session.act(Command::GoTo(step)));
        self.analysis = None;
        shell.ctx.request_repaint();
    }

    fn links(&self, is_board_page: bool) -> Vec<(Link, String)> {
        let mut links =
            vec![(Link::Export, "Export".into()), (Link::CopyPosition, "Copy position".into())];
        let (Tab::Review, Some(Ok(review))) = (self.tab, &self.review) else {
            links.push((Link::EditPosition, "Edit position".into()));
            return links;
        };
        links.push((Link::WebPage, "Web page".into()));
        if is_board_page && let Some(word) = review.best_word(self.session.snapshot().step) {
            links.push((Link::HideWord, format!("Hide {word}")));
        }
        links
    }

    fn follow_link(&mut self, link: Link, shell: &mut Shell) {
        let snapshot = self.session.snapshot();
        match link {
            Link::Export => self.export = Export::of(snapshot.record.clone(), shell),
            Link::CopyPosition => panels::copy_position(&snapshot.position, shell),
            Link::WebPage => {
                let file = export::file_name(&snapshot.record, "html", shell);
                self.page_picker =
                    Some(FilePicker::to_write("Save the review as a web page", file));
            }
            Link::EditPosition => self.edit_position(shell),
            Link::HideWord => {
                if let Some(Ok(review)) = &mut self.review {
                    review.hide_best_word(snapshot.step, shell);
                }
            }
        }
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
        let is_narrow = layout::is_narrow(ui.ctx());
        let is_board_page = is_narrow && self.is_at_board;
        let back_to = if is_board_page { "Lists" } else { "Back" };
        let mut page = header(ui, shell, back_to, &self.title, "");
        let tabs = [(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Review, "Review")];
        if !self.moves.is_empty() && !is_board_page && page.tabs(ui, &mut self.tab, &tabs) {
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

        let links = self.links(is_board_page);
        let links: Vec<_> = links.iter().map(|(link, text)| (*link, text.as_str())).collect();
        if let Some(link) = page.links(ui, &links) {
            self.follow_link(link, shell);
        }
        if page.back && is_board_page {
            self.is_at_board = false;
        } else if page.back {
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
