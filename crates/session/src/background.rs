//! Goes with `old_job`.

pub fn spawn(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}
