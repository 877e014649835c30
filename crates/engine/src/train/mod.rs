//! Learning the tables from self-play.
//!
//! The expert plays itself. On each board of the middle game, some racks are drawn at random and
//! their best moves found. A leave is worth what the racks that hold it gain over the others on the
//! same board. Those best moves depend on the leave values, so the games come in rounds, and later
//! rounds count for more. How each game went on from each turn gives the win chances.

mod descent;
mod evidence;
mod lesson;
mod ranking;
mod trials;

use rayon::prelude::*;
use tilery_crossword::Layout;
use tilery_tiles::Rng;

use crate::Engine;
use crate::equity::EquityTable;
use crate::position::{CompactRack, FullState, PublicState, RACK_SIZE};
use crate::searcher::Searcher;
use crate::stored::{Damaged, Reader, Writer};
use crate::tables::Tables;
use evidence::Evidence;
pub use ranking::RankingTraining;

const MAGIC: &[u8] = b"tilery-training\x01";
/// How many random racks are tried on each board.
const RACKS_A_BOARD: usize = 16;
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
struct Observations {
    /// Racks, each with how much better than the others on its board it did, in eighths of a point.
    racks: Vec<(CompactRack, f32)>,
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
        self.engine.data.tables.to_bytes(self.engine.tiles())
    }

    /// Plays one round, of `most_games` or fewer, on all of rayon's threads, and learns from it.
    /// `game_over` is called after each game.
    pub fn play_round(&mut self, most_games: u64, game_over: impl Fn() + Sync) {
        let round = if self.games < ROUND { FIRST_ROUNDS } else { ROUND };
        let data = &*self.engine.data;
        let opening = Searcher::new(data).opening(&Layout::default());
        let numbers = self.games..self.games + round.min(most_games);
        let play = |searcher: &mut Searcher, game: u64| {
            let observed = self_play(searcher, &opening, &mut Rng::stream(self.seed, game));
            game_over();
            observed
        };
        let round: Vec<_> =
            numbers.clone().into_par_iter().map_init(|| Searcher::new(data), play).collect();
        self.evidence.fade(numbers.start as f64 / numbers.end.max(1) as f64);
        for observed in round {
            for (rack, gain) in observed.racks {
                self.evidence.add_rack(rack, gain);
            }
            for (unseen, gain) in observed.turns {
                self.evidence.add_turn(unseen, gain);
            }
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

fn self_play(searcher: &mut Searcher, opening: &PublicState, rng: &mut Rng) -> Observations {
    let mut game = FullState::dealt(opening, rng);
    let mut tiles = opening.unseen(CompactRack::default());
    let mut observed = Observations::default();
    let mut turns = Vec::new();
    while !game.is_over {
        let state = &game.state;
        if state.bag >= RACK_SIZE {
            try_racks(searcher, state, &mut tiles, rng, &mut observed.racks);
        }
        turns.push((state.unseen_count(), state.mover, state.lead(state.mover)));
        let mv = searcher.best(state, game.rack()).mv;
        searcher.apply(&mut game, &mv, rng);
    }
    let gain = |(unseen, seat, lead)| (unseen, game.state.lead(seat) - lead);
    observed.turns.extend(turns.into_iter().map(gain));
    observed
}

/// Draws racks from all the `tiles` of the set, and notes how each does against the others.
fn try_racks(
    searcher: &mut Searcher,
    state: &PublicState,
    tiles: &mut [u8],
    rng: &mut Rng,
    racks: &mut Vec<(CompactRack, f32)>,
) {
    let tried: [(CompactRack, f32); RACKS_A_BOARD] = std::array::from_fn(|_| {
        let rack: CompactRack =
            crate::position::draw(tiles, RACK_SIZE, rng).iter().copied().collect();
        (
            rack,
            searcher.best_by(state, rack, &EquityTable::leaves_only(searcher.data, rack)).equity
                as f32,
        )
    });
    let total: f32 = tried.iter().map(|&(_, equity)| equity).sum();
    let gain = |equity: f32| equity - (total - equity) / (RACKS_A_BOARD - 1) as f32;
    racks.extend(tried.map(|(rack, equity)| (rack, gain(equity))));
}
