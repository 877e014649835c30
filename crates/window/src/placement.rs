//! The window's place on the desktop: its size, maximised or full screen, and the scale that fits it.

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::preferences::Preferences;

/// Every screen must lay out in this many points. The window is never scaled to offer fewer.
pub const SMALLEST: Vec2 = vec2(900.0, 600.0);
/// The size at which a point is a unit of the desktop.
pub const USUAL: Vec2 = vec2(1280.0, 800.0);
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
    let wanted = (size / USUAL).min_elem().max(0.85) * f32::from(preferences.text_percent) / 100.0;
    let fitting = wanted.min((size / SMALLEST).min_elem()).max(0.5);
    // In steps, since each new scale draws every glyph afresh.
    ctx.set_zoom_factor((fitting * 20.0 + 0.01).floor() / 20.0);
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
