//! The win chance over a game, as a chart whose turns can be clicked.

use egui::{Align2, CursorIcon, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2};
use tilery_session::coach::{Line, percent};

use super::color;
use crate::theme;
use crate::widgets::layout;

/// `chances` has one more than `lines`: each turn runs from one to the next. The costly turns are
/// dots; with `player`, only theirs. Returns the turn clicked.
pub fn show(
    ui: &Ui,
    mut plot: Rect,
    chances: &[f32],
    lines: &[Line],
    current: Option<usize>,
    player: Option<usize>,
) -> Option<usize> {
    let (colors, painter) = (theme::colors(ui.ctx()), ui.painter());
    let axis = layout::cut_left(&mut plot, 30.0, 6.0);
    let height = |chance: f32| lerp(plot.bottom()..=plot.top(), chance);
    let point =
        |at: usize| pos2(lerp(plot.x_range(), at as f32 / lines.len() as f32), height(chances[at]));

    let mut clicked = None;
    for (at, line) in lines.iter().enumerate() {
        let column = Rect::from_x_y_ranges(point(at).x..=point(at + 1).x, plot.y_range());
        // The arrow keys reach the turns, so Tab passes over these.
        let response = ui.interact(column, ui.unique_id().with(("turn", at)), Sense::CLICK);
        let name = || format!("Chart, turn {}: {}", at + 1, percent(chances[at + 1]));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        if current == Some(at) || response.hovered() {
            painter.rect_filled(column, 3.0, colors.line);
        }
        let tip = format!("{}\n{}", line.heading(), line.played);
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip).clicked() {
            clicked = Some(at);
        }
    }
    for chance in [0.0, 0.5, 1.0] {
        painter.hline(plot.x_range(), height(chance), (1.0, colors.hovered(colors.line)));
        let place = pos2(axis.right(), height(chance));
        painter.text(
            place,
            Align2::RIGHT_CENTER,
            percent(chance),
            theme::regular(11.0),
            colors.quiet,
        );
    }
    painter
        .add(Shape::line((0..chances.len()).map(point).collect(), Stroke::new(2.0, colors.accent)));
    let is_dot =
        |line: &Line| line.reason.is_some() && player.is_none_or(|own| own == line.turn.player);
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| is_dot(line)) {
        painter.circle(point(at + 1), 4.0, color(line.verdict, colors), (1.5, colors.card));
    }
    clicked
}
