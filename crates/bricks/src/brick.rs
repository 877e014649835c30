//! The table of bricks.

use crate::table::table;

/// What a brick does when it is hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Behaviour {
    /// Loses a hit.
    Plain,
    /// Can't be seen until its first hit.
    Unseen,
    /// Gains hits while it is left alone, up to three.
    Healing,
    /// Breaks its eight neighbours.
    Explosive,
    /// Leaves new bricks in the free cells around it.
    Seed,
    /// A wall that only a fireball breaks.
    Stone,
    /// As stone, and the ball leaves it at a random angle.
    Bumper,
    /// A wall that nothing breaks.
    Steel,
}

/// A row of the table of bricks.
#[derive(Debug)]
#[non_exhaustive]
pub struct BrickSpec {
    /// Its character in a level file.
    pub(crate) code: char,
    /// The characters that stand for it in an LBreakout set.
    pub(crate) lbreakout: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// The hits that it takes when the level starts.
    pub hits: u8,
    /// What a hit does to it.
    pub behaviour: Behaviour,
    /// The place of its colour in the rainbow, from 0 to 7, if it has one of its own.
    pub tint: Option<u8>,
}

const fn brick(
    code: char,
    lbreakout: &'static str,
    name: &'static str,
    hits: u8,
    behaviour: Behaviour,
) -> BrickSpec {
    BrickSpec { code, lbreakout, name, hits, behaviour, tint: None }
}

const fn tinted(code: char, lbreakout: &'static str, name: &'static str, tint: u8) -> BrickSpec {
    BrickSpec { tint: Some(tint), ..brick(code, lbreakout, name, 1, Behaviour::Plain) }
}

table! {
    /// What a level can put in a cell.
    BrickKind: BrickSpec {
        Red => tinted('r', "d", "Red", 0),
        Orange => tinted('o', "e", "Orange", 1),
        Yellow => tinted('y', "hH", "Yellow", 2),
        Green => tinted('g', "fF", "Green", 3),
        Cyan => tinted('c', "jJ", "Cyan", 4),
        Blue => tinted('b', "gG", "Blue", 5),
        Purple => tinted('p', "iI", "Purple", 6),
        Pink => tinted('k', "kK", "Pink", 7),
        One => brick('1', "a", "1 hit", 1, Behaviour::Plain),
        Two => brick('2', "b", "2 hits", 2, Behaviour::Plain),
        Three => brick('3', "c", "3 hits", 3, Behaviour::Plain),
        Four => brick('4', "", "4 hits", 4, Behaviour::Plain),
        Five => brick('5', "", "5 hits", 5, Behaviour::Plain),
        Six => brick('6', "", "6 hits", 6, Behaviour::Plain),
        Seven => brick('7', "", "7 hits", 7, Behaviour::Plain),
        Eight => brick('8', "", "8 hits", 8, Behaviour::Plain),
        Nine => brick('9', "", "9 hits", 9, Behaviour::Plain),
        Ten => brick('t', "", "10 hits", 10, Behaviour::Plain),
        HealingOne => brick('u', "x", "Healing, 1 hit", 1, Behaviour::Healing),
        HealingTwo => brick('v', "y", "Healing, 2 hits", 2, Behaviour::Healing),
        HealingThree => brick('w', "z", "Healing, 3 hits", 3, Behaviour::Healing),
        Unseen => brick('?', "v", "Unseen", 4, Behaviour::Unseen),
        Explosive => brick('*', "*", "Explosive", 1, Behaviour::Explosive),
        Seed => brick('!', "!", "Seed", 1, Behaviour::Seed),
        Stone => brick('#', "#", "Stone", 1, Behaviour::Stone),
        Bumper => brick('@', "@", "Bumper", 1, Behaviour::Bumper),
        Steel => brick('=', "E", "Steel", 1, Behaviour::Steel),
    }
}

impl BrickKind {
    /// The most hits that a brick can take.
    pub(crate) const MAX_HITS: u8 = 10;

    /// Whether a level ends with this still standing.
    pub fn is_wall(self) -> bool {
        matches!(self.spec().behaviour, Behaviour::Stone | Behaviour::Bumper | Behaviour::Steel)
    }

    /// The plain brick that takes `hits`, if there is one.
    pub(crate) fn with_hits(hits: u8) -> Option<Self> {
        Self::find(|spec| {
            spec.behaviour == Behaviour::Plain && spec.tint.is_none() && spec.hits == hits
        })
    }

    pub(crate) fn find(wanted: impl Fn(&BrickSpec) -> bool) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| wanted(kind.spec()))
    }
}
