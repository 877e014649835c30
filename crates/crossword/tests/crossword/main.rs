//! Crossword's rules and formats, through the crate's public interface.

mod amend;
mod cgp;
mod ends;
mod exports;
mod foreign_records;
mod gcg;
mod layouts;
mod plays;
mod random_games;

use std::time::Duration;

use tilery_crossword::{Action, Game, Play, Position, Refusal, Rules, Seat, Setup, Typed};
use tilery_lexicon::Lexicon;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
/// `8G CAT`.
const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";
const NAMES: [&str; 4] = ["Ann", "Ben", "Cleo", "Dev"];

fn position(board: &str, rest: &str) -> Position {
    Position::from_cgp(&format!("{board} {rest}"), None).expect("a sound position")
}

/// A game between people, in which Ann has the hand on turn.
fn start(position: &Position) -> Game {
    let seats = NAMES[..position.hands.len()].iter().map(|name| Seat::person(name)).collect();
    let setup = Setup::new(seats, Some(0), position, 7).expect("a playable position");
    Game::new(setup).expect("a sound setup")
}

fn rules(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}

fn typed(game: &Game, line: &str) -> Play {
    match Typed::parse(line, &game.view()).expect("a readable line") {
        Typed::Play(play) => play,
        Typed::Tile(square, face) => vec![(square, face)].into(),
    }
}

fn act(game: &mut Game, action: impl Into<Action>) -> Result<(), Refusal> {
    game.act(action.into(), Duration::ZERO, &Lexicon::english())
}

fn play(game: &mut Game, line: &str) -> Result<(), Refusal> {
    act(game, tilery_crossword::Move::Play(typed(game, line)))
}
