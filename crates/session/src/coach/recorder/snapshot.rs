//! A score sheet as it stands, and what may be written on it.
//!
//! A place on the sheet is a range of its entries: one line to replace, or an empty range to insert
//! at. Among `n` lines, `2..3` is the third and `n..n` is the end.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tilery_crossword::{Doubt, DoubtKind, Entry, EntryKind, Impossible, Move, Record, Ruling};
use tilery_tiles::Rack;

use crate::coach::annotation::notes_to_keep;
use crate::coach::list_choice::ListChoice;

#[derive(Serialize)]
pub struct Snapshot {
    #[serde(with = "crate::portable::record")]
    pub record: Record,
    /// The slips on the sheet, which are kept as they were written.
    #[serde(serialize_with = "crate::portable::serialize_doubts")]
    pub doubts: Vec<Doubt>,
    pub list: ListChoice,
    /// Grows whenever the record is replaced, by a command or from outside.
    pub revision: u64,
    pub can_undo: bool,
    /// The sheet was deleted from under the player, and is to be left.
    pub is_gone: bool,
}

/// A turn as it is typed.
#[derive(Clone, Default)]
pub struct TypedTurn {
    /// It may be partial or empty.
    pub rack: String,
    /// `8H WORD`, `-ABC`, `-3` for an exchange of unknown tiles, or `-` for a pass.
    pub mv: String,
    /// Empty for the score that the board gives.
    pub score: String,
}

impl Snapshot {
    /// Where a new turn goes: before the counting at the end.
    pub fn next_turn(&self) -> Range<usize> {
        let entries = &self.record.entries;
        let end = entries.iter().position(Entry::is_adjustment).unwrap_or(entries.len());
        end..end
    }

    /// Whether a turn may be written in the place that is being corrected, or else as the next one:
    /// not over a line of another kind, nor after the end.
    pub fn takes_turn(&self, correcting: Option<Range<usize>>) -> bool {
        match correcting {
            Some(place) => self.record.entries[place].iter().all(Entry::is_turn),
            None => !self.record.is_over(),
        }
    }

    /// Whether the last of that many entries is a play.
    pub fn can_challenge(&self, entries: usize) -> bool {
        self.record.challenge(entries, Ruling::CameOff).is_ok()
    }

    /// The entry `at` as it would be typed. It has a score only if that is not the board's.
    pub fn typed_turn(&self, at: usize) -> TypedTurn {
        let (entry, view) = (&self.record.entries[at], self.record.view(at));
        let is_misscored =
            self.doubts.iter().any(|it| it.entry == at && it.kind == DoubtKind::Score);
        TypedTurn {
            rack: view.tiles.alphabet().write_tiles(&entry.rack),
            mv: match &entry.kind {
                EntryKind::Move(mv) => view.notation(mv),
                EntryKind::HiddenExchange(count) => format!("-{count}"),
                _ => String::new(),
            },
            score: if is_misscored { entry.points.to_string() } else { String::new() },
        }
    }

    /// The record as it would be with `turn` in that place.
    pub fn with_turn(&self, place: Range<usize>, turn: &TypedTurn) -> Result<Record> {
        let mut line = self.record.read_turn(place.start, &turn.rack, &turn.mv)?;
        let score = turn.score.trim();
        if !score.is_empty() {
            let points = score.parse::<i16>().ok();
            line.points = points.with_context(|| format!("{score:?} is not a score"))?.into();
        }
        if let Some(old) = self.record.entries.get(place.clone()).and_then(<[_]>::first) {
            line.notes = notes_to_keep(old, line.kind == EntryKind::Move(Move::Pass));
        }
        self.with_lines(place, vec![line])
    }

    pub(super) fn with_lines(&self, place: Range<usize>, lines: Vec<Entry>) -> Result<Record> {
        let mut record = self.record.clone();
        record.amend(place, lines)?;
        Ok(record)
    }

    /// Each player's tiles after that many entries, as far as the board tells. It does once the others
    /// have gone out: then the last rack is whatever has not been played.
    pub fn racks_left(&self, entries: usize) -> Vec<String> {
        let view = self.record.view(entries);
        let mut racks = vec![String::new(); self.record.players.len()];
        if view.opponents.iter().all(|other| other.tiles == 0) && view.unseen.len() <= Rack::SIZE {
            let left: Vec<_> = view.rack.iter().copied().chain(view.unseen.tiles()).collect();
            racks[self.record.on_turn(entries)] = view.tiles.alphabet().write_tiles(&left);
        }
        racks
    }

    /// The lines that end the game, if the players are left with the racks that are typed.
    pub fn closing_lines(&self, typed: &[String]) -> Result<Vec<Entry>> {
        let mut racks = Vec::new();
        for rack in typed {
            let tiles = self.record.start.tiles.alphabet().read_tiles(rack.trim())?;
            ensure!(tiles.len() <= Rack::SIZE, Impossible::LongRack(tiles.len()));
            racks.push(Rack::from(tiles));
        }
        Ok(self.record.closing(&racks))
    }
}
