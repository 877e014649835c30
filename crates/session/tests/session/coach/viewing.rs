//! Looking through a record.

use tilery_session::coach::viewing::{Command, Session};

use super::{MISSED_BINGO, record, view};
use crate::machine::Machine;

#[test]
fn each_step_has_its_scores_and_its_seats_to_play_on_from() {
    let mut viewing = view(&Machine::new(), record(MISSED_BINGO));
    viewing.act(Command::GoTo(1)).unwrap();
    let snapshot = viewing.snapshot();
    assert_eq!((snapshot.on_turn(), snapshot.scores()), (1, vec![10, 0]));
    let seats = snapshot.usual_seats();
    assert!(seats[0].level.is_some() && seats[1].level.is_none());
    assert_eq!(snapshot.record_to_play_on().unwrap().start.words.as_deref(), Some("english"));

    viewing.act(Command::GoTo(99)).unwrap();
    assert_eq!((viewing.snapshot().step, viewing.snapshot().scores()), (2, vec![10, 6]));
}

#[test]
fn a_slip_in_the_game_is_not_counted_again_as_a_fault_of_its_file() {
    let machine = Machine::new();
    let path = machine.folder.path().join("game.gcg");
    std::fs::write(&path, "#board-layout Hexagon\n>Ann: ACT 8G CAT +9 9\n").unwrap();
    let viewing = Session::of_file(&machine.services.coach, &path).unwrap();
    let snapshot = viewing.snapshot();
    assert_eq!((snapshot.doubts.len(), snapshot.warnings.len()), (1, 1));
    assert!(snapshot.warnings[0].starts_with("Line 1: Tilery lacks the board"));
}
