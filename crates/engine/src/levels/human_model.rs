//! What the players below the expert know and notice. Five kinds of player are described, and the levels
//! between two are blends of them.

use tilery_crossword::Strength;

use crate::position::RACK_SIZE;

/// What a kind of player knows and notices. Chances are from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct HumanModel {
    /// The chance of knowing a word that ordinary adults know. Everyone knows the everyday ones.
    pub knows_common: f32,
    /// The chance of knowing a rare word of up to three letters, which club players learn, and a longer one.
    pub knows_short: f32,
    pub knows_rare: f32,
    /// The chance of seeing a play, by the number of its tiles.
    pub sees: [f32; RACK_SIZE],
    /// The chance of still seeing it for each further word that it forms.
    pub sees_crossing: f32,
    /// How much each point of a play hides it. A child doesn't look for the premium squares.
    pub blindness: f32,
    /// How much of a leave's value they weigh, in percent.
    pub foresight: f32,
}

const CHILD: HumanModel = HumanModel {
    sees: [0.25, 0.2, 0.05, 0.0, 0.0, 0.0, 0.0],
    sees_crossing: 0.02,
    blindness: 0.25,
    ..BEGINNER
};
const BEGINNER: HumanModel = HumanModel {
    knows_common: 0.0,
    knows_short: 0.0,
    knows_rare: 0.0,
    sees: [0.25, 0.25, 0.25, 0.15, 0.04, 0.0, 0.0],
    sees_crossing: 0.1,
    blindness: 0.0,
    foresight: 0.0,
};
const CASUAL: HumanModel = HumanModel {
    knows_common: 1.0,
    sees: [0.7, 0.6, 0.5, 0.4, 0.25, 0.12, 0.06],
    sees_crossing: 0.5,
    foresight: 25.0,
    ..BEGINNER
};
const CLUB: HumanModel = HumanModel {
    knows_short: 1.0,
    knows_rare: 0.3,
    sees: [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.5],
    sees_crossing: 0.85,
    foresight: 80.0,
    ..CASUAL
};
const FLAWLESS: HumanModel = HumanModel {
    knows_rare: 1.0,
    sees: [1.0; RACK_SIZE],
    sees_crossing: 1.0,
    foresight: 100.0,
    ..CLUB
};

const KINDS: [HumanModel; 5] = [CHILD, BEGINNER, CASUAL, CLUB, FLAWLESS];
/// Where each level lies among those kinds: 1.25 is a quarter of the way from beginner to casual. They
/// are set by matches, so that each level beats the one below about as often.
const PLACES: [f32; 16] =
    [0.0, 0.28, 0.47, 0.61, 0.76, 1.0, 1.19, 1.39, 1.66, 2.0, 2.15, 2.33, 2.52, 2.74, 3.0, 3.4];

impl HumanModel {
    pub(super) fn at(strength: Strength) -> Self {
        let place = PLACES[usize::from(strength.number() - 1).min(PLACES.len() - 1)];
        let (low, high, part) = (KINDS[place as usize], KINDS[place as usize + 1], place.fract());
        let blend = |of: &dyn Fn(&Self) -> f32| of(&low) + (of(&high) - of(&low)) * part;
        Self {
            knows_common: blend(&|kind| kind.knows_common),
            knows_short: blend(&|kind| kind.knows_short),
            knows_rare: blend(&|kind| kind.knows_rare),
            sees: std::array::from_fn(|tiles| blend(&|kind| kind.sees[tiles])),
            sees_crossing: blend(&|kind| kind.sees_crossing),
            blindness: blend(&|kind| kind.blindness),
            foresight: blend(&|kind| kind.foresight),
        }
    }

    /// Whether they would give up a turn for a better rack. Others exchange only when they see no play.
    pub(super) fn exchanges_by_choice(&self) -> bool {
        self.foresight > 50.0
    }
}
