//! The kinds of file that Tilery reads and writes, and the limits on each.

use anyhow::{Result, ensure};

/// The most bytes in a line of any file or input.
pub const LONGEST_LINE: usize = 1 << 16;

/// The most lines in any file.
const MOST_LINES: usize = tilery_lexicon::MAX_WORDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    WordList,
    TileSet,
    Board,
    Record,
    Levels,
    /// What training has learned.
    Tables,
    /// What the engine can make again.
    Cache,
    /// A page or a table for people, which Tilery never reads.
    Report,
}

impl FileKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::WordList => "a word list",
            Self::TileSet => "a tile set",
            Self::Board => "a board",
            Self::Record => "a game record",
            Self::Levels => "a level file",
            Self::Tables => "trained tables",
            Self::Cache => "a cache",
            Self::Report => "a report",
        }
    }

    /// The size of the largest file that is read.
    pub fn megabytes(self) -> u64 {
        match self {
            // Twice the size of the Polish list, the largest in common use.
            Self::WordList => 128,
            Self::Levels => 4,
            Self::TileSet => 1,
            _ => 2,
        }
    }

    /// Refuses a file of `bytes` if that is over the limit.
    pub fn check_size(self, bytes: u64) -> Result<()> {
        let limit = self.megabytes();
        ensure!(bytes <= limit << 20, "the file is larger than the limit of {limit} MB");
        Ok(())
    }

    /// This comes before decoding, which can take several times the file's size in memory.
    pub(crate) fn check_lines(self, bytes: &[u8]) -> Result<()> {
        let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
        for (number, line) in (1..).zip(bytes.split_inclusive(|&byte| byte == end)) {
            ensure!(number <= MOST_LINES, "the file has more than the limit of {MOST_LINES} lines");
            ensure!(
                line.trim_ascii_end().len() <= LONGEST_LINE || self.takes_long_line(line),
                "line {number} is longer than the limit of {LONGEST_LINE} bytes"
            );
        }
        Ok(())
    }

    /// A whole word list can be on one line, as long as something parts its words.
    fn takes_long_line(self, line: &[u8]) -> bool {
        let mut words = line.split(|byte| byte.is_ascii_whitespace() || b",;|".contains(byte));
        self == Self::WordList && words.all(|word| word.len() <= LONGEST_LINE)
    }
}
