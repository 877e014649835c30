//! Finds a word's line in the data file, which `examples/make_meanings` writes.
//!
//! The file is [`MAGIC`], the Adler-32 checksum of the rest, and then blocks of lines in alphabetical
//! order. A block is its first word, a line feed, a length, and that many bytes of DEFLATE. Numbers
//! take four bytes, little-endian.

use std::collections::BTreeMap;

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use miniz_oxide::mz_adler32_oxide;

use crate::entry::Entry;

const MAGIC: &[u8] = b"Tilery meanings 1\n";
pub const HEADER_LEN: usize = MAGIC.len() + size_of::<u32>();
/// Far more than a real block holds, so that a false one can't fill the memory.
const LARGEST_BLOCK: usize = 1 << 20;

/// Why some bytes can't be used as a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadData {
    /// They are some other file, or belong to another release.
    #[error("this is not a file of meanings that this version of Tilery can read")]
    UnknownFormat,
    /// They were changed or cut short.
    #[error("the file of meanings is damaged or incomplete")]
    Damaged,
}

pub fn check(file: &[u8]) -> Result<(), BadData> {
    let rest = file.strip_prefix(MAGIC).ok_or(BadData::UnknownFormat)?;
    let (checksum, blocks) = rest.split_first_chunk().ok_or(BadData::Damaged)?;
    if u32::from_le_bytes(*checksum) != mz_adler32_oxide(1, blocks) {
        return Err(BadData::Damaged);
    }
    Ok(())
}

struct Block<'a> {
    first_word: &'a [u8],
    packed: &'a [u8],
}

impl<'a> Block<'a> {
    /// Takes one block off the front of `bytes`.
    fn take(bytes: &mut &'a [u8]) -> Option<Self> {
        let (first_word, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
        let (len, rest) = rest[1..].split_first_chunk()?;
        let (packed, rest) = rest.split_at_checked(u32::from_le_bytes(*len).try_into().ok()?)?;
        *bytes = rest;
        Some(Self { first_word, packed })
    }

    fn unpack(&self) -> Option<String> {
        String::from_utf8(decompress_to_vec_with_limit(self.packed, LARGEST_BLOCK).ok()?).ok()
    }
}

/// Serves one look-up. It keeps what it unpacks, since a word's base forms are mostly in its block.
pub struct Reader<'a> {
    blocks: &'a [u8],
    unpacked: BTreeMap<&'a [u8], String>,
}

impl<'a> Reader<'a> {
    pub fn new(blocks: &'a [u8]) -> Self {
        Self { blocks, unpacked: BTreeMap::new() }
    }

    /// What is stored under exactly this word, which may be nothing.
    pub fn entry(&mut self, word: &str) -> Entry {
        self.fields(word).map(Entry::parse).unwrap_or_default()
    }

    fn fields(&mut self, word: &str) -> Option<&str> {
        let mut rest = self.blocks;
        let block = std::iter::from_fn(|| Block::take(&mut rest))
            .take_while(|block| block.first_word <= word.as_bytes())
            .last()?;
        let text = self.unpacked.entry(block.first_word);
        let text = text.or_insert_with(|| block.unpack().unwrap_or_default());
        text.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'))
    }
}
