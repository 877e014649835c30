//! One turn of a review in full, or else each player's summary.

use egui::{Align2, Key, Rect, Ui};
use tilery_session::coach::percent;
use tilery_session::coach::review::{Report, ReviewedTurn, Verdict, WeighedMove};
use tilery_session::wording::count;

use super::verdict_color;
use crate::crossword::legible;
use crate::theme;
use crate::widgets::{Cell, Column, Table, keys, label, layout};
use crate::words::hide_link;

const ROW: f32 = 27.0;
/// A shorter card has no room for the headings of its table.
const TALL: f32 = 150.0;

/// The two moves that a turn compares, in the order of their rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Compared {
    Played,
    Best,
}

/// Fills `ui`. Returns true if the player wants the best move's word hidden.
pub fn show(ui: &mut Ui, turn: &ReviewedTurn, on_board: &mut Compared) -> bool {
    let mut body = ui.available_rect_before_wrap();
    show_moves(ui, &mut body, turn, on_board);
    layout::within(ui, body, |ui| {
        layout::scrolling(ui, "comment", |ui| {
            label::styled(ui, comment(turn), theme::regular(14.0), theme::colors(ui.ctx()).quiet);
            let Some(word) = turn.better().and_then(|best| best.word.as_ref()) else {
                return false;
            };
            let (_, mut row) = ui.allocate_space(egui::vec2(ui.available_width(), 20.0));
            hide_link(ui, &mut row, word)
        })
    })
}

/// The verdict and the two moves, which take their room off the top of `body`. Pointing at a move,
/// tapping it, or the up and down keys put it `on_board`.
pub fn show_moves(ui: &mut Ui, body: &mut Rect, turn: &ReviewedTurn, on_board: &mut Compared) {
    show_title(ui, layout::cut_top(body, 22.0, 2.0), turn);
    let has_better = turn.better().is_some();
    let rows = 1 + usize::from(has_better);
    let selected = usize::from(has_better && *on_board == Compared::Best);
    let has_headings = body.height() >= TALL;
    let heading = |text| if has_headings { text } else { "" };
    let columns = [
        Column::left("", 2.0),
        Column::left(heading("Move"), 4.4),
        Column::right(heading("Pts"), 1.3),
        Column::right(heading("Leave"), 2.6),
        Column::right(heading("Wins"), 1.8),
    ];
    let table = Table::new("compared", columns)
        .row_height(layout::touchable(ui.ctx(), ROW))
        .selectable(Some(selected));
    let place = layout::cut_top(body, table.height(rows), 2.0);
    let cells = |row| match turn.better() {
        Some(best) if row == 1 => best_cells(best),
        _ => played_cells(turn),
    };
    let pointed = layout::within(ui, place, |ui| table.show(ui, rows, cells));

    let has_keys = ui.memory(|memory| memory.focused().is_none());
    let keyed =
        [Key::ArrowUp, Key::ArrowDown].iter().position(|&key| has_keys && keys::pressed(ui, key));
    if let Some(row) = pointed.clicked.or(pointed.hovered).or(keyed)
        && has_better
        && row != selected
    {
        *on_board = [Compared::Played, Compared::Best][row];
        ui.ctx().request_repaint();
    }
}

pub fn show_summaries(ui: &mut Ui, report: &Report) {
    label::caption(ui, &format!("The whole game · {}", count(report.turns.len(), "turn")));
    for summary in report.summaries() {
        label::quiet(ui, summary.sentence());
    }
}

fn show_title(ui: &mut Ui, mut title: Rect, turn: &ReviewedTurn) {
    let (font, colors) = (theme::semibold(15.0), theme::colors(ui.ctx()));
    let (mut verdict, losses) = (turn.verdict_name(), turn.losses());
    if turn.verdict() > Some(Verdict::Best) && !losses.is_empty() {
        verdict = format!("{verdict}: {}", losses.join(", "));
    }
    let ink = verdict_color(turn.verdict(), colors);
    let taken = label::fitted(ui, title, Align2::RIGHT_CENTER, &verdict, font.clone(), ink);
    title.max.x = taken.left() - 8.0;
    let name = format!("Turn {} · {}", turn.number, turn.short_name);
    label::fitted(ui, title, Align2::LEFT_CENTER, &name, font, colors.text);
}

pub fn comment(turn: &ReviewedTurn) -> String {
    legible::moves(&match turn.flag() {
        Some(flag) => format!("{flag} {}", turn.comment()),
        None => turn.comment(),
    })
}

/// A turn that is not judged has no leave to show.
fn played_cells(turn: &ReviewedTurn) -> [Cell; 5] {
    let (leave, chance) = match turn.comparison() {
        Some(comparison) => (comparison.played.leave.as_str(), comparison.played.win_chance),
        None => ("", turn.win_after),
    };
    cells("Played", &turn.played, turn.score, leave, chance)
}

fn best_cells(best: &WeighedMove) -> [Cell; 5] {
    cells("Best", &best.name, best.score, &best.leave, best.win_chance)
}

fn cells(heading: &str, name: &str, score: i32, leave: &str, win_chance: f32) -> [Cell; 5] {
    [
        Cell::Quiet(heading.to_owned()),
        Cell::Strong(legible::moves(name)),
        Cell::Plain(score.to_string()),
        Cell::Quiet(leave.to_owned()),
        Cell::Plain(percent(win_chance)),
    ]
}
