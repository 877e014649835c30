//! Writing a score sheet by hand.

use std::sync::Arc;

use tilery_crossword::{Entry, Player, Position, Record, Ruling, Style, Unrecordable};
use tilery_tiles::{Rack, TileSet};

/// A sheet of turns, each a rack and a move.
fn sheet(turns: &[(&str, &str)]) -> Record {
    let players = ["Ann", "Ben"].map(Player::new).to_vec();
    let mut record = Record::new(players, Position::new(Arc::new(TileSet::english()), 2));
    for (rack, turn) in turns {
        let line = record.read_turn(record.entries.len(), rack, turn).expect("a readable turn");
        append(&mut record, vec![line]);
    }
    record
}

fn append(record: &mut Record, lines: Vec<Entry>) {
    let end = record.entries.len();
    record.amend(end..end, lines).expect("lines that fit");
}

fn events(record: &Record) -> Vec<String> {
    record.to_string().lines().filter(|line| line.starts_with('>')).map(str::to_owned).collect()
}

#[test]
fn turns_need_no_rack_and_no_valid_word() {
    let record =
        sheet(&[("", "8g cat"), ("qv", "I8 TXz"), ("", "-3"), ("ABCDEF?", "j8 s"), ("", "-")]);
    assert_eq!(
        events(&record),
        [
            ">Ann: 8G CAT +10 10",
            ">Ben: QV I8 .Xz +17 17",
            ">Ann: -3 +0 10",
            ">Ben: ABCDEF? 8G ...s +5 22",
            ">Ann: - +0 10"
        ]
    );
    assert_eq!(Record::from_gcg(&record.to_string(), None).unwrap().record, record);
}

#[test]
fn a_correction_scores_later_plays_again_but_keeps_a_wrong_score() {
    let mut record = sheet(&[("", "8G CAT"), ("", "8G CATS")]);
    let mut misscored = record.read_turn(2, "", "J8 SO").unwrap();
    misscored.points = 40;
    append(&mut record, vec![misscored]);
    assert_eq!(record.scores(), [50, 6]);

    let line = record.read_turn(0, "", "8G ZAP").unwrap();
    record.amend(0..1, vec![line]).unwrap();
    assert_eq!(record.scores(), [28 + 40, 15]);
    assert_eq!(record.doubts().len(), 1);
}

#[test]
fn a_correction_that_a_later_play_depends_on_changes_nothing() {
    let mut record = sheet(&[("", "8G CAT"), ("", "8F SCATS")]);
    let before = record.clone();
    let refusal = record.amend(0..1, Vec::new()).unwrap_err().to_string();
    assert!(refusal.starts_with("line 2 would no longer fit, as the tiles leave a gap at G8"));
    assert_eq!(record, before);
}

#[test]
fn a_turn_that_was_left_out_moves_the_later_ones_round() {
    let mut record = sheet(&[("", "8G CAT"), ("", "8G CATS")]);
    let line = record.read_turn(1, "", "-7").unwrap();
    record.amend(1..1, vec![line]).unwrap();
    assert_eq!(record.scores(), [16, 0]);
}

#[test]
fn each_ruling_on_a_challenge_is_written_down() {
    for (ruling, line, on_turn) in [
        (Ruling::CameOff, ">Ann: -- -10 0", 1),
        (Ruling::Stood(5), ">Ann: (challenge) +5 15", 1),
        (Ruling::TurnLost, ">Ben: - +0 0", 0),
    ] {
        let mut record = sheet(&[("", "8G CAT")]);
        let entry = record.challenge(1, ruling).unwrap();
        append(&mut record, vec![entry]);
        assert_eq!((events(&record)[1].as_str(), record.on_turn(2)), (line, on_turn));
        assert_eq!(record.challenge(2, ruling), Err(Unrecordable::NothingToChallenge));
    }
}

#[test]
fn the_racks_and_the_clocks_are_counted_at_the_end() {
    for (style, scores) in [(Style::Tournament, [32, -20]), (Style::Home, [21, -31])] {
        let mut record = sheet(&[("", "8G CAT")]);
        record.start.rules.style = style;
        let left = record.start.tiles.alphabet().read_tiles("QI").unwrap();
        let lines = record.closing(&[Rack::default(), left.into()]);
        append(&mut record, [lines, vec![Entry::overtime(1, 2)]].concat());
        assert_eq!(record.scores(), scores);
    }
}

#[test]
fn a_turn_that_cannot_be_is_refused_with_its_cause() {
    let record = sheet(&[("", "8G CAT")]);
    for (rack, turn, cause) in [
        ("ABCDEFGH", "-", "at most 7 tiles, not 8"),
        ("", "-9", "at most 7 tiles, not 9"),
        ("A1", "-", "no \"1\" tile"),
        ("", "8G DOG", "G8 already has C"),
        ("", "8G CAT", "at least one new tile"),
        ("", "cat", "is not a move"),
    ] {
        let refusal = record.read_turn(1, rack, turn).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{turn}: {refusal}");
    }
}
