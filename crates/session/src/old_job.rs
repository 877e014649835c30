//! A search on a thread of its own.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use tilery_engine::Stop;

use crate::background;

/// Work that sends news of type `T` as it goes. Dropping this stops it.
pub struct Job<T> {
    stop: Stop,
    /// The news, and then `None` once the work has come to its end.
    news: Receiver<Option<T>>,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Working,
    Finished,
    Died,
}

/// Calls its function when dropped, which a panic does too.
struct OnDrop<F: Fn()>(F);

impl<F: Fn()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which gets the flag that stops it and a way to send news. `wake` is called
    /// after each piece of news, and at the end.
    pub fn start(
        wake: impl Fn() + Send + 'static,
        work: impl FnOnce(Stop, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let (sender, news) = mpsc::channel();
        let stop = Stop::default();
        let flag = stop.clone();
        background::spawn(move || {
            let wake = OnDrop(wake);
            // Declared later, so it is dropped first: whoever is woken finds the channel closed.
            let sender = sender;
            work(flag, &|news| sender.send(Some(news)).map_or((), |()| (wake.0)()));
            sender.send(None).ok();
        });
        Self { stop, news, state: State::Working }
    }

    /// The oldest news that has not been taken.
    pub fn poll(&mut self) -> Option<T> {
        match self.news.try_recv() {
            Err(TryRecvError::Empty) => None,
            received => self.take_in(received.ok()),
        }
    }

    /// The next news, once it comes, unless the work ends first.
    pub fn wait(&mut self) -> Option<T> {
        self.take_in(self.news.recv().ok())
    }

    fn take_in(&mut self, received: Option<Option<T>>) -> Option<T> {
        match received {
            Some(None) => self.state = State::Finished,
            None if self.state == State::Working => self.state = State::Died,
            _ => {}
        }
        received.flatten()
    }

    /// The latest news, where each piece replaces those before it.
    pub fn latest(&mut self) -> Option<T> {
        std::iter::from_fn(|| self.poll()).last()
    }

    /// Whether the work had ended, with no news left, when it was last polled.
    pub fn is_done(&self) -> bool {
        self.state != State::Working
    }

    /// Whether that end was a panic.
    pub fn has_died(&self) -> bool {
        self.state == State::Died
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
