//! Keeps the last bricks from becoming a chore. A *dry spell* is the time since a brick last took
//! lasting damage. A long one brings power-ups, and then lightning.

use super::{Event, Game, Phase, steps};
use crate::{Cell, PowerUp, Reach};

/// A dry spell brings a gift at this interval.
const GIFT_INTERVAL: u32 = steps(10);
/// If it lasts this long, lightning takes a brick at every interval until the player hits one.
const STORM_AFTER: u32 = steps(30);
const LIGHTNING_INTERVAL: u32 = steps(3);
const GIFTS: [PowerUp; 3] = [PowerUp::Laser, PowerUp::MultiBall, PowerUp::Fireball];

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

    pub(super) fn help_in_dry_spell(&mut self) {
        if self.easiest == Some(Reach::Sealed) {
            return;
        }
        let spell = self.state.dry_spell.saturating_add(1);
        self.state.dry_spell = spell;
        if spell.is_multiple_of(GIFT_INTERVAL) {
            let gift = match self.easiest {
                Some(Reach::BehindStone) => PowerUp::Fireball,
                _ => GIFTS[self.state.rng.below(GIFTS.len())],
            };
            self.drop_gift(gift);
            self.events.push(Event::Helped(gift));
        }
        if spell >= STORM_AFTER && spell.is_multiple_of(LIGHTNING_INTERVAL) {
            self.strike_lightning();
            self.state.dry_spell = spell;
        }
    }

    fn strike_lightning(&mut self) {
        let reach_map = self.state.reach_map();
        let in_reach =
            reach_map.iter().filter(|(_, reach)| reach.is_some_and(|r| r != Reach::Sealed));
        let cells: Vec<Cell> = in_reach.map(|(cell, _)| cell).collect();
        if let Some(&cell) = self.state.rng.pick(&cells) {
            self.events.push(Event::Lightning(cell));
            self.destroy(cell);
        }
    }
}
