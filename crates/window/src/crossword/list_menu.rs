//! The strip that names the word list of a screen, and offers the others.

use egui::{Align2, Rect, Ui, vec2};
use tilery_session::coach::ListChoice;
use tilery_session::wording::sentence;

use super::panels::{GAP, INSET};
use crate::widgets::{Button, input, label, layout};
use crate::{Shell, theme, words};

const WARNING_HEIGHT: f32 = 34.0;

/// Shows it at the top of `side`, and takes that room off it. Returns another list, if the player
/// has just picked one.
pub fn show(
    ui: &mut Ui,
    side: &mut Rect,
    choice: &ListChoice,
    shell: &mut Shell,
) -> Option<String> {
    let (colors, warning) = (theme::colors(ui.ctx()), choice.warning());
    let row_height = layout::touchable(ui.ctx(), 30.0) + 12.0;
    let height = if warning.is_some() { row_height + WARNING_HEIGHT } else { row_height };
    let card = layout::cut_top(side, height, GAP);
    ui.painter().rect_filled(card, 12.0, colors.card);
    let mut below = card.shrink2(vec2(INSET.x, 0.0));
    let mut row = layout::cut_top(&mut below, row_height, -4.0).shrink2(vec2(0.0, 6.0));
    if let Some(warning) = warning {
        let (place, font) = (below.with_max_y(below.bottom() - 4.0), theme::regular(14.0));
        label::fitted(ui, place, Align2::LEFT_CENTER, &warning, font, colors.accent);
    }

    let title = layout::cut_left(&mut row, 48.0, 4.0);
    label::fitted(ui, title, Align2::LEFT_CENTER, "Words", theme::regular(15.0), colors.quiet);
    let import = Button::link("Import…");
    let place = layout::cut_right(&mut row, import.natural_width(ui) - 8.0, 12.0);
    if import.at(ui, place.expand2(vec2(4.0, 0.0))).clicked() {
        words::open(shell);
    }
    let lists: Vec<_> =
        choice.offered().iter().map(|name| (Some(name.as_str()), sentence(name))).collect();
    let mut chosen = choice.name();
    let is_picked = layout::within(ui, row, |ui| {
        ui.spacing_mut().button_padding.y = 5.0;
        input::menu(ui, "Word list", row.width(), &mut chosen, &lists)
    });
    if is_picked {
        ui.ctx().request_repaint();
    }
    chosen.filter(|_| is_picked).map(str::to_owned)
}
