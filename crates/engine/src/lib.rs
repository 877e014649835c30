//! The computer player of Crossword, Tilery's 15x15 tile game.
//!
//! An [`Engine`] ranks moves, plays at twenty levels, simulates candidates and solves endgames. It is
//! given only a [`SeatView`](tilery_crossword::SeatView), so it knows what a person in that seat
//! would. Searches run on rayon's current thread pool, within [`Limits`].
//!
//! ```
//! use tilery_crossword::{Level, Position};
//! use tilery_engine::{Engine, Limits};
//! use tilery_lexicon::Lexicon;
//! use tilery_tiles::TileSet;
//!
//! let engine = Engine::new(&Lexicon::english(), &TileSet::english());
//! let cgp = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ACEJKST/ 0/0 0";
//! let view = Position::from_cgp(cgp, None)?.view();
//!
//! let best = &engine.top_moves(&view, 1)[0];
//! assert_eq!((view.notation(&best.mv).as_str(), best.score), ("8D JACKETS", 106));
//! assert_eq!(engine.choose(&view, Level::Expert, &Limits::default()), best.mv);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each layer uses only those listed before it. `docs/engine-design.md` has a glossary and a worked example.

// Small tools.
mod confidence;
mod hash;
mod limits;
mod stored;
mod tactics;

// Positions, and what is known about words and tiles before any search.
mod data;
mod index;
mod letter_places;
mod position;
mod tables;
mod vocabulary;

// Static evaluation: finding moves and ranking them, with no look ahead.
mod engine;
mod equity;
mod generate;
mod ranking;
mod searcher;
mod stalling;

// Searches.
mod endgame;
mod simulate;

// What is built on them.
mod levels;
mod matches;
mod puzzle;
mod review;
mod skill;
mod train;

pub use endgame::{NotAnEndgame, Solution};
pub use engine::{Engine, Ranked};
pub use limits::{Limits, Stop};
pub use matches::{Match, MatchResult};
pub use puzzle::Mark;
pub use review::{Cause, Judgement, Reason, Review, Turn, Unjudged, Verdict, Weighed};
pub use simulate::{Draw, Estimate, Replies, Reply, Simulation};
pub use skill::Skill;
pub use stored::Damaged;
pub use tactics::Tactics;
pub use train::{RankingTraining, Training};
