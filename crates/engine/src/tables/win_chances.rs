//! The chance of winning, by the lead and the number of tiles unseen.

use tilery_tiles::TileSet;

use crate::position::PublicState;
use crate::stored::{Damaged, Reader, Writer, require};

/// How many leads a row has a chance for. The middle one is a tie.
pub(crate) const LEADS: usize = 257;
/// With more tiles unseen than this, the last row serves.
const MOST_UNSEEN: usize = 127;

/// For the player on turn in a game of two. A draw counts as half a win.
///
/// A row is the cumulative distribution of what that player gains on the other by the end: a player
/// who is 20 behind wins as often as the gain is over 20.
#[derive(Clone)]
pub(crate) struct WinChances {
    /// The points between one lead of a row and the next.
    step: f32,
    /// [`LEADS`] chances for each number of tiles unseen, where `u16::MAX` is certain.
    chances: Vec<u16>,
    /// For each row, the points that the player gains on the other by the end, on average.
    gains: Vec<f32>,
}

impl WinChances {
    /// With this many tiles unseen or more, the [tempo](Self::tempo) counts for nothing.
    pub(crate) const MIDDLE: usize = 24;

    pub(crate) fn step(tiles: &TileSet) -> f32 {
        (4.0 * super::scale(tiles)).round().max(4.0)
    }

    pub(crate) fn rows(tiles: &TileSet) -> usize {
        tiles.total().min(MOST_UNSEEN) + 1
    }

    /// The table for a `distribution` of gains: given the number of tiles unseen, a weight for each
    /// gain.
    pub(crate) fn from_distributions(
        tiles: &TileSet,
        distribution: impl Fn(usize) -> [f64; LEADS],
    ) -> Self {
        let mut win_chances =
            Self { step: Self::step(tiles), chances: Vec::new(), gains: Vec::new() };
        for weights in (0..Self::rows(tiles)).map(distribution) {
            let total: f64 = weights.iter().sum();
            let moment: f64 =
                (0..LEADS).map(|at| f64::from(win_chances.lead(at)) * weights[at]).sum();
            win_chances.gains.push((moment / total) as f32);
            // The worst lead is made up only by the greatest gain.
            let mut greater = 0.0;
            for weight in weights.iter().rev() {
                let chance = (greater + weight / 2.0) / total;
                win_chances.chances.push((chance * f64::from(u16::MAX)).round() as u16);
                greater += weight;
            }
        }
        win_chances
    }

    /// A bell curve that widens with the tiles to come, as the English gains do.
    pub(crate) fn general_distribution(tiles: &TileSet, unseen: usize) -> [f64; LEADS] {
        let unit = f64::from((1.0 + super::scale(tiles)) / 2.0 / Self::step(tiles));
        let (mean, deviation) = (17.0 * unit, unit * (700.0 + 90.0 * unseen as f64).sqrt());
        std::array::from_fn(|at| {
            let distance = (at as f64 - (LEADS / 2) as f64 - mean) / deviation;
            libm::exp(-distance * distance / 2.0)
        })
    }

    pub(crate) fn general(tiles: &TileSet) -> Self {
        Self::from_distributions(tiles, |unseen| Self::general_distribution(tiles, unseen))
    }

    fn lead(&self, at: usize) -> f32 {
        (at as f32 - (LEADS / 2) as f32) * self.step
    }

    /// The chance of a player who is on turn against one other, interpolated between two leads.
    #[inline]
    pub(crate) fn chance(&self, lead: f32, unseen: usize) -> f32 {
        let row = &self.chances[unseen.min(self.gains.len() - 1) * LEADS..][..LEADS];
        let place = (lead / self.step + (LEADS / 2) as f32).clamp(0.0, (LEADS - 1) as f32);
        let below = (place as usize).min(LEADS - 2);
        let (low, high) = (f32::from(row[below]), f32::from(row[below + 1]));
        (low + (high - low) * (place - below as f32)) / f32::from(u16::MAX)
    }

    /// The chance of `seat` in a game that goes on, with these `scores`. Among three or four, the
    /// chances against each other player are multiplied, and scaled so that all seats' add up to 1.
    pub(crate) fn chance_of(&self, seat: usize, state: &PublicState, scores: &[f32]) -> f32 {
        let unseen = state.unseen_count();
        let wait = |seat: usize| (seat + state.players - state.mover) % state.players;
        let beats = |a: usize, b: usize| {
            if wait(a) < wait(b) {
                self.chance(scores[a] - scores[b], unseen)
            } else {
                1.0 - self.chance(scores[b] - scores[a], unseen)
            }
        };
        let beats_all =
            |a: usize| (0..state.players).filter(|&b| b != a).map(|b| beats(a, b)).product::<f32>();
        if state.players <= 2 {
            return beats_all(seat);
        }
        beats_all(seat) / (0..state.players).map(beats_all).sum::<f32>().max(f32::MIN_POSITIVE)
    }

    /// How much more than in the middle of a game the turn is worth with that many tiles unseen.
    #[inline]
    pub(crate) fn tempo(&self, unseen: usize) -> f32 {
        match self.gains.get(Self::MIDDLE) {
            Some(usual) if unseen < Self::MIDDLE => self.gains[unseen] - usual,
            _ => 0.0,
        }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.list(self.chances.iter().map(|chance| chance.to_le_bytes()));
        writer.list(self.gains.iter().map(|gain| gain.to_le_bytes()));
    }

    pub(crate) fn read(reader: &mut Reader, tiles: &TileSet) -> Result<Self, Damaged> {
        let chances = reader.values(u16::from_le_bytes)?;
        let gains = reader.values(f32::from_le_bytes)?;
        require(gains.len() == Self::rows(tiles) && chances.len() == gains.len() * LEADS)?;
        let step = Self::step(tiles);
        require(gains.iter().all(|gain| gain.abs() <= step * LEADS as f32))?;
        Ok(Self { step, chances, gains })
    }
}
