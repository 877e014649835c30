//! What each brick looks like. Colour never tells alone: every kind and strength has its mark.

use egui::Color32;
use tilery_bricks::{Behaviour, Brick, BrickKind, Luck};

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const RAINBOW: [u32; 8] =
    [0xe5605e, 0xf0a63c, 0xe6cf5a, 0x5cc98f, 0x4fc3d9, 0x4f8fe8, 0x9179e6, 0xee86bd];
/// For 2 to 10 hits.
const ARMOUR: [u32; 9] =
    [0x2fa39a, 0x3f7fd0, 0x6660d8, 0x9a55c8, 0xc44f9e, 0xcc4458, 0xcc7032, 0xbd9a24, 0xd5dbe6];

pub const FIRE: Color32 = rgb(0xff8a3c);
pub const ICE: Color32 = rgb(0x6cc4ee);
/// Readable on every capsule, in both themes.
pub const CAPSULE_INK: Color32 = rgb(0x14181f);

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
            Behaviour::Healing => (0x1f7a58, Mark::Crosses(brick.hits)),
            Behaviour::Explosive => (0x55262c, Mark::Star),
            Behaviour::Seed => (0x6b4a2f, Mark::Sprout),
            Behaviour::Stone => (0x6b7686, Mark::Masonry),
            Behaviour::Bumper => (0x5c6478, Mark::Rings),
            Behaviour::Steel => (0x8e9db2, Mark::Rivets),
            _ if brick.hits > 1 => (ARMOUR[usize::from(brick.hits) - 2], Mark::Pips(brick.hits)),
            _ => (RAINBOW[spec.tint.map_or(row % RAINBOW.len(), usize::from)], Mark::Gloss),
        };
        let cracks = u8::from(brick.is_damaged()) + u8::from(brick.hits * 2 < spec.hits);
        Self { colour: rgb(colour), mark, cracks }
    }

    pub fn fresh(kind: BrickKind, row: usize) -> Self {
        Self::of(Brick::new(kind), row)
    }
}

pub fn capsule_colour(luck: Luck) -> Color32 {
    rgb(match luck {
        Luck::Good => 0x5cc98f,
        Luck::Bad => 0xf07a76,
        Luck::Mixed => 0xe6cf5a,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_strength_has_its_own_colour_and_mark() {
        let mut brick = Brick::new(BrickKind::Ten);
        let looks = (1..=10).map(|hits| {
            brick.hits = hits;
            BrickLook::of(brick, 0)
        });
        let (colours, marks): (HashSet<_>, HashSet<_>) = looks.map(|l| (l.colour, l.mark)).unzip();
        assert_eq!((colours.len(), marks.len()), (10, 10));
    }
}
