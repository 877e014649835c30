//! The thread that owns the hall. It sleeps until it has an errand, or a game needs it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use tilery_session::Services;
use tilery_session::crossword::shared::{Errand, Hall};

/// How the hall's thread gets what it can't be sent.
#[derive(Clone)]
pub struct Opener {
    /// Makes services of its own, on the same data.
    pub services: Arc<dyn Fn() -> Services + Send + Sync>,
    pub warn: fn(&str),
}

enum Message {
    Errand(Errand),
    /// Only a tick is due.
    Wake,
    Close,
}

/// The way to the hall from any thread.
#[derive(Clone)]
pub struct HallDoor(Sender<Message>);

impl HallDoor {
    /// The errand is dropped if the hall has closed.
    pub fn send(&self, errand: Errand) {
        self.0.send(Message::Errand(errand)).ok();
    }
}

/// Dropping it closes the hall.
pub struct HallThread {
    pub door: HallDoor,
    thread: Option<JoinHandle<()>>,
}

impl HallThread {
    pub fn start(opener: &Opener) -> Result<Self> {
        let ((sender, messages), (report, opened)) = (mpsc::channel(), mpsc::channel());
        let (waker, Opener { services, warn }) = (sender.clone(), opener.clone());
        let thread = thread::Builder::new().name("hall".to_owned()).spawn(move || {
            let wake = Arc::new(move || drop(waker.send(Message::Wake)));
            match Hall::new(&services(), new_secret, wake) {
                Ok(hall) => {
                    report.send(Ok(())).ok();
                    run(hall, &messages, warn);
                }
                Err(error) => drop(report.send(Err(error))),
            }
        })?;
        opened.recv().context("the host could not start")??;
        Ok(Self { door: HallDoor(sender), thread: Some(thread) })
    }

    /// Has the hall do `work`, and waits for its answer.
    pub fn ask<R: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Hall) -> Result<R> + Send + 'static,
    ) -> Result<R> {
        let (reply, answer) = mpsc::channel();
        self.door.send(Box::new(move |hall| drop(reply.send(work(hall)))));
        answer.recv().context("the host has stopped")?
    }

    /// Waits for ever, unless the hall breaks down.
    pub fn wait(mut self) -> anyhow::Error {
        self.thread.take().map(JoinHandle::join);
        anyhow::anyhow!("the host has broken down. Every move that it acknowledged is saved")
    }
}

impl Drop for HallThread {
    fn drop(&mut self) {
        self.door.0.send(Message::Close).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

fn run(mut hall: Hall, messages: &Receiver<Message>, warn: fn(&str)) {
    let mut is_open = true;
    while is_open {
        let wait = hall.tick().unwrap_or(Duration::MAX);
        match messages.recv_timeout(wait) {
            // A fault in one request must not end everyone's games.
            Ok(Message::Errand(errand)) => {
                drop(catch_unwind(AssertUnwindSafe(|| errand(&mut hall))))
            }
            Ok(Message::Close) => {
                hall.close();
                is_open = false;
            }
            Ok(Message::Wake) | Err(_) => {}
        }
        for warning in hall.warnings.take() {
            warn(&warning);
        }
    }
}

/// 128 bits from the system, whatever `--seed` says.
fn new_secret() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| anyhow::anyhow!("there is no entropy: {error}"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
