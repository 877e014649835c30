//! The rules of Solo, a word game for one: make words from a rack of seven letters and exactly one
//! of four board letters, until the pool runs out.
//!
//! A [`Game`] turns an [`Action`] into an [`Event`] without changing, and changes only when the
//! event is applied. In between, the caller can save the event.
//!
//! ```
//! use tilery_lexicon::Lexicon;
//! use tilery_solo::{Action, Game, Settings};
//!
//! let words = Lexicon::english();
//! let mut game = Game::new(Settings::default(), 7, words.name());
//! assert!(game.decide(&Action::Word { word: "zzz".into(), slot: None }, &words).is_err());
//!
//! let best = game.best_word(&words).unwrap();
//! let event = game.decide(&Action::Word { word: best.word, slot: None }, &words).unwrap();
//! game.apply(event).unwrap();
//! assert_eq!(game.score(), best.points);
//! ```

mod advice;
mod daily;
mod decide;
mod event;
mod game;
mod hint;
mod refusal;
mod settings;
mod stats;
mod word;

pub use advice::{Advice, Grade};
pub use daily::{DAILY_TURNS, Rank, longest_streak, streak};
pub use event::{Action, Deal, Event, ScoredWord};
pub use game::{Ending, Game, ImpossibleEvent, Turn};
pub use hint::Hint;
pub use refusal::Refusal;
pub use settings::{Settings, SettingsError};
pub use stats::{Comparison, LetterUse, Tally, average};
pub use word::Fit;

/// How many letters the board shows.
pub const BOARD_SIZE: usize = 4;
/// The points for playing until the rack can't be refilled.
pub const POOL_BONUS: u32 = 10;
