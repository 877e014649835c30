//! The cards beside the board: scores, moves and unseen tiles.

use eframe::egui::{Align2, Color32, Rect, Response, Stroke, StrokeKind, Ui, vec2};
use tilery_crossword::{Description, Entry, Position};
use tilery_tiles::{Bag, TileSet};

use crate::table::crossword::phrases;
use crate::window::Shell;
use crate::window::theme::{self, CARD_RADIUS};
use crate::window::widgets::{Button, Cell, Column, Table, label, layout, motion};

/// Between two cards of the column.
pub const GAP: f32 = 10.0;
const PADDING: f32 = 16.0;

/// One player on the scoreboard.
pub struct Standing<'a> {
    pub name: &'a str,
    pub score: i32,
    pub rank: usize,
    pub on_turn: bool,
    pub millis_left: Option<i64>,
}

impl<'a> Standing<'a> {
    /// Players without clocks, ranked by their scores alone.
    pub fn by_score(scores: &[(&'a str, i32)], on_turn: Option<usize>) -> Vec<Self> {
        let standing = |(seat, &(name, score)): (usize, &(&'a str, i32))| Self {
            name,
            score,
            rank: 1 + scores.iter().filter(|&&(_, other)| other > score).count(),
            on_turn: on_turn == Some(seat),
            millis_left: None,
        };
        scores.iter().enumerate().map(standing).collect()
    }
}

/// Shows a card for each player at the top of `side`, and takes that room off it.
pub fn scoreboard(ui: &mut Ui, side: &mut Rect, standings: &[Standing]) {
    let roomy = layout::fraction(side.height(), 520.0, 720.0);
    let height = if standings.len() > 2 { 60.0 + 16.0 * roomy } else { 72.0 + 28.0 * roomy };
    let has_leader = standings.iter().any(|standing| standing.rank > 1);
    for pair in standings.chunks(2) {
        let row = layout::cut_top(side, height.round(), GAP);
        for (standing, rect) in pair.iter().zip(layout::columns(row, pair.len(), GAP)) {
            ui.push_id(standing.name, |ui| score_card(ui, rect, standing, has_leader));
        }
    }
}

fn score_card(ui: &mut Ui, rect: Rect, standing: &Standing, ranked: bool) {
    let colors = theme::colors(ui.ctx());
    ui.painter().rect_filled(rect, CARD_RADIUS, colors.card);
    if standing.on_turn {
        ui.painter().rect_stroke(
            rect,
            CARD_RADIUS,
            Stroke::new(2.0, colors.accent),
            StrokeKind::Inside,
        );
    }
    let mut lower = rect.shrink2(vec2(PADDING, rect.height() * 0.12));
    let upper = layout::cut_top(&mut lower, rect.height() * 0.28, 0.0);
    let name_color = if standing.on_turn { colors.text } else { colors.quiet };
    let name =
        if standing.on_turn { format!("▶ {}", standing.name) } else { standing.name.to_owned() };
    label::fitted(ui, upper, Align2::LEFT_CENTER, &name, theme::semibold(14.0), name_color);

    let score = motion::count(ui.ctx(), ui.scope_id().with("score"), standing.score.into());
    let font = theme::bold((rect.height() * 0.38).round());
    let score =
        label::fitted(ui, lower, Align2::LEFT_CENTER, &score.to_string(), font, colors.text);
    lower.min += vec2(score.width() + 8.0, rect.height() * 0.14);
    if ranked {
        let color = if standing.rank == 1 { colors.accent } else { colors.quiet };
        let rank = phrases::ordinal(standing.rank);
        label::fitted(ui, lower, Align2::LEFT_CENTER, &rank, theme::semibold(13.0), color);
    }
    if let Some(left) = standing.millis_left {
        let color = if left <= -1000 { colors.invalid } else { colors.quiet };
        label::fitted(
            ui,
            lower,
            Align2::RIGHT_CENTER,
            &phrases::clock(left),
            theme::regular(15.0),
            color,
        );
    }
}

/// A card with less padding than most, since the column holds several.
pub fn card<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, CARD_RADIUS, theme::colors(ui.ctx()).card);
    layout::within(ui, rect.shrink2(vec2(PADDING + 2.0, PADDING - 4.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui)
    })
}

/// The move list, to be filled with [`move_row`]s.
pub fn move_table() -> Table<'static, 4> {
    let columns = [
        Column::left("", 4.7),
        Column::left("", 1.4),
        Column::left("", 4.4),
        Column::right("", 1.6),
    ];
    Table::new("moves", columns).row_height(31.0)
}

pub fn move_row(
    name: &str,
    entry: &Entry,
    description: &Description,
    doubt: Option<Color32>,
) -> [Cell; 4] {
    let (text, points) = (description.text.clone(), format!("{:+}", entry.points));
    [
        Cell::Quiet(name.to_owned()),
        Cell::Quiet(description.coordinate.clone().unwrap_or_default()),
        if description.coordinate.is_some() { Cell::Strong(text) } else { Cell::Quiet(text) },
        match doubt {
            Some(color) => Cell::Colored(format!("{points}?"), color),
            None if entry.points == 0 => Cell::Quiet("0".to_owned()),
            None => Cell::Plain(points),
        },
    ]
}

/// The tiles that a player can't see, at the bottom of `side`. It takes that room off it.
pub fn unseen(ui: &mut Ui, side: &mut Rect, tiles: &Bag, set: &TileSet) {
    let roomy = layout::fraction(side.width(), 340.0, 500.0);
    let colors = theme::colors(ui.ctx());
    let (text, font) = (phrases::grouped(tiles, set), theme::regular((13.0 + 3.0 * roomy).round()));
    let width = side.width() - 2.0 * PADDING - 14.0;
    let needed = ui.painter().layout(text.clone(), font.clone(), colors.text, width).size().y;
    let rect = layout::cut_bottom(side, (needed + 50.0).min(side.height() * 0.5), GAP);
    card(ui, rect, |ui| {
        label::caption(ui, &format!("Unseen tiles · {}", tiles.len()));
        let area = eframe::egui::ScrollArea::vertical().id_salt("unseen").min_scrolled_height(0.0);
        area.show(ui, |ui| label::styled(ui, text, font, colors.text));
    });
}

/// A row of buttons at the bottom of `side`, each with whether it is enabled. It takes that room off
/// `side`, and returns which were clicked.
pub fn buttons<const N: usize>(
    ui: &mut Ui,
    side: &mut Rect,
    buttons: [(&str, bool); N],
) -> [bool; N] {
    let mut places = layout::columns(layout::cut_bottom(side, 38.0, 8.0), N, 8.0);
    buttons.map(|(text, enabled)| {
        let response = places.next().map(|place| Button::new(text).enabled(enabled).at(ui, place));
        // Enter and the arrow keys go back to the board.
        response.filter(Response::clicked).inspect(Response::surrender_focus).is_some()
    })
}

pub fn copy_position(position: &Position, shell: &mut Shell) {
    shell.ctx.copy_text(position.to_string());
    shell.tell("Copied the position as CGP");
}
