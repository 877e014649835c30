//! Where the parts of the play screen are.

use egui::{Pos2, Rect, Ui, vec2};
use tilery_bricks::Game;

use super::projection::Projection;
use super::scenery::{self, Backdrop};
use crate::widgets::{keys, layout};

const STRIP_HEIGHT: f32 = 52.0;
/// A narrow strip has the score and the lives on a line of their own.
const NARROW_STRIP_HEIGHT: f32 = 96.0;
const EFFECTS_HEIGHT: f32 = 26.0;
const LEAST_PAD_HEIGHT: f32 = 96.0;
const MOST_PAD_HEIGHT: f32 = 300.0;
const GAP: f32 = 8.0;

pub struct Stage {
    pub view: Projection,
    pub backdrop: Backdrop,
    /// Across the top, for the level's name, the score and the lives.
    pub strip: Rect,
    /// A row for the running effects.
    pub effects: Rect,
    /// Below the field, for a finger that steers.
    pub pad: Option<Rect>,
    /// For the Pause button of a wide touch screen, whose strip is too small for a hurried finger.
    pub pause: Option<Rect>,
}

impl Stage {
    /// Fills the window.
    pub fn of(ui: &Ui, game: &Game) -> Self {
        let (area, is_narrow) = (ui.max_rect(), layout::is_narrow(ui.ctx()));
        let mut room = area;
        let strip = layout::cut_top(
            &mut room,
            if is_narrow { NARROW_STRIP_HEIGHT } else { STRIP_HEIGHT },
            0.0,
        );
        let has_pad = !keys::are_at_hand(ui.ctx());
        let below = if has_pad { LEAST_PAD_HEIGHT + 2.0 * GAP } else { 0.0 }
            + if is_narrow { EFFECTS_HEIGHT } else { 0.0 };
        let view =
            Projection::within(room.with_max_y(room.bottom() - below), game.layout().ceiling);
        let most_below = if has_pad { MOST_PAD_HEIGHT } else { 0.0 };
        let spare = (room.bottom() - view.rect.bottom() - most_below).max(0.0);
        let view = view.translate(vec2(0.0, (spare / 2.0).round()));

        let mut rest =
            Rect::from_x_y_ranges(view.rect.x_range(), view.rect.bottom()..=area.bottom());
        rest = rest.shrink2(vec2(GAP, 0.0));
        // A wide field has room for them under the paddle.
        let effects = match is_narrow {
            true => layout::cut_top(&mut rest, EFFECTS_HEIGHT, 0.0),
            false => rest.with_min_y(rest.top() - EFFECTS_HEIGHT).with_max_y(rest.top()),
        };
        rest = rest.shrink2(vec2(0.0, GAP));
        let pause = (has_pad && !is_narrow).then(|| layout::cut_right(&mut rest, 130.0, GAP));
        let backdrop = Backdrop { world: scenery::world_of(game), area, view, has_walls: true };
        Self { view, backdrop, strip, effects, pad: has_pad.then_some(rest), pause }
    }

    /// Whether a finger that lands at `pos` is meant for the paddle, not for the strip or Pause.
    pub fn is_for_steering(&self, pos: Pos2) -> bool {
        pos.y > self.strip.bottom() && !self.pause.is_some_and(|pause| pause.contains(pos))
    }
}
