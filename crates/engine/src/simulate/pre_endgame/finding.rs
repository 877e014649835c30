//! What is known of how one deal ends after one move, and what it costs to find out more.

/// Starting on an endgame takes as long as searching this many positions, and the expert's play-out of
/// one as long as this many.
pub(super) const SETUP_WORK: u64 = 60;
pub(super) const PLAY_OUT_WORK: u64 = 15;

/// How hard a deal is looked at. At 1 the expert plays it out, at 2 the solver only forecasts, and from
/// there each step gives the solver five times the positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(u8);

impl Effort {
    pub(super) const PLAY_OUT: Self = Self(1);
    pub(super) const FORECAST: Self = Self(2);
    /// From here on the search asks only who wins, until that is known.
    pub(super) const DECIDING: Self = Self(4);

    pub(super) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub(super) fn positions(self) -> u64 {
        self.0.checked_sub(3).map_or(0, |steps| 30 * 5_u64.pow(steps.min(20).into()))
    }

    /// The most work that one endgame takes, in positions.
    pub(super) fn work(self) -> u64 {
        if self <= Self::PLAY_OUT { PLAY_OUT_WORK } else { SETUP_WORK + self.positions() }
    }

    /// How many of the opponent's replies to a pass are tried.
    pub(super) fn replies(self) -> usize {
        4_usize.saturating_pow(self.0.saturating_sub(1).into())
    }

    /// The points by which the final lead may be off.
    pub(super) fn doubt(self) -> f64 {
        30.0 / (1.5 + f64::from(self.0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    #[default]
    Open,
    /// Who wins is proven.
    Decided,
    /// So is the final lead.
    Exact,
}

/// The default is of a deal that has not been looked at.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Finding {
    pub effort: Effort,
    pub certainty: Certainty,
    pub lead: f64,
    pub chance: f64,
}

impl Finding {
    pub(super) fn new(effort: Effort, certainty: Certainty, lead: f64) -> Self {
        // This curve has long tails, since a shallow search is now and then far off.
        let doubt = if certainty == Certainty::Open { effort.doubt() } else { f64::EPSILON };
        Self {
            effort,
            certainty,
            lead,
            chance: 0.5 + 0.5 * lead / (lead * lead + doubt * doubt).sqrt(),
        }
    }

    /// The mean of two that are equally likely.
    pub(super) fn mean(self, other: Self) -> Self {
        Self {
            effort: self.effort,
            certainty: self.certainty.min(other.certainty),
            lead: self.lead.midpoint(other.lead),
            chance: self.chance.midpoint(other.chance),
        }
    }

    /// The least and the most that the chance can turn out to be.
    pub(super) fn bounds(&self) -> [f64; 2] {
        if self.certainty == Certainty::Open { [0.0, 1.0] } else { [self.chance; 2] }
    }
}
