//! A Bloom filter that answers with one memory access.

/// A set of keys that may claim a key it lacks, but never denies one it has.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Filter(pub Vec<u64>);

impl Filter {
    /// An empty filter of about `bits` bits.
    pub(super) fn new(bits: usize) -> Self {
        Self(vec![0; bits / 64 + 1])
    }

    #[inline]
    pub(super) fn insert(&mut self, key: u64) {
        let block = super::slot(key, self.0.len());
        self.0[block] |= marks(key);
    }

    #[inline]
    pub(super) fn may_have(&self, key: u64) -> bool {
        let block = self.0[super::slot(key, self.0.len())];
        block >> (key & 63) & block >> (key >> 6 & 63) & block >> (key >> 12 & 63) & 1 == 1
    }
}

#[inline]
fn marks(key: u64) -> u64 {
    1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63)
}
