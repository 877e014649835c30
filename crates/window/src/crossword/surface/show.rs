//! The board with the tiles being laid, the line under it, the rack and the primary button.

use egui::{Rect, Response, Sense, Stroke, StrokeKind, Ui};
use tilery_crossword::{Play, SeatView, Square};
use tilery_lexicon::Lexicon;
use tilery_session::crossword::Preview;
use tilery_tiles::{Rack, Tile};

use super::line::Wish;
use super::preview;
use super::{Gesture, Lay, Surface, blank};
use crate::crossword::board::{self, ArrowLook, BoardView, Grid, Places};
use crate::theme;
use crate::widgets::rack::{RackEvent, RackView, Whereabouts};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, keys, label, motion};

/// What the surface shows besides the tiles that are down.
pub struct Scene<'a> {
    pub view: &'a SeatView,
    pub words: &'a Lexicon,
    /// The play to highlight, and the time at which it was made.
    pub last_play: Option<(&'a Play, f64)>,
    pub ghost: Option<&'a Play>,
    /// Whose turn it is, which comes before the advice on laying tiles.
    pub turn: Option<String>,
    /// Takes the place of that advice.
    pub advice: Option<&'a str>,
    /// The primary button, unless it plays the tiles that are down.
    pub primary: Option<&'static str>,
}

pub enum Tray<'a> {
    FaceUp(&'a mut RackView),
    /// That many tiles.
    FaceDown(usize),
}

/// The surface during one frame.
pub(super) struct Frame<'a> {
    pub surface: &'a Surface,
    pub scene: &'a Scene<'a>,
    pub places: &'a Places,
    pub preview: Option<&'a Preview>,
    /// The board as it is zoomed.
    grid: Grid,
    /// It has moved since the last frame, and the tiles on it must keep up.
    has_moved: bool,
}

impl Surface {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        scene: &Scene,
        tray: Tray,
    ) -> Vec<Gesture> {
        let grid = self.zoom.follow_fingers(ui, places.grid);
        let has_moved = self.grid.replace(grid) != Some(grid);
        let preview = Preview::of(&self.laying.draft, scene.view, scene.words);
        let frame =
            Frame { surface: self, scene, places, preview: preview.as_ref(), grid, has_moved };
        let mut lays = Vec::from_iter(frame.show_board(ui));
        match tray {
            Tray::FaceUp(rack) => {
                lays.extend(frame.show_rack(ui, rack));
                lays.extend(frame.show_laid(ui, rack));
                paint_drop_target(ui, grid, rack);
            }
            Tray::FaceDown(held) => paint_backs(ui, places.rack, held),
        }
        let wish = frame.show_line(ui);
        let proceed = frame.show_primary(ui).then_some(Gesture::Proceed);
        match wish {
            Some(Wish::WholeBoard) => self.zoom.leave(ui.ctx()),
            Some(Wish::Sum) => self.shows_sum = true,
            None => {}
        }
        if self.zoom.is_pinched() {
            lays.clear();
        } else if let [Lay::ClickSquare(square)] = lays[..]
            && self.laying.picked.is_none()
            && self.zoom.take_tap(ui.ctx(), square)
        {
            // Nor was the first tap meant for the arrow.
            (lays, self.laying.arrow) = (Vec::new(), None);
        }
        if let Some(square) = self.laying.draft.unnamed_blank() {
            lays.extend(blank::ask_letter(ui, square, &scene.view.tiles));
        }
        if self.shows_sum {
            self.shows_sum = preview.is_some_and(|preview| !preview::show_dialog(&preview, ui));
        }
        lays.into_iter().map(Gesture::Lay).chain(proceed).collect()
    }
}

impl Frame<'_> {
    /// The tiles that are down make way for a play that is pointed at, unless that is an old one.
    fn hides_laid(&self) -> bool {
        let mut squares = self.scene.ghost.into_iter().flat_map(Play::placed);
        squares.any(|&(square, _)| self.scene.view.board.get(square).is_none())
    }

    fn show_board(&self, ui: &mut Ui) -> Option<Lay> {
        let (Scene { view, last_play, ghost, .. }, grid) = (self.scene, self.grid);
        let (last_play, since) = last_play.unzip();
        let board = BoardView::new(&view.board, &view.layout, &view.tiles)
            .last_play(last_play, since.unwrap_or_default())
            .ghost(ghost.map(|play| (play, theme::colors(ui.ctx()).accent)));
        let mut click = None;
        if let Some((square, response)) = board.show(ui, grid) {
            click = response.clicked().then_some(Lay::ClickSquare(square));
            if view.board.get(square).is_none() && view.layout.premium(square).is_some() {
                self.explain(response, Some(square));
            }
        }
        let (ui, laying) = (&mut grid.clipped(ui), &self.surface.laying);
        let preview = self.preview.filter(|_| !self.hides_laid());
        let bubble = preview.and_then(|preview| preview::show_bubble(preview, ui, grid, view));
        if let Some(arrow) = laying.arrow.filter(|&arrow| laying.draft.get(arrow).is_none()) {
            let under_bubble = bubble.as_ref().and_then(|it| grid.square_at(it.rect.center()));
            let is_covered = view.board.get(arrow).is_some() || under_bubble == Some(arrow);
            let look = if is_covered { ArrowLook::FrameAndTip } else { ArrowLook::Whole };
            board::paint_arrow(ui, grid.place(arrow), laying.direction, look);
        }
        if let Some(bubble) = bubble {
            self.explain(bubble, None);
        }
        click
    }

    /// On hover, says what the premium of `square` does, and how the score adds up.
    pub(super) fn explain(&self, response: Response, square: Option<Square>) {
        let premium = square.and_then(|square| self.scene.view.layout.premium(square));
        let preview = self.preview.filter(|preview| preview.total().is_some());
        if premium.is_some() || preview.is_some() {
            response.on_hover_ui(|ui| {
                if let Some(premium) = premium {
                    label::quiet(ui, board::explain(premium));
                }
                if let Some(preview) = preview {
                    preview::explain(preview, ui);
                }
            });
        }
    }

    fn show_rack(&self, ui: &mut Ui, rack: &mut RackView) -> Option<Lay> {
        let laying = &self.surface.laying;
        let whereabouts = |piece| match laying.square_of(piece) {
            Some(_) => Whereabouts::Away,
            None if laying.picked == Some(piece) => Whereabouts::Picked,
            None => Whereabouts::Resting,
        };
        match rack.show(ui, self.places.rack, &self.scene.view.tiles, whereabouts)? {
            RackEvent::Clicked(piece) => Some(Lay::ClickPiece(piece)),
            RackEvent::Dropped(piece, pos) => Some(Lay::Drop(piece, self.grid.square_at(pos)?)),
        }
    }

    fn show_laid(&self, ui: &mut Ui, rack: &mut RackView) -> Option<Lay> {
        let (laying, places, set) = (&self.surface.laying, self.places, &*self.scene.view.tiles);
        let outline = self.preview.map(|preview| preview::color(preview, theme::colors(ui.ctx())));
        let shake = self.surface.shake.offset(ui.ctx());
        let (mut on_board, mut lay) = (self.grid.clipped(ui), None);
        for &(square, piece) in laying.pieces().iter().filter(|_| !self.hides_laid()) {
            let look = match laying.draft.get(square).and_then(|laid| laid.letter) {
                Some(letter) if piece.tile == Tile::Blank => Look::blank_as(set, letter),
                _ => Look::of(set, piece.tile),
            };
            let place = self.grid.place(square).translate(shake);
            if shake.x != 0.0 || self.has_moved {
                motion::put(ui.ctx(), piece.id, place);
            }
            let (look, name) = (look.outlined(outline), format!("{square}, new tile"));
            if !self.grid.shows(square) {
                let part = self.grid.visible_part(square);
                if part.is_positive() {
                    tile::paint(on_board.painter(), place, look);
                }
                label::announce(&mut on_board, part, &format!("{name} {}", look.name()));
                continue;
            }
            // A tile on its way from the rack is seen all the way, unless it ends on the edge.
            let ui = if self.grid.frame().contains_rect(place) { &mut *ui } else { &mut on_board };
            let response = tile::show(ui, piece.id, place, look, &name, Sense::click_and_drag());
            let dropped_at = response.interact_pointer_pos().filter(|_| response.drag_stopped());
            if let Some(pos) = dropped_at.filter(|&pos| places.rack.contains(pos)) {
                rack.move_near(piece, places.rack, pos.x);
            }
            if let Some(target) = dropped_at.and_then(|pos| self.grid.square_at(pos)) {
                lay = Some(Lay::Drop(piece, target));
            } else if dropped_at.is_some() || response.clicked() {
                lay = Some(Lay::TakeBack(square));
            }
            self.explain(response, Some(square));
        }
        lay
    }

    fn show_primary(&self, ui: &mut Ui) -> bool {
        let points = self.preview.and_then(Preview::total).map(|total| format!(" {total}"));
        let button = match self.scene.primary {
            Some(text) => Button::primary(text),
            None => Button::primary(format!("Play{}", points.unwrap_or_default()))
                .enabled(self.preview.is_some()),
        };
        let response = button.at(ui, self.places.primary);
        let clicked = response.clicked();
        self.explain(response, None);
        clicked
    }
}

fn paint_backs(ui: &Ui, rect: Rect, held: usize) {
    let side = tile::side_within(rect, Rack::SIZE);
    for back in tile::row(rect.center(), side, Rack::SIZE).take(held) {
        ui.painter().rect_filled(back, side * 0.15, theme::TILE_EDGE);
    }
}

/// Frames the square that a tile being dragged would land on. A finger hides that, so for one its row
/// and column are lit too.
fn paint_drop_target(ui: &mut Ui, grid: Grid, rack: &RackView) {
    let is_carried = rack.pieces().iter().any(|piece| ui.ctx().is_being_dragged(piece.id));
    let pointer = ui.ctx().pointer_latest_pos().filter(|_| is_carried);
    let Some(square) = pointer.and_then(|pos| grid.square_at(pos)) else { return };
    let (ui, place) = (grid.clipped(ui), grid.place(square));
    let accent = theme::colors(ui.ctx()).accent;
    if !keys::are_at_hand(ui.ctx()) {
        let row = Rect::from_x_y_ranges(grid.frame().x_range(), place.y_range());
        let column = Rect::from_x_y_ranges(place.x_range(), grid.frame().y_range());
        for band in [row, column] {
            ui.painter().rect_filled(band, 0.0, theme::ACCENT_FILL.gamma_multiply(0.25));
        }
    }
    ui.painter().rect_stroke(
        place,
        place.width() * 0.12,
        Stroke::new(2.0, accent),
        StrokeKind::Outside,
    );
}
