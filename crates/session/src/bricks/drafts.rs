//! The editor's unsaved work, kept in the database so that it outlasts any way of closing.

use anyhow::Result;
use tilery_bricks::{Draft, Level};
use tilery_store::bricks::DraftId;

use crate::database::Database;

#[derive(Clone)]
pub struct Drafts {
    database: Database,
}

/// A level that was unsaved when an editor closed.
pub struct KeptDraft {
    id: DraftId,
    pub level: Level,
}

impl Drafts {
    pub(super) fn new(database: Database) -> Self {
        Self { database }
    }

    /// The one that was changed last.
    pub fn latest(&self) -> Result<Option<KeptDraft>> {
        let drafts = self.database.store()?.bricks_drafts()?;
        Ok(drafts.into_iter().next().map(|(id, level)| KeptDraft { id, level }))
    }

    pub fn discard(&self, kept: &KeptDraft) -> Result<()> {
        Ok(self.database.store()?.forget_bricks_draft(kept.id)?)
    }

    /// For an editor that has just opened.
    pub fn keeper(&self) -> DraftKeeper {
        DraftKeeper { database: self.database.clone(), id: None, level: None, has_failed: false }
    }

    /// Takes `kept` back into an editor.
    pub fn carry_on(&self, KeptDraft { id, level }: KeptDraft) -> (Draft, DraftKeeper) {
        let keeper = DraftKeeper { id: Some(id), level: Some(level.clone()), ..self.keeper() };
        (Draft::unsaved(level), keeper)
    }
}

/// Keeps one editor's work.
pub struct DraftKeeper {
    database: Database,
    id: Option<DraftId>,
    /// What the database was last asked to keep.
    level: Option<Level>,
    has_failed: bool,
}

impl DraftKeeper {
    /// Has the database hold `draft` if it is unsaved, and else nothing. It writes only on a change,
    /// so it may be called at every frame.
    pub fn follow(&mut self, draft: &Draft) -> Result<()> {
        let unsaved = draft.is_unsaved().then(|| draft.level());
        if unsaved == self.level.as_ref() {
            return Ok(());
        }
        self.level = unsaved.cloned();
        self.write()
    }

    /// The same as the editor is left, with another try after a failure.
    pub fn finish(&mut self, draft: &Draft) -> Result<()> {
        self.follow(draft)?;
        if self.has_failed {
            self.write()?;
        }
        if self.level.is_some() { self.database.save_now() } else { Ok(()) }
    }

    fn write(&mut self) -> Result<()> {
        self.has_failed = true;
        let store = self.database.store()?;
        if let Some(level) = &self.level {
            self.id = Some(store.keep_bricks_draft(self.id, level)?);
        } else if let Some(id) = self.id {
            store.forget_bricks_draft(id)?;
            self.id = None;
        }
        self.has_failed = false;
        Ok(())
    }
}
