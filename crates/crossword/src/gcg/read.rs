//! Reading a whole record with one tile set.

use tilery_tiles::{Rack, TileSet};
use unicode_normalization::UnicodeNormalization;

use super::event::{self, ReadEvent};
use super::lines::{Content, Line, numbered};
use super::{GcgError, Imported, Warning, header};
use crate::record::SheetState;
use crate::{DoubtKind, Entry, EntryKind, Player, Record, excerpt};

/// Pragmas that need nothing done where they stand: the header's, comments, and those that only
/// say how another program draws the game.
const SETTLED: [&str; 17] = [
    "board-layout",
    "character-encoding",
    "game-type",
    "lexicon",
    "tile-distribution",
    "tilery-board",
    "tilery-rules",
    "tilery-start",
    "tilery-tiles",
    "",
    "-",
    "comment",
    "incomplete",
    "game-board",
    "style",
    "tile",
    "tile-set",
];

/// A record as one tile set reads it, and how badly that set fits.
pub(super) struct Attempt {
    pub(super) imported: Imported,
    pub(super) foreign_letters: usize,
    pub(super) misscored_plays: usize,
}

pub(super) fn read(lines: &[Line], tiles: TileSet) -> Result<Attempt, GcgError> {
    let record = Record::new(header::players(lines)?, header::start(lines, tiles)?);
    let mut reader = RecordReader {
        state: SheetState::new(&record.start),
        record,
        entry_lines: Vec::new(),
        without_totals: Vec::new(),
        warnings: Vec::new(),
        foreign_letters: 0,
    };
    for line in lines {
        match &line.content {
            Content::Event(text) => reader.event(line, text).map_err(|cause| line.refuse(cause))?,
            Content::Pragma { name, text } => reader.pragma(line, name, text),
        }
    }
    reader.check_totals(lines)?;

    let RecordReader { record, entry_lines, mut warnings, foreign_letters, .. } = reader;
    let mut misscored_plays = 0;
    for doubt in record.doubts() {
        let is_play = record.entries[doubt.entry].play().is_some();
        misscored_plays += usize::from(is_play && doubt.kind == DoubtKind::Score);
        let line = entry_lines[doubt.entry];
        warnings.push(Warning { line, kind: doubt.kind, message: doubt.message });
    }
    Ok(Attempt { imported: Imported { record, warnings }, foreign_letters, misscored_plays })
}

struct RecordReader {
    record: Record,
    state: SheetState,
    /// The line of each entry.
    entry_lines: Vec<usize>,
    /// The entries whose totals had to be added up.
    without_totals: Vec<usize>,
    warnings: Vec<Warning>,
    foreign_letters: usize,
}

impl RecordReader {
    fn event(&mut self, line: &Line, text: &str) -> Result<(), String> {
        let (player, fields) = self.player_of(text.trim_start())?;
        let read = event::read(fields, &self.state.board, self.record.start.tiles.alphabet())?;
        let last_player = self.state.last_play.as_ref().map(|last| last.player);
        if read.kind == EntryKind::Withdrawal && last_player != Some(player) {
            return Err("the latest play on the board is not this player's to withdraw".to_owned());
        }
        let ReadEvent { mut rack, kind, points, total, rack_slips, foreign_letters } = read;
        self.warnings.extend(rack_slips.into_iter().map(|slip| line.warn(DoubtKind::Rack, slip)));
        self.foreign_letters += foreign_letters;
        if total.is_none() {
            self.without_totals.push(self.record.entries.len());
        }
        let added_up = || event::within_limits(self.state.scores[player] + points);
        let total = total.or_else(added_up).ok_or("the total is too large to be a score")?;

        let announced = std::mem::take(&mut self.record.last_racks[player]);
        if rack.is_empty() && matches!(kind, EntryKind::Move(_) | EntryKind::HiddenExchange(_)) {
            rack = announced;
        }
        let entry = Entry::new(player, rack, kind, points, total);
        self.state.advance(&entry);
        self.record.entries.push(entry);
        self.entry_lines.push(line.number);
        Ok(())
    }

    /// Some records have no totals at all. In one that has them, a missing one is a slip, and on
    /// the file's last line it shows that the file was cut off.
    fn check_totals(&mut self, lines: &[Line]) -> Result<(), GcgError> {
        let entries = &self.record.entries;
        match (&self.without_totals[..], lines.last()) {
            (missing, _) if missing.len() == entries.len() => {}
            (&[only], Some(last)) if last.number == self.entry_lines[only] => {
                return Err(last.refuse("the line ends before its total"));
            }
            (missing, _) => self.warnings.extend(missing.iter().map(|&entry| Warning {
                line: self.entry_lines[entry],
                kind: DoubtKind::Total,
                message: format!("there is no total, so it is taken as {}", entries[entry].total),
            })),
        }
        Ok(())
    }

    /// Whose event it is, and what follows their nickname.
    fn player_of<'a>(&self, text: &'a str) -> Result<(usize, &'a str), String> {
        let players = || self.record.players.iter().enumerate();
        let exact = players().find_map(|(index, player)| {
            Some((index, text.strip_prefix(&player.nickname)?.strip_prefix(':')?))
        });
        if let Some(found) = exact {
            return Ok(found);
        }
        let (name, fields) = text.split_once(':').ok_or("an event starts with `>NICKNAME:`")?;
        let loosely = |nickname: &str| nickname.to_lowercase().nfc().collect::<String>();
        let nickname = loosely(&Player::new(name.trim()).nickname);
        let found = players().find(|(_, player)| loosely(&player.nickname) == nickname);
        let (index, _) = found.ok_or_else(|| format!("no player is called {:?}", excerpt(name)))?;
        Ok((index, fields))
    }

    fn pragma(&mut self, line: &Line, name: &str, text: &str) {
        let unused = |why: &str| {
            line.warn(
                DoubtKind::Unused,
                format!("{:?} is skipped: {why}", format!("#{}", excerpt(name))),
            )
        };
        match (name, self.record.entries.last_mut()) {
            ("note", Some(entry)) => entry.notes.push(text.to_owned()),
            ("note" | "title" | "description" | "id", _) => {
                self.record.labels.push((name.to_owned(), text.to_owned()));
            }
            ("incomplete", _) if !text.is_empty() => {
                self.announce_rack(line, self.state.on_turn, text);
            }
            ("tilery-conceded", _) => {
                self.record.conceded = self.record.players.iter().position(|p| p.nickname == text);
                if self.record.conceded.is_none() {
                    self.warnings.push(unused("it names no player"));
                }
            }
            _ if SETTLED.contains(&name) || numbered(name, "player").is_some() => {}
            _ => match numbered(name, "rack") {
                Some(at) if at < self.record.players.len() => self.announce_rack(line, at, text),
                Some(_) => self.warnings.push(unused("there is no such player")),
                None => self.warnings.push(unused("Tilery doesn't know it")),
            },
        }
    }

    fn announce_rack(&mut self, line: &Line, player: usize, text: &str) {
        let tiles = self.record.start.tiles.alphabet().read_tiles(text).ok();
        let rack = tiles.filter(|tiles| tiles.len() <= Rack::SIZE).map(Rack::from);
        if rack.is_none() && text != "UNKNOWN" {
            let message = format!("{:?} is no rack, so it is taken as unknown", excerpt(text));
            self.warnings.push(line.warn(DoubtKind::Rack, message));
        }
        self.record.last_racks[player] = rack.filter(|_| text != "UNKNOWN").unwrap_or_default();
    }
}
