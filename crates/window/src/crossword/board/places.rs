//! Where everything goes on a screen with a board, in a wide window and in a narrow one.

use egui::{Rect, Ui, Vec2, pos2, vec2};

use super::grid::{Grid, SQUARES};
use crate::theme::{self, BUTTON_HEIGHT, CARD_RADIUS, GAP};
use crate::widgets::layout;

/// The narrowest and the widest that the column beside the board may be.
const SIDE_WIDTHS: [f32; 2] = [340.0, 560.0];
const LABELS: f32 = 24.0;
const EDGE: f32 = 14.0;
const LINE_HEIGHT: f32 = 34.0;
/// The part of that which a tile that is picked up rises into.
const LIFT: f32 = 6.0;

/// Between two rows or buttons of a narrow window.
pub const ROW_GAP: f32 = 6.0;
/// How far into the page's margins the board may reach there.
const BLEED: f32 = 4.0;
/// Seven tiles that a finger can take need this much, however small the board is.
const RACK_WIDTH: f32 = 344.0;
const PRIMARY_HEIGHT: f32 = 56.0;

pub struct Places {
    pub grid: Grid,
    /// One line of text under the board.
    pub line: Rect,
    /// The room for a rack, and for the primary button.
    pub rack: Rect,
    pub primary: Rect,
    /// The column at the right, or in a narrow window the room above the board.
    pub side: Rect,
}

impl Places {
    /// Divides the `body` of a wide window, and paints the card that the board lies on.
    pub fn within(ui: &Ui, body: Rect) -> Self {
        let tray_height = (body.height() * 0.075).clamp(40.0, 64.0).round();
        let around = vec2(LABELS + 2.0 * EDGE + 6.0, LABELS + LINE_HEIGHT + tray_height + EDGE);
        let room = body.size() - around - vec2(SIDE_WIDTHS[0] + GAP, 0.0);
        let grid_side = (room.min_elem() / SQUARES).floor().max(8.0) * SQUARES;

        let mut side = layout::narrowed(body, grid_side + around.x + GAP + SIDE_WIDTHS[1]);
        let card = layout::cut_left(&mut side, grid_side + around.x, GAP);
        ui.painter().rect_filled(card, CARD_RADIUS, theme::colors(ui.ctx()).card);

        let top = card.center().y - (grid_side + around.y) / 2.0 + LABELS + 4.0;
        let corner = pos2(card.left() + EDGE + LABELS, top).round();
        let mut grid = Grid::within(Rect::from_min_size(corner, Vec2::splat(grid_side)));
        grid.has_labels = true;
        let below = grid.frame().left_bottom();
        let mut rack = Rect::from_min_size(below, vec2(grid_side, LINE_HEIGHT + tray_height));
        let line = layout::cut_top(&mut rack, LINE_HEIGHT - LIFT, LIFT);
        let primary = layout::cut_right(&mut rack, (grid_side * 0.25).round(), 12.0);
        let primary = layout::centered(primary, vec2(primary.width(), 48.0));
        Self { grid, line, rack, primary, side }
    }

    /// Divides the `body` of a narrow window, from the top down: the side, which has between the two
    /// `side_heights`, the board, the line, the rack, and buttons. Those share a row with the primary
    /// one, unless there is room for two. Returns their room too.
    pub fn upright(body: Rect, side_heights: [f32; 2]) -> (Self, Rect) {
        let mut rest = body.expand2(vec2(BLEED, 0.0));
        let rack_height = (rest.width() / 7.6).min(60.0).floor();
        let around = side_heights[0] + 2.0 * BUTTON_HEIGHT + rack_height + 3.0 * ROW_GAP;
        let board = Grid::within(rest.with_max_y(rest.bottom() - around)).frame().width();
        rest = layout::narrowed(rest, board.max(RACK_WIDTH));

        let mut spare = rest.height() - around - board;
        let mut take = |most: f32| {
            let taken = spare.clamp(0.0, most).floor();
            spare -= taken;
            taken
        };
        let second_row = PRIMARY_HEIGHT + 2.0 * ROW_GAP;
        let has_two_rows = rest.height() - around - board >= second_row;
        let (mut buttons, primary);
        if has_two_rows {
            take(second_row);
            primary = layout::cut_bottom(&mut rest, PRIMARY_HEIGHT, ROW_GAP + 2.0);
            buttons = layout::cut_bottom(&mut rest, BUTTON_HEIGHT + 4.0, ROW_GAP);
        } else {
            buttons = layout::cut_bottom(&mut rest, BUTTON_HEIGHT + take(4.0), ROW_GAP);
            primary = layout::cut_right(&mut buttons, (rest.width() * 0.3).round(), ROW_GAP);
        }
        rest.max.y -= take(6.0);
        let side_height = side_heights[0] + take(side_heights[1] - side_heights[0]);
        let side = layout::cut_top(&mut rest, side_height, ROW_GAP);
        rest.max.y -= take(12.0);
        let rack = layout::cut_bottom(&mut rest, rack_height, ROW_GAP);
        let line = layout::cut_bottom(&mut rest, BUTTON_HEIGHT + take(16.0), 0.0);
        (Self { grid: Grid::within(rest), line, rack, primary, side }, buttons)
    }
}
