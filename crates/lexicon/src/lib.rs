//! Word lists: read them as people have them, compile them, look words up and search them.
//!
//! ```
//! use tilery_lexicon::Lexicon;
//!
//! let english = Lexicon::english();
//! assert!(english.contains_text("qi"));
//!
//! let tiles = english.alphabet().read_tiles("STEKCAJ").unwrap();
//! assert_eq!(english.alphabet().word(&english.anagrams(&tiles)[0]), "JACKETS");
//! ```

mod familiar;
mod graph;
mod import;
mod lexicon;
mod search;

pub use familiar::{FamiliarWords, Familiarity};
pub use graph::Node;
pub use import::{Column, ColumnSample, Doubt, Import, ImportError, Layout, Skip, SkippedLine};
pub use lexicon::{DamagedLexicon, Lexicon};
pub use search::{Hooks, Slot};

/// The fewest tiles in a word.
pub const MIN_WORD_LENGTH: usize = 2;
/// The most tiles in a word: the width of the board.
pub const MAX_WORD_LENGTH: usize = 15;
/// The most words in a list. Polish, among the largest, has about a sixth of this.
pub const MAX_WORDS: usize = 20_000_000;
