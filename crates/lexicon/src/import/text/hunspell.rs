//! A Hunspell dictionary: a count, then stems with their flags, as in `walk/DGS`.

use super::collector::{ListedWord, WordCollector};
use super::rows;
use crate::Skip;

pub(super) fn recognises(text: &str) -> bool {
    let is_count =
        |line: &str| line.trim_matches(rows::is_padding).bytes().all(|b| b.is_ascii_digit());
    rows::lines(text).next().is_some_and(|first| is_count(first.text)) && text.contains('/')
}

pub(super) fn read(text: &str, collector: &mut WordCollector) {
    // Notices are indented, unless an editor has indented everything.
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = rows::lines(text).next().map_or(0, |count| indent(count.text));
    for (index, line) in rows::lines(text).enumerate() {
        let is_notice =
            indent(line.text) > margin || line.is_comment() || line.text.starts_with('/');
        collector
            .add(line, if index == 0 || is_notice { Err(Skip::Heading) } else { stem(line.text) });
    }
}

fn stem(line: &str) -> Result<ListedWord<'_>, Skip> {
    let entry = ListedWord::at_start(line, ' ');
    match entry.word.split_once('/') {
        Some((stem, _flags)) => Ok(ListedWord::word(stem)),
        // A space comes before a comment or a field such as `po:noun`, or within `ad hoc`.
        None if entry.is_spaced && !entry.definition.contains([':', '#']) => {
            Err(Skip::SeveralWords)
        }
        None => Ok(ListedWord::word(entry.word)),
    }
}
