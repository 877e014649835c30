//! Word lists in text. The first lines tell the layout, and then every line is read by it.

mod cell;
mod headings;
mod hunspell;
mod rows;
mod run;
mod sample;
mod scrabble3d;
mod separator;
mod style;
mod survey;
mod table;
mod tally;
mod zyzzyva;

use tilery_tiles::TileSet;
use tilery_tiles::text::unmarked;

use super::error::LONGEST_LINE;
use super::{Column, ColumnSample, Doubt, Import, ImportError, Layout};
use crate::MAX_WORDS;
use run::{Run, Sureness};
use sample::Sample;
use table::Table;
use tally::Tally;
use zyzzyva::Zyzzyva;

enum Reader {
    Table(Table),
    Run(Run),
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
    let (reader, choices) = match column {
        Some(column) => (Reader::told(&sample, column)?, Vec::new()),
        None => Reader::found(&sample),
    };
    if !matches!(reader, Reader::Run(_))
        && let Some(long) = rows::lines(text).find(|line| line.text.trim_end().len() > LONGEST_LINE)
    {
        return Err(ImportError::LongLine(long.number));
    }

    let mut tally = Tally::new(tiles, sample.hook_marks(), lines, progress);
    match &reader {
        Reader::Table(table) => table.read(text, &mut tally),
        Reader::Run(run) => run.read(text, &mut tally)?,
        Reader::Hunspell => hunspell::read(text, &mut tally),
        Reader::Scrabble3d => scrabble3d::read(text, &mut tally)?,
        Reader::Zyzzyva(export) => export.read(text, &mut tally),
    }
    let mut import = tally.finish(name, reader.layout());
    if choices.len() > 1 {
        import.doubts.push(Doubt::Columns(choices));
    }
    Ok(import)
}

pub(super) fn columns(text: &str) -> Vec<ColumnSample> {
    let sample = Sample::of(unmarked(text));
    match Reader::found(&sample).0 {
        Reader::Table(_) | Reader::Run(_) => sample.columns(),
        _ => Vec::new(),
    }
}

impl Reader {
    /// The reader that fits, and the columns that could hold the words, with its own first.
    fn found(sample: &Sample) -> (Self, Vec<Column>) {
        if let Some(reader) = Self::of_a_program(sample) {
            return (reader, Vec::new());
        }
        let candidates = survey::word_columns(sample);
        let mut choices: Vec<_> = candidates.iter().map(|at| Column::Number(at + 1)).collect();
        let run = Run::of(sample);
        match run.sureness {
            Sureness::Sure => return (Self::Run(run), Vec::new()),
            Sureness::Likely => return (Self::Run(run), vec![Column::All, Column::Number(1)]),
            Sureness::Possible => choices.push(Column::All),
            Sureness::No => {}
        }
        (Self::Table(Table::new(sample, candidates[0])), choices)
    }

    fn of_a_program(sample: &Sample) -> Option<Self> {
        if scrabble3d::wrote(sample.head) {
            Some(Self::Scrabble3d)
        } else if hunspell::wrote(sample.text) {
            Some(Self::Hunspell)
        } else {
            Zyzzyva::of(sample).map(Self::Zyzzyva)
        }
    }

    fn told(sample: &Sample, column: &Column) -> Result<Self, ImportError> {
        let at = match column {
            Column::All => return Ok(Self::Run(Run::of(sample))),
            Column::Number(number) => {
                number.checked_sub(1).filter(|&at| at < sample.width().max(1))
            }
            Column::Heading(heading) => sample.column_under(heading),
        };
        let at = at.ok_or_else(|| ImportError::NoSuchColumn(column.to_string()))?;
        // Where a person would count the words of these programs' files to be.
        Ok(match (Self::of_a_program(sample), at) {
            (Some(reader @ (Self::Hunspell | Self::Scrabble3d)), 0) => reader,
            (Some(reader @ Self::Zyzzyva(_)), 1) => reader,
            _ => {
                let mut table = Table::new(sample, at);
                if let Column::Heading(_) = column {
                    table.headings = table.headings.max(sample.first_line());
                }
                Self::Table(table)
            }
        })
    }

    fn layout(&self) -> Layout {
        match self {
            Self::Table(table) => Layout::Column(table.word + 1),
            Self::Run(_) => Layout::EveryWord,
            Self::Hunspell => Layout::Hunspell,
            Self::Scrabble3d => Layout::Scrabble3d,
            Self::Zyzzyva(_) => Layout::Zyzzyva,
        }
    }
}
