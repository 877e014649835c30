//! Level files: telling the formats apart, and what their readers share.

mod kbreakout;
mod lbreakout;
mod native;
mod numbers;
mod spreadsheet;
mod things;
mod xml;

use crate::{Grid, LevelSet, MAX_SIDE, Slot};

/// Why a text is not a level, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

/// A file that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// Its levels.
    pub set: LevelSet,
    /// The first hundred things that were read, but perhaps not as the author meant, each with its
    /// line and column.
    pub warnings: Vec<String>,
}

impl LevelSet {
    /// Reads a number grid, a file in Tilery's own format, or a set for LBreakout or KBreakout,
    /// whichever `text` is.
    ///
    /// ```
    /// use tilery_bricks::LevelSet;
    ///
    /// let set = LevelSet::read("steps", "0 1 0\n2 2 2").unwrap().set;
    /// assert_eq!(set.levels()[0].bricks().count(), 4);
    ///
    /// let error = LevelSet::read("coded", "0 1 0\n2 X 2").unwrap_err();
    /// assert_eq!((error.line, error.column), (2, 3));
    /// ```
    pub fn read(name: &str, text: &str) -> Result<Reading, ReadError> {
        let text = tilery_tiles::text::unmarked(text);
        let mut warnings = Warnings::default();
        if let Some(seed) = native::endless_seed(text) {
            return Ok(Reading { set: Self::endless(seed?, 1).named(name), warnings: Vec::new() });
        }
        let levels = if lines(text).any(|line| line.is("Level:") || line.is("Bonus:")) {
            lbreakout::read(text, &mut warnings)?
        } else if lines(text).any(|line| line.is("Bricks:")) {
            native::read(text, &mut warnings)?
        } else if kbreakout::is_set(text) {
            kbreakout::read(text, &mut warnings)?
        } else {
            vec![numbers::read(name, text, &mut warnings)?]
        };
        let has_bricks = levels.iter().any(|level| level.bricks().next().is_some());
        let set = Self::new(name, levels).filter(|_| has_bricks).ok_or_else(|| {
            Line { number: 1, text: "" }.refuse(1, "there are no bricks in this file")
        })?;
        Ok(Reading { set, warnings: warnings.0 })
    }
}

#[derive(Default)]
struct Warnings(Vec<String>);

impl Warnings {
    fn add(&mut self, line: Line<'_>, column: usize, message: String) {
        self.add_with(|| line.refuse(column, message));
    }

    fn add_with(&mut self, warning: impl FnOnce() -> ReadError) {
        if self.0.len() < 100 {
            self.0.push(warning().to_string());
        }
    }

    /// Says that `line` is part of no level, unless it is blank or a comment.
    fn leave_out(&mut self, line: Line<'_>) {
        if !line.is_blank() && !line.is_comment() {
            let text = quoted(line.text.trim());
            self.add(line, 1, format!("{text} is not part of a level, and is left out"));
        }
    }

    /// The same for the `lines` above a file's first level, of which the first may be a title.
    fn leave_out_all_but_title<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>) {
        let mut lines = lines.filter(|line| !line.is_blank() && !line.is_comment()).peekable();
        lines.next_if(|line| numbers::has_word(line.text) && !line.text.contains(':'));
        for line in lines {
            self.leave_out(line);
        }
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn is(self, heading: &str) -> bool {
        self.text.trim().eq_ignore_ascii_case(heading)
    }

    fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    fn is_comment(self) -> bool {
        let text = self.text.trim_start();
        text.starts_with("//") || text.starts_with("# ")
    }

    fn refuse(self, column: usize, cause: impl Into<String>) -> ReadError {
        ReadError { line: self.number, column, cause: cause.into() }
    }

    /// Refuses a cell that would make a row of `cells` too long.
    fn check_width(self, cells: usize, column: usize) -> Result<(), ReadError> {
        if cells < MAX_SIDE {
            return Ok(());
        }
        Err(self.refuse(column, format!("a level has at most {MAX_SIDE} columns")))
    }

    /// Refuses a level that would make a set of `levels` too long.
    fn check_length(self, levels: usize) -> Result<(), ReadError> {
        if levels < LevelSet::MAX_LEVELS {
            return Ok(());
        }
        Err(self.refuse(1, format!("a set has at most {} levels", LevelSet::MAX_LEVELS)))
    }

    /// Refuses a row that would make a level of `rows` too tall.
    fn check_height(self, rows: usize) -> Result<(), ReadError> {
        if rows < MAX_SIDE {
            return Ok(());
        }
        Err(self.refuse(1, format!("a level has at most {MAX_SIDE} rows")))
    }
}

/// The lines of `text`, whether they end in LF, CR LF or CR, without Markdown's fences.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let rows = text.lines().flat_map(|row| row.trim_end_matches('\r').split('\r'));
    let lines = (1..).zip(rows).map(|(number, text)| Line { number, text });
    lines.filter(|line| !line.text.starts_with("```"))
}

/// `rows` as a grid, with short ones padded on the right.
fn padded(rows: &[Vec<Slot>]) -> Grid<Slot> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    Grid::from_fn(columns, rows.len(), |cell| {
        rows.get(cell.row).and_then(|row| row.get(cell.column)).copied().unwrap_or_default()
    })
}

/// The start of `text` in quotes, with control characters spelled out.
fn quoted(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    format!("`{}{}`", start.escape_debug(), if start.len() < text.len() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use crate::{BrickKind, BrickSpec, PowerUp};

    #[test]
    fn every_code_means_one_thing_and_every_lbreakout_code_means_something() {
        let bricks = |codes: fn(&BrickSpec) -> String| -> String {
            BrickKind::ALL.iter().map(|kind| codes(kind.spec())).collect()
        };
        let power_ups: String = PowerUp::ALL.iter().map(|power_up| power_up.spec().codes).collect();
        for (codes, required) in [
            (bricks(|spec| spec.code.to_string()), "123456789"),
            (bricks(|spec| spec.lbreakout.to_owned()), "abcdefghijkvxyz*!FGHIJKE#@"),
            (power_ups, "012345g+-<>lbspm*wfdc~W}{j&!?"),
        ] {
            for code in codes.chars().chain(required.chars()) {
                assert_eq!(codes.matches(code).count(), 1, "{code}");
            }
        }
    }
}
