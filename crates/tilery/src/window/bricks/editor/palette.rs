//! The bricks and power-ups to paint with.

use eframe::egui::{Ui, vec2};
use tilery_bricks::{BrickKind, Brush, PowerUp};

use super::{Editor, Tool};
use crate::window::bricks::look::Look;
use crate::window::bricks::wall;
use crate::window::widgets::{Button, input, label, layout};

const ACROSS: usize = 4;

fn name(brush: Brush) -> &'static str {
    match brush {
        Brush::Brick(kind) => kind.spec().name,
        Brush::PowerUp(Some(power_up)) => power_up.spec().name,
        _ => "Eraser",
    }
}

impl Editor {
    pub(super) fn palette(&mut self, ui: &mut Ui) {
        let tabs = [(false, "Bricks"), (true, "Power-ups")];
        let switched = input::tabs(ui, &mut self.shows_power_ups, &tabs);
        let brushes: Vec<Brush> = match self.shows_power_ups {
            true => PowerUp::ALL.iter().map(|&power_up| Brush::PowerUp(Some(power_up))).collect(),
            false => BrickKind::ALL.iter().map(|&kind| Brush::Brick(kind)).collect(),
        };
        if switched {
            self.brush = brushes[0];
        }
        ui.spacing_mut().item_spacing.y = 5.0;
        for row in brushes.chunks(ACROSS) {
            let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 36.0));
            for (&brush, rect) in row.iter().zip(layout::columns(strip, ACROSS, 5.0)) {
                let button = Button::new("").named(name(brush)).selected(brush == self.brush);
                let response = button.at(ui, rect).on_hover_text(name(brush));
                if response.clicked() {
                    self.brush = brush;
                    self.tool = if self.tool == Tool::Erase { Tool::Paint } else { self.tool };
                    // Space and the arrows go back to the cells.
                    response.surrender_focus();
                }
                match brush {
                    Brush::Brick(kind) => {
                        wall::brick(ui.painter(), rect.shrink(5.0), Look::fresh(kind, 4))
                    }
                    Brush::PowerUp(Some(power_up)) => {
                        wall::capsule(ui.painter(), rect.shrink2(vec2(6.0, 7.0)), power_up)
                    }
                    _ => {}
                }
            }
        }
        ui.add_space(6.0);
        label::strong(ui, name(self.brush));
        if let Brush::PowerUp(Some(power_up)) = self.brush {
            label::quiet(
                ui,
                format!("{}. With none placed, they hide at random.", power_up.spec().help),
            );
        }
    }
}
