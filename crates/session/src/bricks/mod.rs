//! Bricks: a run being played, the sets of levels, the high scores and the editor's work.
//!
//! A front end gets a [`Run`] from [`Bricks`], gives it [`Command`]s, lets it [`tick`](Run::tick)
//! at each frame, and draws its [`Snapshot`].

mod autosave;
mod demo;
mod drafts;
mod ending;
mod folder;
mod high_scores;
mod library;
mod open_levels;
mod own_levels;
mod run;
mod service;

pub use demo::Demo;
pub use drafts::{DraftKeeper, Drafts, KeptDraft};
pub use ending::Ending;
pub use high_scores::HighScores;
pub use library::{Library, ListedSet, Loaded, Origin, set_title};
pub use open_levels::OpenLevels;
pub use own_levels::{OwnLevel, OwnLevels};
pub use run::{Beaten, Command, Failure, Run, Snapshot};
pub use service::{Bricks, SavedRun};
pub use tilery_store::bricks::{Best, HighScore, ScoreId};
