//! A turn shows only once it is saved.

use rusqlite::Connection;

use super::*;

#[test]
fn a_turn_that_is_not_saved_does_not_happen() {
    let machine = Machine::new();
    let mut session = start(&machine, people(1), &dealt(&["RETAINS"]));
    let before = on_screen(&session);
    let database = Connection::open(machine.folder.path().join("tilery.db")).unwrap();
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON crossword_events
                  BEGIN SELECT RAISE(FAIL, 'no room'); END";
    database.execute_batch(refuse).unwrap();

    assert!(matches!(play(&mut session, "8D RETAIN"), Err(Failure::NotSaved(_))));
    assert_eq!(on_screen(&session), before);
    assert_eq!(on_screen(&machine.services.crossword.resume(session.id()).unwrap()), before);

    database.execute_batch("DROP TRIGGER refuse").unwrap();
    play(&mut session, "8D RETAIN").unwrap();
    let saved = machine.another_copy().services.crossword.resume(session.id()).unwrap();
    assert_eq!(on_screen(&saved).players[0].score, 14);
}

#[test]
fn a_session_catches_up_with_another_copy_and_plays_nothing() {
    let machine = Machine::new();
    let mut ours = start(&machine, people(1), &dealt(&["RETAINS"]));
    let mut theirs = machine.another_copy().services.crossword.resume(ours.id()).unwrap();
    play(&mut theirs, "8D RETAIN").unwrap();
    assert!(matches!(play(&mut ours, "8H STAIR"), Err(Failure::Changed)));
    assert_eq!(on_screen(&ours).view, on_screen(&theirs).view);

    machine.services.crossword.delete(ours.id()).unwrap();
    assert!(matches!(play(&mut ours, "-"), Err(Failure::Gone(_))));
    assert!(ours.is_gone());
}
