//! The win and game-over screens.

use egui::Ui;
use tilery_bricks::{Game, Phase};
use tilery_session::bricks::{Command, Ending, Snapshot, set_title};
use tilery_session::wording::thousands;

use super::came_from::CameFrom;
use super::name_field::NameField;
use super::scores::shown_name;
use crate::theme;
use crate::widgets::{Answer, Button, dialog, input, label, layout};

#[derive(Default)]
pub struct EndDialog {
    name_field: NameField,
}

/// What the player can want from a dialog over the field.
pub enum Wish {
    Send(Command),
    SeeScores,
    PlayAgain,
    Leave,
}

impl EndDialog {
    /// Shows nothing until the run has ended. Returns what the player wants, in order.
    pub fn show(&mut self, ui: &Ui, run: Snapshot, came_from: CameFrom) -> Vec<Wish> {
        let Some(ending) = run.ending else { return Vec::new() };
        self.name_field.ignore_keys_from_play(ui);
        let won = run.game.phase() == Phase::Won;
        let (primary, primary_wish) = if ending.problem.is_some() {
            ("Try again", Wish::Send(Command::RecordAgain))
        } else if run.is_trial {
            ("Edit", Wish::Leave)
        } else {
            let starts_over = won || run.game.set().endless_seed().is_some();
            (if starts_over { "Play again" } else { "Try this level again" }, Wish::PlayAgain)
        };
        let way_back = (!run.is_trial).then(|| format!("‹ {}", came_from.name()));
        let (mut wishes, mut answer) = (Vec::new(), None);
        let dismissed = dialog::show(ui, if won { "You win!" } else { "Game over" }, 440.0, |ui| {
            figures(ui, run.game);
            if !run.is_trial {
                self.standing(ui, run.game, ending, &mut wishes);
            }
            answer = dialog::buttons(ui, primary, way_back.as_deref());
        });
        // A click that was meant for the ball must not close this before a name is typed.
        let dismissed = dismissed && !ui.input(|input| input.pointer.any_click());
        match answer.or(dismissed.then_some(Answer::Decline)) {
            Some(Answer::Accept) => wishes.push(primary_wish),
            Some(Answer::Decline) => wishes.push(Wish::Leave),
            None => {}
        }
        wishes
    }

    fn standing(&mut self, ui: &mut Ui, game: &Game, ending: &Ending, wishes: &mut Vec<Wish>) {
        let difficulty = game.options().difficulty.spec().name;
        label::caption(ui, &format!("{} · {difficulty}", set_title(game.set().name())));
        let top_player = match ending.ranking.first() {
            Some(top) => format!("Top player: {}, {}", shown_name(top), thousands(top.score)),
            None => "No top player yet".to_owned(),
        };
        label::body(ui, top_player);
        if game.level_reached() != game.level_index() && !game.cheated() {
            label::body(ui, "The hidden levels are now open, under Levels.");
        }
        let mut has_entered_name = false;
        if let Some(problem) = &ending.problem {
            label::error(ui, problem);
        } else if let Some(own) = ending.own_score() {
            if let Some(level) = own.late_start() {
                label::quiet(ui, format!("Your score is marked as starting at level {level}."));
            }
            let praise = format!("Number {} among the high scores! Your\u{a0}name:", own.rank);
            label::styled(ui, praise, theme::semibold(16.0), theme::colors(ui.ctx()).valid);
            let mut name = own.name.clone();
            let field = self.name_field.show(ui, &mut name);
            if field.changed() {
                wishes.push(Wish::Send(Command::NameScore(name)));
            }
            has_entered_name = input::entered(&field);
        } else if game.cheated() {
            label::quiet(ui, "This run cheated, so it is not ranked.");
        } else {
            label::quiet(ui, "This run is not among the best ten.");
        }
        if Button::link("All high scores").show(ui).clicked() || has_entered_name {
            wishes.push(Wish::SeeScores);
        }
    }
}

fn figures(ui: &mut Ui, game: &Game) {
    let figures = [
        ("Score", game.score()),
        ("Bricks destroyed", game.destroyed()),
        ("Level", game.level_index() as u64 + 1),
    ];
    // A narrow layout gives the score a row of its own.
    let (first, second) = figures.split_at(if layout::is_narrow(ui.ctx()) { 1 } else { 3 });
    for (row, size) in
        [(first, 34.0), (second, 22.0)].into_iter().filter(|(row, _)| !row.is_empty())
    {
        ui.horizontal(|ui| {
            for &(name, figure) in row {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    label::caption(ui, name);
                    let color = theme::colors(ui.ctx()).text;
                    label::styled(ui, thousands(figure), theme::bold(size), color);
                });
                ui.add_space(22.0);
            }
        });
    }
    ui.separator();
}
