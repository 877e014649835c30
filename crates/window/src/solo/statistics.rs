//! Solo's statistics: scores, letters and the word bank.

use std::path::Path;

use egui::{Align2, Rect, Ui, vec2};
use tilery_session::platform::FileKind;
use tilery_session::solo::export::{self, LetterRow, ScoreRow, WordRow};
use tilery_session::solo::{GameDetails, PlayedWord, Records, Score, Statistics, Streak};
use tilery_session::wording::{self, solo, thousands};
use tilery_solo::{LetterUse, Settings};

use super::records::{self, History};
use super::{chart, turns};
use crate::theme;
use crate::widgets::tile::{self, Look};
use crate::widgets::{
    Answer, Cell, Column, FilePicker, Table, dialog, header, input, label, layout,
};
use crate::words::Meaning;
use crate::{Screen, Shell};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Scores,
    Letters,
    Words,
    Records,
}

#[derive(Clone, Copy)]
enum Link {
    Clear,
    Export,
}

/// The rows of the tab in view. Only these are loaded.
enum Rows {
    Scores { scores: Vec<Score>, history: History, selected: Option<(usize, Box<GameDetails>)> },
    Letters(Vec<LetterUse>),
    Words(Vec<PlayedWord>),
    Records(Vec<Records>, Streak),
}

struct StatisticsScreen {
    tab: Tab,
    rows: Rows,
    search: String,
    export: Option<FilePicker>,
    asking_to_clear: bool,
    meaning: Option<Meaning>,
}

pub fn open(shell: &mut Shell) {
    let (tab, search) = (Tab::Scores, String::new());
    if let Some(rows) = shell.report(Rows::load(&shell.services.solo.statistics(), tab, &search)) {
        shell.open(StatisticsScreen {
            tab,
            rows,
            search,
            export: None,
            asking_to_clear: false,
            meaning: None,
        });
    }
}

impl Rows {
    fn load(statistics: &Statistics, tab: Tab, search: &str) -> anyhow::Result<Self> {
        Ok(match tab {
            Tab::Scores => {
                let history = History::new(statistics.records()?);
                Self::Scores { history, scores: statistics.scores()?, selected: None }
            }
            Tab::Records => Self::Records(statistics.records()?, statistics.streak()?),
            Tab::Letters => Self::Letters(statistics.letters()?),
            Tab::Words => Self::Words(statistics.words(search)?),
        })
    }

    fn file_name(&self) -> &'static str {
        match self {
            Self::Scores { .. } | Self::Records(..) => "solo-scores.csv",
            Self::Letters(_) => "solo-letters.csv",
            Self::Words(_) => "solo-words.csv",
        }
    }

    fn csv(&self) -> anyhow::Result<Vec<u8>> {
        match self {
            Self::Scores { scores, .. } => export::csv(scores.iter().map(ScoreRow::from)),
            Self::Records(records, _) => {
                export::csv(records.iter().flat_map(|kind| &kind.games).map(ScoreRow::from))
            }
            Self::Letters(letters) => export::csv(letters.iter().map(LetterRow::from)),
            Self::Words(words) => export::csv(words.iter().map(WordRow::from)),
        }
    }
}

impl StatisticsScreen {
    /// Shows the tab in `body`, and returns the meaning of a word that was clicked.
    fn show_rows(&mut self, ui: &mut Ui, whole: Rect, shell: &mut Shell) -> Option<Meaning> {
        let (table, beside) = divide(ui, whole);
        let has_page_for_game = self.has_page_for_game(ui);
        match &mut self.rows {
            Rows::Scores { scores, .. } if scores.is_empty() => {
                layout::card(ui, whole, |ui| {
                    label::empty(ui, "No finished games yet", solo::NO_SCORES)
                });
                None
            }
            Rows::Scores { selected: Some((_, game)), .. } if has_page_for_game => {
                let words = layout::card(ui, whole, |ui| show_game(ui, game))?;
                turns::meaning(shell, &game.word_list, words)
            }
            Rows::Scores { scores, history, selected } => {
                let chosen = selected.as_ref().map(|(row, _)| *row);
                if let Some(row) = layout::card(ui, table, |ui| show_scores(ui, scores, chosen)) {
                    *selected = None;
                    if chosen != Some(row) {
                        let game = shell.services.solo.statistics().game(scores[row].id);
                        *selected = shell.report(game).map(|game| (row, Box::new(game)));
                    }
                }
                layout::card(ui, beside, |ui| match selected {
                    Some((_, game)) => turns::meaning(shell, &game.word_list, show_game(ui, game)?),
                    None => {
                        history.show(ui);
                        None
                    }
                })
            }
            Rows::Letters(letters) => {
                layout::card(ui, table, |ui| show_letters(ui, letters));
                layout::card(ui, beside, |ui| {
                    label::caption(ui, "Played out of drawn");
                    label::quiet(ui, "Each bar is a letter's draws, coloured as far as its plays.");
                    if !layout::is_narrow(ui.ctx()) {
                        label::quiet(ui, solo::DRAWS);
                        ui.add_space(8.0);
                    }
                    chart::letters(ui, letters);
                });
                None
            }
            Rows::Words(_) => {
                let place = layout::narrowed(whole, 640.0);
                let word = layout::card(ui, place, |ui| self.show_words(ui, shell))?;
                Meaning::of(shell, shell.services.words.usual_name(), &word)
            }
            Rows::Records(kinds, streak) => {
                layout::card(ui, layout::narrowed(whole, 900.0), |ui| match kinds.as_slice() {
                    [] => label::empty(ui, "No records yet", solo::NO_SCORES),
                    kinds => records::show(ui, kinds, *streak),
                });
                None
            }
        }
    }

    /// Whether a selected game takes the place of the scores, as it does in a narrow layout.
    fn has_page_for_game(&self, ui: &Ui) -> bool {
        layout::is_narrow(ui.ctx()) && matches!(self.rows, Rows::Scores { selected: Some(_), .. })
    }

    fn show_words(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<String> {
        if input::text(ui, "Search the words", &mut self.search, 15).changed() {
            self.reload(shell);
        }
        let Rows::Words(words) = &self.rows else { return None };
        if words.is_empty() {
            let nothing = if self.search.is_empty() {
                solo::NO_WORDS
            } else {
                "No word that you played has those letters."
            };
            label::empty(ui, "No words", nothing);
            return None;
        }
        let columns = [Column::left("Word, latest first", 3.0), Column::right("Times", 1.0)];
        let row = |row: usize| {
            [Cell::Strong(words[row].word.clone()), Cell::Plain(thousands(words[row].times))]
        };
        let pointed = Table::new("words", columns).selectable(None).show(ui, words.len(), row);
        Some(words[pointed.clicked?].word.clone())
    }

    fn reload(&mut self, shell: &mut Shell) {
        if let Some(rows) =
            shell.report(Rows::load(&shell.services.solo.statistics(), self.tab, &self.search))
        {
            self.rows = rows;
        }
    }

    fn show_dialogs(&mut self, ui: &Ui, shell: &mut Shell) {
        if Meaning::show(&mut self.meaning, ui, shell) {
            self.reload(shell);
        }
        let write =
            |path: &Path| shell.services.files.write(path, FileKind::Report, &self.rows.csv()?);
        if FilePicker::show(&mut self.export, ui, write).is_some() {
            shell.tell("The table is exported");
        }
        if self.asking_to_clear
            && let Some(answer) =
                dialog::confirm(ui, "Clear the statistics?", solo::CLEARING, "Clear")
        {
            self.asking_to_clear = false;
            if answer == Answer::Accept {
                shell.report(shell.services.solo.statistics().clear());
                self.reload(shell);
            }
        }
    }
}

impl Screen for StatisticsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let has_page_for_game = self.has_page_for_game(ui);
        let back_to = if has_page_for_game { "Scores" } else { "Menu" };
        // A wide layout says this above the chart.
        let lists_games =
            matches!(&self.rows, Rows::Scores { scores, selected: None, .. } if !scores.is_empty());
        let tip = if lists_games && layout::is_narrow(ui.ctx()) {
            "Tap a game to see its words"
        } else {
            ""
        };
        let mut page = header(ui, shell, back_to, "Statistics", tip);
        if page.back && has_page_for_game {
            self.reload(shell);
        } else if page.back {
            shell.back();
        }
        let tabs = [
            (Tab::Scores, "Scores"),
            (Tab::Letters, "Letters"),
            (Tab::Words, "Word bank"),
            (Tab::Records, "Records"),
        ];
        if page.tabs(ui, &mut self.tab, &tabs) {
            self.reload(shell);
        }
        match page.links(ui, &[(Link::Clear, "Clear…"), (Link::Export, "Export CSV…")]) {
            Some(Link::Clear) => self.asking_to_clear = true,
            Some(Link::Export) => {
                self.export = Some(FilePicker::to_write("Export as CSV", self.rows.file_name()));
            }
            None => {}
        }
        if let Some(meaning) = self.show_rows(ui, page.body, shell) {
            self.meaning = Some(meaning);
        }
        self.show_dialogs(ui, shell);
    }
}

/// The places of a table and of its chart, which a narrow layout has above it.
fn divide(ui: &Ui, mut body: Rect) -> (Rect, Rect) {
    let (size, gap) = (body.size(), layout::gap(ui.ctx()));
    if layout::is_narrow(ui.ctx()) {
        let chart = layout::cut_top(&mut body, (size.y * 0.4).max(240.0), gap);
        (body, chart)
    } else {
        (layout::cut_left(&mut body, size.x * 0.47, gap), body)
    }
}

fn show_scores(ui: &mut Ui, scores: &[Score], selected: Option<usize>) -> Option<usize> {
    let columns = [
        Column::right("Score", 1.2),
        Column::right("Turns", 1.2),
        Column::right("Average", 1.55).wide_only(),
        Column::right("Date", 2.1),
        Column::right("", 1.7),
    ];
    let row = |row: usize| {
        let game = &scores[row];
        let (average, date) = (format!("{:.2}", game.average()), wording::date(game.ended_at));
        let (score, turns) =
            (Cell::Strong(thousands(game.score)), Cell::Plain(game.turns.to_string()));
        [score, turns, Cell::Plain(average), Cell::Quiet(date), Cell::Quiet(solo::marks(game))]
    };
    Table::new("scores", columns).selectable(selected).show(ui, scores.len(), row).clicked
}

fn show_letters(ui: &mut Ui, letters: &[LetterUse]) {
    let columns = [
        Column::left("Letter", 1.0),
        Column::right("Played", 1.1),
        Column::right("Traded", 1.1),
        Column::right("Drawn", 1.1),
        Column::right("Of drawn", 1.4),
    ];
    Table::new("letters", columns).row_height(30.0).show(ui, letters.len(), |row| {
        let letter = &letters[row];
        let [played, traded, drawn] =
            [letter.played, letter.traded, letter.drawn].map(|n| Cell::Plain(thousands(n)));
        [
            Cell::Strong(letter.letter.clone()),
            played,
            traded,
            drawn,
            Cell::Plain(solo::percent(letter)),
        ]
    });
}

fn show_game(ui: &mut Ui, game: &GameDetails) -> Option<Vec<String>> {
    label::strong(ui, solo::rules(&game.settings));
    show_pool(ui, &game.settings);
    turns::compared(ui, &game.turns)
}

/// The letters as rows of tiles, each over its count.
fn show_pool(ui: &mut Ui, settings: &Settings) {
    let (kinds, quiet) = (settings.tiles().kinds(), theme::colors(ui.ctx()).quiet);
    let across = kinds.len().div_ceil(if layout::is_narrow(ui.ctx()) { 3 } else { 2 });
    let side = tile::side_within(ui.available_rect_before_wrap(), across).min(44.0);
    for kinds in kinds.chunks(across) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), side + 16.0));
        for (kind, place) in
            kinds.iter().zip(tile::row(row.center() - vec2(0.0, 8.0), side, kinds.len()))
        {
            tile::paint(ui.painter(), place, Look::showing(&kind.letter, kind.points));
            let (under, count) =
                (place.center_bottom() + vec2(0.0, 2.0), format!("×{}", kind.count));
            label::at(ui, under, Align2::CENTER_TOP, &count, theme::regular(12.0), quiet);
        }
    }
}
