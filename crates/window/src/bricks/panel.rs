//! The score, the lives and the running effects, beside the field or above it.

use egui::{Align2, Color32, FontId, Rect, Ui, vec2};
use tilery_bricks::{Effect, Game, Luck};
use tilery_session::wording::{count, thousands};

use super::wall;
use crate::theme::{self, CARD_RADIUS, Colors, GAP, PADDING};
use crate::widgets::{label, layout, motion};

const EFFECT_HEIGHT: f32 = 38.0;
const MOST_HEARTS: u32 = 5;

pub fn show(ui: &mut Ui, rect: Rect, game: &Game, best: Option<u64>) {
    if layout::is_narrow(ui.ctx()) {
        strip(ui, rect, game, best)
    } else {
        side(ui, rect, game, best)
    }
}

/// Three lines above the field, of which the last has a capsule for each effect.
fn strip(ui: &mut Ui, rect: Rect, game: &Game, best: Option<u64>) {
    let (colors, mut rest) = (theme::colors(ui.ctx()), rect.shrink2(vec2(4.0, 0.0)));
    let (left, right) = (Align2::LEFT_CENTER, Align2::RIGHT_CENTER);
    let mut first = layout::cut_top(&mut rest, 34.0, 0.0);
    first.max.x = lives(ui, first, right, game).left() - 8.0;
    let score = counted_score(ui, game);
    first.min.x =
        label::fitted(ui, first, left, &score, theme::bold(28.0), colors.text).right() + 8.0;
    label::fitted(ui, first, left, &combo(game), theme::bold(13.0), colors.accent);

    let mut second = layout::cut_top(&mut rest, 18.0, 4.0);
    let progress = format!("{} · {}", level(game), bricks_left(game));
    let font = theme::regular(14.0);
    second.max.x =
        label::fitted(ui, second, right, &progress, font.clone(), colors.quiet).left() - 8.0;
    let (standing, colour) = standing(game, best, colors);
    label::fitted(ui, second, left, &standing, font, colour);

    let places = layout::columns(rest, game.effects().len().max(7), 6.0);
    for (effect, mut place) in game.effects().iter().zip(places) {
        label::announce(ui, place, effect.power_up.spec().name);
        wall::capsule(ui.painter(), layout::cut_top(&mut place, 18.0, 2.0), effect.power_up);
        time_bar(ui, layout::cut_top(&mut place, 4.0, 0.0), effect);
    }
}

/// The score, lives and level, and below them the running effects.
fn side(ui: &mut Ui, mut rect: Rect, game: &Game, best: Option<u64>) {
    let colors = theme::colors(ui.ctx());
    let card = layout::cut_top(&mut rect, 196.0, GAP);
    ui.painter().rect_filled(card, CARD_RADIUS, colors.card);
    let mut inner = card.shrink(PADDING);
    let left = |ui: &mut Ui, row: Rect, text: &str, font: FontId, colour: Color32| {
        label::fitted(ui, row, Align2::LEFT_CENTER, text, font, colour);
    };

    let caption = layout::cut_top(&mut inner, 18.0, 2.0);
    left(ui, caption, "SCORE", theme::semibold(13.0), colors.quiet);
    label::fitted(
        ui,
        caption,
        Align2::RIGHT_CENTER,
        &combo(game),
        theme::bold(13.0),
        colors.accent,
    );
    let score = counted_score(ui, game);
    let size = if score.len() > 7 { 32.0 } else { 42.0 };
    left(ui, layout::cut_top(&mut inner, 52.0, 2.0), &score, theme::bold(size), colors.text);
    let (standing, colour) = standing(game, best, colors);
    left(ui, layout::cut_top(&mut inner, 22.0, 0.0), &standing, theme::regular(15.0), colour);

    let row = layout::cut_bottom(&mut inner, 28.0, 0.0);
    lives(ui, row, Align2::LEFT_CENTER, game);
    label::fitted(ui, row, Align2::RIGHT_CENTER, &level(game), theme::semibold(17.0), colors.text);

    effects(ui, rect, game);
}

fn counted_score(ui: &Ui, game: &Game) -> String {
    let target = i64::try_from(game.score()).unwrap_or(i64::MAX);
    thousands(motion::count(ui.ctx(), ui.unique_id().with("score"), target))
}

fn combo(game: &Game) -> String {
    if game.multiplier() > 1 { format!("COMBO ×{}", game.multiplier()) } else { String::new() }
}

fn standing(game: &Game, best: Option<u64>, colors: &Colors) -> (String, Color32) {
    match best {
        _ if game.cheated() => ("Cheated: not ranked".to_owned(), colors.accent),
        Some(best) if game.score() > best => ("A new best!".to_owned(), colors.valid),
        Some(best) => (format!("Best {}", thousands(best)), colors.quiet),
        None => ("No best score yet".to_owned(), colors.quiet),
    }
}

fn level(game: &Game) -> String {
    format!("Level {}", game.level_index() + 1)
}

fn bricks_left(game: &Game) -> String {
    format!("{} left", count(game.bricks_left(), "brick"))
}

/// Paints the hearts at one end of `row`, and returns the room that they took.
fn lives(ui: &mut Ui, row: Rect, anchor: Align2, game: &Game) -> Rect {
    let hearts = match game.lives() {
        lives @ 0..=MOST_HEARTS => "♥".repeat(lives as usize),
        lives => format!("♥ × {lives}"),
    };
    let (font, red) = (theme::bold(22.0), theme::colors(ui.ctx()).invalid);
    let hearts = ui.painter().text(anchor.pos_in_rect(&row), anchor, hearts, font, red);
    label::announce(ui, hearts, &format!("Lives: {}", game.lives()));
    hearts
}

/// These have no card behind them, because they come and go and a card would jump.
fn effects(ui: &mut Ui, rect: Rect, game: &Game) {
    let colors = theme::colors(ui.ctx());
    let mut rect = rect.shrink2(vec2(PADDING, 0.0));
    let caption = layout::cut_top(&mut rect, 24.0, 6.0);
    let font = theme::semibold(13.0);
    label::fitted(ui, caption, Align2::LEFT_CENTER, "ACTIVE", font, colors.quiet);
    let left = bricks_left(game);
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
    time_bar(ui, bar, effect);
}

fn time_bar(ui: &Ui, bar: Rect, effect: &Effect) {
    let (colors, spec) = (theme::colors(ui.ctx()), effect.power_up.spec());
    let share = (effect.seconds_left() / spec.seconds.max(1) as f32).min(1.0);
    let fill = if spec.luck == Luck::Bad { colors.invalid } else { colors.valid };
    ui.painter().rect_filled(bar, 2.5, colors.line);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 2.5, fill);
}
