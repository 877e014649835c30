//! Learning the second ranking from self-play.
//!
//! The expert plays itself, and on each turn a few of its best moves get a few rollouts. Each of those
//! is mostly luck, but over millions the network finds what in a move's description explains the rest.
//! So it learns to guess what a simulation would say, in a thousandth of the time.

use rayon::prelude::*;
use tilery_crossword::Layout;
use tilery_tiles::Rng;

use super::descent::Descent;
use super::lesson::Lesson;
use super::trials::{for_each_turn, try_moves};
use crate::Engine;
use crate::searcher::Searcher;
use crate::stored::{Damaged, Reader, Writer};
use crate::tables::{Network, Tables};

const MAGIC: &[u8] = b"tilery-ranking\x01";
/// How many games a round has, and how many deals each move is tried on.
const ROUND: u64 = 1000;
const DEALS: usize = 4;
/// How often the lessons of a round are gone through, and how many make one step.
const EPOCHS: usize = 2;
const BATCH: usize = 16;
/// The size of the first steps. They shrink with the root of the games played, in these units.
const RATE: f32 = 0.003;
const RATE_GAMES: f32 = 10_000.0;
/// How many games a network that is trained already counts for, so that a few more can't spoil it.
const HEAD_START: u64 = 1_000_000;

/// A run of self-play that learns the second ranking for an engine's words, tiles and leave values. It
/// can be saved and resumed between rounds.
pub struct RankingTraining {
    engine: Engine,
    seed: u64,
    games: u64,
    head_start: u64,
    /// `None` until there are examples, if it starts from nothing.
    descent: Option<Descent>,
}

impl RankingTraining {
    /// Goes on from the ranking that `engine` has.
    pub fn new(engine: &Engine, seed: u64) -> Self {
        let descent = Some(Descent::new(engine.data.tables.network().clone()));
        Self { descent, head_start: HEAD_START, ..Self::from_nothing(engine, seed) }
    }

    /// Starts from no knowledge at all, as the built-in ranking did. That takes far more games.
    pub fn from_nothing(engine: &Engine, seed: u64) -> Self {
        engine.build_index();
        Self { engine: engine.clone(), seed, games: 0, head_start: 0, descent: None }
    }

    /// Goes on from what [`Self::to_bytes`] saved for the same tiles.
    pub fn resume(engine: &Engine, bytes: &[u8]) -> Result<Self, Damaged> {
        let mut reader = Reader::new(bytes, MAGIC, engine.tiles_fingerprint())?;
        let mut training = Self::from_nothing(engine, reader.number()?);
        (training.games, training.head_start) = (reader.number()?, reader.number()?);
        training.descent = reader.optional(Descent::read)?;
        Ok(training)
    }

    /// All that is needed to [`resume`](Self::resume).
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::new(MAGIC, self.engine.tiles_fingerprint());
        for number in [self.seed, self.games, self.head_start] {
            writer.number(number);
        }
        if let Some(descent) = &self.descent {
            descent.write(&mut writer);
        }
        writer.finish()
    }

    /// How many games have been played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The engine's tables with the ranking so far, for [`Engine::with_tables`].
    pub fn tables(&self) -> Vec<u8> {
        let network = self.descent.as_ref().map(|descent| descent.settled.clone());
        Tables { network, ..self.engine.data.tables.clone() }.to_bytes(self.engine.tiles())
    }

    /// Plays one round, of `most_games` or fewer, on all of rayon's threads, and learns from it.
    /// `game_over` is called after each game.
    pub fn play_round(&mut self, most_games: u64, game_over: impl Fn() + Sync) {
        let data = &*self.engine.data;
        let opening = Searcher::new(data).opening(&Layout::default());
        let numbers = self.games..self.games + ROUND.min(most_games);
        let play = |searcher: &mut Searcher, game: u64| {
            let (mut lessons, mut rng) = (Vec::new(), Rng::stream(self.seed, game));
            for_each_turn(searcher, &opening, &mut rng, |searcher, state, rack, seed| {
                let trials = try_moves(searcher, state, rack, DEALS, seed);
                lessons.extend(Lesson::new(searcher, state, rack, &trials));
            });
            game_over();
            lessons
        };
        let round: Vec<_> =
            numbers.clone().into_par_iter().map_init(|| Searcher::new(data), play).collect();
        self.learn(round.iter().flatten().collect());
        self.games = numbers.end;
    }

    fn learn(&mut self, mut lessons: Vec<&Lesson>) {
        if lessons.is_empty() {
            return;
        }
        let mut rng = Rng::stream(!self.seed, self.games);
        let descent = self.descent.get_or_insert_with(|| {
            let moves = lessons.iter().flat_map(|lesson| &lesson.moves);
            let examples: Vec<_> = moves.map(|(inputs, _)| inputs).collect();
            Descent::new(Network::untrained(&examples, &mut rng))
        });
        let experience = self.games.saturating_add(self.head_start) as f32;
        let rate = RATE / (1.0 + experience / RATE_GAMES).sqrt();
        for _ in 0..EPOCHS {
            rng.shuffle(&mut lessons);
            for batch in lessons.chunks(BATCH) {
                descent.step(batch, rate);
            }
        }
    }
}
