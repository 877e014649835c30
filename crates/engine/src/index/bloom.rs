//! A blocked Bloom filter: the three bits of a key all lie in one 64-bit block, so a question costs
//! one memory access.

/// A set of keys that may claim a key it lacks, but never denies one it has.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct BloomFilter(pub Vec<u64>);

impl BloomFilter {
    /// An empty filter of about `bits` bits.
    pub(super) fn new(bits: usize) -> Self {
        Self(vec![0; bits / 64 + 1])
    }

    #[inline]
    pub(super) fn insert(&mut self, key: u64) {
        let block = super::slot(key, self.0.len());
        self.0[block] |= bits_of(key);
    }

    #[inline]
    pub(super) fn may_have(&self, key: u64) -> bool {
        let block = self.0[super::slot(key, self.0.len())];
        block >> (key & 63) & block >> (key >> 6 & 63) & block >> (key >> 12 & 63) & 1 == 1
    }
}

/// The bits that `key` sets in its block. Its low bits choose them, and its high bits the block.
#[inline]
fn bits_of(key: u64) -> u64 {
    1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63)
}
