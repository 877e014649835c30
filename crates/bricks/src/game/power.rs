//! Power-ups as they fall, are caught and run out.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Event, Game, Phase, steps};
use crate::field::{self, CAPSULE, PADDLE_TOP, STEP};
use crate::power_up::OnCatch;
use crate::{Figure, Luck, Part, PowerUp};

/// A power-up on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Capsule {
    /// What it holds.
    pub power_up: PowerUp,
    /// Its centre.
    pub position: Vec2,
}

impl Capsule {
    /// How fast it falls, in field units a second.
    pub const SPEED: f32 = 170.0;
}

/// A power-up that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Effect {
    /// Which.
    pub power_up: PowerUp,
    pub(super) steps_left: u32,
}

impl Effect {
    /// The seconds of play until it ends.
    pub fn seconds_left(&self) -> f32 {
        self.steps_left as f32 * STEP
    }
}

pub(super) const LONGEST_EFFECT: u32 = steps(60);
pub(super) const MAX_CAPSULES: usize = 64;
const DRIFT_SPEED: f32 = 150.0;
const SHOT_SPEED: f32 = 840.0;
const SHOT_INTERVAL: u32 = steps(1) / 3;

impl Game {
    /// The power-ups that are falling.
    pub fn capsules(&self) -> &[Capsule] {
        &self.state.capsules
    }

    /// The tips of the laser's shots.
    pub fn shots(&self) -> &[Vec2] {
        &self.state.shots
    }

    /// The power-ups that are running, oldest first.
    pub fn effects(&self) -> &[Effect] {
        &self.state.effects
    }

    /// Whether `power_up` is running.
    pub fn is_active(&self, power_up: PowerUp) -> bool {
        self.state.effects.iter().any(|effect| effect.power_up == power_up)
    }

    /// Acts as if `power_up` had been caught. This is a cheat, and marks the run.
    pub fn grant(&mut self, power_up: PowerUp) {
        if self.state.phase == Phase::Playing {
            self.mark_cheated();
            self.catch(power_up);
        }
    }

    /// `factor` while `power_up` runs, and otherwise 1.
    pub(super) fn factor(&self, power_up: PowerUp, factor: f32) -> f32 {
        if self.is_active(power_up) { factor } else { 1.0 }
    }

    pub(super) fn drop_capsule(&mut self, power_up: PowerUp, at: Vec2) {
        if self.state.capsules.len() < MAX_CAPSULES {
            let x = at.x.clamp(CAPSULE.x / 2.0, field::WIDTH - CAPSULE.x / 2.0);
            self.state
                .capsules
                .push(Capsule { power_up, position: Vec2::new(x, at.y.max(self.layout.ceiling)) });
        }
    }

    /// Drops `power_up` from a little above the paddle.
    pub(super) fn drop_gift(&mut self, power_up: PowerUp) {
        self.drop_capsule(power_up, Vec2::new(self.state.paddle.x, PADDLE_TOP - 240.0));
    }

    pub(crate) fn drop_random_gift(&mut self) {
        let power_up = PowerUp::random(&mut self.state.rng, 0);
        self.drop_gift(power_up);
    }

    pub(super) fn move_capsules(&mut self) {
        let attracted = [(PowerUp::Magnet, Luck::Good), (PowerUp::Jinx, Luck::Bad)]
            .into_iter()
            .find_map(|(power_up, luck)| self.is_active(power_up).then_some(luck));
        let is_solid = self.is_paddle_solid();
        let paddle = &self.state.paddle;
        let mut caught = Vec::new();
        self.state.capsules.retain_mut(|Capsule { power_up, position }| {
            position.y += Capsule::SPEED * STEP;
            if attracted == Some(power_up.spec().luck) {
                position.x +=
                    (paddle.x - position.x).clamp(-DRIFT_SPEED * STEP, DRIFT_SPEED * STEP);
            }
            let is_caught = is_solid
                && (PADDLE_TOP - CAPSULE.y / 2.0..field::FLOOR).contains(&position.y)
                && (position.x - paddle.x).abs() < (paddle.width + CAPSULE.x) / 2.0;
            if is_caught {
                caught.push(*power_up);
            }
            !is_caught && position.y < field::HEIGHT + CAPSULE.y / 2.0
        });
        for power_up in caught {
            self.catch(power_up);
        }
    }

    fn catch(&mut self, power_up: PowerUp) {
        let spec = power_up.spec();
        self.events.push(Event::Caught(power_up));
        if spec.seconds > 0 {
            self.start_effect(power_up, steps(spec.seconds));
        }
        match spec.on_catch {
            OnCatch::Nothing => {}
            OnCatch::AddLife => self.add_life(),
            OnCatch::Award(points) => self.award(points),
            OnCatch::End(opposite) => self.end_effect(opposite),
            OnCatch::EndAllEffects => self.end_all_effects(),
            OnCatch::ExtendEffects(seconds) => self.extend_effects(seconds),
            OnCatch::OpenMystery => self.open_mystery(),
            OnCatch::PlayJoker => self.play_joker(),
            OnCatch::Soften => self.soften(),
            OnCatch::SplitBalls => self.split_balls(),
        }
    }

    /// Good effects add up; a bad one only starts again.
    pub(super) fn start_effect(&mut self, power_up: PowerUp, steps_left: u32) {
        match self.state.effects.iter_mut().find(|effect| effect.power_up == power_up) {
            Some(effect) if power_up.spec().luck == Luck::Good => effect.extend(steps_left),
            Some(effect) => effect.steps_left = effect.steps_left.max(steps_left),
            None => self.state.effects.push(Effect { power_up, steps_left }),
        }
    }

    pub(super) fn run_effects(&mut self) {
        if self.is_active(PowerUp::Laser) && self.state.rally.is_multiple_of(SHOT_INTERVAL) {
            let paddle = &self.state.paddle;
            let muzzle =
                |side: f32| Vec2::new(paddle.x + side * (paddle.width / 2.0 - 8.0), PADDLE_TOP);
            self.state.shots.extend([muzzle(-1.0), muzzle(1.0)]);
            self.events.push(Event::Fired);
        }
        self.state.effects.retain_mut(|effect| {
            effect.steps_left = effect.steps_left.saturating_sub(1);
            effect.steps_left > 0
        });
    }

    /// A shot moves less in a step than the lowest brick is high, so it can't jump one.
    pub(super) fn move_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.state.shots);
        shots.retain_mut(|shot| {
            shot.y -= SHOT_SPEED * STEP;
            let hit = self.solid_at(*shot);
            match hit {
                Some((Figure::Brick(cell), _)) => _ = self.damage(cell),
                // A laser would make short work of a boss.
                Some((Figure::Boss { .. }, _)) | Some((_, None)) | None => {}
                Some((_, Some(thing))) => _ = self.hit_thing(thing),
            }
            hit.is_none() && shot.y > self.layout.ceiling
        });
        self.state.shots = shots;
    }

    /// What is there, and the index of the thing that it is part of.
    fn solid_at(&self, point: Vec2) -> Option<(Figure, Option<usize>)> {
        let cell = self.layout.cell_at(point);
        if self.is_still_brick(cell) {
            return Some((Figure::Brick(cell), None));
        }
        self.parts.iter().enumerate().find_map(|(thing, parts)| {
            let is_hit = |part: &&Part| part.figure.is_solid() && part.shape.distance(point) <= 0.5;
            Some((parts.iter().find(is_hit)?.figure, Some(thing)))
        })
    }

    pub(super) fn end_effect(&mut self, power_up: PowerUp) {
        self.state.effects.retain(|effect| effect.power_up != power_up);
    }

    pub(super) fn end_all_effects(&mut self) {
        self.state.effects.clear();
    }

    /// A frozen paddle is spared: seven seconds of that would be a lost life.
    fn extend_effects(&mut self, seconds: u32) {
        for effect in self.state.effects.iter_mut().filter(|e| e.power_up != PowerUp::Freeze) {
            effect.extend(steps(seconds));
        }
    }

    fn play_joker(&mut self) {
        for Capsule { power_up, .. } in std::mem::take(&mut self.state.capsules) {
            if power_up.spec().luck == Luck::Good {
                self.catch(power_up);
                self.catch(power_up);
            }
        }
    }

    fn open_mystery(&mut self) {
        let power_up = PowerUp::random(&mut self.state.rng, 100);
        self.catch(power_up);
    }
}

impl Effect {
    fn extend(&mut self, steps: u32) {
        self.steps_left = self.steps_left.saturating_add(steps).min(LONGEST_EFFECT);
    }
}
