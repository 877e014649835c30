//! Runs the real program on a data folder of its own.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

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
        let output =
            command.args(arguments).write_stdin(input).output().expect("the program starts");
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
