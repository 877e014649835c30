//! The score sheet of a game on a real board. Each change is saved before it shows, and can be taken
//! back.

mod new_sheet;
mod snapshot;

use std::ops::Range;

use anyhow::{Context, Result, anyhow};
use tilery_crossword::{Entry, Record, Ruling};
pub use tilery_store::crossword::{ListedSheet, SavedSheet, SheetId};

pub use new_sheet::NewSheet;
pub use snapshot::{Snapshot, TypedTurn};

use super::Coach;
use super::annotation::Annotation;
use super::list_choice::{ListChoice, remember_list};
use crate::crossword::phrases::CHANGED_OUTSIDE;

/// What a play that survives a challenge gains in most tournaments, or each of its words does.
pub const USUAL_CHALLENGE_BONUS: u32 = 5;

pub struct Session {
    coach: Coach,
    saved: SavedSheet,
    /// The record as it was before each change.
    earlier: Vec<Record>,
    snapshot: Snapshot,
}

/// A `place` is a range of the sheet's entries, which is empty to insert. `after` counts entries.
pub enum Command {
    WriteTurn {
        place: Range<usize>,
        turn: TypedTurn,
    },
    Remove {
        place: Range<usize>,
    },
    /// The play that is challenged is the last of those entries.
    Challenge {
        after: usize,
        ruling: Ruling,
    },
    Overtime {
        player: usize,
        minutes: u16,
    },
    /// Counts each player's last tiles, as they are typed.
    EndGame {
        after: usize,
        racks: Vec<String>,
    },
    Annotate(Annotation),
    Undo,
    /// Names another word list on the sheet.
    PickList(String),
    /// Catches up with the sheet and the word lists: at the start, and after another screen may have
    /// changed them.
    Refresh,
}

/// Why a change was not made.
#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    /// Another copy of the program has written on the sheet, or an import has put another under its
    /// number. The session now holds that one.
    #[error("{CHANGED_OUTSIDE}, and this is how it stands now")]
    Changed,
    #[error("{CHANGED_OUTSIDE}, and can't go on: its score sheet is no longer there")]
    Gone,
    /// The line can't be read or doesn't fit, or the disk has failed.
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}

/// Every sheet that can be read, from the one played last.
pub fn sheets(coach: &Coach) -> Result<Vec<ListedSheet>> {
    Ok(coach.database.store()?.listed_crossword_sheets()?)
}

pub fn sheet(coach: &Coach, id: SheetId) -> Result<SavedSheet> {
    coach
        .database
        .store()?
        .crossword_sheet(id)?
        .context("that score sheet is gone, or can't be read")
}

/// The sheet that has that number, in the list and in a player's progress.
pub fn listed_as(coach: &Coach, number: i64) -> Result<ListedSheet> {
    let listed = sheets(coach)?.into_iter().find(|sheet| sheet.id.number() == number);
    listed.with_context(|| format!("there is no sheet {number}"))
}

pub fn delete_sheet(coach: &Coach, id: SheetId) -> Result<()> {
    Ok(coach.database.store()?.delete_crossword_sheet(id)?)
}

impl Session {
    /// It has no word list until the first [`Command::Refresh`].
    pub fn open(coach: &Coach, saved: SavedSheet) -> Self {
        let snapshot = Snapshot {
            record: saved.record().clone(),
            doubts: saved.record().doubts(),
            list: ListChoice::default(),
            revision: 0,
            can_undo: false,
            is_gone: false,
        };
        Self { coach: coach.clone(), saved, earlier: Vec::new(), snapshot }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn saved(&self) -> &SavedSheet {
        &self.saved
    }

    pub fn act(&mut self, command: Command) -> Result<(), SheetError> {
        let (sheet, record) = (&self.snapshot, &self.snapshot.record);
        let next = match command {
            Command::WriteTurn { place, turn } => sheet.with_turn(place, &turn)?,
            Command::Remove { place } => sheet.with_lines(place, Vec::new())?,
            Command::Challenge { after, ruling } => {
                let line = record.challenge(after, ruling).map_err(anyhow::Error::from)?;
                sheet.with_lines(after..after, vec![line])?
            }
            Command::Overtime { player, minutes } => {
                let end = record.entries.len();
                sheet.with_lines(end..end, vec![Entry::overtime(player, minutes)])?
            }
            Command::EndGame { after, racks } => {
                sheet.with_lines(after..after, sheet.closing_lines(&racks)?)?
            }
            Command::Annotate(annotation) => annotation.on(record)?,
            Command::Undo => return self.undo(),
            Command::PickList(list) => return self.pick_list(list),
            Command::Refresh => return Ok(self.refresh()?),
        };
        self.commit(next)
    }

    /// Succeeds only if every change is on the disk.
    pub fn leave(&self) -> Result<()> {
        match self.coach.database.store()?.save_now() {
            Err(tilery_store::Error::NotSaved(reason)) => Err(anyhow!(
                "the game's latest turns are not saved, and last only until Tilery ends: {reason}"
            )),
            saved => Ok(saved?),
        }
    }

    fn commit(&mut self, next: Record) -> Result<(), SheetError> {
        self.save(next)?;
        self.earlier.push(self.snapshot.record.clone());
        Ok(self.show_saved()?)
    }

    fn undo(&mut self) -> Result<(), SheetError> {
        let Some(before) = self.earlier.last() else { return Ok(()) };
        self.save(before.clone())?;
        self.earlier.pop();
        Ok(self.show_saved()?)
    }

    fn pick_list(&mut self, list: String) -> Result<(), SheetError> {
        let remembered = remember_list(&self.coach, &list);
        let mut next = self.snapshot.record.clone();
        next.start.words = Some(list);
        self.commit(next)?;
        Ok(remembered?)
    }

    fn save(&mut self, next: Record) -> Result<(), SheetError> {
        match self.coach.database.store()?.save_crossword_sheet(&mut self.saved, next) {
            Ok(()) => Ok(()),
            Err(tilery_store::Error::Conflict) => self.catch_up(),
            Err(error) => Err(SheetError::Other(error.into())),
        }
    }

    /// Takes the sheet as the store has it after a conflict, and fails with what has become of it.
    fn catch_up(&mut self) -> Result<(), SheetError> {
        let Ok(stored) = sheet(&self.coach, self.saved.id()) else {
            self.snapshot.is_gone = true;
            return Err(SheetError::Gone);
        };
        (self.saved, self.earlier) = (stored, Vec::new());
        self.show_saved()?;
        Err(SheetError::Changed)
    }

    /// Brings the snapshot up to what has been saved.
    fn show_saved(&mut self) -> Result<()> {
        let record = self.saved.record();
        (self.snapshot.record, self.snapshot.doubts) = (record.clone(), record.doubts());
        self.snapshot.can_undo = !self.earlier.is_empty();
        self.snapshot.revision += 1;
        self.refresh_list()
    }

    fn refresh(&mut self) -> Result<()> {
        match sheet(&self.coach, self.saved.id()) {
            Ok(stored) if stored.revision() != self.saved.revision() => {
                self.earlier.push(std::mem::replace(&mut self.saved, stored).record().clone());
                self.show_saved()
            }
            _ => self.refresh_list(),
        }
    }

    fn refresh_list(&mut self) -> Result<()> {
        self.snapshot.list = ListChoice::for_position(&self.coach, &self.snapshot.record.start)?;
        Ok(())
    }
}
