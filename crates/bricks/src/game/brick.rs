//! One brick in play.

use serde::{Deserialize, Serialize};

use super::steps;
use crate::{Behaviour, BrickKind, PowerUp};

/// A brick in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Brick {
    /// What it started as.
    pub kind: BrickKind,
    /// The hits that it can still take.
    pub hits: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) power_up: Option<PowerUp>,
    /// The steps until a healing brick regains a hit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) heals_in: Option<u32>,
}

impl Brick {
    /// A brick that nothing has hit.
    pub fn new(kind: BrickKind) -> Self {
        Self { kind, hits: kind.spec().hits, power_up: None, heals_in: None }
    }

    /// Whether it has fewer hits than it started with.
    pub fn is_damaged(&self) -> bool {
        self.hits < self.kind.spec().hits
    }

    /// Whether the player can see it.
    pub fn is_visible(&self) -> bool {
        self.behaviour() != Behaviour::Unseen || self.is_damaged()
    }

    pub(super) fn behaviour(&self) -> Behaviour {
        self.kind.spec().behaviour
    }

    /// Starts the wait for its next hit, if it heals and has room for one.
    pub(super) fn start_healing(&mut self) {
        let has_room = self.behaviour() == Behaviour::Healing && self.hits < MOST_HEALED;
        self.heals_in = has_room.then_some(HEAL_TIME);
    }

    /// Lets one step pass, in which a healing brick may regain a hit.
    pub(super) fn heal(&mut self) {
        match &mut self.heals_in {
            None => {}
            Some(left @ 2..) => *left -= 1,
            Some(_) => {
                self.hits = (self.hits + 1).min(MOST_HEALED);
                self.start_healing();
            }
        }
    }
}

const HEAL_TIME: u32 = steps(4);
const MOST_HEALED: u8 = 3;
