//! Paints many bricks at once, as a mesh for each look.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, TextureOptions, Vec2, vec2};
use tilery_bricks::Level;
use tilery_bricks::field::Layout;

use super::art::{Picture, Quad};
use super::look::BrickLook;

/// Bricks of one size, gathered to be painted together.
pub struct Wall<'a> {
    painter: &'a Painter,
    pixels_per_point: f32,
    /// A cell's size, in whole pixels so that it is sharp.
    pixels: Vec2,
    meshes: Vec<((BrickLook, TextureOptions), Mesh)>,
}

impl<'a> Wall<'a> {
    pub fn new(painter: &'a Painter, cell: Vec2) -> Self {
        let pixels_per_point = painter.pixels_per_point();
        let pixels = (cell * pixels_per_point).round().max(Vec2::splat(1.0));
        Self { painter, pixels_per_point, pixels, meshes: Vec::new() }
    }

    /// Adds a brick in the cell whose top left is `corner`.
    pub fn add(&mut self, look: BrickLook, corner: Pos2, opacity: f32) {
        let min = (corner * self.pixels_per_point).round();
        let rect = Rect::from_min_size(min, self.pixels) / self.pixels_per_point;
        let tint = Color32::WHITE.gamma_multiply(opacity);
        let quad = Quad { tint, ..Quad::new(rect.center(), rect.size() / 2.0) };
        quad.add_to(self.mesh(look, TextureOptions::NEAREST));
    }

    /// Adds a brick or a piece of one that moves, and so can't keep to whole pixels.
    pub fn add_loose(&mut self, look: BrickLook, quad: Quad) {
        quad.add_to(self.mesh(look, TextureOptions::LINEAR));
    }

    fn mesh(&mut self, look: BrickLook, filter: TextureOptions) -> &mut Mesh {
        let known = self.meshes.iter().position(|(key, _)| *key == (look, filter));
        let index = known.unwrap_or_else(|| {
            let texture = Picture::Brick(look).texture(self.painter.ctx(), self.pixels, filter);
            self.meshes.push(((look, filter), Mesh::with_texture(texture)));
            self.meshes.len() - 1
        });
        &mut self.meshes[index].1
    }

    pub fn paint(self) {
        self.painter.extend(self.into_shapes());
    }

    pub fn into_shapes(self) -> impl Iterator<Item = Shape> + use<> {
        self.meshes.into_iter().map(|(_, mesh)| mesh.into())
    }
}

/// Paints one brick that fills `rect`.
pub fn brick(painter: &Painter, rect: Rect, look: BrickLook) {
    let mut wall = Wall::new(painter, rect.size());
    wall.add(look, rect.min, 1.0);
    wall.paint();
}

/// Paints a small picture of `level` from the top of `rect`, in plain colours.
pub fn preview(painter: &Painter, rect: Rect, level: &Level, opacity: f32) {
    let cell = Layout::of_level(level).cell;
    let columns = level.grid.columns() as f32;
    let width = rect.width() / columns;
    let height = (width * cell.y / cell.x).min(rect.height() / level.grid.rows() as f32);
    let gap = if height > 3.5 { 1.0 } else { 0.0 };
    let mut mesh = Mesh::default();
    for (cell, slot) in level.grid.iter() {
        let Some(kind) = slot.brick else { continue };
        let corner = |right: f32, down: f32| {
            (rect.min
                + vec2(cell.column as f32 + right, cell.row as f32 + down) * vec2(width, height))
            .round()
        };
        let brick = Rect::from_min_max(corner(0.0, 0.0), corner(1.0, 1.0) - Vec2::splat(gap));
        mesh.add_colored_rect(
            brick,
            BrickLook::fresh(kind, cell.row).colour.gamma_multiply(opacity),
        );
    }
    painter.add(mesh);
}
