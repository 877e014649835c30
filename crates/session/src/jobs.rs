//! Long work, such as a search. A `Task` says what to do as data, and a `Job` is one under way.

use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tilery_engine::{Engine, Stop};

use crate::engine_cache::{EngineCache, EngineKey};
use crate::files::Files;
use crate::platform::{Message, Request, Runner, Running, Storage, Wake};
use crate::vocabulary::Vocabulary;

/// A request with its replies. Each has a line in the table in `worker.rs`.
pub(crate) trait Task: Serialize + DeserializeOwned {
    const NAME: &str;
    type Reply: Serialize + DeserializeOwned;

    /// Does the work, far from the session that asked, and replies any number of times.
    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Self::Reply)) -> Result<()>;
}

/// All that a task has beside its request.
#[derive(Clone)]
pub(crate) struct Tools {
    pub storage: Arc<dyn Storage>,
    pub files: Files,
    pub engines: EngineCache,
}

impl Tools {
    /// The engine that the session made ready, if they share memory, or else one like it.
    pub fn engine(&self, key: &EngineKey) -> Result<Engine> {
        if let Some(engine) = self.engines.find(key) {
            return Ok(engine);
        }
        let words = Vocabulary::open(&*self.storage.open()?, key.recipe.clone(), None)?;
        let engine = self.engines.add(key.clone(), &words, &self.files).engine;
        engine.build_index();
        Ok(engine)
    }
}

/// Starts jobs.
#[derive(Clone)]
pub struct Jobs(Rc<dyn Runner>);

impl Jobs {
    pub(crate) fn new(runner: Rc<dyn Runner>) -> Self {
        Self(runner)
    }

    /// Has `wake` called whenever a job has news, so that a front end can sleep until then.
    pub fn wake_with(&self, wake: Wake) {
        self.0.wake_with(wake);
    }

    /// The most threads that one piece of work may use.
    pub fn threads(&self) -> usize {
        self.0.threads()
    }

    pub(crate) fn share_engines(&self) -> bool {
        self.0.shares_engines()
    }

    pub(crate) fn start<T: Task>(&self, task: &T) -> Job<T::Reply> {
        let state = match serde_json::to_string(task) {
            Ok(json) => State::Working(self.0.start(Request { task: T::NAME.to_owned(), json })),
            Err(error) => State::Failed(error.to_string()),
        };
        Job { state, replies: PhantomData }
    }
}

/// A task under way, whose replies are of type `R`. Dropping this stops it.
pub(crate) struct Job<R> {
    state: State,
    replies: PhantomData<R>,
}

enum State {
    Working(Box<dyn Running>),
    Finished,
    Failed(String),
}

impl<R: DeserializeOwned> Job<R> {
    /// The oldest reply that has not been taken.
    pub fn poll(&mut self) -> Option<R> {
        let State::Working(running) = &mut self.state else { return None };
        let message = running.poll()?;
        self.take_in(message)
    }

    /// The newest reply that has not been taken, where each replaces those before it.
    pub fn latest(&mut self) -> Option<R> {
        std::iter::from_fn(|| self.poll()).last()
    }

    /// The next reply, once it comes, unless the work ends first.
    pub fn wait(&mut self) -> Option<R> {
        let State::Working(running) = &mut self.state else { return None };
        let message = running.wait();
        self.take_in(message)
    }

    /// Whether the work had ended, with no reply left, when it was last polled.
    pub fn is_done(&self) -> bool {
        !matches!(self.state, State::Working(_))
    }

    /// Why the work was given up, if it was.
    pub fn failure(&self) -> Option<&str> {
        match &self.state {
            State::Failed(reason) => Some(reason),
            State::Working(_) | State::Finished => None,
        }
    }

    fn take_in(&mut self, message: Message) -> Option<R> {
        self.state = match message {
            Message::Reply(json) => match serde_json::from_str(&json) {
                Ok(reply) => return Some(reply),
                Err(error) => State::Failed(error.to_string()),
            },
            Message::Finished => State::Finished,
            Message::Failed(reason) => State::Failed(reason),
        };
        None
    }
}
