//! The pieces of music that there are.

use super::notation::Tune;
use super::tunes::{bosses, classic, worlds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    FirstServe,
    NightShift,
    Ricochet,
    Harbour,
    Greenwood,
    Foundry,
    Orbit,
    Hermit,
    MothQueen,
    Furnace,
    Warden,
    Homecoming,
}

/// In the order of [`Music`].
pub(crate) const TUNES: [Tune; 12] = [
    classic::first_serve::TUNE,
    classic::night_shift::TUNE,
    classic::ricochet::TUNE,
    worlds::harbour::TUNE,
    worlds::greenwood::TUNE,
    worlds::foundry::TUNE,
    worlds::orbit::TUNE,
    bosses::hermit::TUNE,
    bosses::moth_queen::TUNE,
    bosses::furnace::TUNE,
    bosses::warden::TUNE,
    worlds::homecoming::TUNE,
];
