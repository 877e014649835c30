//! The games in progress, the finished ones, and the players' records.

mod lists;

use egui::{Key, Rect, Ui};
use tilery_session::coach::recorder::{self, ListedSheet, SheetId};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{GameSummary, PlayerRecord};
use tilery_session::wording::with_short_names;

use super::coach::{NewSheetDialog, RecorderScreen};
use super::viewer::ViewerScreen;
use super::{NewGameScreen, open_game, panels, review_game};
use crate::theme::{BUTTON_HEIGHT, GAP};
use crate::widgets::{Answer, Button, FilePicker, dialog, header, input, keys, label, layout};
use crate::{Reviews, Screen, Shell};

/// How many characters of names a row of a wide window has room for.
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

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Open,
    Review,
    Delete,
    New,
    OpenRecord,
}

#[derive(Default)]
pub struct GamesScreen {
    games: Vec<GameSummary>,
    sheets: Vec<ListedSheet>,
    /// They are worked out when their tab is first shown.
    records: Option<Vec<PlayerRecord>>,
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

    fn chosen_sheet(&self) -> Option<SheetId> {
        self.sheets.get(self.chosen).filter(|_| self.tab == Tab::Recorded).map(|sheet| sheet.id)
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
        let longest_names =
            if layout::is_narrow(ui.ctx()) { LONGEST_NAMES / 2 } else { LONGEST_NAMES };
        let clicked = lists::show_games(ui, rows, self.chosen, |row| match self.tab {
            Tab::Recorded => phrases::sheet(&self.sheets[row]),
            _ => phrases::summary(&briefly_if_long(&self.listed()[row], longest_names)),
        });

        let clicked_again = clicked == Some(self.chosen);
        self.chosen = clicked.unwrap_or(self.chosen);
        for (key, step) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if ui.memory(|memory| memory.focused().is_none()) && keys::pressed(ui, key) {
                self.chosen = self.chosen.saturating_add_signed(step).min(rows - 1);
                ui.ctx().request_repaint();
            }
        }
        clicked_again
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

    /// The buttons for the tab and the row that are chosen. The first is the primary one.
    fn commands(&self) -> Vec<(Command, &'static str)> {
        let mut commands = Vec::new();
        if self.chosen < self.rows() {
            if self.tab == Tab::InProgress {
                commands.push((Command::Open, "Continue"));
            } else {
                commands.extend([(Command::Open, "Open"), (Command::Review, "Review")]);
            }
            commands.push((Command::Delete, "Delete"));
        }
        let new = if self.tab == Tab::Recorded { "Record a game" } else { "New game" };
        commands.push((Command::New, new));
        commands
    }

    fn handle(&mut self, command: Command, shell: &mut Shell) {
        let game = self.listed().get(self.chosen).map(|game| game.id);
        let sheet =
            self.chosen_sheet().filter(|_| matches!(command, Command::Open | Command::Review));
        match (
            command,
            game,
            sheet.and_then(|id| shell.report(recorder::sheet(&shell.services.coach, id))),
        ) {
            (Command::Open, Some(id), _) => open_game(shell, id),
            (Command::Open, _, Some(sheet)) => RecorderScreen::open(sheet, shell),
            (Command::Review, Some(id), _) => review_game(shell, id),
            (Command::Review, _, Some(sheet)) => {
                ViewerScreen::review_of_sheet(sheet, shell).open(shell);
            }
            (Command::Open | Command::Review, None, None) => {}
            (Command::Delete, ..) => self.is_deleting = true,
            (Command::New, ..) if self.tab == Tab::Recorded => {
                self.new_sheet = shell.report(NewSheetDialog::new(shell));
            }
            (Command::New, ..) => NewGameScreen::open(shell, None),
            (Command::OpenRecord, ..) => {
                self.picker = Some(FilePicker::to_open("Open a GCG record"));
            }
        }
    }
}

/// Takes a place for each of `commands` off the bottom of `body`.
fn button_places(ui: &Ui, body: &mut Rect, commands: &[(Command, &str)]) -> Vec<Rect> {
    if layout::is_narrow(ui.ctx()) {
        let mut places = vec![layout::cut_bottom(body, 48.0, 8.0)];
        let others: Vec<&str> = commands[1..].iter().map(|&(_, text)| text).collect();
        if !others.is_empty() {
            let row = layout::cut_bottom(body, BUTTON_HEIGHT, panels::GAP);
            places.extend(panels::button_places(ui, row, &others));
        }
        return places;
    }
    let mut row = layout::cut_bottom(body, BUTTON_HEIGHT, GAP);
    let place = |&(command, _): &(Command, &str)| match command {
        Command::Open => layout::cut_right(&mut row, 140.0, 10.0),
        Command::Review | Command::Delete => layout::cut_right(&mut row, 110.0, 10.0),
        Command::New => layout::cut_left(&mut row, 150.0, 10.0),
        Command::OpenRecord => layout::cut_left(&mut row, 170.0, 10.0),
    };
    commands.iter().map(place).collect()
}

fn briefly_if_long(game: &GameSummary, longest_names: usize) -> GameSummary {
    let length: usize = game.seats.iter().map(|seat| seat.name.chars().count()).sum();
    if length > longest_names { with_short_names(game) } else { game.clone() }
}

impl Screen for GamesScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = header(ui, shell, "Back", "Crossword games", "");
        let mut body = layout::narrowed(page.body, 1040.0);
        let (mut commands, mut chosen) = (self.commands(), None);
        let open_record = (Command::OpenRecord, "Open a record…");
        if layout::is_narrow(ui.ctx()) {
            chosen = page.links(ui, &[open_record]);
        } else {
            commands.push(open_record);
        }
        let places = button_places(ui, &mut body, &commands);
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
                let load =
                    || shell.report(shell.services.crossword.player_records()).unwrap_or_default();
                lists::show_records(ui, self.records.get_or_insert_with(load));
            }
            self.tab != Tab::Players && self.show_games(ui)
        });
        let primary = commands[0].0;
        for ((command, text), place) in commands.into_iter().zip(places) {
            let button = if command == primary { Button::primary(text) } else { Button::new(text) };
            if button.at(ui, place).clicked() {
                chosen = Some(command);
            }
        }
        if reopened || keys::pressed(ui, Key::Enter) {
            chosen = Some(primary);
        }
        if let Some(command) = chosen {
            self.handle(command, shell);
        }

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
        (self.records, self.chosen) = (None, 0);
    }

    fn reviews(&self) -> Reviews {
        Reviews::Begin
    }
}
