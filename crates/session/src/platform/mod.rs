//! What the session needs from the machine. A desktop, a browser and a test each bring their own.

mod clock;
mod disk;
mod file_kind;
mod runner;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
pub use tilery_meanings::Dictionary;
use tilery_store::Store;

pub use clock::{Clock, Moment};
pub use disk::{Disk, FileFacts, Place};
pub use file_kind::{FileKind, LONGEST_LINE};
pub use runner::{Message, Request, Runner, Running, Wake};

pub struct Platform {
    pub storage: Arc<dyn Storage>,
    pub disk: Arc<dyn Disk>,
    pub clock: Rc<dyn Clock>,
    pub entropy: Rc<dyn Entropy>,
    pub runner: Rc<dyn Runner>,
    /// A browser fills it once the rest has loaded.
    pub dictionary: Rc<OnceCell<Dictionary>>,
}

/// Where the database is.
pub trait Storage: Send + Sync {
    /// A connection to it: a new one, wherever there can be several.
    fn open(&self) -> tilery_store::Result<Rc<Store>>;

    /// See [`Store::export`].
    fn export(&self, store: &Store, path: &Path) -> Result<()>;

    /// See [`Store::import`].
    fn import(&self, store: &Store, path: &Path) -> Result<PathBuf>;
}

/// Chance, for the seeds of games.
pub trait Entropy {
    fn random_bits(&self) -> u64;
}
