//! Counting the racks and the clocks, and ranking the players.

use tilery_tiles::{Rack, Tile, TileSet};

use crate::{Entry, EntryKind, Game, Style};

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
            Ending::WentOut(_) | Ending::Scoreless => {
                for line in count_racks(&self.racks, self.setup.rules.style, &self.setup.tiles) {
                    self.write(line.player, line.rack, line.kind, line.points);
                }
            }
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
}

/// The lines, as yet without totals, for the `racks` left at the end. An empty one went out.
pub(crate) fn count_racks(racks: &[Rack], style: Style, set: &TileSet) -> Vec<Entry> {
    let left: Vec<Tile> = racks.iter().flat_map(|rack| rack.iter().copied()).collect();
    let gain = |seat, times| {
        let points = times * set.value(&left) as i32;
        Entry::new(seat, Rack::default(), EntryKind::RackGain(left.clone()), points, 0)
    };
    let loss = |(seat, rack): (usize, &Rack)| {
        let points = -(set.value(rack) as i32);
        Entry::new(seat, rack.clone(), EntryKind::RackLoss(rack.to_vec()), points, 0)
    };
    let losses = racks.iter().enumerate().filter(|(_, rack)| !rack.is_empty()).map(loss);
    match racks.iter().position(|rack| rack.is_empty()).filter(|_| !left.is_empty()) {
        Some(seat) if style == Style::Tournament && racks.len() == 2 => vec![gain(seat, 2)],
        went_out => went_out.map(|seat| gain(seat, 1)).into_iter().chain(losses).collect(),
    }
}
