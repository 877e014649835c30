//! Keeps the last bricks from becoming a chore. A *dry spell* is the time since a brick last took
//! lasting damage. A long one brings power-ups, and then lightning.

use super::{Ball, Event, Game, Phase, steps};
use crate::field::STEP;
use crate::sweep::{LEAST_RISE, unit_vector};
use crate::{Cell, PowerUp, Reach};

/// When help comes, in steps of a dry spell.
struct Patience {
    gift_interval: u32,
    /// From then on, lightning takes a brick at every interval until the player hits one.
    storm_after: u32,
    lightning_interval: u32,
}

const CLASSIC: Patience =
    Patience { gift_interval: steps(10), storm_after: steps(30), lightning_interval: steps(3) };
const IN_A_WORLD: Patience =
    Patience { gift_interval: steps(8), storm_after: steps(21), ..CLASSIC };
const IN_A_FINALE: Patience =
    Patience { gift_interval: steps(4), storm_after: steps(10), lightning_interval: steps(2) };
const GIFTS: [PowerUp; 3] = [PowerUp::Laser, PowerUp::MultiBall, PowerUp::Fireball];
/// How fast a rising ball turns towards the last bricks, in radians a second.
const HOMING: f32 = 1.3;

impl Game {
    /// What shuts in all the remaining bricks, if something does. The player may then
    /// [move on](Self::move_on).
    pub fn blocked(&self) -> Option<Reach> {
        self.easiest.filter(|&reach| reach != Reach::Open && self.phase() == Phase::Playing)
    }

    /// Leaves a [blocked](Self::blocked) level for the next, with no bonus and no mark of
    /// cheating. Says whether it did.
    pub fn move_on(&mut self) -> bool {
        let is_blocked = self.blocked().is_some();
        if is_blocked {
            self.next_level();
        }
        is_blocked
    }

    /// Whether a level in a world is down to its last three bricks, which then draw the ball.
    #[doc(hidden)]
    pub fn is_in_finale(&self) -> bool {
        self.is_finale && self.phase() == Phase::Playing
    }

    /// Only a rising ball turns, so that one coming down goes where the player expects.
    pub(super) fn draw_to_last_bricks(&self, ball: &mut Ball) {
        if !self.is_finale || ball.direction.y > 0.0 {
            return;
        }
        let ways = self.targets().map(|cell| self.place_of(cell).centre - ball.position);
        let ahead = ways.filter(|way| way.y < 0.0).filter_map(glam::Vec2::try_normalize);
        let straightest =
            ahead.max_by(|a, b| a.dot(ball.direction).total_cmp(&b.dot(ball.direction)));
        let turn = straightest.map_or(0.0, |way| ball.direction.perp_dot(way));
        let turned = unit_vector(turn.clamp(-HOMING * STEP, HOMING * STEP)).rotate(ball.direction);
        if turned.y < -LEAST_RISE {
            ball.direction = turned.normalize();
        }
    }

    pub(super) fn help_in_dry_spell(&mut self) {
        if self.easiest == Some(Reach::Sealed) {
            return;
        }
        let patience = match self.level().world {
            None => CLASSIC,
            Some(_) if self.is_finale => IN_A_FINALE,
            Some(_) => IN_A_WORLD,
        };
        let spell = self.state.dry_spell.saturating_add(1);
        self.state.dry_spell = spell;
        if spell.is_multiple_of(patience.gift_interval) {
            let gift = match self.easiest {
                Some(Reach::BehindStone) => PowerUp::Fireball,
                _ => GIFTS[self.state.rng.below(GIFTS.len())],
            };
            self.drop_gift(gift);
            self.events.push(Event::Helped(gift));
        }
        if spell >= patience.storm_after && spell.is_multiple_of(patience.lightning_interval) {
            self.strike_lightning();
            self.state.dry_spell = spell;
        }
    }

    fn strike_lightning(&mut self) {
        let reach_map = self.reach_map();
        let in_reach =
            reach_map.iter().filter(|(_, reach)| reach.is_some_and(|r| r != Reach::Sealed));
        let cells: Vec<Cell> = in_reach.map(|(cell, _)| cell).collect();
        if let Some(&cell) = self.state.rng.pick(&cells) {
            self.events.push(Event::Lightning(cell));
            self.destroy(cell);
        } else if let Some(&boss) = self.bosses_left().unwrap_or_default().first() {
            self.hit_thing(boss);
        }
    }
}
