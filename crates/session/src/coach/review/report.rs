//! The review of a whole game.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Player, Record};
use tilery_engine::{Review, Verdict};

use super::turn::ReviewedTurn;
use crate::coach::figures::points;
use crate::wording::{count, short_names};

/// How many turns a review puts first, and how many of a game's become puzzles by themselves.
pub(super) const COSTLIEST: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub turns: Vec<ReviewedTurn>,
    pub(super) overview: Overview,
}

/// What depends on all turns, and so may change when any one is judged again.
#[derive(Serialize, Deserialize)]
pub(crate) struct Overview {
    summaries: Vec<Summary>,
    /// The indexes of the turns that were worse than good, from the costliest down.
    slips: Vec<usize>,
}

/// How one player did.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    /// The name for a narrow column.
    pub short_name: String,
    /// Their chance of winning before each turn, and last after the final one.
    pub chances: Vec<f32>,
    /// Whether they missed a play that is worth practising.
    has_missed_plays: bool,
    judged_turns: usize,
    best_turns: usize,
    points_lost: f32,
}

impl Report {
    /// One for each player.
    pub fn summaries(&self) -> &[Summary] {
        &self.overview.summaries
    }

    /// The few turns that lost the most, from the costliest down. With `player`, only theirs.
    pub fn costliest(&self, player: Option<usize>) -> impl Iterator<Item = &ReviewedTurn> {
        self.slips(player).take(COSTLIEST)
    }

    /// Whether `player`, or else anyone, missed a play that is worth practising.
    pub fn has_missed_plays(&self, player: Option<usize>) -> bool {
        match player {
            Some(player) => self.summaries()[player].has_missed_plays,
            None => self.summaries().iter().any(|summary| summary.has_missed_plays),
        }
    }

    /// All turns that were worse than good, in the same order.
    pub(super) fn slips(&self, player: Option<usize>) -> impl Iterator<Item = &ReviewedTurn> {
        let slips = self.overview.slips.iter().map(|&at| &self.turns[at]);
        slips.filter(move |turn| turn.is_by(player))
    }
}

impl Overview {
    pub(super) fn of(
        review: &Review,
        record: &Record,
        has_missed_plays: impl Fn(usize) -> bool,
    ) -> Self {
        Self {
            summaries: (0..record.players.len())
                .map(|at| Summary {
                    has_missed_plays: has_missed_plays(at),
                    ..Summary::of(review, record, at)
                })
                .collect(),
            slips: review.costliest(None).iter().map(|(turn, _)| turn.number - 1).collect(),
        }
    }
}

impl Summary {
    fn of(review: &Review, record: &Record, player: usize) -> Self {
        let own = review.turns.iter().filter(|turn| turn.player == player);
        let judged: Vec<_> = own.filter_map(|turn| turn.judgement.as_ref().ok()).collect();
        Self {
            name: record.players[player].name().to_owned(),
            short_name: short_names(record.players.iter().map(Player::name)).remove(player),
            chances: review.chances(player),
            has_missed_plays: false,
            judged_turns: judged.len(),
            best_turns: judged.iter().filter(|it| it.verdict() == Verdict::Best).count(),
            points_lost: judged.iter().map(|judgement| judgement.points_lost()).sum(),
        }
    }

    /// `Ann: the best move in 4 of 12 turns, and 6.5 points lost a turn.`
    pub fn sentence(&self) -> String {
        let Self { name, judged_turns, best_turns, .. } = self;
        if *judged_turns == 0 {
            return format!("{name}: no turn could be judged.");
        }
        let turns = count(judged_turns, "turn");
        let lost = points(self.points_lost / *judged_turns as f32);
        format!("{name}: the best move in {best_turns} of {turns}, and {lost} points lost a turn.")
    }
}
