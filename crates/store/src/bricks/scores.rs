//! The best ten scores for each set and difficulty.

use jiff::Timestamp;
use rusqlite::{Connection, Row};
use tilery_bricks::{Difficulty, Game, PaddleKind, Phase};

use crate::json::Json;
use crate::{Error, Result, Store};

const PLAYER: &str = "bricks.player";
const KEPT: u32 = 10;

/// Names a high score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreId {
    row: i64,
    /// Tells it from a score that an import has put in the same row.
    ended_at: i64,
}

/// A run that was among the best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HighScore {
    /// Which.
    pub id: ScoreId,
    /// The name of the set that was played.
    pub set: String,
    /// How hard it was.
    pub difficulty: Difficulty,
    /// Its place for that set and difficulty, from 1. Of equal scores the earlier is higher.
    pub rank: u32,
    /// The player's name, exactly as entered.
    pub name: String,
    /// The points.
    pub score: u64,
    /// The level where it ended, from 1.
    pub level: u32,
    /// The level where it began, from 1. Release 1 did not record this.
    pub first_level: Option<u32>,
    /// The bricks destroyed.
    pub bricks: u64,
    /// What it was played with.
    pub paddle: PaddleKind,
    /// Whether it ended in a win.
    pub won: bool,
    /// When it ended.
    pub ended_at: Timestamp,
}

impl HighScore {
    /// The level where it began, if that is known not to be the set's first.
    pub fn late_start(&self) -> Option<u32> {
        self.first_level.filter(|&level| level > 1)
    }
}

impl Store {
    /// Every high score, by set, difficulty and rank.
    pub fn bricks_scores(&self) -> Result<Vec<HighScore>> {
        let sql = "SELECT *, row_number() OVER (
                       PARTITION BY set_name, difficulty ORDER BY score DESC, id
                   ) AS rank FROM bricks_scores";
        let mut scores: Vec<HighScore> = self.read(|db| {
            Ok(db.prepare(sql)?.query_map([], high_score)?.collect::<Result<_, _>>()?)
        })?;
        scores.sort_by(|a, b| (&a.set, a.difficulty, a.rank).cmp(&(&b.set, b.difficulty, b.rank)));
        Ok(scores)
    }

    /// The high scores for one set and difficulty, best first.
    pub fn bricks_ranking(&self, set: &str, difficulty: Difficulty) -> Result<Vec<HighScore>> {
        let mut scores = self.bricks_scores()?;
        scores.retain(|score| score.set == set && score.difficulty == difficulty);
        Ok(scores)
    }

    /// Puts `name` on a high score, and on the next ones until another is entered. Fails with
    /// [`Error::Conflict`] if that score is gone.
    pub fn name_bricks_score(&self, id: ScoreId, name: &str) -> Result<()> {
        let sql = "UPDATE bricks_scores SET name = ?2 WHERE id = ?1 AND ended_at = ?3";
        if self.write(|db| Ok(db.execute(sql, (id.row, name, id.ended_at))?))? == 0 {
            return Err(Error::Conflict);
        }
        self.set_preference(PLAYER, &name)
    }

    pub(super) fn bricks_player(&self) -> Result<String> {
        if let Some(entered) = self.preference(PLAYER)? {
            return Ok(entered);
        }
        let mut named = self.profiles()?.into_iter().filter(|profile| !profile.name.is_empty());
        let own = named.find(|profile| profile.id == self.profile());
        Ok(own.map_or("Player".to_owned(), |profile| profile.name))
    }
}

fn high_score(row: &Row<'_>) -> rusqlite::Result<HighScore> {
    let count = |column| row.get(column).map(i64::unsigned_abs);
    Ok(HighScore {
        id: ScoreId { row: row.get("id")?, ended_at: row.get("ended_at")? },
        set: row.get("set_name")?,
        difficulty: row.get::<_, Json<_>>("difficulty")?.0,
        rank: row.get("rank")?,
        name: row.get("name")?,
        score: count("score")?,
        level: row.get("level")?,
        first_level: row.get("first_level")?,
        bricks: count("bricks")?,
        paddle: row.get::<_, Json<_>>("paddle")?.0,
        won: row.get("won")?,
        ended_at: Timestamp::from_second(row.get("ended_at")?).unwrap_or_default(),
    })
}

/// Records the score of `game`, if it earns a place.
pub(super) fn record(
    db: &Connection,
    game: &Game,
    name: &str,
    now: Timestamp,
) -> Result<Option<ScoreId>> {
    if !game.is_ranked() {
        return Ok(None);
    }
    let (set, options) = (game.set().name(), game.options());
    let signed = |count: u64| i64::try_from(count).unwrap_or(i64::MAX);
    db.execute(
        "INSERT INTO bricks_scores VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        (
            set,
            Json(options.difficulty),
            Json(options.paddle),
            name,
            signed(game.score()),
            game.level_index() as u32 + 1,
            signed(game.destroyed()),
            game.phase() == Phase::Won,
            now.as_second(),
            game.first_level_index().map(|index| index as u32 + 1),
        ),
    )?;
    let id = db.last_insert_rowid();
    db.execute(
        "DELETE FROM bricks_scores WHERE id IN (
             SELECT id FROM bricks_scores WHERE set_name = ?1 AND difficulty = ?2
             ORDER BY score DESC, id LIMIT -1 OFFSET ?3
         )",
        (set, Json(options.difficulty), KEPT),
    )?;
    let is_kept = db.prepare("SELECT 1 FROM bricks_scores WHERE id = ?1")?.exists([id])?;
    Ok(is_kept.then_some(ScoreId { row: id, ended_at: now.as_second() }))
}
