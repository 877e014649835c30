//! A game of Crossword.
#![cfg(test)]

mod clocks;
mod computers;
mod matching;
mod saving;
mod secrets;

use std::sync::Arc;
use std::time::Duration;

use tilery_crossword::{ChallengeRule, Clock, Position, Seat, Setup, Style};
use tilery_session::crossword::{
    Choices, Command, Failure, GameOptions, IfInProgress, Reply, Session, Snapshot, Viewer,
};
use tilery_tiles::TileSet;

use crate::machine::Machine;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);

/// An empty board, and a hand for each of `racks`.
fn dealt(racks: &[&str]) -> Position {
    let mut position = Position::new(Arc::new(TileSet::english()), racks.len());
    for (hand, rack) in position.hands.iter_mut().zip(racks) {
        hand.rack = position.tiles.alphabet().read_tiles(rack).unwrap().into();
    }
    position
}

fn people(count: usize) -> Vec<Seat> {
    ["Ann", "Ben", "Cat", "Dan"][..count].iter().map(|name| Seat::person(name)).collect()
}

fn start(machine: &Machine, seats: Vec<Seat>, position: &Position) -> Session {
    machine.services.crossword.start(Setup::new(seats, Some(0), position, 1).unwrap()).unwrap()
}

/// What this computer's screen shows.
fn on_screen(session: &Session) -> Snapshot {
    session.snapshot(session.viewer())
}

fn seat(session: &Session, index: usize) -> Viewer {
    Viewer::Seat(session.snapshot(Viewer::Onlooker).players[index].seat)
}

/// Makes the move that `line` describes, for the player on turn.
fn play(session: &mut Session, line: &str) -> Result<Reply, Failure> {
    let on_turn = Viewer::Seat(session.snapshot(Viewer::Onlooker).on_turn);
    let made = session.snapshot(on_turn).view.read_move(line).unwrap();
    session.act(on_turn, Command::Move(made))
}

#[test]
fn the_tournament_preset_is_the_game_of_three_options() {
    let machine = Machine::new();
    let mut choices = Choices::default();
    choices.use_preset(Style::Tournament);
    let preset = machine.services.crossword.new_game(choices, None).unwrap().start().unwrap();
    let options = GameOptions {
        style: Some(Style::Tournament),
        challenge: Some(ChallengeRule::Double),
        clock: Some(Clock::new(25)),
        ..GameOptions::default()
    };
    let asked = machine.services.crossword.game_with(&options, IfInProgress::StartAnother, |_| ());
    assert_eq!(on_screen(&preset).view.rules, on_screen(&asked.unwrap()).view.rules);
}

#[test]
fn a_snapshot_is_the_same_after_a_journey_as_json() {
    let machine = Machine::new();
    let mut position = dealt(&["RETAIN?", "QUIZES?"]);
    position.rules.challenge = ChallengeRule::Single;
    position.rules.clock = Some(Clock::new(5));
    let mut session = start(&machine, people(2), &position);
    play(&mut session, "8D RETAINs").unwrap();
    for viewer in [seat(&session, 0), seat(&session, 1), Viewer::Onlooker] {
        let snapshot = session.snapshot(viewer);
        let sent = serde_json::to_string(&snapshot).unwrap();
        assert_eq!(serde_json::from_str::<Snapshot>(&sent).unwrap(), snapshot);
    }
}
