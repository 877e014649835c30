//! The program in mid-game, to which lines are sent one at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use crate::computer::Computer;

pub struct Running(pub Child, BufReader<ChildStdout>);

impl Running {
    /// Starts `crossword play` with `options`, and gives its first state too.
    pub fn start(computer: &Computer, options: &[&str]) -> (Self, Value) {
        Self::start_by(computer.command(), options)
    }

    /// The same, where `command` leads to the program.
    pub fn start_by(mut command: Command, options: &[&str]) -> (Self, Value) {
        command.args(["crossword", "play", "--text", "--json"]).args(options);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
        let output = BufReader::new(child.stdout.take().expect("piped"));
        let mut running = Self(child, output);
        let state = running.read();
        (running, state)
    }

    pub fn send(&mut self, line: &str) -> Value {
        writeln!(self.0.stdin.as_ref().expect("piped"), "{line}").expect("it is listening");
        self.read()
    }

    /// Ends the input, and gives the exit status.
    pub fn status(&mut self) -> Option<i32> {
        self.0.wait().expect("it was started").code()
    }

    fn read(&mut self) -> Value {
        let mut line = String::new();
        self.1.read_line(&mut line).expect("UTF-8");
        serde_json::from_str(&line).expect("a JSON line")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
