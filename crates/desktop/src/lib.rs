//! The platform that Tilery's session runs on outside a browser: a disk, a clock and threads.
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.

mod disk;
mod places;
mod system;
mod threads;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use tilery_session::platform::{Dictionary, Platform};
use tilery_session::{EngineCache, Options, Services, Worker};

pub use places::usual_data_folder;
pub use threads::{Priority, processors, start_search_threads};

use disk::LocalDisk;
use system::System;
use threads::Threads;

/// The session on this computer, with its data in `data_folder`. A search uses at most `threads`.
pub fn services(data_folder: &Path, threads: usize, options: Options) -> Services {
    services_maker(data_folder.to_owned(), threads)(options)
}

/// Makes such sessions on any thread. They share their engines.
pub fn services_maker(
    data_folder: PathBuf,
    threads: usize,
) -> impl Fn(Options) -> Services + Clone + Send + Sync {
    let engines = EngineCache::default();
    move |options| {
        Services::new(platform(&data_folder, threads, engines.clone()), engines.clone(), options)
    }
}

/// The parts that [`services`] is built on, for a test that replaces some.
pub fn platform(data_folder: &Path, threads: usize, engine_cache: EngineCache) -> Platform {
    let (disk, system) = (Arc::new(LocalDisk::new(data_folder)), Rc::new(System::new()));
    let worker = Worker::new(disk.clone(), disk.clone(), engine_cache);
    Platform {
        storage: disk.clone(),
        disk,
        clock: system.clone(),
        entropy: system,
        runner: Rc::new(Threads::new(worker, threads)),
        dictionary: Rc::new(Dictionary::built_in().into()),
    }
}
