//! A bay at sunset.

use egui::Color32;
use tilery_bricks::Vec2;
use tilery_sound::Music;

use super::{ALL_THE_WAY, Scenery, across, chances, ridge, stars};
use crate::bricks::art::canvas::{Canvas, downwards, faded};
use crate::bricks::lights::Lights;

pub const SCENERY: Scenery = Scenery {
    still,
    living,
    accent: Color32::from_rgb(0xff, 0xb4, 0x5a),
    music: Music::Harbour,
    boss_music: Music::Hermit,
    farewell: "The Hermit has gone back under its rock, and the ferries run on time.",
};

const HORIZON: f32 = 535.0;
const SUN: (f32, f32) = (610.0, 510.0);
const LAMP: (f32, f32) = (108.0, 432.0);
const SHADOW: u32 = 0x1e1738ff;

fn still(canvas: &mut Canvas) {
    let sky = [0x171438ff, 0x201a48ff, 0x2c2158ff, 0x47306bff, 0x84446fff, 0xcf6468ff];
    canvas.band(-ALL_THE_WAY..HORIZON, downwards(0.0..HORIZON, &sky));
    stars(canvas, 58.0, 360.0);
    canvas.glow(SUN, 340.0, 0xffb070b0);
    canvas.disc(SUN, 46.0, downwards(464.0..520.0, &[0xfff2c4ff, 0xffc888ff]));
    for (x, [shift, height, length, _]) in across(canvas, 1, 150.0) {
        let cloud = "M-90 0Q-60-7-34-6Q-16-15 10-10Q40-12 54-5Q76-5 96 0Q0 5-90 0Z";
        canvas.placed((x + 90.0 * shift, 385.0 + 90.0 * height), (0.6 + length, 0.9), |canvas| {
            canvas.fill(cloud, downwards(-14.0..4.0, &[0x6a3c7840, 0xffb09858]));
        });
    }
    ridge(canvas, 2, 62.0, [34.0, 520.0, HORIZON + 1.0], 0x7a4470ff);
    ridge(canvas, 3, 90.0, [22.0, 531.0, HORIZON + 1.0], 0x53315fff);
    let sea = [0x93506eff, 0x523668ff, 0x2a2250ff, 0x17153aff];
    canvas.band(HORIZON..ALL_THE_WAY, downwards(HORIZON..700.0, &sea));
    for row in 0..34 {
        let ([shift, length, light, _], depth) = (chances(4, row), row as f32 / 34.0);
        let (x, y) = (SUN.0 + (shift - 0.5) * (50.0 + 90.0 * depth), HORIZON + 3.0 + 125.0 * depth);
        let (half, ink) = (10.0 + 34.0 * length, faded(0xffd0a0c0, (1.0 - depth) * (0.3 + light)));
        canvas.slab(x - half..x + half, y..y + 1.3, 0.6, ink);
    }
    for (at, size) in [((400.0, 556.0), 0.6), ((468.0, 545.0), 0.35), ((770.0, 574.0), 0.9)] {
        canvas.placed(at, (size, size), boat);
    }
    canvas.placed(LAMP, (1.0, 1.0), lighthouse);
}

fn boat(canvas: &mut Canvas) {
    canvas.fill("M-24-5H26L17 3H-18ZM1-7V-52Q18-30 21-7ZM-2-7V-44L-21-7Z", 0x2c1f48ff);
    canvas.fill("M-18 4H17L6 20H-4Z", 0x2c1f4840);
}

fn lighthouse(canvas: &mut Canvas) {
    canvas.glow((0.0, 0.0), 62.0, 0xffe0a0a0);
    canvas.fill("M-9 10H9L16 104H-16Z", 0x3d2c5aff);
    canvas.fill("M-10.4 28H10.4L11.7 46H-11.7ZM-13 64H13L14.4 82H-14.4Z", SHADOW);
    canvas.slab(-6.0..6.0, -7.0..7.0, 1.0, 0xfff2c4ff);
    canvas.fill("M-13 6H13V11H-13ZM-9-6 0-17 9-6ZM18 104V90L31 81 44 90V104Z", SHADOW);
    canvas.slab(28.0..33.0, 92.0..97.0, 0.0, 0xffc878ff);
    canvas.fill(
        "M-420 140-300 112-130 116-60 104-24 99H50L72 110 96 114 124 130Q-100 138-420 140Z",
        SHADOW,
    );
}

fn living(lights: &mut Lights, seconds: f32) {
    let (lamp, warm) = (Vec2::from(LAMP), Color32::from_rgb(0xff, 0xe2, 0xa8));
    let (reach, facing) = (seconds * 0.7).sin_cos();
    lights.oval(
        lamp + Vec2::X * reach * 70.0,
        Vec2::new(14.0 + 110.0 * reach.abs(), 13.0),
        warm,
        0.5,
    );
    lights.glow(lamp, 26.0, warm, facing.powi(5));
    for index in 0..14 {
        let [x, y, phase, _] = chances(5, index);
        let at = Vec2::new(SUN.0 + (x - 0.5) * 260.0, HORIZON + 6.0 + 100.0 * y);
        lights.oval(at, Vec2::new(20.0, 2.0), warm, 0.6 * (seconds * 1.3 + phase * 20.0).sin());
    }
}
