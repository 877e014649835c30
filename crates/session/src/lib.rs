//! Everything in Tilery between the rules and a screen, with no screen.
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.
//!
//! A front end makes a [`platform::Platform`], builds [`Services`] on it, and from then on gives
//! commands and takes snapshots. Nothing here prints, reads the time, opens a file or starts a thread
//! by itself.

#![allow(missing_docs, reason = "its items are public only for the program's other crates")]

pub mod bricks;
pub mod coach;
pub mod crossword;
pub mod files;
pub mod jobs;
pub mod people;
pub mod platform;
pub mod records;
pub mod solo;
pub mod study;
pub mod vocabulary;
pub mod word_lists;
pub mod wording;
pub mod words;

mod database;
mod engine_cache;
mod engines;
mod household;
mod portable;
mod seeds;
mod services;
mod warnings;
mod worker;

pub use database::{Audience, Database};
pub use engine_cache::EngineCache;
pub use engines::Engines;
pub use seeds::Seeds;
pub use services::{Options, Services};
pub use tilery_store::Rescue;
pub use warnings::Warnings;
pub use worker::Worker;
