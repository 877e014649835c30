//! What an export had to leave out or change for other programs, and putting it back.
//!
//! They refuse a pragma that they don't know, so it all travels in a description:
//! `#description Created with Tilery | rules tournament 25 | racks 1 3=QI | check 5f0c61aa`.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::lines::{self, Content, Line, numbered};
use super::{GcgError, Warning};
use crate::DoubtKind;

pub(super) const MARK: &str = "Created with Tilery |";
/// MAGPIE finds a pragma anywhere in a line, so `#` is among them.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'|').add(b'#');
/// The most bytes of fields on a line. Macondo and Tilery read no line of twice as many.
const LONGEST_LINE: usize = 1 << 15;

/// The fields that hold even if the record is edited afterwards, and the pragmas that they stand for.
const SETUP: [(&str, &str); 6] = [
    ("lexicon", "lexicon"),
    ("tile-distribution", "tile-distribution"),
    ("tiles", "tilery-tiles"),
    ("board", "tilery-board"),
    ("rules", "tilery-rules"),
    ("start", "tilery-start"),
];

fn setup_pragma(field: &str) -> Option<&'static str> {
    SETUP.iter().find(|(name, _)| *name == field).map(|&(_, pragma)| pragma)
}

/// Fields by name and text, in the order in which they are put back.
#[derive(Default)]
pub(super) struct Originals(Vec<(String, String)>);

impl Originals {
    pub(super) fn keep(&mut self, name: &str, text: impl std::fmt::Display) {
        self.0.push((name.trim_start_matches("tilery-").to_owned(), text.to_string()));
    }

    /// The lines that carry the fields, for an export whose other lines are `rest`.
    pub(super) fn description(mut self, rest: &str) -> String {
        if self.0.iter().any(|(name, _)| setup_pragma(name).is_none()) {
            self.keep("check", checksum(&lines::split(rest).unwrap_or_default().0));
        }
        let field = |(name, text): &(String, String)| {
            format!(" {name} {}", utf8_percent_encode(text, ESCAPED))
        };
        let fields = self.0.iter().map(field).collect::<Vec<_>>().join(" |");
        let line = |part: &[u8]| {
            let part = String::from_utf8_lossy(part);
            match part.strip_suffix(' ') {
                Some(part) => format!("#description {MARK}{part}%20\n"),
                None => format!("#description {MARK}{part}\n"),
            }
        };
        fields.as_bytes().chunks(LONGEST_LINE).map(line).collect()
    }

    fn read(text: &str) -> Self {
        let field = |field: &str| {
            let field = percent_decode_str(field).decode_utf8_lossy();
            let (name, text) = first_word(field.trim());
            (name.to_owned(), text.to_owned())
        };
        Self(text.split('|').map(field).collect())
    }
}

/// Tells whether the lines are still those that were exported, however they are spaced.
fn checksum(lines: &[Line]) -> String {
    let mut sum = crc32fast::Hasher::new();
    for line in lines.iter().filter(|line| line.pragma("character-encoding").is_none()) {
        let (Content::Pragma { text, .. } | Content::Event(text)) = &line.content;
        for word in text.split_whitespace() {
            sum.update(word.as_bytes());
        }
    }
    format!("{:08x}", sum.finalize())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn carried(line: &Line) -> Option<&str> {
    line.pragma("description")?.strip_prefix(MARK)
}

/// The lines with the originals back in their places. Any other record's are left as they are.
pub(super) fn restore(
    lines: Vec<Line>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Line>, GcgError> {
    let (carriers, lines): (Vec<_>, Vec<_>) = lines.into_iter().partition(|l| carried(l).is_some());
    let Some(carrier) = carriers.first() else { return Ok(lines) };
    let Originals(fields) =
        Originals::read(&carriers.iter().filter_map(carried).collect::<String>());
    let is_unedited = fields.contains(&("check".to_owned(), checksum(&lines)));

    let mut grouped = GroupedLines::of(lines, carrier.number);
    let (setup, rest): (Vec<_>, Vec<_>) =
        fields.iter().partition(|(name, _)| setup_pragma(name).is_some());
    for (name, text) in setup {
        grouped.setup.push(grouped.pragma(setup_pragma(name).unwrap_or(name), text));
    }
    if is_unedited {
        for (count, (name, text)) in rest.into_iter().enumerate() {
            carrier.check_limits(count)?;
            if grouped.put_back(name, text).is_none() {
                return Err(carrier.refuse("what Tilery keeps in this description is damaged"));
            }
        }
    } else if !rest.is_empty() {
        let message = "the record was edited after Tilery wrote it, so it is read as it stands";
        warnings.push(carrier.warn(DoubtKind::Unused, message));
    }
    let lines = grouped.into_lines();
    for (earlier, line) in lines.iter().enumerate() {
        line.check_limits(earlier)?;
    }
    Ok(lines)
}

/// A record's lines, grouped so that they can be replaced.
struct GroupedLines {
    /// The line of the description, which new lines count as being on.
    carrier: usize,
    setup: Vec<Line>,
    header: Vec<Line>,
    /// Each event, with the pragmas that follow it.
    events: Vec<(Line, Vec<Line>)>,
    footer: Vec<Line>,
}

impl GroupedLines {
    fn of(lines: Vec<Line>, carrier: usize) -> Self {
        let (mut header, mut events) = (Vec::new(), Vec::<(Line, Vec<Line>)>::new());
        for line in lines {
            if line.is_event() {
                events.push((line, Vec::new()));
            } else {
                events.last_mut().map_or(&mut header, |(_, after)| after).push(line);
            }
        }
        Self { carrier, setup: Vec::new(), header, events, footer: Vec::new() }
    }

    fn into_lines(self) -> Vec<Line> {
        let events =
            self.events.into_iter().flat_map(|(event, after)| [event].into_iter().chain(after));
        self.setup.into_iter().chain(self.header).chain(events).chain(self.footer).collect()
    }

    fn pragma(&self, name: &str, text: &str) -> Line {
        let content = Content::Pragma { name: name.to_owned(), text: text.to_owned() };
        Line { number: self.carrier, content }
    }

    /// Applies one field, unless it makes no sense. Events are numbered from 1.
    fn put_back(&mut self, name: &str, text: &str) -> Option<()> {
        let (first, rest) = first_word(text);
        let event = numbered(first, "");
        match name {
            "check" => {}
            "labels" => self.header.retain(|line| !is_label(line)),
            "label" => self.header.push(self.pragma(first, rest)),
            "events" => self.events.truncate(first.parse().ok()?),
            "event" if event? == self.events.len() => {
                let content = Content::Event(rest.to_owned());
                self.events.push((Line { number: self.carrier, content }, Vec::new()));
            }
            "event" => self.events.get_mut(event?)?.0.content = Content::Event(rest.to_owned()),
            "racks" => {
                for rack in text.split_whitespace() {
                    self.put_back_rack(rack)?;
                }
            }
            "notes" => self.events.get_mut(event?)?.1.retain(|line| line.pragma("note").is_none()),
            "note" => {
                let note = self.pragma("note", rest);
                self.events.get_mut(event?)?.1.push(note);
            }
            "conceded" => self.footer.push(self.pragma("tilery-conceded", text)),
            _ if numbered(name, "rack").is_some() => self.footer.push(self.pragma(name, text)),
            _ => {
                let player = self.header.iter().position(|line| line.pragma(name).is_some())?;
                self.header[player] = self.pragma(name, text);
            }
        }
        Some(())
    }

    /// Applies `3=QI`, or `3` for a rack of which nothing was known.
    fn put_back_rack(&mut self, field: &str) -> Option<()> {
        let (number, rack) = field.split_once('=').unwrap_or((field, ""));
        let (event, _) = self.events.get_mut(numbered(number, "")?)?;
        let Content::Event(text) = &mut event.content else { return None };
        let words: Vec<&str> = text.split_whitespace().collect();
        *text = [&[*words.first()?, rack], words.get(2..)?].concat().join(" ");
        event.check_limits(0).ok()
    }
}

fn is_label(line: &Line) -> bool {
    ["title", "description", "id"].iter().any(|name| line.pragma(name).is_some())
}
