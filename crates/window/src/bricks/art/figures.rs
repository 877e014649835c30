//! The small things in the field. Each is as large as what the ball meets.

use super::canvas::{Canvas, downwards, outwards};

const ORIGIN: (f32, f32) = (0.0, 0.0);
const STEEL: [u32; 3] = [0xf4f7fbff, 0xa3aec0ff, 0x59637aff];

pub fn star(canvas: &mut Canvas) {
    let path = "M0-9.5 3-3 9.8-2.4 4.7 2.3 6.1 9.2 0 5.7-6.1 9.2-4.7 2.3-9.8-2.4-3-3Z";
    canvas.line(path, 2.5, 0xdcdcdcff);
    canvas.fill(path, downwards(-10.0..10.0, &[0xffffffff, 0xdcdcdcff]));
}

pub fn moth(canvas: &mut Canvas) {
    canvas.mirrored(|canvas| {
        canvas.fill("M1 1C10 2 18 8 13 15C8 20 2 12 1 4Z", 0xa884e8ff);
        let wing = outwards(ORIGIN, 26.0, &[0x9a72e0ff, 0xd9c2ffff, 0xf3eaffff]);
        canvas.fill("M1-2C6-16 23-18 23-8C23 1 10 5 1 2Z", wing);
        canvas.disc((15.0, -7.0), 3.2, 0x5a3a9aff);
        canvas.disc((15.0, -7.0), 1.3, 0xffe9a8ff);
        canvas.line("M1-8Q2-14 6-16", 1.0, 0xf3eaffff);
    });
    canvas.slab(-2.6..2.6, -9.0..11.0, 2.6, 0x3b2766ff);
}

pub fn drone(canvas: &mut Canvas) {
    canvas.disc((0.0, -3.0), 11.0, downwards(-14.0..4.0, &[0xd8fff0ff, 0x3fbf9aff]));
    canvas.disc((0.0, -6.0), 4.5, 0xffffffff);
    canvas.disc((0.0, -5.5), 2.2, 0x14202cff);
    canvas.mirrored(|canvas| canvas.line("M7 9 11 15", 2.0, STEEL[1]));
    canvas.fill("M-21 4Q0-6 21 4Q0 18-21 4Z", downwards(-2.0..12.0, &STEEL));
    for x in [-10.0, 0.0, 10.0] {
        canvas.disc((x, 5.0), 1.7, 0xffd45aff);
    }
}

pub fn bumper(canvas: &mut Canvas) {
    canvas.disc((2.0, 3.5), 20.0, 0x00000060);
    canvas.disc(ORIGIN, 20.0, downwards(-20.0..20.0, &STEEL));
    canvas.around(8, |canvas| canvas.disc((16.8, 0.0), 1.2, 0x3a4256ff));
    canvas.disc(ORIGIN, 13.5, 0x3a1420ff);
    canvas.disc(ORIGIN, 12.0, outwards((-3.0, -5.0), 18.0, &[0xffb0b8ff, 0xff4f6aff, 0xc41f45ff]));
}

/// In white, since each portal has its own tint.
pub fn portal(canvas: &mut Canvas) {
    canvas.disc(ORIGIN, 21.0, outwards(ORIGIN, 21.0, &[0x000000ff, 0x080808ff, 0x505050ff]));
    canvas.around(4, |canvas| canvas.fill("M2 0Q10-12 20-3Q11-8 2 0Z", 0xffffffa0));
    canvas.ring(ORIGIN, 21.0, 3.5, 0xffffffff);
}

pub fn switch(canvas: &mut Canvas, is_on: bool) {
    let lamp = if is_on { [0xb5f7d0ff, 0x2fae72ff] } else { [0xffe9a0ff, 0xf0a02cff] };
    canvas.disc((1.5, 3.0), 16.0, 0x00000060);
    canvas.disc(ORIGIN, 16.0, downwards(-16.0..16.0, &STEEL));
    canvas.disc(ORIGIN, 12.5, downwards(-12.0..12.0, &lamp));
    let sign = if is_on { "M-6 0-2 5 6-5" } else { "M-4-4A6 6 0 1 0 4-4M0-8V0" };
    canvas.line(sign, 2.4, 0x11161fff);
}
