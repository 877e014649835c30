//! The grid that is painted on, by pointer or by keyboard.

use egui::{
    Align2, Key, Mesh, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use tilery_bricks::field::Layout;
use tilery_bricks::{Brush, Cell, Reach};

use super::{Editor, Layer, Tool};
use crate::bricks::art::Picture;
use crate::bricks::look::BrickLook;
use crate::bricks::wall::Wall;
use crate::widgets::keys;
use crate::{Shell, theme};

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub rect: Rect,
    pub cell: Vec2,
}

impl Sheet {
    pub fn rect_of(&self, cell: Cell) -> Rect {
        let corner = self.rect.min + self.cell * vec2(cell.column as f32, cell.row as f32);
        Rect::from_min_size(corner, self.cell)
    }

    pub fn cell_at(&self, pos: Pos2) -> Option<Cell> {
        let place = (pos - self.rect.min) / self.cell;
        self.rect.contains(pos).then(|| Cell::new(place.x as usize, place.y as usize))
    }
}

impl Editor {
    pub(super) fn canvas(&mut self, ui: &mut Ui, shell: &mut Shell, room: Rect) {
        let colors = theme::colors(ui.ctx());
        ui.painter().rect_stroke(room, 10.0, Stroke::new(2.0, colors.line), StrokeKind::Inside);
        let grid = &self.draft.level().grid;
        let (shape, count) = (
            Layout::of_level(self.draft.level()).cell,
            vec2(grid.columns() as f32, grid.rows() as f32),
        );
        let (shape, room) = (vec2(shape.x, shape.y), room.shrink(8.0));
        let cell = shape * (room.size() / (shape * count)).min_elem();
        let sheet =
            Sheet { rect: Align2::CENTER_TOP.align_size_within_rect(cell * count, room), cell };

        let response =
            ui.interact(sheet.rect, ui.unique_id().with("cells"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "The level's cells"));
        match self.layer {
            Layer::Things => self.place_by_pointer(ui, shell, &response, sheet),
            _ => self.use_pointer(ui, &response, sheet),
        }
        self.use_keys(ui, shell);
        self.paint(ui, sheet);
        let pointed = self.cursor.or(response.hover_pos().and_then(|pos| sheet.cell_at(pos)));
        self.paint_things(ui, room, sheet, pointed);
        if let Some(cell) = pointed {
            ui.painter().rect_stroke(
                sheet.rect_of(cell),
                4.0,
                Stroke::new(2.0, colors.text),
                StrokeKind::Inside,
            );
        }
    }

    fn use_pointer(&mut self, ui: &Ui, response: &Response, sheet: Sheet) {
        let Some(pos) = response.interact_pointer_pos() else {
            self.stroke = None;
            return self.draft.end_stroke();
        };
        self.cursor = None;
        let (origin, erases) = ui.input(|input| {
            let (pointer, right) = (&input.pointer, PointerButton::Secondary);
            (pointer.press_origin(), pointer.button_down(right) || pointer.button_released(right))
        });
        let from = self.stroke.map(|cell| sheet.rect_of(cell).center()).or(origin).unwrap_or(pos);
        // A quick hand passes several cells between two frames.
        let samples = (from.distance(pos) * 2.0 / sheet.cell.min_elem()) as usize + 1;
        let along = (0..=samples).map(|sample| from.lerp(pos, sample as f32 / samples as f32));
        let cells: Vec<Cell> = along.filter_map(|pos| sheet.cell_at(pos)).collect();
        let tool = if erases { Tool::Erase } else { self.tool };
        if tool != Tool::Fill || self.stroke.is_none() {
            self.apply(tool, &cells);
        }
        self.stroke = cells.last().copied().or(self.stroke);
    }

    fn use_keys(&mut self, ui: &Ui, shell: &mut Shell) {
        let grid = &self.draft.level().grid;
        let inside = |column: usize, row: usize| {
            Cell::new(column.min(grid.columns() - 1), row.min(grid.rows() - 1))
        };
        self.cursor = self.cursor.map(|cell| inside(cell.column, cell.row));
        let arrows = [
            (Key::ArrowLeft, -1, 0),
            (Key::ArrowRight, 1, 0),
            (Key::ArrowUp, 0, -1),
            (Key::ArrowDown, 0, 1),
        ];
        // While a control has the focus, the arrows move that. Esc gives them back.
        let is_free = ui.memory(|memory| memory.focused().is_none());
        for (key, right, down) in arrows {
            if is_free && keys::pressed(ui, key) {
                let moved = |Cell { column, row }| {
                    inside(column.saturating_add_signed(right), row.saturating_add_signed(down))
                };
                self.cursor = Some(self.cursor.map_or(Cell::new(0, 0), moved));
            }
        }
        let Some(cell) = self.cursor else { return };
        let tools =
            [(Key::Space, self.tool), (Key::Delete, Tool::Erase), (Key::Backspace, Tool::Erase)];
        for (key, tool) in tools {
            match self.layer {
                _ if !keys::pressed(ui, key) => {}
                Layer::Things => self.place_at(shell, tool, cell),
                _ => self.apply(tool, &[cell]),
            }
        }
    }

    fn apply(&mut self, tool: Tool, cells: &[Cell]) {
        let eraser =
            if self.layer == Layer::PowerUps { Brush::PowerUp(None) } else { Brush::Eraser };
        match (tool, cells.first()) {
            (Tool::Fill, Some(&start)) => self.draft.fill(start, self.brush),
            (Tool::Paint, _) => self.draft.paint(cells.iter().copied(), self.brush),
            _ => self.draft.paint(cells.iter().copied(), eraser),
        }
    }

    fn paint(&self, ui: &Ui, sheet: Sheet) {
        let (colors, painter, level) = (theme::colors(ui.ctx()), ui.painter(), self.draft.level());
        let (mut empty, mut wall) = (Mesh::default(), Wall::new(painter, sheet.cell));
        for (cell, slot) in level.grid.iter() {
            match slot.brick {
                Some(kind) => {
                    wall.add(BrickLook::fresh(kind, cell.row), sheet.rect_of(cell).min, 1.0)
                }
                None => empty.add_colored_rect(sheet.rect_of(cell).shrink(1.0), colors.card),
            }
        }
        painter.add(empty);
        wall.paint();
        let reach = level.reach();
        for (cell, slot) in level.grid.iter() {
            let rect = sheet.rect_of(cell);
            if let Some(power_up) = slot.power_up {
                Picture::Capsule(power_up).within(rect).paint(painter);
            }
            let colour = match reach[cell] {
                Some(Reach::Sealed) => colors.invalid,
                Some(Reach::BehindStone) => colors.accent,
                _ => continue,
            };
            let badge = rect.right_top() + vec2(-1.0, 1.0) * rect.height() * 0.32;
            painter.circle(badge, rect.height() * 0.27, colour, (1.5, colors.background));
            let font = theme::bold((rect.height() * 0.42).round().max(4.0));
            painter.text(badge, Align2::CENTER_CENTER, "!", font, colors.background);
        }
    }
}
