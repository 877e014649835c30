//! The bricks, power-ups and things to paint with.

use egui::{Painter, Rect, Ui, vec2};
use tilery_bricks::{BrickKind, Brush, PowerUp};

use super::{Editor, Layer, Tool};
use crate::bricks::art::Picture;
use crate::bricks::look::BrickLook;
use crate::bricks::{help, wall};
use crate::widgets::{Button, input, label, layout};

const ACROSS: usize = 4;

fn name(brush: Brush) -> &'static str {
    match brush {
        Brush::Brick(kind) => kind.spec().name,
        Brush::PowerUp(Some(power_up)) => power_up.spec().name,
        _ => "Eraser",
    }
}

fn about(brush: Brush) -> String {
    match brush {
        Brush::Brick(BrickKind::One) => "Takes the colour of its row".to_owned(),
        Brush::Brick(kind) => help::about(kind).to_owned(),
        Brush::PowerUp(Some(power_up)) => {
            format!("{}. With none placed, they hide at random.", power_up.spec().help)
        }
        _ => String::new(),
    }
}

fn icon(painter: &Painter, button: Rect, brush: Brush) {
    let rect = button.shrink(5.0);
    match brush {
        Brush::Brick(kind @ BrickKind::One) => {
            let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
            wall::brick(painter, upper, BrickLook::fresh(kind, 0));
            wall::brick(painter, lower, BrickLook::fresh(kind, 1));
        }
        Brush::Brick(kind) => wall::brick(painter, rect, BrickLook::fresh(kind, 0)),
        Brush::PowerUp(Some(power_up)) => {
            Picture::Capsule(power_up).within(button).paint(painter);
        }
        _ => {}
    }
}

impl Editor {
    pub(super) fn palette(&mut self, ui: &mut Ui) {
        let tabs =
            [(Layer::Bricks, "Bricks"), (Layer::PowerUps, "Power-ups"), (Layer::Things, "Things")];
        let switched = input::tabs(ui, &mut self.layer, &tabs);
        ui.spacing_mut().item_spacing.y = 5.0;
        let brushes: Vec<Brush> = match self.layer {
            Layer::Things => return layout::scrolling(ui, "things", |ui| self.things_palette(ui)),
            Layer::PowerUps => {
                PowerUp::ALL.iter().map(|&power_up| Brush::PowerUp(Some(power_up))).collect()
            }
            Layer::Bricks => BrickKind::ALL.iter().map(|&kind| Brush::Brick(kind)).collect(),
        };
        if switched {
            (self.brush, self.placing.anchor) = (brushes[0], None);
        }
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
                icon(ui.painter(), rect, brush);
            }
        }
        ui.add_space(6.0);
        label::strong(ui, name(self.brush));
        label::quiet(ui, about(self.brush));
    }
}
