//! The board with the tiles being laid, the line under it, the rack and the primary button.

use egui::{Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};
use tilery_crossword::{Play, SeatView, Square};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rack, Tile, TileSet};

use super::preview::Preview;
use super::{Gesture, Lay, Surface};
use crate::crossword::board::{self, ArrowLook, BoardView, Grid, Places};
use crate::theme;
use crate::widgets::keys::{self, Typed};
use crate::widgets::rack::{RackEvent, RackView, Whereabouts};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, dialog, label, layout, motion};

/// What the surface shows besides the tiles that are down.
pub struct Scene<'a> {
    pub view: &'a SeatView,
    pub words: &'a Lexicon,
    /// The play to highlight, and the time at which it was made.
    pub last_play: Option<(&'a Play, f64)>,
    pub ghost: Option<&'a Play>,
    /// Comes before the advice on laying tiles.
    pub prefix: String,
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
struct Frame<'a> {
    surface: &'a Surface,
    scene: &'a Scene<'a>,
    places: &'a Places,
    preview: Option<&'a Preview>,
}

impl Surface {
    pub fn show(&self, ui: &mut Ui, places: &Places, scene: &Scene, tray: Tray) -> Vec<Gesture> {
        let preview = Preview::of(&self.laying.draft, scene.view, scene.words);
        let frame = Frame { surface: self, scene, places, preview: preview.as_ref() };
        let mut lays = Vec::from_iter(frame.show_board(ui));
        match tray {
            Tray::FaceUp(rack) => {
                lays.extend(frame.show_rack(ui, rack));
                lays.extend(frame.show_laid(ui, rack));
            }
            Tray::FaceDown(held) => paint_backs(ui, places.rack, held),
        }
        paint_drop_target(ui, places.grid);
        frame.show_line(ui, places.line);
        let proceed = frame.show_primary(ui).then_some(Gesture::Proceed);
        if let Some(square) = self.laying.draft.unnamed_blank() {
            lays.extend(ask_letter(ui, square, &scene.view.tiles));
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
        let (Scene { view, last_play, ghost, .. }, grid) = (self.scene, self.places.grid);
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
        let laying = &self.surface.laying;
        let preview = self.preview.filter(|_| !self.hides_laid());
        let bubble = preview.and_then(|preview| preview.show_bubble(ui, grid, view));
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
    fn explain(&self, response: Response, square: Option<Square>) {
        let premium = square.and_then(|square| self.scene.view.layout.premium(square));
        let preview = self.preview.filter(|preview| preview.total().is_some());
        if premium.is_some() || preview.is_some() {
            response.on_hover_ui(|ui| {
                if let Some(premium) = premium {
                    label::quiet(ui, board::explain(premium));
                }
                if let Some(preview) = preview {
                    preview.explain(ui);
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
            RackEvent::Dropped(piece, pos) => {
                Some(Lay::Drop(piece, self.places.grid.square_at(pos)?))
            }
        }
    }

    fn show_laid(&self, ui: &mut Ui, rack: &mut RackView) -> Option<Lay> {
        let (laying, places, set) = (&self.surface.laying, self.places, &*self.scene.view.tiles);
        let outline = self.preview.map(|preview| preview.color(theme::colors(ui.ctx())));
        let shake = self.surface.shake.offset(ui.ctx());
        let mut lay = None;
        for &(square, piece) in laying.pieces().iter().filter(|_| !self.hides_laid()) {
            let look = match laying.draft.get(square).and_then(|laid| laid.letter) {
                Some(letter) if piece.tile == Tile::Blank => Look::blank_as(set, letter),
                _ => Look::of(set, piece.tile),
            };
            let place = places.grid.place(square).translate(shake);
            if shake.x != 0.0 {
                motion::put(ui.ctx(), piece.id, place);
            }
            let (look, name) = (look.outlined(outline), format!("{square}, new tile"));
            let response = tile::show(ui, piece.id, place, look, &name, Sense::click_and_drag());
            let dropped_at = response.interact_pointer_pos().filter(|_| response.drag_stopped());
            if let Some(pos) = dropped_at.filter(|&pos| places.rack.contains(pos)) {
                rack.move_near(piece, places.rack, pos.x);
            }
            if let Some(target) = dropped_at.and_then(|pos| places.grid.square_at(pos)) {
                lay = Some(Lay::Drop(piece, target));
            } else if dropped_at.is_some() || response.clicked() {
                lay = Some(Lay::TakeBack(square));
            }
            self.explain(response, Some(square));
        }
        lay
    }

    fn show_line(&self, ui: &mut Ui, rect: Rect) {
        let colors = theme::colors(ui.ctx());
        let (text, font, color) = match (&self.surface.problem, self.preview) {
            (Some(problem), _) => (problem.clone(), theme::semibold(14.0), colors.invalid),
            (None, Some(preview)) if preview.total().is_some() => {
                (preview.line(), theme::semibold(14.0), preview.color(colors))
            }
            (None, Some(preview)) => (preview.line(), theme::regular(14.0), colors.quiet),
            (None, None) => (self.advice(), theme::regular(14.0), colors.quiet),
        };
        let shown = board::show_line(ui, rect, &text, font, color);
        self.explain(ui.interact(shown, ui.unique_id().with("line"), Sense::hover()), None);
    }

    fn advice(&self) -> String {
        let (laying, Scene { view, prefix, advice, .. }) = (&self.surface.laying, self.scene);
        let advice = match advice {
            Some(advice) => advice,
            None if laying.picked.is_some() => "Click a square for this tile.",
            None if laying.arrow.is_some() => {
                "Type, or click tiles. Click again or press Space to turn."
            }
            None if view.is_last_chance() => "One more scoreless turn ends the game.",
            None if view.board.is_empty() => "Make a word across the star: drag tiles, or type.",
            None => "Drag tiles, or click a square and type.",
        };
        format!("{prefix}{advice}")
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

/// Frames the square that a tile being dragged would land on.
fn paint_drop_target(ui: &Ui, grid: Grid) {
    let pointer = ui.ctx().dragged_id().and(ui.ctx().pointer_latest_pos());
    if let Some(square) = pointer.and_then(|pos| grid.square_at(pos)) {
        let (place, stroke) =
            (grid.place(square), Stroke::new(2.0, theme::colors(ui.ctx()).accent));
        ui.painter().rect_stroke(place, place.width() * 0.12, stroke, StrokeKind::Outside);
    }
}

fn ask_letter(ui: &Ui, square: Square, set: &TileSet) -> Option<Lay> {
    const IN_A_ROW: usize = 9;
    let alphabet = set.alphabet();
    let mut chosen = None;
    let dismissed = dialog::show(ui, "Which letter is the blank?", 440.0, |ui| {
        for row in alphabet.letters().collect::<Vec<_>>().chunks(IN_A_ROW) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 42.0));
            for (&letter, place) in row.iter().zip(layout::columns(rect, IN_A_ROW, 7.0)) {
                let spelling = alphabet.spelling(letter);
                if Button::new(spelling)
                    .named(format!("Blank as {spelling}"))
                    .at(ui, place)
                    .clicked()
                {
                    chosen = Some(letter);
                }
            }
        }
        for typed in keys::typed(ui) {
            if let Typed::Character(key) = typed {
                chosen = chosen.or(alphabet.letter(&key.to_string()));
            }
        }
    });
    let named = chosen.map(|letter| Lay::NameBlank(square, letter));
    named.or(dismissed.then_some(Lay::TakeBack(square)))
}
