//! When a clock runs, and running out of time.

use tilery_session::crossword::{End, Phase, TurnKind};

use super::*;

/// Two people with a minute each, who lose a minute after that.
fn against_the_clock(machine: &Machine) -> Session {
    let (mut position, mut clock) = (dealt(&["RETAINS", "DOGHOLE"]), Clock::new(1));
    clock.overtime_limit = Some(1);
    position.rules.clock = Some(clock);
    start(machine, people(2), &position)
}

fn seconds_left(session: &Session) -> Vec<i64> {
    on_screen(session).players.iter().map(|player| player.millis_left.unwrap() / 1000).collect()
}

fn take_the_screen(session: &mut Session) {
    session.act(Viewer::Onlooker, Command::ShowRack).unwrap();
    session.tick().unwrap();
}

#[test]
fn a_hand_over_shows_no_rack_and_stops_the_clocks() {
    let machine = Machine::new();
    let mut session = against_the_clock(&machine);
    take_the_screen(&mut session);
    assert_eq!((session.viewer(), on_screen(&session).view.rack.len()), (seat(&session, 0), 7));
    machine.let_pass(10 * SECOND);
    play(&mut session, "8D RETAIN").unwrap();

    session.tick().unwrap();
    machine.let_pass(30 * MINUTE);
    assert_eq!(session.tick().unwrap(), None);
    let waiting = on_screen(&session);
    assert_eq!((waiting.viewer, &waiting.phase), (Viewer::Onlooker, &Phase::HandOver));
    assert!(waiting.view.rack.is_empty());
    assert_eq!((seconds_left(&session), session.until_next_tick()), (vec![50, 60], None));

    take_the_screen(&mut session);
    machine.let_pass(3 * SECOND);
    assert!(on_screen(&session).may_move());
    assert_eq!((session.viewer(), seconds_left(&session)), (seat(&session, 1), vec![50, 57]));
}

#[test]
fn time_runs_out_with_no_command_and_is_saved_as_that() {
    let machine = Machine::new();
    let mut session = against_the_clock(&machine);
    take_the_screen(&mut session);
    machine.let_pass(2 * MINUTE);
    assert_eq!(session.tick().unwrap(), None);
    machine.let_pass(SECOND);
    assert_eq!(session.tick().unwrap().unwrap().kind, TurnKind::OutOfTime);
    assert_eq!(session.tick().unwrap(), None);

    let saved = machine.another_copy().services.crossword.resume(session.id()).unwrap();
    let result = saved.finished().unwrap().result;
    assert_eq!((result.end, &*result.ranking[0].name), (End::OutOfTime("Ann".to_owned()), "Ben"));
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let machine = Machine::new();
    let mut session = against_the_clock(&machine);
    take_the_screen(&mut session);
    machine.let_pass(3 * MINUTE);
    let Reply::Turn(turn) = play(&mut session, "8D RETAIN").unwrap() else { panic!("no turn") };
    assert_eq!(turn.kind, TurnKind::OutOfTime);
    assert!(on_screen(&session).view.board.is_empty());
}

#[test]
fn a_game_that_is_left_stands_and_keeps_its_time() {
    let machine = Machine::new();
    let mut session = against_the_clock(&machine);
    take_the_screen(&mut session);
    machine.let_pass(2 * SECOND);
    session.leave().unwrap();
    machine.let_pass(60 * MINUTE);
    assert_eq!(seconds_left(&session), [58, 60]);
    assert_eq!(seconds_left(&machine.services.crossword.resume(session.id()).unwrap()), [58, 60]);
}

#[test]
fn a_crash_gives_back_only_the_last_few_seconds() {
    let machine = Machine::new();
    let mut session = against_the_clock(&machine);
    take_the_screen(&mut session);
    for _ in 0..23 {
        machine.let_pass(SECOND);
        session.tick().unwrap();
    }
    let after_crash = machine.another_copy().services.crossword.resume(session.id()).unwrap();
    assert_eq!(seconds_left(&after_crash), [40, 60]);
}
