//! A finished game: its board, its ranking, and how the racks and clocks changed the scores.

use eframe::egui::{Align2, Key, Rect, Ui};
use tilery_crossword::{Description, Game};

use super::board::{BoardView, Places};
use super::export::Export;
use super::viewer::Viewer;
use super::{NewGameScreen, panels};
use crate::table::crossword::phrases;
use crate::window::widgets::{Button, Cell, Column, Table, header, keys, label, layout};
use crate::window::{Screen, Shell, theme};

pub struct EndScreen {
    game: Game,
    sheet: Vec<Description>,
    /// The best play of the game, in words.
    best_play: String,
    export: Export,
}

impl EndScreen {
    pub fn new(game: Game) -> Self {
        let bests = (0..game.seats().len()).filter_map(|seat| Some((game.best_play(seat)?, seat)));
        let best_play =
            bests.max_by_key(|((_, points), _)| *points).map(|((word, points), seat)| {
                format!("Best play: {word} for {points}, by {}", game.seats()[seat].name)
            });
        let (sheet, best_play) = (game.record().descriptions(), best_play.unwrap_or_default());
        Self { game, sheet, best_play, export: Export::default() }
    }

    fn show_ranking(&self, ui: &mut Ui, side: &mut Rect) {
        const ROW: f32 = 32.0;
        let (game, colors) = (&self.game, theme::colors(ui.ctx()));
        let ranks = game.ranks();
        let mut seats: Vec<usize> = (0..ranks.len()).collect();
        seats.sort_by_key(|&seat| ranks[seat]);

        let ending = phrases::ending(game);
        let wrapped = ui.painter().layout(
            ending.clone(),
            theme::regular(15.0),
            colors.quiet,
            side.width() - 36.0,
        );
        let height = 108.0 + wrapped.size().y + ROW * seats.len() as f32;
        panels::card(ui, layout::cut_top(side, height, panels::GAP), |ui| {
            let (_, title) = ui.allocate_space(eframe::egui::vec2(ui.available_width(), 38.0));
            label::fitted(
                ui,
                title,
                Align2::LEFT_CENTER,
                &phrases::verdict(game),
                theme::bold(24.0),
                colors.accent,
            );
            label::quiet(ui, ending);
            let has_clocks = game.setup().rules().clock.is_some();
            let columns = [
                Column::left("", 1.0),
                Column::left("Player", 4.6),
                Column::right("Plays", 1.6),
                Column::right("Racks", 1.7),
                if has_clocks { Column::right("Time", 1.4) } else { Column::right("", 0.0) },
                Column::right("Final", 1.6),
            ];
            Table::new("ranking", columns).row_height(ROW).show(ui, seats.len(), |row| {
                let seat = seats[row];
                let (racks, time, score) =
                    (game.rack_adjustment(seat), game.time_adjustment(seat), game.scores()[seat]);
                let signed =
                    |points: i32| if points == 0 { "0".to_owned() } else { format!("{points:+}") };
                [
                    Cell::Quiet(phrases::ordinal(ranks[seat])),
                    Cell::Strong(game.seats()[seat].name.clone()),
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
        let (game, setup) = (&self.game, self.game.setup());
        let board = BoardView::new(game.board(), setup.layout(), setup.tiles());
        board.last_play(game.last_play(), f64::MIN).show(ui, grid);
        let quiet = theme::colors(ui.ctx()).quiet;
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
            if self.sheet.is_empty() {
                return label::empty(ui, "No moves were made", "");
            }
            panels::move_table().follow_end().show(ui, self.sheet.len(), |index| {
                let entry = &game.entries()[index];
                panels::move_row(&game.seats()[entry.player].name, entry, &self.sheet[index], None)
            });
        });

        if review {
            shell.open(Viewer::review_of(game));
        } else if step {
            shell.open(Viewer::new(game.record(), "Game record"));
        } else if export {
            self.export = Export::of(game.record());
        } else if again || keys::pressed(ui, Key::Enter) {
            shell.back();
            NewGameScreen::open(shell, None);
        } else if page.back {
            shell.back();
        }
        self.export.show(ui, shell);
    }
}
