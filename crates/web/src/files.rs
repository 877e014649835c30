//! Files on their way in from the player's device, and out to it.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::File;

/// No file is read past this, whatever it is for. Each kind but an export has a lower limit.
const MOST_MEGABYTES: u32 = 256;
/// A word list is read again when its tiles are opened, so one is not enough.
const KEPT: usize = 3;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub fn download(name: &str, bytes: &[u8]);

    /// Shows the browser's chooser.
    #[wasm_bindgen(js_name = chooseFile)]
    pub async fn choose_file() -> JsValue;
}

/// A file that the player has chosen or dropped.
#[derive(Clone)]
pub struct OpenedFile {
    pub name: String,
    /// They stay outside the module's memory, which never shrinks. An error says why they are missing.
    pub bytes: Result<Uint8Array, String>,
}

/// The latest files that were opened. A browser reads a file only in the background, so it is read
/// first and then given to the session by its name. Clones share them.
#[derive(Clone, Default)]
pub struct OpenedFiles(Rc<RefCell<Vec<OpenedFile>>>);

impl OpenedFiles {
    pub async fn open(&self, file: &File) {
        let bytes = if file.size() > f64::from(MOST_MEGABYTES << 20) {
            Err(format!("the file is larger than the limit of {MOST_MEGABYTES} MB"))
        } else {
            let read = file.array_buffer().await.map(|buffer| Uint8Array::new(&buffer));
            read.map_err(|_| "the browser can't read it; it may be a folder".to_owned())
        };
        self.add(OpenedFile { name: file.name(), bytes });
    }

    pub fn add(&self, file: OpenedFile) {
        let mut files = self.0.borrow_mut();
        files.retain(|other| other.name != file.name);
        files.insert(0, file);
        files.truncate(KEPT);
    }

    pub fn all(&self) -> Vec<OpenedFile> {
        self.0.borrow().clone()
    }

    pub fn has(&self, path: &Path) -> bool {
        self.find(path).is_some()
    }

    pub fn bytes(&self, path: &Path) -> Result<Uint8Array> {
        let file =
            self.find(path).context("choose that file again: a browser can't go back to it")?;
        file.bytes.map_err(|reason| anyhow!(reason))
    }

    fn find(&self, path: &Path) -> Option<OpenedFile> {
        self.0.borrow().iter().find(|file| path == &file.name).cloned()
    }
}
