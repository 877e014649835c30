//! Each world's boss. What the ball meets is 152 wide and 80 high, with round ends.

use tilery_bricks::World;

use super::canvas::{Canvas, Spot, downwards, outwards};

pub fn draw(canvas: &mut Canvas, world: World) {
    match world {
        World::Harbour => hermit(canvas),
        World::Greenwood => moth_queen(canvas),
        World::Foundry => furnace(canvas),
        _ => warden(canvas),
    }
}

fn eye(canvas: &mut Canvas, (x, y): Spot, radius: f32) {
    canvas.disc((x, y), radius, 0xfffaf0ff);
    canvas.disc((x - radius * 0.15, y + radius * 0.3), radius * 0.5, 0x1a1020ff);
}

fn hermit(canvas: &mut Canvas) {
    let flesh = || downwards(-10.0..42.0, &[0xff9a6cff, 0xe2503cff, 0xa82c34ff]);
    let shell = downwards(-46.0..24.0, &[0xfff0d8ff, 0xe8b8a0ff, 0x9a6488ff]);
    canvas.fill("M-62 18C-74-22-40-42-6-42L16-54 24-40C60-34 72-10 62 18Z", shell);
    canvas.line("M-52-20Q0-40 56-14M-62 0Q0-22 64 2M-24-37Q0-42 24-39", 2.5, 0x8a557880);
    canvas.line("M30-14C30-30 6-32 4-18C3-9 17-8 18-16", 2.5, 0x8a5578c0);
    for spot in [(-38.0, -24.0), (-28.0, -28.0), (46.0, -8.0)] {
        canvas.ring(spot, 3.0, 2.0, 0x5fc8c0ff);
    }
    canvas.mirrored(|canvas| {
        canvas.line("M22 30 36 36 38 46M12 32 22 40 21 48", 4.5, 0xb8363aff);
        canvas.line("M36 20Q52 28 60 18", 9.0, 0xd2483aff);
        canvas.fill("M54 22C46 2 62-18 76-22C72-10 70-4 72 2L88-12C94 14 72 36 54 22Z", flesh());
    });
    canvas.fill("M-44 14Q0-6 44 14Q40 40 0 40Q-40 40-44 14Z", flesh());
    canvas.mirrored(|canvas| {
        canvas.line("M13 12 16 0", 5.0, 0xf07a54ff);
        eye(canvas, (16.0, -2.0), 9.0);
        canvas.line("M7-8 26-15", 3.5, 0x7a2028ff);
    });
    canvas.line("M-12 29Q0 21 12 29", 3.0, 0x5a141cff);
}

fn moth_queen(canvas: &mut Canvas) {
    canvas.mirrored(|canvas| {
        let lower = outwards((0.0, 0.0), 76.0, &[0x4a2a8aff, 0x8a5ad8ff, 0xf0a0d8ff]);
        canvas.fill("M6 2C40 0 76 10 66 32Q60 42 62 54Q50 44 36 42C18 40 8 24 6 10Z", lower);
        let upper = outwards((0.0, 0.0), 92.0, &[0x5a34a0ff, 0xb08af0ff, 0xf6ecffff]);
        canvas.fill("M6-10C24-46 84-56 86-28C86 2 44 16 6 6Z", upper);
        canvas.line("M10-4Q40-34 76-40M10-2Q46-8 78-16M10 8Q34 16 52 34", 1.3, 0x3b276670);
        canvas.disc((56.0, -22.0), 13.0, 0x3b2766ff);
        canvas.disc((56.0, -22.0), 8.5, 0xffd45aff);
        canvas.disc((56.0, -22.0), 4.0, 0x1a1020ff);
        canvas.disc((42.0, 25.0), 5.0, 0x5ff0c8ff);
        canvas.line("M6-34Q14-56 32-58M14-48 20-46M20-54 25-51", 1.8, 0xf6ecffff);
    });
    let fur = downwards(-20.0..42.0, &[0xfff4dcff, 0xd8b48cff, 0x6a4458ff]);
    canvas.fill("M-14-14H14C18 10 10 34 0 42C-10 34-18 10-14-14Z", fur);
    canvas.line("M-13 8Q0 13 13 8M-10 19Q0 24 10 19M-6 29Q0 33 6 29", 2.0, 0x4a2c50a0);
    canvas.disc((0.0, -20.0), 15.0, 0xfff4dcff);
    canvas.mirrored(|canvas| canvas.fill("M2-17Q4-25 13-25Q13-14 2-17Z", 0xd42050ff));
    canvas.fill(
        "M-12-31-14-46-6-39 0-50 6-39 14-46 12-31Z",
        downwards(-50.0..-30.0, &[0xfff0a8ff, 0xe0a028ff]),
    );
}

fn furnace(canvas: &mut Canvas) {
    let iron = || downwards(-44.0..42.0, &[0xa8b0c0ff, 0x626a7eff, 0x30343fff]);
    let fire = |heights| downwards(heights, &[0xff5a1eff, 0xffb43cff, 0xfff4c0ff]);
    canvas.mirrored(|canvas| {
        canvas.fill("M36-52Q34-60 42-65Q42-60 46-59Q51-56 48-52Z", fire(-65.0..-52.0));
        canvas.slab(34.0..50.0, -50.0..-30.0, 0.0, 0x4a5162ff);
        canvas.slab(31.0..53.0, -54.0..-47.0, 2.0, 0xc8884aff);
        canvas.slab(66.0..84.0, -12.0..12.0, 4.0, 0xc8884aff);
    });
    canvas.slab(-76.0..76.0, -40.0..40.0, 36.0, iron());
    canvas.mirrored(|canvas| {
        canvas.line("M54-35V35", 5.0, 0xc8884aff);
        for y in [-24.0, -8.0, 8.0, 24.0] {
            canvas.disc((54.0, y), 1.6, 0x30201aff);
        }
        canvas.glow((24.0, -14.0), 26.0, 0xff7a2aa0);
        canvas.fill("M8-12 42-26Q42-4 26-5Q14-5 8-12Z", fire(-26.0..-4.0));
        canvas.line("M6-14 44-29", 4.0, 0x20222aff);
    });
    canvas.slab(-42.0..42.0, 4.0..33.0, 9.0, 0x20222aff);
    canvas.slab(-38.0..38.0, 8.0..29.0, 6.0, fire(8.0..30.0));
    canvas.line("M-26 8V29M-13 8V29M0 8V29M13 8V29M26 8V29", 4.0, 0x20222aff);
}

fn warden(canvas: &mut Canvas) {
    canvas.mirrored(|canvas| {
        let hull = downwards(-44.0..42.0, &[0xb4bff0ff, 0x6a6cb0ff, 0x35305fff]);
        canvas.fill("M-1-44 38-32 100-42 76 10 46 20 30 41H-1Z", hull);
        canvas.fill("M44-24 90-33 72 3 50 10Z", 0x23204a90);
        canvas.line("M52-16 80-22M54-7 76-12M56 2 71-2", 2.2, 0x6cdcffff);
        canvas.line("M0-44 38-32 100-42", 1.5, 0xe8edffff);
        canvas.slab(16.0..27.0, 34.0..46.0, 2.0, 0x23204aff);
        canvas.glow((21.5, 46.0), 10.0, 0xff4f6aff);
    });
    canvas.disc((0.0, -2.0), 30.0, 0x23204aff);
    canvas.disc(
        (0.0, -2.0),
        26.0,
        outwards((0.0, 2.0), 28.0, &[0xffd0d8ff, 0xff3f66ff, 0x4a0f2cff]),
    );
    canvas.disc((0.0, 2.0), 8.0, 0xffffffff);
    canvas.fill("M-27-14A30 30 0 0 1 27-14L0-8Z", 0x4a4888ff);
}
