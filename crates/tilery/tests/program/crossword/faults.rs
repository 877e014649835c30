//! Faults that other word games have shipped. Those of the window are with its tests.

use serde_json::{Value, json};

use super::{CAT, EMPTY, cgp_field, error, play, play_on, resume, scores};
use crate::computer::Computer;

/// CAT is on the board, Ann holds `rack` and Ben seven Vs, and the bag has `bag` Es.
fn near_the_end(
    computer: &Computer,
    rack: &str,
    bag: usize,
    rule: &str,
    lines: &[&str],
) -> Vec<Value> {
    let tiles = format!("CAT{rack}VVVVVVV{}", "E".repeat(bag));
    let row = |letter| format!("{letter} {} 1\n", tiles.matches(letter).count());
    computer.write("few.txt", ('A'..='Z').map(row).collect::<String>());
    let options = ["--tiles", "few.txt", "--challenge", rule];
    play_on(computer, &format!("{CAT} {rack}/VVVVVVV 0/0 0"), &options, lines)
}

fn import(computer: &Computer, language: &str, words: impl AsRef<[u8]>) -> Value {
    computer.write("list.txt", words);
    computer
        .json(&["words", "import", "list.txt", "--name", "mine", "--tiles", language], "")
        .remove(0)
}

fn plays(computer: &Computer, cgp: &str, options: &[&str]) -> Vec<Value> {
    let answer = computer.json(&[&["crossword", "moves", cgp, "--all"], options].concat(), "");
    answer[0]["moves"].as_array().cloned().unwrap_or_default()
}

#[test]
fn the_bonus_of_a_refused_bingo_is_not_kept() {
    let states = play(EMPTY, "AEINRST/ 0/0 0", &["8H TSRNIEA", "8H RAT"]);
    assert_eq!(error(&states[0]), "TSRNIEA is not in the word list");
    assert_eq!(scores(&states[1]), [6, 0]);
}

#[test]
fn emptying_a_short_rack_is_no_bingo() {
    let states = near_the_end(&Computer::new(), "OPS", 0, "void", &["I8 .OPS"]);
    assert_eq!((scores(&states[0]), &states[0]["over"]), (vec![5 + 7, -7], &json!(true)));
}

#[test]
fn premiums_are_read_along_either_axis() {
    for line in ["8D ZEBRA", "H4 ZEBRA"] {
        assert_eq!(scores(&play(EMPTY, "ZEBRA/ 0/0 0", &[line])[0]), [52, 0]);
    }
}

#[test]
fn a_word_made_by_one_tile_is_scored_once() {
    assert_eq!(scores(&play(CAT, "O/ 0/0 0", &["I9 O", ""])[1]), [3, 0]);
}

#[test]
fn an_opening_away_from_the_centre_changes_nothing() {
    let states = play(EMPTY, "CAT/ 0/0 0", &["", "7G CAT"]);
    assert!(error(&states[1]).contains("H8"));
    assert_eq!(states[1]["cgp"], states[0]["cgp"]);
}

#[test]
fn a_word_may_end_at_the_edge() {
    let states = play(CAT, "OP/LANETS 0/0 0", &["I8 .OP", "10I .LANETS"]);
    assert_eq!(scores(&states[1]), [6, 13]);
}

#[test]
fn a_placement_that_makes_a_word_both_ways_is_listed_once() {
    let board = "15/15/15/15/15/15/15/6CAT6/7T7/15/15/15/15/15/15";
    let mut found = plays(&Computer::new(), &format!("{board} O/ 0/0 0"), &[]);
    found.retain(|play| play["move"] == "9H .O" || play["move"] == "I8 .O");
    assert_eq!(found.iter().map(|play| &play["score"]).collect::<Vec<_>>(), [6]);
}

#[test]
fn a_blank_taken_back_can_be_any_letter() {
    for first_try in [&["J8 ?S", "/recall"][..], &["J8 ?S", "/undo"], &["8G CAT?S", "/undo"]] {
        let states = play(CAT, "?VVWWUU/ 0/0 0", &[first_try, &["I8 TO"]].concat());
        assert_eq!((error(&states[0]), &states[1]["rack"]), ("", &json!("UUVVWW?")));
        assert!(cgp_field(&states[2], 0).contains("/6CAT6/8o6/"));
    }
}

#[test]
fn tiles_laid_but_not_submitted_do_not_survive_a_pass() {
    let states = play(EMPTY, "AEINRST/ 0/0 0", &["H8 A", "I8 T", "/pass", "/pass"]);
    assert_eq!(states[1]["tentative"], json!(["H8 A", "I8 T"]));
    assert_eq!((cgp_field(&states[2], 0), &states[2]["tentative"]), (EMPTY, &json!([])));
    assert_eq!(states[3]["rack"], "AEINRST");
}

#[test]
fn an_exchange_needs_seven_in_the_bag() {
    let low = near_the_end(&Computer::new(), "ABCDFGH", 6, "void", &["/exchange A"]).remove(0);
    assert_eq!(error(&low), "this exchange needs 7 in the bag, and it has 6");
    assert_eq!(low["to_move"], "Ann");
    let enough = near_the_end(&Computer::new(), "ABCDFGH", 7, "void", &["/exchange A"]).remove(0);
    assert_eq!((cgp_field(&enough, 1), &enough["bag"]), ("VVVVVVV/BCDEFGH", &json!(7)));
}

#[test]
fn a_stuck_computer_exchanges() {
    let best = Computer::new().json(&["crossword", "best", &format!("{EMPTY} BCDFGJV/ 0/0 0")], "");
    let written = best[0]["move"].as_str().unwrap();
    assert!(written.starts_with('-') && written.len() > 1, "{written}");
}

#[test]
fn a_rack_is_refilled_only_as_far_as_the_bag_goes() {
    let state = near_the_end(&Computer::new(), "OPSBBBB", 2, "void", &["I8 .OPS"]).remove(0);
    assert_eq!((cgp_field(&state, 1), &state["bag"]), ("VVVVVVV/BBBBEE", &json!(0)));
}

#[test]
fn the_last_play_can_be_challenged_off_and_the_game_goes_on() {
    let states = near_the_end(
        &Computer::new(),
        "PSO",
        0,
        "double",
        &["I8 .PSO", "/challenge", "8F V...", "/challenge"],
    );
    assert_eq!((&states[0]["over"], &states[1]["over"]), (&json!(false), &json!(false)));
    assert_eq!((cgp_field(&states[1], 0), cgp_field(&states[1], 1)), (CAT, "VVVVVVV/OPS"));
    assert_eq!((scores(&states[1]), scores(&states[2])), (vec![0, 0], vec![0, 4]));
}

#[test]
fn after_a_reload_the_last_play_can_still_be_accepted_or_challenged() {
    for answer in ["/accept", "/pass", "/challenge"] {
        let computer = Computer::new();
        near_the_end(&computer, "OPS", 0, "double", &["I8 .OPS", "/leave"]);
        let states = resume(&computer, &[], &["8F V...", answer]);
        assert_eq!((&states[0]["to_move"], scores(&states[0])), (&json!("Ben"), vec![5, 0]));
        assert_eq!(error(&states[1]), "Ann went out: accept the play or challenge it");
        assert_eq!((&states[2]["over"], scores(&states[2])), (&json!(true), vec![12, -7]));
        assert_eq!(scores(&resume(&computer, &["--game", "1"], &[])[0]), [12, -7]);
    }
}

#[test]
fn a_failed_challenge_with_an_empty_bag_does_not_end_the_game() {
    let states = near_the_end(&Computer::new(), "OPSB", 0, "5pt", &["I8 .OPS", "/challenge"]);
    assert_eq!((&states[1]["over"], scores(&states[1])), (&json!(false), vec![10, 0]));
}

#[test]
fn the_board_is_empty_again_after_the_opening_comes_off() {
    let lines = ["8G TCA", "/challenge", "9G DOG", "8G DOG"];
    let states = play(EMPTY, "ACTVVWW/DOG 0/0 0 cr single;", &lines);
    assert_eq!((cgp_field(&states[1], 0), &states[1]["bag"]), (EMPTY, &json!(86)));
    assert!(cgp_field(&states[1], 1).ends_with("/ACTVVWW"));
    assert!(error(&states[2]).contains("H8"));
    assert_eq!(scores(&states[3]), [0, 10]);
}

#[test]
fn an_exported_challenge_line_has_the_refilled_rack() {
    let computer = Computer::new();
    let lines = ["8G CAT", "/challenge", "/export game.gcg"];
    let states =
        play_on(&computer, &format!("{EMPTY} ACTVVWW/ 0/0 0"), &["--challenge", "5pt"], &lines);
    let exported = std::fs::read_to_string(computer.path("game.gcg")).unwrap();
    let line = exported.lines().find_map(|line| line.strip_suffix(" (challenge) +5 15")).unwrap();
    let mut rack: Vec<char> = line.strip_prefix(">Ann: ").unwrap().chars().collect();
    rack.sort_by_key(|&tile| (tile == '?', tile));
    assert!(rack.len() == 7 && cgp_field(&states[1], 1).ends_with(&String::from_iter(rack)));
    assert_eq!(scores(&computer.json(&["crossword", "replay", "game.gcg"], "")[0]), [15, 0]);
}

#[test]
fn a_bad_position_does_not_spoil_the_next() {
    let (computer, good) = (Computer::new(), format!("{CAT} DOGS/ 0/0 0\n"));
    let run =
        computer.run(&["crossword", "moves", "-", "--json"], &format!("{}{good}", &good[3..]));
    assert_eq!((run.status, error(&run.lines()[0]).contains("14 rows")), (1, true));
    assert_eq!(run.lines()[1..], computer.json(&["crossword", "moves", "-"], &good));
}

#[test]
fn a_digraph_is_one_tile_and_no_word_by_itself() {
    let (computer, words) = (Computer::new(), ["--words", "mine"]);
    import(&computer, "spanish", "ocho\n");
    let cgp = |rack| format!("{EMPTY} {rack}/ 0/0 0 ld spanish;");
    let is_play = |play: &Value| !play["move"].as_str().unwrap().starts_with('-');
    assert!(!plays(&computer, &cgp("CHOO"), &words).iter().any(is_play));
    let states = play_on(&computer, &cgp("CHOOAAA"), &words, &["8G OCHO", "8G O[C][H]O"]);
    assert_eq!(error(&states[0]), "the rack has no CH");
    assert_eq!(
        (scores(&states[1]), error(&states[1]).contains("not in the word list")),
        (vec![0, 0], true)
    );
    assert_eq!(scores(&play_on(&computer, &cgp("[CH]OO"), &words, &["8G O[CH]O"])[0]), [14, 0]);
}

#[test]
fn a_digraph_that_starts_with_another_tile_can_be_typed() {
    let computer = Computer::new();
    import(&computer, "catalan", "any\n");
    let states =
        play_on(&computer, &format!("{EMPTY} A[NY]/ 0/0 0"), &["--words", "mine"], &["8H ANY"]);
    assert_eq!(scores(&states[0]), [22, 0]);
    assert!(cgp_field(&states[0], 0).contains("/7A[NY]6/"));
}

#[test]
fn folding_keeps_the_marks_that_the_tiles_have() {
    let computer = Computer::new();
    import(&computer, "german", "Käfig\nStraße\nCafé\n");
    let check =
        ["words", "check", "KÄFIG", "STRASSE", "CAFE", "KAFIG", "--words", "mine", "--json"];
    let valid: Vec<Value> =
        computer.run(&check, "").lines().iter().map(|l| l["valid"].clone()).collect();
    assert_eq!(valid, [true, true, true, false]);
}

#[test]
fn a_word_list_in_utf_16_is_read() {
    let computer = Computer::new();
    let bytes: Vec<u8> =
        "\u{feff}cat\r\ndog\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import(&computer, "english", bytes)["kept"], 2);
    assert_eq!(computer.json(&["words", "check", "cat", "dog", "--words", "mine"], "").len(), 2);
}
