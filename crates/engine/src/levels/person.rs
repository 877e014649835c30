//! The levels that play like people. They take the best play that they see, but they know fewer
//! words, overlook more, and think less about what they keep.

use super::vocabulary::{Familiarity, Vocabulary};
use crate::board::{ALL_LINES, Action, BLANK, Choice, Grid, Hand, RACK, Scene, bits};
use crate::generate::Best;
use crate::index::scramble;
use crate::searcher::Searcher;
use crate::value::Worths;

/// What a kind of player knows and notices. Chances are from 0 to 1.
pub(super) struct Person {
    /// The rarest words that they play.
    knows: Familiarity,
    /// The chance of knowing a rare word of more than three letters. Club players learn the short ones.
    recalls: f32,
    /// The chance of seeing a play, by the number of its tiles.
    sees: [f32; RACK],
    /// The chance of still seeing it for each further word that it forms.
    sees_crossing: f32,
    /// How much of a leave's value they weigh, in percent.
    foresight: i32,
    /// Whether they exchange only when they can find no play.
    plays_on: bool,
}

impl Person {
    pub(super) const BEGINNER: Self = Self {
        knows: Familiarity::Everyday,
        recalls: 0.0,
        sees: [0.25, 0.25, 0.25, 0.15, 0.04, 0.0, 0.0],
        sees_crossing: 0.1,
        foresight: 0,
        plays_on: true,
    };
    pub(super) const CASUAL: Self = Self {
        knows: Familiarity::Common,
        recalls: 0.0,
        sees: [0.7, 0.6, 0.5, 0.4, 0.25, 0.12, 0.06],
        sees_crossing: 0.5,
        foresight: 25,
        plays_on: true,
    };
    pub(super) const CLUB: Self = Self {
        knows: Familiarity::Rare,
        recalls: 0.3,
        sees: [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.5],
        sees_crossing: 0.85,
        foresight: 80,
        plays_on: false,
    };

    pub(super) fn choose(
        &self,
        searcher: &mut Searcher,
        scene: &Scene,
        hand: Hand,
        seed: u64,
    ) -> Action {
        let kit = searcher.kit;
        let vocabulary = kit.vocabulary.get_or_init(|| Vocabulary::of(&kit.words));
        let worths = Worths::new(kit, scene, hand);
        let swaps =
            hand.subsets().filter(|used| used.count_ones() as usize <= scene.most_exchanged());
        let swap = swaps.map(|used| worths.choice(Action::exchange(used))).max();
        let fallback = swap.map_or(Action::PASS, |swap| swap.action);

        let weighed = worths
            .play
            .map(|worth| worth / 100 * self.foresight + worth % 100 * self.foresight / 100);
        searcher.generator.take(hand, &weighed);
        // Nobody juggles more than two blanks.
        let tiles = bits(hand.copies(BLANK)).skip(2).fold(hand.all(), |all, at| all & !(1 << at));
        let mut best_of = |accepts: &dyn Fn(&Action) -> bool| {
            let mut best =
                Best::new(Choice { equity: i32::MIN / 2, action: Action::PASS }, accepts);
            searcher.generator.search(
                &scene.grid,
                ALL_LINES,
                tiles,
                scene.rules.bingo_bonus,
                &mut best,
            );
            best.choice.action.is_play().then_some(best.choice.action)
        };
        let known = |play: &Action| scene.grid.words(play).all(|word| self.knows(vocabulary, word));
        // Someone who sees nothing at first looks again, and harder.
        let mut looks = [1.0, 3.0, 10.0, f32::INFINITY].into_iter();
        let play = looks.find_map(|effort| {
            best_of(&|play| {
                luck(play, seed) < effort * self.chance(play, &scene.grid) && known(play)
            })
        });
        // The share of an unknown list that they know is a guess, and must not stall a small list.
        let play = play.or_else(|| match vocabulary {
            Vocabulary::Unknown => best_of(&|play| self.chance(play, &scene.grid) > 0.0),
            Vocabulary::English(_) => None,
        });
        match (play, swap) {
            (Some(play), Some(swap)) if !self.plays_on && swap > worths.choice(play) => swap.action,
            _ => play.unwrap_or(fallback),
        }
    }

    fn knows(&self, vocabulary: &Vocabulary, word: u128) -> bool {
        let familiarity = vocabulary.familiarity(word);
        let recalled =
            || word >> 24 == 0 || fraction(word as u64 ^ (word >> 61) as u64) < self.recalls;
        familiarity <= self.knows && (familiarity != Familiarity::Rare || recalled())
    }

    fn chance(&self, play: &Action, grid: &Grid) -> f32 {
        let crossings = (play.placed & grid.lines[usize::from(play.line)].crossed).count_ones();
        let sees = self.sees[play.placed.count_ones() as usize - 1];
        (0..crossings).fold(sees, |chance, _| chance * self.sees_crossing)
    }
}

/// A number from 0 to 1 for one play on one turn, whatever the order in which plays are found.
fn luck(play: &Action, seed: u64) -> f32 {
    let letters =
        play.faces.iter().fold(0, |all, &face| all << 8 | u64::from(face & !Action::AS_BLANK));
    let place = u64::from(play.line) << 16 | u64::from(play.placed);
    fraction(scramble(scramble(seed) ^ letters) ^ place)
}

fn fraction(seed: u64) -> f32 {
    (scramble(seed) >> 40) as f32 / (1 << 24) as f32
}
