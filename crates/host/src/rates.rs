//! A limit on how fast requests may come: a leaky bucket for each link or address.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

const BURST: u32 = 600;
/// That is 100 a second.
const INTERVAL: Duration = Duration::from_millis(10);
/// From this many buckets on, the empty ones are forgotten.
const TIDIED_FROM: usize = 10_000;

/// For each key, when its bucket will be empty.
pub struct Rates<K>(HashMap<K, Instant>);

impl<K: Hash + Eq> Rates<K> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    /// Counts a request, unless it is one too many.
    pub fn allows(&mut self, key: K, now: Instant) -> bool {
        if self.0.len() >= TIDIED_FROM {
            self.0.retain(|_, empty_at| *empty_at > now);
        }
        let empty_at = self.0.entry(key).or_insert(now);
        let has_room = empty_at.saturating_duration_since(now) < INTERVAL * BURST;
        if has_room {
            *empty_at = now.max(*empty_at) + INTERVAL;
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_burst_each_key_gets_its_rate() {
        let (mut rates, start) = (Rates::new(), Instant::now());
        let mut allowed = |key, now| (0..1000).filter(|_| rates.allows(key, now)).count();
        assert_eq!([allowed("ann", start), allowed("ben", start)], [600, 600]);
        assert_eq!(allowed("ann", start + Duration::from_secs(2)), 200);
        assert_eq!(allowed("ann", start + Duration::from_secs(60)), 600);
    }
}
