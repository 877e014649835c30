//! A boss: it roams its area behind a shield of bricks, and throws things at the paddle after a
//! warning. The level ends when it has taken the hits of all its phases.

use glam::Vec2;

use super::scene::clear_of_paddle;
use super::{Figure, Part, Scene, Thing, ThingKind, ThingSpec, ThingState};
use crate::field::{PADDLE_HEIGHT, PADDLE_TOP, STEP, WIDTH};
use crate::game::{Strike, steps};
use crate::sweep::unit_vector;
use crate::{Cell, Game, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    carry: Some(carry),
    parts,
    advance,
    act,
    hit,
    ..ThingSpec::new("Boss", "Roams its area, with the bricks there as its shield")
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BossPhase {
    pub hits: u16,
    pub pace: i8,
    pub attack: Attack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    None,
    /// At the paddle.
    Aimed,
    /// Either side of it, so it is safest to stay.
    Pincer,
    /// At it, and widely.
    Heavy,
    /// At it, and at even gaps across the field.
    Rain,
}

impl Attack {
    pub const NAMES: [(Self, &str); 5] = [
        (Self::None, "calm"),
        (Self::Aimed, "aimed"),
        (Self::Pincer, "pincer"),
        (Self::Heavy, "heavy"),
        (Self::Rain, "rain"),
    ];

    /// How far from the paddle each strike lands, and how wide all are.
    fn strikes(self) -> (&'static [f32], f32) {
        match self {
            Self::None => (&[], 0.0),
            Self::Aimed => (&[0.0], 60.0),
            Self::Pincer => (&[-150.0, 150.0], 70.0),
            Self::Heavy => (&[0.0], 160.0),
            Self::Rain => (&[-600.0, -300.0, 0.0, 300.0, 600.0], 50.0),
        }
    }
}

/// That of a boss whose file gives none.
const ONLY_PHASE: BossPhase = BossPhase { hits: 8, pace: Thing::USUAL_PACE, attack: Attack::Aimed };
const BODY: Shape =
    Shape { centre: Vec2::ZERO, axis: Vec2::X, half: Vec2::new(36.0, 0.0), rounding: 40.0 };
/// From the middle of the body to that of the shield's first row.
const SHIELD: f32 = 106.0;
const SHIELD_ROWS: usize = 3;
/// The timer's steps: it takes aim, throws, and strikes.
const AIMS_AT: u16 = steps(3) as u16;
const THROWS_AT: u16 = AIMS_AT + steps(1) as u16;
const STRIKES_AT: u16 = THROWS_AT + steps(1) as u16 * 2 / 3;
/// A ball that rattles above it would otherwise end the fight in a moment.
const REELS_FOR: u16 = steps(1) as u16;
const HIT_POINTS: u64 = 300;

impl Thing {
    fn boss_phases(&self) -> &[BossPhase] {
        if self.phases.is_empty() { &[ONLY_PHASE] } else { &self.phases }
    }

    /// The hits that end it, if it is a boss.
    pub(crate) fn boss_hits(&self) -> Option<u16> {
        let hits = self.boss_phases().iter().map(|phase| phase.hits);
        (self.kind == ThingKind::Boss).then(|| hits.sum())
    }
}

/// The phase that it is in, unless it is beaten.
fn phase(scene: &Scene) -> Option<(usize, BossPhase)> {
    let mut hits = 0;
    scene.thing.boss_phases().iter().copied().enumerate().find(|(_, phase)| {
        hits += phase.hits;
        scene.state.hits < hits
    })
}

fn centre(scene: &Scene) -> Vec2 {
    let (area, half) = (scene.area(), BODY.size() / 2.0);
    let (across, bob) =
        (scene.swing(area.half.x - half.x, 0.0), 10.0 * libm::sinf(scene.angle(70.0)));
    let home = area.centre + Vec2::Y * (half.y + 10.0 - area.half.y);
    let reach = SHIELD + SHIELD_ROWS as f32 * (scene.layout.cell.y + 4.0);
    clear_of_paddle(home, reach) + Vec2::new(across, bob)
}

/// Each row is bent into an arc that sways under the body.
fn carry(scene: &Scene, cell: Cell) -> Shape {
    let layer = scene.load.first().map_or(0, |first| cell.row - first.row).min(SHIELD_ROWS - 1);
    let radius = SHIELD + layer as f32 * (scene.layout.cell.y + 4.0);
    let along = scene.layout.centre(cell).x - scene.area().centre.x;
    let sway = scene.swing(45.0, 0.0) * if layer == 1 { -0.5 } else { 0.5 };
    let axis = unit_vector(-(along + sway) / (radius - scene.layout.cell.y / 2.0));
    Shape { axis, ..scene.brick_at(centre(scene) + axis.perp() * radius) }
}

fn strike_zones(scene: &Scene, attack: Attack) -> impl Iterator<Item = Shape> + use<> {
    let ((offsets, width), aim) = (attack.strikes(), f32::from(scene.state.aim));
    let places =
        offsets.iter().map(move |offset| aim + offset).filter(|x| (0.0..WIDTH).contains(x));
    let y = PADDLE_TOP + PADDLE_HEIGHT / 2.0;
    places.map(move |x| Shape::upright(Vec2::new(x, y), Vec2::new(width, PADDLE_HEIGHT)))
}

fn parts(scene: &Scene, parts: &mut Vec<Part>) {
    let Some((number, BossPhase { attack, .. })) = phase(scene) else { return };
    let (ThingState { hits, rest, timer, .. }, centre) = (scene.state, centre(scene));
    let figure = Figure::Boss {
        health: 1.0 - f32::from(hits) / f32::from(scene.thing.boss_hits().unwrap_or(1)),
        phase: (number, scene.thing.boss_phases().len()),
        is_reeling: rest > 0,
    };
    parts.push(Part::new(Shape { centre, ..BODY }, figure));
    let steps_left = f32::from(STRIKES_AT.saturating_sub(timer));
    for zone in strike_zones(scene, attack).filter(|_| timer >= AIMS_AT) {
        parts.push(Part::new(zone, Figure::Warning(steps_left * STEP)));
        if timer >= THROWS_AT {
            let at = zone.centre.lerp(centre, steps_left / f32::from(STRIKES_AT - THROWS_AT));
            parts.push(Part::new(Shape::circle(at, 4.0 + zone.half.x / 5.0), Figure::Missile));
        }
    }
}

/// A new ball gets a whole quiet spell.
fn advance(scene: &Scene) -> ThingState {
    let state = scene.moved_at(phase(scene).map_or(0, |(_, phase)| phase.pace));
    ThingState { timer: if scene.is_serving { 0 } else { state.timer }, ..state }
}

fn act(game: &mut Game, index: usize) {
    let (scene, paddle_x) = (game.scene(index), game.paddle().x);
    let Some((_, BossPhase { attack, .. })) = phase(&scene) else { return };
    let zones = strike_zones(&scene, attack);
    let state = game.thing_state(index);
    state.timer = state.timer.saturating_add(1);
    if state.timer == AIMS_AT && attack != Attack::None {
        state.aim = paddle_x as u16;
        game.warn();
    } else if state.timer >= STRIKES_AT {
        state.timer = 0;
        zones.for_each(|zone| game.strike_floor(zone));
    }
}

fn hit(game: &mut Game, index: usize) -> Strike {
    let scene = game.scene(index);
    let (before, at) = (phase(&scene).map(|(number, _)| number), centre(&scene));
    if scene.state.rest > 0 {
        return Strike { scatter: 0.3, ..game.bounce_harmlessly() };
    }
    game.count_hit(index, REELS_FOR, HIT_POINTS);
    match phase(&game.scene(index)) {
        None => game.beat_boss(index, at),
        Some((now, _)) if Some(now) != before => {
            // What was announced must not turn into another attack.
            game.thing_state(index).timer = 0;
            game.enrage_boss(index, at);
        }
        Some(_) => {}
    }
    game.lasting_hit()
}
