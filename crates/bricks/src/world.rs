//! The table of worlds.

use crate::table::table;

/// A row of the table of worlds.
#[derive(Debug)]
#[non_exhaustive]
pub struct WorldSpec {
    /// What the player and a level file call it.
    pub name: &'static str,
    /// What is new there.
    pub help: &'static str,
}

table! {
    /// Where a level is set. One that names a world has its scenery and music, a wide field under a
    /// low ceiling, and quicker help with the last bricks.
    World: WorldSpec {
        Harbour => WorldSpec { name: "Harbour", help: "Bricks that sail and rise with the tide" },
        Greenwood => WorldSpec { name: "Greenwood", help: "Wandering moths and turning rings" },
        Foundry => WorldSpec { name: "Foundry", help: "Bumpers, gates and their switches" },
        Orbit => WorldSpec { name: "Orbit", help: "Portals, and walls that come down" },
    }
}

impl World {
    /// The world with that name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|world| world.spec().name.eq_ignore_ascii_case(name))
    }
}
