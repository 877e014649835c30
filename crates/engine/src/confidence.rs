//! The confidence with which margins of error are stated.

/// How many standard errors each side of a mean hold 95% of a normal distribution.
pub(crate) const Z_95: f64 = 1.96;
