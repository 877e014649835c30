//! Each person's best at each built-in level.

use std::collections::BTreeMap;

use rusqlite::Connection;
use tilery_bricks::{Difficulty, Game, LevelSet};

use crate::json::Json;
use crate::{ProfileId, Result, Store};

/// The best of each kind that a level has given. They need not come from one try.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Best {
    /// The most points.
    pub score: u64,
    /// The shortest time.
    pub seconds: f32,
    /// The most stars.
    pub stars: u8,
}

impl Store {
    /// The bests in the set called `set`, by the index of each level that was cleared.
    pub fn bricks_bests(&self, set: &str, difficulty: Difficulty) -> Result<BTreeMap<usize, Best>> {
        let sql = "SELECT level - 1, score, seconds, stars FROM bricks_bests
                   WHERE profile = ?1 AND set_name = ?2 AND difficulty = ?3";
        self.read(|db| {
            let mut query = db.prepare(sql)?;
            let bests = query.query_map((self.profile(), set, Json(difficulty)), |row| {
                let (index, score, seconds, stars): (u32, i64, _, _) = row.try_into()?;
                Ok((index as usize, Best { score: score.unsigned_abs(), seconds, stars }))
            })?;
            Ok(bests.collect::<Result<_, _>>()?)
        })
    }
}

/// Notes the level that `game` has just cleared, if it has. Other sets keep no bests, because their
/// levels can change under the same name.
pub(super) fn note(db: &Connection, profile: ProfileId, game: &Game) -> Result<()> {
    let set = game.set().name();
    let Some(tally) = game.tally().filter(|_| LevelSet::built_in(set).is_some()) else {
        return Ok(());
    };
    db.execute(
        "INSERT INTO bricks_bests VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
         SET score = max(score, ?5), seconds = min(seconds, ?6), stars = max(stars, ?7)",
        (
            profile,
            set,
            Json(game.options().difficulty),
            game.level_index() as u32 + 1,
            i64::try_from(tally.score).unwrap_or(i64::MAX),
            tally.seconds,
            tally.stars(),
        ),
    )?;
    Ok(())
}
