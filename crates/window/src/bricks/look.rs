//! What each brick looks like. Colour never tells alone: every kind and strength has its mark.

use egui::Color32;
use tilery_bricks::{Behaviour, Brick, BrickKind, Luck};

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const RAINBOW: [u32; 8] =
    [0xf8605e, 0xfba43c, 0xfad85c, 0x62d683, 0x52d0e4, 0x4f95f5, 0xa283f5, 0xf98ac6];
/// For 2 to 10 hits.
const ARMOUR: [u32; 9] =
    [0x3fc4b8, 0x569af0, 0x827cf0, 0xb46ee6, 0xe066b8, 0xe85a70, 0xe88844, 0xd8b430, 0xd5dbe6];

pub const FIRE: Color32 = rgb(0xff8a3c);
pub const ICE: Color32 = rgb(0x6cc4ee);
pub const GOLD: Color32 = rgb(0xffd65c);
pub const DANGER: Color32 = rgb(0xff5468);
pub const BALL: Color32 = rgb(0xfffdf6);

/// What is drawn on a brick's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Gloss,
    /// One for each hit left.
    Pips(u8),
    /// One for each hit left.
    Crosses(u8),
    Star,
    Sprout,
    Masonry,
    Rings,
    Rivets,
    /// How the editor and the help show a brick that play does not.
    Outline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BrickLook {
    pub colour: Color32,
    pub mark: Mark,
    /// From 0 to 2.
    pub cracks: u8,
}

impl BrickLook {
    /// A brick with no colour of its own takes that of its `row`.
    pub fn of(brick: Brick, row: usize) -> Self {
        let spec = brick.kind.spec();
        let (colour, mark) = match spec.behaviour {
            _ if !brick.is_visible() => (0x7b8798, Mark::Outline),
            Behaviour::Healing => (0x289a6c, Mark::Crosses(brick.hits)),
            Behaviour::Explosive => (0x8c2630, Mark::Star),
            Behaviour::Seed => (0x6b4a2f, Mark::Sprout),
            Behaviour::Stone => (0x6b7686, Mark::Masonry),
            Behaviour::Bumper => (0x5c6478, Mark::Rings),
            Behaviour::Steel => (0x8e9db2, Mark::Rivets),
            _ if spec.hits > 1 => (ARMOUR[usize::from(spec.hits) - 2], Mark::Pips(brick.hits)),
            _ => (RAINBOW[spec.tint.map_or(row % RAINBOW.len(), usize::from)], Mark::Gloss),
        };
        let cracks = u8::from(brick.is_damaged()) + u8::from(brick.hits * 2 < spec.hits);
        Self { colour: rgb(colour), mark, cracks }
    }

    pub fn fresh(kind: BrickKind, row: usize) -> Self {
        Self::of(Brick::new(kind), row)
    }
}

pub fn luck_colour(luck: Luck) -> Color32 {
    rgb(match luck {
        Luck::Good => 0x8cf0b8,
        Luck::Bad => 0xff8f8f,
        Luck::Mixed => 0xd0b8ff,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_damaged_brick_keeps_its_colour_and_shows_the_hits_left() {
        let mut brick = Brick::new(BrickKind::Ten);
        let looks = (1..=10).map(|hits| {
            brick.hits = hits;
            BrickLook::of(brick, 0)
        });
        let (colours, marks): (HashSet<_>, HashSet<_>) = looks.map(|l| (l.colour, l.mark)).unzip();
        assert_eq!((colours.len(), marks.len()), (1, 10));
    }
}
