//! The editor's unsaved work, kept in the store so that it outlasts any way of closing.

use tilery_bricks::{Draft, Level};
use tilery_store::bricks::DraftId;
use tilery_store::{Result, Store};

#[derive(Default)]
pub struct KeptDraft {
    id: Option<DraftId>,
    /// What the store was last asked to keep.
    level: Option<Level>,
    has_failed: bool,
}

impl KeptDraft {
    /// Takes over a draft that the store has.
    pub fn adopt(id: DraftId, level: Level) -> Self {
        Self { id: Some(id), level: Some(level), has_failed: false }
    }

    /// Has the store hold `draft` if it is unsaved, and else nothing. It writes only on a change,
    /// so it may be called at every frame.
    pub fn follow(&mut self, store: &Store, draft: &Draft) -> Result<()> {
        let unsaved = draft.is_unsaved().then(|| draft.level());
        if unsaved == self.level.as_ref() {
            return Ok(());
        }
        self.level = unsaved.cloned();
        self.write(store)
    }

    /// The same as the editor is left, with another try after a failure.
    pub fn finish(&mut self, store: &Store, draft: &Draft) -> Result<()> {
        self.follow(store, draft)?;
        if self.has_failed {
            self.write(store)?;
        }
        if self.level.is_some() { store.save_now() } else { Ok(()) }
    }

    fn write(&mut self, store: &Store) -> Result<()> {
        let written = match (&self.level, self.id) {
            (Some(level), earlier) => store.keep_bricks_draft(earlier, level).map(Some),
            (None, Some(id)) => store.forget_bricks_draft(id).map(|()| None),
            (None, None) => Ok(None),
        };
        self.has_failed = written.is_err();
        self.id = written?;
        Ok(())
    }
}
