//! The text form of a tile set: a line a letter, with its count and points.

mod columns;
mod row;
mod rules;

use std::fmt;

pub(crate) use rules::rule_lines;

use crate::language::LanguageRules;
use crate::{Letter, Tile, TileKind, TileSet, TileSetError};
use columns::ColumnOrder;
use row::Row;
use rules::Rule;

/// Why a text can't be read as a [`TileSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileSetFileError {
    /// One line is at fault.
    #[error("line {line}: {cause}")]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// No line gives a letter.
    #[error("no tiles found: each line needs a letter, its count and its points, as in `A 9 1`")]
    NoTiles,
    /// The lines can be read, but together they break a limit.
    #[error(transparent)]
    Set(#[from] TileSetError),
}

impl TileSet {
    /// Reads lines of a letter, its count and its points, such as `A 9 1`, and `? 2` for blanks.
    ///
    /// Spaces, tabs, commas or semicolons separate them. Comments after `#`, empty rows, a title and
    /// a row of totals are skipped. Column headings may give another order, and the files of MAGPIE,
    /// wolges and Quackle are read as those programs read them.
    ///
    /// The set has the rules that are [usual for its letters](Self::new), unless lines give others:
    ///
    /// ```
    /// let text = "A 9 1\nCH 1 5\nspellings: CH Č\nexchange-minimum: 1\ncapital-nouns: yes";
    /// let set = tilery_tiles::TileSet::parse("mine", text).unwrap();
    /// assert_eq!(set.alphabet().spell("ača"), set.alphabet().spell("acha"));
    /// assert!(set.exchange_minimum() == 1 && set.capitalises_nouns());
    /// ```
    pub fn parse(name: &str, text: &str) -> Result<Self, TileSetFileError> {
        let listing = Listing::read(text)?;
        listing.apply_rules(Self::new(name, &listing.kinds, listing.blanks())?)
    }
}

/// Writes the set as [`TileSet::parse`] reads it.
impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# tile, count, points")?;
        for TileKind { letter, count, points } in self.kinds() {
            writeln!(f, "{letter:<3} {count:>2} {points:>2}")?;
        }
        writeln!(f, "?   {:>2}  0", self.count(Tile::Blank))?;
        let rules = rule_lines(self, LanguageRules::usual_for(&self.alphabet));
        for rule in rules {
            writeln!(f, "{rule}")?;
        }
        Ok(())
    }
}

/// What the lines of a file say.
#[derive(Default)]
pub(crate) struct Listing {
    pub kinds: Vec<TileKind>,
    blanks: Option<u32>,
    /// Whether a tile is written `ı`, which makes one that is written `i` the Turkish İ.
    has_dotless_i: bool,
    /// Each with the number of its line.
    rules: Vec<(usize, Rule)>,
}

impl Listing {
    pub fn read(text: &str) -> Result<Self, TileSetFileError> {
        let mut listing = Self::default();
        let mut rows = Vec::new();
        for row in row::rows(text) {
            match Rule::read(&row).map_err(|cause| row.refuse(cause))? {
                Some(rule) => listing.rules.push((row.line, rule)),
                None => rows.push(row),
            }
        }
        let (columns, tiles) = ColumnOrder::of(&rows)?;
        listing.has_dotless_i = tiles.iter().any(|row| columns.label_and_numbers(row).0 == "ı");
        for row in tiles.iter().filter(|row| !row.is_comment && !row.is_total()) {
            listing.add(row, columns).map_err(|cause| row.refuse(cause))?;
        }
        if listing.kinds.is_empty() { Err(TileSetFileError::NoTiles) } else { Ok(listing) }
    }

    pub fn blanks(&self) -> u32 {
        self.blanks.unwrap_or(0)
    }

    pub fn apply_rules(&self, mut set: TileSet) -> Result<TileSet, TileSetFileError> {
        for &(line, ref rule) in &self.rules {
            set = rule.apply(set).map_err(|cause| TileSetFileError::Line { line, cause })?;
        }
        Ok(set)
    }

    fn add(&mut self, row: &Row, columns: ColumnOrder) -> Result<(), String> {
        let (label, numbers) = columns.label_and_numbers(row);
        if row::is_blank(label) {
            let repeated = self.blanks.replace(row::blank_count(&numbers)?).is_some();
            return if repeated { Err("the blanks are listed twice".to_owned()) } else { Ok(()) };
        }
        let label = if label == "i" && self.has_dotless_i { "İ" } else { label };
        let kind = row::kind(label, &numbers)?;
        if self.kinds.iter().any(|other| other.letter == kind.letter) {
            return Err(format!("{} is listed twice", kind.letter));
        }
        if self.kinds.len() == Letter::LIMIT {
            return Err(format!("a set has at most {} letters", Letter::LIMIT));
        }
        self.kinds.push(kind);
        Ok(())
    }
}
