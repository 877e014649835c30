//! Writing a record in the form that is stored. Saved sheets are this text, and puzzles are keyed by
//! it, so it must not change.

use std::fmt::{self, Formatter};

use tilery_tiles::{Alphabet, Tile, TileSet};

use crate::record::SheetState;
use crate::{Board, Entry, EntryKind, Layout, Position, Record, Style};

/// Writes the record as GCG that only Tilery is sure to read. For a file, use [`Record::export`].
impl fmt::Display for Record {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let alphabet = self.start.tiles.alphabet();
        pragma(f, "character-encoding", "UTF-8")?;
        for (number, player) in (1..).zip(&self.players) {
            let names = format!("{} {}", player.nickname, player.full_name);
            pragma(f, &format!("player{number}"), &names)?;
        }
        for (name, text) in start_pragmas(&self.start) {
            pragma(f, name, &text)?;
        }
        for (name, text) in &self.labels {
            remark(f, name, text)?;
        }

        for (entry, fields) in self.entries.iter().zip(Fields::all(self)) {
            writeln!(f, ">{fields}")?;
            for note in &entry.notes {
                remark(f, "note", note)?;
            }
        }
        for (number, rack) in (1..).zip(&self.last_racks).filter(|(_, rack)| !rack.is_empty()) {
            pragma(f, &format!("rack{number}"), &write_rack(rack, alphabet))?;
        }
        if let Some(player) = self.conceded {
            pragma(f, "tilery-conceded", nickname(self, player))?;
        }
        Ok(())
    }
}

/// The pragmas that say how a game begins, by name and text.
pub(super) fn start_pragmas(start: &Position) -> Vec<(&'static str, String)> {
    let set = &*start.tiles;
    let mut pragmas = Vec::new();
    if let Some(words) = &start.words {
        pragmas.push(("lexicon", words.clone()));
    }
    pragmas.push(("tile-distribution", set.name().to_owned()));
    if !is_built_in(set) {
        pragmas.push(("tilery-tiles", set.to_line()));
    }
    if start.layout != Layout::default() {
        pragmas.push(("tilery-board", start.layout.to_string().trim_end().replace('\n', "/")));
    }
    let rules = start.rules;
    if rules.style != Style::Home || rules.clock.is_some() {
        let clock = rules.clock.into_iter().flat_map(|c| [Some(c.minutes), c.overtime_limit]);
        let minutes: String = clock.flatten().map(|minutes| format!(" {minutes}")).collect();
        pragmas.push(("tilery-rules", format!("{}{minutes}", rules.style)));
    }
    let cgp = Position { words: None, ..start.clone() }.to_string();
    if cgp != Position::new(start.tiles.clone(), start.hands.len()).to_string() {
        pragmas.push(("tilery-start", cgp));
    }
    pragmas
}

pub(super) fn is_built_in(set: &TileSet) -> bool {
    TileSet::built_in(set.name()).as_ref() == Some(set)
}

/// The fields of an event's line.
#[derive(PartialEq)]
pub(super) struct Fields {
    pub(super) nickname: String,
    pub(super) rack: String,
    pub(super) what: String,
    /// The points and the total.
    pub(super) scores: String,
}

impl Fields {
    /// The fields of each entry of `record`.
    pub(super) fn all(record: &Record) -> Vec<Self> {
        let mut state = SheetState::new(&record.start);
        let fields = |entry| {
            let fields = Self::of(entry, record, &state.board);
            state.advance(entry);
            fields
        };
        record.entries.iter().map(fields).collect()
    }

    fn of(entry: &Entry, record: &Record, board: &Board) -> Self {
        let alphabet = record.start.tiles.alphabet();
        let what = match &entry.kind {
            EntryKind::Move(mv) => mv.notation(board, alphabet),
            EntryKind::HiddenExchange(count) => format!("-{count}"),
            EntryKind::Withdrawal => "--".to_owned(),
            EntryKind::ChallengeBonus => "(challenge)".to_owned(),
            EntryKind::TimePenalty => "(time)".to_owned(),
            EntryKind::RackGain(tiles) | EntryKind::RackLoss(tiles) => {
                format!("({})", write_rack(tiles, alphabet))
            }
        };
        // Only the sign tells a lost rack from a gained one, even if it is worth nothing.
        let is_loss = entry.points < 0 || matches!(entry.kind, EntryKind::RackLoss(_));
        let sign = if is_loss { '-' } else { '+' };
        Self {
            nickname: nickname(record, entry.player).to_owned(),
            rack: write_rack(&entry.rack, alphabet),
            what,
            scores: format!("{sign}{} {}", entry.points.unsigned_abs(), entry.total),
        }
    }
}

/// Writes what follows the `>`.
impl fmt::Display for Fields {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { nickname, rack, what, scores } = self;
        let gap = if rack.is_empty() { "" } else { " " };
        write!(f, "{nickname}: {rack}{gap}{what} {scores}")
    }
}

pub(super) fn nickname(record: &Record, player: usize) -> &str {
    record.players.get(player).map_or("", |player| &player.nickname)
}

/// Tiles in their order, unless they would spell the word that stands for no rack.
pub(super) fn write_rack(tiles: &[Tile], alphabet: &Alphabet) -> String {
    let written = alphabet.write_tiles(tiles);
    if written == "UNKNOWN" { "[U]NKNOWN".to_owned() } else { written }
}

/// A pragma on one line, whatever its text holds.
fn pragma(f: &mut Formatter, name: &str, text: &str) -> fmt::Result {
    writeln!(f, "#{name} {}", text.replace(char::is_control, " "))
}

/// A pragma that may run on. A further line that would read as a pragma or an event is indented.
fn remark(f: &mut Formatter, name: &str, text: &str) -> fmt::Result {
    let mut lines = text.lines();
    pragma(f, name, lines.next().unwrap_or_default())?;
    for line in lines {
        let line = line.replace(char::is_control, " ");
        writeln!(f, "{}{line}", if line.starts_with(['#', '>']) { " " } else { "" })?;
    }
    Ok(())
}
