//! The values of endgame positions, and the window of those that matter.

/// Beyond any value, and far enough from the limit of the type to add scores to.
pub(super) const INFINITY: i32 = 700_000_000;

/// What is known of a value. A search that stops short of the end of the game can only estimate it,
/// but the lines that it did follow to the end still give bounds.
#[derive(Clone, Copy, Default)]
pub(super) struct Value {
    pub estimate: i32,
    /// It is certainly no less than this.
    pub lower: i32,
    /// It is certainly no more than this.
    pub upper: i32,
}

impl Value {
    pub(super) fn exact(value: i32) -> Self {
        Self { estimate: value, lower: value, upper: value }
    }

    pub(super) fn at_most(upper: i32) -> Self {
        Self { estimate: upper, lower: -INFINITY, upper }
    }

    pub(super) fn is_proven(self) -> bool {
        self.lower == self.upper
    }

    /// The negamax step: the value of a move of `score` that leaves the opponent this value. If 20
    /// points leave them from 5 to 12, the move is worth from 8 to 15.
    pub(super) fn before_move(self, score: i32) -> Self {
        let negated = |value: i32| if value.abs() >= INFINITY { -value } else { score - value };
        Self {
            estimate: negated(self.estimate),
            lower: negated(self.upper),
            upper: negated(self.lower),
        }
    }

    /// This value, narrowed by the bounds of `other` as well.
    pub(super) fn within(self, other: Self) -> Self {
        let (lower, upper) = (self.lower.max(other.lower), self.upper.min(other.upper));
        Self { estimate: self.estimate.max(lower).min(upper), lower, upper }
    }
}

/// The alpha-beta window: only values above `alpha` and below `beta` can change the choice of a move.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The player on turn can get this much in another way.
    pub alpha: i32,
    /// The opponent can hold them to this much, by avoiding the position.
    pub beta: i32,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The window of the opponent after a move of `score`.
    pub(super) fn after_move(self, score: i32) -> Self {
        Self { alpha: (score - self.beta).max(-INFINITY), beta: (score - self.alpha).min(INFINITY) }
    }
}
