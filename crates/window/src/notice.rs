//! The message that floats over the top of the screen for a while.

use egui::{Align2, Area, Context, Frame, Id, Order, Stroke, vec2};

use super::shell::Notice;
use super::theme;
use super::widgets::label;

/// Shows the notice in `slot`, and takes it out once there has been time to read it.
pub fn show(ctx: &Context, slot: &mut Option<Notice>) {
    let Some(notice) = slot else { return };
    let now = ctx.time();
    let reading_time = 3.0 + notice.text.len() as f64 / 20.0;
    let until = *notice.until.get_or_insert(now + reading_time);
    if until <= now {
        *slot = None;
        return;
    }
    ctx.request_repaint_after_secs((until - now) as f32);

    let colors = theme::colors(ctx);
    let edge = if notice.is_failure { colors.invalid } else { colors.valid };
    let area = Area::new(Id::unique("notice")).order(Order::Tooltip).interactable(false);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 10.0)).fade_in(false).show(ctx, |ui| {
        let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.5, edge));
        frame.inner_margin(vec2(18.0, 10.0)).show(ui, |ui| {
            ui.set_max_width((ctx.content_rect().width() - 60.0).min(680.0));
            label::body(ui, &notice.text);
        });
    });
}
