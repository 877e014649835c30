//! A computer's turn, while nothing draws.

use tilery_crossword::Level;
use tilery_session::crossword::{Phase, TurnKind};

use super::*;

/// Ann has just played, and `expert` is on turn.
fn after_anns_play(machine: &Machine, challenge: ChallengeRule, line: &str) -> Session {
    let mut position = dealt(&["RETAINS", "DOGHOLE"]);
    position.rules.challenge = challenge;
    let seats = vec![Seat::person("Ann"), Seat::computer(Level::Expert)];
    let mut session = start(machine, seats, &position);
    play(&mut session, line).unwrap();
    session
}

#[test]
fn a_computer_moves_on_ticks_alone_once_its_job_has_run() {
    let machine = Machine::new();
    let mut session = after_anns_play(&machine, ChallengeRule::Void, "8D RETAIN");
    assert_eq!(session.tick().unwrap(), None);
    assert_eq!(on_screen(&session).phase, Phase::Computer);
    assert!(matches!(play(&mut session, "-"), Err(Failure::NotYourTurn)));

    machine.run_jobs();
    assert_eq!(session.tick().unwrap().unwrap().kind, TurnKind::Play);
    let saved = machine.another_copy().services.crossword.resume(session.id()).unwrap();
    assert!(on_screen(&saved).may_move() && on_screen(&saved).players[1].score > 0);
}

#[test]
fn a_quick_answer_is_held_back_so_that_the_play_before_can_be_seen() {
    let machine = Machine::new();
    let mut session = after_anns_play(&machine, ChallengeRule::Single, "8D TRAINE");
    session.slow_computers_to(SECOND);
    assert_eq!((session.tick().unwrap(), session.until_next_tick()), (None, Some(SECOND)));
    machine.let_pass(SECOND);
    let challenge = TurnKind::Challenge(vec!["TRAINE".to_owned()]);
    assert_eq!(session.tick().unwrap().unwrap().kind, challenge);
}

#[test]
fn a_search_that_crashes_leaves_the_game_as_it_was_until_it_is_retried() {
    let machine = Machine::new();
    let mut session = after_anns_play(&machine, ChallengeRule::Void, "8D RETAIN");
    session.tick().unwrap();
    machine.crash_jobs();
    assert!(matches!(session.tick(), Err(Failure::SearchFailed(_))));
    assert_eq!(session.tick().unwrap(), None);
    assert_eq!(on_screen(&session).phase, Phase::SearchFailed);
    assert_eq!(on_screen(&session).sheet.lines.len(), 1);

    session.act(session.viewer(), Command::RetrySearch).unwrap();
    assert_eq!(session.wait_for_computer().unwrap().unwrap().kind, TurnKind::Play);
}

#[test]
fn an_undo_drops_the_answer_to_the_turn_that_it_took_back() {
    let machine = Machine::new();
    let mut session = after_anns_play(&machine, ChallengeRule::Void, "8D RETAIN");
    session.tick().unwrap();
    machine.run_jobs();
    assert_eq!(session.act(session.viewer(), Command::Undo).unwrap(), Reply::UndoneAndMarked);
    assert_eq!(session.tick().unwrap(), None);
    assert!(on_screen(&session).view.board.is_empty() && on_screen(&session).is_helped);
}
