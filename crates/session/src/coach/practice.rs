//! Turning the missed plays of finished games into puzzles.

use anyhow::Result;
use tilery_crossword::{Game, Puzzle};

use super::COSTLIEST;
use crate::env::Env;

/// How many games are looked through at one time, which keeps that to a moment.
const GAMES_AT_ONCE: usize = 4;

/// Adds the costliest missed plays of each person in the latest games that have given none yet.
pub fn collect(env: &Env) -> Result<()> {
    let store = env.store()?;
    for id in store.unpractised_crossword_games()?.into_iter().take(GAMES_AT_ONCE) {
        // A game that is damaged, or whose word list is gone, must not hold up the others.
        let saved = store.crossword_game(id).ok();
        let puzzles = saved.and_then(|saved| missed_plays(saved.game(), env).ok());
        store.add_crossword_puzzles_of(id, &puzzles.unwrap_or_default())?;
    }
    Ok(())
}

fn missed_plays(game: &Game, env: &Env) -> Result<Vec<Puzzle>> {
    let (record, words) = (game.record(), env.store()?.lexicon(game.setup().words())?);
    let review = env.engine(&words, game.setup().tiles()).review(&record);
    let puzzles = |player| review.puzzles(&record, player).into_iter().take(COSTLIEST);
    Ok(people(game).into_iter().flat_map(puzzles).collect())
}

/// The players of the game's record who are people.
pub fn people(game: &Game) -> Vec<usize> {
    let is_person = |name: &str| game.seats().iter().any(|s| s.name == name && s.level.is_none());
    let players = game.record().players;
    (0..players.len()).filter(|&player| is_person(&players[player].full_name)).collect()
}
