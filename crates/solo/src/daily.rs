//! The game of the day.

use jiff::civil::Date;
use tilery_lexicon::Lexicon;

use crate::{Game, Settings};

/// How many turns a daily game has.
pub const DAILY_TURNS: u32 = 10;

impl Game {
    /// The game that everyone gets on `date`: default settings and [`DAILY_TURNS`] turns.
    pub fn daily(date: Date) -> Self {
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        let settings = Settings::standard(Some(DAILY_TURNS));
        Self::dealt(settings, digits.cast_unsigned(), Lexicon::BUILT_IN, Some(date))
    }
}

/// How many days in a row have a daily game among `finished`, which is in ascending order. The run
/// may end yesterday: it isn't broken until today is over.
pub fn streak(finished: &[Date], today: Date) -> usize {
    let was_played = |day: &Date| finished.binary_search(day).is_ok();
    let last = if was_played(&today) { Some(today) } else { today.yesterday().ok() };
    std::iter::successors(last, |day| day.yesterday().ok()).take_while(was_played).count()
}
