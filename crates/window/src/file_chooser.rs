//! What the window asks of the platform when the player wants to browse for a file.

use std::path::PathBuf;

/// The platform's own dialog for choosing a file.
pub trait FileChooser: Send + Sync {
    /// Opens it and returns at once. `answer` is called later, from any thread.
    fn browse(&self, request: FileRequest, answer: Box<dyn FnOnce(FileAnswer) + Send>);

    /// Whether a file that is dropped on the window arrives.
    fn takes_dropped_files(&self) -> bool;

    fn style(&self) -> FileStyle {
        FileStyle::Paths
    }
}

/// How the player meets files.
#[derive(Clone, Copy, PartialEq)]
pub enum FileStyle {
    /// Each has a path that can be typed.
    Paths,
    /// One is chosen to be read, and downloaded to be written. Only Tilery's own are in folders.
    Downloads,
}

pub struct FileRequest {
    pub title: String,
    pub purpose: FilePurpose,
    /// Where to start. It need not exist, and may be empty.
    pub suggested: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FilePurpose {
    Open,
    /// A folder, with all the files in it.
    OpenFolder,
    Write,
}

pub enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// The platform has no such dialog.
    Unavailable,
}

/// For a window that is on no desktop, as in a benchmark.
pub(crate) struct NoFileChooser;

impl FileChooser for NoFileChooser {
    fn browse(&self, _request: FileRequest, answer: Box<dyn FnOnce(FileAnswer) + Send>) {
        answer(FileAnswer::Unavailable);
    }

    fn takes_dropped_files(&self) -> bool {
        true
    }
}
