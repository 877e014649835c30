//! A platform whose time passes, and whose jobs run, only when a test says so.
#![cfg(test)]

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use tempfile::TempDir;
use tilery_engine::Stop;
use tilery_session::platform::{Clock, Message, Moment, Request, Runner, Running, Wake};
use tilery_session::{EngineCache, Options, Services, Worker};

pub struct Machine {
    pub services: Services,
    pub folder: Rc<TempDir>,
    clock: Rc<FalseClock>,
    queue: Rc<Queue>,
}

impl Machine {
    pub fn new() -> Self {
        Self::with_seed(1)
    }

    pub fn with_seed(seed: u64) -> Self {
        Self::in_folder(Rc::new(TempDir::new().unwrap()), seed)
    }

    /// Another copy of the program, with the same data.
    pub fn another_copy(&self) -> Self {
        self.copy_with_seed(1)
    }

    pub fn copy_with_seed(&self, seed: u64) -> Self {
        Self::in_folder(self.folder.clone(), seed)
    }

    fn in_folder(folder: Rc<TempDir>, seed: u64) -> Self {
        let mut platform = tilery_desktop::platform(folder.path(), 1, EngineCache::default());
        // As in a browser, the worker shares no memory with the session.
        let worker =
            Worker::new(platform.storage.clone(), platform.disk.clone(), EngineCache::default());
        let clock = Rc::new(FalseClock::default());
        let queue = Rc::new(Queue { worker, jobs: RefCell::default() });
        platform.clock = clock.clone();
        platform.runner = queue.clone();
        let options = Options { seed: Some(seed), ..Options::default() };
        let services = Services::new(platform, EngineCache::default(), options);
        Self { services, folder, clock, queue }
    }

    pub fn let_pass(&self, time: Duration) {
        self.clock.0.set(self.clock.0.get() + time);
    }

    /// Runs each job that somebody still waits for.
    pub fn run_jobs(&self) {
        self.waiting_jobs().iter().for_each(|job| job.serve());
    }

    /// Ends those jobs as a worker that has crashed would.
    pub fn crash_jobs(&self) {
        for job in self.waiting_jobs() {
            job.request.take();
            job.messages.borrow_mut().push_back(Message::Failed("it crashed".to_owned()));
        }
    }

    fn waiting_jobs(&self) -> Vec<Rc<QueuedJob>> {
        self.queue.jobs.take().iter().filter_map(Weak::upgrade).collect()
    }
}

#[derive(Default)]
struct FalseClock(Cell<Duration>);

impl Clock for FalseClock {
    fn now(&self) -> Moment {
        Moment::default() + self.0.get()
    }

    fn timestamp(&self) -> Timestamp {
        "2030-01-01T12:00:00Z".parse::<Timestamp>().unwrap() + self.0.get()
    }

    fn today(&self) -> Date {
        TimeZone::UTC.to_datetime(self.timestamp()).date()
    }
}

struct Queue {
    worker: Worker,
    jobs: RefCell<Vec<Weak<QueuedJob>>>,
}

struct QueuedJob {
    worker: Worker,
    /// As text, so that nothing but data reaches the worker. It is taken when the job runs.
    request: RefCell<Option<String>>,
    messages: RefCell<VecDeque<Message>>,
}

impl QueuedJob {
    fn serve(&self) {
        let Some(text) = self.request.take() else { return };
        let send = |message| self.messages.borrow_mut().push_back(message);
        self.worker.serve(&serde_json::from_str(&text).unwrap(), Stop::default(), &send);
    }
}

impl Runner for Queue {
    fn start(&self, request: Request) -> Box<dyn Running> {
        let job = Rc::new(QueuedJob {
            worker: self.worker.clone(),
            request: RefCell::new(Some(serde_json::to_string(&request).unwrap())),
            messages: RefCell::default(),
        });
        self.jobs.borrow_mut().push(Rc::downgrade(&job));
        Box::new(Handle(job))
    }

    fn wake_with(&self, _: Wake) {}

    fn threads(&self) -> usize {
        1
    }
}

struct Handle(Rc<QueuedJob>);

impl Running for Handle {
    fn poll(&mut self) -> Option<Message> {
        self.0.messages.borrow_mut().pop_front()
    }

    fn wait(&mut self) -> Message {
        self.0.serve();
        self.poll().expect("a job that has run has said how it ended")
    }
}
