//! A finished game: its board, its ranking, and how the racks and clocks changed the scores.

use egui::{Align2, Color32, Key, Rect, Ui, vec2};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{FinishedGame, GameId, Placing};

use super::board::{BoardView, Grid, Places};
use super::export::Export;
use super::move_list::{Keep, MoveList};
use super::viewer::ViewerScreen;
use super::{NewGameScreen, legible, panels, sharing};
use crate::theme::{self, BUTTON_HEIGHT};
use crate::widgets::{Button, Cell, Column, Table, header, keys, label, layout};
use crate::words::Meaning;
use crate::{Reviews, Screen, Shell};

const ROW: f32 = 32.0;
/// Above the board of a narrow window, where a long name takes a second line.
const BEST_PLAY_HEIGHT: f32 = 32.0;

pub struct EndScreen {
    game: FinishedGame,
    moves: MoveList,
    /// The best play of the game, in words.
    best_play: String,
    export: Export,
    meaning: Option<Meaning>,
    /// The game, if it is shared.
    rematch_of: Option<GameId>,
}

impl EndScreen {
    pub fn new(game: FinishedGame) -> Self {
        let best_play = match &game.result.best_play {
            Some((word, points, name)) => {
                format!("Best play: {} for {points}, by {name}", legible::word(word))
            }
            None => String::new(),
        };
        let moves = MoveList::new(game.sheet.clone().into());
        Self { game, moves, best_play, export: Export::default(), meaning: None, rematch_of: None }
    }

    /// Offers a rematch of that shared game, in place of a new game.
    pub fn with_rematch_of(self, rematch_of: Option<GameId>) -> Self {
        Self { rematch_of, ..self }
    }

    fn ranking_height(&self, ui: &Ui, width: f32) -> f32 {
        let (ending, font) = (phrases::ending(&self.game.result), theme::regular(15.0));
        let wrapped = ui.painter().layout(ending, font, Color32::PLACEHOLDER, width - 36.0);
        108.0 + wrapped.size().y + ROW * self.game.result.ranking.len() as f32
    }

    fn show_ranking(&self, ui: &mut Ui, rect: Rect) {
        let (result, colors) = (&self.game.result, theme::colors(ui.ctx()));
        panels::card(ui, rect, |ui| {
            let (_, title) = ui.allocate_space(vec2(ui.available_width(), 38.0));
            label::fitted(
                ui,
                title,
                Align2::LEFT_CENTER,
                &phrases::verdict(result),
                theme::bold(24.0),
                colors.accent,
            );
            label::quiet(ui, phrases::ending(result));
            let has_clocks = self.game.position.rules.clock.is_some();
            let columns = [
                Column::left("", 0.0).at_least(26.0),
                Column::left("Player", 4.0),
                Column::right("Plays", 0.3).at_least(40.0),
                Column::right("Racks", 0.3).at_least(43.0),
                if has_clocks {
                    Column::right("Time", 0.3).at_least(32.0)
                } else {
                    Column::right("", 0.0)
                },
                Column::right("Final", 0.3).at_least(37.0),
            ];
            let room = ui.available_width() - if has_clocks { 250.0 } else { 205.0 };
            let names = result.ranking.iter().map(|placing| placing.name.as_str());
            let names = panels::names_within(ui, names, &theme::semibold(16.0), room);
            Table::new("ranking", columns).row_height(ROW).show(ui, result.ranking.len(), |row| {
                let Placing { rank, plays, racks, time, score, .. } = result.ranking[row];
                let signed =
                    |points: i32| if points == 0 { "0".to_owned() } else { format!("{points:+}") };
                [
                    Cell::Quiet(phrases::ordinal(rank)),
                    Cell::Strong(names[row].clone()),
                    Cell::Quiet(plays.to_string()),
                    Cell::Quiet(signed(racks)),
                    Cell::Quiet(if has_clocks { signed(time) } else { String::new() }),
                    Cell::Strong(score.to_string()),
                ]
            });
        });
    }

    fn show_board(&self, ui: &mut Ui, grid: Grid, line: Rect) {
        let (position, colors) = (&self.game.position, theme::colors(ui.ctx()));
        BoardView::new(&position.board, &position.layout, &position.tiles)
            .last_play(self.game.last_play.as_ref(), f64::MIN)
            .ghost(self.moves.pointed().map(|play| (play, colors.accent)))
            .show(ui, grid);
        panels::line(ui, line, &self.best_play, theme::regular(14.0), colors.quiet);
    }

    fn show_moves(&mut self, ui: &mut Ui, rect: Rect, shell: &Shell) {
        panels::card(ui, rect, |ui| {
            label::caption(ui, "Moves");
            if self.moves.is_empty() {
                return label::empty(ui, "No moves were made", "");
            }
            if let Some(line) = self.moves.show(ui, Keep::End(None), &[]) {
                let list = self.game.position.words.as_deref().unwrap_or_default();
                self.meaning = Meaning::of_play(shell, list, &self.game.sheet.lines[line].words);
            }
        });
    }

    /// Returns the places for the plain buttons and for the primary one.
    fn show_wide(&mut self, ui: &mut Ui, body: Rect, shell: &Shell) -> (Rect, Rect) {
        let Places { grid, line, rack, primary, mut side } = Places::within(ui, body);
        self.show_board(ui, grid, line);
        let height = self.ranking_height(ui, side.width());
        self.show_ranking(ui, layout::cut_top(&mut side, height, panels::GAP));
        self.show_moves(ui, side, shell);
        (primary.with_min_x(rack.left()).with_max_x(primary.left() - 8.0), primary)
    }

    /// The same in one column that scrolls, above the buttons.
    fn show_upright(&mut self, ui: &mut Ui, mut body: Rect, shell: &Shell) -> (Rect, Rect) {
        let primary = layout::cut_bottom(&mut body, 48.0, 8.0);
        let buttons = layout::cut_bottom(&mut body, BUTTON_HEIGHT, panels::GAP);
        layout::stack(ui, body, "end", |ui| {
            let width = ui.available_width();
            let heights = [
                self.ranking_height(ui, width),
                width + BEST_PLAY_HEIGHT,
                (BUTTON_HEIGHT * self.game.sheet.lines.len() as f32).max(76.0) + 50.0,
            ];
            let [ranking, mut board, moves] =
                heights.map(|height| ui.allocate_space(vec2(width, height)).1);
            self.show_ranking(ui, ranking);
            let line =
                layout::cut_top(&mut board, BEST_PLAY_HEIGHT, 0.0).translate(vec2(0.0, -4.0));
            self.show_board(ui, Grid::within(board), line);
            self.show_moves(ui, moves, shell);
        });
        (buttons, primary)
    }
}

impl Screen for EndScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Crossword", "Game over");
        let (row, primary) = if layout::is_narrow(ui.ctx()) {
            self.show_upright(ui, page.body, shell)
        } else {
            self.show_wide(ui, page.body, shell)
        };
        let buttons = [("Review", true), ("Step through", true), ("Export", true)];
        let [review, step, export] = panels::button_row(ui, row, buttons);
        let again = Button::primary(if self.rematch_of.is_some() { "Rematch" } else { "New game" })
            .at(ui, primary)
            .clicked();
        Meaning::show(&mut self.meaning, ui, shell);

        let game = &self.game;
        if review {
            ViewerScreen::review_of_game(game.record.clone(), &game.people, shell).open(shell);
        } else if step {
            ViewerScreen::of_game(game.record.clone(), shell).open(shell);
        } else if export {
            self.export = Export::of(shell.services.coach.annotated(game.record.clone()), shell);
        } else if again || keys::pressed(ui, Key::Enter) {
            shell.back();
            match self.rematch_of {
                Some(id) => sharing::open_rematch(shell, id),
                None => NewGameScreen::open(shell, None),
            }
        } else if page.back {
            shell.back();
        }
        self.export.show(ui, shell);
    }

    fn reviews(&self) -> Reviews {
        Reviews::Begin
    }
}
