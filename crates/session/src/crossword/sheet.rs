//! The score sheet of a real game while it is being written: each change is committed, and can be
//! taken back.

use std::rc::Rc;

use anyhow::anyhow;
use tilery_crossword::Record;
use tilery_store::crossword::SavedSheet;
use tilery_store::{Error, Store};

use super::Failure;

pub struct Sheet {
    store: Rc<Store>,
    saved: SavedSheet,
    /// The record as it was before each change.
    earlier: Vec<Record>,
    is_gone: bool,
}

impl Sheet {
    pub fn new(store: Rc<Store>, saved: SavedSheet) -> Self {
        Self { store, saved, earlier: Vec::new(), is_gone: false }
    }

    pub fn record(&self) -> &Record {
        self.saved.record()
    }

    /// Whether the sheet was [lost from under the player](Failure::Gone), and is to be left.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    pub fn commit(&mut self, next: Record) -> Result<(), Failure> {
        let before = self.record().clone();
        self.save(next)?;
        self.earlier.push(before);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Failure> {
        if let Some(before) = self.earlier.last() {
            self.save(before.clone())?;
            self.earlier.pop();
        }
        Ok(())
    }

    /// Succeeds only if every change is on the disk.
    pub fn leave(&self) -> Result<(), Failure> {
        Ok(self.store.save_now()?)
    }

    fn save(&mut self, next: Record) -> Result<(), Failure> {
        match self.store.save_crossword_sheet(&mut self.saved, next) {
            Err(Error::Conflict) => Err(self.reload()),
            outcome => Ok(outcome?),
        }
    }

    fn reload(&mut self) -> Failure {
        let sheets = match self.store.crossword_sheets() {
            Ok(sheets) => sheets,
            Err(error) => return error.into(),
        };
        match sheets.into_iter().find(|sheet| sheet.id() == self.saved.id()) {
            Some(stored) => {
                *self = Self::new(self.store.clone(), stored);
                Failure::Changed
            }
            None => {
                self.is_gone = true;
                Failure::Gone(anyhow!("its score sheet is no longer there"))
            }
        }
    }
}
