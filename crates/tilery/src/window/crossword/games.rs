//! The games in progress, the finished ones, and the players' records.

use eframe::egui::{Key, Rect, Ui};
use tilery_store::crossword::{GameId, GameSummary, PlayerRecord};

use super::viewer::Viewer;
use super::{NewGameScreen, open_game};
use crate::table::crossword::phrases;
use crate::window::theme::{BUTTON_HEIGHT, GAP};
use crate::window::widgets::{
    Button, Cell, Column, FilePicker, Table, dialog, header, input, keys, label, layout,
};
use crate::window::{Screen, Shell};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    InProgress,
    Finished,
    Players,
}

#[derive(Default)]
pub struct GamesScreen {
    games: Vec<GameSummary>,
    records: Vec<PlayerRecord>,
    tab: Tab,
    /// The chosen row of the tab.
    chosen: usize,
    deleting: Option<GameId>,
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

    fn listed(&self) -> &[GameSummary] {
        let (in_progress, finished) =
            self.games.split_at(self.games.partition_point(|game| game.on_turn.is_some()));
        match self.tab {
            Tab::InProgress => in_progress,
            Tab::Finished => finished,
            Tab::Players => &[],
        }
    }

    /// Returns true if the chosen game was clicked again.
    fn show_games(&mut self, ui: &mut Ui) -> bool {
        let games = self.listed();
        if games.is_empty() {
            let title = if self.tab == Tab::Finished {
                "No finished games"
            } else {
                "No games in progress"
            };
            label::empty(
                ui,
                title,
                "Every game is saved as it is played, and listed here. Start one with New game.",
            );
            return false;
        }
        let columns = [
            Column::left("Players and scores", 5.0),
            Column::left("State", 3.0),
            Column::right("Played", 2.0),
        ];
        let table = Table::new("games", columns).row_height(40.0).selectable(Some(self.chosen));
        let pointed = table.show(ui, games.len(), |row| {
            let [scores, state, date] = phrases::summary(&games[row]);
            [Cell::Strong(scores), Cell::Plain(state), Cell::Quiet(date)]
        });
        let last = games.len() - 1;
        let clicked_again = pointed.clicked == Some(self.chosen);
        self.chosen = pointed.clicked.unwrap_or(self.chosen);
        for (key, step) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if ui.memory(|memory| memory.focused().is_none()) && keys::pressed(ui, key) {
                self.chosen = self.chosen.saturating_add_signed(step).min(last);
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
                plain(best),
            ]
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, mut row: Rect, shell: &mut Shell, reopened: bool) {
        let chosen = self.listed().get(self.chosen).map(|game| game.id);
        let entered = keys::pressed(ui, Key::Enter);
        if let Some(id) = chosen {
            let open = Button::primary(if self.tab == Tab::Finished { "Open" } else { "Continue" });
            if open.at(ui, layout::cut_right(&mut row, 160.0, 10.0)).clicked()
                || reopened
                || entered
            {
                open_game(shell, id);
            }
            if Button::new("Delete").at(ui, layout::cut_right(&mut row, 110.0, 10.0)).clicked() {
                self.deleting = chosen;
            }
        }
        let new_game =
            if chosen.is_some() { Button::new("New game") } else { Button::primary("New game") };
        if new_game.at(ui, layout::cut_left(&mut row, 140.0, 10.0)).clicked()
            || entered && chosen.is_none()
        {
            NewGameScreen::open(shell, None);
        }
        if Button::new("Open a record…").at(ui, layout::cut_left(&mut row, 170.0, 0.0)).clicked()
        {
            self.picker = Some(FilePicker::to_open("Open a GCG record"));
        }
    }
}

impl Screen for GamesScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Crossword games", "");
        let mut body = layout::narrowed(page.body, 1040.0);
        let buttons = layout::cut_bottom(&mut body, BUTTON_HEIGHT, GAP);
        let reopened = layout::card(ui, body, |ui| {
            let tabs = [
                (Tab::InProgress, "In progress"),
                (Tab::Finished, "Finished"),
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

        if let Some(viewer) = FilePicker::show(&mut self.picker, ui, Viewer::of_file) {
            shell.open(viewer);
        }
        let consequence =
            "It can't be brought back, and it no longer counts in the players' records.";
        if let Some(id) = self.deleting
            && let Some(agreed) = dialog::confirm(ui, "Delete this game?", consequence, "Delete it")
        {
            self.deleting = None;
            if agreed {
                shell.report(shell.store.delete_crossword_game(id));
                self.uncovered(shell);
            }
        }
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.games = shell.report(shell.store.crossword_games()).unwrap_or_default();
        self.records = shell.report(shell.store.crossword_records()).unwrap_or_default();
        self.chosen = 0;
    }
}
