//! Splitting GCG into pragmas and events, which needs no tile set.

use super::GcgError;
use crate::excerpt;

/// The most events and pragmas in a record. A long game has about a hundred.
const MOST_LINES: usize = 10_000;
/// The longest event, in bytes.
const LONGEST_EVENT: usize = 1000;

pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) content: Content<'a>,
}

pub(super) enum Content<'a> {
    /// The name is in lower case. The text includes the lines that continue it.
    Pragma { name: String, text: String },
    /// What follows the `>`.
    Event(&'a str),
}

impl Line<'_> {
    pub(super) fn refuse(&self, cause: impl std::fmt::Display) -> GcgError {
        GcgError { line: self.number, cause: cause.to_string() }
    }

    /// The line's text, if it is the pragma `wanted`.
    pub(super) fn pragma(&self, wanted: &str) -> Option<&str> {
        match &self.content {
            Content::Pragma { name, text } if name == wanted => Some(text),
            _ => None,
        }
    }
}

pub(super) fn split(text: &str) -> Result<Vec<Line<'_>>, GcgError> {
    let text = text.trim_start_matches('\u{feff}');
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines: Vec<Line> = Vec::new();
    let mut last_indent = 0;
    for (number, raw) in (1..).zip(text.split(line_end)) {
        let refuse = |cause| Err(GcgError { line: number, cause });
        let (text, indent) = (raw.trim(), raw.len() - raw.trim_start().len());
        if text.is_empty() {
            continue;
        }
        let is_marked = text.starts_with(['#', '>']);
        if let Some(Content::Pragma { name, text: so_far }) =
            lines.last_mut().map(|l| &mut l.content)
            && runs_on(name)
            && (!is_marked || indent > last_indent)
        {
            so_far.extend(["\n", text]);
            continue;
        }
        last_indent = indent;
        let content = if let Some(pragma) = text.strip_prefix('#') {
            let (name, text) = pragma.split_once(char::is_whitespace).unwrap_or((pragma, ""));
            Content::Pragma { name: name.to_lowercase(), text: text.trim().to_owned() }
        } else if let Some(event) = text.strip_prefix('>') {
            if event.len() > LONGEST_EVENT {
                return refuse(format!("an event is at most {LONGEST_EVENT} bytes long"));
            }
            Content::Event(event)
        } else if lines.is_empty() {
            // A title above the record.
            continue;
        } else {
            return refuse(format!("{:?} starts with neither # nor >", excerpt(text)));
        };
        if lines.len() == MOST_LINES {
            return refuse(format!("a record has at most {MOST_LINES} events and pragmas"));
        }
        lines.push(Line { number, content });
    }
    Ok(lines)
}

/// Whether the pragma's text may go on over further lines.
fn runs_on(name: &str) -> bool {
    matches!(name, "note" | "title" | "description" | "comment")
}
