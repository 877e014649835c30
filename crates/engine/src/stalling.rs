//! Scoreless turns that can end the game. Equity knows nothing of them: it would exchange a bad rack
//! even where that loses on the spot.

use crate::data::EngineData;
use crate::position::{CompactRack, PublicState};

/// What a pass or an exchange would do to the player on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stalling {
    /// The game goes on, or nobody else would gain by ending it.
    Harmless,
    /// A pass ends the game, and wins whatever the other racks hold.
    Wins,
    /// It ends the game, or lets another player end it, and that may lose.
    Risky,
}

impl Stalling {
    #[inline]
    pub(crate) fn of(data: &EngineData, state: &PublicState, rack: CompactRack) -> Self {
        let turns_left = state.scoreless_turns_left();
        if turns_left as usize > state.players {
            return Self::Harmless;
        }
        let lead = CountOut::of(data, state, rack);
        match turns_left {
            1 if state.players > 1 && lead.least > 0 => Self::Wins,
            2.. if lead.expected > 0.0 => Self::Harmless,
            _ => Self::Risky,
        }
    }
}

/// The lead of the player on turn if the game ended now, and everyone lost their own rack.
pub(crate) struct CountOut {
    /// With the cheapest tiles on the other racks.
    pub least: i64,
    pub expected: f32,
    /// The points that a tile which is drawn can be expected to have.
    pub mean_tile: f32,
}

impl CountOut {
    pub(crate) fn of(data: &EngineData, state: &PublicState, rack: CompactRack) -> Self {
        let points = |tile: u8| i64::from(data.points[usize::from(tile)]);
        let mut hidden: Vec<i64> = state.hidden(rack).into_iter().map(points).collect();
        hidden.sort_unstable();
        let mean = hidden.iter().sum::<i64>() as f32 / hidden.len().max(1) as f32;
        let own = state.scores[state.mover] - i64::from(rack.points(&data.points));
        let against = |seat: usize| {
            let (known, size) = (state.known[seat], state.rack_sizes[seat]);
            let lead = own - state.scores[seat] + i64::from(known.points(&data.points));
            let unknown = size.saturating_sub(known.len());
            Self {
                least: lead + hidden.iter().take(unknown).sum::<i64>(),
                expected: lead as f32 + unknown as f32 * mean,
                mean_tile: mean,
            }
        };
        let others = (0..state.players).filter(|&seat| seat != state.mover).map(against);
        let worse = |a: Self, b: Self| Self {
            least: a.least.min(b.least),
            expected: a.expected.min(b.expected),
            ..a
        };
        others.reduce(worse).unwrap_or(Self { least: own, expected: own as f32, mean_tile: mean })
    }
}
