//! The high scores.

use egui::{Rect, Ui};
use tilery_bricks::{Difficulty, LevelSet};
use tilery_session::bricks::{HighScore, ScoreId, set_title};
use tilery_session::wording::{date, thousands};

use super::came_from::CameFrom;
use crate::widgets::{Cell, Column, Table, header, input, label, layout};
use crate::{Screen, Shell, theme};

pub struct Scores {
    came_from: CameFrom,
    all: Vec<HighScore>,
    sets: Vec<(String, String)>,
    set: String,
    difficulty: Difficulty,
    /// The one that was just made.
    fresh: Option<ScoreId>,
}

pub fn shown_name(score: &HighScore) -> &str {
    if score.name.trim().is_empty() { "(no name)" } else { &score.name }
}

/// Where the run ended, and where it began if that was late. `noun` goes before the number.
fn levels(score: &HighScore, noun: &str) -> String {
    let won = if score.won { "Won · " } else { "" };
    let start = score.late_start().map(|level| format!(" (from {level})")).unwrap_or_default();
    format!("{won}{noun}{}{start}", score.level)
}

impl Scores {
    pub fn open(shell: &mut Shell, came_from: CameFrom) {
        let difficulty = shell.services.bricks.options().unwrap_or_default().difficulty;
        // The set that gave the latest score is the likeliest to be wanted.
        let all = shell.services.bricks.high_scores.all().unwrap_or_default();
        let latest = all.into_iter().max_by_key(|score| score.ended_at).map(|score| score.set);
        let set = latest.unwrap_or_else(|| LevelSet::worlds().name().to_owned());
        let scores = Self::of(shell, came_from, &set, difficulty, None);
        shell.open(scores);
    }

    pub fn of(
        shell: &mut Shell,
        came_from: CameFrom,
        set: &str,
        difficulty: Difficulty,
        fresh: Option<ScoreId>,
    ) -> Self {
        let all = shell.report(shell.services.bricks.high_scores.all()).unwrap_or_default();
        let mut names: Vec<&str> =
            all.iter().map(|score| &*score.set).filter(|&s| s != set).collect();
        names.dedup();
        names.insert(0, set);
        let sets =
            names.into_iter().map(|name| (name.to_owned(), set_title(name).to_owned())).collect();
        Self { came_from, all, sets, set: set.to_owned(), difficulty, fresh }
    }

    fn table(&self, ui: &mut Ui) {
        let is_shown = |s: &&HighScore| s.set == self.set && s.difficulty == self.difficulty;
        let shown: Vec<&HighScore> = self.all.iter().filter(is_shown).collect();
        if shown.is_empty() {
            let how = "Win or lose a game of this set at this difficulty, without cheats, and \
                       its score appears here.";
            return label::empty(ui, "No high scores yet", how);
        }
        let columns = [
            Column::left("#", 0.1).at_least(20.0),
            Column::left("Name", 3.9),
            Column::right("Score", 0.4).at_least(64.0),
            Column::right("Level", 2.6).wide_only(),
            Column::right("Bricks", 1.2).wide_only(),
            Column::right("Paddle", 1.4).wide_only(),
            Column::right("Date", 1.8).wide_only(),
        ];
        let accent = theme::colors(ui.ctx()).accent;
        let note = |index: usize| {
            let score = shown[index];
            format!(
                "{} · {} · {}",
                levels(score, "Level "),
                score.paddle.spec().name,
                date(score.ended_at)
            )
        };
        let height = layout::touchable(ui.ctx(), 38.0);
        Table::new("High scores", columns).row_height(height).narrow_note(&note).show(
            ui,
            shown.len(),
            |index| {
                let score = shown[index];
                let strong = |text| {
                    if self.fresh == Some(score.id) {
                        Cell::Colored(text, accent)
                    } else {
                        Cell::Strong(text)
                    }
                };
                [
                    Cell::Quiet(score.rank.to_string()),
                    strong(shown_name(score).to_owned()),
                    strong(thousands(score.score)),
                    Cell::Plain(levels(score, "")),
                    Cell::Plain(thousands(score.bricks)),
                    Cell::Quiet(score.paddle.spec().name.to_owned()),
                    Cell::Quiet(date(score.ended_at)),
                ]
            },
        );
    }
}

/// Takes the places of the menu of sets and of the difficulties off the top of `card`.
fn cut_choices(ui: &Ui, card: &mut Rect) -> (Rect, Rect) {
    let height = input::height(ui.ctx());
    if layout::is_narrow(ui.ctx()) {
        return (layout::cut_top(card, height, 4.0), layout::cut_top(card, height, 8.0));
    }
    let mut top = layout::cut_top(card, height, 12.0);
    (layout::cut_right(&mut top, 240.0, 16.0), top)
}

impl Screen for Scores {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, self.came_from.name(), "High scores", "");
        let mut rect = layout::narrowed(page.body, 900.0);
        if !layout::is_narrow(ui.ctx()) {
            rect.max.y = rect.bottom().min(rect.top() + 520.0);
        }
        layout::card(ui, rect, |ui| {
            let mut rest = ui.max_rect();
            let (sets, tabs) = cut_choices(ui, &mut rest);
            layout::within(ui, sets, |ui| {
                input::menu(ui, "Set of levels", sets.width(), &mut self.set, &self.sets);
            });
            let names: Vec<_> = Difficulty::ALL.iter().map(|&d| (d, d.spec().name)).collect();
            layout::within(ui, tabs, |ui| input::tabs(ui, &mut self.difficulty, &names));
            layout::within(ui, rest, |ui| self.table(ui));
        });
        if page.back {
            shell.back();
        }
    }
}
