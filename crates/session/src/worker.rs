//! The far end of a job: it takes a request, finds its task and runs it.

use std::sync::Arc;

use anyhow::{Result, bail};
use serde::Deserialize;
use tilery_engine::Stop;

use crate::coach::analysis::{FindMoves, Simulate};
use crate::coach::backlog::{AssessGames, FindMissedPlays};
use crate::coach::practice::{FindPuzzle, MarkPlay, ProveLine};
use crate::coach::review::ReviewGame;
use crate::crossword::ChooseMove;
use crate::database::BackUp;
use crate::engine_cache::{EngineCache, EngineKey};
use crate::engines::BuildIndex;
use crate::files::Files;
use crate::jobs::{Task, Tools};
use crate::platform::{Disk, Message, Request, Storage};
use crate::words::import::ReadWordList;

#[derive(Clone)]
pub struct Worker(Tools);

impl Worker {
    /// A worker that shares memory with the session is given the session's `engines`, and any other
    /// an empty cache.
    pub fn new(storage: Arc<dyn Storage>, disk: Arc<dyn Disk>, engines: EngineCache) -> Self {
        Self(Tools { storage, files: Files::new(disk, None), engines })
    }

    /// Whether `request` may read the player's data. One for an engine that is ready does not.
    pub fn needs_data(engines: &EngineCache, request: &Request) -> bool {
        #[derive(Deserialize)]
        struct Search {
            engine: EngineKey,
        }
        let search = serde_json::from_str::<Search>(&request.json).ok();
        search.and_then(|search| engines.find(&search.engine)).is_none()
    }

    /// Does what `request` asks until that is done or `stop` is raised. The last message says which
    /// way it ended.
    pub fn serve(&self, request: &Request, stop: Stop, send: &dyn Fn(Message)) {
        send(match self.dispatch(request, stop, send) {
            Ok(()) => Message::Finished,
            Err(error) => Message::Failed(format!("{error:#}")),
        });
    }

    fn dispatch(&self, request: &Request, stop: Stop, send: &dyn Fn(Message)) -> Result<()> {
        let run = match request.task.as_str() {
            AssessGames::NAME => run::<AssessGames>,
            BackUp::NAME => run::<BackUp>,
            BuildIndex::NAME => run::<BuildIndex>,
            ChooseMove::NAME => run::<ChooseMove>,
            FindMissedPlays::NAME => run::<FindMissedPlays>,
            FindMoves::NAME => run::<FindMoves>,
            FindPuzzle::NAME => run::<FindPuzzle>,
            MarkPlay::NAME => run::<MarkPlay>,
            ProveLine::NAME => run::<ProveLine>,
            ReviewGame::NAME => run::<ReviewGame>,
            Simulate::NAME => run::<Simulate>,
            ReadWordList::NAME => run::<ReadWordList>,
            unknown => bail!("there is no task called {unknown}"),
        };
        run(&request.json, &self.0, stop, send)
    }
}

fn run<T: Task>(json: &str, tools: &Tools, stop: Stop, send: &dyn Fn(Message)) -> Result<()> {
    let task: T = serde_json::from_str(json)?;
    task.run(tools, stop, &|reply| {
        send(match serde_json::to_string(&reply) {
            Ok(json) => Message::Reply(json),
            Err(error) => Message::Failed(error.to_string()),
        });
    })
}
