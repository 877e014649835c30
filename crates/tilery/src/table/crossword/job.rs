//! A search on a thread of its own.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use tilery_engine::Stop;

use crate::background;

/// Work that sends news of type `T` as it goes. Dropping this stops it.
pub struct Job<T> {
    stop: Stop,
    news: Receiver<T>,
    is_done: bool,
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
            work(flag, &|news| sender.send(news).map_or((), |()| wake()));
            drop(sender);
            wake();
        });
        Self { stop, news, is_done: false }
    }

    /// The oldest news that has not been taken.
    pub fn poll(&mut self) -> Option<T> {
        let news = self.news.try_recv();
        self.is_done = matches!(news, Err(TryRecvError::Disconnected));
        news.ok()
    }

    /// The latest news, where each piece replaces those before it.
    pub fn latest(&mut self) -> Option<T> {
        std::iter::from_fn(|| self.poll()).last()
    }

    /// Whether the work had ended, with no news left, when it was last polled.
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
