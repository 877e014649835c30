//! The personal records, and the scores over time, each for one kind of game at a time.

use egui::Ui;
use egui_plot::PlotPoint;
use tilery_session::solo::{Records, Streak};

use super::chart;
use crate::widgets::{Cell, Column, Table, input, label, layout};

/// The chart of scores.
pub struct History {
    records: Vec<Records>,
    /// The index of the kind that it shows, and that kind's games.
    chosen: usize,
    points: Vec<PlotPoint>,
}

impl History {
    /// It begins with the kind that was played last.
    pub fn new(records: Vec<Records>) -> Self {
        let latest =
            |&kind: &usize| records[kind].games.iter().map(|it| (it.ended_at, it.id)).max();
        let chosen = (0..records.len()).max_by_key(latest).unwrap_or_default();
        let mut history = Self { records, chosen, points: Vec::new() };
        history.plot();
        history
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let is_narrow = layout::is_narrow(ui.ctx());
        label::caption(ui, "Scores over time, game by game");
        let kinds: Vec<_> = self.records.iter().map(|it| it.kind.to_string()).enumerate().collect();
        let width = if is_narrow { ui.available_width() } else { 280.0 };
        if input::menu(ui, "Kind of game", width, &mut self.chosen, &kinds) {
            self.plot();
        }
        if !is_narrow {
            label::quiet(ui, "Select a game to see its settings and its words.");
            ui.add_space(8.0);
        }
        chart::scores(ui, &self.points);
    }

    fn plot(&mut self) {
        let games = self.records.get(self.chosen).map(|records| records.games.as_slice());
        self.points = chart::over_time(games.unwrap_or_default());
    }
}

pub fn show(ui: &mut Ui, records: &[Records], streak: Streak) {
    label::quiet(ui, format!("Only games of one kind are compared. {}", streak.sentence()));
    let columns = [
        Column::left("Kind of game", 3.2),
        Column::right("Games", 0.4).at_least(36.0),
        Column::right("Best game", 0.7).at_least(56.0),
        Column::right("Best turn", 2.2).wide_only(),
        Column::right("Longest word", 2.0).wide_only(),
    ];
    let words = |row: usize| {
        let [.., turn, word] = records[row].row();
        format!("Best turn {turn} · longest {word}")
    };
    Table::new("records", columns).row_height(40.0).narrow_note(&words).show(
        ui,
        records.len(),
        |row| {
            let [kind, games, score, turn, word] = records[row].row();
            [
                Cell::Plain(kind),
                Cell::Quiet(games),
                Cell::Strong(score),
                Cell::Plain(turn),
                Cell::Plain(word),
            ]
        },
    );
}
