//! A few short words for drawing vector art. Colours are `0xRRGGBBAA`, and paths are SVG's.

use std::ops::Range;

use egui::{ColorImage, Rect};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Circle, Point, RoundedRect, Shape, Stroke};
use vello_cpu::peniko::Gradient;
use vello_cpu::{PaintType, Pixmap, RenderContext, Resources};

/// How closely a curve is followed, in the canvas's units.
const TOLERANCE: f64 = 0.005;

pub type Spot = (f32, f32);

pub struct Ink(PaintType);

impl From<u32> for Ink {
    fn from(rgba: u32) -> Self {
        Self(colour(rgba).into())
    }
}

/// `colours`, evenly spread from `from` to `to`.
pub fn blend(from: Spot, to: Spot, colours: &[u32]) -> Ink {
    spread(Gradient::new_linear(point(from), point(to)), colours)
}

/// The same from one height to another.
pub fn downwards(heights: Range<f32>, colours: &[u32]) -> Ink {
    blend((0.0, heights.start), (0.0, heights.end), colours)
}

/// The same from a centre.
pub fn outwards(centre: Spot, radius: f32, colours: &[u32]) -> Ink {
    spread(Gradient::new_radial(point(centre), radius), colours)
}

/// `rgba` with that share of its opacity.
pub fn faded(rgba: u32, share: f32) -> u32 {
    rgba & !0xff | ((rgba & 0xff) as f32 * share.clamp(0.0, 1.0)) as u32
}

fn spread(gradient: Gradient, colours: &[u32]) -> Ink {
    let colours: Vec<_> = colours.iter().map(|&rgba| colour(rgba)).collect();
    Ink(gradient.with_stops(&colours[..]).into())
}

fn colour(rgba: u32) -> AlphaColor<Srgb> {
    let [red, green, blue, alpha] = rgba.to_be_bytes();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn point((x, y): Spot) -> Point {
    Point::new(x.into(), y.into())
}

fn parse(path: &str) -> BezPath {
    BezPath::from_svg(path).expect("a test draws every picture")
}

pub struct Canvas {
    context: RenderContext,
    /// What it shows, in its own units.
    pub bounds: Rect,
}

impl Canvas {
    pub fn new([width, height]: [usize; 2], bounds: Rect) -> Self {
        let mut context = RenderContext::new(width as u16, height as u16);
        let scale = point((width as f32 / bounds.width(), height as f32 / bounds.height()));
        let shift = Affine::translate(-point(bounds.min.into()).to_vec2());
        context.set_transform(shift.then_scale_non_uniform(scale.x, scale.y));
        Self { context, bounds }
    }

    pub fn finish(mut self) -> ColorImage {
        let (width, height) = (self.context.width(), self.context.height());
        let mut pixmap = Pixmap::new(width, height);
        self.context.flush();
        self.context.render(&mut pixmap, &mut Resources::new());
        ColorImage::from_rgba_premultiplied(
            [width.into(), height.into()],
            pixmap.data_as_u8_slice(),
        )
    }

    fn fill_shape(&mut self, shape: &impl Shape, ink: Ink) {
        self.context.set_paint(ink.0);
        self.context.fill_path(&shape.to_path(TOLERANCE));
    }

    fn stroke_shape(&mut self, shape: &impl Shape, width: f32, ink: Ink) {
        self.context.set_paint(ink.0);
        self.context.set_stroke(Stroke::new(width.into()));
        self.context.stroke_path(&shape.to_path(TOLERANCE));
    }

    pub fn fill(&mut self, path: &str, ink: impl Into<Ink>) {
        self.fill_shape(&parse(path), ink.into());
    }

    pub fn line(&mut self, path: &str, width: f32, ink: impl Into<Ink>) {
        self.stroke_shape(&parse(path), width, ink.into());
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Spot>, ink: impl Into<Ink>) {
        let (mut path, mut corners) = (BezPath::new(), corners.into_iter().map(point));
        path.move_to(corners.next().unwrap_or_default());
        corners.for_each(|corner| path.line_to(corner));
        path.close_path();
        self.fill_shape(&path, ink.into());
    }

    pub fn disc(&mut self, centre: Spot, radius: f32, ink: impl Into<Ink>) {
        self.fill_shape(&Circle::new(point(centre), radius.into()), ink.into());
    }

    pub fn ring(&mut self, centre: Spot, radius: f32, width: f32, ink: impl Into<Ink>) {
        self.stroke_shape(&Circle::new(point(centre), radius.into()), width, ink.into());
    }

    /// A box with corners of that radius.
    pub fn slab(&mut self, x: Range<f32>, y: Range<f32>, radius: f32, ink: impl Into<Ink>) {
        let (min, max) = (point((x.start, y.start)), point((x.end, y.end)));
        self.fill_shape(&RoundedRect::from_points(min, max, f64::from(radius)), ink.into());
    }

    /// From side to side, between those heights. An infinite one is the canvas's edge.
    pub fn band(&mut self, y: Range<f32>, ink: impl Into<Ink>) {
        let Rect { min, max } = self.bounds.expand(2.0);
        self.slab(min.x..max.x, y.start.clamp(min.y, max.y)..y.end.clamp(min.y, max.y), 0.0, ink);
    }

    /// Light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Spot, radius: f32, rgba: u32) {
        let colours = [1.0, 0.66, 0.38, 0.19, 0.07, 0.015, 0.0].map(|share| faded(rgba, share));
        self.disc(centre, radius, outwards(centre, radius, &colours));
    }

    /// Draws with the origin at `at`, and each unit that many across and down.
    pub fn placed(&mut self, at: Spot, scale: Spot, draw: impl FnOnce(&mut Self)) {
        let scaled = Affine::scale_non_uniform(scale.0.into(), scale.1.into());
        self.transformed(scaled.then_translate(point(at).to_vec2()), draw);
    }

    /// Draws, and draws again with left and right swapped.
    pub fn mirrored(&mut self, draw: impl Fn(&mut Self)) {
        draw(self);
        self.transformed(Affine::FLIP_X, draw);
    }

    /// Draws `count` times, evenly turned about the origin.
    pub fn around(&mut self, count: u8, draw: impl Fn(&mut Self)) {
        for index in 0..count {
            let angle = std::f64::consts::TAU * f64::from(index) / f64::from(count);
            self.transformed(Affine::rotate(angle), &draw);
        }
    }

    fn transformed(&mut self, inner: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = *self.context.transform();
        self.context.set_transform(outer * inner);
        draw(self);
        self.context.set_transform(outer);
    }
}
