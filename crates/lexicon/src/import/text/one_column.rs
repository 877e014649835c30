//! A list with a word on each line, in one of its columns.

use std::borrow::Cow;

use csv::StringRecord;

use super::collector::{ListedWord, WordCollector};
use super::find_columns;
use super::headings::Heading;
use super::rows::{self, Line};
use super::sample::Sample;
use crate::Skip;

pub(super) struct OneColumn {
    separator: Option<u8>,
    /// The number of the last line above the words, or 0.
    pub headings: usize,
    pub word: usize,
    definition: Option<usize>,
    /// Whether the definition takes the rest of the row, separators and all.
    defines_to_end: bool,
}

impl OneColumn {
    pub fn new(sample: &Sample, word: usize) -> Self {
        let definition = find_columns::definition_column(sample, word);
        let is_last = |at: usize| match &sample.headings {
            Some(row) if Heading::of(row.cell(at)).is_some() => at + 1 == row.cells.len(),
            _ => at > word,
        };
        Self {
            separator: sample.separator,
            headings: sample.headings.as_ref().map_or(0, |row| row.line.number),
            word,
            definition,
            defines_to_end: definition.is_some_and(is_last),
        }
    }

    pub fn read(&self, text: &str, collector: &mut WordCollector) {
        let mut add = |line: Line, entry: Result<ListedWord, Skip>| {
            if line.is_comment() || line.number == self.headings {
                collector.add(line, Err(Skip::Heading));
            } else if line.number < self.headings {
                let is_phrase = ListedWord::at_start(line.text, ' ').is_spaced;
                collector
                    .add(line, Err(if is_phrase { Skip::SeveralWords } else { Skip::Heading }));
            } else {
                collector.add(line, entry);
            }
        };
        match self.separator {
            Some(separator) => rows::for_each(text, separator, |line, cells| {
                add(line, self.separated(line.text, cells, separator.into()));
            }),
            None => {
                for line in rows::lines(text) {
                    add(line, self.spaced(line.text));
                }
            }
        }
    }

    /// The word of a line that has only spaces between its columns.
    fn spaced<'a>(&self, line: &'a str) -> Result<ListedWord<'a>, Skip> {
        let mut rest = line;
        for _ in 0..self.word {
            rest = rest.trim_start().split_once(char::is_whitespace).ok_or(Skip::NoWord)?.1;
        }
        Ok(ListedWord::at_start(rest, ' '))
    }

    /// The word of a line that `separator` has cut into `cells`.
    fn separated<'a>(
        &self,
        line: &'a str,
        cells: &'a StringRecord,
        separator: char,
    ) -> Result<ListedWord<'a>, Skip> {
        let word = rows::trimmed(cells.get(self.word).unwrap_or_default());
        // People mix separators, so the rest of the line defines its first word, whatever parts them.
        let is_loose = self.word == 0 && self.definition == Some(1) && self.defines_to_end;
        let is_quoted = || line.contains('"') && !word.contains(rows::is_padding);
        if is_loose && !is_quoted() && !word.is_empty() {
            return Ok(ListedWord::at_start(line, separator));
        }
        if word.contains(char::is_whitespace) && !super::cell::is_word(super::cell::bare(word, &[]))
        {
            return Err(Skip::SeveralWords);
        }
        let definition = match self.definition {
            Some(at) if self.defines_to_end && cells.len() > at + 1 => {
                let rest = cells.iter().skip(at).collect::<Vec<_>>().join(&separator.to_string());
                Cow::Owned(rows::trimmed(rest.trim_end_matches(separator)).to_owned())
            }
            Some(at) => rows::trimmed(cells.get(at).unwrap_or_default()).into(),
            None => "".into(),
        };
        Ok(ListedWord { word, definition, is_spaced: false })
    }
}
