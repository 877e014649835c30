//! The words over the field: a level's name, a countdown, a bonus, or why the last bricks stand.

use egui::{Align2, Rect, Ui, pos2, vec2};
use tilery_bricks::{Phase, Reach};
use tilery_session::bricks::Snapshot;
use tilery_session::wording::thousands;

use super::level_title;
use super::projection::Projection;
use crate::theme::{self, TOUCH_TARGET};
use crate::widgets::{Button, keys, label, layout};

/// Says what is going on, in the free strip above the paddle. Returns whether the player took an
/// offer to move on.
pub fn show(ui: &mut Ui, view: Projection, run: Snapshot) -> bool {
    let Snapshot { game, countdown, is_serving, .. } = run;
    let colors = theme::colors(ui.ctx());
    let shrink = if layout::is_narrow(ui.ctx()) { 0.7 } else { 1.0 };
    // Tall levels leave only the strip; short ones leave room higher up, clear of the ball.
    let lowest = game.bricks().iter().filter(|(_, brick)| brick.is_some()).last();
    let is_tall = lowest.is_some_and(|(cell, _)| game.layout().corner(cell).y > 340.0);
    let upper = row(view, if is_tall { 0.8 } else { 0.64 });
    let lower = upper.translate(vec2(0.0, (view.rect.height() * 0.06).max(32.0 * shrink)));
    // By touch, it is the pad that says how.
    let how_to_launch = keys::or_touch(ui.ctx(), "Click or press Space to launch", "");
    let mut say = |title: &str, size: f32, detail: &str| {
        let centred = Align2::CENTER_CENTER;
        label::fitted(ui, upper, centred, title, theme::bold((size * shrink).round()), colors.text);
        label::fitted(ui, lower, centred, detail, theme::regular(16.0), colors.quiet);
    };
    match (countdown, game.phase(), game.blocked()) {
        (Some(beat), ..) => say(&beat.to_string(), 72.0, ""),
        (_, Phase::Cleared { bonus: 0, .. }, _) => say("Nothing to break here", 30.0, "Moving on"),
        (_, Phase::Cleared { bonus, .. }, _) => {
            say("Level cleared", 34.0, &format!("+{} points", thousands(bonus)));
        }
        (.., Some(reach)) => return offer_to_move_on(ui, view, reach),
        _ if game.is_waiting() && is_serving => {
            say(&level_title(game.set(), game.level_index()), 30.0, how_to_launch);
        }
        _ => {}
    }
    false
}

fn offer_to_move_on(ui: &mut Ui, view: Projection, reach: Reach) -> bool {
    let why = match reach {
        Reach::Sealed => "The last bricks are sealed in steel",
        _ => "The last bricks are behind stone: keep the ball up, and a fireball will fall",
    };
    let (down, height) = keys::or_touch(ui.ctx(), (0.855, 36.0), (0.8, TOUCH_TARGET));
    let place = layout::centered(row(view, down), vec2(170.0, height));
    let above = row(view, down).translate(vec2(0.0, -height - 2.0));
    let color = theme::colors(ui.ctx()).text;
    label::fitted(ui, above, Align2::CENTER_CENTER, why, theme::regular(15.0), color);
    Button::new(keys::with_key(ui.ctx(), "Move on", "Enter")).at(ui, place).clicked()
}

/// A row across the field, that share of the way `down` it.
fn row(view: Projection, down: f32) -> Rect {
    let middle = pos2(view.rect.center().x, view.rect.top() + view.rect.height() * down);
    Rect::from_center_size(middle, vec2(view.rect.width() - 40.0, 44.0))
}
