//! The desktop's own file chooser, and what else the desktop can do with files.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use egui::Context;

/// `rfd` gives the same answer for "cancelled" and "could not open". Nobody cancels this quickly.
const TOO_QUICK: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Write,
}

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoChooser,
}

/// Asks the desktop, on a thread so that the window stays alive meanwhile.
pub fn open(ctx: &Context, title: &str, purpose: Purpose, suggested: &Path) -> Receiver<Choice> {
    let mut chooser = rfd::FileDialog::new().set_title(title);
    if let Some(folder) = suggested.ancestors().find(|folder| folder.is_dir()) {
        chooser = chooser.set_directory(folder);
    }
    if let Some(name) = suggested.file_name().filter(|_| !suggested.is_dir()) {
        chooser = chooser.set_file_name(name.to_string_lossy());
    }
    let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        let began = Instant::now();
        let file = match purpose {
            Purpose::Open => chooser.pick_file(),
            Purpose::Write => chooser.save_file(),
        };
        let nothing =
            if began.elapsed() < TOO_QUICK { Choice::NoChooser } else { Choice::Cancelled };
        sender.send(file.map_or(nothing, Choice::File)).ok();
        ctx.request_repaint();
    });
    receiver
}

/// Whether a file that is dropped on the window arrives. Under Wayland, `winit` delivers none.
pub fn takes_dropped_files() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
