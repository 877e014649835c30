//! Things in the editor: their palette, placing them, and showing where they reach.

use std::sync::Arc;

use egui::{Align2, Color32, PointerButton, Rect, Response, Stroke, StrokeKind, Ui, vec2};
use tilery_bricks::field::Layout;
use tilery_bricks::{Cell, Figure, Game, Level, Options, Thing, ThingKind, Vec2, World};

use super::canvas::Sheet;
use super::{Editor, Tool};
use crate::bricks::projection::Projection;
use crate::bricks::things::Things;
use crate::widgets::{Button, input, label, layout};
use crate::{Shell, theme};

/// The next thing to be placed.
pub struct Placing {
    kind: ThingKind,
    pace: u32,
    is_reversed: bool,
    /// Its first cell, while the second is being chosen.
    pub anchor: Option<Cell>,
}

impl Default for Placing {
    fn default() -> Self {
        let pace = Thing::USUAL_PACE.unsigned_abs().into();
        Self { kind: ThingKind::Slide, pace, is_reversed: false, anchor: None }
    }
}

impl Placing {
    fn thing(&self, from: Cell, to: Cell) -> Thing {
        Thing::new(self.kind, from, to, self.pace as i8 * if self.is_reversed { -1 } else { 1 })
    }
}

impl Editor {
    pub(super) fn things_palette(&mut self, ui: &mut Ui) {
        let kinds: Vec<_> =
            ThingKind::ALL.iter().filter(|&&kind| kind != ThingKind::Boss).collect();
        for row in kinds.chunks(3) {
            let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 36.0));
            for (&&kind, place) in row.iter().zip(layout::columns(strip, 3, 5.0)) {
                let button =
                    Button::new(kind.spec().name).selected(kind == self.placing.kind).at(ui, place);
                if button.clicked() {
                    (self.placing.kind, self.tool) = (kind, Tool::Paint);
                    // Space and the arrows go back to the cells.
                    button.surrender_focus();
                }
            }
        }
        let fastest = Thing::MAX_PACE.unsigned_abs().into();
        input::setting(ui, "Pace", |ui| {
            input::number(ui, "Pace", &mut self.placing.pace, 0..=fastest)
        });
        input::switch(ui, "The other way", &mut self.placing.is_reversed);
        let spec = self.placing.kind.spec();
        let how = if spec.has_area { "Drag over its area" } else { "Drag along its line" };
        label::quiet(ui, format!("{}. {how}.", spec.help));
        ui.separator();
        self.world_and_speed(ui);
    }

    fn world_and_speed(&mut self, ui: &mut Ui) {
        let worlds = World::ALL.iter().map(|&world| (Some(world), world.spec().name.to_owned()));
        let worlds: Vec<_> = [(None, "Classic".to_owned())].into_iter().chain(worlds).collect();
        let mut world = self.draft.level().world;
        input::setting(ui, "World", |ui| input::menu(ui, "World", 150.0, &mut world, &worlds));
        if world != self.draft.level().world {
            self.draft.set_world(world);
        }
        let (least, most) = Level::BALL_SPEEDS.into_inner();
        let (mut speed, name) = (self.draft.level().ball_speed().into(), "Ball speed, %");
        if input::setting(ui, name, |ui| {
            input::number(ui, name, &mut speed, least.into()..=most.into())
        }) {
            self.draft.set_ball_speed(speed as u16);
        }
    }

    pub(super) fn place_by_pointer(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        response: &Response,
        sheet: Sheet,
    ) {
        let Some(pos) = response.interact_pointer_pos() else { return };
        let cell_at = |pos| sheet.cell_at(sheet.rect.shrink(1.0).clamp(pos));
        let (origin, is_released, is_right) = ui.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.press_origin(),
                pointer.any_released(),
                pointer.button_released(PointerButton::Secondary),
            )
        });
        self.cursor = None;
        self.placing.anchor = origin.and_then(cell_at).or(self.placing.anchor).or(cell_at(pos));
        if let Some(cell) = cell_at(pos).filter(|_| is_released) {
            self.place_at(shell, if is_right { Tool::Erase } else { self.tool }, cell);
        }
    }

    /// Takes `cell` as a thing's first or second, or erases the thing that is there.
    pub(super) fn place_at(&mut self, shell: &mut Shell, tool: Tool, cell: Cell) {
        match self.placing.anchor.take() {
            _ if tool == Tool::Erase => self.draft.remove_thing(cell),
            None => self.placing.anchor = Some(cell),
            Some(anchor) if self.draft.place(&self.placing.thing(anchor, cell)) => {}
            Some(_) => shell.warn(format!("a level has at most {} things", Level::MAX_THINGS)),
        }
    }

    /// Paints the things as a game would begin with them, and one being placed as far as `pointed`.
    pub(super) fn paint_things(&self, ui: &Ui, room: Rect, sheet: Sheet, pointed: Option<Cell>) {
        let (level, painter, colors) =
            (self.draft.level(), &ui.painter_at(room), theme::colors(ui.ctx()));
        if !level.things().is_empty() {
            let Layout { cell, ceiling, .. } = Layout::of_level(level);
            let view = Projection { rect: sheet.rect, scale: sheet.cell.x / cell.x, ceiling };
            let game = Game::new(Arc::new(level.clone().into()), 0, Options::default(), 0);
            let world = level.world.unwrap_or(World::Harbour);
            Things { painter, view, world, seconds: 0.0, blend: 1.0 }.paint(&game);
            // A wheel or a shield has its bricks elsewhere than in their cells.
            for part in game.parts().filter(|part| matches!(part.figure, Figure::Brick(_))) {
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
                    .map(|corner| {
                        view.at(part.shape.centre
                            + part.shape.axis.rotate(part.shape.half * Vec2::from(corner)))
                    });
                painter.line(corners.to_vec(), Stroke::new(1.0, colors.quiet));
            }
        }
        let pending = self.placing.anchor.zip(pointed).filter(|_| self.tool != Tool::Erase);
        let pending = pending.map(|(from, to)| self.placing.thing(from, to));
        for thing in level.things().iter().chain(&pending) {
            outline(painter, sheet, thing);
        }
    }
}

/// Shows a thing's area or line, with its name.
fn outline(painter: &egui::Painter, sheet: Sheet, thing: &Thing) {
    let (spec, stroke) = (thing.kind.spec(), Stroke::new(2.0, theme::ACCENT_FILL));
    let (from, to) = (sheet.rect_of(thing.from), sheet.rect_of(thing.to));
    if spec.has_area {
        painter.rect_stroke(from.union(to), 4.0, stroke, StrokeKind::Inside);
    } else {
        painter.line_segment([from.center(), to.center()], stroke);
    }
    let name = painter.layout_no_wrap(spec.name.to_owned(), theme::semibold(11.0), theme::INK);
    let tag = Align2::LEFT_TOP.align_size_within_rect(
        name.size() + vec2(6.0, 0.0),
        if spec.has_area { from.union(to) } else { from },
    );
    let tag = tag.translate(vec2((sheet.rect.right() - tag.right()).min(0.0), 0.0));
    painter.rect_filled(tag, 3.0, theme::ACCENT_FILL);
    painter.galley(tag.min + vec2(3.0, 0.0), name, Color32::PLACEHOLDER);
}
