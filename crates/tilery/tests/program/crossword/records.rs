//! `crossword replay`.

use serde_json::json;

use super::{error, scores};
use crate::computer::Computer;

const RECORD: &str =
    "#player1 Zoë Zoë Lee\n#player2 Ben Ben\n>Zoë: ACT 8G CAT +12 12\n>Ben: O I8 .O +3 3\n";

#[test]
fn each_file_is_answered_and_a_broken_one_fails_the_run() {
    let computer = Computer::new();
    computer.write("latin.gcg", RECORD.chars().map(|c| c as u8).collect::<Vec<_>>());
    computer.write("broken.gcg", RECORD.replace("I8", "A1"));
    let run = computer
        .run(&["crossword", "replay", "broken.gcg", "missing.gcg", "latin.gcg", "--json"], "");
    let lines = run.lines();
    assert_eq!(run.status, 1);
    assert!(
        error(&lines[0]).starts_with("broken.gcg: line 4: ")
            && error(&lines[1]).starts_with("missing.gcg")
    );
    assert_eq!((&lines[2]["players"][0]["name"], scores(&lines[2])), (&json!("Zoë"), vec![12, 3]));
    assert_eq!(
        (&lines[2]["events"], &lines[2]["warnings"]),
        (
            &json!(2),
            &json!([{"line": 3, "kind": "score", "message": "+12 is recorded, but the board gives +10"}])
        )
    );
}

#[test]
fn tiles_can_be_given_and_an_export_names_them() {
    let computer = Computer::new();
    computer.write("a.gcg", RECORD.replace("+3 3", "+5 5"));
    let given = computer
        .json(&["crossword", "replay", "a.gcg", "--tiles", "german", "--export", "b.gcg"], "");
    let again = computer.json(&["crossword", "replay", "b.gcg"], "");
    for answer in [&given[0], &again[0]] {
        assert_eq!(
            (&answer["tiles"], &answer["warnings"], scores(answer)),
            (&json!("german"), &json!([]), vec![12, 5])
        );
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let computer = Computer::new();
    computer.write("a.gcg", RECORD.replace("Ben", "\u{1b}[2JBen"));
    assert!(
        computer.run(&["crossword", "replay", "a.gcg"], "").stdout.contains("\u{fffd}[2JBen 3")
    );
}
