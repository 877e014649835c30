//! How well a person plays, on the scale of the computer's levels.

use tilery_crossword::Strength;

/// The scale is in points: each level's mean lead over the one below, summed from the first. Above the
/// expert, where levels win by more than their points show, it is the lead that would win as often.
const LEADS: [f32; 20] = [
    0.0, 21.0, 49.0, 78.0, 106.0, 132.0, 166.0, 203.0, 240.0, 277.0, 313.0, 351.0, 385.0, 434.0,
    479.0, 526.0, 578.0, 590.0, 598.0, 614.0,
];
/// Where a newcomer is thought to be, and by how much that may be off.
const FIRST_GUESS: f32 = 240.0;
const FIRST_DOUBT: f32 = 200.0;
/// How much a person's skill may change from one game to the next.
const DRIFT: f32 = 7.0;
/// How much the lead varies by luck, in a game at the bottom of the scale and in one at the top.
const LUCK: [f32; 2] = [35.0, 100.0];

/// Between two people of one level, the mean score is this at the bottom of the scale, and each point more
/// is worth that many on it. Both come from the levels' games against their neighbours.
const LEAST_MEAN_SCORE: f32 = 147.0;
const POINTS_PER_SCORE: f32 = 1.9;
/// The rating at the bottom of the scale, and what each point adds. An expert then has about 1950, as at a
/// club.
const LEAST_RATING: f32 = 500.0;
const RATING_PER_POINT: f32 = 2.5;

/// A running estimate from a person's games. It is a Kalman filter: each game's
/// final lead is a noisy measure of the distance between the two players, and tells far more than who
/// won. The first games move the estimate a long way, and later ones a little.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    points: f32,
    variance: f32,
}

impl Default for Skill {
    fn default() -> Self {
        Self { points: FIRST_GUESS, variance: FIRST_DOUBT * FIRST_DOUBT }
    }
}

impl Skill {
    /// The estimate after one more game of two, which the person ended `lead` points ahead of `opponent`.
    #[must_use]
    pub fn after(self, opponent: Strength, lead: i32) -> Self {
        self.against(place_of(opponent), lead as f32)
    }

    /// The same after a whole game against another person, whose level is not known. The sum of the
    /// `scores`, the person's own first, says how good the two are together.
    #[must_use]
    pub fn after_scores(self, scores: [i32; 2]) -> Self {
        let [own, other] = scores.map(|score| score as f32);
        let together = (own.midpoint(other) - LEAST_MEAN_SCORE) * POINTS_PER_SCORE;
        self.against(together - (own - other) / 2.0, own - other)
    }

    /// The estimate as a rating, from about 500 for level 1 to 2000 for the champion.
    pub fn rating(self) -> u32 {
        (LEAST_RATING + RATING_PER_POINT * self.points).round() as u32
    }

    fn against(self, opponent: f32, lead: f32) -> Self {
        let top = LEADS[LEADS.len() - 1];
        let height = (opponent.midpoint(self.points) / top).clamp(0.0, 1.0);
        let luck = LUCK[0] + (LUCK[1] - LUCK[0]) * height;
        let variance = self.variance + DRIFT * DRIFT;
        let spread = (variance + luck * luck).sqrt();
        // One freak game must not undo all the others.
        let surprise = (opponent + lead - self.points).clamp(-2.5 * spread, 2.5 * spread);
        let trust = variance / (spread * spread);
        Self {
            points: (self.points + trust * surprise).clamp(-LUCK[0], top + LUCK[1]),
            variance: (1.0 - trust) * variance,
        }
    }

    /// The level that the person would beat as often as not.
    pub fn matching(self) -> Strength {
        let distance = |strength: &Strength| (place_of(*strength) - self.points).abs();
        Strength::all().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }
}

fn place_of(strength: Strength) -> f32 {
    LEADS[usize::from(strength.number() - 1)]
}
