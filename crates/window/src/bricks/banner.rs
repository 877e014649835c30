//! The words over the field: a level's name, a countdown, or why the last bricks stand.

use egui::{Align2, Color32, Rect, Ui, vec2};
use tilery_bricks::field::{PADDLE_TOP, WIDTH};
use tilery_bricks::{Game, Level, Phase, Reach, Thing, ThingKind, Vec2};
use tilery_session::bricks::Snapshot;

use super::art::Picture;
use super::bindings::{Action, Bindings};
use super::look::{DANGER, GOLD};
use super::projection::Projection;
use super::{help, level_title};
use crate::theme::{self, DARK, TOUCH_TARGET};
use crate::widgets::{Button, keys, label, layout};

/// Says what is going on, in the free strip above the paddle. Returns whether the player took an
/// offer to move on.
pub fn show(ui: &mut Ui, view: Projection, run: Snapshot, bindings: &Bindings) -> bool {
    let Snapshot { game, countdown, is_serving, .. } = run;
    let shrink = if layout::is_narrow(ui.ctx()) { 0.7 } else { 1.0 };
    let say = |ui: &mut Ui, title: &str, size: f32, colour: Color32| {
        let font = theme::bold((size * shrink).round());
        label::fitted(ui, row(view, 80.0 * shrink), Align2::CENTER_CENTER, title, font, colour);
    };
    // By touch, it is the pad that says how.
    let how = format!("Click or press {} to launch", bindings.first_name(Action::Launch));
    let how = keys::or_touch(ui.ctx(), &*how, "");
    match (countdown, game.phase(), game.blocked()) {
        (Some(beat), ..) => say(ui, &beat.to_string(), 72.0, DARK.text),
        (_, Phase::Cleared { bonus: 0, .. }, _) => {
            say(ui, "Nothing to break here", 30.0, DARK.text)
        }
        (.., Some(reach)) => return offer_to_move_on(ui, view, reach),
        _ if game.is_waiting() && is_serving => {
            // A shadow keeps the words clear of a bright sky.
            let shadow = Picture::Glow.at(row(view, 58.0 * shrink).center(), 80.0 * shrink);
            shadow.stretched(3.6, 1.0).tinted(Color32::from_black_alpha(190)).paint(ui.painter());
            match (game.lives_lost_in_level(), game.lives()) {
                (0, _) => say(ui, &level_title(game.set(), game.level_index()), 32.0, DARK.text),
                (_, 1) => say(ui, "Last life!", 32.0, DANGER),
                (_, lives) => say(ui, &format!("{lives} lives left"), 32.0, DARK.text),
            }
            let news = news(game);
            let (height, size) = if how.is_empty() { (30.0, 13.0) } else { (50.0, 16.0) };
            let lines = [(news, GOLD), (how, DARK.text)].into_iter().filter(|it| !it.0.is_empty());
            for ((text, colour), height) in lines.zip([height, height - 24.0]) {
                label::fitted(
                    ui,
                    row(view, height),
                    Align2::CENTER_CENTER,
                    text,
                    theme::regular(size),
                    colour,
                );
            }
        }
        _ if game.needs_launch() => {
            label::fitted(
                ui,
                row(view, 26.0),
                Align2::CENTER_CENTER,
                how,
                theme::regular(16.0),
                DARK.text,
            );
        }
        _ => {}
    }
    false
}

/// What to know about a boss, or about a kind of thing that no earlier level of the set has.
fn news(game: &Game) -> &'static str {
    let earlier = game.set().levels()[..game.level_index()].iter().flat_map(Level::things);
    let is_new = |thing: &&Thing| {
        thing.kind == ThingKind::Boss || earlier.clone().all(|old| old.kind != thing.kind)
    };
    game.level().things().iter().find(is_new).map_or("", |thing| help::advice(thing.kind))
}

fn offer_to_move_on(ui: &mut Ui, view: Projection, reach: Reach) -> bool {
    let why = match reach {
        Reach::Sealed => "The last bricks are sealed in steel",
        _ => "The last bricks are behind stone: keep the ball up, and a fireball will fall",
    };
    let height = keys::or_touch(ui.ctx(), 36.0, TOUCH_TARGET);
    let place = layout::centered(row(view, 44.0), vec2(170.0, height));
    label::fitted(
        ui,
        row(view, 46.0 + height),
        Align2::CENTER_CENTER,
        why,
        theme::regular(15.0),
        DARK.text,
    );
    Button::new(keys::with_key(ui.ctx(), "Move on", "Enter")).at(ui, place).clicked()
}

/// A row across the field, that many points above the paddle's ball.
fn row(view: Projection, height: f32) -> Rect {
    let middle = view.at(Vec2::new(WIDTH / 2.0, PADDLE_TOP - 12.0)) - vec2(0.0, height);
    Rect::from_center_size(middle, vec2(view.rect.width() - 24.0, 44.0))
}
