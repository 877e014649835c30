//! Pictures. Each is drawn once, at the size that it is shown, and is then one textured rectangle a
//! frame however fine its detail.

mod bosses;
mod brick;
pub mod canvas;
mod figures;
mod icons;

use std::collections::HashMap;

use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2, vec2,
};
use tilery_bricks::{PowerUp, World};

use self::canvas::Canvas;
use super::look::BrickLook;

/// Resizing the window makes pictures of ever new sizes; past this many they are all dropped.
const MOST_TEXTURES: usize = 250;
/// Every graphics card takes a texture this wide. A larger picture is stretched.
pub const WIDEST_TEXTURE: f32 = 2048.0;
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// Its cell, with the shadow that it casts there.
    Brick(BrickLook),
    /// A white spot that fades outwards, to be tinted.
    Glow,
    Capsule(PowerUp),
    Heart,
    Star,
    Moth,
    Drone,
    Bumper,
    Portal,
    Switch(bool),
    Boss(World),
}

impl Picture {
    /// Half its width and height in its own units, which in the field are the field's.
    fn reach(self) -> Vec2 {
        match self {
            Self::Brick(_) | Self::Glow => Vec2::splat(1.0),
            Self::Heart | Self::Star => Vec2::splat(12.0),
            Self::Capsule(_) | Self::Switch(_) => Vec2::splat(20.0),
            Self::Moth | Self::Drone | Self::Bumper | Self::Portal => Vec2::splat(26.0),
            Self::Boss(_) => vec2(112.0, 66.0),
        }
    }

    pub fn draw(self, pixels: [usize; 2]) -> ColorImage {
        let mut canvas =
            Canvas::new(pixels, Rect::from_center_size(Pos2::ZERO, 2.0 * self.reach()));
        match self {
            Self::Brick(look) => return brick::draw(look, pixels),
            Self::Glow => canvas.glow((0.0, 0.0), 1.0, 0xffffffff),
            Self::Capsule(power_up) => icons::capsule(&mut canvas, power_up),
            Self::Heart => canvas.fill(icons::HEART, 0xffffffff),
            Self::Star => figures::star(&mut canvas),
            Self::Moth => figures::moth(&mut canvas),
            Self::Drone => figures::drone(&mut canvas),
            Self::Bumper => figures::bumper(&mut canvas),
            Self::Portal => figures::portal(&mut canvas),
            Self::Switch(is_on) => figures::switch(&mut canvas, is_on),
            Self::Boss(world) => bosses::draw(&mut canvas, world),
        }
        canvas.finish()
    }

    pub fn texture(self, ctx: &Context, pixels: Vec2, options: TextureOptions) -> TextureId {
        type Textures = HashMap<(Picture, [usize; 2], TextureOptions), TextureHandle>;

        let pixels = pixels.round().clamp(Vec2::splat(1.0), Vec2::splat(WIDEST_TEXTURE));
        let key = (self, [pixels.x as usize, pixels.y as usize], options);
        let store = Id::unique("bricks pictures");
        let known = ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Textures>(store).get(&key).map(TextureHandle::id)
        });
        known.unwrap_or_else(|| {
            let handle = ctx.load_texture("picture", self.draw(key.1), options);
            let id = handle.id();
            ctx.data_mut(|data| {
                let textures = data.get_temp_mut_or_default::<Textures>(store);
                if textures.len() >= MOST_TEXTURES {
                    textures.clear();
                }
                textures.insert(key, handle);
            });
            id
        })
    }

    /// With `scale` points for each of its own units.
    pub fn at(self, centre: Pos2, scale: f32) -> Sprite {
        let half = self.reach() * scale;
        Sprite { picture: self, full_size: 2.0 * half, quad: Quad::new(centre, half) }
    }

    /// As large as fits in `rect`.
    pub fn within(self, rect: Rect) -> Sprite {
        self.at(rect.center(), (rect.size() / self.reach()).min_elem() / 2.0)
    }
}

/// A picture in its place.
#[must_use]
pub struct Sprite {
    picture: Picture,
    full_size: Vec2,
    quad: Quad,
}

impl Sprite {
    pub fn turned(mut self, angle: f32) -> Self {
        self.quad.axis = Vec2::angled(angle);
        self
    }

    /// This draws no new picture, so it can change at every frame.
    pub fn stretched(mut self, across: f32, down: f32) -> Self {
        self.quad.half = self.quad.half * vec2(across, down);
        self
    }

    pub fn tinted(mut self, tint: Color32) -> Self {
        self.quad.tint = tint;
        self
    }

    pub fn paint(self, painter: &Painter) {
        let pixels = self.full_size * painter.pixels_per_point();
        let texture = self.picture.texture(painter.ctx(), pixels, TextureOptions::LINEAR);
        let mut mesh = Mesh::with_texture(texture);
        self.quad.add_to(&mut mesh);
        painter.add(mesh);
    }
}

/// A rectangle that may be turned, and the part of a texture that it shows.
#[derive(Clone, Copy)]
pub struct Quad {
    pub centre: Pos2,
    pub half: Vec2,
    /// The direction of its width.
    pub axis: Vec2,
    pub part: Rect,
    pub tint: Color32,
}

impl Quad {
    pub fn new(centre: Pos2, half: Vec2) -> Self {
        Self { centre, half, axis: Vec2::X, part: WHOLE, tint: Color32::WHITE }
    }

    pub fn add_to(self, mesh: &mut Mesh) {
        let first = mesh.vertices.len() as u32;
        let (across, down) = (self.axis * self.half.x, -self.axis.rot90() * self.half.y);
        mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
        mesh.vertices.extend([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| {
            Vertex {
                pos: self.centre + across * (2.0 * x - 1.0) + down * (2.0 * y - 1.0),
                uv: self.part.min + self.part.size() * vec2(x, y),
                color: self.tint,
            }
        }));
    }
}
