//! Ironworks, lit by the melt.

use egui::Color32;
use tilery_bricks::Vec2;
use tilery_sound::Music;

use super::{ALL_THE_WAY, Scenery, across, chances};
use crate::bricks::art::canvas::{Canvas, downwards};
use crate::bricks::lights::Lights;

pub const SCENERY: Scenery = Scenery {
    still,
    living,
    accent: Color32::from_rgb(0xff, 0x9a, 0x4c),
    music: Music::Foundry,
    boss_music: Music::Furnace,
    farewell: "The Furnace is cold at last, and the night shift has gone home.",
};

const IRON: u32 = 0x1c0e0eff;
const MELT: f32 = 648.0;

fn still(canvas: &mut Canvas) {
    let air = [0x110b10ff, 0x190e12ff, 0x271214ff, 0x421a14ff, 0x7a2c12ff];
    canvas.band(-ALL_THE_WAY..ALL_THE_WAY, downwards(0.0..MELT, &air));
    canvas.glow((420.0, 690.0), 480.0, 0xff7a20a0);
    for (x, [shift, height, width, has_stack]) in across(canvas, 1, 64.0) {
        let (left, top) = (x + 20.0 * shift, 590.0 - 70.0 * height);
        let works = || downwards(400.0..MELT, &[0x2a121270, 0x3a160ec0]);
        canvas.slab(left..left + 40.0 + 30.0 * width, top..MELT, 0.0, works());
        if has_stack > 0.5 {
            let stack = [(8.0, 0.0), (10.0, -110.0), (20.0, -110.0), (22.0, 0.0)];
            canvas.polygon(stack.map(|(x, y)| (left + x, top + y * has_stack)), works());
        }
        for pane in [8.0, 18.0, 28.0] {
            canvas.slab(left + pane..left + pane + 5.0, top + 12.0..top + 22.0, 0.0, 0xff9a3c38);
        }
    }
    for (x, _) in across(canvas, 2, 40.0) {
        canvas.placed((x, 400.0), (1.0, 1.0), |canvas| {
            canvas.line("M0 0H40L20 20ZM0 20H40", 2.5, 0x1f0f10ff)
        });
    }
    for (at, radius, teeth) in
        [((60.0, 540.0), 112.0, 18), ((218.0, 628.0), 62.0, 11), ((806.0, 470.0), 128.0, 20)]
    {
        canvas.placed(at, (1.0, 1.0), |canvas| cog(canvas, radius, teeth));
    }
    let melt = [0xffb03cff, 0xc8480eff, 0x5a1c0eff, 0x30120eff, 0x22100eff, 0x1c0e0eff];
    canvas.band(MELT - 50.0..MELT, downwards(MELT - 50.0..MELT, &[0xff7a2000, 0xff7a2050]));
    canvas.band(MELT..ALL_THE_WAY, downwards(MELT..MELT + 60.0, &melt));
}

fn cog(canvas: &mut Canvas, radius: f32, teeth: u8) {
    let tooth =
        [(-13.0, -12.0), (8.0, -7.0), (8.0, 7.0), (-13.0, 12.0)].map(|(x, y)| (radius + x, y));
    canvas.around(teeth, |canvas| canvas.polygon(tooth, IRON));
    canvas.ring((0.0, 0.0), radius * 0.82, radius * 0.24, IRON);
    canvas.around(5, |canvas| {
        canvas.slab(0.0..radius * 0.8, -radius * 0.09..radius * 0.09, 0.0, IRON)
    });
    canvas.disc((0.0, 0.0), radius * 0.27, IRON);
    canvas.ring((0.0, 0.0), radius * 0.14, 2.0, 0xff7a2030);
    canvas.ring((0.0, 0.0), radius * 0.82, 1.5, 0xff7a2020);
}

fn living(lights: &mut Lights, seconds: f32) {
    for index in 0..34 {
        let [x, phase, pace, size] = chances(3, index);
        let risen = (phase + seconds * (0.05 + 0.08 * pace)).fract();
        let at =
            Vec2::new(840.0 * x + 22.0 * (9.0 * risen + 30.0 * size).sin(), MELT - 380.0 * risen);
        lights.glow(at, 3.0 + 3.0 * size, Color32::from_rgb(0xff, 0x9a, 0x3c), 1.0 - risen);
    }
}
