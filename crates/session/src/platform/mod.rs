//! What the session needs from the machine. A desktop, a browser and a test each bring their own.

mod clock;
mod disk;
mod file_kind;
mod runner;

use std::rc::Rc;
use std::sync::Arc;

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
}

/// Where the database is.
pub trait Storage: Send + Sync {
    /// A new connection to it.
    fn open(&self) -> tilery_store::Result<Store>;
}

/// Chance, for the seeds of games.
pub trait Entropy {
    fn random_bits(&self) -> u64;
}
