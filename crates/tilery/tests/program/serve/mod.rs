//! `tilery serve`, through its routes.

mod client;
mod games;
mod lasting;
mod limits;
mod trust;

use serde_json::{Value, json};

use crate::computer::Computer;
use client::{Answer, Host, Link};

/// Ann and Ben with the seed 7, where Ann has EKLMNPS.
struct Table {
    host: Host,
    ann: Link,
    ben: Link,
    watcher: Link,
    computer: Computer,
}

impl Table {
    fn new() -> Self {
        Self::with(json!({}))
    }

    fn with(mut options: Value) -> Self {
        let computer = Computer::new();
        let host = Host::start(computer.command(), &[]);
        (options["players"], options["seed"]) = (json!(["Ann", "Ben"]), json!(7));
        let [ann, ben, watcher] = host.new_game(&options).try_into().expect("three links");
        Self { host, ann, ben, watcher, computer }
    }
}

impl Answer {
    #[track_caller]
    fn assert_refused(&self, status: u16, why: &str) {
        let error = self.text.parse::<Value>().expect("JSON")["error"].to_string();
        assert!(self.status == status && error.contains(why), "{}: {error}", self.status);
    }
}

impl Link {
    /// Listens until a state is sent that `is_awaited`.
    fn wait_for(&self, is_awaited: impl Fn(&Value) -> bool) -> Value {
        let mut states = self.events().map(|state| state.parse().expect("JSON"));
        states.find(is_awaited).expect("such a state")
    }

    /// The line of the hint, which is always a legal move.
    fn best_line(&self) -> String {
        let hint = self.act("/hint").ok()["message"].as_str().expect("a hint").to_owned();
        hint["Try ".len()..].split(" for ").next().expect("a move").to_owned()
    }
}
