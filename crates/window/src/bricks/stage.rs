//! Where the parts of the play screen are.

use egui::{Pos2, Rect, Ui, vec2};

use super::projection::Projection;
use crate::widgets::{keys, layout};

/// The height of the score, the lives and the effects above a narrow layout's field.
const STRIP_HEIGHT: f32 = 84.0;
const LEAST_PAD_HEIGHT: f32 = 96.0;
const MOST_PAD_HEIGHT: f32 = 300.0;
const GAP: f32 = 8.0;

pub struct Stage {
    pub view: Projection,
    /// For the score and the effects: beside the field, or in a narrow layout above it.
    pub panel: Rect,
    /// Below the field, for a finger that steers.
    pub pad: Option<Rect>,
    /// For the Pause button of a wide touch screen, whose header is too small for a hurried finger.
    pub pause: Option<Rect>,
}

impl Stage {
    pub fn within(ui: &Ui, body: Rect) -> Self {
        if layout::is_narrow(ui.ctx()) {
            Self::narrow(body)
        } else if keys::are_at_hand(ui.ctx()) {
            let (view, panel) = Projection::with_side(body);
            Self { view, panel, pad: None, pause: None }
        } else {
            Self::wide_by_touch(body)
        }
    }

    /// Whether a finger that lands at `pos` is meant for the paddle, not for the header or Pause.
    pub fn is_for_steering(&self, pos: Pos2) -> bool {
        pos.y > self.view.rect.top() && !self.pause.is_some_and(|pause| pause.contains(pos))
    }

    fn narrow(mut body: Rect) -> Self {
        let field_room = body.with_max_y(body.bottom() - STRIP_HEIGHT - LEAST_PAD_HEIGHT - GAP);
        // The field takes the margins too: every point of its width counts.
        let frame = Projection::within(field_room.expand2(vec2(9.0, 0.0))).frame().size();
        let spare = body.height() - STRIP_HEIGHT - frame.y - GAP - MOST_PAD_HEIGHT;
        layout::cut_top(&mut body, spare.max(0.0) / 2.0, 0.0);
        let panel = layout::cut_top(&mut body, STRIP_HEIGHT, 0.0);
        let middle = layout::cut_top(&mut body, frame.y, GAP).center();
        let view = Projection::within(Rect::from_center_size(middle, frame));
        Self { view, panel, pad: Some(body), pause: None }
    }

    fn wide_by_touch(body: Rect) -> Self {
        let above = body.with_max_y(body.bottom() - LEAST_PAD_HEIGHT - GAP);
        let (view, panel) = Projection::with_side(above);
        let below = panel.bottom() + GAP..=panel.bottom() + GAP + LEAST_PAD_HEIGHT;
        let pad = Rect::from_x_y_ranges(view.frame().x_range(), below.clone());
        Self {
            view,
            panel,
            pad: Some(pad),
            pause: Some(Rect::from_x_y_ranges(panel.x_range(), below)),
        }
    }
}
