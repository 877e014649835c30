//! Saving and loading games of Solo.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Params};
use tilery_solo::{Event, Game, Tally};

use super::counts::{count_letters, count_word};
use crate::json::Json;
use crate::{Error, Result, Store};

/// Names a saved game of Solo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

impl Store {
    /// Saves a game that was just dealt. Unless it is a daily game, it takes the place of the game
    /// in progress, whose letters and words stay counted.
    pub fn start_solo_game(&self, game: &Game) -> Result<GameId> {
        let daily = game.deal().daily.map(|date| date.to_string());
        self.write(|db| {
            db.execute(
                "UPDATE solo_games SET state = 'abandoned'
                 WHERE state = 'playing' AND daily IS NULL AND ?1 IS NULL AND profile = ?2",
                (&daily, self.profile()),
            )?;
            db.execute(
                "INSERT INTO solo_games (state, daily, settings, deal, profile)
                 VALUES ('playing', ?1, ?2, ?3, ?4)",
                (&daily, Json(game.settings()), Json(game.deal()), self.profile()),
            )?;
            let id = GameId(db.last_insert_rowid());
            count_letters(db, self.profile(), game, &Tally::of_letters_held(game))?;
            Ok(id)
        })
    }

    /// Commits the latest event of `game`, with all that it adds to the statistics.
    ///
    /// Fails with [`Error::Conflict`] if the saved game is not exactly one event behind.
    pub fn save_solo_event(&self, id: GameId, game: &Game, now: Timestamp) -> Result<()> {
        let Some((event, earlier)) = game.events().split_last() else { return Ok(()) };
        let ended_at = game.ending().map(|_| now.as_second());
        let (turns, hinted) = (game.turns().len() as u32, game.used_hints());
        let (best, points) = game.best_turn().map(|turn| (&turn.letters, turn.points)).unzip();
        let longest = game.longest_word().map(|turn| &turn.letters);
        self.write(|db| {
            // An import can have put another game under this number.
            let is_this_game = |saved: Game| {
                (saved.settings(), saved.deal(), saved.events())
                    == (game.settings(), game.deal(), earlier)
            };
            if !find(db, "id = ?1", [id.0])?.is_some_and(|(_, saved)| is_this_game(saved)) {
                return Err(Error::Conflict);
            }
            let updated = db.execute(
                "UPDATE solo_games SET score = ?2, turns = ?3, hinted = ?4, ended_at = ?5,
                     state = iif(?5 IS NULL, 'playing', 'finished'),
                     best_word = ?6, best_points = ?7, longest_word = ?8
                 WHERE id = ?1 AND state = 'playing' AND profile = ?9",
                (
                    id.0,
                    game.score(),
                    turns,
                    hinted,
                    ended_at,
                    best,
                    points,
                    longest,
                    self.profile(),
                ),
            )?;
            if updated == 0 {
                return Err(Error::Conflict);
            }
            db.prepare_cached("INSERT INTO solo_events VALUES (?1, ?2, ?3)")?.execute((
                id.0,
                game.events().len() as u32,
                Json(event),
            ))?;
            if let Event::Word { word, .. } = event {
                count_word(db, self.profile(), &game.alphabet().word(word))?;
            }
            count_letters(db, self.profile(), game, &Tally::of_event(event))
        })
    }

    /// The game that Play returns to, if there is one.
    pub fn solo_game_in_progress(&self) -> Result<Option<(GameId, Game)>> {
        self.read(|db| {
            find(db, "profile = ?1 AND state = 'playing' AND daily IS NULL", [self.profile()])
        })
    }

    /// The daily game of `date`, if it was started.
    pub fn solo_daily_game(&self, date: Date) -> Result<Option<(GameId, Game)>> {
        self.read(|db| find(db, "profile = ?1 AND daily = ?2", (self.profile(), date.to_string())))
    }

    /// Any saved game of the [profile](Self::profile).
    pub fn solo_game(&self, id: GameId) -> Result<Game> {
        let found = self.read(|db| find(db, "id = ?1 AND profile = ?2", (id.0, self.profile())))?;
        Ok(found.ok_or_else(|| Error::NotFound(format!("game {} of Solo", id.0)))?.1)
    }
}

pub(super) fn find(
    db: &Connection,
    condition: &'static str,
    params: impl Params,
) -> Result<Option<(GameId, Game)>> {
    let sql = format!("SELECT id, settings, deal FROM solo_games WHERE {condition}");
    let row = db.query_row(&sql, params, |row| row.try_into()).optional()?;
    let Some((id, Json(settings), Json(deal))) = row else { return Ok(None) };
    let events: Vec<Json<Event>> = db
        .prepare_cached("SELECT event FROM solo_events WHERE game = ?1 ORDER BY number")?
        .query_map([id], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let game = Game::resume(settings, deal, events.into_iter().map(|Json(event)| event));
    Ok(Some((GameId(id), game.map_err(Error::damaged_save)?)))
}
