//! Everything that Tilery keeps, in one SQLite database: saved games, settings, statistics and word
//! lists.
//!
//! Each change is one transaction, on the disk before the call returns.
//!
//! ```
//! use tilery_solo::{Game, Settings};
//! use tilery_store::Store;
//!
//! let folder = tempfile::tempdir()?;
//! let game = Game::new(Settings::default(), 1, "english");
//! Store::open(folder.path())?.start_solo_game(&game)?;
//!
//! let (_, resumed) = Store::open(folder.path())?.solo_game_in_progress()?.unwrap();
//! assert_eq!(resumed, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bricks;
pub mod crossword;
pub mod solo;
#[doc(hidden)]
pub mod study;
pub mod words;

// Each group uses only those before it, and the public modules use them all.

// Errors, files and whole databases.
mod atomic;
mod error;
mod files;
mod json;
mod schema;
mod sqlite;

// What is done with the data folder and a connection.
mod backup;
mod carried;
mod folder;
mod merge;
mod open;
mod staging;

// The open store.
mod image;
mod preferences;
mod profiles;
mod store;
mod transfer;

pub use error::{Error, Result};
#[doc(hidden)]
pub use files::Shelf;
#[doc(hidden)]
pub use folder::DataFolder;
#[doc(hidden)]
pub use image::Image;
pub use open::Rescue;
pub use profiles::Profile;
pub use store::{ProfileId, Store};
