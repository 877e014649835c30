//! Learning the tables from self-play.
//!
//! The expert plays itself. On each board of the middle game, some racks are drawn at random and
//! their best moves found. A leave is worth what the racks that hold it gain over the others on the
//! same board. Those best moves depend on the leave values, so the games come in rounds, and later
//! rounds count for more. How each game went on from each turn gives the win chances.

mod evidence;

use rayon::prelude::*;
use tilery_crossword::Layout;
use tilery_tiles::Rng;

use crate::board::{Hand, RACK, Scene, Table};
use crate::searcher::Searcher;
use crate::stored::{Damaged, Reader, Writer};
use crate::value::{Tables, Worths};
use crate::{Engine, matches};
use evidence::Evidence;

const MAGIC: &[u8] = b"tilery-training\x01";
/// How many random racks are tried on each board.
const RACKS: usize = 16;
/// How many games a round has. The first ones are short, since the values change fast then.
const ROUND: u64 = 2000;
const FIRST_ROUNDS: u64 = 250;

/// A run of self-play that learns leave values and win chances. It starts from nothing but the word
/// list, and can be saved and resumed between rounds.
pub struct Training {
    /// Plays with what has been learned so far.
    engine: Engine,
    seed: u64,
    games: u64,
    evidence: Evidence,
}

/// What one game showed.
#[derive(Default)]
struct Lessons {
    /// Racks, each with how much better than the others on its board it did, in eighths of a point.
    racks: Vec<(Hand, f32)>,
    /// For each turn, the tiles unseen and what the player then gained on the other by the end.
    turns: Vec<(usize, i64)>,
}

impl Training {
    /// A fresh start for the words and tiles of `engine`.
    pub fn new(engine: &Engine, seed: u64) -> Self {
        engine.build_index();
        let general = Tables::general(engine.words(), engine.tiles());
        Self {
            evidence: Evidence::new(engine.tiles()),
            engine: engine.using(general),
            seed,
            games: 0,
        }
    }

    /// Goes on from what [`Self::to_bytes`] saved for the same tiles.
    pub fn resume(engine: &Engine, bytes: &[u8]) -> Result<Self, Damaged> {
        let mut reader = Reader::new(bytes, MAGIC, engine.tiles_fingerprint())?;
        let mut training = Self::new(engine, reader.number()?);
        training.games = reader.number()?;
        training.evidence.read(&mut reader)?;
        training.learn();
        Ok(training)
    }

    /// All that is needed to [`resume`](Self::resume).
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::new(MAGIC, self.engine.tiles_fingerprint());
        writer.number(self.seed);
        writer.number(self.games);
        self.evidence.write(&mut writer);
        writer.finish()
    }

    /// How many games have been played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The tables so far, for [`Engine::with_tables`].
    pub fn tables(&self) -> Vec<u8> {
        self.engine.kit.tables.to_bytes(self.engine.tiles())
    }

    /// Plays one round, of `most_games` or fewer, on all of rayon's threads, and learns from it.
    /// `game_over` is called after each game.
    pub fn play_round(&mut self, most_games: u64, game_over: impl Fn() + Sync) {
        let round = if self.games < ROUND { FIRST_ROUNDS } else { ROUND };
        let kit = &*self.engine.kit;
        let opening = matches::opening(&mut Searcher::new(kit), &Layout::default());
        let numbers = self.games..self.games + round.min(most_games);
        let play = |searcher: &mut Searcher, game: u64| {
            let lessons = play(searcher, &opening, &mut Rng::stream(self.seed, game));
            game_over();
            lessons
        };
        let round: Vec<_> =
            numbers.clone().into_par_iter().map_init(|| Searcher::new(kit), play).collect();
        self.evidence.fade(numbers.start as f64 / numbers.end.max(1) as f64);
        for lessons in round {
            lessons.racks.iter().for_each(|&(rack, gain)| self.evidence.add_rack(rack, gain));
            lessons.turns.iter().for_each(|&(unseen, gain)| self.evidence.add_turn(unseen, gain));
        }
        self.games = numbers.end;
        self.learn();
    }

    fn learn(&mut self) {
        if self.games > 0 {
            self.engine = self.engine.using(self.evidence.tables(&self.engine));
        }
    }
}

fn play(searcher: &mut Searcher, opening: &Scene, rng: &mut Rng) -> Lessons {
    let mut table = Table::dealt(opening, rng);
    let mut tiles = opening.unseen(Hand::default());
    let mut lessons = Lessons::default();
    let mut turns = Vec::new();
    while !table.over {
        let scene = &table.scene;
        if scene.bag >= RACK {
            try_racks(searcher, scene, &mut tiles, rng, &mut lessons.racks);
        }
        turns.push((scene.unseen_count(), scene.mover, scene.lead(scene.mover)));
        let action = searcher.best(scene, table.hand()).action;
        searcher.apply(&mut table, &action, rng);
    }
    let gain = |(unseen, seat, lead)| (unseen, table.scene.lead(seat) - lead);
    lessons.turns.extend(turns.into_iter().map(gain));
    lessons
}

/// Draws racks from all the `tiles` of the set, and notes how each does against the others.
fn try_racks(
    searcher: &mut Searcher,
    scene: &Scene,
    tiles: &mut [u8],
    rng: &mut Rng,
    racks: &mut Vec<(Hand, f32)>,
) {
    let tried: [(Hand, f32); RACKS] = std::array::from_fn(|_| {
        let rack: Hand = crate::board::draw(tiles, RACK, rng).iter().copied().collect();
        (rack, searcher.best_by(scene, rack, &Worths::plain(searcher.kit, rack)).equity as f32)
    });
    let total: f32 = tried.iter().map(|&(_, equity)| equity).sum();
    let gain = |equity: f32| equity - (total - equity) / (RACKS - 1) as f32;
    racks.extend(tried.map(|(rack, equity)| (rack, gain(equity))));
}
