//! The HTTP server through which other devices play Crossword, and the pages that it sends them.
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.
//!
//! One thread reads and writes every connection. It hands each request to a second, which owns the
//! session's [`Hall`](tilery_session::crossword::shared::Hall), so a slow client holds up nobody.

#![allow(missing_docs, reason = "its items are public only for the program's other crates")]

mod addresses;
mod admin;
mod assets;
mod call;
mod code;
mod connections;
mod events;
mod for_window;
mod guest;
mod hall_thread;
mod rates;
mod reply;
mod server;
mod service;
mod site;

pub use call::Call;
pub use for_window::HostForWindow;
pub use hall_thread::{HallDoor, HallThread, Opener};
pub use reply::Reply;
pub use server::Server;
pub use site::{PublicUrl, Site};

/// Where the host listens unless it is told otherwise.
pub const USUAL_PORT: u16 = 7878;
