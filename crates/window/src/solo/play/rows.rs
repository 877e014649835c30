//! Where each part of a game of Solo is on the screen.

use egui::{Pos2, Rect, vec2};
use tilery_tiles::Rack;

use crate::theme::{BUTTON_HEIGHT, PADDING};
use crate::widgets::{layout, tile};

/// The rows of the playing area, from the top.
pub struct Rows {
    pub board: Rect,
    pub tray: Tray,
    pub message: Rect,
    pub rack: Rect,
    pub buttons: Rect,
}

impl Rows {
    /// The least height for [`Self::narrow`].
    pub const LEAST_NARROW: f32 = 440.0;

    pub fn within(card: Rect) -> Self {
        let mut rest = layout::centered(card.shrink(PADDING), vec2(720.0, 620.0));
        let roomy = layout::fraction(rest.height(), 476.0, 620.0);
        let between = |tight: f32, wide: f32| tight + (wide - tight) * roomy;
        layout::cut_top(&mut rest, 30.0, 0.0);
        let board = layout::cut_top(&mut rest, between(68.0, 84.0), between(24.0, 52.0));
        let tray = layout::cut_top(&mut rest, between(92.0, 124.0), between(10.0, 16.0));
        let message = layout::cut_top(&mut rest, 58.0, 0.0);
        let buttons = layout::narrowed(
            layout::cut_bottom(&mut rest, BUTTON_HEIGHT, between(26.0, 56.0)),
            584.0,
        );
        let rack = layout::narrowed(layout::cut_bottom(&mut rest, between(66.0, 76.0), 0.0), 584.0);
        Self { board, tray: Tray(tray), message, rack, buttons }
    }

    /// The same rows on no card, so that the rack's tiles have all the width. The buttons take two.
    pub fn narrow(mut rest: Rect) -> Self {
        let spare = (rest.height() - Self::LEAST_NARROW) / 6.0;
        let buttons = layout::cut_bottom(&mut rest, 2.0 * BUTTON_HEIGHT + 14.0, 14.0 + spare);
        let side = tile::side_within(rest, Rack::SIZE);
        let rack = layout::cut_bottom(&mut rest, side, 28.0);
        layout::cut_top(&mut rest, 26.0 + spare, 0.0);
        let board = layout::cut_top(&mut rest, 56.0 + spare / 2.0, 12.0 + spare);
        let tray = layout::cut_top(&mut rest, 68.0 + spare, 4.0);
        let message = layout::centered(rest, vec2(rest.width(), 84.0));
        Self { board, tray: Tray(tray), message, rack, buttons }
    }
}

/// Where the word is put together.
pub struct Tray(pub Rect);

impl Tray {
    pub fn places(&self, count: usize) -> Vec<Rect> {
        // In a short tray, tiles shrink only once the word needs it.
        let (margin, room_for) = if self.0.width() < 500.0 { (6.0, 6) } else { (16.0, 8) };
        let room = self.0.shrink2(vec2(margin, self.0.height() * 0.17));
        tile::row(self.0.center(), tile::side_within(room, count.max(room_for)), count).collect()
    }

    /// The index that a tile let go at `pointer` would take among `others`, if it is near enough.
    pub fn index_at(&self, pointer: Pos2, others: usize) -> Option<usize> {
        let places = self.places(others);
        let passed = places.iter().filter(|place| place.center().x < pointer.x);
        self.0.expand(12.0).contains(pointer).then(|| passed.count())
    }
}
