//! A record, turn by turn: its moves, the analysis of each position, and its review.

mod moves;
mod play_on;

use std::path::Path;

use anyhow::Result;
use eframe::egui::{Color32, Key, Rect, Ui, Vec2};
use tilery_crossword::{
    Description, Doubt, Entry, EntryKind, Game, Level, Play, Player, Position, Record,
};
use tilery_store::crossword::SavedSheet;
use tilery_tiles::Rack;

use super::board::{self, BoardView, Places};
use super::coach::{Analysis, PositionScreen, ReviewPanel};
use super::export::{self, Export};
use super::panels::{self, Standing};
use crate::env::Env;
use crate::table::crossword::{phrases, read_record};
use crate::window::theme::{self, Colors};
use crate::window::widgets::tile::{self, Look};
use crate::window::widgets::{Button, FilePicker, header, keys, label, layout};
use crate::window::{Screen, Shell};
use crate::wording::sentence;
use crate::{coach, files};

/// More of a title would leave the header no room for its tabs.
const LONGEST_TITLE: usize = 14;

pub struct Viewer {
    title: String,
    record: Record,
    sheet: Vec<Description>,
    doubts: Vec<Doubt>,
    /// How many entries are on the board, and the position that they make.
    step: usize,
    position: Position,
    tab: Tab,
    /// The entry under the pointer in the move list.
    pointed: Option<usize>,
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
        let mut shown: String = title.chars().take(LONGEST_TITLE).collect();
        shown.extend((shown != title).then_some('…'));
        Self {
            title: shown,
            sheet: record.descriptions(),
            doubts: record.doubts(),
            step: 0,
            position: record.position(0),
            tab: Tab::Moves,
            pointed: None,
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
        Ok(Self::new(read_record(env, path, None)?.record, &files::stem(path)))
    }

    /// If only one of the players is a person, their turns come first.
    pub fn review_of(game: &Game) -> Self {
        let only_person = <[usize; 1]>::try_from(coach::practice::people(game)).ok();
        let reviewed = only_person.map(|[person]| person);
        Self { reviewed, ..Self::new(game.record(), "Game record").reviewing() }
    }

    pub fn review_of_sheet(sheet: &SavedSheet) -> Self {
        Self::new(sheet.record().clone(), "Recorded game").reviewing()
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
            (Tab::Moves, ..) => {
                let entry = self.pointed.filter(|&entry| entry >= self.step)?;
                Some((self.record.entries[entry].play()?, colors.accent))
            }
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
        let turn = phrases::turn_of(self.record.players[self.record.on_turn(self.step)].name());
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
        let last = Some(self.sheet.len()).filter(|&last| last > 0)?;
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

    fn show_side(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        if self.tab != Tab::Review {
            let (players, on_turn) = (&self.record.players, self.record.on_turn(self.step));
            let mut scores: Vec<i32> = self.position.hands.iter().map(|hand| hand.score).collect();
            scores.rotate_right(on_turn);
            let scores: Vec<_> = players.iter().map(Player::name).zip(scores).collect();
            panels::scoreboard(
                ui,
                &mut side,
                &Standing::by_score(&scores, Some(on_turn).filter(|_| !self.is_over())),
            );
        }
        let step = match self.tab {
            Tab::Moves => self.show_moves(ui, side),
            Tab::Analysis => return self.show_analysis(ui, side, shell),
            Tab::Review => self.show_review(ui, side, shell),
        };
        step.into_iter().for_each(|step| self.go_to(step, ui));
    }

    fn show_analysis(&mut self, ui: &mut Ui, mut side: Rect, shell: &Shell) {
        if self.is_over() {
            return panels::card(ui, side, |ui| {
                label::empty(ui, "The game is over", "Step back to a turn to see its best plays.")
            });
        }
        let (record, step) = (&self.record, self.step);
        let analysis = self.analysis.get_or_insert_with(|| {
            let engine = coach::engine_for(&record.start, &shell.env)?;
            let mut analysis = Analysis::new(engine, record.view(step), shell);
            if let Some(EntryKind::Move(made)) = record.entries.get(step).map(|entry| &entry.kind) {
                // A move against the rules has no worth to list.
                analysis.add(made).ok();
            }
            Ok(analysis)
        });
        match analysis {
            Ok(analysis) => {
                panels::unseen(ui, &mut side, &analysis.view().unseen, &record.start.tiles);
                panels::card(ui, side, |ui| analysis.show(ui, None, shell));
            }
            Err(problem) => {
                panels::card(ui, side, |ui| label::empty(ui, "No analysis", &sentence(problem)))
            }
        }
    }

    fn show_review(&mut self, ui: &mut Ui, side: Rect, shell: &mut Shell) -> Option<usize> {
        let start = || ReviewPanel::start(&self.record, self.reviewed, shell);
        match self.review.get_or_insert_with(start) {
            Ok(review) => {
                let costliest = review.hear_news(&self.record).filter(|_| self.step == 0);
                review.show(ui, side, &self.record, self.step, shell).or(costliest)
            }
            Err(problem) => {
                panels::card(ui, side, |ui| label::empty(ui, "No review", &sentence(problem)));
                None
            }
        }
    }

    fn ask_where_the_page_goes(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(Ok(review)) = &self.review else { return };
        let write = |path: &Path| {
            review
                .write_page(&shell.env.files, path, &self.record)
                .map(|()| path.display().to_string())
        };
        if let Some(path) = FilePicker::show(&mut self.page_picker, ui, write) {
            shell.tell(format!("Wrote {path}"));
        }
    }
}

impl Screen for Viewer {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = header(ui, shell, "Back", &self.title, "");
        if !self.sheet.is_empty() {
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
            [true, ..] => self.export = Export::of(self.record.clone()),
            [_, true, _] => panels::copy_position(&self.position, shell),
            [.., true] if has_page => {
                let file = export::file_name(&self.record, "html");
                self.page_picker =
                    Some(FilePicker::to_write("Save the review as a web page", file));
            }
            // It has just been set up, on the screen below.
            [.., true] if self.sheet.is_empty() && self.tab == Tab::Analysis => shell.back(),
            [.., true] => PositionScreen::open(shell, Some(self.position.clone())),
            _ if page.back => shell.back(),
            _ => {}
        }
        self.export.show(ui, shell);
        self.ask_where_the_page_goes(ui, shell);
        self.ask_who_plays_on(ui, shell);
    }

    fn hidden(&mut self, _shell: &mut Shell) {
        self.analysis = None;
    }
}
