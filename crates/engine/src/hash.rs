//! Hashing that gives the same numbers on every platform, so that seeded games and stored data do too.

/// 2^64 divided by the golden ratio. Multiplying by it spreads a key over the high bits of the product,
/// which is known as Fibonacci hashing.
pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Spreads the bits of `seed` over all 64, as the `SplitMix64` generator does.
#[inline]
pub(crate) const fn splitmix64(seed: u64) -> u64 {
    let mut mixed = seed.wrapping_mul(GOLDEN_RATIO);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
