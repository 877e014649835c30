//! `crossword moves`, `best`, `simulate`, `solve`, `match` and `train`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::computer::Computer;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const ENDGAME: &str = "1C12O/1O2EX3Q4B/1HASTIER1I1AWEE/TO4RiANTLY1Y/AG1JUKED7/F1VEG4PUD3/\
    f2T2GAUR5/I2FINAL1AUDILE/E2O2BAWD4N/S1MIRVS4RIZA/3L10C/3S8E1T/12PHI/12EMO/12E1N";

fn opening(rack: &str) -> String {
    format!("{EMPTY} {rack}/ 0/0 0")
}

/// The one answer of `tilery crossword`.
fn ask(computer: &Computer, arguments: &[&str]) -> Value {
    let [answer] =
        computer.json(&[&["crossword"], arguments].concat(), "").try_into().expect("one line");
    answer
}

#[test]
fn moves_come_best_first_with_their_leaves() {
    let answer = ask(&Computer::new(), &["moves", &opening("AEQRSTU"), "--top", "40"]);
    let moves = answer["moves"].as_array().unwrap();
    assert_eq!(
        (moves.len(), &moves[0]["move"], &moves[0]["score"]),
        (40, &json!("8D QUARTES"), &json!(102))
    );
    assert!(moves.is_sorted_by(|a, b| a["equity"].as_f64() >= b["equity"].as_f64()));
    let quart = moves.iter().find(|listed| listed["move"] == "8D QUART").unwrap();
    assert_eq!((&quart["score"], &quart["leave"]), (&json!(48), &json!("ES")));
}

#[test]
fn all_moves_are_the_placements_then_the_exchanges_and_the_pass() {
    let answer = ask(&Computer::new(), &["moves", &opening("IQ"), "--all"]);
    let written =
        answer["moves"].as_array().unwrap().iter().map(|listed| listed["move"].as_str().unwrap());
    let mut written: Vec<_> = written.collect();
    written[..4].sort_unstable();
    written[4..7].sort_unstable();
    assert_eq!(written, ["8G QI", "8H QI", "H7 QI", "H8 QI", "-I", "-IQ", "-Q", "-"]);
}

#[test]
fn a_bad_position_does_not_spoil_the_next() {
    let (computer, good) = (Computer::new(), opening("ACEJKST"));
    let input = format!("\u{feff}{}\r\n\r\n{EMPTY} / 0/0 0\r\n{good}\r\n", &good[3..]);
    let run = computer.run(&["crossword", "best", "-", "--json"], &input);
    let [short, rackless, answer] = run.lines().try_into().unwrap();
    assert!(short["error"].as_str().unwrap().contains("14"));
    assert!(rackless["error"].as_str().unwrap().contains("no tiles"));
    assert_eq!((run.status, answer), (1, json!({"move": "8D JACKETS", "score": 106})));
}

#[test]
fn each_answer_comes_before_the_next_position_is_read() {
    let computer = Computer::new();
    let mut command = computer.command();
    command.args(["crossword", "best", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (rack, expected) in [("ACEJKST", "JACKETS"), ("BCDFGJV", "\"-")] {
        writeln!(child.stdin.as_ref().unwrap(), "{}", opening(rack)).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(expected));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endgame_is_solved_with_or_without_the_second_rack() {
    let computer = Computer::new();
    for racks in ["EINNOOR/OT", "EINNOOR/"] {
        let answer = ask(&computer, &["solve", &format!("{ENDGAME} {racks} 390/492 0")]);
        assert_eq!((&answer["spread"], &answer["proven"]), (&json!(1), &json!(true)));
        assert!(answer["line"].as_array().unwrap().len() > 1);
    }
    let early = computer.run(&["crossword", "solve", &opening("AEINRST")], "");
    assert!(early.status == 1 && early.stderr.contains("holds 86"), "{}", early.stderr);
}

#[test]
fn a_seed_and_a_sample_limit_give_one_answer_on_any_number_of_threads() {
    let (computer, position) = (Computer::new(), opening("AEGIOUV"));
    for command in [&["simulate", &position][..], &["match", "champion", "club", "--games", "2"]] {
        let [one, three] = ["1", "3"].map(|threads| {
            let options = ["--seed", "5", "--samples", "400", "--threads", threads];
            let mut answer = ask(&computer, &[command, &options].concat());
            answer["seconds"] = Value::Null;
            answer
        });
        assert_eq!(one, three);
    }
}

#[test]
fn a_match_reports_its_sides_in_order() {
    let answer =
        ask(&Computer::new(), &["match", "Beginner", "expert", "--games", "11", "--seed", "1"]);
    assert_eq!(
        (&answer["games"], &answer["wins"], &answer["draws"]),
        (&json!(11), &json!([0, 11]), &json!(0))
    );
    assert!(answer["mean_score"][0].as_f64() < answer["mean_score"][1].as_f64());
    assert!(answer["interval"][1].as_f64() < Some(0.5));
}

#[test]
fn wrong_usage_is_told_apart_from_a_bad_position() {
    let (computer, position) = (Computer::new(), opening("AEINRST"));
    let status =
        |arguments: &[&str]| computer.run(&[&["crossword"], arguments].concat(), "").status;
    assert_eq!(status(&["best", &position, "--level", "wizard"]), 2);
    assert_eq!(status(&["best", &position, "--time", "NaN"]), 2);
    assert_eq!(status(&["match", "club", "club", "--games", "0"]), 2);
    assert_eq!(status(&["best", &opening("ZZZ")]), 1);
}

#[test]
fn training_resumes_and_is_used_until_its_file_is_damaged() {
    let computer = Computer::new();
    computer.write("few.txt", "A 9 1\nE 12 1\nI 9 1\nN 6 1\nR 6 1\nS 4 1\nT 6 1\nV 4 4");
    let with_tiles =
        |arguments: &[&str]| ask(&computer, &[arguments, &["--tiles", "few.txt"]].concat());
    let moves = || with_tiles(&["moves", &opening("AEIRSVV")]);
    let general = moves();
    assert_eq!(with_tiles(&["train", "--games", "4"])["resumed"], 0);
    let answer = with_tiles(&["train", "--games", "10"]);
    assert_eq!((&answer["games"], &answer["resumed"]), (&json!(10), &json!(4)));
    assert_ne!(moves(), general);

    std::fs::write(answer["file"].as_str().unwrap(), "damaged").unwrap();
    assert_eq!(moves(), general);
}

#[test]
fn a_number_goes_wherever_a_levels_name_does() {
    let (computer, position) = (Computer::new(), opening("AEGIOUV"));
    let best = |level| ask(&computer, &["best", &position, "--level", level, "--seed", "1"]);
    assert_eq!((best("6"), best("17")), (best("beginner"), best("expert")));
    assert_eq!(ask(&computer, &["match", "18", "1", "--games", "2"])["wins"], json!([2, 0]));
    let game =
        computer.run(&["crossword", "play", "--text", "--player", "Ann", "--player", "bot:7"], "");
    assert!(game.stdout.contains("Computer (level 7)"), "{}", game.stdout);
    for level in ["0", "21", "7.5"] {
        let refused = computer.run(&["crossword", "best", &position, "--level", level], "");
        assert!(
            refused.status == 2 && refused.stderr.contains("from 1 to 20"),
            "{}",
            refused.stderr
        );
    }
}

#[test]
fn the_draws_are_listed_and_known_tiles_are_not_among_them() {
    // The endgame's board, with six of its tiles taken off again.
    let board = ENDGAME.replace("3L10C/3S8E1T/12PHI/12EMO/12E1N", "3L10C/3S10T/14I/14O/14N");
    let (computer, position) = (Computer::new(), format!("{board} EINNOOR/ 390/400 0"));
    let draws = |position: &str, known: &[&str]| {
        let options = ["simulate", position, "--top", "1", "--samples", "300"];
        let answer = ask(&computer, &[&options, known].concat());
        let draws = answer["moves"][0]["draws"].as_array().unwrap().iter();
        draws
            .map(|draw| format!("{}{}", draw["tiles"].as_str().unwrap(), draw["ways"]))
            .collect::<Vec<_>>()
    };
    assert_eq!(draws(&position, &[]), ["E3", "H1", "M1", "O1", "P1", "T1"]);
    assert_eq!(draws(&position, &["--known", "eehmo"]), ["E1", "P1", "T1"]);
    assert_eq!(draws(&format!("{position} oru EEHMO;"), &[]), ["E1", "P1", "T1"]);
    let refused = computer.run(&["crossword", "best", &position, "--known", "Z"], "");
    assert!(refused.status == 1 && refused.stderr.contains("--known"), "{}", refused.stderr);
}

#[test]
fn each_side_of_a_match_has_its_options_and_games_start_where_they_are_told() {
    let computer = Computer::new();
    let is_even = |options: &[&str]| {
        let answer = ask(&computer, &[&["match", "--games", "6", "--seed", "1"], options].concat());
        answer["mean_score"][0] == answer["mean_score"][1]
    };
    // Without its ranking, level 18 is the expert.
    assert!(is_even(&["18", "17", "--first", "ranking=off", "--from-bag", "20"]));
    assert!(!is_even(&["18", "17", "--from-bag", "20"]));

    computer.write("starts.txt", format!("\r\n{ENDGAME} EINNOOR/OT 390/492 0\r\n"));
    let endgames = ask(&computer, &["match", "19", "17", "--games", "2", "--from", "starts.txt"]);
    assert!(endgames["wins"] == json!([1, 1]) && endgames["mean_score"][1].as_f64() > Some(440.0));

    computer.write("starts.txt", format!("{}\nnonsense\n", opening("A")));
    for (options, cause) in [
        (["club", "--first", "plies=3"], "has no options"),
        (["20", "--first", "plies=0"], "from 1 to 12"),
        (["20", "--first", "depth=3"], "the options are"),
        (["20", "--from", "starts.txt"], "line 2"),
    ] {
        let refused = computer.run(&[&["crossword", "match"], &options[..], &["17"]].concat(), "");
        assert!(refused.status != 0 && refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn a_simulated_phony_is_marked() {
    let cat = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 DEIORUV/ 0/10 0";
    let simulate = ["crossword", "simulate", cat, "--samples=20", "--move=9g dove"];
    let computer = Computer::new();
    assert_eq!(
        computer.json(&simulate, "")[0]["moves"][0]["invalid_words"],
        json!(["CD", "AO", "TV"])
    );
    assert!(computer.run(&simulate, "").stdout.contains("9G DOVE*"));
}
