//! Cutting each line of a list into its word and what follows.

/// What stands between columns. A space does too, but also between the words of a title.
const COLUMN_SEPARATORS: [char; 3] = ['\t', ',', ';'];
/// Column headings are among this many first lines.
const TOP_LINES: usize = 5;
const WORD_HEADINGS: [&str; 2] = ["word", "words"];
const DEFINITION_HEADINGS: [&str; 3] = ["definition", "definitions", "meaning"];
const OTHER_HEADINGS: [&str; 7] = ["id", "rank", "count", "frequency", "length", "score", "notes"];

/// A line that is not empty.
#[derive(Default)]
pub(super) struct Entry<'a> {
    pub first: &'a str,
    pub rest: &'a str,
    /// Whether only a space parts them.
    pub spaced: bool,
    pub names_columns: bool,
}

pub(super) fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    let (mut columns, mut seen) = (None::<Columns>, 0);
    text.lines().filter_map(move |line| {
        let mut entry = columns.map_or_else(|| first_and_rest(line), |columns| columns.read(line));
        if columns.is_none() && seen < TOP_LINES {
            columns = Columns::named_in(line);
            entry.names_columns = columns.is_some();
        }
        seen += usize::from(!entry.first.is_empty());
        (!entry.first.is_empty()).then_some(entry)
    })
}

fn first_and_rest(line: &str) -> Entry<'_> {
    let is_padding = |c: char| c.is_whitespace() || COLUMN_SEPARATORS.contains(&c) || c == '"';
    let line = line.trim_matches(is_padding);
    let (first, after) = line.split_at(line.find(is_padding).unwrap_or(line.len()));
    let rest = after.trim_start_matches(is_padding);
    let spaced = !rest.is_empty() && after[..after.len() - rest.len()].chars().all(|c| c == ' ');
    let unquoted = first.strip_prefix('\'').and_then(|inner| inner.strip_suffix('\''));
    Entry { first: unquoted.unwrap_or(first), rest, spaced, names_columns: false }
}

/// The places that a row of headings gives.
#[derive(Clone, Copy)]
struct Columns {
    separator: char,
    word: usize,
    definition: Option<usize>,
    count: usize,
}

impl Columns {
    fn named_in(line: &str) -> Option<Self> {
        let separator = COLUMN_SEPARATORS.into_iter().find(|&c| line.contains(c)).unwrap_or(' ');
        let place = |names: &[&str]| {
            cells(line, separator, usize::MAX)
                .position(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
        };
        let (word, definition) = (place(&WORD_HEADINGS)?, place(&DEFINITION_HEADINGS));
        let count = cells(line, separator, usize::MAX).count();
        // With spaces between them, more than two are a title.
        let is_table = (separator != ' ' || count == 2)
            && (definition.is_some() || place(&OTHER_HEADINGS).is_some());
        is_table.then_some(Self { separator, word, definition, count })
    }

    fn read(self, line: &str) -> Entry<'_> {
        let cell = |at| cells(line, self.separator, self.count).nth(at).unwrap_or_default();
        let first = cell(self.word);
        match first.split_once(' ') {
            Some((first, rest)) => Entry { first, rest, spaced: true, names_columns: false },
            None => Entry { first, rest: self.definition.map_or("", cell), ..Entry::default() },
        }
    }
}

/// At most `count` cells, without their quotes. The last takes the rest of the line.
fn cells(line: &str, separator: char, count: usize) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let parts_cells = move |c: char| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    line.splitn(count, parts_cells).map(|cell| cell.trim().trim_matches('"'))
}
