//! The title screen's cards for the difficulty and the paddle.

use egui::{Align2, Rect, Ui, vec2};
use tilery_bricks::{Difficulty, Options, PaddleKind};

use crate::theme::{self, GAP, PADDING};
use crate::widgets::{Button, input, label, layout};

const HELP_SIZE: f32 = 14.0;
const SPACING: f32 = 6.0;

/// `scope` follows each caption, to say what the choice applies to.
pub fn show(ui: &mut Ui, mut side: Rect, options: &mut Options, scope: &str) {
    let width = side.width() - 2.0 * PADDING;
    let help = tallest(ui, width, Difficulty::ALL.iter().map(|it| it.spec().help));
    layout::card(ui, layout::cut_top(&mut side, 2.0 * PADDING + 76.0 + help, GAP), |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        label::caption(ui, &format!("Difficulty{scope}"));
        let names: Vec<_> = Difficulty::ALL.iter().map(|&it| (it, it.spec().name)).collect();
        input::choice(ui, &mut options.difficulty, &names);
        show_help(ui, options.difficulty.spec().help);
    });

    let help = tallest(ui, width, PaddleKind::ALL.iter().map(|it| it.spec().help));
    side.max.y = side.bottom().min(side.top() + 2.0 * PADDING + 244.0 + help);
    layout::card(ui, side, |ui| {
        ui.spacing_mut().item_spacing.y = SPACING;
        label::caption(ui, &format!("Paddle{scope}"));
        let height = (ui.available_height() - help) / PaddleKind::ALL.len() as f32 - SPACING;
        for &kind in PaddleKind::ALL {
            paddle_button(ui, kind, &mut options.paddle, height.floor());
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

fn paddle_button(ui: &mut Ui, kind: PaddleKind, chosen: &mut PaddleKind, height: f32) {
    let (colors, spec) = (theme::colors(ui.ctx()), kind.spec());
    let response =
        Button::new("").named(spec.name).selected(kind == *chosen).height(height).wide(ui);
    let inner = response.rect.shrink2(vec2(14.0, 0.0));
    let font = theme::semibold(15.0);
    ui.painter().text(inner.left_center(), Align2::LEFT_CENTER, spec.name, font, colors.text);
    let shape = Align2::RIGHT_CENTER.align_size_within_rect(vec2(spec.width * 0.45, 8.0), inner);
    ui.painter().rect_filled(shape, 4.0, colors.quiet);
    if response.clicked() {
        *chosen = kind;
    }
}
