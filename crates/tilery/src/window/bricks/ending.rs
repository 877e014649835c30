//! The win and game-over screens.

use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Response, TextEdit, Ui};
use tilery_bricks::{Game, Phase};
use tilery_store::bricks::{HighScore, ScoreId};

use super::play::Play;
use super::scores::{Scores, shown_name};
use crate::table::bricks::Table;
use crate::window::widgets::{Button, dialog, input, label};
use crate::window::{Shell, theme};
use crate::wording::{sentence, thousands};

const LONGEST_NAME: usize = 60;

pub struct Ending {
    is_trial: bool,
    /// The run's high score if it made one, or why its end is not recorded yet.
    recorded: Result<Option<ScoreId>, String>,
    ranking: Vec<HighScore>,
    wants_focus: bool,
}

impl Ending {
    /// Records the run at once, so that the score is safe before a name is typed.
    pub fn new(shell: &mut Shell, table: &mut Table, is_trial: bool) -> Self {
        let recorded = table.end().map_err(sentence);
        let game = table.game();
        let ranking = shell.store.bricks_ranking(game.set().name(), game.options().difficulty);
        let ranking = shell.report(ranking).filter(|_| !is_trial).unwrap_or_default();
        Self { is_trial, recorded, ranking, wants_focus: true }
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell, table: &mut Table) {
        let won = table.game().phase() == Phase::Won;
        let primary = match self.recorded {
            Err(_) => "Try again",
            Ok(_) if self.is_trial => "Edit",
            Ok(_) if won => "Play again",
            Ok(_) => "Try this level again",
        };
        let mut answer = None;
        let dismissed = dialog::show(ui, if won { "You win!" } else { "Game over" }, 440.0, |ui| {
            figures(ui, table.game());
            self.standing(ui, shell, table.game());
            answer = dialog::buttons(ui, primary, (!self.is_trial).then_some("Menu"));
        });
        // A click that was meant for the ball must not close this before a name is typed.
        let dismissed = dismissed && !ui.input(|input| input.pointer.any_click());
        match answer.or(dismissed.then_some(false)) {
            Some(true) if self.recorded.is_err() => *self = Self::new(shell, table, self.is_trial),
            Some(true) if !self.is_trial => {
                let game = table.game();
                shell.back();
                Play::start(
                    shell,
                    Arc::clone(game.set()),
                    if won { 0 } else { game.level_index() },
                );
            }
            Some(_) => shell.back(),
            None => {}
        }
    }

    fn standing(&mut self, ui: &mut Ui, shell: &mut Shell, game: &Game) {
        if self.is_trial {
            return;
        }
        let contest = format!("{} · {}", game.set().name(), game.options().difficulty.spec().name);
        label::caption(ui, &contest);
        let top = self.ranking.first();
        let top =
            top.map(|top| format!("Top player: {}, {}", shown_name(top), thousands(top.score)));
        label::body(ui, top.unwrap_or_else(|| "No top player yet".to_owned()));
        if game.level_reached() != game.level_index() {
            label::body(ui, "The hidden levels are now open, under Levels.");
        }
        let mine = self.ranking.iter_mut().find(|score| self.recorded == Ok(Some(score.id)));
        match (&self.recorded, mine) {
            (Err(problem), _) => _ = label::error(ui, problem),
            (_, Some(mine)) => {
                let praise = format!("Number {} among the high scores! Your name:", mine.rank);
                label::styled(ui, praise, theme::semibold(16.0), theme::colors(ui.ctx()).valid);
                let field = input::text(ui, "Your name", &mut mine.name, LONGEST_NAME);
                if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                    select_all(&field, &mine.name);
                }
                if field.changed() {
                    // Space may still be down for the launch that never came.
                    mine.name = mine.name.trim_start().to_owned();
                    shell.report(shell.store.name_bricks_score(mine.id, &mine.name));
                }
                if input::entered(&field) {
                    let scores =
                        Scores::of(shell, game.set().name(), mine.difficulty, Some(mine.id));
                    shell.open(scores);
                }
            }
            _ if game.cheated() => _ = label::quiet(ui, "This run cheated, so it is not ranked."),
            _ => _ = label::quiet(ui, "This run is not among the best ten."),
        }
        if Button::link("All high scores").show(ui).clicked() {
            let mine = self.recorded.clone().ok().flatten();
            let scores = Scores::of(shell, game.set().name(), game.options().difficulty, mine);
            shell.open(scores);
        }
    }
}

fn figures(ui: &mut Ui, game: &Game) {
    let figures = [
        ("Score", game.score()),
        ("Bricks destroyed", game.destroyed()),
        ("Level", game.level_index() as u64 + 1),
    ];
    ui.horizontal(|ui| {
        for (name, figure) in figures {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                label::caption(ui, name);
                label::styled(
                    ui,
                    thousands(figure),
                    theme::bold(34.0),
                    theme::colors(ui.ctx()).text,
                );
            });
            ui.add_space(22.0);
        }
    });
    ui.separator();
}

/// Lets typing replace the last player's name.
fn select_all(field: &Response, text: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
}
