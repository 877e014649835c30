//! The win and game-over screens.

use egui::Ui;
use tilery_bricks::{Game, Phase};
use tilery_session::wording::{sentence, thousands};
use tilery_store::bricks::{HighScore, ScoreId};

use super::came_from::CameFrom;
use super::name_field::NameField;
use super::scores::{Scores, shown_name};
use crate::widgets::{Answer, Button, dialog, input, label};
use crate::{Shell, theme};

pub struct Ending {
    came_from: CameFrom,
    /// The run's high score if it made one, or why its end is not recorded yet.
    recorded: Result<Option<ScoreId>, String>,
    ranking: Vec<HighScore>,
    name_field: NameField,
    /// Whether the store refused the name as it was last typed.
    is_name_unsaved: bool,
}

/// What the player wants after a run.
pub enum Next {
    RecordAgain,
    PlayAgain,
    Leave,
}

impl Ending {
    pub fn new(
        shell: &mut Shell,
        came_from: CameFrom,
        game: &Game,
        recorded: tilery_store::Result<Option<ScoreId>>,
    ) -> Self {
        let ranking = shell.store.bricks_ranking(game.set().name(), game.options().difficulty);
        Self {
            came_from,
            recorded: recorded.map_err(sentence),
            ranking: shell.report(ranking).unwrap_or_default(),
            name_field: NameField::default(),
            is_name_unsaved: false,
        }
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell, game: &Game) -> Option<Next> {
        self.name_field.ignore_keys_from_play(ui);
        let (won, is_trial) = (game.phase() == Phase::Won, self.came_from == CameFrom::Editor);
        let (primary, next) = match self.recorded {
            Err(_) => ("Try again", Next::RecordAgain),
            Ok(_) if is_trial => ("Edit", Next::Leave),
            Ok(_) if won => ("Play again", Next::PlayAgain),
            Ok(_) => ("Try this level again", Next::PlayAgain),
        };
        let way_back = (!is_trial).then(|| format!("‹ {}", self.came_from.name()));
        let mut answer = None;
        let dismissed = dialog::show(ui, if won { "You win!" } else { "Game over" }, 440.0, |ui| {
            figures(ui, game);
            if !is_trial {
                self.standing(ui, shell, game);
            }
            answer = dialog::buttons(ui, primary, way_back.as_deref());
        });
        // A click that was meant for the ball must not close this before a name is typed.
        let dismissed = dismissed && !ui.input(|input| input.pointer.any_click());
        match answer.or(dismissed.then_some(Answer::Decline))? {
            Answer::Accept => Some(next),
            Answer::Decline => Some(Next::Leave),
        }
    }

    /// Gets the score and its name onto the disk as the screen is left, or says why not.
    pub fn save_name_now(&mut self, shell: &mut Shell) {
        if self.is_name_unsaved {
            self.save_name(shell);
        }
        if matches!(self.recorded, Ok(Some(_))) {
            shell.report(shell.store.save_now());
        }
    }

    fn save_name(&mut self, shell: &mut Shell) {
        if let Some(mine) = self.ranking.iter().find(|score| self.recorded == Ok(Some(score.id))) {
            let named = shell.store.name_bricks_score(mine.id, &mine.name);
            self.is_name_unsaved = shell.report(named).is_none();
        }
    }

    fn standing(&mut self, ui: &mut Ui, shell: &mut Shell, game: &Game) {
        let (set, difficulty) = (game.set().name(), game.options().difficulty);
        label::caption(ui, &format!("{set} · {}", difficulty.spec().name));
        let top = self.ranking.first();
        let top =
            top.map(|top| format!("Top player: {}, {}", shown_name(top), thousands(top.score)));
        label::body(ui, top.unwrap_or_else(|| "No top player yet".to_owned()));
        if game.level_reached() != game.level_index() && !game.cheated() {
            label::body(ui, "The hidden levels are now open, under Levels.");
        }
        let mut wants_scores = false;
        let mine = self.ranking.iter_mut().find(|score| self.recorded == Ok(Some(score.id)));
        match (&self.recorded, mine) {
            (Err(problem), _) => _ = label::error(ui, problem),
            (_, Some(mine)) => {
                if let Some(level) = mine.late_start() {
                    label::quiet(ui, format!("Your score is marked as starting at level {level}."));
                }
                let praise = format!("Number {} among the high scores! Your name:", mine.rank);
                label::styled(ui, praise, theme::semibold(16.0), theme::colors(ui.ctx()).valid);
                let field = self.name_field.show(ui, &mut mine.name);
                if field.changed() {
                    self.save_name(shell);
                }
                wants_scores = input::entered(&field);
            }
            _ if game.cheated() => _ = label::quiet(ui, "This run cheated, so it is not ranked."),
            _ => _ = label::quiet(ui, "This run is not among the best ten."),
        }
        if Button::link("All high scores").show(ui).clicked() || wants_scores {
            let mine = self.recorded.clone().ok().flatten();
            let scores = Scores::of(shell, CameFrom::Play, set, difficulty, mine);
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
