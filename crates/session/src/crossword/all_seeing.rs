//! The view of a game with every rack, which the terminal's JSON and exports have.

use anyhow::Result;
use tilery_crossword::{Position, Record};
use tilery_store::crossword::GameId;

use super::session::Session;
use crate::database::Database;

/// The right to see every rack. Only the program's own [`Services`](crate::Services) has one, and
/// none can be made, so whatever is handed just the games can't show more than a snapshot does.
#[derive(Clone)]
pub struct AllSeeing {
    database: Database,
}

/// It is not serialisable, so that it can't be sent in a snapshot's place.
pub struct WholeGame {
    pub position: Position,
    pub record: Record,
}

impl AllSeeing {
    pub(crate) fn new(database: Database) -> Self {
        Self { database }
    }

    /// The record of a saved game, whether or not it is over.
    pub fn saved_record(&self, id: GameId) -> Result<Record> {
        Ok(self.database.store()?.crossword_game(id)?.game().record())
    }
}

impl Session {
    pub fn whole_game(&self, _: &AllSeeing) -> WholeGame {
        WholeGame { position: self.game().position(), record: self.game().record() }
    }

    /// Gives up handing the screen over, for a front end that prints every rack.
    pub fn play_face_up(&mut self, _: &AllSeeing) {
        self.uncover_everything();
    }
}
