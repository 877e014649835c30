//! A pine wood by moonlight.

use egui::Color32;
use tilery_bricks::Vec2;
use tilery_sound::Music;

use super::{ALL_THE_WAY, Scenery, across, chances, ridge};
use crate::bricks::art::canvas::{Canvas, downwards};
use crate::bricks::lights::Lights;

pub const SCENERY: Scenery = Scenery {
    still,
    living,
    accent: Color32::from_rgb(0x9c, 0xec, 0x96),
    music: Music::Greenwood,
    boss_music: Music::MothQueen,
    farewell: "The Moth Queen has folded her wings, and the wood belongs to the fireflies.",
};

const PINE: &str =
    "M0-100 9-76 5-77 15-52 9-54 22-27 13-29 29 0H3V30H-3V0H-29L-13-29-22-27-9-54-15-52-5-77-9-76Z";

fn still(canvas: &mut Canvas) {
    let sky = [0x04161aff, 0x062224ff, 0x0a3532ff, 0x124c42ff, 0x236e58ff];
    canvas.band(-ALL_THE_WAY..ALL_THE_WAY, downwards(0.0..620.0, &sky));
    canvas.glow((640.0, 150.0), 300.0, 0xa0ffd838);
    let top = canvas.bounds.top();
    for (x, [shift, width, ..]) in across(canvas, 1, 170.0) {
        let (x, width, lean) = (x + 80.0 * shift, 24.0 + 50.0 * width, (620.0 - top) * 0.36);
        let beam = [(x + lean, top), (x + lean + width, top), (x + 1.6 * width, 620.0), (x, 620.0)];
        canvas.polygon(beam, downwards(100.0..620.0, &[0xc0ffe012, 0xc0ffe000]));
    }
    let rows = [
        (26.0, 575.0, 0.9, 0x175443ff),
        (44.0, 610.0, 1.25, 0x0d3a32ff),
        (104.0, 640.0, 1.5, 0x06221fff),
    ];
    for (layer, (gap, base, size, ink)) in (2..).zip(rows) {
        for (x, [shift, height, ..]) in across(canvas, layer, gap) {
            let size = size * (0.65 + 0.6 * height);
            canvas.placed((x + gap * shift, base), (size, size), |canvas| canvas.fill(PINE, ink));
        }
        canvas
            .band(base - 70.0..base + 6.0, downwards(base - 70.0..base, &[0x3c9a7800, 0x3c9a7830]));
        canvas.band(base..ALL_THE_WAY, ink);
    }
    let bottom = canvas.bounds.bottom().max(660.0);
    ridge(canvas, 6, 7.0, [9.0, 648.0, bottom], 0x041815ff);
    for (x, [shift, size, ..]) in across(canvas, 7, 190.0) {
        let size = 0.6 + 0.6 * size;
        canvas.placed((x + 150.0 * shift, 652.0), (size, size), toadstool);
    }
}

fn toadstool(canvas: &mut Canvas) {
    canvas.glow((0.0, -10.0), 28.0, 0x5ff0c850);
    canvas.slab(-1.6..1.6, -10.0..0.0, 1.0, 0x4a8a78ff);
    canvas.fill("M-9-9A9 8 0 0 1 9-9Z", 0x3cb496ff);
}

fn living(lights: &mut Lights, seconds: f32) {
    for index in 0..26 {
        let [x, y, phase, pace] = chances(8, index);
        let time = seconds * (0.3 + 0.4 * pace) + 30.0 * phase;
        let wander = Vec2::new(34.0 * time.sin(), 16.0 * (1.7 * time).cos());
        let at = Vec2::new(840.0 * x, 430.0 + 200.0 * y) + wander;
        lights.glow(at, 8.0, Color32::from_rgb(0xd0, 0xf0, 0x60), 0.35 + 0.35 * (3.0 * time).sin());
    }
}
