//! The puzzles that wait to be solved, and a tally of those that are.

use jiff::Timestamp;
use rusqlite::Connection;
use tilery_crossword::{Puzzle, Record};

use super::GameId;
use super::reviews::Source;
use crate::json::Json;
use crate::{Result, Store};

/// Names a saved puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId(i64);

/// How many puzzles there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleCounts {
    /// Those not yet solved.
    pub waiting: u32,
    /// The rest.
    pub solved: u32,
}

impl Store {
    /// Saves a puzzle, unless one with its position is there, and names whichever is kept.
    pub fn add_crossword_puzzle(&self, puzzle: &Puzzle) -> Result<PuzzleId> {
        self.write(|db| add(db, puzzle))
    }

    /// The finished games whose missed plays are not yet puzzles, the latest first.
    pub fn unpractised_crossword_games(&self) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM crossword_games WHERE finished AND NOT practised
                   ORDER BY played_at DESC, id DESC";
        let id = |row: &rusqlite::Row| row.get(0).map(GameId);
        self.read(|db| Ok(db.prepare(sql)?.query_map([], id)?.collect::<Result<_, _>>()?))
    }

    /// Saves the puzzles that come from `game`, which is then no longer unpractised.
    pub fn add_crossword_puzzles_of(&self, game: GameId, puzzles: &[Puzzle]) -> Result<()> {
        self.add_crossword_puzzles_from(Source::Game(game), puzzles)
    }

    /// The unsolved puzzles that can be read: the new ones, latest first, and then those that were
    /// tried, from the one tried longest ago.
    pub fn waiting_crossword_puzzles(&self, most: u32) -> Result<Vec<(PuzzleId, Puzzle)>> {
        let puzzle = |row: &rusqlite::Row| {
            let (id, gcg, Json(goal), Json(answer)): (_, String, _, _) = row.try_into().ok()?;
            let position = Record::from_gcg(&gcg, None).ok()?.record.start;
            Some((PuzzleId(id), Puzzle::new(position, goal, answer)))
        };
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT id, position, goal, answer FROM crossword_puzzles WHERE NOT solved
                 ORDER BY tried_at NULLS FIRST, id DESC",
            )?;
            let puzzles = query.query_map([], |row| Ok(puzzle(row)))?.filter_map(Result::transpose);
            Ok(puzzles.take(most as usize).collect::<Result<_, _>>()?)
        })
    }

    /// Notes a try at a puzzle. One that is not `solved` goes to the back of the queue.
    pub fn try_crossword_puzzle(&self, id: PuzzleId, solved: bool, now: Timestamp) -> Result<()> {
        let sql = "UPDATE crossword_puzzles SET solved = solved OR ?2, tried_at = ?3 WHERE id = ?1";
        self.write(|db| Ok(db.execute(sql, (id.0, solved, now.as_millisecond())).map(drop)?))
    }

    /// How many puzzles wait, and how many are solved.
    pub fn crossword_puzzle_counts(&self) -> Result<PuzzleCounts> {
        let sql = "SELECT count(*) FILTER (WHERE NOT solved), count(*) FILTER (WHERE solved)
                   FROM crossword_puzzles";
        let (waiting, solved) = self.read(|db| Ok(db.query_row(sql, [], |row| row.try_into())?))?;
        Ok(PuzzleCounts { waiting, solved })
    }
}

pub(super) fn add(db: &Connection, puzzle: &Puzzle) -> Result<PuzzleId> {
    let position = Record::of_position(puzzle.position.clone()).to_string();
    let sql = "INSERT INTO crossword_puzzles (position, goal, answer) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET solved = solved RETURNING id";
    let values = (position, Json(&puzzle.goal), Json(&puzzle.answer));
    Ok(db.query_row(sql, values, |row| row.get(0).map(PuzzleId))?)
}
