//! Which word list and tiles a position or a record is judged by, and that this is said.

use serde_json::Value;

use super::{CAT, EMPTY, play_on, scores};
use crate::computer::Computer;

/// A computer with a list called `name`, imported for `tiles`.
fn with_list(name: &str, words: &str, tiles: &str) -> Computer {
    let computer = Computer::new();
    computer.write("french.txt", "A 9 1\nQ 1 50\nT 6 1\n");
    computer.write("words.txt", words);
    computer.json(&["words", "import", "words.txt", "--name", name, "--tiles", tiles], "");
    computer
}

fn best(computer: &Computer, rest: &str, options: &[&str]) -> Value {
    let cgp = format!("{EMPTY} {rest}");
    computer.json(&[&["crossword", "best", &cgp], options].concat(), "").remove(0)
}

#[test]
fn a_named_list_brings_its_tiles() {
    let computer = with_list("FRA20", "KA\nWU\nKAWA\nAS\n", "french");
    assert_eq!(best(&computer, "KAWA/ 0/0 0 lex fra20;", &[])["score"], 44);
    let cgp = format!("{EMPTY} KAWA/ 0/0 0 lex FRA20;");
    assert_eq!(scores(&play_on(&computer, &cgp, &[], &["8E KAWA"])[0]), [44, 0]);

    computer.write("a.gcg", "#lexicon FRA20\n>Ann: AAKW 8E KAWA +44 44\n");
    let replayed = computer.json(&["crossword", "replay", "a.gcg"], "").remove(0);
    assert!(replayed["tiles"] == "french" && replayed["warnings"] == Value::Array(vec![]));
}

#[test]
fn named_tiles_bring_their_list() {
    let computer = with_list("FRA20", "KA\nWU\nKAWA\nAS\n", "french");
    assert_eq!(best(&computer, "KAWA/ 0/0 0 ld french;", &[])["score"], 44);
}

#[test]
fn every_command_that_judges_words_names_its_list() {
    let computer = with_list("mine", "CAT\nCATS\n", "english");
    computer.write("a.gcg", ">Ann: ACEHSTU 8G CAT +10 10\n");
    let cgp = format!("{CAT} S/ 0/10 0");
    for command in [
        &["moves", &cgp][..],
        &["best", &cgp],
        &["simulate", &cgp, "--samples", "10"],
        &["match", "expert", "expert", "--games", "2"],
        &["train", "--games", "2", "--out", "tables"],
        &["review", "a.gcg", "--static"],
    ] {
        let run = computer.run(&[&["crossword", "--words", "mine"], command].concat(), "");
        let named = run.stdout.contains("Word list: mine, with english tiles.");
        assert!(named, "{command:?}: {}{}", run.stdout, run.stderr);
    }
}

#[test]
fn a_record_or_position_whose_list_is_missing_says_so() {
    let computer = Computer::new();
    computer.write("a.gcg", "#lexicon CSW24\n>Ann: ACEHSTU 8G CAT +10 10\n");
    let cgp = format!("{CAT} S/ 0/10 0 lex CSW24;");
    for command in [&["review", "a.gcg", "--static", "--html", "a.html"][..], &["best", &cgp]] {
        let stderr = computer.run(&[&["crossword"], command].concat(), "").stderr;
        assert!(
            stderr.contains("no word list called CSW24, so the built-in one is used"),
            "{stderr}"
        );
    }
    let page = std::fs::read_to_string(computer.path("a.html")).unwrap();
    assert!(page.contains("“english”. The game was played with “CSW24”."));
}

#[test]
fn a_list_keeps_its_own_tiles_though_their_file_has_a_languages_name() {
    let computer = with_list("mine", "QAT\n", "french.txt");
    for (options, arguments) in
        [("", &["--words", "mine"][..]), ("lex mine;", &[]), ("lex mine; ld french;", &[])]
    {
        assert_eq!(best(&computer, &format!("QAT/ 0/0 0 {options}"), arguments)["score"], 104);
    }
}

#[test]
fn a_record_finds_tiles_that_tilery_lacks_in_a_list_that_was_imported_with_them() {
    let computer = Computer::new();
    computer.write("swedish.txt", "R 40 1\nÖ 20 4\nN 40 1\n");
    computer.write("words.txt", "RÖN\n");
    computer.json(&["words", "import", "words.txt", "--name", "sv", "--tiles", "swedish.txt"], "");
    computer
        .write("a.gcg", "#lexicon SAOL14\n#tile-distribution swedish\n>Ann: RÖN 8G RÖN +12 12\n");
    let run = computer.run(&["crossword", "review", "a.gcg", "--static"], "");
    assert!(run.stdout.contains("Word list: sv, with swedish tiles."), "{}", run.stderr);
    assert_eq!(run.stderr, "tilery: there is no word list called SAOL14, so sv is used\n");
}
