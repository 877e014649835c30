//! Records, positions and boards that other programs and people wrote.

use serde_json::{Value, json};

use super::{CAT, EMPTY, error, scores};
use crate::computer::{Computer, Run};

fn sample(name: &str) -> String {
    format!("{}/tests/program/crossword/files/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn run(arguments: &[&str]) -> Run {
    Computer::new().run(&[&["crossword"], arguments].concat(), "")
}

fn answer(arguments: &[&str]) -> Value {
    run(&[arguments, &["--json"]].concat()).lines().remove(0)
}

#[test]
fn a_record_without_totals_is_read() {
    let replayed = answer(&["replay", &sample("no-totals.gcg")]);
    assert_eq!((scores(&replayed), &replayed["events"]), (vec![16, 0], &json!(3)));
}

#[test]
fn a_move_that_is_taken_as_a_note_is_named_by_replay_and_review() {
    for command in ["replay", "review"] {
        let stderr = run(&[command, &sample("indented.gcg")]).stderr;
        assert!(
            stderr.contains("line 5: \">b: DGOOQVS") && stderr.contains("indented"),
            "{stderr}"
        );
    }
}

#[test]
fn a_variant_board_or_tile_set_that_is_lacking_is_named() {
    for (file, name) in
        [("wordsmog.gcg", "wordsmog"), ("board-21.gcg", "21 by 21"), ("swedish.gcg", "\"swedish\"")]
    {
        let refusal = answer(&["review", &sample(file)]);
        assert!(error(&refusal).contains(name), "{refusal}");
    }
    let refusal = answer(&["moves", &format!("{CAT} A/ 0/0 0 var wordsmog;")]);
    assert!(error(&refusal).contains("lacks the variant \"wordsmog\""), "{refusal}");
}

#[test]
fn a_declared_encoding_is_followed_unless_another_is_given() {
    let file = sample("declared-encoding.gcg");
    let replayed = answer(&["replay", &file]);
    assert_eq!((scores(&replayed), &replayed["warnings"]), (vec![22, 6], &json!([])));
    let overruled = answer(&["replay", &file, "--encoding", "windows-1252"]);
    assert!(error(&overruled).contains("there is no \"£\" tile"), "{overruled}");
}

#[test]
fn a_lost_challenge_in_macondos_words_is_no_blunder() {
    let computer = Computer::new();
    let events = ">Ann: ACEHSTU 8G CAT +10 10\n>Ben: AEINRST - +0 0\n#note #unsuccessful-challenge";
    computer.write("a.gcg", events);
    let review = computer.run(&["crossword", "review", "a.gcg", "--static"], "").stdout;
    let row = review.lines().find(|row| row.contains("AEINRST")).unwrap();
    assert!(row.contains("lost challenge") && !row.contains("Blunder"), "{row}");
}

#[test]
fn the_unknown_part_of_a_rack_is_not_in_the_bag() {
    let cgp = std::fs::read_to_string(sample("short-rack.cgp")).unwrap();
    let exchanges = |cgp: &str| {
        let moves = answer(&["moves", cgp, "--all"])["moves"].as_array().unwrap().clone();
        let written = moves.iter().map(|listed| listed["move"].as_str().unwrap().to_owned());
        written.filter(|written| written.starts_with('-') && written != "-").count()
    };
    assert_eq!(exchanges(&cgp), 0);
    // With one tile fewer on the board, the bag holds 7.
    assert_eq!(exchanges(&cgp.replacen("3G11", "15", 1)), 3);
}

#[test]
fn an_option_of_a_position_that_is_not_followed_is_named() {
    let stderr = run(&["best", &format!("{CAT} S/ 0/10 0 ti 3000; lm 8G.CAT;")]).stderr;
    assert!(stderr.contains("option \"ti\"") && stderr.contains("option \"lm\""), "{stderr}");
}

#[test]
fn a_plain_square_may_be_a_dash_or_an_empty_cell() {
    for board in ["board-dashes.txt", "board-from-a-sheet.csv"] {
        let cgp = format!("{EMPTY} ACT/ 0/0 0");
        let moves = answer(&["moves", &cgp, "--all", "--board", &sample(board)]);
        assert_eq!(moves, answer(&["moves", &cgp, "--all"]));
        assert_eq!(moves["moves"][0]["score"], 10);
    }
}
