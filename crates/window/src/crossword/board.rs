//! The board, for every screen that shows one.

use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, pos2, vec2,
};
use tilery_crossword::{Board, Direction, Face, Layout, Play, Premium, Square};
use tilery_tiles::TileSet;

use crate::theme::{self, CARD_RADIUS, GAP};
use crate::widgets::tile::{self, Look};
use crate::widgets::{label, layout, motion};

/// The narrowest and the widest that the column beside the board may be.
const SIDE_WIDTHS: [f32; 2] = [340.0, 560.0];
const LABELS: f32 = 24.0;
const EDGE: f32 = 14.0;
const LINE_HEIGHT: f32 = 34.0;
/// The part of that which a tile that is picked up rises into.
const LIFT: f32 = 6.0;

/// Where everything goes on a screen with a board.
pub struct Places {
    pub grid: Grid,
    /// One line of text under the board.
    pub line: Rect,
    /// The room for a rack, and for the primary button beside it.
    pub rack: Rect,
    pub primary: Rect,
    /// The column at the right.
    pub side: Rect,
}

impl Places {
    /// Divides `body`, and paints the card that the board lies on.
    pub fn within(ui: &Ui, body: Rect) -> Self {
        let tray_height = (body.height() * 0.075).clamp(40.0, 64.0).round();
        let around = vec2(LABELS + 2.0 * EDGE + 6.0, LABELS + LINE_HEIGHT + tray_height + EDGE);
        let room = body.size() - around - vec2(SIDE_WIDTHS[0] + GAP, 0.0);
        let pitch = (room.min_elem() / Square::SIDE as f32).floor().max(8.0);
        let grid_side = pitch * Square::SIDE as f32;

        let mut side = layout::narrowed(body, grid_side + around.x + GAP + SIDE_WIDTHS[1]);
        let card = layout::cut_left(&mut side, grid_side + around.x, GAP);
        ui.painter().rect_filled(card, CARD_RADIUS, theme::colors(ui.ctx()).card);

        let top = card.center().y - (grid_side + around.y) / 2.0 + LABELS + 4.0;
        let grid = Grid { origin: pos2(card.left() + EDGE + LABELS, top).round(), pitch };
        let below = grid.origin + vec2(0.0, grid_side);
        let mut rack = Rect::from_min_size(below, vec2(grid_side, LINE_HEIGHT + tray_height));
        let line = layout::cut_top(&mut rack, LINE_HEIGHT - LIFT, LIFT);
        let primary = layout::cut_right(&mut rack, (grid_side * 0.25).round(), 12.0);
        let primary = layout::centered(primary, vec2(primary.width(), 48.0));
        Self { grid, line, rack, primary, side }
    }
}

/// The place of each square.
#[derive(Clone, Copy)]
pub struct Grid {
    origin: Pos2,
    pitch: f32,
}

impl Grid {
    pub fn rect(self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(self.pitch * Square::SIDE as f32))
    }

    /// Where a square, or a tile on it, is painted.
    pub fn place(self, square: Square) -> Rect {
        let corner = self.origin + self.pitch * vec2(square.column() as f32, square.row() as f32);
        Rect::from_min_size(corner, Vec2::splat(self.pitch)).shrink(1.0)
    }

    pub fn square_at(self, pos: Pos2) -> Option<Square> {
        let cell = (pos - self.origin) / self.pitch;
        Square::new(cell.y as usize, cell.x as usize).filter(|_| self.rect().contains(pos))
    }
}

pub struct BoardView<'a> {
    board: &'a Board,
    layout: &'a Layout,
    set: &'a TileSet,
    /// The last play, and the time at which it was made.
    last_play: Option<(&'a Play, f64)>,
    ghost: Option<(&'a Play, Color32)>,
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, layout: &'a Layout, set: &'a TileSet) -> Self {
        Self { board, layout, set, last_play: None, ghost: None }
    }

    /// Highlights a play that is on the board. Its tiles drop in from the time `since`.
    pub fn last_play(self, play: Option<&'a Play>, since: f64) -> Self {
        Self { last_play: play.map(|play| (play, since)), ..self }
    }

    /// Shows a play outlined in that colour: a little faint on empty squares, and over any tiles.
    pub fn ghost(self, ghost: Option<(&'a Play, Color32)>) -> Self {
        Self { ghost, ..self }
    }

    /// Returns the square under the pointer, or the one just clicked.
    pub fn show(&self, ui: &mut Ui, grid: Grid) -> Option<(Square, Response)> {
        paint_labels(ui.painter(), grid);
        let mut faint = ui.painter().clone();
        faint.set_opacity(0.8);
        let mut pointed = None;
        for square in Square::all() {
            let (place, premium) = (grid.place(square), self.layout.premium(square));
            let dropping = self.last_play.filter(|(play, _)| play.get(square).is_some());
            match (self.board.get(square), self.ghost_on(square)) {
                (under, Some((face, outline))) => {
                    let painter = if under.is_some() { ui.painter() } else { &faint };
                    tile::paint(painter, place, look(self.set, face).mint().outlined(outline));
                }
                (Some(face), _) if dropping.is_none() => {
                    tile::paint(ui.painter(), place, look(self.set, face));
                }
                _ if square == Square::CENTRE => paint_centre(ui.painter(), place, premium),
                _ => paint_square(ui.painter(), place, premium),
            }
            // The arrow keys reach the squares, so Tab passes over them.
            let response =
                ui.interact(place.expand(1.0), ui.unique_id().with(square), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name(square)));
            if response.clicked() || pointed.is_none() && response.hovered() {
                pointed = Some((square, response));
            }
        }
        self.paint_last_play(ui, grid);
        pointed
    }

    fn ghost_on(&self, square: Square) -> Option<(Face, Color32)> {
        self.ghost.and_then(|(play, outline)| Some((play.get(square)?, outline)))
    }

    fn paint_last_play(&self, ui: &Ui, grid: Grid) {
        let Some((play, since)) = self.last_play else { return };
        for (index, &(square, face)) in play.placed().iter().enumerate() {
            if self.ghost_on(square).is_some() {
                continue;
            }
            let landed = motion::progress(ui.ctx(), since + 0.05 * index as f64, 0.2);
            let mut painter = ui.painter().clone();
            painter.set_opacity(landed);
            let place = grid.place(square).translate(vec2(0.0, (landed - 1.0) * grid.pitch * 0.4));
            tile::paint(&painter, place, look(self.set, face).gold());
        }
    }

    /// What a screen reader says: `H8, 2W`, or `H8, tile A`.
    fn name(&self, square: Square) -> String {
        if let Some((face, _)) = self.ghost_on(square) {
            return format!("{square}, shown with {}", look(self.set, face).name());
        }
        match (self.board.get(square), self.layout.premium(square)) {
            (Some(face), _) => format!("{square}, tile {}", look(self.set, face).name()),
            (None, Some(premium)) => format!("{square}, {premium}"),
            (None, None) => format!("{square}, empty"),
        }
    }
}

fn look(set: &TileSet, face: Face) -> Look<'_> {
    if face.blank { Look::blank_as(set, face.letter) } else { Look::of(set, face.letter) }
}

fn paint_labels(painter: &Painter, grid: Grid) {
    let font = theme::regular((grid.pitch * 0.32).clamp(11.0, 15.0).round());
    let color = theme::colors(painter.ctx()).quiet;
    for square in Square::all().filter(|square| square.row() == square.column()) {
        let middle = grid.place(square).center();
        let (above, beside) =
            (pos2(middle.x, grid.origin.y - 4.0), pos2(grid.origin.x - 7.0, middle.y));
        painter.text(above, Align2::CENTER_BOTTOM, square.column_letter(), font.clone(), color);
        painter.text(beside, Align2::RIGHT_CENTER, square.row() + 1, font.clone(), color);
    }
}

fn paint_ground(painter: &Painter, place: Rect, premium: Option<Premium>) {
    let colors = theme::colors(painter.ctx());
    let fill = match premium {
        None => colors.line,
        Some(Premium::Letter(2)) => colors.double_letter,
        Some(Premium::Letter(_)) => colors.triple_letter,
        Some(Premium::Word(2)) => colors.double_word,
        Some(Premium::Word(_)) => colors.triple_word,
    };
    painter.rect_filled(place, place.width() * 0.12, fill);
}

/// An empty square, with the label of its premium.
pub fn paint_square(painter: &Painter, place: Rect, premium: Option<Premium>) {
    paint_ground(painter, place, premium);
    if let Some(premium) = premium {
        let font = theme::semibold((place.width() * 0.31).max(10.0).round());
        let ink = theme::colors(painter.ctx()).text;
        painter.text(place.center(), Align2::CENTER_CENTER, premium, font, ink);
    }
}

/// The square that the first play covers: a star, above its label.
fn paint_centre(painter: &Painter, place: Rect, premium: Option<Premium>) {
    paint_ground(painter, place, premium);
    let side = place.width();
    let ink = theme::colors(painter.ctx()).text;
    let raised = vec2(0.0, if premium.is_some() { 0.17 * side } else { 0.0 });
    let star = theme::regular((side * 0.44).round());
    painter.text(place.center() - raised, Align2::CENTER_CENTER, '★', star, ink);
    if let Some(premium) = premium {
        let font = theme::semibold((side * 0.27).max(9.0).round());
        painter.text(place.center() + raised * 1.4, Align2::CENTER_CENTER, premium, font, ink);
    }
}

/// What a premium square does, for its tooltip.
pub fn explain(premium: Premium) -> String {
    let (times, what) = match premium {
        Premium::Letter(times) => (times, "The tile laid here"),
        Premium::Word(times) => (times, "Each word through a tile laid here"),
    };
    format!("{what} counts {times} times, on that turn only.")
}

#[derive(Clone, Copy, PartialEq)]
pub enum ArrowLook {
    Whole,
    /// For a square that something covers.
    FrameAndTip,
}

impl ArrowLook {
    pub fn on(square: Square, board: &Board) -> Self {
        if board.get(square).is_some() { Self::FrameAndTip } else { Self::Whole }
    }
}

/// Marks the square that typing goes to.
pub fn paint_arrow(ui: &Ui, place: Rect, direction: Direction, look: ArrowLook) {
    let colors = theme::colors(ui.ctx());
    let radius = place.width() * 0.12;
    let along = if direction == Direction::Across { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) }
        * place.width();
    let head = |tip: Pos2, size: f32| {
        let (base, half) = (tip - along * size, along.rot90() * size * 0.8);
        Shape::convex_polygon(vec![tip, base - half, base + half], colors.accent, Stroke::NONE)
    };
    if look == ArrowLook::FrameAndTip {
        ui.painter().add(head(place.center() + along * 0.68, 0.2));
    } else {
        ui.painter().rect_filled(place, radius, colors.well);
        let shaft = [place.center() - along * 0.26, place.center() + along * 0.05];
        ui.painter().line_segment(shaft, Stroke::new(place.width() * 0.1, colors.accent));
        ui.painter().add(head(place.center() + along * 0.29, 0.27));
    }
    ui.painter().rect_stroke(place, radius, Stroke::new(2.0, colors.accent), StrokeKind::Inside);
}

/// The line under the board.
pub fn show_line(ui: &mut Ui, rect: Rect, text: &str, font: FontId, color: Color32) -> Rect {
    label::fitted(ui, rect, Align2::LEFT_CENTER, text, font, color)
}
