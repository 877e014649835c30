//! A finished game: its board, its ranking, and how the racks and clocks changed the scores.

use egui::{Align2, Key, Rect, Ui};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{FinishedGame, Placing};

use super::board::{BoardView, Places};
use super::export::Export;
use super::move_list::{Keep, MoveList};
use super::viewer::ViewerScreen;
use super::{NewGameScreen, legible, panels};
use crate::theme::{self, Colors};
use crate::widgets::{Button, Cell, Column, Table, header, keys, label, layout};
use crate::words::Meaning;
use crate::{Screen, Shell};

pub struct EndScreen {
    game: FinishedGame,
    moves: MoveList,
    /// The best play of the game, in words.
    best_play: String,
    export: Export,
    meaning: Option<Meaning>,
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
        Self { game, moves, best_play, export: Export::default(), meaning: None }
    }

    fn show_ranking(&self, ui: &mut Ui, side: &mut Rect) {
        const ROW: f32 = 32.0;
        let (result, colors) = (&self.game.result, theme::colors(ui.ctx()));
        let ending = phrases::ending(result);
        let wrapped = ui.painter().layout(
            ending.clone(),
            theme::regular(15.0),
            colors.quiet,
            side.width() - 36.0,
        );
        let height = 108.0 + wrapped.size().y + ROW * result.ranking.len() as f32;
        panels::card(ui, layout::cut_top(side, height, panels::GAP), |ui| {
            let (_, title) = ui.allocate_space(egui::vec2(ui.available_width(), 38.0));
            label::fitted(
                ui,
                title,
                Align2::LEFT_CENTER,
                &phrases::verdict(result),
                theme::bold(24.0),
                colors.accent,
            );
            label::quiet(ui, ending);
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
                let Placing { rank, racks, time, score, .. } = result.ranking[row];
                let signed =
                    |points: i32| if points == 0 { "0".to_owned() } else { format!("{points:+}") };
                [
                    Cell::Quiet(phrases::ordinal(rank)),
                    Cell::Strong(names[row].clone()),
                    Cell::Quiet(
                        (i64::from(score) - i64::from(racks) - i64::from(time)).to_string(),
                    ),
                    Cell::Quiet(signed(racks)),
                    Cell::Quiet(if has_clocks { signed(time) } else { String::new() }),
                    Cell::Strong(score.to_string()),
                ]
            });
        });
    }
}

impl Screen for EndScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Crossword", "Game over");
        let Places { grid, line, rack, primary, mut side } = Places::within(ui, page.body);
        let (game, position) = (&self.game, &self.game.position);
        let board = BoardView::new(&position.board, &position.layout, &position.tiles);
        let Colors { quiet, accent, .. } = *theme::colors(ui.ctx());
        let pointed = self.moves.pointed().map(|play| (play, accent));
        board.last_play(game.last_play.as_ref(), f64::MIN).ghost(pointed).show(ui, grid);
        label::fitted(ui, line, Align2::LEFT_CENTER, &self.best_play, theme::regular(14.0), quiet);

        let row = primary.with_min_x(rack.left());
        let buttons = [
            Button::new("Review"),
            Button::new("Step through"),
            Button::new("Export"),
            Button::primary("New game"),
        ];
        let mut places = layout::columns(row, buttons.len(), 10.0);
        let [review, step, export, again] =
            buttons.map(|button| places.next().is_some_and(|place| button.at(ui, place).clicked()));

        self.show_ranking(ui, &mut side);
        panels::card(ui, side, |ui| {
            label::caption(ui, "Moves");
            if self.moves.is_empty() {
                return label::empty(ui, "No moves were made", "");
            }
            if let Some(line) = self.moves.show(ui, Keep::End(None), &[]) {
                let list = position.words.as_deref().unwrap_or_default();
                self.meaning = Meaning::of_play(shell, list, &game.sheet.lines[line].words);
            }
        });
        Meaning::show(&mut self.meaning, ui, shell);

        if review {
            ViewerScreen::review_of_game(game.record.clone(), &game.people, shell).open(shell);
        } else if step {
            ViewerScreen::of_game(game.record.clone(), shell).open(shell);
        } else if export {
            self.export = Export::of(game.record.clone(), shell);
        } else if again || keys::pressed(ui, Key::Enter) {
            shell.back();
            NewGameScreen::open(shell, None);
        } else if page.back {
            shell.back();
        }
        self.export.show(ui, shell);
    }
}
