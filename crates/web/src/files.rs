//! Files on their way in from the player's device, and out to it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use jiff::Timestamp;
use js_sys::{Array, Uint8Array};
use tilery_session::platform::{FileFacts, FileKind};
use wasm_bindgen::prelude::*;
use web_sys::File;

/// No file is read past this, whatever it is for. Each kind but an export has a lower limit.
const MOST_MEGABYTES: u64 = 256;
/// A word list is read again when its tiles are opened, so one is not enough.
const KEPT: usize = 3;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub fn download(name: &str, bytes: &[u8]);

    /// Shows the browser's chooser.
    #[wasm_bindgen(js_name = chooseFile)]
    pub async fn choose_file() -> JsValue;

    /// Shows it for a folder. The answer is an array of pairs: a path and its file.
    #[wasm_bindgen(js_name = chooseRecords)]
    pub async fn choose_records() -> JsValue;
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
pub struct OpenedFiles {
    latest: Rc<RefCell<Vec<OpenedFile>>>,
    /// The records of the latest folder, by their paths, each with when it was changed. No worker gets these.
    folder: Rc<RefCell<BTreeMap<PathBuf, (OpenedFile, f64)>>>,
}

impl OpenedFile {
    async fn read(file: &File, most_megabytes: u64) -> Self {
        let bytes = if file.size() > (most_megabytes << 20) as f64 {
            Err(format!("the file is larger than the limit of {most_megabytes} MB"))
        } else {
            let read = file.array_buffer().await.map(|buffer| Uint8Array::new(&buffer));
            read.map_err(|_| "the browser can't read it; it may be a folder".to_owned())
        };
        Self { name: file.name(), bytes }
    }
}

impl OpenedFiles {
    pub async fn open(&self, file: &File) {
        self.add(OpenedFile::read(file, MOST_MEGABYTES).await);
    }

    /// Reads what [`choose_records`] gave. Returns the folder's path, unless none was chosen.
    pub async fn open_folder(&self, records: &Array) -> Option<PathBuf> {
        let mut folder = BTreeMap::new();
        for pair in records.iter().map(|pair| Array::from(&pair)) {
            let (path, file): (_, File) =
                (PathBuf::from(pair.get(0).as_string()?), pair.get(1).dyn_into().ok()?);
            let read = OpenedFile::read(&file, FileKind::Record.megabytes()).await;
            folder.insert(path, (read, file.last_modified()));
        }
        let top = folder.keys().next()?.iter().next()?.into();
        self.folder.replace(folder);
        Some(top)
    }

    /// The paths of all that the latest folder holds.
    pub fn paths_in_folder(&self) -> Vec<PathBuf> {
        self.folder.borrow().keys().cloned().collect()
    }

    /// What is at `path` in the latest folder, if anything is.
    pub fn facts_in_folder(&self, path: &Path) -> Option<FileFacts> {
        let folder = self.folder.borrow();
        let (first, (_, modified)) = folder.range(path.to_owned()..).next()?;
        let (is_file, modified) =
            (first == path, Timestamp::from_millisecond(*modified as i64).ok());
        (first.starts_with(path) && !path.as_os_str().is_empty()).then_some(FileFacts {
            is_file,
            is_folder: !is_file,
            modified,
        })
    }

    pub fn add(&self, file: OpenedFile) {
        let mut files = self.latest.borrow_mut();
        files.retain(|other| other.name != file.name);
        files.insert(0, file);
        files.truncate(KEPT);
    }

    pub fn all(&self) -> Vec<OpenedFile> {
        self.latest.borrow().clone()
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
        let in_folder = || Some(self.folder.borrow().get(path)?.0.clone());
        self.latest.borrow().iter().find(|file| path == &file.name).cloned().or_else(in_folder)
    }
}
