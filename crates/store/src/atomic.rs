//! The one way that a file is put on the disk: whole, or not at all.
//!
//! It is written under a temporary name, flushed, and then renamed. A rename is atomic, so after a
//! crash the path has the old contents or the new.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Starts the name of a file that is still being written.
pub(crate) const PARTIAL: &str = ".tmp";
/// As many links as Linux follows before it calls them a loop.
const MOST_LINKS: usize = 40;

/// Has `fill` write a new file beside `path`, and then renames that to `path`.
pub(crate) fn replace<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&Path) -> Result<(), E>,
) -> Result<(), E> {
    let folder = folder_of(path);
    // Made like any other file, since a temporary one would be private to its owner.
    let create = |name: &Path| File::create_new(name);
    let partial = tempfile::Builder::new().prefix(PARTIAL).make_in(folder, create);
    // The full error would name the temporary file, which means nothing to a player.
    let partial = partial.map_err(|error| io::Error::from(error.kind()))?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(io::Error::other("it is marked read-only").into());
        }
        // A memory stick may have no permissions to set.
        partial.as_file().set_permissions(old.permissions()).ok();
    }
    fill(partial.path())?;
    partial.as_file().sync_all()?;
    partial.persist(path).map_err(|failure| failure.error)?;
    sync_folder(folder);
    Ok(())
}

/// Makes the names in `folder` outlast a power cut, on systems where a folder can be opened.
pub(crate) fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// Whether `path` is a pipe, a device or a name like `/dev/stdout`, which a rename would replace
/// where the user means to write through.
pub(crate) fn is_stream(path: &Path) -> bool {
    let names_a_descriptor =
        path.is_symlink() && (path.starts_with("/dev") || path.starts_with("/proc"));
    names_a_descriptor || path.metadata().is_ok_and(|found| !found.is_file())
}

/// The file that a write to `path` would reach, with no links, even if it does not exist yet.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = path.read_link() else { break };
        path = folder_of(&path).join(link);
    }
    let whole = std::path::absolute(&path).unwrap_or(path);
    let real = whole.ancestors().find_map(|start| {
        let rest = whole.strip_prefix(start).ok()?;
        Some(start.canonicalize().ok()?.iter().chain(rest).collect())
    });
    real.unwrap_or(whole)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
