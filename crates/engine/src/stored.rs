//! The frame of everything that the engine stores: a name with a version, fields, and a checksum.

use crate::hash::GOLDEN_RATIO;

/// Some bytes are not what the engine wrote for this word list and tile set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data is damaged, or is for another word list, tile set or version")]
#[non_exhaustive]
pub struct Damaged;

/// Writes numbers and lists one after another, little-endian. A list starts with its length.
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    /// Starts data of the kind that `magic` names, which belongs to whatever `owner` identifies.
    pub(crate) fn new(magic: &[u8], owner: u64) -> Self {
        let mut writer = Self(magic.to_vec());
        writer.number(owner);
        writer
    }

    pub(crate) fn number(&mut self, number: u64) {
        self.0.extend(number.to_le_bytes());
    }

    pub(crate) fn list<const N: usize>(&mut self, items: impl ExactSizeIterator<Item = [u8; N]>) {
        self.number(items.len() as u64);
        self.0.reserve(items.len() * N);
        for item in items {
            self.0.extend_from_slice(&item);
        }
    }

    pub(crate) fn floats(&mut self, floats: &[f32]) {
        self.list(floats.iter().map(|float| float.to_le_bytes()));
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        self.number(checksum(&self.0));
        self.0
    }
}

/// Reads what a [`Writer`] wrote, in the same order.
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8], magic: &[u8], owner: u64) -> Result<Self, Damaged> {
        let (body, sum) = bytes.split_last_chunk().ok_or(Damaged)?;
        let mut reader = Self(body.strip_prefix(magic).ok_or(Damaged)?);
        require(reader.number()? == owner && checksum(body) == u64::from_le_bytes(*sum))?;
        Ok(reader)
    }

    pub(crate) fn number(&mut self) -> Result<u64, Damaged> {
        let (number, rest) = self.0.split_first_chunk().ok_or(Damaged)?;
        self.0 = rest;
        Ok(u64::from_le_bytes(*number))
    }

    pub(crate) fn list<const N: usize>(&mut self) -> Result<&'a [[u8; N]], Damaged> {
        let count = usize::try_from(self.number()?).map_err(|_| Damaged)?;
        let items = self.0.as_chunks().0.get(..count).ok_or(Damaged)?;
        self.0 = &self.0[count * N..];
        Ok(items)
    }

    /// Reads a list that must have that many finite numbers.
    pub(crate) fn floats(&mut self, count: usize) -> Result<Vec<f32>, Damaged> {
        let floats = self.values(f32::from_le_bytes)?;
        require(floats.len() == count && floats.iter().all(|float| float.is_finite()))?;
        Ok(floats)
    }

    /// Reads what `read` does, if the data has not ended.
    pub(crate) fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Damaged>,
    ) -> Result<Option<T>, Damaged> {
        (!self.0.is_empty()).then(|| read(self)).transpose()
    }

    /// Reads a list, and makes a value of each item.
    pub(crate) fn values<T, const N: usize>(
        &mut self,
        value: impl Fn([u8; N]) -> T,
    ) -> Result<Vec<T>, Damaged> {
        Ok(self.list()?.iter().map(|&item| value(item)).collect())
    }
}

/// Like `assert!`, for data that came from outside.
pub(crate) fn require(condition: bool) -> Result<(), Damaged> {
    if condition { Ok(()) } else { Err(Damaged) }
}

/// A number that changes with any of the bytes, and is the same on every platform.
pub(crate) fn checksum(bytes: &[u8]) -> u64 {
    let mix = |sum: u64, part: u64| (sum.rotate_left(23) ^ part).wrapping_mul(GOLDEN_RATIO);
    let (words, tail) = bytes.as_chunks();
    let parts = words.iter().map(|&word| u64::from_le_bytes(word));
    parts.chain(tail.iter().map(|&byte| byte.into())).fold(bytes.len() as u64, mix)
}
