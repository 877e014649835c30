//! Runs the real program on a data folder of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

/// Ends a run that waits for ever, as one that opened a window would.
const PATIENCE: Duration = Duration::from_secs(600);

/// One player's computer, with no display.
pub struct Computer(TempDir);

/// What a run printed, and how it ended.
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Computer {
    pub fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    pub fn data_dir(&self) -> PathBuf {
        self.path("data")
    }

    /// Where a file called `name` would be, outside the data folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file that commands can then name by just `name`.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).expect("a writable folder");
    }

    /// Writes a file in the data folder, and the folders that lead to it.
    pub fn write_data(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.data_dir().join(name);
        std::fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        std::fs::write(path, bytes).expect("a writable folder");
    }

    /// Every file in the data folder's own folders but the backups, by its path from there.
    pub fn own_files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = WalkDir::new(self.data_dir()).min_depth(2).into_iter().flatten();
        let file = |entry: walkdir::DirEntry| {
            let path = entry.path().strip_prefix(self.data_dir()).ok()?.to_owned();
            Some((path, std::fs::read(entry.path()).ok()?))
        };
        entries.filter_map(file).filter(|(path, _)| !path.starts_with("backups")).collect()
    }

    /// The names in the folder of backups.
    pub fn backups(&self) -> Vec<String> {
        let entries = self.data_dir().join("backups").read_dir().into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

    /// The program, ready for arguments.
    pub fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilery"));
        command.current_dir(self.0.path()).env("TILERY_DATA_DIR", self.data_dir());
        for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(display);
        }
        command
    }

    /// Runs the program with `input` as its standard input.
    pub fn run(&self, arguments: &[&str], input: &str) -> Run {
        let mut command = Command::from_std(self.command());
        let output = command
            .args(arguments)
            .write_stdin(input)
            .timeout(PATIENCE)
            .output()
            .expect("the program starts");
        Run {
            status: output.status.code().expect("no signal ended the program"),
            stdout: String::from_utf8(output.stdout).expect("UTF-8 output"),
            stderr: String::from_utf8(output.stderr).expect("UTF-8 output"),
        }
    }

    /// Runs the program with `--json`, expects success, and returns its lines.
    pub fn json(&self, arguments: &[&str], input: &str) -> Vec<Value> {
        let run = self.run(&[arguments, &["--json"]].concat(), input);
        assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
        run.lines()
    }
}

impl Run {
    /// Each line of the output, as JSON.
    pub fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect("a JSON line")).collect()
    }
}
