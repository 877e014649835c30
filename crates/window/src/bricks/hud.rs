//! The strip above the field, with the level, the score and the lives; and the running effects.

use egui::{Align2, Color32, Rect, Stroke, Ui, vec2};
use tilery_bricks::{Effect, Game};
use tilery_session::bricks::Snapshot;
use tilery_session::wording::{count, thousands};

use super::art::Picture;
use super::came_from::CameFrom;
use super::look::{self, DANGER, GOLD};
use super::stage::Stage;
use super::{level_place, level_title, waiting};
use crate::Shell;
use crate::theme::{self, DARK, TOUCH_TARGET};
use crate::widgets::{Button, keys, label, layout, motion};

const MOST_HEARTS: u32 = 5;
const HEART: f32 = 24.0;
const NAMED_EFFECT_WIDTH: f32 = 128.0;

/// The buttons that were clicked.
pub struct Clicks {
    pub back: bool,
    pub pause: bool,
}

pub fn show(
    ui: &mut Ui,
    shell: &Shell,
    stage: &Stage,
    run: Snapshot,
    came_from: CameFrom,
) -> Clicks {
    let (game, mut strip) = (run.game, stage.strip.shrink2(vec2(6.0, 4.0)));
    let is_narrow = layout::is_narrow(ui.ctx());
    let mut first = layout::cut_top(&mut strip, TOUCH_TARGET, 0.0);
    let back = back_button(ui, layout::cut_left(&mut first, TOUCH_TARGET, 12.0), came_from);
    let pause = match stage.pause {
        Some(place) => Button::glass("Pause").enabled(run.is_running()).at(ui, place).clicked(),
        None => {
            pause_button(ui, layout::cut_right(&mut first, TOUCH_TARGET, 12.0), run.is_running())
        }
    };
    let (level, mut score, mut right) = if is_narrow {
        let (score, right) = strip.shrink2(vec2(6.0, 0.0)).split_left_right_at_fraction(0.42);
        (first, score, right)
    } else {
        let middle = stage.strip.center().x;
        let score = first.with_min_x(middle - 90.0).with_max_x(middle + 90.0);
        (first.with_max_x(score.left()), score, first.with_min_x(score.right()))
    };

    let (title, place) = level.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.56);
    let name = level_title(game.set(), game.level_index());
    label::fitted(ui, title, Align2::LEFT_CENTER, &name, theme::bold(17.0), DARK.text);
    label::fitted(
        ui,
        place,
        Align2::LEFT_CENTER,
        &progress(game),
        theme::regular(13.0),
        DARK.quiet,
    );

    let anchor = if is_narrow { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
    let target = i64::try_from(game.score()).unwrap_or(i64::MAX);
    let counted = thousands(motion::count(ui.ctx(), ui.unique_id().with("score"), target));
    score.max.x -= 4.0;
    label::fitted(ui, score, anchor, &counted, theme::bold(28.0), DARK.text);

    lives(ui, &mut right, game.lives());
    let (standing, colour) = standing(shell, run);
    if !is_narrow {
        let line =
            if standing.is_empty() { right } else { layout::cut_bottom(&mut right, 22.0, 0.0) };
        label::fitted(
            ui,
            line,
            Align2::RIGHT_CENTER,
            &waiting::status(game),
            theme::regular(13.0),
            DARK.quiet,
        );
    }
    label::fitted(ui, right, Align2::RIGHT_CENTER, &standing, theme::semibold(14.0), colour);
    effects(ui, stage.effects, game.effects());
    Clicks { back, pause }
}

fn back_button(ui: &mut Ui, place: Rect, came_from: CameFrom) -> bool {
    let button = Button::glass("").named(format!("Back to {}", came_from.name())).at(ui, place);
    let arrow = [vec2(3.0, -8.0), vec2(-5.0, 0.0), vec2(3.0, 8.0)].map(|at| place.center() + at);
    ui.painter().line(arrow.to_vec(), Stroke::new(2.2, DARK.text));
    button.clicked()
}

fn pause_button(ui: &mut Ui, place: Rect, is_running: bool) -> bool {
    let name = keys::with_key(ui.ctx(), "Pause", "Esc");
    let button = Button::glass("").named(name).shortcut("Esc").enabled(is_running).at(ui, place);
    for side in [-4.5, 4.5] {
        let stroke = Rect::from_center_size(place.center() + vec2(side, 0.0), vec2(4.0, 16.0));
        ui.painter().rect_filled(stroke, 1.0, DARK.text);
    }
    button.clicked()
}

fn progress(game: &Game) -> String {
    let place = level_place(game.set(), game.level_index());
    match game.level().has_boss() {
        true => place,
        false => format!("{place} · {} left", count(game.bricks_left(), "brick")),
    }
}

fn standing(shell: &Shell, run: Snapshot) -> (String, Color32) {
    match run.best {
        _ if shell.services.database.unsaved_because().is_some() => {
            ("Not saving".to_owned(), DANGER)
        }
        _ if run.game.cheated() => ("Cheated: not ranked".to_owned(), GOLD),
        Some(best) if run.game.score() > best => ("A new best!".to_owned(), DARK.valid),
        Some(best) => (format!("Best {}", thousands(best)), DARK.quiet),
        None => (String::new(), DARK.quiet),
    }
}

/// Takes the hearts off the right of `row`. One that has just been lost swells and fades.
fn lives(ui: &mut Ui, row: &mut Rect, lives: u32) {
    let right = row.right();
    if lives > MOST_HEARTS {
        let (number, font) = (format!("× {lives}"), theme::bold(17.0));
        let taken =
            ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, number, font, DARK.text);
        row.max.x = taken.left() - 2.0;
    }
    let hearts = if lives > MOST_HEARTS { 1.0 } else { lives as f32 };
    let seconds = if motion::is_reduced(ui.ctx()) { 0.0 } else { 0.8 };
    let shown = ui.ctx().animate_value_with_time(ui.unique_id().with("hearts"), hearts, seconds);
    for index in 0..shown.ceil() as u8 {
        let (place, left) =
            (layout::cut_right(row, HEART, 0.0), (shown - f32::from(index)).min(1.0));
        let heart = Picture::Heart.within(place).stretched(2.0 - left, 2.0 - left);
        heart.tinted(DANGER.gamma_multiply(left)).paint(ui.painter());
    }
    label::announce(ui, row.with_min_x(row.right()).with_max_x(right), &format!("Lives: {lives}"));
    row.max.x -= 12.0;
}

/// Each has its capsule and the time that is left, and its name if there is room.
fn effects(ui: &mut Ui, mut row: Rect, effects: &[Effect]) {
    let share = row.width() / effects.len() as f32;
    let is_named = share >= NAMED_EFFECT_WIDTH * 0.85;
    for effect in effects {
        let spec = effect.power_up.spec();
        let mut place = layout::cut_left(&mut row, share.min(NAMED_EFFECT_WIDTH), 0.0);
        label::announce(ui, place, spec.name);
        let icon = layout::cut_left(&mut place, 26.0, 2.0);
        Picture::Capsule(effect.power_up).within(icon).paint(ui.painter());
        place = place.with_max_x(place.right() - 6.0).shrink2(vec2(0.0, 3.0));
        let (bar, colour) =
            (layout::cut_bottom(&mut place, 3.0, 0.0), look::luck_colour(spec.luck));
        let left = (effect.seconds_left() / spec.seconds.max(1) as f32).min(1.0);
        ui.painter().rect_filled(bar, 1.5, Color32::from_white_alpha(40));
        ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * left), 1.5, colour);
        if is_named {
            ui.painter().text(
                place.left_center(),
                Align2::LEFT_CENTER,
                spec.name,
                theme::semibold(12.0),
                DARK.text,
            );
        }
    }
}
