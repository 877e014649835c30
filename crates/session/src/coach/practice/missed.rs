//! Turning the missed plays of finished games into puzzles.

use anyhow::Result;
use tilery_crossword::{Game, Puzzle};

use crate::coach::Coach;
use crate::coach::review::COSTLIEST;
use crate::crossword::people_in_record;

/// How many games are looked through at one time, which keeps that to a moment.
const GAMES_AT_ONCE: usize = 4;

/// Adds the costliest missed plays of each person in the latest games that have given none yet.
pub fn collect_missed_plays(coach: &Coach) -> Result<()> {
    let store = coach.database.store()?;
    for id in store.unpractised_crossword_games()?.into_iter().take(GAMES_AT_ONCE) {
        // A game that is damaged, or whose word list is gone, must not hold up the others.
        let saved = store.crossword_game(id).ok();
        let puzzles = saved.and_then(|saved| missed_plays(coach, saved.game()).ok());
        store.add_crossword_puzzles_of(id, &puzzles.unwrap_or_default())?;
    }
    Ok(())
}

fn missed_plays(coach: &Coach, game: &Game) -> Result<Vec<Puzzle>> {
    let (record, setup) = (game.record(), game.setup());
    let review = coach.engine(setup.words(), &record.start)?.engine.review(&record);
    let puzzles = |player| review.puzzles(&record, player).into_iter().take(COSTLIEST);
    Ok(people_in_record(game).into_iter().flat_map(puzzles).collect())
}
