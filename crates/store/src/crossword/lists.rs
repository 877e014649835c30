//! The list of games and the players' records, neither of which replays a game.

use jiff::Timestamp;
use rusqlite::OptionalExtension;
use tilery_crossword::{Seat, Strength};

use super::GameId;
use crate::json::Json;
use crate::{Result, Store};

/// Games before the latest so many say nothing more about how well someone plays now.
const MOST_RESULTS: usize = 100;

/// A game as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSummary {
    /// The game's name in the store.
    pub id: GameId,
    /// The seat whose turn it is, unless the game is over.
    pub on_turn: Option<usize>,
    /// Whether a player had help: a hint, the analysis, or an undo that gained them something.
    pub assisted: bool,
    /// When it was last played.
    pub played_at: Timestamp,
    /// The players, in seating order.
    pub seats: Vec<SeatSummary>,
}

/// One player of a [`GameSummary`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatSummary {
    /// Their name.
    pub name: String,
    /// Their score.
    pub score: i32,
    /// Their place, from 1.
    pub rank: u32,
}

/// How one player has done in the finished games that were played from the start. A game alone
/// counts for the average and the best play, but is neither won nor lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerRecord {
    /// Their name.
    pub name: String,
    /// How many games they finished.
    pub games: u32,
    /// In how many they alone came first.
    pub wins: u32,
    /// In how many they shared first place.
    pub draws: u32,
    /// In how many another came first.
    pub losses: u32,
    /// Their mean final score. Games that anyone resigned or lost on time are left out, unless
    /// there are no others.
    pub average: f64,
    /// The word and points of their best play.
    pub best_play: Option<(String, i32)>,
}

impl Store {
    /// The games in progress and then the finished ones, each with the latest first.
    pub fn crossword_games(&self) -> Result<Vec<GameSummary>> {
        self.listed_games("TRUE")
    }

    /// Only the games in progress, which takes no longer however many are finished.
    #[doc(hidden)]
    pub fn crossword_games_in_progress(&self) -> Result<Vec<GameSummary>> {
        self.listed_games("finished = 0")
    }

    /// How many games are finished, and the latest of them.
    #[doc(hidden)]
    pub fn finished_crossword_games(&self) -> Result<(u32, Option<GameId>)> {
        let sql = "SELECT count(*), (
                       SELECT id FROM crossword_games WHERE finished = 1 ORDER BY played_at DESC, id DESC
                   ) FROM crossword_games WHERE finished = 1";
        let (count, latest): (_, Option<i64>) =
            self.read(|db| Ok(db.query_row(sql, [], |row| row.try_into())?))?;
        Ok((count, latest.map(GameId)))
    }

    /// The game that was played last, whether or not it is over, and when.
    #[doc(hidden)]
    pub fn last_played_crossword_game(&self) -> Result<Option<(GameId, Timestamp)>> {
        let sql =
            "SELECT id, played_at FROM crossword_games ORDER BY played_at DESC, id DESC LIMIT 1";
        let game = |row: &rusqlite::Row| {
            Ok((GameId(row.get(0)?), Timestamp::from_millisecond(row.get(1)?).unwrap_or_default()))
        };
        Ok(self.readable_rows(sql, [], game)?.pop())
    }

    fn listed_games(&self, condition: &str) -> Result<Vec<GameSummary>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT id, iif(finished, NULL, on_turn), assisted, played_at, name, score, rank
                 FROM crossword_games JOIN crossword_seats ON game = id WHERE {condition}
                 ORDER BY finished, played_at DESC, id DESC, seat",
            ))?;
            let mut games: Vec<GameSummary> = Vec::new();
            // A row that can't be read must not hide the other games.
            for row in query.query_map([], |row| Ok(row.try_into().ok()))? {
                let Some((id, on_turn, assisted, millis, name, score, rank)) = row? else {
                    continue;
                };
                let seat = SeatSummary { name, score, rank };
                match games.last_mut() {
                    Some(game) if game.id == GameId(id) => game.seats.push(seat),
                    _ => games.push(GameSummary {
                        id: GameId(id),
                        on_turn: Option::<u8>::map(on_turn, usize::from),
                        assisted,
                        played_at: Timestamp::from_millisecond(millis).unwrap_or_default(),
                        seats: vec![seat],
                    }),
                }
            }
            Ok(games)
        })
    }

    /// The game in progress that was played last, if there is one.
    pub fn latest_crossword_game(&self) -> Result<Option<GameId>> {
        let sql =
            "SELECT id FROM crossword_games WHERE finished = 0 ORDER BY played_at DESC, id DESC";
        self.read(|db| Ok(db.query_row(sql, [], |row| row.get(0)).optional()?.map(GameId)))
    }

    /// Whether a player had help in that game. One that doesn't exist had none.
    #[doc(hidden)]
    pub fn is_crossword_game_assisted(&self, id: GameId) -> Result<bool> {
        let sql = "SELECT count(*) FROM crossword_games WHERE id = ?1 AND assisted";
        self.read(|db| Ok(db.query_row(sql, [id.0], |row| row.get(0))?))
    }

    /// The latest games that the person of that `name` played alone against one computer, from the start
    /// and with no help, the oldest first: its level, and how far ahead they ended. One who gave up is
    /// behind whatever the scores.
    #[doc(hidden)]
    pub fn crossword_results_against_computers(&self, name: &str) -> Result<Vec<(Strength, i32)>> {
        let sql = "
            SELECT setup ->> '$.seats', other.seat,
                iif(own.rank > 1, min(own.score - other.score, -1), own.score - other.score)
            FROM crossword_games
            JOIN crossword_seats own ON own.game = id AND own.name = ?1 COLLATE NOCASE
            JOIN crossword_seats other ON other.game = id AND other.seat != own.seat
            WHERE finished AND ranked AND NOT assisted AND json_valid(setup)
            ORDER BY played_at DESC, id DESC";
        let result = |row: &rusqlite::Row| {
            let (Json::<[Seat; 2]>(seats), other, lead): (_, u8, _) = row.try_into().ok()?;
            let is_person = seats.get(usize::from(other ^ 1))?.level.is_none();
            Some((seats.get(usize::from(other))?.strength().filter(|_| is_person)?, lead))
        };
        self.read(|db| {
            let mut query = db.prepare_cached(sql)?;
            let results =
                query.query_map([name], |row| Ok(result(row)))?.filter_map(Result::transpose);
            let mut results: Vec<_> = results.take(MOST_RESULTS).collect::<Result<_, _>>()?;
            results.reverse();
            Ok(results)
        })
    }

    /// Every player's record, from the one with the most games down.
    pub fn crossword_records(&self) -> Result<Vec<PlayerRecord>> {
        // With one max() in a query, SQLite takes the bare column `best_word` from that row.
        let sql = "
            WITH games AS MATERIALIZED (
                SELECT id, (
                    SELECT iif(json_valid(event), event ->> 'what' IN ('resign', 'out_of_time'), 0)
                    FROM crossword_events WHERE game = id ORDER BY number DESC LIMIT 1
                ) AS conceded
                FROM crossword_games WHERE finished AND ranked
            ), results AS (
                SELECT s.*, conceded, count(*) OVER whole AS players,
                    sum(rank = 1) OVER whole AS winners
                FROM crossword_seats s JOIN games ON game = id
                WINDOW whole AS (PARTITION BY game)
            )
            SELECT name, count(*), sum(rank = 1 AND winners = 1 AND players > 1),
                sum(rank = 1 AND winners > 1), sum(rank > 1),
                coalesce(avg(score) FILTER (WHERE conceded IS NOT 1), avg(score)),
                best_word, max(best_points)
            FROM results GROUP BY name COLLATE NOCASE ORDER BY count(*) DESC, name";
        let record = |row: &rusqlite::Row| {
            let (name, games, wins, draws, losses, average, word, points) = row.try_into()?;
            let best_play = Option::zip(word, points);
            Ok(PlayerRecord { name, games, wins, draws, losses, average, best_play })
        };
        self.read(|db| Ok(db.prepare(sql)?.query_map([], record)?.collect::<Result<_, _>>()?))
    }
}
