//! The running sums of a training, and the tables that they give.

use tilery_tiles::TileSet;

use crate::Engine;
use crate::position::{CompactRack, RACK_SIZE};
use crate::stored::{Damaged, Reader, Writer, require};
use crate::tables::{LEADS, LeaveNumbering, LeaveValues, Tables, WinChances};

/// What a leave's parts say about it counts for this many racks that held it.
const PRIOR_RACKS: f64 = 80.0;
/// A row of win chances borrows from its neighbours until it has this many turns.
const ENOUGH_TURNS: f64 = 1000.0;
/// The general bell curve counts for this many turns.
const PRIOR_TURNS: f64 = 20.0;

/// All that the games so far have shown. A table's entry is a mean of this, shrunk towards a prior,
/// so that a leave which was seldom seen gets a sensible value too.
pub(super) struct Evidence {
    numbering: LeaveNumbering,
    /// For each leave, how many racks held it, and the sum of their gains.
    leaves: Vec<[f64; 2]>,
    /// For each number of tiles unseen, how often the player on turn went on to each gain.
    turns: Vec<[f64; LEADS]>,
    step: f64,
}

impl Evidence {
    pub(super) fn new(tiles: &TileSet) -> Self {
        let numbering = LeaveNumbering::new(tiles, RACK_SIZE - 1);
        Self {
            leaves: vec![[0.0; 2]; numbering.count()],
            turns: vec![[0.0; LEADS]; WinChances::rows(tiles)],
            step: WinChances::step(tiles).into(),
            numbering,
        }
    }

    /// Makes all that is here count for only `share` of what it did.
    pub(super) fn fade(&mut self, share: f64) {
        let sums = self.leaves.as_flattened_mut().iter_mut().chain(self.turns.as_flattened_mut());
        for sum in sums {
            *sum *= share;
        }
    }

    /// Credits every subset of `rack`. One that it holds twice over counts twice, which is how much
    /// likelier it is to draw into this rack.
    pub(super) fn add_rack(&mut self, rack: CompactRack, gain: f32) {
        for number in self.numbering.of_subsets(rack) {
            let [racks, gains] = &mut self.leaves[number as usize];
            *racks += 1.0;
            *gains += f64::from(gain);
        }
    }

    /// Shares a gain between the two nearest places of its row.
    pub(super) fn add_turn(&mut self, unseen: usize, gain: i64) {
        let last = self.turns.len() - 1;
        let place = (gain as f64 / self.step + (LEADS / 2) as f64).clamp(0.0, (LEADS - 1) as f64);
        let below = (place as usize).min(LEADS - 2);
        let row = &mut self.turns[unseen.min(last)];
        row[below] += 1.0 - (place - below as f64);
        row[below + 1] += place - below as f64;
    }

    pub(super) fn tables(&self, engine: &Engine) -> Tables {
        let tiles = engine.tiles();
        let general = Tables::general(engine.words(), tiles).leaves;
        let leaves = LeaveValues::from_fn(&self.numbering, |shorter, leave| {
            let prior = match leave.len() {
                ..=2 => general.of_subsets(leave)[usize::from(leave.all())].into(),
                _ => by_parts(shorter, leave),
            };
            let [racks, gains] = self.leaves[self.numbering.of(&leave)];
            ((gains + prior * PRIOR_RACKS) / (racks + PRIOR_RACKS)) as f32
        });
        Tables {
            leaves,
            network: None,
            win_chances: WinChances::from_distributions(tiles, |unseen| {
                self.distribution(tiles, unseen)
            }),
        }
    }

    /// The weight of each gain, with that many tiles unseen.
    fn distribution(&self, tiles: &TileSet, unseen: usize) -> [f64; LEADS] {
        let mut distribution = WinChances::general_distribution(tiles, unseen);
        let weight = PRIOR_TURNS / distribution.iter().sum::<f64>();
        for turns in &mut distribution {
            *turns *= weight;
        }
        let mut nearest: Vec<_> = (0..self.turns.len()).collect();
        nearest.sort_by_key(|row| row.abs_diff(unseen));
        for row in nearest.into_iter().take(2 * RACK_SIZE + 1) {
            for (sum, turns) in distribution.iter_mut().zip(self.turns[row]) {
                *sum += turns;
            }
            if distribution.iter().sum::<f64>() >= ENOUGH_TURNS {
                break;
            }
        }
        distribution
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.list(self.leaves.as_flattened().iter().map(|sum| sum.to_le_bytes()));
        writer.list(self.turns.as_flattened().iter().map(|sum| sum.to_le_bytes()));
    }

    pub(super) fn read(&mut self, reader: &mut Reader) -> Result<(), Damaged> {
        for sums in [self.leaves.as_flattened_mut(), self.turns.as_flattened_mut()] {
            let stored = reader.values(f64::from_le_bytes)?;
            require(stored.len() == sums.len())?;
            sums.copy_from_slice(&stored);
        }
        Ok(())
    }
}

/// What the shorter leaves within `leave` say that it is worth, averaged over its pairs of tiles.
fn by_parts(shorter: &LeaveValues, leave: CompactRack) -> f64 {
    let (values, all) = (shorter.of_subsets(leave), usize::from(leave.all()));
    let pairs = (0..leave.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let total: i32 = pairs.clone().map(|(a, b)| shorter.by_parts(leave, &values, all, a, b)).sum();
    f64::from(total) / pairs.count() as f64
}
