//! A game that stays open through pipes, while other things happen to its data.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub struct Conversation {
    pub child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    /// The last state that was printed.
    pub state: Value,
}

impl Conversation {
    /// Starts `program` with `--json` after `arguments`, and reads its first state.
    pub fn start(mut program: Command, arguments: &[&str]) -> Self {
        program.args(arguments).arg("--json");
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = program.spawn().expect("the program starts");
        let answers = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        let mut conversation = Self { child, answers, state: Value::Null };
        conversation.listen();
        conversation
    }

    /// Types a line, and returns the state's error, which is empty if there is none.
    pub fn say(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_ref().expect("a pipe"), "{line}").expect("it is listening");
        self.listen();
        self.state["error"].as_str().unwrap_or_default().to_owned()
    }

    fn listen(&mut self) {
        let line = self.answers.next().expect("an answer").expect("text");
        self.state = line.parse().expect("JSON");
    }

    /// Ends the input, and returns the warnings.
    pub fn end(self) -> String {
        String::from_utf8(self.child.wait_with_output().expect("it ends").stderr).expect("text")
    }
}
