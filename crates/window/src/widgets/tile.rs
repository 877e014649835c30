//! The tile, wherever it is: on a rack, on a board or in a picture.

use std::sync::LazyLock;

use egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, epaint, pos2, vec2,
};
use tilery_tiles::{Letter, Tile, TileSet};

use super::button::focus_ring;
use super::motion;
use crate::theme;

/// On a smaller tile the points can't be read, so its letter has their room.
const SMALL_SIDE: f32 = 25.0;

/// How a tile looks.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    /// Empty for a blank that has no letter yet.
    letter: &'a str,
    /// A blank shows none.
    points: Option<u32>,
    face: Color32,
    edge: Color32,
    outline: Option<Color32>,
}

impl<'a> Look<'a> {
    pub fn of(set: &'a TileSet, tile: impl Into<Tile>) -> Self {
        match tile.into() {
            Tile::Letter(letter) => {
                Self::showing(set.alphabet().spelling(letter), set.points(letter))
            }
            Tile::Blank => Self::bare(""),
        }
    }

    /// One with no points.
    pub fn bare(letter: &'a str) -> Self {
        Self { points: None, ..Self::showing(letter, 0) }
    }

    /// A tile that is in no set yet, as while one is edited.
    pub fn showing(letter: &'a str, points: u32) -> Self {
        Self {
            letter,
            points: Some(points),
            face: theme::TILE_FACE,
            edge: theme::TILE_EDGE,
            outline: None,
        }
    }

    /// A blank that stands for `letter`.
    pub fn blank_as(set: &'a TileSet, letter: Letter) -> Self {
        Self { points: None, ..Self::of(set, letter) }
    }

    /// Leaves the look as it is, for [`paint_word`].
    pub fn plain(self) -> Self {
        self
    }

    /// As a letter of Solo's board.
    pub fn mint(self) -> Self {
        Self { face: theme::TILE_MINT, edge: theme::TILE_MINT_EDGE, ..self }
    }

    /// As a tile of the last play.
    pub fn gold(self) -> Self {
        Self { face: theme::TILE_GOLD, edge: theme::TILE_GOLD_EDGE, ..self }
    }

    /// As a letter whose tiles are all used.
    pub fn faded(self, colors: &theme::Colors) -> Self {
        let faded = |color: Color32| color.lerp_to_gamma(colors.well, 0.4);
        Self { face: faded(self.face), edge: faded(self.edge), ..self }
    }

    /// As a letter that the player has no tile for.
    pub fn missing(self, colors: &theme::Colors) -> Self {
        self.faded(colors).outlined(colors.invalid)
    }

    pub fn outlined(self, outline: impl Into<Option<Color32>>) -> Self {
        Self { outline: outline.into(), ..self }
    }

    /// What a screen reader calls the tile.
    pub fn name(&self) -> String {
        match (self.letter, self.points) {
            ("", _) => "blank".to_owned(),
            (letter, None) => format!("blank as {letter}"),
            (letter, Some(_)) => letter.to_owned(),
        }
    }
}

fn radius(rect: Rect) -> f32 {
    rect.width() * 0.15
}

pub fn paint(painter: &Painter, rect: Rect, look: Look) {
    let side = rect.width();
    let face = rect.with_max_y(rect.bottom() - (side * 0.055).max(1.5));
    painter.rect_filled(rect, radius(rect), look.edge);
    painter.rect_filled(face, radius(rect), look.face);
    if let Some(color) = look.outline {
        let stroke = Stroke::new((side * 0.04).clamp(2.0, 3.0), color);
        painter.rect_stroke(rect, radius(rect), stroke, StrokeKind::Middle);
    }

    let shrink = [1.0, 1.0, 0.74, 0.62].get(look.letter.chars().count()).unwrap_or(&0.44);
    // Whole sizes, so that a tile that grows as it slides doesn't draw its glyph at every size.
    let font = |share: f32| theme::bold((side * share).round().max(1.0));
    if side < SMALL_SIDE {
        let ink = if look.points.is_some() { theme::INK } else { theme::BLANK_INK };
        let share = if look.points.is_some() { 0.72 } else { 0.58 };
        if look.points.is_none() {
            painter.circle_stroke(face.center(), side * 0.43, Stroke::new(1.0, look.edge));
        }
        painter.text(face.center(), Align2::CENTER_CENTER, look.letter, font(share * shrink), ink);
    } else if let Some(points) = look.points {
        let (wide, middle) = (points > 9, face.center() - side * vec2(0.035, 0.02));
        painter.text(middle, Align2::CENTER_CENTER, look.letter, font(0.56 * shrink), theme::INK);
        let corner = face.max - side * vec2(if wide { 0.04 } else { 0.075 }, 0.025);
        painter.text(corner, Align2::RIGHT_BOTTOM, points, font(0.23), theme::INK);
    } else {
        // The ring keeps a blank recognisable without its colour.
        painter.circle_stroke(face.center(), side * 0.39, Stroke::new(side * 0.035, look.edge));
        let font = font(0.5 * shrink);
        painter.text(face.center(), Align2::CENTER_CENTER, look.letter, font, theme::BLANK_INK);
    }
}

/// The dashed place where a tile was, or will go.
pub fn paint_gap(painter: &Painter, rect: Rect) {
    let colors = theme::colors(painter.ctx());
    let mut path = Vec::new();
    epaint::tessellator::path::rounded_rectangle(
        &mut path,
        epaint::RoundedRect::new(rect.shrink(1.0), radius(rect)),
    );
    path.extend(path.first().copied());
    painter.extend(Shape::dashed_line(
        &path,
        Stroke::new(1.5, colors.hovered(colors.line)),
        5.0,
        4.0,
    ));
}

/// Places for `count` tiles of `side` in a row around `center`.
pub fn row(center: Pos2, side: f32, count: usize) -> impl Iterator<Item = Rect> + Clone {
    let pitch = side * 1.11;
    let first = center.x - pitch * (count as f32 - 1.0) / 2.0;
    (0..count).map(move |at| {
        Rect::from_center_size(pos2(first + pitch * at as f32, center.y), Vec2::splat(side))
    })
}

/// The largest side at which a [`row`] of `count` tiles fits in `rect`.
pub fn side_within(rect: Rect, count: usize) -> f32 {
    rect.height().min(rect.width() / (1.11 * count as f32 - 0.11)).floor()
}

/// Paints an English word in tiles, as a picture.
pub fn paint_word(
    painter: &Painter,
    center: Pos2,
    side: f32,
    word: &str,
    style: fn(Look<'static>) -> Look<'static>,
) {
    static ENGLISH: LazyLock<TileSet> = LazyLock::new(TileSet::english);
    let letters = ENGLISH.alphabet().spell(word).unwrap_or_default();
    for (rect, &letter) in row(center, side, letters.len()).zip(&letters) {
        paint(painter, rect, style(Look::of(&ENGLISH, letter)));
    }
}

/// A tile that can be clicked, which slides to `rect` from wherever `id` was last shown. A screen
/// reader calls it `place` and its letter: "Rack Q".
pub fn show(ui: &mut Ui, id: Id, rect: Rect, look: Look, place: &str, sense: Sense) -> Response {
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{place} {}", look.name()))
    });
    match response.interact_pointer_pos().filter(|_| response.dragged()) {
        Some(pointer) => {
            let carried = Rect::from_center_size(pointer, rect.size());
            motion::put(ui.ctx(), id, carried);
            let above_all = egui::LayerId::new(egui::Order::Tooltip, id);
            paint(&ui.ctx().layer_painter(above_all), carried, look);
        }
        None => {
            let lift = if response.hovered() && sense.interactive() { -2.0 } else { 0.0 };
            paint(ui.painter(), motion::slide(ui.ctx(), id, rect).translate(vec2(0.0, lift)), look);
            focus_ring(ui, &response, radius(rect));
        }
    }
    response
}
