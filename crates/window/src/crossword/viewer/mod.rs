//! A record, turn by turn: its moves, the analysis of each position, and its review.

mod moves;
mod play_on;
mod side;

use std::path::Path;

use anyhow::Result;
use egui::{Color32, Key, Rect, Ui, Vec2};
use tilery_crossword::{Doubt, Entry, Imported, Level, Play, Player, Position, Record, Warning};
use tilery_session::crossword::ListChoice;
use tilery_session::crossword::phrases;
use tilery_session::env::Env;
use tilery_session::files;
use tilery_session::records::read_record;
use tilery_session::wording::short_names;
use tilery_tiles::Rack;

use super::board::{self, BoardView, Places};
use super::coach::{Analysis, PositionScreen, ReviewPanel};
use super::export::{self, Export};
use super::lookup::Lookup;
use super::move_list::MoveList;
use super::{list_menu, panels};
use crate::theme::{self, Colors};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, FilePicker, dialog, header, keys, label, layout};
use crate::{Screen, Shell};

/// A file with a longer name would leave the header no room for its tabs.
const LONGEST_TITLE: usize = 14;

pub struct Viewer {
    title: String,
    record: Record,
    list: ListChoice,
    /// What the reader of the file could not use, as opposed to slips in the game.
    warnings: Vec<String>,
    shows_warnings: bool,
    short_names: Vec<String>,
    moves: MoveList,
    doubts: Vec<Doubt>,
    /// How many entries are on the board, and the position that they make.
    step: usize,
    position: Position,
    tab: Tab,
    lookup: Option<Lookup>,
    /// Each is started when its tab is first shown, or says why it can't be.
    analysis: Option<Result<Analysis>>,
    review: Option<Result<ReviewPanel>>,
    /// The player whose turns the review puts first.
    reviewed: Option<usize>,
    /// While the player is asked who plays on: the level for each seat that is a computer's.
    seating: Option<Vec<Option<Level>>>,
    export: Export,
    page_picker: Option<FilePicker>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Moves,
    Analysis,
    Review,
}

impl Viewer {
    pub fn new(record: Record, title: &str) -> Self {
        Self {
            title: title.to_owned(),
            list: ListChoice::default(),
            warnings: Vec::new(),
            shows_warnings: false,
            short_names: short_names(record.players.iter().map(Player::name)),
            moves: MoveList::of(&record),
            doubts: record.doubts(),
            step: 0,
            position: record.position(0),
            tab: Tab::Moves,
            lookup: None,
            analysis: None,
            review: None,
            reviewed: None,
            seating: None,
            export: Export::default(),
            page_picker: None,
            record,
        }
    }

    pub fn of_file(env: &Env, path: &Path) -> Result<Self> {
        let Imported { record, warnings, .. } =
            read_record(&env.files, &env.word_lists, path, None)?;
        let name = files::stem(path);
        let is_short = name.chars().count() <= LONGEST_TITLE;
        let mut viewer = Self::new(record, if is_short { &name } else { "Game record" });
        let is_on_sheet =
            |warning: &Warning| viewer.doubts.iter().any(|doubt| doubt.message == warning.message);
        let others = warnings.iter().filter(|warning| !is_on_sheet(warning));
        viewer.warnings = others.map(|it| format!("Line {}: {}.", it.line, it.message)).collect();
        viewer.shows_warnings = !viewer.warnings.is_empty();
        Ok(viewer)
    }

    /// Settles the word list, and puts the record on the screen.
    pub fn open(mut self, shell: &mut Shell) {
        self.list = list_menu::choice_for(&self.record.start, shell);
        shell.open(self);
    }

    /// If only one of the players is a person, their turns come first.
    pub fn review_of(record: Record, people: &[usize]) -> Self {
        let reviewed = if let &[only] = people { Some(only) } else { None };
        Self { reviewed, ..Self::new(record, "Game record").reviewing() }
    }

    pub fn review_of_sheet(sheet: &Record) -> Self {
        Self::new(sheet.clone(), "Recorded game").reviewing()
    }

    pub fn reviewing(self) -> Self {
        Self { tab: Tab::Review, ..self }
    }

    pub fn analysing(self) -> Self {
        Self { tab: Tab::Analysis, ..self }
    }

    fn go_to(&mut self, step: usize, ui: &Ui) {
        self.step = step.min(self.record.entries.len());
        (self.position, self.analysis) = (self.record.position(self.step), None);
        ui.ctx().request_repaint();
    }

    fn is_over(&self) -> bool {
        self.record.entries.iter().take(self.step + 1).any(Entry::is_adjustment)
    }

    /// The play that the column beside the board is about, and its outline.
    fn ghost(&self, colors: &Colors) -> Option<(&Play, Color32)> {
        match (self.tab, &self.analysis, &self.review) {
            (Tab::Analysis, Some(Ok(analysis)), _) => Some((analysis.ghost()?, colors.accent)),
            (Tab::Review, _, Some(Ok(review))) => {
                let (play, is_missed) = review.ghost(self.step)?;
                Some((play, if is_missed { colors.valid } else { colors.accent }))
            }
            (Tab::Moves, ..) => Some((self.moves.pointed()?, colors.accent)),
            _ => None,
        }
    }

    fn show_board(&mut self, ui: &mut Ui, places: &Places) {
        let (Position { board, layout, tiles, hands, .. }, colors) =
            (&self.position, theme::colors(ui.ctx()));
        BoardView::new(board, layout, tiles)
            .last_play(self.position.last_play(), f64::MIN)
            .ghost(self.ghost(colors))
            .show(ui, places.grid);

        let rack = if self.is_over() { &[][..] } else { &hands[0].rack };
        let side = tile::side_within(places.rack, Rack::SIZE);
        for (index, slot) in tile::row(places.rack.center(), side, Rack::SIZE).enumerate() {
            match rack.get(index) {
                Some(&held) => tile::paint(ui.painter(), slot, Look::of(tiles, held)),
                None => tile::paint_gap(ui.painter(), slot),
            }
        }
        let turn = phrases::turn_of(&self.short_names[self.record.on_turn(self.step)]);
        let scores =
            hands.iter().map(|hand| hand.score.to_string()).collect::<Vec<_>>().join(" to ");
        let text = match rack {
            _ if self.is_over() => "The game is over.".to_owned(),
            [] => format!("{turn}, {scores}. The rack is not known."),
            rack => format!("{turn}, {scores}, with {}.", tiles.alphabet().write_tiles(rack)),
        };
        let mut line = places.line;
        let step = self.show_steps(ui, &mut line);
        board::show_line(ui, line, &text, theme::regular(14.0), colors.quiet);

        let play_on = Button::primary("Play on").enabled(!self.is_over()).at(ui, places.primary);
        if play_on.clicked() || !self.is_over() && keys::pressed(ui, Key::Enter) {
            self.offer_seats();
        }
        step.into_iter().for_each(|step| self.go_to(step, ui));
    }

    /// The buttons that step through the record, at the right of `line`. Returns the step chosen.
    fn show_steps(&self, ui: &mut Ui, line: &mut Rect) -> Option<usize> {
        let last = Some(self.record.entries.len()).filter(|&last| last > 0)?;
        // The coach has nothing to say between a play and its challenge.
        let is_stop = |&step: &usize| self.tab == Tab::Moves || self.record.entries[step].is_turn();
        let steps = [
            ("«", "First move", Key::Home, 0),
            ("‹", "Previous move", Key::ArrowLeft, (0..self.step).rfind(is_stop).unwrap_or(0)),
            (
                "›",
                "Next move",
                Key::ArrowRight,
                (self.step + 1..last).find(is_stop).unwrap_or(last),
            ),
            ("»", "Last move", Key::End, last),
        ];
        let row = layout::cut_right(line, 144.0, 6.0).shrink(2.0).translate(Vec2::DOWN * 2.0);
        let mut chosen = None;
        for ((text, name, key, step), place) in
            steps.into_iter().zip(layout::columns(row, steps.len(), 4.0))
        {
            let button =
                Button::new(text).named(name).shortcut(key.name()).enabled(step != self.step);
            if button.at(ui, place).clicked() || keys::pressed(ui, key) {
                chosen = Some(step);
            }
        }
        chosen
    }
}

impl Screen for Viewer {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = header(ui, shell, "Back", &self.title, "");
        if !self.moves.is_empty() {
            let tabs =
                [(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Review, "Review")];
            if page.tabs(ui, &mut self.tab, &tabs) {
                self.analysis = None;
            }
        }
        let places = Places::within(ui, page.body);
        ui.push_id("board", |ui| self.show_board(ui, &places));
        ui.push_id("side", |ui| self.show_side(ui, places.side, shell));

        let has_page = self.tab == Tab::Review && matches!(self.review, Some(Ok(_)));
        let links =
            ["Export", "Copy position", if has_page { "Web page" } else { "Edit position" }];
        match links.map(|text| page.link(ui, text).clicked()) {
            [true, ..] => self.export = Export::of(self.record.clone(), shell),
            [_, true, _] => panels::copy_position(&self.position, shell),
            [.., true] if has_page => {
                let file = export::file_name(&self.record, "html", shell);
                self.page_picker =
                    Some(FilePicker::to_write("Save the review as a web page", file));
            }
            // It has just been set up, on the screen below.
            [.., true] if self.moves.is_empty() && self.tab == Tab::Analysis => shell.back(),
            [.., true] => {
                let words = self.list.name().map(str::to_owned);
                let mut position = self.position.clone();
                position.words = words;
                PositionScreen::open(shell, Some(position));
            }
            _ if page.back => shell.back(),
            _ => {}
        }
        self.export.show(ui, shell);
        Lookup::show(&mut self.lookup, ui, shell);
        self.ask_where_the_page_goes(ui, shell);
        self.ask_who_plays_on(ui, shell);
        if self.shows_warnings {
            self.shows_warnings = !dialog::note(ui, "Not all of this file is used", |ui| {
                for warning in &self.warnings {
                    label::body(ui, warning);
                }
            });
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        if shell.report(self.list.refresh(&self.record.start, &shell.env)) == Some(true) {
            self.review = None;
        }
    }

    fn hidden(&mut self, _shell: &mut Shell) {
        self.analysis = None;
    }
}
