//! The links by which other devices reach a shared game. Only Tilery's own host uses them.

use rusqlite::{OptionalExtension, Row};

use super::GameId;
use crate::{Result, Store};

/// One way into a game.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The end of its address.
    pub secret: String,
    /// A watcher has none.
    pub seat: Option<u8>,
    /// Whether a device has opened it.
    pub is_taken: bool,
    /// The secret that its guest was given for the rematch.
    pub rematch: Option<String>,
}

fn link(row: &Row) -> rusqlite::Result<Link> {
    let (secret, seat, is_taken, rematch) = row.try_into()?;
    Ok(Link { secret, seat, is_taken, rematch })
}

#[doc(hidden)]
impl Store {
    /// The game that `secret` leads to.
    pub fn crossword_game_behind(&self, secret: &str) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM crossword_links WHERE secret = ?1";
        self.read(|db| {
            Ok(db
                .prepare_cached(sql)?
                .query_row([secret], |row| row.get(0))
                .optional()?
                .map(GameId))
        })
    }

    /// A game that is not shared has none.
    pub fn crossword_links(&self, id: GameId) -> Result<Vec<Link>> {
        let sql = "SELECT secret, seat, taken, rematch FROM crossword_links WHERE game = ?1";
        self.read(|db| {
            Ok(db.prepare_cached(sql)?.query_map([id.0], link)?.collect::<Result<_, _>>()?)
        })
    }

    /// Puts `links` in place of those that the game has.
    pub fn set_crossword_links(&self, id: GameId, links: &[Link]) -> Result<()> {
        self.write(|db| {
            db.execute("DELETE FROM crossword_links WHERE game = ?1", [id.0])?;
            for Link { secret, seat, is_taken, rematch } in links {
                let sql = "INSERT INTO crossword_links VALUES (?1, ?2, ?3, ?4, ?5)";
                db.execute(sql, (secret, id.0, seat, is_taken, rematch))?;
            }
            Ok(())
        })
    }

    /// How many games in progress have links.
    pub fn count_shared_crossword_games(&self) -> Result<u32> {
        let sql = "SELECT count(*) FROM crossword_games
                   WHERE finished = 0 AND EXISTS (SELECT 1 FROM crossword_links WHERE game = id)";
        self.read(|db| Ok(db.query_row(sql, [], |row| row.get(0))?))
    }
}
