//! A computer that matches its level to the player.

use tilery_crossword::{Level, Strength};
use tilery_session::crossword::{Computer, Sitter};

use super::*;

/// The level that `name` is given now.
fn level_for(machine: &Machine, name: &str) -> Strength {
    let sitters = [Sitter::Person(name.to_owned()), "bot:match".parse().unwrap()];
    machine.services.crossword.seats_for(&sitters).unwrap()[1].strength().unwrap()
}

/// Ann gives up a game against `opponent` at once, after `first`.
fn lose_to(machine: &Machine, opponent: Seat, first: Option<Command>) {
    let mut session = start(machine, vec![Seat::person("Ann"), opponent], &dealt(&["RETAINS", ""]));
    for command in first.into_iter().chain([Command::Resign]) {
        session.act(seat(&session, 0), command).unwrap();
    }
}

#[test]
fn only_a_persons_own_unaided_games_against_a_computer_move_their_level() {
    let machine = Machine::new();
    let (at_first, weak) = (level_for(&machine, "Ann"), Seat::numbered(Strength::clamped(3)));
    lose_to(&machine, weak.clone(), Some(Command::Hint));
    lose_to(&machine, Seat::person("Ben"), None);
    assert_eq!(level_for(&machine, "Ann"), at_first);

    lose_to(&machine, weak, None);
    assert_eq!(level_for(&machine, " ann"), Strength::clamped(3));
    assert_eq!(level_for(&machine, "Ben"), at_first);
}

#[test]
fn the_level_is_settled_as_the_game_begins_and_the_choice_is_kept() {
    let machine = Machine::new();
    let seats = vec![("Ann".to_owned(), None), (String::new(), Some(Computer::Matched))];
    let form = machine.services.crossword.new_game(Choices { seats, ..Choices::default() }, None);
    let (session, at_first) = (form.unwrap().start().unwrap(), level_for(&machine, "Ann"));
    lose_to(&machine, Seat::numbered(Strength::MIN), None);

    let crossword = machine.another_copy().services.crossword;
    let resumed = on_screen(&crossword.resume(session.id()).unwrap());
    assert_eq!(resumed.players[1].name, Seat::numbered(at_first).name);
    assert_eq!(crossword.last_choices().unwrap().unwrap().seats[1].1, Some(Computer::Matched));
}

#[test]
fn the_choices_of_release_1_still_read() {
    let choices: Choices = serde_json::from_str(r#"{"seats":[["You",null],["","club"]]}"#).unwrap();
    assert_eq!(choices.seats[1].1, Some(Computer::At(Level::Club.into())));
}
