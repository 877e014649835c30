//! A shared game from the window's side, on the window's thread.

use std::rc::Rc;

use anyhow::Result;
use tilery_store::crossword::GameId;

use super::hall::Hall;
use super::host::Host;
use super::refusal::Refusal;
use super::screen::{ScreenShows, ScreenView};
use crate::crossword::{Command, Failure, Reply};

pub struct GameAtScreen {
    host: Rc<dyn Host>,
    pub id: GameId,
    shows: ScreenShows,
    /// As it was at the last look. Its news gather until they are taken.
    pub view: ScreenView,
}

impl GameAtScreen {
    pub fn new(host: Rc<dyn Host>, id: GameId, shows: ScreenShows) -> Result<Self> {
        let view = host.ask(move |hall| hall.look(id, shows))??;
        Ok(Self { host, id, shows, view })
    }

    pub fn look(&mut self) -> Result<()> {
        let (id, shows) = (self.id, self.shows);
        let mut view = self.host.ask(move |hall| hall.look(id, shows))??;
        view.news.splice(..0, self.view.news.drain(..));
        self.view = view;
        Ok(())
    }

    /// The game goes on. The next look comes back to it.
    pub fn look_away(&self) {
        let id = self.id;
        self.host.send(Box::new(move |hall| hall.look_away(id)));
    }

    /// Has the hall do something about this game, and then looks again.
    pub fn ask<R: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Hall, GameId) -> Result<R, Refusal> + Send + 'static,
    ) -> Result<R> {
        let id = self.id;
        let answer = self.host.ask(move |hall| work(hall, id))?;
        self.look()?;
        answer.map_err(Refusal::with_cause)
    }

    pub fn act(&mut self, command: Command) -> Result<Reply, Failure> {
        self.ask(|hall, id| Ok(hall.act_at_screen(id, command))).map_err(Failure::Gone)?
    }
}
