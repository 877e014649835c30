//! Light, which adds to whatever is under it.

use egui::{Color32, Mesh, Painter, Rect, TextureOptions, pos2, vec2};
use tilery_bricks::Vec2;

use super::art::{Picture, Quad};
use super::projection::Projection;

/// Light is smooth, so a small picture stretches to any size.
const GLOW_PIXELS: egui::Vec2 = vec2(96.0, 96.0);
/// A line across the glow, which gives a streak its soft sides.
const CROSS_SECTION: Rect = Rect::from_min_max(pos2(0.5, 0.0), pos2(0.5, 1.0));

/// Lights, gathered to be painted together. Places and sizes are in field units.
pub struct Lights<'a> {
    painter: &'a Painter,
    view: Projection,
    mesh: Mesh,
}

impl<'a> Lights<'a> {
    pub fn new(painter: &'a Painter, view: Projection) -> Self {
        let texture = Picture::Glow.texture(painter.ctx(), GLOW_PIXELS, TextureOptions::LINEAR);
        Self { painter, view, mesh: Mesh::with_texture(texture) }
    }

    pub fn glow(&mut self, at: Vec2, radius: f32, colour: Color32, strength: f32) {
        self.oval(at, Vec2::splat(radius), colour, strength);
    }

    pub fn oval(&mut self, at: Vec2, radii: Vec2, colour: Color32, strength: f32) {
        self.add(Quad::new(self.view.at(at), self.view.size(radii)), colour, strength);
    }

    pub fn streak(&mut self, [from, to]: [Vec2; 2], width: f32, colour: Color32, strength: f32) {
        let (way, length) = (to - from).normalize_and_length();
        let half = self.view.size(Vec2::new(length, width) / 2.0);
        let quad = Quad::new(self.view.at(from.midpoint(to)), half);
        self.add(Quad { axis: vec2(way.x, way.y), part: CROSS_SECTION, ..quad }, colour, strength);
    }

    fn add(&mut self, quad: Quad, colour: Color32, strength: f32) {
        let tint = colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive();
        Quad { tint, ..quad }.add_to(&mut self.mesh);
    }

    pub fn paint(self) {
        self.painter.add(self.mesh);
    }
}
