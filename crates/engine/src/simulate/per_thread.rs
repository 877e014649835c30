//! Tools that each thread keeps from one round of work to the next.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// One `T` for each of rayon's threads, made when that thread first needs it.
pub(super) struct PerThread<T, F> {
    tools: Vec<Mutex<Option<Box<T>>>>,
    make: F,
}

impl<T: Send, F: Fn() -> T + Sync> PerThread<T, F> {
    pub(super) fn new(make: F) -> Self {
        Self { tools: (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect(), make }
    }

    /// Does the jobs numbered from 0 up to `jobs` on all threads, and returns their results in order.
    pub(super) fn run<R: Send>(
        &self,
        jobs: usize,
        work: impl Fn(&mut T, usize) -> R + Sync,
    ) -> Vec<R> {
        let run = |job| {
            let thread = rayon::current_thread_index().unwrap_or(0) % self.tools.len();
            let mut tools = self.tools[thread].lock().unwrap_or_else(PoisonError::into_inner);
            work(tools.get_or_insert_with(|| Box::new((self.make)())), job)
        };
        if self.tools.len() == 1 {
            return (0..jobs).map(run).collect();
        }
        (0..jobs).into_par_iter().with_max_len(1).map(run).collect()
    }
}
