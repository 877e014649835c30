//! The turns of a review as lists: the costliest, and all of them.

use egui::{Align2, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use tilery_session::coach::review::{Report, ReviewedTurn, Verdict};

use super::verdict_color;
use crate::crossword::legible;
use crate::theme;
use crate::widgets::{Button, Cell, Column, Table, input, label, layout};

/// A narrower list has no room for the best moves.
const WIDE: f32 = 420.0;

pub enum Clicked {
    /// By its index in the report.
    Turn(usize),
    Practise,
}

pub fn show_player_menu(ui: &mut Ui, place: Rect, report: &Report, player: &mut Option<usize>) {
    let mut players = vec![(None, "Everyone".to_owned())];
    for (at, summary) in report.summaries().iter().enumerate() {
        players.push((Some(at), summary.short_name.clone()));
    }
    layout::within(ui, place, |ui| {
        ui.spacing_mut().button_padding.y = 4.0;
        input::menu(ui, "Whose turns", place.width(), player, &players)
    });
}

pub fn show_costliest(
    ui: &mut Ui,
    report: &Report,
    current: Option<usize>,
    player: Option<usize>,
) -> Option<Clicked> {
    if report.costliest(player).next().is_none() {
        let text = if report.turns.iter().any(|turn| turn.verdict().is_some()) {
            "No turn lost much. Well played."
        } else {
            "No rack is known in full, so no turn is judged."
        };
        label::quiet(ui, text);
    }
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    for turn in report.costliest(player) {
        if show_costly_turn(ui, turn, current) {
            clicked = Some(Clicked::Turn(turn.index()));
        }
    }
    if report.has_missed_plays(player)
        && Button::link("Practise the missed plays ›").show(ui).clicked()
    {
        clicked = Some(Clicked::Practise);
    }
    clicked
}

/// Returns the turn that was clicked.
pub fn show_all(
    ui: &mut Ui,
    report: &Report,
    current: Option<usize>,
    player: Option<usize>,
) -> Option<usize> {
    let colors = theme::colors(ui.ctx());
    let shown: Vec<&ReviewedTurn> = report.turns.iter().filter(|turn| turn.is_by(player)).collect();
    let is_wide = ui.available_width() > WIDE;
    let columns = [
        Column::right("#", 0.9),
        Column::left("Played", 4.0),
        if is_wide { Column::left("Best", 4.0) } else { Column::left("", 0.0) },
        Column::right("Lost", 1.6),
        Column::right("Verdict", 3.0),
    ];
    let selected = shown.iter().position(|turn| Some(turn.index()) == current);
    let table = Table::new("turns", columns).row_height(29.0).selectable(selected);
    let pointed = table.show(ui, shown.len(), |row| {
        let turn = shown[row];
        let flag = if turn.invalid_words.is_empty() { "" } else { "*" };
        let names_best = is_wide && turn.verdict() != Some(Verdict::Best);
        [
            Cell::Quiet(turn.number.to_string()),
            Cell::Plain(format!("{}{flag}", legible::moves(&turn.played))),
            Cell::Quiet(legible::moves(if names_best { turn.best_name() } else { "" })),
            Cell::Plain(turn.points_lost().unwrap_or_default()),
            Cell::Colored(turn.verdict_name(), verdict_color(turn.verdict(), colors)),
        ]
    });
    pointed.clicked.map(|row| shown[row].index())
}

/// One of the costliest turns, with its reason. Returns true if it was clicked.
fn show_costly_turn(ui: &mut Ui, turn: &ReviewedTurn, current: Option<usize>) -> bool {
    let (colors, is_current) = (theme::colors(ui.ctx()), current == Some(turn.index()));
    let (width, comment) = (ui.available_width(), legible::moves(&turn.comment()));
    let reason =
        ui.painter().layout(comment.clone(), theme::regular(14.0), colors.quiet, width - 16.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, reason.size().y + 32.0), Sense::click());
    let name = || format!("{}. {comment}", turn.short_heading());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, name()));
    if is_current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            7.0,
            colors.line.gamma_multiply(if is_current { 1.0 } else { 0.5 }),
        );
    }
    let mut inner = rect.shrink2(vec2(8.0, 5.0));
    let mut title = layout::cut_top(&mut inner, 20.0, 1.0);
    let (font, ink) = (theme::semibold(14.0), verdict_color(turn.verdict(), colors));
    if let Some(lost) = turn.losses().first() {
        let lost = label::fitted(ui, title, Align2::RIGHT_CENTER, lost, font.clone(), ink);
        title.max.x = lost.left() - 8.0;
    }
    label::fitted(ui, title, Align2::LEFT_CENTER, &turn.short_heading(), font, colors.text);
    ui.painter().galley(inner.min, reason, colors.quiet);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
