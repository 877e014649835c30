//! What the daily game has beside any other: a par, a rank, and a result to share.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tilery_solo::{DAILY_TURNS, Grade, Rank};

use super::summary::Summary;
use crate::wording::count;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    pub par: u32,
}

/// How the days in a row stand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub days: usize,
    pub longest: usize,
}

impl Daily {
    pub fn rank(self, score: u32) -> Rank {
        Rank::of(score, self.par)
    }

    /// `12 over par`.
    pub fn against_par(self, score: u32) -> String {
        match (score.abs_diff(self.par), score > self.par) {
            (0, _) => "level with par".to_owned(),
            (points, true) => format!("{points} over par"),
            (points, false) => format!("{points} short of par"),
        }
    }

    /// The result as text to send to others. It gives no word and no letter away.
    pub fn to_share(self, summary: &Summary) -> String {
        let Summary { score, used_hints, turns, .. } = summary;
        let square = |grade| match grade {
            Some(Grade::Perfect) => '🟩',
            Some(Grade::Great) => '🟨',
            Some(Grade::Good) => '🟧',
            _ => '⬜',
        };
        let squares: String = turns.iter().map(|turn| square(turn.grade)).collect();
        let mut result =
            format!("{}, par {}: {}", count(score, "point"), self.par, self.rank(*score));
        if *used_hints {
            result += ", with hints";
        }
        if turns.len() < DAILY_TURNS as usize {
            result += &format!(", ended after {}", count(turns.len(), "turn"));
        }
        format!("Tilery daily {}\n{result}\n{squares}", self.date)
    }
}

impl Streak {
    pub fn sentence(self) -> String {
        format!(
            "Your daily streak is {}, and your longest {}.",
            count(self.days, "day"),
            self.longest
        )
    }
}
