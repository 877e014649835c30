//! Splitting GCG into pragmas and events, which needs no tile set.

use tilery_tiles::text::unmarked;

use super::{GcgError, Warning};
use crate::{DoubtKind, excerpt};

/// The most events and pragmas in a record. A long game has about a hundred.
const MOST_LINES: usize = 10_000;
/// The longest event, in bytes.
const LONGEST_EVENT: usize = 1000;

/// How the name of each pragma begins that Tilery or another program acts on.
const PRAGMAS: [&str; 12] = [
    "board-layout",
    "character-encoding",
    "description",
    "game-type",
    "id",
    "lexicon",
    "note",
    "player",
    "rack",
    "tile-",
    "tilery-",
    "title",
];

pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// The name is in lower case. The text includes the lines that continue it.
    Pragma { name: String, text: String },
    /// What follows the `>`.
    Event(String),
}

impl Line {
    pub(super) fn refuse(&self, cause: impl std::fmt::Display) -> GcgError {
        GcgError { line: self.number, cause: cause.to_string() }
    }

    pub(super) fn warn(&self, kind: DoubtKind, message: impl Into<String>) -> Warning {
        Warning { line: self.number, kind, message: message.into() }
    }

    /// The line's text, if it is the pragma `wanted`.
    pub(super) fn pragma(&self, wanted: &str) -> Option<&str> {
        match &self.content {
            Content::Pragma { name, text } if name == wanted => Some(text),
            _ => None,
        }
    }

    pub(super) fn is_event(&self) -> bool {
        matches!(self.content, Content::Event(_))
    }

    /// Refuses the line if it is too long, or if `earlier` lines have reached the limit.
    pub(super) fn check_limits(&self, earlier: usize) -> Result<(), GcgError> {
        match &self.content {
            Content::Event(text) if text.len() > LONGEST_EVENT => {
                Err(self.refuse(format!("an event is at most {LONGEST_EVENT} bytes long")))
            }
            _ if earlier >= MOST_LINES => {
                Err(self.refuse(format!("a record has at most {MOST_LINES} events and pragmas")))
            }
            _ => Ok(()),
        }
    }
}

/// The first pragma of that name, and its text.
pub(super) fn find<'a>(lines: &'a [Line], pragma: &str) -> Option<(&'a Line, &'a str)> {
    lines.iter().find_map(|line| Some((line, line.pragma(pragma)?)))
}

/// The index that a pragma such as `rack2` stands for.
pub(super) fn numbered(name: &str, stem: &str) -> Option<usize> {
    name.strip_prefix(stem)?.parse::<usize>().ok()?.checked_sub(1)
}

/// The pragmas and events, and a warning for each line that looks like one but is taken as text.
pub(super) fn split(text: &str) -> Result<(Vec<Line>, Vec<Warning>), GcgError> {
    let text = unmarked(text);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let (mut lines, mut warnings) = (Vec::<Line>::new(), Vec::new());
    let mut last_indent = 0;
    for (number, raw) in (1..).zip(text.split(line_end)) {
        let (text, indent) = (raw.trim(), raw.len() - raw.trim_start().len());
        if text.is_empty() {
            continue;
        }
        let is_marked = text.starts_with(['#', '>']);
        let mut take_as = |what: &str| {
            if looks_like_more_than_text(text) && warnings.len() < MOST_LINES {
                let why = if is_marked { "is indented" } else { "starts with no >" };
                let message = format!("{:?} {why}, so it is taken as {what}", excerpt(text));
                warnings.push(Warning { line: number, kind: DoubtKind::Unused, message });
            }
        };
        if let Some(Content::Pragma { name, text: so_far }) =
            lines.last_mut().map(|l| &mut l.content)
            && runs_on(name)
            && (!is_marked || indent > last_indent)
        {
            take_as("more of the text above");
            so_far.extend(["\n", text]);
            continue;
        }
        last_indent = indent;
        let content = if let Some(pragma) = text.strip_prefix('#') {
            let (name, text) = pragma.split_once(char::is_whitespace).unwrap_or((pragma, ""));
            Content::Pragma { name: name.to_lowercase(), text: text.trim().to_owned() }
        } else if let Some(event) = text.strip_prefix('>') {
            Content::Event(event.to_owned())
        } else if lines.is_empty() {
            take_as("a title");
            continue;
        } else {
            let cause = format!("{:?} starts with neither # nor >", excerpt(text));
            return Err(GcgError { line: number, cause });
        };
        let line = Line { number, content };
        line.check_limits(lines.len())?;
        lines.push(line);
    }
    Ok((lines, warnings))
}

/// Whether the pragma's text may go on over further lines.
fn runs_on(name: &str) -> bool {
    matches!(name, "note" | "title" | "description" | "comment")
}

/// Whether the text that follows a `#` would be acted on.
pub(super) fn starts_pragma(text: &str) -> bool {
    PRAGMAS.iter().any(|name| text.starts_with(name))
}

/// Whether a line is a pragma or an event, or an event that has lost its `>`.
pub(super) fn looks_like_more_than_text(line: &str) -> bool {
    let is_number = |field: &str| field.parse::<i32>().is_ok();
    match *line.split_whitespace().collect::<Vec<_>>() {
        [first, ..] if first.starts_with('>') => line.contains(':'),
        [first, ..] if first.starts_with('#') => starts_pragma(&first[1..]),
        [first, _, .., points, total] if first.ends_with(':') => {
            points.starts_with(['+', '-']) && is_number(points) && is_number(total)
        }
        _ => false,
    }
}
