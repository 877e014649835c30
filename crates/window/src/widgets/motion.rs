//! Sliding, counting and shaking. Each asks for frames only while it moves, and none moves when the
//! player has asked for less motion.

use egui::emath::easing::cubic_out;
use egui::{Context, Id, Rect, Vec2, vec2};

const SLIDE_SECONDS: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Full,
    Reduced,
}

/// The choice is kept as egui's own animation time, so that egui's widgets follow it too.
pub fn set(ctx: &Context, motion: Motion) {
    let seconds = if motion == Motion::Reduced { 0.0 } else { 0.12 };
    ctx.all_styles_mut(|style| style.animation_time = seconds);
}

pub fn is_reduced(ctx: &Context) -> bool {
    ctx.global_style().animation_time == 0.0
}

/// How far along something is that began at the time `start` and takes `seconds`, from 0 to 1.
pub fn progress(ctx: &Context, start: f64, seconds: f32) -> f32 {
    let done = if is_reduced(ctx) { 1.0 } else { (ctx.time() - start) as f32 / seconds };
    if done < 1.0 {
        ctx.request_repaint();
    }
    done.clamp(0.0, 1.0)
}

#[derive(Clone, Copy)]
struct Slide {
    from: Rect,
    to: Rect,
    start: f64,
}

/// Where the thing called `id` is on its way to `target`. At first it is simply there.
pub fn slide(ctx: &Context, id: Id, target: Rect) -> Rect {
    let Some(last) = ctx.data(|data| data.get_temp::<Slide>(id)) else {
        put(ctx, id, target);
        return target;
    };
    let now = last.from.lerp_towards(&last.to, cubic_out(progress(ctx, last.start, SLIDE_SECONDS)));
    if last.to == target {
        return now;
    }
    let start = ctx.time();
    ctx.data_mut(|data| data.insert_temp(id, Slide { from: now, to: target, start }));
    ctx.request_repaint();
    if is_reduced(ctx) { target } else { now }
}

/// Puts the thing called `id` at `rect` at once. Its next [`slide`] starts there.
pub fn put(ctx: &Context, id: Id, rect: Rect) {
    ctx.data_mut(|data| data.insert_temp(id, Slide { from: rect, to: rect, start: f64::MIN }));
}

/// A score on its way to `target`.
pub fn count(ctx: &Context, id: Id, target: i64) -> i64 {
    let seconds = if is_reduced(ctx) { 0.0 } else { 0.45 };
    let shown = ctx.animate_value_with_time(id, target as f32, seconds);
    // Large scores don't survive `f32`.
    if shown == target as f32 { target } else { shown.round() as i64 }
}

/// The shake of a refused play.
#[derive(Default)]
pub struct Shake(Option<f64>);

impl Shake {
    pub fn start(&mut self, ctx: &Context) {
        self.0 = Some(ctx.time());
        ctx.request_repaint();
    }

    /// How far to move what shakes.
    pub fn offset(&self, ctx: &Context) -> Vec2 {
        let done = self.0.map_or(1.0, |start| progress(ctx, start, 0.4));
        vec2((done * 6.0 * std::f32::consts::PI).sin() * 9.0 * (1.0 - done), 0.0)
    }
}
