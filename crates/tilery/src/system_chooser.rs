//! The desktop's own file chooser.

use std::time::{Duration, Instant};

use tilery_window::{FileAnswer, FileChooser, FilePurpose, FileRequest};

/// `rfd` gives the same answer for "cancelled" and "could not open". Nobody cancels this quickly.
const TOO_QUICK: Duration = Duration::from_millis(400);

pub struct SystemChooser;

impl FileChooser for SystemChooser {
    /// The dialog blocks until it is answered, so it gets a thread, and the window stays alive.
    fn browse(&self, request: FileRequest, answer: Box<dyn FnOnce(FileAnswer) + Send>) {
        let FileRequest { title, purpose, suggested } = request;
        let mut dialog = rfd::FileDialog::new().set_title(title);
        if let Some(folder) = suggested.ancestors().find(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        if let Some(name) = suggested.file_name().filter(|_| !suggested.is_dir()) {
            dialog = dialog.set_file_name(name.to_string_lossy());
        }
        std::thread::spawn(move || {
            let began = Instant::now();
            let file = match purpose {
                FilePurpose::Open => dialog.pick_file(),
                FilePurpose::OpenFolder => dialog.pick_folder(),
                FilePurpose::Write => dialog.save_file(),
            };
            answer(match file {
                Some(path) => FileAnswer::Chosen(path),
                None if began.elapsed() < TOO_QUICK => FileAnswer::Unavailable,
                None => FileAnswer::Cancelled,
            });
        });
    }

    /// Under Wayland, `winit` delivers none.
    fn takes_dropped_files(&self) -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        !["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    }
}
