//! Tilery in a browser: the platform that the session and the window run on there.
//!
//! This crate exists only to build Tilery for the web. It offers no API: any release may change it.
//!
//! The page and each worker load the same module. A file here that needs the browser has a partner
//! of the same name in `site/app`, which does what is shorter in JavaScript.

#![cfg(target_family = "wasm")]

mod chooser;
mod disk;
mod files;
mod frame;
mod inspection;
mod jobs;
mod page;
mod speakers;
mod start;
mod storage;
mod system;
mod text_box;
mod worker;
