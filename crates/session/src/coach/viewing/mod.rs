//! A record that is being looked through, entry by entry. The analysis of a position, the review of
//! the whole, a variation and a game that goes on from a turn all start here, with the word list that is
//! chosen. The first note or correction makes it a score sheet, which is saved.

mod variation;

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;
use tilery_crossword::{Doubt, Entry, Imported, Level, Move, Position, Record, Seat};
use tilery_store::crossword::SavedSheet;

use super::annotation::{Annotation, note_text};
use super::list_choice::ListChoice;
use super::{Coach, analysis, digest, recorder, review};
use crate::records::read_record;
use variation::Variation;

pub struct Session {
    coach: Coach,
    /// The sheet that the record is kept on, once there is one.
    sheet: Option<SavedSheet>,
    /// The digest of the game, if the record is that of one that was played here.
    copy_of: Option<i64>,
    variation: Option<Variation>,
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
    /// While the record is a variation: how many entries it shares with the game.
    pub branch: Option<usize>,
    /// Grows whenever the record's moves change.
    pub revision: u64,
}

pub enum Command {
    /// Puts that many entries on the board, or all if there are fewer.
    GoTo(usize),
    PickList(String),
    /// Catches up with the sheet and the word lists: at the start, and after another screen may have
    /// changed them.
    Refresh,
    Annotate(Annotation),
    /// Leaves the game at the turn on the board. Tiles that the record doesn't give are drawn.
    BeginVariation,
    /// Makes this move in the variation, in the place of any that followed.
    Vary(Move),
    /// Goes back to the game, at the turn where it was left.
    EndVariation,
    /// The same, with the variation's moves as a note on that turn.
    KeepVariation,
}

impl Session {
    /// At the start of `record`. It has no word list until the first [`Command::Refresh`].
    pub fn new(coach: &Coach, record: Record) -> Self {
        let snapshot = Snapshot {
            doubts: record.doubts(),
            warnings: Vec::new(),
            list: ListChoice::default(),
            step: 0,
            position: record.position(0),
            branch: None,
            revision: 0,
            record,
        };
        Self { coach: coach.clone(), sheet: None, copy_of: None, variation: None, snapshot }
    }

    /// The same for a score sheet.
    pub fn of_sheet(coach: &Coach, sheet: SavedSheet) -> Self {
        let session = Self::new(coach, sheet.record().clone());
        Self { sheet: Some(sheet), ..session }
    }

    /// The same for a game that was played here, as it has been annotated.
    pub fn of_game(coach: &Coach, record: Record) -> Self {
        let digest = digest::of_record(&record);
        match coach.database.store().ok().and_then(|store| store.crossword_copy(digest).ok()?) {
            Some(copy) => Self::of_sheet(coach, copy),
            None => Self { copy_of: Some(digest), ..Self::new(coach, record) },
        }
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
        match command {
            Command::GoTo(entries) => self.go_to(entries),
            Command::PickList(name) => self.snapshot.list.pick(&self.coach, &name)?,
            Command::Refresh => self.refresh()?,
            Command::Annotate(annotation) => self.annotate(&annotation)?,
            Command::BeginVariation => {
                self.end_variation();
                let variation = Variation::begin(&self.coach, &self.snapshot)?;
                self.show(
                    variation.after(&self.snapshot.record, variation.branch, None)?,
                    variation.branch,
                );
                (self.snapshot.branch, self.variation) = (Some(variation.branch), Some(variation));
            }
            Command::Vary(mv) => {
                let Some(variation) = &self.variation else { return Ok(()) };
                self.show(
                    variation.after(&self.snapshot.record, self.snapshot.step, Some(mv))?,
                    usize::MAX,
                );
            }
            Command::EndVariation => self.end_variation(),
            Command::KeepVariation => {
                let Some(variation) = &self.variation else { return Ok(()) };
                let entry = variation.branch.min(variation.game.entries.len().saturating_sub(1));
                let before = variation.game.entries.get(entry).map(note_text).unwrap_or_default();
                let text = format!("{before}\n{}", variation.note(&self.snapshot.record)?);
                let annotated = Annotation::Note { entry, text }.on(&variation.game)?;
                self.save(annotated)?;
                self.end_variation();
            }
        }
        Ok(())
    }

    /// The sheet that the record is kept on, to be corrected there.
    pub fn sheet(&mut self) -> Result<SavedSheet> {
        self.end_variation();
        match &self.sheet {
            Some(sheet) => Ok(sheet.clone()),
            None => self.save(self.snapshot.record.clone()),
        }
    }

    pub fn has_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    /// Whether there is a variation with a move, and a turn of the game to note it on.
    pub fn can_keep_variation(&self) -> bool {
        let can_be_kept = |it: &Variation| {
            !it.game.entries.is_empty() && it.branch < self.snapshot.record.entries.len()
        };
        self.variation.as_ref().is_some_and(can_be_kept)
    }

    fn annotate(&mut self, annotation: &Annotation) -> Result<()> {
        ensure!(self.variation.is_none(), "go back to the game first: a variation is not kept");
        let annotated = annotation.on(&self.snapshot.record)?;
        if annotated != self.snapshot.record {
            self.snapshot.record = self.save(annotated)?.record().clone();
        }
        Ok(())
    }

    fn save(&mut self, record: Record) -> Result<SavedSheet> {
        let store = self.coach.database.store()?;
        let Some(sheet) = &mut self.sheet else {
            let sheet =
                store.start_crossword_copy(record, self.copy_of, self.coach.clock.timestamp())?;
            return Ok(self.sheet.insert(sheet).clone());
        };
        match store.save_crossword_sheet(sheet, record) {
            Ok(()) => Ok(sheet.clone()),
            Err(tilery_store::Error::Conflict) => {
                self.refresh()?;
                Err(recorder::SheetError::Changed.into())
            }
            Err(error) => Err(error.into()),
        }
    }

    fn refresh(&mut self) -> Result<()> {
        if let Some(known) = self.sheet.take() {
            // One that has been deleted is saved afresh with the next note.
            self.sheet = recorder::sheet(&self.coach, known.id()).ok();
            if let Some(sheet) = self.sheet.clone().filter(|sheet| sheet.record() != known.record())
            {
                (self.variation, self.snapshot.branch) = (None, None);
                self.show(sheet.record().clone(), self.snapshot.step);
            }
        }
        let Snapshot { record, list, .. } = &mut self.snapshot;
        list.refresh(&self.coach, &record.start)
    }

    fn end_variation(&mut self) {
        if let Some(Variation { game, branch, .. }) = self.variation.take() {
            self.snapshot.branch = None;
            self.show(self.sheet.as_ref().map_or(game, |sheet| sheet.record().clone()), branch);
        }
    }

    fn show(&mut self, record: Record, step: usize) {
        (self.snapshot.doubts, self.snapshot.record) = (record.doubts(), record);
        self.snapshot.revision += 1;
        self.go_to(step);
    }

    /// A variation can't be stepped back beyond its start.
    fn go_to(&mut self, entries: usize) {
        let Snapshot { record, step, position, branch, .. } = &mut self.snapshot;
        *step = entries.max(branch.unwrap_or(0)).min(record.entries.len());
        *position = record.position(*step);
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
