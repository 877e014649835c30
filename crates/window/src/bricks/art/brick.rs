//! Draws a brick, pixel by pixel. Each shape is a function that gives a point's distance from its
//! edge, negative inside, which smooths it for free.

use std::f32::consts::TAU;

use egui::{Color32, ColorImage, Vec2, vec2};

use crate::bricks::look::{BrickLook, FIRE, Mark};

const PALE: Color32 = Color32::from_rgb(0xf6, 0xf8, 0xfb);
const LEAF: Color32 = Color32::from_rgb(0x8f, 0xe0, 0x8a);

/// The corners of each crack, as shares of the brick's half width and half height.
const CRACKS: [[(f32, f32); 5]; 2] = [
    [(-0.78, -1.0), (-0.58, -0.25), (-0.76, 0.2), (-0.6, 0.55), (-0.66, 1.0)],
    [(0.6, -1.0), (0.74, -0.45), (0.56, 0.05), (0.78, 0.45), (0.7, 1.0)],
];

/// The brick is a little above and left of its cell's middle, which leaves room for its shadow.
pub fn draw(look: BrickLook, [width, height]: [usize; 2]) -> ColorImage {
    let cell = vec2(width as f32, height as f32);
    let gap = (cell.y * 0.14).round().max(1.0);
    let (half, corner) = ((cell - Vec2::splat(gap)) / 2.0, Vec2::splat((gap / 4.0).floor()));
    let pixels = (0..width * height).map(|index| {
        let at = vec2((index % width) as f32 + 0.5, (index / width) as f32 + 0.5) - half - corner;
        Pixel { at, half, colour: look.colour }.paint(look, gap)
    });
    ColorImage::new([width, height], pixels.collect())
}

/// One pixel, `at` a place measured from the middle of the brick.
struct Pixel {
    at: Vec2,
    half: Vec2,
    colour: Color32,
}

impl Pixel {
    fn paint(mut self, look: BrickLook, gap: f32) -> Color32 {
        let Self { at, half, .. } = self;
        let unit = half.y.min(half.x * 0.55);
        let rounding = unit * if look.mark == Mark::Rivets { 0.15 } else { 0.36 };
        let body = rounded_box(at, half, rounding);
        if look.mark == Mark::Outline {
            let dashes = (((at.x + at.y) / unit * 5.0).sin() * unit * 0.2).max(-body - unit * 0.14);
            return look.colour.gamma_multiply(coverage(body) * coverage(dashes).max(0.12));
        }
        let (light, depth) = (-at.y / half.y, unit * 0.2);
        let shade = if light > 0.0 { Color32::WHITE } else { Color32::BLACK };
        self.layer(body, shade, 0.2 * light.abs().min(1.0));
        // The bevel is what the face leaves bare when it is moved away from the light, or to it.
        let bevel = |by: Vec2| -rounded_box(at + by * depth, half, rounding);
        self.layer(bevel(vec2(0.6, 1.2)), Color32::BLACK, 0.28);
        self.layer(bevel(vec2(-0.4, -0.5)), Color32::WHITE, 0.4);
        self.mark(look, unit);
        for crack in &CRACKS[..usize::from(look.cracks)] {
            let corners = crack.map(|(x, y)| vec2(x, y) * half);
            let branch = segment(at, corners[1], corners[1] * vec2(0.6, 2.0));
            let lines = corners.windows(2).map(|ends| segment(at, ends[0], ends[1]));
            self.layer(lines.fold(branch, f32::min) - unit * 0.07, Color32::BLACK, 0.8);
        }
        let shadow = coverage(rounded_box(at - vec2(0.55, 0.7) * gap, half, rounding));
        Color32::BLACK
            .gamma_multiply(0.45 * shadow)
            .blend(self.colour.gamma_multiply(coverage(body)))
    }

    fn mark(&mut self, look: BrickLook, unit: f32) {
        let Self { at, half, .. } = *self;
        let stroke = unit * 0.07;
        match look.mark {
            Mark::Gloss | Mark::Outline => {
                let strip = vec2(half.x - unit * 0.5, unit * 0.12);
                let gloss = rounded_box(at + vec2(0.0, half.y - unit * 0.45), strip, strip.y);
                self.layer(gloss, Color32::WHITE, 0.4);
            }
            Mark::Pips(count) => {
                let panel = rounded_box(at, half - Vec2::splat(unit * 0.24), unit * 0.2);
                self.layer(panel, Color32::BLACK, if count == 10 { 0.62 } else { 0.24 });
                let (upper, lower) =
                    if count > 5 { (count.div_ceil(2), count / 2) } else { (count, 0) };
                let (rise, radius) = if lower > 0 { (0.28, 0.17) } else { (0.0, 0.2) };
                for (count, y) in [(upper, -rise), (lower, rise)] {
                    for x in spread(count, unit * 0.58) {
                        self.layer((at - vec2(x, y * unit)).length() - radius * unit, PALE, 1.0);
                    }
                }
            }
            Mark::Crosses(count) => {
                for x in spread(count, unit) {
                    let (at, arm) = (at - vec2(x, 0.0), vec2(0.38, 0.12) * unit);
                    let cross = rounded_box(at, arm, 0.0).min(rounded_box(at, arm.yx(), 0.0));
                    self.layer(cross, PALE, 0.95);
                }
            }
            Mark::Star => {
                let spike = ((at.angle() / TAU * 8.0).rem_euclid(1.0) - 0.5).abs() * 2.0;
                self.layer(
                    -rounded_box(at, half - Vec2::splat(stroke * 1.5), unit * 0.28),
                    FIRE,
                    0.5,
                );
                self.layer(at.length() - unit * (0.36 + 0.38 * spike), FIRE, 1.0);
                self.layer(at.length() - unit * 0.2, PALE, 0.85);
            }
            Mark::Sprout => {
                let at = vec2(at.x.abs(), at.y) / unit;
                let stem = segment(at, vec2(0.0, 0.55), Vec2::ZERO) - 0.08;
                let leaf = segment(at, vec2(0.25, -0.15), vec2(0.5, -0.35)) - 0.2;
                self.layer(stem.min(leaf) * unit, LEAF, 1.0);
            }
            Mark::Masonry => {
                let joint = if at.y < 0.0 { at.x } else { at.x.abs() - half.x / 2.0 };
                self.layer(joint.abs().min(at.y.abs()) - stroke, Color32::BLACK, 0.4);
            }
            Mark::Rings => {
                let ring = (at.length() - unit * 0.55).abs() - stroke * 1.3;
                self.layer(ring.min(at.length() - unit * 0.22), PALE, 0.9);
            }
            Mark::Rivets => {
                let sheen = (at.x + at.y).abs() * 0.7 - unit * 0.35;
                self.layer(sheen, Color32::WHITE, 0.22);
                let rivet = (at.abs() - half + Vec2::splat(unit * 0.45)).length() - unit * 0.14;
                self.layer(rivet, Color32::BLACK, 0.55);
            }
        }
    }

    /// Paints `colour` over the shape whose edge is `distance` away.
    fn layer(&mut self, distance: f32, colour: Color32, opacity: f32) {
        let share = coverage(distance) * opacity;
        if share > 0.0 {
            self.colour = self.colour.lerp_to_gamma(colour, share);
        }
    }
}

fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

fn rounded_box(at: Vec2, half: Vec2, radius: f32) -> f32 {
    let beyond = at.abs() - half + Vec2::splat(radius);
    beyond.max(Vec2::ZERO).length() + beyond.max_elem().min(0.0) - radius
}

fn segment(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let (at, line) = (at - from, to - from);
    (at - line * (at.dot(line) / line.length_sq()).clamp(0.0, 1.0)).length()
}

/// `count` places, `gap` apart and centred on 0.
fn spread(count: u8, gap: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (f32::from(index) - f32::from(count - 1) / 2.0) * gap)
}
