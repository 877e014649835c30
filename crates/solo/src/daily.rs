//! The game of the day.

use std::fmt;

use jiff::civil::Date;
use tilery_lexicon::Lexicon;
use tilery_tiles::Letter;

use crate::{Action, Game, Settings};

/// How many turns a daily game has.
pub const DAILY_TURNS: u32 = 10;
/// Par, as a percentage of what the best allowed word of every turn would score.
const PAR_PERCENT: u32 = 75;

/// What a daily game's score is called, from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rank {
    /// Under half of par.
    Explorer,
    /// Half of par.
    Speller,
    /// Three quarters of it.
    Scribe,
    /// Par.
    Wordsmith,
    /// A sixth over par.
    Wizard,
    /// A third over par, which is all that the best words would score.
    Genius,
}

impl Rank {
    /// Every rank, from the lowest up.
    pub const ALL: &[Self] =
        &[Self::Explorer, Self::Speller, Self::Scribe, Self::Wordsmith, Self::Wizard, Self::Genius];

    /// The rank of `score`.
    pub fn of(score: u32, par: u32) -> Self {
        let mut reached = Self::ALL.iter().copied().filter(|rank| score >= rank.least_score(par));
        reached.next_back().unwrap_or(Self::Explorer)
    }

    /// The score that earns it.
    pub fn least_score(self, par: u32) -> u32 {
        let twelfths = [0, 6, 9, 12, 14, 16][self as usize];
        par.saturating_mul(twelfths).div_ceil(12)
    }
}

/// Writes the rank's name, with a capital.
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Game {
    /// The game that everyone gets on `date`: default settings and [`DAILY_TURNS`] turns.
    pub fn daily(date: Date) -> Self {
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        let settings = Settings::standard(Some(DAILY_TURNS));
        Self::dealt(settings, digits.cast_unsigned(), Lexicon::BUILT_IN, Some(date))
    }

    /// A good score for this game's deal, which must have a limit on turns: three quarters of what
    /// following the [advice](Self::advice) would make. How the game has gone does not change it.
    pub fn par(&self, words: &Lexicon, allowed: impl Fn(&[Letter]) -> bool) -> u32 {
        let mut game = self.as_dealt();
        for _ in 0..self.settings().max_turns().unwrap_or_default() {
            let action = match game.advice(words, &allowed) {
                Some(advice) => Action::Word { word: advice.word.word, slot: None },
                None => Action::Swap(game.alphabet().write_tiles(game.rack())),
            };
            let Ok(event) = game.decide(&action, words) else { break };
            game.apply(event).expect("a decided event applies");
        }
        game.score().saturating_mul(PAR_PERCENT) / 100
    }
}

/// How many days in a row have a daily game among `finished`, which is in ascending order. The run
/// may end yesterday: it isn't broken until today is over.
pub fn streak(finished: &[Date], today: Date) -> usize {
    let was_played = |day: &Date| finished.binary_search(day).is_ok();
    let last = if was_played(&today) { Some(today) } else { today.yesterday().ok() };
    std::iter::successors(last, |day| day.yesterday().ok()).take_while(was_played).count()
}

/// The most days in a row that have ever had a daily game among `finished`, which is in ascending
/// order.
pub fn longest_streak(finished: &[Date]) -> usize {
    let runs = finished.chunk_by(|day, next| day.tomorrow().is_ok_and(|after| after == *next));
    runs.map(<[Date]>::len).max().unwrap_or_default()
}
