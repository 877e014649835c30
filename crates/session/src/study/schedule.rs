//! When a card comes back, by FSRS: the free spaced repetition scheduler.

use chrono::{DateTime, TimeDelta};
use jiff::ToSpan;
use jiff::civil::Date;
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};
use serde::Serialize;
use tilery_store::study::Memory;

use super::days_between;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// Every answer was found, and nothing wrong was tried.
    Known,
    Missed,
}

/// The memory of a card after it was answered `today`, and the day on which it is due. A missed card
/// stays due until it is known.
pub(super) fn after(before: Option<Memory>, grade: Grade, today: Date) -> (Memory, Date) {
    let (mut card, mut days) = (Card::default(), 0);
    if let Some(Memory { stability, difficulty, answered_on }) = before {
        days = days_between(answered_on, today).max(0);
        // A second answer on one day says less about the days to come.
        let state = if days == 0 { State::Learning } else { State::Review };
        card = Card { stability, difficulty, state, last_review: DateTime::UNIX_EPOCH, ..card };
    }
    let rating = if grade == Grade::Known { Rating::Good } else { Rating::Again };
    let now = DateTime::UNIX_EPOCH + TimeDelta::days(days.into());
    let Card { stability, difficulty, .. } = FSRS::default().next(card, now, rating).card;
    let rest = match grade {
        Grade::Known => Parameters::default().next_interval(stability, days.into()) as i32,
        Grade::Missed => 0,
    };
    (Memory { stability, difficulty, answered_on: today }, today.saturating_add(rest.days()))
}
