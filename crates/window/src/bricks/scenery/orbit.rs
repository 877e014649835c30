//! Space, above a planet's dawn.

use egui::Color32;
use tilery_bricks::Vec2;
use tilery_sound::Music;

use super::{ALL_THE_WAY, Scenery, chances, stars};
use crate::bricks::art::canvas::{Canvas, blend, downwards, outwards};
use crate::bricks::lights::Lights;

pub const SCENERY: Scenery = Scenery {
    still,
    living,
    accent: Color32::from_rgb(0x6c, 0xd4, 0xff),
    music: Music::Orbit,
    boss_music: Music::Warden,
    farewell: "The Warden's eye is shut. Far below, one small lighthouse is still turning.",
};

const PLANET: (f32, f32) = (620.0, 1170.0);
const RADIUS: f32 = 600.0;

fn still(canvas: &mut Canvas) {
    canvas.band(
        -ALL_THE_WAY..ALL_THE_WAY,
        downwards(0.0..660.0, &[0x07061cff, 0x0a0930ff, 0x0d0e42ff]),
    );
    canvas.glow((150.0, 320.0), 380.0, 0x4a2cc878);
    canvas.glow((700.0, 220.0), 300.0, 0xb02c7c60);
    stars(canvas, 38.0, ALL_THE_WAY);
    canvas.placed((104.0, 500.0), (1.0, 1.0), ringed_moon);
    let mut air = [0x4aa8ff90; 16];
    air[13..].copy_from_slice(&[0x4aa8ff58, 0x4aa8ff18, 0x4aa8ff00]);
    canvas.ring(PLANET, RADIUS + 62.0, 126.0, outwards(PLANET, RADIUS + 125.0, &air));
    canvas.disc(
        PLANET,
        RADIUS,
        downwards(570.0..760.0, &[0x2a7ad8ff, 0x16459aff, 0x0d2560ff, 0x0a1640ff]),
    );
    let land = "M470 612Q520 590 570 598T650 592Q690 604 640 618T560 634Q500 640 470 612Z\
                M720 600Q780 598 830 622T800 650Q750 640 740 622T720 600Z";
    canvas.fill(land, 0x2a9a8a50);
    canvas.line(
        "M420 622Q500 594 560 588M600 608Q680 596 750 606M520 650Q600 632 700 640",
        4.0,
        0xffffff20,
    );
    canvas.ring(PLANET, RADIUS, 1.6, 0xb8e4ffc0);
}

fn ringed_moon(canvas: &mut Canvas) {
    canvas.line("M-52 12C-64 2 44-26 52-12", 3.5, 0xb8a0d850);
    canvas.disc(
        (0.0, 0.0),
        26.0,
        blend((16.0, -18.0), (-14.0, 16.0), &[0x8a6cb0ff, 0x40306cff, 0x15123cff]),
    );
    canvas.line("M-52 12C-42 24 62 0 52-12", 3.5, 0xb8a0d880);
}

fn living(lights: &mut Lights, seconds: f32) {
    for index in 0..20 {
        let [x, y, phase, pace] = chances(1, index);
        let twinkle = (seconds * (0.6 + pace) + 30.0 * phase).sin();
        lights.glow(
            Vec2::new(840.0 * x, 150.0 + 400.0 * y),
            4.5,
            Color32::LIGHT_BLUE,
            0.8 * twinkle,
        );
    }
    // A shooting star, in the first tenth of every nine seconds.
    let ([x, y, ..], flown) = (chances(2, (seconds / 9.0) as i32), (seconds / 9.0).fract() * 10.0);
    if flown < 1.0 {
        let at = Vec2::new(100.0 + 400.0 * x + 260.0 * flown, 380.0 + 140.0 * y);
        lights.oval(at, Vec2::new(46.0, 1.6), Color32::LIGHT_BLUE, 3.0 * flown * (1.0 - flown));
    }
}
