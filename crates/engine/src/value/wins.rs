//! The chance of winning, by the lead and the number of tiles unseen.

use tilery_tiles::TileSet;

use crate::board::Scene;
use crate::stored::{Damaged, Reader, Writer, require};

/// How many leads a row has a chance for. The middle one is a tie.
pub(crate) const LEADS: usize = 257;
/// With more tiles unseen than this, the last row serves.
const MOST_UNSEEN: usize = 127;

/// For the player on turn in a game of two. A draw counts as half a win.
#[derive(Clone)]
pub(crate) struct Wins {
    /// The points between one lead of a row and the next.
    step: f32,
    /// [`LEADS`] chances for each number of tiles unseen, where `u16::MAX` is certain.
    chances: Vec<u16>,
    /// For each row, the points that the player gains on the other by the end, on average.
    gains: Vec<f32>,
}

impl Wins {
    pub(crate) fn step(tiles: &TileSet) -> f32 {
        (4.0 * super::scale(tiles)).round().max(4.0)
    }

    pub(crate) fn rows(tiles: &TileSet) -> usize {
        tiles.total().min(MOST_UNSEEN) + 1
    }

    /// The table in which each row's gains are spread as `spread` says: a weight for each lead.
    pub(crate) fn from_spreads(tiles: &TileSet, spread: impl Fn(usize) -> [f64; LEADS]) -> Self {
        let mut wins = Self { step: Self::step(tiles), chances: Vec::new(), gains: Vec::new() };
        for weights in (0..Self::rows(tiles)).map(spread) {
            let total: f64 = weights.iter().sum();
            let moment: f64 = (0..LEADS).map(|at| f64::from(wins.lead(at)) * weights[at]).sum();
            wins.gains.push((moment / total) as f32);
            // The worst lead is made up only by the greatest gain.
            let mut greater = 0.0;
            for weight in weights.iter().rev() {
                let chance = (greater + weight / 2.0) / total;
                wins.chances.push((chance * f64::from(u16::MAX)).round() as u16);
                greater += weight;
            }
        }
        wins
    }

    /// A bell curve that widens with the tiles to come, as the English gains do.
    pub(crate) fn general_spread(tiles: &TileSet, unseen: usize) -> [f64; LEADS] {
        let unit = f64::from((1.0 + super::scale(tiles)) / 2.0 / Self::step(tiles));
        let (mean, deviation) = (17.0 * unit, unit * (700.0 + 90.0 * unseen as f64).sqrt());
        std::array::from_fn(|at| {
            let distance = (at as f64 - (LEADS / 2) as f64 - mean) / deviation;
            (-distance * distance / 2.0).exp()
        })
    }

    pub(crate) fn general(tiles: &TileSet) -> Self {
        Self::from_spreads(tiles, |unseen| Self::general_spread(tiles, unseen))
    }

    fn lead(&self, at: usize) -> f32 {
        (at as f32 - (LEADS / 2) as f32) * self.step
    }

    /// The chance of a player who is on turn against one other.
    #[inline]
    pub(crate) fn chance(&self, lead: f32, unseen: usize) -> f32 {
        let row = &self.chances[unseen.min(self.gains.len() - 1) * LEADS..][..LEADS];
        let place = (lead / self.step + (LEADS / 2) as f32).clamp(0.0, (LEADS - 1) as f32);
        let below = (place as usize).min(LEADS - 2);
        let (low, high) = (f32::from(row[below]), f32::from(row[below + 1]));
        (low + (high - low) * (place - below as f32)) / f32::from(u16::MAX)
    }

    /// The chance of `seat` in a game that goes on, if the scores were `standings`.
    pub(crate) fn chance_of(&self, seat: usize, scene: &Scene, standings: &[f32]) -> f32 {
        let unseen = scene.unseen_count();
        let wait = |seat: usize| (seat + scene.players - scene.mover) % scene.players;
        let beats = |a: usize, b: usize| match wait(a) < wait(b) {
            true => self.chance(standings[a] - standings[b], unseen),
            false => 1.0 - self.chance(standings[b] - standings[a], unseen),
        };
        let beats_all =
            |a: usize| (0..scene.players).filter(|&b| b != a).map(|b| beats(a, b)).product::<f32>();
        if scene.players <= 2 {
            return beats_all(seat);
        }
        beats_all(seat) / (0..scene.players).map(beats_all).sum::<f32>().max(f32::MIN_POSITIVE)
    }

    /// How much more than in the middle of a game the turn is worth with that many tiles unseen.
    #[inline]
    pub(crate) fn tempo(&self, unseen: usize) -> f32 {
        const MIDDLE: usize = 24;
        match self.gains.get(MIDDLE) {
            Some(usual) if unseen < MIDDLE => self.gains[unseen] - usual,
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
