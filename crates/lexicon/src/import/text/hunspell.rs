//! A Hunspell dictionary: a count, then stems with their flags, as in `walk/DGS`.

use super::rows;
use super::tally::{Entry, Tally};
use crate::Skip;

pub(super) fn wrote(text: &str) -> bool {
    let is_count =
        |line: &str| line.trim_matches(rows::is_padding).bytes().all(|b| b.is_ascii_digit());
    rows::lines(text).next().is_some_and(|first| is_count(first.text)) && text.contains('/')
}

pub(super) fn read(text: &str, tally: &mut Tally) {
    // Notices are indented, unless an editor has indented everything.
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = rows::lines(text).next().map_or(0, |count| indent(count.text));
    for (index, line) in rows::lines(text).enumerate() {
        let is_notice =
            indent(line.text) > margin || line.is_comment() || line.text.starts_with('/');
        tally.add(line, if index == 0 || is_notice { Err(Skip::Heading) } else { stem(line.text) });
    }
}

fn stem(line: &str) -> Result<Entry<'_>, Skip> {
    let entry = Entry::at_start(line, ' ');
    match entry.word.split_once('/') {
        Some((stem, _flags)) => Ok(Entry::word(stem)),
        // A space comes before a comment or a field such as `po:noun`, or within `ad hoc`.
        None if entry.is_spaced && !entry.definition.contains([':', '#']) => {
            Err(Skip::SeveralWords)
        }
        None => Ok(Entry::word(entry.word)),
    }
}
