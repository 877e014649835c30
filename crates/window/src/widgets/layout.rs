//! Dividing the window into rectangles, and filling them.

use egui::{Context, Frame, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::theme::{self, CARD_RADIUS, GAP, MARGIN, PADDING, TOUCH_TARGET};

/// The fewest points that a wide layout is given.
pub const SMALLEST_WIDE: Vec2 = vec2(900.0, 600.0);
/// The fewest points that a narrow layout is given.
pub const SMALLEST_NARROW: Vec2 = vec2(360.0, 640.0);

/// Whether screens lay out in one column, as for an upright phone.
pub fn is_narrow(ctx: &Context) -> bool {
    // Scaling may round a point away.
    ctx.content_rect().width() < SMALLEST_WIDE.x - 1.0
}

/// Between the window's edge and its cards. The narrow one leaves a rack's tiles their touch size.
pub fn margin(ctx: &Context) -> f32 {
    if is_narrow(ctx) { 10.0 } else { MARGIN }
}

/// Between two cards.
pub fn gap(ctx: &Context) -> f32 {
    if is_narrow(ctx) { 10.0 } else { GAP }
}

/// Between a card's edge and what is in it.
pub fn padding(ctx: &Context) -> f32 {
    if is_narrow(ctx) { 14.0 } else { PADDING }
}

/// A control's height or width: `usual`, but enough for a finger in a narrow layout.
pub fn touchable(ctx: &Context, usual: f32) -> f32 {
    if is_narrow(ctx) { usual.max(TOUCH_TARGET) } else { usual }
}

/// The window within its side margins. A narrow layout stays upright even in a square window.
pub fn page(ui: &Ui) -> Rect {
    let page = ui.max_rect().shrink2(vec2(margin(ui.ctx()), 0.0));
    if is_narrow(ui.ctx()) { narrowed(page, 0.72 * page.height()) } else { page }
}

/// Takes a strip of `height` off the top of `rect`, and `gap` more that belongs to neither.
pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y = strip.bottom() + gap;
    strip
}

pub fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_min_y(rect.bottom() - height);
    rect.max.y = strip.top() - gap;
    strip
}

pub fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rect.with_max_x(rect.left() + width);
    rect.min.x = strip.right() + gap;
    strip
}

pub fn cut_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rect.with_min_x(rect.right() - width);
    rect.max.x = strip.left() - gap;
    strip
}

/// `count` equal columns that fill `rect`, with `gap` between them.
pub fn columns(mut rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + gap) / count as f32 - gap;
    (0..count).map(move |_| cut_left(&mut rect, width, gap))
}

/// `count` equal rows that fill `rect`, with `gap` between them.
pub fn rows(mut rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let height = (rect.height() + gap) / count as f32 - gap;
    (0..count).map(move |_| cut_top(&mut rect, height, gap))
}

/// The middle of `rect`, no larger than `most`.
pub fn centered(rect: Rect, most: Vec2) -> Rect {
    Rect::from_center_size(rect.center(), rect.size().min(most))
}

/// The middle of `rect` at its full height, no wider than `width`.
pub fn narrowed(rect: Rect, width: f32) -> Rect {
    centered(rect, vec2(width, rect.height()))
}

/// How far `value` is from `least` to `most`, from 0 to 1.
pub fn fraction(value: f32, least: f32, most: f32) -> f32 {
    ((value - least) / (most - least)).clamp(0.0, 1.0)
}

/// Lays widgets out from the top of `rect`.
pub fn within<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let top_down = egui::Layout::top_down(egui::Align::Min);
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(top_down)))
}

/// Paints a card, and lays widgets out inside its padding.
pub fn card<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, CARD_RADIUS, theme::colors(ui.ctx()).card);
    within(ui, rect.shrink(padding(ui.ctx())), contents)
}

/// A card next in the layout, as tall as its contents.
pub fn next_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::colors(ui.ctx()).card).corner_radius(CARD_RADIUS);
    let shown = frame.inner_margin(padding(ui.ctx())).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// Fills `rect` with a column of [cards](next_card) that scroll together. The scroll bar is in the
/// window's margin, so the cards are as wide as any others.
pub fn stack<R>(ui: &mut Ui, rect: Rect, name: &str, cards: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, rect.with_max_x(rect.right() + 8.0), |ui| {
        let bar = &mut ui.spacing_mut().scroll;
        (bar.bar_inner_margin, bar.bar_width) = (3.0, 5.0);
        scrolling(ui, name, |ui| {
            ui.set_max_width(rect.width());
            cards(ui)
        })
    })
}

/// Lets `contents` scroll if they are taller than what is left of `ui`.
pub fn scrolling<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents).inner
}
