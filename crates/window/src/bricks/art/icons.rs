//! Capsules. A good one is round, a bad one has spikes, and one that may be either has six sides.

use egui::Vec2;
use tilery_bricks::{Luck, PowerUp};

use super::canvas::{Canvas, downwards};

pub const HEART: &str = "M0 10C-15 0-11-11-4-10Q-1-9.5 0-6Q1-9.5 4-10C11-11 15 0 0 10Z";
const INK: u32 = 0x11161fff;

/// Lines, a filled shape, and dots with their radii.
struct Icon(&'static str, &'static str, &'static [(f32, f32, f32)]);

fn icon(power_up: PowerUp) -> Icon {
    const RING: &str = "M-8 0A8 8 0 1 1 8 0A8 8 0 1 1-8 0";
    let lines = |lines| Icon(lines, "", &[]);
    let shape = |shape| Icon("", shape, &[]);
    match power_up {
        PowerUp::ExtraLife => shape("M0 9C-13 0-9-9-3.5-8Q-1-7.5 0-5Q1-7.5 3.5-8C9-9 13 0 0 9Z"),
        PowerUp::Long => lines("M-9 0H9M-5-4-9 0-5 4M5-4 9 0 5 4"),
        PowerUp::Soften => Icon("M-6 8 2-3", "M-2-10 9-2 6 2-5-6Z", &[]),
        PowerUp::MultiBall => Icon("", "", &[(0.0, -5.0, 3.6), (-5.0, 4.0, 3.6), (5.0, 4.0, 3.6)]),
        PowerUp::Sticky => Icon("M-8 2H8M-4 2V8M3 2V6", "", &[(0.0, -4.0, 4.2)]),
        PowerUp::Laser => lines("M-5 8V-8M5 8V-8M-8-4-5-8-2-4M2-4 5-8 8-4"),
        PowerUp::Fireball => shape("M1-11C1-5 8-3 7 3C6 11-6 11-7 3Q-7-1-4-4Q-4 0-2 0Q-3-6 1-11Z"),
        PowerUp::Blast => Icon(
            "M0-10V-7M0 10V7M-10 0H-7M10 0H7M-7-7-5-5M7 7 5 5M7-7 5-5M-7 7-5 5",
            "",
            &[(0.0, 0.0, 3.8)],
        ),
        PowerUp::Slow => Icon("M-6 3V6M2 3V6", "M-10 3A7.5 9 0 0 1 6 3Z", &[(8.0, 0.0, 2.7)]),
        PowerUp::Floor => lines("M-8 7H8M-7-6 0 3 7-6"),
        PowerUp::Guide => Icon(RING, "", &[(0.0, 0.0, 2.8)]),
        PowerUp::Magnet => {
            shape("M-8-4H-3V1A3 3 0 0 0 3 1V-4H8V1A8 8 0 0 1-8 1ZM-8-8H-3V-5.5H-8ZM3-8H8V-5.5H3Z")
        }
        PowerUp::Joker => shape("M0-10 3-3.5 10-3 4.5 2 6 9 0 5-6 9-4.5 2-10-3-3-3.5Z"),
        PowerUp::Overtime => lines("M-8 0A8 8 0 1 1 8 0A8 8 0 1 1-8 0M0-4V0L3 2"),
        PowerUp::GoldRush => shape("M-10 7-8 1H-3L-1 7ZM1 7 3 1H8L10 7ZM-4.5-1-2.5-7H2.5L4.5-1Z"),
        PowerUp::Coin => lines("M4-4C0-8-8-3 0 0S0 8-4 4M0-9V9"),
        PowerUp::Gem => shape("M-5-7H5L9-2.5H-9ZM-9-1H9L0 10Z"),
        PowerUp::Mystery => Icon("M-4-4C-4-10 6-9 4-3Q3-1 0 1V2", "", &[(0.0, 7.0, 1.8)]),
        PowerUp::Reset => lines("M-8 0A8 8 0 1 1 8 0A8 8 0 1 1-8 0M-5 5 5-5"),
        PowerUp::Short => lines("M-10 0H-2M-6-4-2 0-6 4M10 0H2M6-4 2 0 6 4"),
        PowerUp::Fast => lines("M-6-6 0 0-6 6M1-6 7 0 1 6"),
        PowerUp::Freeze => {
            lines("M0-9V9M-8-4.5 8 4.5M8-4.5-8 4.5M-2.5-8 0-6 2.5-8M-2.5 8 0 6 2.5 8")
        }
        PowerUp::Darkness => shape("M1-9A9 9 0 1 0 8.5 3A7.5 7.5 0 0 1 1-9Z"),
        PowerUp::Chaos => lines("M-9 3-4-6-1 6 4-5 8 4"),
        PowerUp::Ghost => Icon(
            "M-6 7V-2A6 6 0 0 1 6-2V7L3 5 0 7-3 5Z",
            "",
            &[(-2.2, -2.0, 1.3), (2.2, -2.0, 1.3)],
        ),
        PowerUp::Weak => Icon("M-7 8 0-1", "M-4 5Q-6-7 7-9Q8 4-4 5Z", &[]),
        PowerUp::Jinx => lines("M-6-6 6 6M6-6-6 6"),
        _ => lines(RING),
    }
}

pub fn capsule(canvas: &mut Canvas, power_up: PowerUp) {
    let outline = |corners: u8, radii: [f32; 2]| {
        (0..corners).map(move |corner| {
            let angle = std::f32::consts::TAU * f32::from(corner) / f32::from(corners);
            (Vec2::angled(angle).yx() * radii[usize::from(corner % 2)]).into()
        })
    };
    let shaded = |colours: [u32; 2]| downwards(-15.0..15.0, &colours);
    match power_up.spec().luck {
        Luck::Good => {
            let is_treasure = matches!(power_up, PowerUp::Coin | PowerUp::Gem | PowerUp::GoldRush);
            let colours =
                if is_treasure { [0xfff0a8ff, 0xe8b030ff] } else { [0xb5f7d0ff, 0x3fbf80ff] };
            canvas.disc((0.0, 0.0), 16.5, 0x00000070);
            canvas.disc((0.0, 0.0), 15.0, shaded(colours));
        }
        Luck::Bad => {
            canvas.polygon(outline(20, [20.0, 15.0]), 0x00000070);
            canvas.polygon(outline(20, [18.5, 13.5]), shaded([0xff9a94ff, 0xf2455aff]));
        }
        Luck::Mixed => {
            canvas.polygon(outline(6, [18.0; 2]), 0x00000070);
            canvas.polygon(outline(6, [16.5; 2]), shaded([0xe6d6ffff, 0xa685f0ff]));
        }
    }
    let Icon(lines, shape, dots) = icon(power_up);
    canvas.line(lines, 2.3, INK);
    canvas.fill(shape, INK);
    for &(x, y, radius) in dots {
        canvas.disc((x, y), radius, INK);
    }
}
