//! Tilery's side of the benchmark, and the positions that its self-play supplies.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tilery_crossword::{Game, Level, Position, Seat, Setup, Style};
use tilery_engine::{Engine, Limits, Match};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rack, TileSet};

use crate::{Contender, Endgame};

#[derive(Clone)]
pub struct Ours {
    pub engine: Engine,
    threads: Arc<ThreadPool>,
}

/// A game for two under tournament rules.
pub fn new_game(seed: u64) -> Result<Game> {
    let mut position = Position::new(Arc::new(TileSet::english()), 2);
    position.rules.style = Style::Tournament;
    Ok(Game::new(Setup::new(vec![Seat::computer(Level::Expert); 2], Some(0), &position, seed)?)?)
}

impl Ours {
    pub fn on_threads(threads: usize) -> Result<Self> {
        Ok(Self {
            engine: Engine::new(&Lexicon::english(), &TileSet::english()),
            threads: Arc::new(ThreadPoolBuilder::new().num_threads(threads).build()?),
        })
    }

    /// The position before each turn of a game between experts, and that game.
    pub fn self_play(&self, seed: u64) -> Result<(Vec<Position>, Game)> {
        let (mut game, mut positions) = (new_game(seed)?, Vec::new());
        while !game.is_over() {
            positions.push(game.position());
            let best = self.engine.choose(&game.view(), Level::Expert, &Limits::default());
            game.act(best.into(), Duration::ZERO, self.engine.words())?;
        }
        Ok((positions, game))
    }

    /// Positions from the first to the twelfth turn, with nothing known of the opponent's rack.
    pub fn middle_games(&self, count: u64) -> Result<Vec<Position>> {
        let middle_game = |seed: u64| {
            let mut position = self.self_play(seed)?.0.swap_remove(seed as usize % 12);
            (position.hands[1].rack, position.previous) = (Rack::default(), None);
            Ok(position)
        };
        (0..count).map(middle_game).collect()
    }

    /// The first position with an empty bag from each of that many games.
    pub fn endgames(&self, count: usize) -> Result<Vec<Endgame>> {
        let endgame = |seed| -> Result<_> {
            let mut positions = self.self_play(seed)?.0.into_iter();
            Ok(positions.find(|position| position.view().bag == 0).map(|found| (found, None)))
        };
        (1000..).map(endgame).filter_map(Result::transpose).take(count).collect()
    }

    /// That many positions with one tile in the bag, in which the scores give the player on turn a chance
    /// of 25% to 75%.
    pub fn close_with_one_in_the_bag(&self, count: usize) -> Result<Vec<Position>> {
        let is_close = |position: &Position| {
            let view = position.view();
            view.bag == 1 && (0.25..0.75).contains(&self.engine.win_chance(&view))
        };
        let find = |seed| -> Result<_> { Ok(self.self_play(seed)?.0.into_iter().find(is_close)) };
        (100_000..).map(find).filter_map(Result::transpose).take(count).collect()
    }

    pub fn timed<T: Send>(&self, work: impl FnOnce(&Engine) -> T + Send) -> (T, Duration) {
        let began = Instant::now();
        (self.threads.install(|| work(&self.engine)), began.elapsed())
    }
}

impl Contender for Ours {
    fn name(&self) -> &'static str {
        if self.threads.current_num_threads() == 1 { "Tilery" } else { "Tilery, 2 threads" }
    }

    fn play(&mut self, games: u32, seed: u64) -> Result<Duration> {
        // Between equals the second game of a pair repeats the first, and would find its words in the
        // CPU's cache. So each game is a match of its own.
        let mut single = Match::new([Level::Expert; 2], 1);
        let mut play = |engine: &Engine| {
            for game in 0..games {
                single.limits.seed = seed << 32 | u64::from(game);
                single.play([engine; 2], || {});
            }
        };
        Ok(self.timed(&mut play).1)
    }

    fn simulate(&mut self, position: &Position, samples: u64) -> Result<Option<(u64, Duration)>> {
        let (estimates, took) = self.timed(|engine| {
            let view = position.view();
            let top: Vec<_> = engine.top_moves(&view, 10).into_iter().map(|top| top.mv).collect();
            engine.simulate(&view, &top, &Limits::default().with_samples(samples), |_| {})
        });
        Ok(Some((estimates?.iter().map(|estimate| estimate.samples).sum(), took)))
    }

    fn solve(&mut self, position: &Position, limit: Duration) -> Result<(Option<i32>, Duration)> {
        let limits = Limits::default().with_time(limit);
        let (solution, took) = self.timed(|engine| engine.solve(&position.view(), &limits));
        let solution = solution?;
        Ok((solution.proven.then_some(solution.spread), took))
    }
}
