//! Runs each job on a thread of its own, which gives way to the one that draws the window.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use thread_priority::{ThreadPriority, set_current_thread_priority};
use tilery_engine::Stop;
use tilery_session::Worker;
use tilery_session::platform::{Message, Request, Runner, Running, Wake};

/// On a scale of 0 to 99. Any higher, and a window that the processor draws lags during a search.
const LOW_PRIORITY: u8 = 25;
const CRASHED: &str = "the work crashed";

/// How a search's threads stand to the others on the computer.
#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    /// As any other.
    Normal,
    /// Behind a window that must stay smooth.
    Low,
}

/// How many threads this computer can run at once.
pub fn processors() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Starts the threads that all searches share, unless they are running.
pub fn start_search_threads(count: usize, priority: Priority) {
    let prepare = move |_| {
        if priority == Priority::Low {
            give_way();
        }
    };
    rayon::ThreadPoolBuilder::new().num_threads(count).start_handler(prepare).build_global().ok();
}

/// Lowers the priority of the calling thread, where the system allows that.
fn give_way() {
    if let Ok(priority) = LOW_PRIORITY.try_into() {
        set_current_thread_priority(ThreadPriority::Crossplatform(priority)).ok();
    }
}

pub struct Threads {
    worker: Worker,
    search_threads: usize,
    wake: RefCell<Wake>,
}

impl Threads {
    pub fn new(worker: Worker, search_threads: usize) -> Self {
        Self { worker, search_threads, wake: RefCell::new(Arc::new(|| {})) }
    }
}

impl Runner for Threads {
    fn start(&self, request: Request) -> Box<dyn Running> {
        // Every engine begins with a job for its index, so this comes before any search.
        start_search_threads(self.search_threads, Priority::Normal);
        let (sender, messages) = mpsc::channel();
        let stop = Stop::default();
        let job = JobThread { stop: stop.clone(), messages };
        let (worker, wake) = (self.worker.clone(), self.wake.borrow().clone());
        std::thread::spawn(move || {
            give_way();
            let send = |message| {
                if sender.send(message).is_ok() {
                    wake();
                }
            };
            let serve = AssertUnwindSafe(|| worker.serve(&request, stop, &send));
            if panic::catch_unwind(serve).is_err() {
                send(Message::Failed(CRASHED.to_owned()));
            }
        });
        Box::new(job)
    }

    fn wake_with(&self, wake: Wake) {
        self.wake.replace(wake);
    }

    fn threads(&self) -> usize {
        self.search_threads
    }
}

struct JobThread {
    stop: Stop,
    messages: Receiver<Message>,
}

impl Running for JobThread {
    fn poll(&mut self) -> Option<Message> {
        self.messages.try_recv().ok()
    }

    fn wait(&mut self) -> Message {
        self.messages.recv().unwrap_or_else(|_| Message::Failed(CRASHED.to_owned()))
    }
}

impl Drop for JobThread {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
