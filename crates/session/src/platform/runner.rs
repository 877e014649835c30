//! Where long work runs: on a thread, or in a browser's worker. Only data goes there and back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Called, from any thread, when a job has something to say.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub trait Runner {
    /// Hands `request` to a [`Worker`](crate::Worker), and returns at once.
    fn start(&self, request: Request) -> Box<dyn Running>;

    /// Sets what is called after each message of the jobs that start from now on.
    fn wake_with(&self, wake: Wake);

    /// The most threads that one piece of work may use.
    fn threads(&self) -> usize;

    /// Whether a job gets the session's own engines, and not copies that it makes for itself.
    fn shares_engines(&self) -> bool {
        true
    }
}

/// A request that is being served. Dropping it stops the work.
pub trait Running {
    /// The oldest message that has not been taken.
    fn poll(&mut self) -> Option<Message>;

    /// The next message, once it comes.
    fn wait(&mut self) -> Message;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    /// Which kind of task this is.
    pub task: String,
    pub json: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Message {
    /// One of the task's replies, as JSON.
    Reply(String),
    /// The work has come to its end.
    Finished,
    /// The work was given up, for this reason.
    Failed(String),
}
