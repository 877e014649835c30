//! One of our levels against another program, with Tilery's rules as the referee.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use tilery_crossword::{Move, Position, Strength};
use tilery_engine::Limits;
use tilery_tiles::Rack;

use crate::ours::{Ours, new_game};

/// The other side of a duel.
pub trait Opponent {
    /// Called before each game, off the clock.
    fn get_ready(&mut self) -> Result<()> {
        Ok(())
    }

    /// Its move, or `None` if it gave none, which drops the game.
    fn answer(&mut self, position: &Position) -> Result<Option<Move>>;
}

pub struct Duel<'a> {
    pub ours: &'a Ours,
    pub strength: Strength,
    pub time: Duration,
    pub opponent: &'a mut dyn Opponent,
}

impl Duel<'_> {
    /// Plays a pair of games for each of `seeds`, with the seats swapped.
    pub fn run(&mut self, seeds: Range<u64>) -> Result<()> {
        let (mut pairs, mut times, mut dropped) = (Vec::new(), [Vec::new(), Vec::new()], 0);
        for seed in seeds {
            let played = [self.play(seed, 0, &mut times)?, self.play(seed, 1, &mut times)?];
            dropped += played.iter().filter(|lead| lead.is_none()).count();
            pairs.push(played.into_iter().flatten().collect::<Vec<i32>>());
        }
        let games = pairs.iter().flatten().count() as f64;
        let won =
            |pair: &[i32]| pair.iter().map(|lead| f64::from(lead.signum() + 1) / 2.0).sum::<f64>();
        let share = pairs.iter().map(|pair| won(pair)).sum::<f64>() / games;
        // The games of a pair are not independent, so the pair is the sample.
        let scatter: f64 =
            pairs.iter().map(|pair| (won(pair) - share * pair.len() as f64).powi(2)).sum();
        println!(
            "Level {} against the other, {games} games and {dropped} dropped: {:.2}% ± {:.2}, {:+.1} points a game",
            self.strength,
            100.0 * share,
            196.0 * scatter.sqrt() / games,
            pairs.iter().flatten().map(|&lead| f64::from(lead)).sum::<f64>() / games,
        );
        for (side, mut times) in ["Tilery", "The other"].into_iter().zip(times) {
            times.sort();
            let mean = times.iter().sum::<Duration>() / times.len() as u32;
            let (nearly_all, longest) = (times[times.len() * 99 / 100], times[times.len() - 1]);
            println!(
                "  {side} takes {mean:.1?} a move, {nearly_all:.1?} at the 99th percentile, {longest:.1?} at most"
            );
        }
        Ok(())
    }

    /// Our final lead from `seat`, unless the game was dropped. Each side's `times` get those of its moves.
    fn play(
        &mut self,
        seed: u64,
        seat: usize,
        times: &mut [Vec<Duration>; 2],
    ) -> Result<Option<i32>> {
        let mut game = new_game(seed)?;
        self.opponent.get_ready()?;
        while !game.is_over() {
            let mv = if game.on_turn() == seat {
                let limits =
                    Limits::seeded(seed << 8 | game.events().len() as u64).with_time(self.time);
                let (view, strength) = (game.view(), self.strength);
                let (mv, took) =
                    self.ours.timed(|engine| engine.choose_at(&view, strength, &limits));
                times[0].push(took);
                mv
            } else {
                let (mut position, began) = (game.position(), Instant::now());
                position.hands[1].rack = Rack::default();
                let Some(mv) = self.opponent.answer(&position)? else { return Ok(None) };
                times[1].push(began.elapsed());
                mv
            };
            game.act(mv.into(), Duration::ZERO, self.ours.engine.words())?;
        }
        Ok(Some(game.scores()[seat] - game.scores()[1 - seat]))
    }
}
