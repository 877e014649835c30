//! Reading a list's file as a job, again each time that the player says something new about it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use tilery_engine::Stop;
use tilery_lexicon::Column;
use tilery_tiles::TileSet;

use super::column::{self, DescribedColumn};
use super::new_list::NewList;
use super::source::{self, Source};
use crate::files;
use crate::jobs::{Job, Jobs, Task, Tools};

/// What the player says about a file. What they leave open is worked out from its contents.
#[derive(Clone, PartialEq)]
pub struct Choices {
    pub tiles: TileSet,
    pub column: Option<Column>,
    pub encoding: Option<&'static Encoding>,
}

impl Choices {
    /// A file such as `spanish club.txt` is taken to be for the tiles of that language.
    pub(in crate::words) fn suggested_by(path: &Path, encoding: Option<&'static Encoding>) -> Self {
        let stem = files::stem(path).to_lowercase();
        let language = TileSet::languages().find(|language| stem.contains(language));
        let tiles = language.and_then(TileSet::built_in).unwrap_or_else(TileSet::english);
        Self { tiles, column: None, encoding }
    }
}

pub enum Stage {
    Working {
        percent: u8,
    },
    /// With the reason.
    Unreadable(String),
    Read(Box<NewList>),
}

/// A file on its way to being a list. It saves nothing, and dropping it forgets the work.
pub struct Reading {
    jobs: Jobs,
    path: PathBuf,
    choices: Choices,
    columns: Vec<DescribedColumn>,
    stage: Stage,
    job: Job<Reply>,
}

impl Reading {
    pub(in crate::words) fn start(jobs: Jobs, path: &Path, choices: Choices) -> Self {
        let job = jobs.start(&ReadWordList::new(path, &choices));
        let stage = Stage::Working { percent: 0 };
        Self { jobs, path: path.to_owned(), choices, columns: Vec::new(), stage, job }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file may be text, and so have an encoding, to go by its name.
    pub fn may_be_text(&self) -> bool {
        !source::is_named_as_a_graph(&self.path)
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// The columns that were seen last. They stay while the file is read again, so that a menu of
    /// them does too.
    pub fn columns(&self) -> &[DescribedColumn] {
        &self.columns
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Reads the file again. Whatever the earlier choices would have given is forgotten.
    pub fn choose(&mut self, choices: Choices) {
        self.job = self.jobs.start(&ReadWordList::new(&self.path, &choices));
        self.choices = choices;
        self.stage = Stage::Working { percent: 0 };
    }

    /// Takes in what the job has done so far, without waiting.
    pub fn tick(&mut self) {
        while let Some(reply) = self.job.poll() {
            match reply {
                Reply::Columns(columns) => self.columns = columns,
                Reply::Progress { percent } => self.stage = Stage::Working { percent },
                Reply::Read(list) => self.stage = Stage::Read(list),
            }
        }
        if let Some(reason) = self.job.failure() {
            self.stage = Stage::Unreadable(reason.to_owned());
        }
    }
}

/// JSON can't hold a `PathBuf` that is not Unicode, as a file's name on a computer may be. It can hold
/// an `OsString`, but only on these systems.
#[cfg(any(unix, windows))]
type SentPath = std::ffi::OsString;
#[cfg(not(any(unix, windows)))]
type SentPath = PathBuf;

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadWordList {
    path: SentPath,
    tiles: TileSet,
    column: Option<String>,
    encoding: Option<String>,
}

/// These come in this order, with any number of `Progress`.
#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Columns(Vec<DescribedColumn>),
    Progress { percent: u8 },
    Read(Box<NewList>),
}

impl ReadWordList {
    fn new(path: &Path, choices: &Choices) -> Self {
        Self {
            path: path.into(),
            tiles: choices.tiles.clone(),
            column: choices.column.as_ref().map(column::as_typed),
            encoding: choices.encoding.map(|encoding| encoding.name().to_owned()),
        }
    }
}

impl Task for ReadWordList {
    const NAME: &str = "read a word list";
    type Reply = Reply;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Reply)) -> Result<()> {
        let mut files = tools.files.clone();
        files.encoding = self.encoding.and_then(|name| Encoding::for_label(name.as_bytes()));
        let source = Source::load(&files, Path::new(&self.path), &self.tiles)?;
        // Compiling the words can't be interrupted, so this is the last chance to skip it.
        if stop.is_raised() {
            return Ok(());
        }
        reply(Reply::Columns(source.columns()));

        // Each reply wakes the front end, so one is sent only when the figure changes.
        let mut told = 0;
        let list = source.read(self.column.as_deref().map(Column::from).as_ref(), |done| {
            let percent = (done * 100.0).round() as u8;
            if percent != told {
                told = percent;
                reply(Reply::Progress { percent });
            }
        })?;
        reply(Reply::Read(Box::new(list)));
        Ok(())
    }
}
