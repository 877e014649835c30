//! The board, for every screen that shows one.

mod grid;
mod places;
mod zoom;

use egui::{
    Align2, Color32, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};
use tilery_crossword::{Board, Direction, Face, Layout, Play, Premium, Square};
use tilery_tiles::TileSet;

pub use grid::Grid;
pub use places::{Places, ROW_GAP};
pub use zoom::Zoom;

use crate::theme;
use crate::widgets::tile::{self, Look};
use crate::widgets::{layout, motion};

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
        if layout::is_narrow(ui.ctx()) {
            // It has no card to lie on there, and empty squares are too like the background.
            let (ground, card) = (grid.frame().expand(1.0), theme::colors(ui.ctx()).card);
            ui.painter().rect_filled(ground, 4.0, card);
        }
        if grid.has_labels {
            paint_labels(ui.painter(), grid);
        }
        let ui = &mut grid.clipped(ui);
        let mut faint = ui.painter().clone();
        faint.set_opacity(0.8);
        let mut pointed = None;
        for square in Square::all() {
            let (place, premium) = (grid.place(square), self.layout.premium(square));
            let dropping = self.last_play.filter(|(play, _)| play.get(square).is_some());
            let part = grid.visible_part(square);
            match (self.board.get(square), self.ghost_on(square)) {
                _ if !part.is_positive() => {}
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
            let sense = if part.is_positive() { Sense::CLICK } else { Sense::empty() };
            let response = ui.interact(part, ui.unique_id().with(square), sense);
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
            if self.ghost_on(square).is_some() || !grid.visible_part(square).is_positive() {
                continue;
            }
            let landed = motion::progress(ui.ctx(), since + 0.05 * index as f64, 0.2);
            let mut painter = ui.painter().clone();
            painter.set_opacity(landed);
            let above = vec2(0.0, (landed - 1.0) * grid.pitch() * 0.4);
            let place = grid.place(square).translate(above);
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
    let (least, gap) = if layout::is_narrow(painter.ctx()) {
        (10.0, vec2(3.0, 1.0))
    } else {
        (11.0, vec2(7.0, 4.0))
    };
    let font = theme::regular((grid.frame().width() / 47.0).clamp(least, 15.0).round());
    let color = theme::colors(painter.ctx()).quiet;
    for square in Square::all().filter(|square| square.row() == square.column()) {
        let (middle, frame) = (grid.place(square).center(), grid.frame());
        if frame.x_range().contains(middle.x) {
            let above = pos2(middle.x, frame.top() - gap.y);
            painter.text(above, Align2::CENTER_BOTTOM, square.column_letter(), font.clone(), color);
        }
        if frame.y_range().contains(middle.y) {
            let beside = pos2(frame.left() - gap.x, middle.y);
            painter.text(beside, Align2::RIGHT_CENTER, square.row() + 1, font.clone(), color);
        }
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
        let side = place.width();
        let font = theme::semibold((side * 0.31).max(10.0).min(side * 0.5).round());
        let ink = theme::colors(painter.ctx()).text;
        painter.text(place.center(), Align2::CENTER_CENTER, premium, font, ink);
    }
}

/// The square that the first play covers: a star, above its label if there is room for both.
fn paint_centre(painter: &Painter, place: Rect, premium: Option<Premium>) {
    paint_ground(painter, place, premium);
    let side = place.width();
    let premium = premium.filter(|_| side >= 24.0);
    let ink = theme::colors(painter.ctx()).text;
    let raised = vec2(0.0, if premium.is_some() { 0.17 * side } else { 0.0 });
    let star = theme::regular((side * if premium.is_some() { 0.44 } else { 0.62 }).round());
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
