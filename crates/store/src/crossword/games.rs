//! Saving and loading games of Crossword.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use tilery_crossword::{Event, Game, Setup};

use crate::json::Json;
use crate::{Error, Result, Store};

/// Names a saved game of Crossword.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

/// A game exactly as it is saved. Only the store changes it, once a change is committed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    id: GameId,
    revision: i64,
    game: Game,
    turn_time: Duration,
}

impl SavedGame {
    /// The game's name in the store.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// How often it has been saved. Unlike the number of its events, that goes up with an undo too.
    #[doc(hidden)]
    pub fn revision(&self) -> i64 {
        self.revision
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The time spent on the turn in progress when the game was loaded.
    pub fn turn_time(&self) -> Duration {
        self.turn_time
    }
}

impl Store {
    /// Saves a new game, beside any others in progress.
    pub fn start_crossword_game(&self, game: Game, now: Timestamp) -> Result<SavedGame> {
        let id = self.write(|db| {
            db.execute(
                "INSERT INTO crossword_games (ranked, played_at, setup) VALUES (?1, 0, ?2)",
                (game.setup().is_from_the_start(), Json(game.setup())),
            )?;
            let id = GameId(db.last_insert_rowid());
            write_state(db, id, &game, 0, now).map(|()| id)
        })?;
        Ok(SavedGame { id, revision: 0, game, turn_time: Duration::ZERO })
    }

    /// Commits `next`, which is the saved game after some actions or an undo, and puts it in
    /// `saved`. Fails with [`Error::Conflict`] if another process has saved or replaced the game.
    pub fn save_crossword_game(
        &self,
        saved: &mut SavedGame,
        next: Game,
        now: Timestamp,
    ) -> Result<()> {
        let pairs = saved.game.events().iter().zip(next.events());
        let kept = pairs.take_while(|(old, new)| old == new).count();
        let revision = saved.revision.wrapping_add(1);
        self.write(|db| {
            if !is_as_saved(db, saved)? {
                return Err(Error::Conflict);
            }
            let sql = "UPDATE crossword_games SET revision = ?2 WHERE id = ?1";
            db.execute(sql, (saved.id.0, revision))?;
            write_state(db, saved.id, &next, kept, now)
        })?;
        *saved = SavedGame { id: saved.id, revision, game: next, turn_time: Duration::ZERO };
        Ok(())
    }

    /// Notes how long the turn in progress has taken, for the clock to go on from there.
    pub fn save_crossword_turn_time(&self, saved: &SavedGame, time: Duration) -> Result<()> {
        let millis = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        let sql = "UPDATE crossword_games SET turn_millis = ?2 WHERE id = ?1";
        self.write(|db| {
            if is_as_saved(db, saved)? {
                db.execute(sql, (saved.id.0, millis))?;
            }
            Ok(())
        })
    }

    /// Marks a game as one in which a player had the computer's help.
    pub fn mark_crossword_game_assisted(&self, id: GameId) -> Result<()> {
        let sql = "UPDATE crossword_games SET assisted = 1 WHERE id = ?1";
        self.write(|db| Ok(db.execute(sql, [id.0]).map(drop)?))
    }

    /// Whether offensive words are kept out of what a game offers, if that was chosen for this game.
    #[doc(hidden)]
    pub fn crossword_family_words(&self, id: GameId) -> Result<Option<bool>> {
        let sql = "SELECT family_words FROM crossword_games WHERE id = ?1";
        self.read(|db| Ok(db.query_row(sql, [id.0], |row| row.get(0)).optional()?.flatten()))
    }

    /// Makes that choice.
    #[doc(hidden)]
    pub fn set_crossword_family_words(&self, id: GameId, is_on: bool) -> Result<()> {
        let sql = "UPDATE crossword_games SET family_words = ?2 WHERE id = ?1";
        self.write(|db| Ok(db.execute(sql, (id.0, is_on)).map(drop)?))
    }

    /// Any saved game.
    pub fn crossword_game(&self, id: GameId) -> Result<SavedGame> {
        self.read(|db| {
            let sql = "SELECT revision, turn_millis, setup FROM crossword_games WHERE id = ?1";
            let (revision, millis, Json(setup)): (i64, u32, _) = db
                .query_row(sql, [id.0], |row| row.try_into())
                .optional()?
                .ok_or_else(|| Error::NotFound(format!("game {} of Crossword", id.0)))?;
            let mut game = Game::new(setup).map_err(Error::damaged_save)?;
            for event in events(db, id)? {
                game.replay(event).map_err(Error::damaged_save)?;
            }
            Ok(SavedGame { id, revision, game, turn_time: Duration::from_millis(millis.into()) })
        })
    }

    /// Removes a game, and with it its part in the players' records.
    pub fn delete_crossword_game(&self, id: GameId) -> Result<()> {
        self.write(|db| {
            Ok(db.execute("DELETE FROM crossword_games WHERE id = ?1", [id.0]).map(drop)?)
        })
    }
}

fn events(db: &Connection, id: GameId) -> Result<Vec<Event>> {
    let sql = "SELECT event FROM crossword_events WHERE game = ?1 ORDER BY number";
    let event = |row: &rusqlite::Row| row.get(0).map(|Json(event)| event);
    Ok(db.prepare_cached(sql)?.query_map([id.0], event)?.collect::<Result<_, _>>()?)
}

/// Whether the database still holds `saved`. This is optimistic locking: no game is locked while it
/// is played, and a save checks that nothing else has changed it.
///
/// The revision can't tell that alone, since an import can put another game under the same number.
fn is_as_saved(db: &Connection, saved: &SavedGame) -> Result<bool> {
    let sql = "SELECT setup FROM crossword_games WHERE id = ?1 AND revision = ?2";
    let setup = db.query_row(sql, (saved.id.0, saved.revision), |row| row.get(0)).optional()?;
    Ok(setup.is_some_and(|Json::<Setup>(setup)| setup == *saved.game.setup())
        && events(db, saved.id)? == saved.game.events())
}

/// Writes all that changes during a game, of which the first `kept` events are already there.
fn write_state(
    db: &Connection,
    id: GameId,
    game: &Game,
    kept: usize,
    now: Timestamp,
) -> Result<()> {
    db.execute(
        "UPDATE crossword_games SET finished = ?2, on_turn = ?3, turn_millis = 0, played_at = ?4
         WHERE id = ?1",
        (id.0, game.is_over(), game.on_turn() as u32, now.as_millisecond()),
    )?;
    db.execute(
        "DELETE FROM crossword_events WHERE game = ?1 AND number > ?2",
        (id.0, kept as u32),
    )?;
    let mut add_event = db.prepare_cached("INSERT INTO crossword_events VALUES (?1, ?2, ?3)")?;
    for (number, event) in (1_u32..).zip(game.events()).skip(kept) {
        add_event.execute((id.0, number, Json(event)))?;
    }
    let mut set_seat = db.prepare_cached(
        "INSERT OR REPLACE INTO crossword_seats VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
    )?;
    for (seat, rank) in game.ranks().into_iter().enumerate() {
        let (name, score) = (&game.seats()[seat].name, game.scores()[seat]);
        let (word, points) = game.best_play(seat).unzip();
        set_seat.execute((id.0, seat as u32, name, score, rank as u32, word, points))?;
    }
    Ok(())
}
