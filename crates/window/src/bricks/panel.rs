//! The cards beside the field, and the words over it.

use egui::{Align2, Color32, FontId, Rect, Ui, pos2, vec2};
use tilery_bricks::{Effect, Game, Luck, Phase, Reach};
use tilery_session::bricks::Snapshot;
use tilery_session::wording::{count, thousands};

use super::projection::Projection;
use super::{level_title, wall};
use crate::theme::{self, CARD_RADIUS, GAP, PADDING};
use crate::widgets::{Button, label, layout, motion};

const EFFECT_HEIGHT: f32 = 38.0;
const MOST_HEARTS: u32 = 5;

/// The score, lives and level, and below them the running effects.
pub fn side(ui: &mut Ui, mut rect: Rect, game: &Game, best: Option<u64>) {
    let colors = theme::colors(ui.ctx());
    let card = layout::cut_top(&mut rect, 196.0, GAP);
    ui.painter().rect_filled(card, CARD_RADIUS, colors.card);
    let mut inner = card.shrink(PADDING);
    let left = |ui: &mut Ui, row: Rect, text: &str, font: FontId, colour: Color32| {
        label::fitted(ui, row, Align2::LEFT_CENTER, text, font, colour);
    };

    let caption = layout::cut_top(&mut inner, 18.0, 2.0);
    left(ui, caption, "SCORE", theme::semibold(13.0), colors.quiet);
    if game.multiplier() > 1 {
        let combo = format!("COMBO ×{}", game.multiplier());
        label::fitted(ui, caption, Align2::RIGHT_CENTER, &combo, theme::bold(13.0), colors.accent);
    }
    let target = i64::try_from(game.score()).unwrap_or(i64::MAX);
    let score = thousands(motion::count(ui.ctx(), ui.unique_id().with("score"), target));
    let size = if score.len() > 7 { 32.0 } else { 42.0 };
    left(ui, layout::cut_top(&mut inner, 52.0, 2.0), &score, theme::bold(size), colors.text);
    let (standing, colour) = match best {
        _ if game.cheated() => ("Cheated: not ranked".to_owned(), colors.accent),
        Some(best) if game.score() > best => ("A new best!".to_owned(), colors.valid),
        Some(best) => (format!("Best {}", thousands(best)), colors.quiet),
        None => ("No best score yet".to_owned(), colors.quiet),
    };
    left(ui, layout::cut_top(&mut inner, 22.0, 0.0), &standing, theme::regular(15.0), colour);

    let row = layout::cut_bottom(&mut inner, 28.0, 0.0);
    let hearts = match game.lives() {
        lives @ 0..=MOST_HEARTS => "♥".repeat(lives as usize),
        lives => format!("♥ × {lives}"),
    };
    let (anchor, font) = (Align2::LEFT_CENTER, theme::bold(22.0));
    let hearts = ui.painter().text(row.left_center(), anchor, hearts, font, colors.invalid);
    label::announce(ui, hearts, &format!("Lives: {}", game.lives()));
    let level = format!("Level {}", game.level_index() + 1);
    label::fitted(ui, row, Align2::RIGHT_CENTER, &level, theme::semibold(17.0), colors.text);

    effects(ui, rect, game);
}

/// These have no card behind them, because they come and go and a card would jump.
fn effects(ui: &mut Ui, rect: Rect, game: &Game) {
    let colors = theme::colors(ui.ctx());
    let mut rect = rect.shrink2(vec2(PADDING, 0.0));
    let caption = layout::cut_top(&mut rect, 24.0, 6.0);
    let font = theme::semibold(13.0);
    label::fitted(ui, caption, Align2::LEFT_CENTER, "ACTIVE", font, colors.quiet);
    let left = format!("{} left", count(game.bricks_left(), "brick"));
    label::fitted(ui, caption, Align2::RIGHT_CENTER, &left, theme::regular(13.0), colors.quiet);
    if game.effects().is_empty() {
        let (row, font) = (rect.with_max_y(rect.top() + 24.0), theme::regular(14.0));
        label::fitted(ui, row, Align2::LEFT_CENTER, "Catch a falling power-up", font, colors.quiet);
    }
    let height = (rect.height() / game.effects().len() as f32).min(EFFECT_HEIGHT + 8.0);
    for effect in game.effects() {
        let row = layout::cut_top(&mut rect, height, 0.0);
        timer(ui, row.with_max_y(row.top() + EFFECT_HEIGHT.min(height - 2.0)), effect);
    }
}

fn timer(ui: &mut Ui, mut row: Rect, effect: &Effect) {
    let (colors, spec) = (theme::colors(ui.ctx()), effect.power_up.spec());
    let icon = layout::centered(layout::cut_left(&mut row, 44.0, 10.0), vec2(44.0, 21.0));
    wall::capsule(ui.painter(), icon, effect.power_up);
    let bar = layout::cut_bottom(&mut row, 5.0, 2.0).translate(vec2(0.0, -3.0));
    let seconds = format!("{} s", effect.seconds_left().ceil());
    label::fitted(ui, row, Align2::LEFT_CENTER, spec.name, theme::regular(15.0), colors.text);
    label::fitted(ui, row, Align2::RIGHT_CENTER, &seconds, theme::regular(13.0), colors.quiet);
    let share = (effect.seconds_left() / spec.seconds.max(1) as f32).min(1.0);
    let fill = if spec.luck == Luck::Bad { colors.invalid } else { colors.valid };
    ui.painter().rect_filled(bar, 2.5, colors.line);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 2.5, fill);
}

/// Says what is going on, in the free strip above the paddle. Returns whether the player took an
/// offer to move on.
pub fn banner(ui: &mut Ui, view: Projection, run: Snapshot) -> bool {
    let Snapshot { game, countdown, is_serving, .. } = run;
    let colors = theme::colors(ui.ctx());
    let row = |height: f32| {
        let middle = pos2(view.rect.center().x, view.rect.top() + view.rect.height() * height);
        Rect::from_center_size(middle, vec2(view.rect.width() - 40.0, 44.0))
    };
    // Tall levels leave only the strip; short ones leave room higher up, clear of the ball.
    let lowest = game.bricks().iter().filter(|(_, brick)| brick.is_some()).last();
    let is_tall = lowest.is_some_and(|(cell, _)| game.layout().corner(cell).y > 340.0);
    let top = if is_tall { 0.8 } else { 0.64 };
    let mut say = |title: &str, size: f32, detail: &str| {
        let centred = Align2::CENTER_CENTER;
        label::fitted(ui, row(top), centred, title, theme::bold(size), colors.text);
        label::fitted(ui, row(top + 0.06), centred, detail, theme::regular(16.0), colors.quiet);
    };
    match (countdown, game.phase(), game.blocked()) {
        (Some(beat), ..) => say(&beat.to_string(), 72.0, ""),
        (_, Phase::Cleared { bonus: 0, .. }, _) => say("Nothing to break here", 30.0, "Moving on"),
        (_, Phase::Cleared { bonus, .. }, _) => {
            say("Level cleared", 34.0, &format!("+{} points", thousands(bonus)));
        }
        (.., Some(reach)) => {
            let why = match reach {
                Reach::Sealed => "The last bricks are sealed in steel",
                _ => "The last bricks are behind stone: keep the ball up, and a fireball will fall",
            };
            let font = theme::regular(15.0);
            label::fitted(ui, row(0.79), Align2::CENTER_CENTER, why, font, colors.text);
            let place = layout::centered(row(0.855), vec2(170.0, 36.0));
            return Button::new("Move on (Enter)").at(ui, place).clicked();
        }
        _ if game.is_waiting() && is_serving => {
            let title = level_title(game.set(), game.level_index());
            say(&title, 30.0, "Click or press Space to launch");
        }
        _ => {}
    }
    false
}
