//! The win chance over a game, as a chart whose turns can be clicked.

use egui::{
    Align2, CursorIcon, ProgressBar, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2,
    vec2,
};
use tilery_session::coach::review::{Report, Snapshot};
use tilery_session::coach::{SearchState, percent};

use super::verdict_color;
use crate::theme;
use crate::widgets::{label, layout};

/// Fills `ui` with the chances of `player`, or else of the first. Returns the turn that was clicked.
pub fn show(
    ui: &mut Ui,
    snapshot: &Snapshot,
    current: Option<usize>,
    player: Option<usize>,
) -> Option<usize> {
    let (report, colors) = (snapshot.report?, theme::colors(ui.ctx()));
    let mut plot = ui.available_rect_before_wrap();
    let mut title = layout::cut_top(&mut plot, 16.0, 10.0);
    let done = snapshot.deepened_turns as f32 / report.turns.len() as f32;
    show_progress(ui, &mut title, snapshot.search, done);
    let caption = format!("WIN CHANCE · {}", report.summaries()[player.unwrap_or(0)].short_name);
    label::fitted(ui, title, Align2::LEFT_CENTER, &caption, theme::semibold(13.0), colors.quiet);
    show_plot(ui, plot, report, current, player)
}

/// How far the second pass has come, from 0 to 1. It takes its room off the right of `title`.
fn show_progress(ui: &mut Ui, title: &mut Rect, search: SearchState, done: f32) {
    let (colors, font) = (theme::colors(ui.ctx()), theme::regular(13.0));
    if search == SearchState::Running && done < 1.0 {
        let place = layout::centered(layout::cut_right(title, 90.0, 8.0), vec2(90.0, 6.0));
        let bar = ProgressBar::new(done).fill(theme::ACCENT_FILL).desired_height(6.0);
        layout::within(ui, place, |ui| ui.add(bar).accessible_name("Reviewing"));
        let place = layout::cut_right(title, 70.0, 0.0);
        label::fitted(ui, place, Align2::RIGHT_CENTER, "Simulating", font, colors.quiet);
    } else if search == SearchState::Failed {
        let place = layout::cut_right(title, 120.0, 8.0);
        label::fitted(ui, place, Align2::RIGHT_CENTER, "Simulation failed", font, colors.invalid);
    }
}

/// Each turn is a column, in which the curve runs from the chance before it to the chance after. The
/// costly turns end in a dot; with `player`, only theirs do.
fn show_plot(
    ui: &Ui,
    mut plot: Rect,
    report: &Report,
    current: Option<usize>,
    player: Option<usize>,
) -> Option<usize> {
    let (turns, chances) = (&report.turns, &report.summaries()[player.unwrap_or(0)].chances);
    let (colors, painter) = (theme::colors(ui.ctx()), ui.painter());
    let axis = layout::cut_left(&mut plot, 30.0, 6.0);
    let height = |chance: f32| lerp(plot.bottom()..=plot.top(), chance);
    let point =
        |at: usize| pos2(lerp(plot.x_range(), at as f32 / turns.len() as f32), height(chances[at]));

    let column = |at: usize| Rect::from_x_y_ranges(point(at).x..=point(at + 1).x, plot.y_range());
    let highlight = |at: usize| painter.rect_filled(column(at), 3.0, colors.line);
    if let Some(current) = current {
        highlight(current);
    }
    let mut clicked = None;
    if layout::is_narrow(ui.ctx()) {
        // A column is too thin to aim a finger at, so a tap anywhere goes to the nearest turn.
        let response = ui.interact(plot, ui.unique_id().with("turns"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Chart"));
        let tapped = response.interact_pointer_pos().filter(|_| response.clicked());
        clicked = tapped.and_then(|pos| (0..turns.len()).rfind(|&at| point(at).x <= pos.x));
    } else {
        for (at, turn) in turns.iter().enumerate() {
            // The arrow keys reach the turns, so Tab passes over these.
            let response = ui.interact(column(at), ui.unique_id().with(("turn", at)), Sense::CLICK);
            let name = || format!("Chart, turn {}: {}", at + 1, percent(chances[at + 1]));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            if response.hovered() {
                highlight(at);
            }
            let tip = format!("{}\n{}", turn.short_heading(), turn.played);
            if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip).clicked() {
                clicked = Some(at);
            }
        }
    }
    for chance in [0.0, 0.5, 1.0] {
        painter.hline(plot.x_range(), height(chance), (1.0, colors.hovered(colors.line)));
        let (place, font) = (pos2(axis.right(), height(chance)), theme::regular(11.0));
        painter.text(place, Align2::RIGHT_CENTER, percent(chance), font, colors.quiet);
    }
    let curve = (0..chances.len()).map(point).collect();
    painter.add(Shape::line(curve, Stroke::new(2.0, colors.accent)));
    for (at, turn) in turns.iter().enumerate() {
        if turn.reason.is_some() && turn.is_by(player) {
            let fill = verdict_color(turn.verdict(), colors);
            painter.circle(point(at + 1), 4.0, fill, (1.5, colors.card));
        }
    }
    clicked
}
