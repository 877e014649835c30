//! The title screen's cards for the difficulty and the paddle.

use egui::{Align2, Rect, Ui, vec2};
use tilery_bricks::{Difficulty, Options, PaddleKind};

use crate::theme::{self, GAP, PADDING};
use crate::widgets::{Button, input, label, layout};

const HELP_SIZE: f32 = 14.0;
const SPACING: f32 = 6.0;
/// The room that they take in a narrow layout.
pub const NARROW_HEIGHT: f32 = 242.0;

/// `scope` follows each caption, to say what the choice applies to.
pub fn show(ui: &mut Ui, rect: Rect, options: &mut Options, scope: &str) {
    if layout::is_narrow(ui.ctx()) {
        layout::card(ui, rect, |ui| show_narrow(ui, options, scope));
    } else {
        show_wide(ui, rect, options, scope);
    }
}

/// One card, with a row of buttons for each choice.
fn show_narrow(ui: &mut Ui, options: &mut Options, scope: &str) {
    ui.spacing_mut().item_spacing.y = 4.0;
    show_difficulties(ui, &mut options.difficulty, scope);
    show_short_help(ui, options.difficulty.spec().help);
    label::caption(ui, &format!("Paddle{scope}"));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 48.0));
    for (&kind, place) in
        PaddleKind::ALL.iter().zip(layout::columns(row, PaddleKind::ALL.len(), 4.0))
    {
        paddle_button(ui, place, kind, &mut options.paddle);
    }
    show_short_help(ui, options.paddle.spec().help);
}

fn show_difficulties(ui: &mut Ui, chosen: &mut Difficulty, scope: &str) {
    label::caption(ui, &format!("Difficulty{scope}"));
    let names: Vec<_> = Difficulty::ALL.iter().map(|&it| (it, it.spec().name)).collect();
    input::choice(ui, chosen, &names);
}

/// Always as high, so that choosing another moves nothing.
fn show_short_help(ui: &mut Ui, help: &str) {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    layout::within(ui, place, |ui| {
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        label::styled(ui, help, theme::regular(13.0), theme::colors(ui.ctx()).quiet);
    });
}

fn show_wide(ui: &mut Ui, mut side: Rect, options: &mut Options, scope: &str) {
    let width = side.width() - 2.0 * PADDING;
    let help = tallest(ui, width, Difficulty::ALL.iter().map(|it| it.spec().help));
    layout::card(ui, layout::cut_top(&mut side, 2.0 * PADDING + 76.0 + help, GAP), |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        show_difficulties(ui, &mut options.difficulty, scope);
        show_help(ui, options.difficulty.spec().help);
    });

    let help = tallest(ui, width, PaddleKind::ALL.iter().map(|it| it.spec().help));
    side.max.y = side.bottom().min(side.top() + 2.0 * PADDING + 244.0 + help);
    layout::card(ui, side, |ui| {
        ui.spacing_mut().item_spacing.y = SPACING;
        label::caption(ui, &format!("Paddle{scope}"));
        let height = (ui.available_height() - help) / PaddleKind::ALL.len() as f32 - SPACING;
        for &kind in PaddleKind::ALL {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), height.floor()));
            paddle_button(ui, place, kind, &mut options.paddle);
        }
        show_help(ui, options.paddle.spec().help);
    });
}

/// The room that the longest of `helps` needs, so that choosing another moves nothing.
fn tallest(ui: &Ui, width: f32, helps: impl Iterator<Item = &'static str>) -> f32 {
    let (font, colour) = (theme::regular(HELP_SIZE), theme::colors(ui.ctx()).quiet);
    let height =
        |help: &str| ui.painter().layout(help.into(), font.clone(), colour, width).size().y;
    helps.map(height).fold(0.0, f32::max)
}

fn show_help(ui: &mut Ui, help: &str) {
    label::styled(ui, help, theme::regular(HELP_SIZE), theme::colors(ui.ctx()).quiet);
}

/// The paddle's name, and its shape beside that or in a narrow layout under it.
fn paddle_button(ui: &mut Ui, place: Rect, kind: PaddleKind, chosen: &mut PaddleKind) {
    let (colors, spec) = (theme::colors(ui.ctx()), kind.spec());
    let response = Button::new("").named(spec.name).selected(kind == *chosen).at(ui, place);
    let (inner, [name_at, shape_at], size, shape) = if layout::is_narrow(ui.ctx()) {
        (
            place.shrink(9.0),
            [Align2::CENTER_TOP, Align2::CENTER_BOTTOM],
            13.0,
            vec2(spec.width * 0.24, 5.0),
        )
    } else {
        (
            place.shrink2(vec2(14.0, 0.0)),
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER],
            15.0,
            vec2(spec.width * 0.45, 8.0),
        )
    };
    ui.painter().text(
        name_at.pos_in_rect(&inner),
        name_at,
        spec.name,
        theme::semibold(size),
        colors.text,
    );
    ui.painter().rect_filled(shape_at.align_size_within_rect(shape, inner), 4.0, colors.quiet);
    if response.clicked() {
        *chosen = kind;
    }
}
