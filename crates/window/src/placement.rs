//! The window's place on the desktop: its size, maximised or full screen, and the scale that fits it.

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::preferences::Preferences;
use super::widgets::layout::{SMALLEST_NARROW, SMALLEST_WIDE};

/// The smallest that the desktop's window can be made: an upright phone, or one on its side.
const SMALLEST: Vec2 = Vec2::splat(SMALLEST_NARROW.x);
/// The size at which a point is a unit of the desktop.
pub const USUAL: Vec2 = vec2(1280.0, 800.0);
/// The same for the narrow layouts: a large phone.
const USUAL_NARROW: Vec2 = vec2(420.0, 760.0);
/// What a title bar and a desktop's panel take from a monitor, in the desktop's units.
const DECORATIONS: Vec2 = vec2(0.0, 80.0);
/// macOS reports only whether a window began maximised. There its size says as much.
const KNOWS_MAXIMIZED: bool = !cfg!(target_os = "macos");

/// The window as it was last closed.
pub fn remembered(preferences: &Preferences) -> ViewportBuilder {
    ViewportBuilder::default()
        .with_min_inner_size(SMALLEST)
        .with_inner_size(Vec2::from(preferences.size).clamp(SMALLEST, Vec2::splat(16_384.0)))
        .with_maximized(preferences.maximized && KNOWS_MAXIMIZED)
}

/// Comes with each frame: scales everything with the window, and notes its place for the next start.
pub fn follow(ctx: &Context, preferences: &mut Preferences) {
    let size = ctx.viewport_rect().size() * ctx.zoom_factor();
    // The window appears after its first frame, and X11 ignores what is asked of it until then.
    match ctx.cumulative_frame_nr() {
        0 => ctx.request_repaint(),
        1 => restore(ctx, size, preferences),
        _ => remember(ctx, size, preferences),
    }
    fit(ctx, preferences);
}

/// Scales everything with the window.
pub fn fit(ctx: &Context, preferences: &Preferences) {
    let size = ctx.content_rect().size() * ctx.zoom_factor();
    ctx.set_zoom_factor(zoom(size, preferences.text_percent));
}

/// The scale for a window of `size`. It leaves an upright window too few points for the wide layouts,
/// and any window at least as many as its layouts need.
fn zoom(size: Vec2, text_percent: u16) -> f32 {
    let is_upright = size.x < 0.8 * size.y || size.x <= size.y.min(720.0);
    let (usual, least_zoom, smallest) = match is_upright {
        true => (USUAL_NARROW, 1.0, SMALLEST_NARROW),
        false => (USUAL, 0.85, SMALLEST_WIDE),
    };
    let wanted = (size / usual).min_elem().max(least_zoom) * f32::from(text_percent) / 100.0;
    let fitting = wanted.min((size / smallest).min_elem()).max(0.25);
    // In steps, since each new scale draws every glyph afresh.
    (fitting * 20.0 + 0.01).floor() / 20.0
}

fn restore(ctx: &Context, size: Vec2, preferences: &Preferences) {
    let monitor = ctx.input(|input| input.viewport().monitor_size);
    let room = monitor.map_or(Vec2::INFINITY, |monitor| monitor * ctx.zoom_factor() - DECORATIONS);
    let overhangs = size.x > room.x + 1.0 || size.y > room.y;
    if overhangs {
        // This is what it goes back to when it is no longer maximised.
        let fitting = size.min(0.9 * room).max(SMALLEST);
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitting / ctx.zoom_factor()));
    }
    if KNOWS_MAXIMIZED && (preferences.maximized || overhangs) {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    if preferences.full_screen {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
    }
}

fn remember(ctx: &Context, size: Vec2, preferences: &mut Preferences) {
    preferences.full_screen = is_full_screen(ctx);
    if preferences.full_screen {
        return;
    }
    preferences.maximized =
        KNOWS_MAXIMIZED && ctx.input(|input| input.viewport().maximized == Some(true));
    if !preferences.maximized {
        preferences.size = size.round().into();
    }
}

pub fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

pub fn toggle_full_screen(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen(ctx)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_and_tablets_get_the_scale_for_how_they_are_held() {
        for (width, height, expected) in [
            (360.0, 640.0, 1.0),
            (390.0, 844.0, 1.0),
            (360.0, 560.0, 0.85),
            (768.0, 1024.0, 1.3),
            (844.0, 390.0, 0.65),
            (900.0, 600.0, 0.85),
            (1280.0, 800.0, 1.0),
        ] {
            assert_eq!(zoom(vec2(width, height), 100), expected, "{width}×{height}");
        }
        assert_eq!(zoom(vec2(412.0, 840.0), 135), 1.1, "text grows as far as there is room");
    }

    #[test]
    fn every_window_has_the_points_that_its_layouts_need() {
        let sides = || (280..4000).step_by(31).map(|side| side as f32);
        for size in sides().flat_map(|width| sides().map(move |height| vec2(width, height))) {
            for text_percent in [85, 100, 135] {
                let points = size / zoom(size, text_percent) + Vec2::splat(1.0);
                let is_narrow = points.x < SMALLEST_WIDE.x;
                let needed = if is_narrow { SMALLEST_NARROW } else { SMALLEST_WIDE };
                assert_eq!(points.max(needed), points, "{size} at {text_percent}%");
            }
        }
    }
}
