//! What has been worked out from finished games and sheets: a small tally of each, and the reports of
//! reviews. The session says what is in them, and this is public only for it.

use jiff::Timestamp;
use jiff::civil::Date;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tilery_crossword::Puzzle;

use super::{GameId, SheetId, puzzles};
use crate::json::Json;
use crate::study::{MissedWord, add_missed};
use crate::{Result, Store};

const LONGEST_REPORT: usize = 16 << 20;

/// Each finished game and each sheet that is no copy, with its row of `crossword_reviews` if it has one.
const SOURCES: &str = "
    SELECT it.id AS game, NULL AS sheet, it.revision, played_at, assisted OR NOT ranked AS is_apart,
        practised, review.revision IS it.revision AS is_tallied, basis, tally,
        typeof(report) = 'blob' AS has_report
    FROM crossword_games it LEFT JOIN crossword_reviews review ON review.game = it.id WHERE finished
    UNION ALL
    SELECT NULL, it.id, it.revision, played_at, 0, practised, review.revision IS it.revision, basis,
        tally, typeof(report) = 'blob'
    FROM crossword_sheets it LEFT JOIN crossword_reviews review ON review.sheet = it.id WHERE copy_of IS NULL";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Game(GameId),
    Sheet(SheetId),
}

/// A game or sheet as it was saved at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub source: Source,
    pub revision: i64,
    pub played_at: Timestamp,
}

pub struct NewTally<T> {
    pub version: Version,
    /// There is none for a sheet that is unfinished, or for what can't be read.
    pub tally: Option<T>,
    /// A digest of all that its report would depend on, if it can have one.
    pub basis: Option<i64>,
    /// If so, it is tallied again when a word list is imported.
    pub lacks_list: bool,
    pub missed_words: Vec<MissedWord>,
}

pub struct Tallied<T> {
    pub version: Version,
    /// Whether a player had help, or the game began from a position.
    pub is_apart: bool,
    pub tally: T,
}

/// What is still to be done for a game that has its tally.
pub struct Unreviewed {
    pub version: Version,
    pub has_report: bool,
    pub has_puzzles: bool,
}

impl<T> NewTally<T> {
    pub fn empty(version: Version) -> Self {
        Self { version, tally: None, basis: None, lacks_list: false, missed_words: Vec::new() }
    }
}

impl Source {
    fn columns(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Game(id) => (Some(id.0), None),
            Self::Sheet(id) => (None, Some(id.number())),
        }
    }
}

impl Version {
    /// From the first four columns of [`SOURCES`].
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let source = match row.get(0)? {
            Some(game) => Source::Game(GameId(game)),
            None => Source::Sheet(SheetId(row.get(1)?)),
        };
        let played_at = Timestamp::from_millisecond(row.get(3)?).unwrap_or_default();
        Ok(Self { source, revision: row.get(2)?, played_at })
    }
}

fn select(columns: &str, rest: &str) -> String {
    format!("SELECT game, sheet, revision, played_at {columns} FROM ({SOURCES}) {rest}")
}

#[doc(hidden)]
impl Store {
    /// What has no tally, or has changed since it got one. The latest is last.
    pub fn untallied_crossword_games(&self) -> Result<Vec<Version>> {
        let sql = select("", "WHERE NOT is_tallied ORDER BY played_at, game, sheet");
        self.readable_rows(&sql, [], Version::read)
    }

    /// The same, and the sheets that were unfinished when they were tallied.
    pub fn crossword_games_without_tally(&self) -> Result<Vec<Version>> {
        self.readable_rows(&select("", "WHERE NOT is_tallied OR tally IS NULL"), [], Version::read)
    }

    /// Those that can be read, in any order.
    pub fn crossword_tallies<T: DeserializeOwned>(&self) -> Result<Vec<Tallied<T>>> {
        self.readable_rows(&select(", is_apart, tally", "WHERE is_tallied"), [], |row| {
            let (is_apart, Json(tally)) = (row.get(4)?, row.get(5)?);
            Ok(Tallied { version: Version::read(row)?, is_apart, tally })
        })
    }

    /// Saves the tallies with their cards, but for any whose game has been deleted or replaced meanwhile. A report
    /// stays if its basis does.
    pub fn save_crossword_tallies<T: Serialize>(
        &self,
        tallies: &[NewTally<T>],
        today: Date,
    ) -> Result<()> {
        let sql = "
            INSERT INTO crossword_reviews SELECT ?1, ?2, ?3, ?4, ?5, ?6, NULL
            WHERE EXISTS (SELECT 1 FROM crossword_games WHERE id = ?1 AND played_at = ?7)
                OR EXISTS (SELECT 1 FROM crossword_sheets WHERE id = ?2 AND played_at = ?7)
            ON CONFLICT DO UPDATE SET revision = ?3, lacks_list = ?4, basis = ?5, tally = ?6,
                report = iif(basis IS ?5, report, NULL)";
        self.write(|db| {
            for NewTally { version, tally, basis, lacks_list, missed_words } in tallies {
                let (game, sheet) = version.source.columns();
                let values = (
                    game,
                    sheet,
                    version.revision,
                    lacks_list,
                    basis,
                    tally.as_ref().map(Json),
                    version.played_at.as_millisecond(),
                );
                if db.prepare_cached(sql)?.execute(values)? > 0 {
                    missed_words.iter().try_for_each(|missed| add_missed(db, missed, today))?;
                }
            }
            Ok(())
        })
    }

    /// Those among that many of the `latest` games that lack a report or puzzles. The latest is last.
    pub fn unreviewed_crossword_games(&self, latest: u32) -> Result<Vec<Unreviewed>> {
        let rest = "WHERE is_tallied AND basis NOT NULL ORDER BY played_at DESC, game DESC, sheet DESC LIMIT ?1";
        let mut games =
            self.readable_rows(&select(", has_report, practised", rest), [latest], |row| {
                Ok(Unreviewed {
                    version: Version::read(row)?,
                    has_report: row.get(4)?,
                    has_puzzles: row.get(5)?,
                })
            })?;
        games.retain(|game| !game.has_report || !game.has_puzzles);
        games.reverse();
        Ok(games)
    }

    /// The report that was made on that `basis`, if it is kept and can be read.
    pub fn crossword_report<T: DeserializeOwned>(&self, basis: i64) -> Result<Option<T>> {
        let sql =
            "SELECT report FROM crossword_reviews WHERE basis = ?1 AND report NOT NULL LIMIT 1";
        let packed: Option<Vec<u8>> = self.readable_rows(sql, [basis], |row| row.get(0))?.pop();
        let json =
            packed.and_then(|packed| decompress_to_vec_with_limit(&packed, LONGEST_REPORT).ok());
        Ok(json.and_then(|json| serde_json::from_slice(&json).ok()))
    }

    /// Keeps `report` for `source`, and for any other game with that `basis`.
    pub fn save_crossword_report<T: Serialize>(
        &self,
        source: Option<Source>,
        basis: i64,
        report: &T,
    ) -> Result<()> {
        let Ok(json) = serde_json::to_vec(report) else { return Ok(()) };
        let (packed, (game, sheet)) =
            (compress_to_vec(&json, 6), source.map(Source::columns).unwrap_or_default());
        let sql = "UPDATE crossword_reviews SET basis = ?3, report = ?4 WHERE game = ?1 OR sheet = ?2 OR basis = ?3";
        self.write(|db| Ok(db.execute(sql, (game, sheet, basis, &packed)).map(drop)?))
    }

    /// Saves the puzzles that come from `source`, which then has them.
    pub fn add_crossword_puzzles_from(&self, source: Source, found: &[Puzzle]) -> Result<()> {
        let (game, sheet) = source.columns();
        self.write(|db| {
            db.execute("UPDATE crossword_games SET practised = 1 WHERE id = ?1", [game])?;
            db.execute("UPDATE crossword_sheets SET practised = 1 WHERE id = ?1", [sheet])?;
            found.iter().try_for_each(|puzzle| puzzles::add(db, puzzle).map(drop))
        })
    }
}
