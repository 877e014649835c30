//! The ways to write one square.

use super::{LayoutError, Premium, SPELLINGS};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SquareMark {
    Plain,
    /// A letter such as `T`, or a label such as `3W`.
    Lettered(Premium),
    /// One of the signs that Quackle, Macondo and MAGPIE use, or the star of the centre.
    Sign(Premium),
    /// A double word to those programs, and a plain square to many people.
    Dash,
}

/// The number of a line, from 1, and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// The squares on one line of a file.
pub(super) struct Row {
    /// From 1.
    pub(super) line: usize,
    pub(super) marks: Vec<SquareMark>,
}

impl SquareMark {
    pub(super) fn of(mark: char) -> Result<Self, String> {
        let lettered = SPELLINGS.iter().find(|spelling| spelling.1 == mark);
        let sign = SPELLINGS.iter().find(|spelling| spelling.3 == mark);
        match (mark, lettered, sign) {
            ('.' | '_', ..) => Ok(Self::Plain),
            ('-', ..) => Ok(Self::Dash),
            ('*', ..) => Ok(Self::Sign(Premium::Word(2))),
            (_, Some(&(premium, ..)), _) => Ok(Self::Lettered(premium)),
            (_, _, Some(&(premium, ..))) => Ok(Self::Sign(premium)),
            _ => Err(format!("{mark:?} is no kind of square: use . d t q D T Q")),
        }
    }

    /// The one square labelled `3W` or `TW` in any case, or else a square for each character.
    pub(super) fn all_in(field: &str) -> Result<Vec<Self>, String> {
        let label = field.to_ascii_uppercase().replace('D', "2").replace('T', "3");
        match SPELLINGS.iter().find(|spelling| spelling.2 == label.replace('Q', "4")) {
            Some(&(premium, ..)) => Ok(vec![Self::Lettered(premium)]),
            None => field.chars().map(Self::of).collect(),
        }
    }
}

/// The premium of each square. What a dash means is told by the marks around it.
pub(super) fn premiums(rows: &[Row]) -> Result<Vec<Vec<Option<Premium>>>, LayoutError> {
    let has = |wanted: fn(&SquareMark) -> bool| rows.iter().flat_map(|row| &row.marks).any(wanted);
    let has_plain = has(|mark| *mark == SquareMark::Plain);
    let has_letters = has(|mark| matches!(mark, SquareMark::Lettered(_)));
    let has_signs =
        has(|mark| matches!(mark, SquareMark::Sign(premium) if *premium != Premium::Word(2)));

    let premium = |mark: &SquareMark, line| match *mark {
        SquareMark::Plain => Ok(None),
        SquareMark::Lettered(premium) | SquareMark::Sign(premium) => Ok(Some(premium)),
        SquareMark::Dash if has_plain && !has_letters => Ok(Some(Premium::Word(2))),
        SquareMark::Dash if !has_plain && !has_signs => Ok(None),
        SquareMark::Dash => Err(LayoutError::Line {
            line,
            cause: "'-' could be a plain square or a double word here: write . or D".to_owned(),
        }),
    };
    rows.iter().map(|row| row.marks.iter().map(|mark| premium(mark, row.line)).collect()).collect()
}
