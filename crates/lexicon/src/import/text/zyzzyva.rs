//! Zyzzyva's exports that have only spaces between their fields, so that an empty field moves the
//! rest. The word is the first field in capitals that is no alphagram.
//!
//! ```text
//! ACT  ACT         Q: ACT           bcfm AT e
//!      CAT         A: ACT                QI s
//! DGO  DOG         A: s CAT es
//! ```

use super::cell::{self, mostly};
use super::collector::{ListedWord, WordCollector};
use super::head::Row;
use super::rows::{self, Line};
use super::sample::Sample;
use crate::Skip;

#[derive(Clone, Copy)]
pub(super) enum Zyzzyva {
    /// An alphagram stands before the first of its words, and the others are indented further.
    TwoColumns {
        margin: usize,
    },
    QuestionsAndAnswers,
    HooksFirst,
}

impl Zyzzyva {
    pub fn of(sample: &Sample) -> Option<Self> {
        let lines = || sample.rows.iter().map(|row| row.line.text.trim_start());
        let is_answer = |line: &str| line.starts_with("A:");
        if mostly(60, lines(), |line| line.starts_with("Q:") || is_answer(line))
            && lines().any(is_answer)
        {
            return Some(Self::QuestionsAndAnswers);
        }
        if sample.separator.is_some() {
            return None;
        }
        let margin = sample.rows.iter().map(|row| indent(row.line)).min()?;
        let leaders = sample.rows.iter().filter(|row| indent(row.line) == margin);
        // Some players put the vowels first, which only the indented lines then tell from a word.
        let has_indents = sample.rows.iter().any(|row| indent(row.line) > margin);
        let has_alphagram = |row: &Row| {
            (has_indents || cell::is_sorted(row.cell(0)))
                && row
                    .cells
                    .iter()
                    .skip(1)
                    .take(4)
                    .any(|word| cell::are_anagrams(row.cell(0), word))
        };
        if mostly(70, leaders, has_alphagram) {
            return Some(Self::TwoColumns { margin });
        }
        let after_hooks = |row: &Row| cell::is_hooks(row.cell(0)) && cell::is_capitals(row.cell(1));
        let fits = |row: &Row| after_hooks(row) || cell::is_capitals(row.cell(0));
        let hooked = sample.rows.iter().filter(|row| after_hooks(row)).count();
        (hooked >= 2 && mostly(70, &sample.rows, fits)).then_some(Self::HooksFirst)
    }

    pub fn read(self, text: &str, collector: &mut WordCollector) {
        for line in rows::lines(text) {
            let fields = self.fields(line).filter(|_| !line.is_comment());
            collector.add(line, fields.map(entry).ok_or(Skip::Heading));
        }
    }

    /// The part of a line that holds a word, if it has one.
    fn fields(self, line: Line<'_>) -> Option<&str> {
        let text = line.text.trim();
        match self {
            Self::QuestionsAndAnswers => text.strip_prefix("A:"),
            Self::TwoColumns { margin } if indent(line) <= margin => {
                let (first, rest) = first_and_rest(text);
                let is_alphagram =
                    rest.split_whitespace().any(|word| cell::are_anagrams(first, word));
                // A lone word is one of the list, and several with no alphagram are a title.
                if rest.is_empty() { Some(text) } else { is_alphagram.then_some(rest) }
            }
            Self::HooksFirst => {
                text.split_whitespace().take(2).any(cell::is_capitals).then_some(text)
            }
            Self::TwoColumns { .. } => Some(text),
        }
    }
}

fn indent(line: Line) -> usize {
    line.text.len() - line.text.trim_start().len()
}

fn first_and_rest(text: &str) -> (&str, &str) {
    let (first, rest) =
        text.trim_start().split_once(char::is_whitespace).unwrap_or((text.trim_start(), ""));
    (first, rest.trim_start())
}

fn entry(fields: &str) -> ListedWord<'_> {
    let (mut word, mut rest) = first_and_rest(fields);
    while !rest.is_empty() {
        let (next, after) = first_and_rest(rest);
        let is_before_the_word = !cell::has_letters(word)
            || cell::is_hooks(word) && cell::is_capitals(next)
            || cell::is_capitals(next) && cell::is_alphagram_of(word, next);
        if !is_before_the_word {
            break;
        }
        (word, rest) = (next, after);
    }
    let definition = if cell::is_hooks(rest) { "" } else { rest };
    ListedWord { definition: definition.into(), ..ListedWord::word(word) }
}
