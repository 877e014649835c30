//! Word lists in text.
//!
//! 1. A [`Sample`] cuts the first lines into cells, and finds the separator and the headings.
//! 2. [`Format::detect`] judges from that how the words are laid out.
//! 3. That format's reader hands the word of each line to a [`WordCollector`], which spells it in
//!    tiles and counts the lines that it leaves out.

mod cell;
mod collector;
mod every_word;
mod find_columns;
mod head;
mod headings;
mod hunspell;
mod one_column;
mod rows;
mod sample;
mod scrabble3d;
mod separator;
mod style;
mod zyzzyva;

use tilery_tiles::TileSet;
use tilery_tiles::text::unmarked;

use super::error::LONGEST_LINE;
use super::{Column, ColumnSample, Doubt, Import, ImportError, Layout};
use crate::MAX_WORDS;
use collector::WordCollector;
use every_word::{Confidence, EveryWord};
use one_column::OneColumn;
use sample::Sample;
use zyzzyva::Zyzzyva;

/// A layout of words, with all that is needed to read it.
enum Format {
    OneColumn(OneColumn),
    EveryWord(EveryWord),
    Hunspell,
    Scrabble3d,
    Zyzzyva(Zyzzyva),
}

pub(super) fn read(
    name: &str,
    text: &str,
    tiles: &TileSet,
    column: Option<&Column>,
    progress: &mut dyn FnMut(f32),
) -> Result<Import, ImportError> {
    let text = unmarked(text);
    let lines = text.bytes().filter(|&byte| byte == b'\n').count();
    if lines > MAX_WORDS {
        return Err(ImportError::TooLong);
    }
    let sample = Sample::of(text);
    let (format, choices) = match column {
        Some(column) => (Format::with_column(&sample, column)?, Vec::new()),
        None => Format::detect(&sample),
    };
    if !matches!(format, Format::EveryWord(_))
        && let Some(long) = rows::lines(text).find(|line| line.text.trim_end().len() > LONGEST_LINE)
    {
        return Err(ImportError::LongLine(long.number));
    }

    let mut collector = WordCollector::new(tiles, sample.hook_marks(), lines, progress);
    match &format {
        Format::OneColumn(one_column) => one_column.read(text, &mut collector),
        Format::EveryWord(every_word) => every_word.read(text, &mut collector)?,
        Format::Hunspell => hunspell::read(text, &mut collector),
        Format::Scrabble3d => scrabble3d::read(text, &mut collector)?,
        Format::Zyzzyva(export) => export.read(text, &mut collector),
    }
    let mut import = collector.finish(name, format.layout());
    if choices.len() > 1 {
        import.doubts.push(Doubt::Columns(choices));
    }
    if let (Format::OneColumn(one_column), None) = (&format, column)
        && let Some(word) = sample.possible_heading(one_column.word)
        && import.lexicon.contains_text(word)
    {
        import.doubts.push(Doubt::Heading(word.to_owned()));
    }
    Ok(import)
}

pub(super) fn columns(text: &str) -> Vec<ColumnSample> {
    let sample = Sample::of(unmarked(text));
    match Format::detect(&sample).0 {
        Format::OneColumn(_) | Format::EveryWord(_) => sample.columns(),
        _ => Vec::new(),
    }
}

impl Format {
    /// The format that fits, and the columns that could hold the words, with its own first.
    fn detect(sample: &Sample) -> (Self, Vec<Column>) {
        if let Some(format) = Self::of_known_program(sample) {
            return (format, Vec::new());
        }
        let candidates = find_columns::word_columns(sample);
        let mut choices: Vec<_> = candidates.iter().map(|at| Column::Number(at + 1)).collect();
        let every_word = EveryWord::of(sample);
        match every_word.confidence {
            Confidence::Sure => return (Self::EveryWord(every_word), Vec::new()),
            Confidence::Likely => {
                return (Self::EveryWord(every_word), vec![Column::All, Column::Number(1)]);
            }
            Confidence::Possible => choices.push(Column::All),
            Confidence::No => {}
        }
        (Self::OneColumn(OneColumn::new(sample, candidates[0])), choices)
    }

    fn of_known_program(sample: &Sample) -> Option<Self> {
        if scrabble3d::recognises(sample.head) {
            Some(Self::Scrabble3d)
        } else if hunspell::recognises(sample.text) {
            Some(Self::Hunspell)
        } else {
            Zyzzyva::of(sample).map(Self::Zyzzyva)
        }
    }

    /// The format for a `column` that the player named.
    fn with_column(sample: &Sample, column: &Column) -> Result<Self, ImportError> {
        let at = match column {
            Column::All => return Ok(Self::EveryWord(EveryWord::of(sample))),
            Column::Number(number) => {
                number.checked_sub(1).filter(|&at| at < sample.width().max(1))
            }
            Column::Heading(heading) => sample.column_under(heading),
        };
        let at = at.ok_or_else(|| ImportError::NoSuchColumn(column.to_string()))?;
        // A known program's file is still read as such, if that is the column with its words.
        Ok(match (Self::of_known_program(sample), at) {
            (Some(format @ (Self::Hunspell | Self::Scrabble3d)), 0) => format,
            (Some(format @ Self::Zyzzyva(_)), 1) => format,
            _ => {
                let mut one_column = OneColumn::new(sample, at);
                if let Column::Heading(_) = column {
                    one_column.headings = one_column.headings.max(sample.first_line());
                }
                Self::OneColumn(one_column)
            }
        })
    }

    fn layout(&self) -> Layout {
        match self {
            Self::OneColumn(one_column) => Layout::Column(one_column.word + 1),
            Self::EveryWord(_) => Layout::EveryWord,
            Self::Hunspell => Layout::Hunspell,
            Self::Scrabble3d => Layout::Scrabble3d,
            Self::Zyzzyva(_) => Layout::Zyzzyva,
        }
    }
}
