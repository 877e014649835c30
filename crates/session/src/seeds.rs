//! Where the seeds of games, shuffles and searches come from.

use std::cell::Cell;
use std::rc::Rc;

use tilery_tiles::Rng;

use crate::platform::Entropy;

/// Clones draw from one sequence.
#[derive(Clone)]
pub struct Seeds {
    entropy: Rc<dyn Entropy>,
    /// What `--seed` gave.
    fixed: Option<u64>,
    used: Rc<Cell<u64>>,
}

impl Seeds {
    pub(crate) fn new(entropy: Rc<dyn Entropy>, fixed: Option<u64>) -> Self {
        Self { entropy, fixed, used: Rc::default() }
    }

    /// The seed that makes this run repeatable, if it is. A search then counts samples, not time.
    pub fn fixed(&self) -> Option<u64> {
        self.fixed
    }

    /// A new seed. With `--seed N` the first is N, and the rest follow from it.
    pub fn draw(&self) -> u64 {
        let used = self.used.replace(self.used.get() + 1);
        match self.fixed {
            Some(seed) if used == 0 => seed,
            Some(seed) => Rng::stream(seed, used).bits(),
            None => self.entropy.random_bits(),
        }
    }
}
