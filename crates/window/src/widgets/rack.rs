//! The rack of both word games: it keeps the player's order, and its tiles can be dragged.

use std::sync::atomic::{AtomicU64, Ordering};

use egui::{Id, Key, Modifiers, Pos2, Rect, Sense, Ui, vec2};
use tilery_tiles::{Rack, Rng, Tile, TileSet};

use super::tile::{self, Look};
use super::{keys, motion};
use crate::theme;

/// One particular tile. Showing it elsewhere with [`tile::show`] and this `id` slides it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub id: Id,
    pub tile: Tile,
}

impl Piece {
    pub fn new(tile: Tile) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self { id: Id::unique(("piece", MADE.fetch_add(1, Ordering::Relaxed))), tile }
    }
}

/// What the player did to a rack, beyond reordering it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RackEvent {
    Clicked(Piece),
    /// A tile was dragged off the rack and let go here.
    Dropped(Piece, Pos2),
}

/// Where a piece is, as far as the rack cares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whereabouts {
    Resting,
    /// Raised and outlined, as chosen.
    Picked,
    /// Shown somewhere else; its place is kept.
    Away,
}

/// A player's tiles in the order that the player likes.
#[derive(Clone, Default)]
pub struct RackView {
    pieces: Vec<Piece>,
    /// Those that have not been shown yet, and slide in.
    fresh: Vec<Id>,
}

impl RackView {
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Catches up with the game's `rack`. The pieces in `spent` go, so that of two equal tiles the
    /// right one stays. The rest keep their order, and new ones fill the gaps.
    pub fn follow(&mut self, rack: &[Tile], spent: &[Piece]) {
        let mut new = rack.to_vec();
        let mut keep = |piece: &Piece| {
            let at = new
                .iter()
                .position(|&tile| tile == piece.tile)
                .filter(|_| !spent.contains(piece))?;
            new.remove(at);
            Some(*piece)
        };
        let kept: Vec<Option<Piece>> = self.pieces.iter().map(&mut keep).collect();
        let new: Vec<Piece> = new.into_iter().map(Piece::new).collect();
        self.fresh.extend(new.iter().map(|piece| piece.id));
        let mut new = new.into_iter();
        self.pieces = kept.into_iter().filter_map(|piece| piece.or_else(|| new.next())).collect();
        self.pieces.extend(new);
    }

    pub fn shuffle(&mut self, seed: u64) {
        Rng::from_seed(seed).shuffle(&mut self.pieces);
    }

    pub fn sort(&mut self) {
        self.pieces.sort_by_key(|piece| piece.tile);
    }

    /// Moves `piece` to the place that is nearest to `x`, in a rack shown in `rect`.
    pub fn move_near(&mut self, piece: Piece, rect: Rect, x: f32) {
        let place = places(rect).filter(|place| place.right() < x).count();
        self.move_to(piece, place);
    }

    fn move_to(&mut self, piece: Piece, place: usize) {
        if let Some(from) = self.pieces.iter().position(|&other| other == piece) {
            self.pieces.remove(from);
            self.pieces.insert(place.min(self.pieces.len()), piece);
        }
    }

    /// Shows the rack in the middle of `rect`. Dragging reorders it, and so do Shift and the arrow
    /// keys on the tile that has the focus.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        set: &TileSet,
        whereabouts: impl Fn(Piece) -> Whereabouts,
    ) -> Option<RackEvent> {
        for place in places(rect) {
            tile::paint_gap(ui.painter(), place);
        }
        let mut event = None;
        for (at, (piece, place)) in self.pieces.clone().into_iter().zip(places(rect)).enumerate() {
            if self.fresh.contains(&piece.id) {
                motion::put(ui.ctx(), piece.id, place.scale_from_center(0.3));
            }
            let look = Look::of(set, piece.tile);
            let (look, place, name) = match whereabouts(piece) {
                Whereabouts::Away => continue,
                Whereabouts::Resting => (look, place, "Rack"),
                Whereabouts::Picked => {
                    let raised = place.translate(vec2(0.0, -0.14 * place.height()));
                    (look.outlined(theme::colors(ui.ctx()).accent), raised, "Picked")
                }
            };
            let response = tile::show(ui, piece.id, place, look, name, Sense::click_and_drag());
            let over_rack = |pointer: &Pos2| rect.expand2(vec2(0.0, 8.0)).contains(*pointer);
            match response.interact_pointer_pos() {
                _ if response.clicked() => event = Some(RackEvent::Clicked(piece)),
                // A quick hand may move and let go between two frames.
                Some(pointer)
                    if (response.dragged() || response.drag_stopped()) && over_rack(&pointer) =>
                {
                    self.move_near(piece, rect, pointer.x);
                }
                Some(pointer) if response.drag_stopped() => {
                    event = Some(RackEvent::Dropped(piece, pointer));
                }
                _ => {}
            }
            for (key, step) in [(Key::ArrowLeft, -1), (Key::ArrowRight, 1)] {
                if response.has_focus() && keys::pressed_with(ui, Modifiers::SHIFT, key) {
                    self.move_to(piece, at.saturating_add_signed(step));
                    ui.ctx().request_repaint();
                }
            }
        }
        self.fresh.clear();
        event
    }
}

fn places(rect: Rect) -> impl Iterator<Item = Rect> {
    tile::row(rect.center(), tile::side_within(rect, Rack::SIZE), Rack::SIZE)
}
