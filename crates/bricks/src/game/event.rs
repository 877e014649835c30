//! What a view may want to show or sound.

use glam::Vec2;

use crate::{Brick, Cell, Figure, PowerUp};

/// Something that happened in a step. The state already includes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A level's bricks were laid.
    LevelStarted,
    /// A ball left the paddle that held it.
    Launched,
    /// A ball met the paddle here.
    PaddleHit(Vec2),
    /// A ball met an edge, or a brick that it did not harm.
    WallHit,
    /// The brick in this cell lost a hit and still stands.
    BrickHit(Cell),
    /// A brick is gone.
    BrickBroken {
        /// Where it was.
        cell: Cell,
        /// As it last stood.
        brick: Brick,
        /// The bricks broken since a ball last touched the paddle, with this one.
        combo: u32,
        /// What it scored.
        points: u64,
    },
    /// There was a blast in this cell.
    Explosion(Cell),
    /// The laser fired.
    Fired,
    /// The paddle caught this.
    Caught(PowerUp),
    /// This was dropped to end a dry spell.
    Helped(PowerUp),
    /// Lightning struck this cell to end a dry spell.
    Lightning(Cell),
    /// A ball that was getting nowhere came back to the paddle.
    Recalled,
    /// A ball left the field here.
    BallLost(Vec2),
    /// The last ball left the field.
    LifeLost,
    /// No brick is left.
    LevelCleared,
    /// The run was won or lost.
    Over,
    /// A ball hit a thing, to some effect.
    ThingHit {
        /// The middle of the part that it hit.
        at: Vec2,
        /// That part as it was.
        figure: Figure,
        /// What it scored.
        points: u64,
    },
    /// A ball went through a portal.
    Warped {
        /// Where it went in.
        from: Vec2,
        /// Where it came out.
        to: Vec2,
    },
    /// A descending wall reached its line.
    Overrun,
    /// A boss took aim.
    Warned,
    /// What a boss threw has landed.
    FloorStruck {
        /// Where.
        at: Vec2,
        /// Whether the paddle was there.
        hits_paddle: bool,
    },
    /// The boss that is here began a new phase.
    BossEnraged(Vec2),
    /// The boss that was here took its last hit.
    BossBeaten(Vec2),
}
