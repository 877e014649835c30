//! Whole copies of the data from before it was replaced. Each is stored with the next write, in the
//! same transaction.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use js_sys::Uint8Array;
use tilery_session::files::REPLACED;
use wasm_bindgen::prelude::*;

use crate::files;

const DAMAGED: &str = "tilery-damaged.db";

#[wasm_bindgen(raw_module = "./copies.js")]
extern "C" {
    pub type KeptCopy;

    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &KeptCopy) -> Uint8Array;

    /// In milliseconds since 1970.
    #[wasm_bindgen(method, getter)]
    pub fn when(this: &KeptCopy) -> f64;

    fn keep(name: &str, bytes: &[u8]);

    fn names() -> Vec<String>;

    fn named(name: &str) -> Option<KeptCopy>;
}

pub fn keep_replaced(bytes: &[u8]) -> PathBuf {
    let name = format!("{REPLACED}{}.db", Timestamp::now().as_millisecond());
    keep(&name, bytes);
    name.into()
}

/// Tilery can do nothing with it, so the player gets it as a file too.
pub fn keep_damaged(bytes: &[u8]) -> PathBuf {
    keep(DAMAGED, bytes);
    files::download(DAMAGED, bytes);
    DAMAGED.into()
}

pub fn find(path: &Path) -> Option<KeptCopy> {
    named(path.to_str()?)
}

pub fn paths() -> impl Iterator<Item = PathBuf> {
    names().into_iter().map(PathBuf::from)
}
