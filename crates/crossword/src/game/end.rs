//! Counting the racks and the clocks, and ranking the players.

use tilery_tiles::{Rack, Tile};

use crate::{EntryKind, Game, Style};

/// How a game ended. A number is a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The player used their last tile with the bag empty.
    WentOut(usize),
    /// Too many scoreless turns came in a row.
    Scoreless,
    /// The player gave up.
    Resigned(usize),
    /// The player passed the limit on overtime.
    OutOfTime(usize),
}

impl Ending {
    /// The seat that loses whatever the score.
    pub fn conceded(self) -> Option<usize> {
        match self {
            Self::Resigned(seat) | Self::OutOfTime(seat) => Some(seat),
            Self::WentOut(_) | Self::Scoreless => None,
        }
    }
}

impl Game {
    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// Each seat's place, from 1. Those who are tied share one.
    pub fn ranks(&self) -> Vec<usize> {
        let standing = |seat: usize| {
            let stayed = self.ending.and_then(Ending::conceded) != Some(seat);
            let racks_break_ties = self.setup.rules.style == Style::Home;
            // Of two equal scores, the one that owes less to the racks was ahead before them.
            let tie_break = if racks_break_ties { -self.rack_adjustment(seat) } else { 0 };
            (stayed, self.scores()[seat], tie_break)
        };
        let standings: Vec<_> = (0..self.seats().len()).map(standing).collect();
        standings
            .iter()
            .map(|own| 1 + standings.iter().filter(|&other| other > own).count())
            .collect()
    }

    /// What `seat` gained or lost when the racks were counted.
    pub fn rack_adjustment(&self, seat: usize) -> i32 {
        self.points(seat, |kind| matches!(kind, EntryKind::RackGain(_) | EntryKind::RackLoss(_)))
    }

    /// What `seat` lost for overtime, as a negative number.
    pub fn time_adjustment(&self, seat: usize) -> i32 {
        self.points(seat, |kind| *kind == EntryKind::TimePenalty)
    }

    fn points(&self, seat: usize, counts: impl Fn(&EntryKind) -> bool) -> i32 {
        let own = self.entries[self.setup.history.len()..].iter().filter(|e| e.player == seat);
        own.filter(|entry| counts(&entry.kind)).map(|entry| entry.points).sum()
    }

    pub(super) fn finish(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.before_play = None;
        match ending {
            Ending::WentOut(seat) => self.count_going_out(seat),
            Ending::Scoreless => self.deduct_racks(),
            Ending::Resigned(_) | Ending::OutOfTime(_) => return,
        }
        let Some(clock) = self.setup.rules.clock else { return };
        for seat in 0..self.seats().len() {
            let penalty = clock.penalty(self.time_used[seat]);
            if penalty > 0 {
                self.write(seat, self.racks[seat].clone(), EntryKind::TimePenalty, -penalty);
            }
        }
    }

    fn count_going_out(&mut self, seat: usize) {
        let left: Vec<Tile> = self.racks.iter().flat_map(|rack| rack.iter().copied()).collect();
        let value = self.setup.tiles.value(&left) as i32;
        if self.setup.rules.style == Style::Tournament && self.seats().len() == 2 {
            self.write(seat, Rack::default(), EntryKind::RackGain(left), 2 * value);
        } else if !left.is_empty() {
            self.write(seat, Rack::default(), EntryKind::RackGain(left), value);
            self.deduct_racks();
        }
    }

    fn deduct_racks(&mut self) {
        for (seat, rack) in self.racks.clone().into_iter().enumerate() {
            if !rack.is_empty() {
                let (value, tiles) = (self.setup.tiles.value(&rack) as i32, rack.to_vec());
                self.write(seat, rack, EntryKind::RackLoss(tiles), -value);
            }
        }
    }
}
