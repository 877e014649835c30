//! The games in progress, the finished ones, and the players' records.

use egui::{Key, Rect, Ui};
use tilery_session::coach::recorder::{self, SavedSheet};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{GameSummary, PlayerRecord};
use tilery_session::wording::with_short_names;

use super::coach::{NewSheetDialog, RecorderScreen};
use super::viewer::ViewerScreen;
use super::{NewGameScreen, legible, open_game, review_game};
use crate::theme::{BUTTON_HEIGHT, GAP};
use crate::widgets::{
    Answer, Button, Cell, Column, FilePicker, Table, dialog, header, input, keys, label, layout,
};
use crate::{Screen, Shell};

/// How many characters of names a row has room for.
const LONGEST_NAMES: usize = 44;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    InProgress,
    Finished,
    /// Score sheets of games on a real board.
    Recorded,
    Players,
}

#[derive(Default)]
pub struct GamesScreen {
    games: Vec<GameSummary>,
    sheets: Vec<SavedSheet>,
    records: Vec<PlayerRecord>,
    tab: Tab,
    /// The chosen row of the tab.
    chosen: usize,
    is_deleting: bool,
    /// While the player is asked who plays the game to be recorded.
    new_sheet: Option<NewSheetDialog>,
    picker: Option<FilePicker>,
}

impl GamesScreen {
    pub fn open(shell: &mut Shell) {
        let mut screen = Self::default();
        screen.uncovered(shell);
        if screen.listed().is_empty() && !screen.games.is_empty() {
            screen.tab = Tab::Finished;
        }
        shell.open(screen);
    }

    pub fn open_at(shell: &mut Shell, tab: Tab) {
        let mut screen = Self { tab, ..Self::default() };
        screen.uncovered(shell);
        shell.open(screen);
    }

    fn listed(&self) -> &[GameSummary] {
        let (in_progress, finished) =
            self.games.split_at(self.games.partition_point(|game| game.on_turn.is_some()));
        match self.tab {
            Tab::InProgress => in_progress,
            Tab::Finished => finished,
            Tab::Recorded | Tab::Players => &[],
        }
    }

    fn rows(&self) -> usize {
        if self.tab == Tab::Recorded { self.sheets.len() } else { self.listed().len() }
    }

    fn chosen_sheet(&self) -> Option<&SavedSheet> {
        self.sheets.get(self.chosen).filter(|_| self.tab == Tab::Recorded)
    }

    /// Returns true if the chosen game was clicked again.
    fn show_games(&mut self, ui: &mut Ui) -> bool {
        let rows = self.rows();
        if rows == 0 {
            let how = "Every game that you play is listed here. Start one with New game.";
            match self.tab {
                Tab::Recorded => label::empty(
                    ui,
                    "No recorded games",
                    "Write down a game from a real board with Record a game.",
                ),
                Tab::Finished => label::empty(ui, "No finished games", how),
                _ => label::empty(ui, "No games in progress", how),
            }
            return false;
        }
        let columns = [
            Column::left("Players and scores", 5.0),
            Column::left("State", 2.6),
            Column::right("Played", 0.1).at_least(90.0),
        ];
        let table = Table::new("games", columns).row_height(40.0).selectable(Some(self.chosen));
        let pointed = table.show(ui, rows, |row| {
            let [scores, state, date] = match self.tab {
                Tab::Recorded => phrases::sheet(&self.sheets[row]),
                _ => phrases::summary(&briefly_if_long(&self.listed()[row])),
            };
            [Cell::Strong(scores), Cell::Plain(state), Cell::Quiet(date)]
        });

        let clicked_again = pointed.clicked == Some(self.chosen);
        self.chosen = pointed.clicked.unwrap_or(self.chosen);
        for (key, step) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if ui.memory(|memory| memory.focused().is_none()) && keys::pressed(ui, key) {
                self.chosen = self.chosen.saturating_add_signed(step).min(rows - 1);
                ui.ctx().request_repaint();
            }
        }
        clicked_again
    }

    fn show_records(&self, ui: &mut Ui) {
        if self.records.is_empty() {
            return label::empty(
                ui,
                "No records yet",
                "Finish a game to see each player's wins, average and best play.",
            );
        }
        let columns = [
            Column::left("Player", 3.0),
            Column::right("Games", 1.0),
            Column::right("Won", 1.0),
            Column::right("Drawn", 1.0),
            Column::right("Lost", 1.0),
            Column::right("Average", 1.4),
            Column::right("Best play", 2.8),
        ];
        Table::new("records", columns).row_height(40.0).show(ui, self.records.len(), |row| {
            let [name, games, won, drawn, lost, average, best] =
                phrases::record(&self.records[row]);
            let plain = Cell::Plain;
            [
                Cell::Strong(name),
                plain(games),
                plain(won),
                plain(drawn),
                plain(lost),
                plain(average),
                plain(legible::word(&best)),
            ]
        });
    }

    fn confirm_deletion(&mut self, ui: &Ui, shell: &mut Shell) {
        let consequence = match self.tab {
            Tab::Recorded => "Its score sheet can't be brought back.",
            _ => "It can't be brought back, and it no longer counts in the players' records.",
        };
        let answer = dialog::confirm(ui, "Delete this game?", consequence, "Delete it");
        self.is_deleting = answer.is_none();
        if answer == Some(Answer::Accept) {
            if let Some(sheet) = self.chosen_sheet() {
                shell.report(recorder::delete_sheet(&shell.services.coach, sheet));
            } else if let Some(game) = self.listed().get(self.chosen) {
                shell.report(shell.services.crossword.delete(game.id));
            }
            self.uncovered(shell);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, mut row: Rect, shell: &mut Shell, reopened: bool) {
        let (game, sheet) =
            (self.listed().get(self.chosen).map(|game| game.id), self.chosen_sheet().cloned());
        let (has_choice, entered) = (self.chosen < self.rows(), keys::pressed(ui, Key::Enter));
        if has_choice {
            let open =
                Button::primary(if self.tab == Tab::InProgress { "Continue" } else { "Open" });
            if open.at(ui, layout::cut_right(&mut row, 140.0, 10.0)).clicked()
                || reopened
                || entered
            {
                if let Some(id) = game {
                    open_game(shell, id);
                } else if let Some(sheet) = &sheet {
                    RecorderScreen::open(sheet.clone(), shell);
                }
            }
            if self.tab != Tab::InProgress
                && Button::new("Review").at(ui, layout::cut_right(&mut row, 110.0, 10.0)).clicked()
            {
                if let Some(id) = game {
                    review_game(shell, id);
                } else if let Some(sheet) = &sheet {
                    ViewerScreen::review_of_sheet(sheet.record(), shell).open(shell);
                }
            }
            self.is_deleting |=
                Button::new("Delete").at(ui, layout::cut_right(&mut row, 110.0, 10.0)).clicked();
        }
        let text = if self.tab == Tab::Recorded { "Record a game" } else { "New game" };
        let new_game = if has_choice { Button::new(text) } else { Button::primary(text) };
        if new_game.at(ui, layout::cut_left(&mut row, 150.0, 10.0)).clicked()
            || entered && !has_choice
        {
            match self.tab {
                Tab::Recorded => self.new_sheet = shell.report(NewSheetDialog::new(shell)),
                _ => NewGameScreen::open(shell, None),
            }
        }
        if Button::new("Open a record…").at(ui, layout::cut_left(&mut row, 170.0, 0.0)).clicked()
        {
            self.picker = Some(FilePicker::to_open("Open a GCG record"));
        }
    }
}

fn briefly_if_long(game: &GameSummary) -> GameSummary {
    let length: usize = game.seats.iter().map(|seat| seat.name.chars().count()).sum();
    if length > LONGEST_NAMES { with_short_names(game) } else { game.clone() }
}

impl Screen for GamesScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Back", "Crossword games", "");
        let mut body = layout::narrowed(page.body, 1040.0);
        let buttons = layout::cut_bottom(&mut body, BUTTON_HEIGHT, GAP);
        let reopened = layout::card(ui, body, |ui| {
            let tabs = [
                (Tab::InProgress, "In progress"),
                (Tab::Finished, "Finished"),
                (Tab::Recorded, "Recorded"),
                (Tab::Players, "Players"),
            ];
            if input::tabs(ui, &mut self.tab, &tabs) {
                self.chosen = 0;
            }
            if self.tab == Tab::Players {
                self.show_records(ui);
            }
            self.tab != Tab::Players && self.show_games(ui)
        });
        self.show_buttons(ui, buttons, shell, reopened);

        if let Some(viewer) =
            FilePicker::show(&mut self.picker, ui, |path| ViewerScreen::of_file(path, shell))
        {
            viewer.open(shell);
        }
        if self.is_deleting {
            self.confirm_deletion(ui, shell);
        }
        NewSheetDialog::show(&mut self.new_sheet, ui, shell);
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.games = shell.report(shell.services.crossword.games()).unwrap_or_default();
        self.sheets = shell.report(recorder::sheets(&shell.services.coach)).unwrap_or_default();
        self.records = shell.report(shell.services.crossword.player_records()).unwrap_or_default();
        self.chosen = 0;
    }
}
