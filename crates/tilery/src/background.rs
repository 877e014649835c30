//! Threads for long work, which give way to the one that draws the window.

use thread_priority::{ThreadPriority, set_current_thread_priority};

/// On a scale of 0 to 99. Any higher, and a window that the processor draws lags during a search.
const PRIORITY: u8 = 25;

/// Lowers the priority of the calling thread, where the system allows that.
pub fn give_way() {
    if let Ok(priority) = PRIORITY.try_into() {
        set_current_thread_priority(ThreadPriority::Crossplatform(priority)).ok();
    }
}

/// Does `work` on a new thread that gives way.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        give_way();
        work();
    });
}
