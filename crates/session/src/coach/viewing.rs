//! A record that is being looked through, entry by entry. The analysis of a position, the review of
//! the whole and a game that goes on from a turn all start here, with the word list that is chosen.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use tilery_crossword::{Doubt, Entry, Imported, Level, Position, Record, Seat};

use super::list_choice::ListChoice;
use super::{Coach, analysis, review};
use crate::records::read_record;

pub struct Session {
    coach: Coach,
    snapshot: Snapshot,
}

#[derive(Serialize)]
pub struct Snapshot {
    #[serde(with = "crate::portable::record")]
    pub record: Record,
    /// The slips in the game, such as a wrong score.
    #[serde(serialize_with = "crate::portable::serialize_doubts")]
    pub doubts: Vec<Doubt>,
    /// What the reader of the file could not use, a sentence each.
    pub warnings: Vec<String>,
    pub list: ListChoice,
    /// How many entries are on the board.
    pub step: usize,
    /// The position that they make.
    #[serde(serialize_with = "crate::portable::serialize_position")]
    pub position: Position,
}

pub enum Command {
    /// Puts that many entries on the board, or all if there are fewer.
    GoTo(usize),
    PickList(String),
    /// Settles the word list: at the start, and after lists may have been imported or deleted.
    RefreshList,
}

impl Session {
    /// At the start of `record`. It has no word list until the first [`Command::RefreshList`].
    pub fn new(coach: &Coach, record: Record) -> Self {
        let snapshot = Snapshot {
            doubts: record.doubts(),
            warnings: Vec::new(),
            list: ListChoice::default(),
            step: 0,
            position: record.position(0),
            record,
        };
        Self { coach: coach.clone(), snapshot }
    }

    /// The same for a GCG file.
    pub fn of_file(coach: &Coach, path: &Path) -> Result<Self> {
        let Imported { record, warnings, .. } =
            read_record(&coach.files, &coach.word_lists, path, None)?;
        let mut session = Self::new(coach, record);
        let snapshot = &mut session.snapshot;
        for warning in warnings {
            // The reader also warns of each doubt.
            if snapshot.doubts.iter().all(|doubt| doubt.message != warning.message) {
                snapshot.warnings.push(format!("Line {}: {}.", warning.line, warning.message));
            }
        }
        Ok(session)
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn act(&mut self, command: Command) -> Result<()> {
        let Snapshot { record, list, step, position, .. } = &mut self.snapshot;
        match command {
            Command::GoTo(entries) => {
                *step = entries.min(record.entries.len());
                *position = record.position(*step);
            }
            Command::PickList(name) => list.pick(&self.coach, &name)?,
            Command::RefreshList => list.refresh(&self.coach, &record.start)?,
        }
        Ok(())
    }

    /// Starts the analysis of the position on the board, with the move that was made there.
    pub fn analyse(&self) -> Result<analysis::Session> {
        let Snapshot { record, list, step, .. } = &self.snapshot;
        analysis::Session::for_record(&self.coach, record, *step, list.required_name()?)
    }

    /// Starts the review of the whole record. With `player`, their costliest turns are searched first.
    pub fn review(&self, player: Option<usize>) -> Result<review::Session> {
        let Snapshot { record, list, .. } = &self.snapshot;
        review::Session::start(&self.coach, record, list.required_name()?, player)
    }
}

impl Snapshot {
    /// Whether no turn is left: only the counting of racks and penalties is.
    pub fn is_over(&self) -> bool {
        self.record.entries.iter().take(self.step + 1).any(Entry::is_adjustment)
    }

    /// Which of the record's players has the turn.
    pub fn on_turn(&self) -> usize {
        self.record.on_turn(self.step)
    }

    /// The scores on the board, in the order of the record's players.
    pub fn scores(&self) -> Vec<i32> {
        // A position lists the player on turn first.
        let mut scores: Vec<i32> = self.position.hands.iter().map(|hand| hand.score).collect();
        scores.rotate_right(self.on_turn());
        scores
    }

    /// The position for the editor, naming the list that is chosen. There every tile that is given counts
    /// as known, so the other racks have only what the player on turn knew.
    pub fn position_to_edit(&self) -> Position {
        let mut position = self.position.clone();
        for (hand, known) in position.hands.iter_mut().skip(1).zip(self.position.view().known) {
            hand.rack = known;
        }
        position.words = self.list.name().map(str::to_owned);
        position
    }

    /// The record for a game that goes on from it, naming the list that is chosen.
    pub fn record_to_play_on(&self) -> Result<Record> {
        let mut record = self.record.clone();
        record.start.words = Some(self.list.required_name()?.to_owned());
        Ok(record)
    }

    /// Who plays on, unless the player says otherwise: a person in the seat on turn, and computers in
    /// the others.
    pub fn usual_seats(&self) -> Vec<Seat> {
        let mut seats = Vec::new();
        for (at, player) in self.record.players.iter().enumerate() {
            let mut seat = Seat::person(&seat_name(player.name()));
            if at != self.on_turn() {
                seat.level = Some(Level::default());
            }
            seats.push(seat);
        }
        seats
    }
}

/// A name from a record, cut to what a seat may have.
pub fn seat_name(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(Seat::LONGEST_NAME).collect()
}
