//! Puts the session's parts together. Each gets only what it needs, and none knows of this whole.

use std::rc::Rc;

use encoding_rs::Encoding;

use crate::bricks::Bricks;
use crate::coach::Coach;
use crate::crossword::shared::Host;
use crate::crossword::{AllSeeing, Crossword};
use crate::database::{Audience, Database};
use crate::engine_cache::EngineCache;
use crate::engines::Engines;
use crate::files::Files;
use crate::jobs::Jobs;
use crate::people::People;
use crate::platform::{Clock, Platform};
use crate::seeds::Seeds;
use crate::solo::Solo;
use crate::study::Study;
use crate::vocabulary::WordOptions;
use crate::warnings::Warnings;
use crate::word_lists::WordLists;
use crate::words::Words;

/// What the command line may set for a whole run.
#[derive(Clone, Default)]
pub struct Options {
    /// The name of a word list.
    pub words: Option<String>,
    /// Makes the run repeatable.
    pub seed: Option<u64>,
    /// The encoding of the files that are read.
    pub encoding: Option<&'static Encoding>,
    pub audience: Audience,
    pub word_options: WordOptions,
}

/// What a front end works with. Clones share everything.
#[derive(Clone)]
pub struct Services {
    pub crossword: Crossword,
    pub all_seeing: AllSeeing,
    pub coach: Coach,
    pub bricks: Bricks,
    pub database: Database,
    pub word_lists: WordLists,
    pub engines: Engines,
    pub solo: Solo,
    pub words: Words,
    pub study: Study,
    pub people: People,
    pub files: Files,
    pub clock: Rc<dyn Clock>,
    pub seeds: Seeds,
    pub jobs: Jobs,
    pub warnings: Warnings,
    /// What shares games with other devices, on a platform that can.
    pub host: Option<Rc<dyn Host>>,
}

impl Services {
    /// `engine_cache` is the one that the platform's [`Worker`](crate::Worker) has, if they can share.
    pub fn new(platform: Platform, engine_cache: EngineCache, options: Options) -> Self {
        let Platform { storage, disk, clock, entropy, runner, dictionary } = platform;
        let (jobs, warnings) = (Jobs::new(runner), Warnings::default());
        let files = Files::new(disk, options.encoding);
        let seeds = Seeds::new(entropy, options.seed);
        let database =
            Database::new(storage, clock.clone(), jobs.clone(), warnings.clone(), options.audience);
        let word_lists = WordLists::new(database.clone(), options.words, options.word_options);
        let engines = Engines::new(engine_cache, files.clone(), jobs.clone(), warnings.clone());
        let crossword = Crossword::new(
            database.clone(),
            word_lists.clone(),
            engines.clone(),
            jobs.clone(),
            clock.clone(),
            seeds.clone(),
        );
        let all_seeing = AllSeeing::new(database.clone());
        let coach = Coach::new(
            database.clone(),
            word_lists.clone(),
            engines.clone(),
            files.clone(),
            clock.clone(),
            seeds.clone(),
            jobs.clone(),
        );
        let bricks = Bricks::new(database.clone(), files.clone(), clock.clone(), seeds.clone());
        let solo = Solo::new(database.clone(), word_lists.clone(), seeds.clone(), clock.clone());
        let words = Words::new(
            database.clone(),
            word_lists.clone(),
            files.clone(),
            jobs.clone(),
            dictionary,
        );
        Self {
            study: Study::new(database.clone(), words.clone(), clock.clone()),
            people: People::new(database.clone()),
            bricks,
            crossword,
            all_seeing,
            coach,
            database,
            word_lists,
            engines,
            solo,
            words,
            files,
            clock,
            seeds,
            jobs,
            warnings,
            host: None,
        }
    }
}
