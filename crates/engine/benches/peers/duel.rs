//! The expert against MAGPIE's static player, with Tilery's rules as the referee.

use std::time::Duration;

use anyhow::{Context, Result};
use tilery_crossword::Level;
use tilery_engine::{Engine, Limits};

use crate::magpie::Magpie;
use crate::ours::new_game;

/// Plays `games` in pairs that share a seed and swap seats.
pub fn run(engine: &Engine, magpie: Option<&mut Magpie>, games: u64) -> Result<()> {
    let magpie = magpie.context("the duel needs --magpie")?;
    let (mut shares, mut leads) = (Vec::new(), 0);
    for seed in 0..games / 2 {
        let pair = [play(engine, magpie, seed, 0)?, play(engine, magpie, seed, 1)?];
        shares.push(0.5 + f64::from(pair[0].signum() + pair[1].signum()) / 4.0);
        leads += i64::from(pair[0] + pair[1]);
    }
    let pairs = shares.len() as f64;
    let share = shares.iter().sum::<f64>() / pairs;
    let variance = shares.iter().map(|one| (one - share).powi(2)).sum::<f64>() / (pairs - 1.0);
    println!(
        "Expert against MAGPIE, {} games: {:.2}% ± {:.2}, {:+.1} points a game",
        2.0 * pairs,
        100.0 * share,
        196.0 * (variance / pairs).sqrt(),
        leads as f64 / pairs / 2.0,
    );
    Ok(())
}

/// The expert's final lead from `seat`.
fn play(engine: &Engine, magpie: &mut Magpie, seed: u64, seat: usize) -> Result<i32> {
    let mut game = new_game(seed)?;
    while !game.is_over() {
        let mv = if game.on_turn() == seat {
            engine.choose(&game.view(), Level::Expert, &Limits::default())
        } else {
            magpie.best(&game.position())?
        };
        game.act(mv.into(), Duration::ZERO, engine.words())?;
    }
    Ok(game.scores()[seat] - game.scores()[1 - seat])
}
