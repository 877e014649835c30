//! Counting what the next player does after a candidate.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tilery_crossword::Play;

use crate::position::{CompactMove, CompactRack, RACK_SIZE};

/// How many of the likeliest replies are named.
const NAMED: usize = 3;

/// The next player's turn after a candidate, over all its samples.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replies {
    /// What it scores on average.
    pub score: f32,
    /// How often it is a bingo, from 0 to 1.
    pub bingos: f32,
    /// The plays that came most often, and more than once.
    pub likeliest: Vec<Reply>,
}

/// One of the likeliest [`Replies`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// The play, on the board as the candidate leaves it.
    pub play: Play,
    /// Its points.
    pub score: i32,
    /// How often it came, from 0 to 1.
    pub share: f32,
}

#[derive(Default)]
pub(super) struct ReplyCounts {
    turns: u32,
    points: i64,
    bingos: u32,
    plays: BTreeMap<CompactMove, u32>,
}

impl ReplyCounts {
    pub(super) fn add(&mut self, reply: CompactMove) {
        self.turns += 1;
        self.points += i64::from(reply.score);
        self.bingos += u32::from(reply.tiles().count() == RACK_SIZE);
        if reply.is_play() {
            // One play comes from many racks, each with its own mask.
            *self.plays.entry(CompactMove { used: 0, ..reply }).or_default() += 1;
        }
    }

    /// There is none before the first reply.
    pub(super) fn summary(&self) -> Option<Replies> {
        let turns = (self.turns > 0).then_some(self.turns as f32)?;
        let mut repeated: Vec<_> = self.plays.iter().filter(|&(_, &count)| count > 1).collect();
        repeated.sort_by_key(|&(mv, &count)| Reverse((count, mv.score)));
        let named = |(mv, &count): (&CompactMove, &u32)| {
            let play = mv.to_move(CompactRack::default()).play()?.clone();
            Some(Reply { play, score: mv.score, share: count as f32 / turns })
        };
        Some(Replies {
            score: self.points as f32 / turns,
            bingos: self.bingos as f32 / turns,
            likeliest: repeated.into_iter().take(NAMED).filter_map(named).collect(),
        })
    }
}
