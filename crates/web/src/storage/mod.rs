//! Keeps the database in the browser's storage.
//!
//! SQLite works on an image in memory. After each frame that changed it, the blocks that differ go to
//! IndexedDB in one transaction, so what is stored is always a whole image from between two frames.

pub mod copies;
mod keeper;

use std::path::Path;

use js_sys::Array;
use tilery_store::{Error, Image};
use wasm_bindgen::prelude::*;

pub use keeper::Keeper;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    /// Stores the `blocks` with those `numbers`, of an image that has `count`. It gives `false` if
    /// the other blocks are gone, and fails with a reason for the player.
    #[wasm_bindgen(catch)]
    async fn write(count: usize, numbers: &[usize], blocks: Array) -> Result<JsValue, JsValue>;

    /// Says whether closing the page would lose something.
    #[wasm_bindgen(js_name = setAtRisk)]
    fn set_at_risk(is_at_risk: bool);
}

/// The image in the `stored` bytes, which are empty on a first visit.
pub fn open(stored: &[u8]) -> tilery_store::Result<Image> {
    if stored.is_empty() {
        return Image::empty();
    }
    match Image::open(Path::new("what this browser has saved"), stored) {
        Err(Error::Damaged) => Image::after_damage(copies::keep_damaged(stored)),
        Ok(migrated) if migrated.revision() > 0 => {
            copies::keep_replaced(stored);
            Ok(migrated)
        }
        other => other,
    }
}
