//! The score sheet of a game on a real board.

use tilery_crossword::Ruling;
use tilery_session::coach::recorder::{
    Command, NewSheet, Session, SheetError, TypedTurn, delete_sheet, sheets,
};

use super::latest_sheet;
use crate::machine::Machine;

fn new_sheet(machine: &Machine, names: [&str; 2]) -> anyhow::Result<Session> {
    let coach = &machine.services.coach;
    let mut sheet = NewSheet::new(coach)?;
    sheet.names = names.map(str::to_owned).into();
    Ok(Session::open(coach, sheet.start(coach)?))
}

fn typed(mv: &str) -> TypedTurn {
    TypedTurn { mv: mv.to_owned(), ..TypedTurn::default() }
}

fn write(sheet: &mut Session, mv: &str) -> Result<(), SheetError> {
    sheet.act(Command::WriteTurn { place: sheet.snapshot().next_turn(), turn: typed(mv) })
}

/// The latest sheet's lines, as another copy of the program finds them.
fn saved_lines(machine: &Machine) -> Vec<String> {
    let gcg = latest_sheet(&machine.another_copy()).record().to_string();
    gcg.lines().filter(|line| line.starts_with('>')).map(str::to_owned).collect()
}

#[test]
fn turns_challenges_penalties_and_the_end_are_saved_as_they_are_written() {
    let machine = Machine::new();
    let mut sheet = new_sheet(&machine, ["Ann", "Ben"]).unwrap();
    write(&mut sheet, "8G CAT").unwrap();
    write(&mut sheet, "8G CATz").unwrap();
    sheet.act(Command::Challenge { after: 2, ruling: Ruling::CameOff }).unwrap();
    sheet.act(Command::Overtime { player: 0, minutes: 1 }).unwrap();
    sheet.act(Command::EndGame { after: 3, racks: vec!["QI".to_owned(), String::new()] }).unwrap();
    let expected = [
        ">Ann: 8G CAT +10 10",
        ">Ben: 8G ...z +5 5",
        ">Ben: -- -5 0",
        ">Ben: (QI) +22 22",
        ">Ann: (time) -10 0",
    ];
    assert_eq!(saved_lines(&machine), expected);
    assert!(!sheet.snapshot().takes_turn(None));
}

#[test]
fn a_correction_can_be_undone_and_one_that_does_not_fit_changes_nothing() {
    let machine = Machine::new();
    let mut sheet = new_sheet(&machine, ["Ann", "Ben"]).unwrap();
    write(&mut sheet, "8G CAT").unwrap();
    write(&mut sheet, "I8 TOP").unwrap();
    let revision = sheet.snapshot().revision;
    let refused = sheet.act(Command::WriteTurn { place: 0..1, turn: typed("I7 CAT") });
    assert!(refused.unwrap_err().to_string().contains("would no longer fit"));
    assert_eq!(sheet.snapshot().revision, revision);

    sheet.act(Command::WriteTurn { place: 0..1, turn: typed("8G HAT") }).unwrap();
    assert_eq!(saved_lines(&machine), [">Ann: 8G HAT +12 12", ">Ben: I8 .OP +6 6"]);
    sheet.act(Command::Undo).unwrap();
    assert_eq!(saved_lines(&machine), [">Ann: 8G CAT +10 10", ">Ben: I8 .OP +6 6"]);
}

#[test]
fn a_wrong_score_is_kept_and_doubted() {
    let machine = Machine::new();
    let mut sheet = new_sheet(&machine, ["", ""]).unwrap();
    let turn = TypedTurn { score: "9".to_owned(), ..typed("8G CAT") };
    sheet.act(Command::WriteTurn { place: 0..0, turn }).unwrap();
    let snapshot = sheet.snapshot();
    assert_eq!((snapshot.record.scores(), snapshot.doubts.len()), (vec![9, 0], 1));
    assert_eq!(snapshot.typed_turn(0).score, "9");
}

#[test]
fn a_sheet_follows_what_another_copy_does_to_it() {
    let machine = Machine::new();
    let mut sheet = new_sheet(&machine, ["Ann", "Ben"]).unwrap();
    let other = machine.another_copy();
    let saved = latest_sheet(&other);
    write(&mut Session::open(&other.services.coach, saved.clone()), "8G DOG").unwrap();

    assert!(matches!(write(&mut sheet, "8G CAT"), Err(SheetError::Changed)));
    assert_eq!(sheet.snapshot().typed_turn(0).mv, "8G DOG");
    assert!(!sheet.snapshot().can_undo);

    delete_sheet(&other.services.coach, saved.id()).unwrap();
    assert!(matches!(write(&mut sheet, "-"), Err(SheetError::Gone)));
    assert!(sheet.snapshot().is_gone);
}

#[test]
fn two_players_need_two_names() {
    let machine = Machine::new();
    let refused = new_sheet(&machine, ["Ann", "Ann"]).err().unwrap();
    assert_eq!(refused.to_string(), "two players are called Ann");
    assert!(sheets(&machine.services.coach).unwrap().is_empty());
}
