//! Paints many bricks at once, as a mesh for each look.

use std::collections::HashMap;

use egui::{
    Align2, Color32, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2, vec2,
};
use tilery_bricks::field::Layout;
use tilery_bricks::{Level, PowerUp};

use super::look::{BrickLook, CAPSULE_INK, capsule_colour};
use super::sprite;
use crate::theme;

/// Resizing the window makes pictures of ever new sizes; past this many they are all dropped.
const MOST_SPRITES: usize = 200;
/// Every graphics card takes a texture this wide. A wider brick stretches its picture.
const WIDEST_SPRITE: f32 = 2048.0;

type Sprites = HashMap<(BrickLook, [usize; 2]), TextureHandle>;

/// Bricks of one size, gathered to be painted together.
pub struct Wall<'a> {
    painter: &'a Painter,
    pixels_per_point: f32,
    /// A brick's size, and the gap before it in its cell, in whole pixels so that it is sharp.
    size: Vec2,
    inset: f32,
    meshes: Vec<(BrickLook, Mesh)>,
}

impl<'a> Wall<'a> {
    pub fn new(painter: &'a Painter, cell: Vec2) -> Self {
        let pixels_per_point = painter.pixels_per_point();
        let cell = cell * pixels_per_point;
        let gap = (cell.y * 0.11).round().max(1.0);
        let size = (cell - Vec2::splat(gap)).round().max(Vec2::splat(1.0));
        Self { painter, pixels_per_point, size, inset: gap / 2.0, meshes: Vec::new() }
    }

    /// Adds a brick in the cell whose top left is `corner`.
    pub fn add(&mut self, look: BrickLook, corner: Pos2, opacity: f32) {
        let known = self.meshes.iter().position(|(other, _)| *other == look);
        let index = known.unwrap_or_else(|| {
            let texture = texture(self.painter.ctx(), look, self.size);
            self.meshes.push((look, Mesh::with_texture(texture)));
            self.meshes.len() - 1
        });
        let min = (corner * self.pixels_per_point + Vec2::splat(self.inset)).round();
        let rect = Rect::from_min_size(min, self.size) / self.pixels_per_point;
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        self.meshes[index].1.add_rect_with_uv(rect, whole, Color32::WHITE.gamma_multiply(opacity));
    }

    pub fn paint(self) {
        self.painter.extend(self.meshes.into_iter().map(|(_, mesh)| mesh.into()));
    }
}

fn texture(ctx: &Context, look: BrickLook, size: Vec2) -> TextureId {
    let key = (look, [size.x.min(WIDEST_SPRITE) as usize, size.y as usize]);
    let store = Id::unique("brick sprites");
    let known = ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Sprites>(store).get(&key).map(TextureHandle::id)
    });
    known.unwrap_or_else(|| {
        let handle = ctx.load_texture("brick", sprite::draw(look, key.1), TextureOptions::NEAREST);
        let id = handle.id();
        ctx.data_mut(|data| {
            let sprites = data.get_temp_mut_or_default::<Sprites>(store);
            if sprites.len() >= MOST_SPRITES {
                sprites.clear();
            }
            sprites.insert(key, handle);
        });
        id
    })
}

/// Paints one brick that fills `rect`.
pub fn brick(painter: &Painter, rect: Rect, look: BrickLook) {
    let mut wall = Wall::new(painter, rect.size());
    wall.add(look, rect.min, 1.0);
    wall.paint();
}

/// Paints a power-up's capsule. A bad one has square corners as well as another colour.
pub fn capsule(painter: &Painter, rect: Rect, power_up: PowerUp) {
    let spec = power_up.spec();
    let rounding = if spec.luck == tilery_bricks::Luck::Bad { 0.12 } else { 0.5 };
    painter.rect_filled(rect, rect.height() * rounding, capsule_colour(spec.luck));
    let font = theme::bold((rect.height() * 0.66).min(rect.width() * 0.33).round().max(4.0));
    painter.text(rect.center(), Align2::CENTER_CENTER, spec.symbol, font, CAPSULE_INK);
}

/// Paints a small picture of `level` from the top of `rect`, in plain colours.
pub fn preview(painter: &Painter, rect: Rect, level: &Level, opacity: f32) {
    let cell = Layout::of(&level.grid).cell;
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
