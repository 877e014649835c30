//! `crossword play --text`.

use std::time::Duration;

use serde_json::{Value, json};

use super::running::Running;
use super::{CAT, EMPTY, cgp_field, error, play, play_on, resume, scores};
use crate::computer::Computer;

#[test]
fn a_whole_game_against_the_computer_is_played_listed_and_exported() {
    let computer = Computer::new();
    let options =
        ["--player", "Ann", "--player", "bot:club", "--seed", "5", "--challenge", "double"];
    let (mut running, mut state) = Running::start(&computer, &options);
    while state["over"] == false {
        let hint = running.send("/hint");
        let line = hint["message"].as_str().map_or("/accept", |hint| &hint["Try ".len()..]);
        state = running.send(line.split(" for ").next().unwrap());
        assert_eq!(error(&state), "");
    }
    assert!(scores(&state).iter().all(|&score| score > 200), "{state}");

    let listed = computer.json(&["crossword", "games"], "").remove(0);
    assert_eq!(
        (&listed["over"], &listed["assisted"], scores(&listed)),
        (&json!(true), &json!(true), scores(&state))
    );
    assert_eq!(
        computer.json(&["crossword", "players"], "")[0]["average"],
        scores(&state)[0] as f64
    );
    computer.json(&["crossword", "export", "game.gcg"], "");
    let replayed = computer.json(&["crossword", "replay", "game.gcg"], "").remove(0);
    assert_eq!((scores(&replayed), &replayed["warnings"]), (scores(&state), &json!([])));
}

#[test]
fn all_three_forms_make_the_same_play() {
    let board = "15/15/15/L14/15/15/15/15/15/15/15/15/15/15/15";
    for lines in [
        &["A1 A", "a2 p", "A3 P", "A5 E", ""][..],
        &["AP.LE A1 vertically"],
        &["apple a1 down"],
        &["A1 APPLE"],
    ] {
        let (board, hands) = match lines[0].contains('.') {
            true => ("15/15/P14/15/15/15/15/15/15/15/15/15/15/15/15", "APLE/ 0/0 0"),
            false => (board, "APPE/ 0/0 0"),
        };
        let state = play(board, hands, lines).pop().unwrap();
        assert!(cgp_field(&state, 0).starts_with("A14/P14/P14/L14/E14/15"), "{state}");
    }
}

#[test]
fn each_tile_is_checked_as_it_is_typed_and_the_words_at_the_end() {
    let states =
        play(CAT, "APVVWWU/ 0/0 0", &["A1 A", "B2 P", "A1 P", "A2 Z", "/undo", "J8 P", ""]);
    let errors: Vec<&str> = states.iter().map(error).collect();
    assert_eq!(
        errors,
        [
            "",
            "B2 is not in one row or column with the other tiles",
            "A1 already has a tile",
            "the rack has no Z",
            "",
            "",
            "CATP is not in the word list",
        ]
    );
    assert_eq!((&states[3]["tentative"], &states[6]["tentative"]), (&json!(["A1 A"]), &json!([])));
}

#[test]
fn people_see_the_board_their_tentative_tiles_and_only_their_own_rack() {
    let cgp = format!("{EMPTY} ACTVVWW/DGJKOQZ 0/0 0");
    let arguments =
        ["crossword", "play", "--text", "--player", "Ann", "--player", "Ben", "--position", &cgp];
    let shown = |input| Computer::new().run(&arguments, input).stdout;
    assert!(shown("").contains("Ann's turn. Press Enter") && !shown("").contains(" V 4"));
    assert!(shown("\nH8 C\n").contains("[C]") && shown("\n").contains(" V 4"));

    let handed_over = shown("\n8G CAT\n");
    assert!(shown("\n").contains("86 in the bag · english"));
    assert!(handed_over.contains(" C  A  T ") && handed_over.contains("Ann: 8G CAT +10"));
    assert!(handed_over.contains("Ben's turn. Press Enter") && !handed_over.contains(" Q 10"));
    assert!(shown("\n8G CAT\n\n").contains(" Q 10"));
}

#[test]
fn undo_goes_back_past_the_computer_and_the_same_game_follows() {
    let cgp = format!("{EMPTY} ACTVVWW/ 0/0 0");
    let options = ["--player", "Ann", "--player", "bot:casual", "--position", &cgp];
    let states =
        resume(&Computer::new(), &options, &["8G CAT", "/undo", "8G CAT", "/undo", "/undo"]);
    assert_eq!((&states[2], &states[3]), (&states[0], &states[1]));
    assert_eq!(error(&states[5]), "there is no turn to undo");
}

#[test]
fn an_undo_marks_the_game_unless_the_turn_showed_nothing() {
    let cgp = format!("{EMPTY} ACTVVWW/ 0/0 0");
    for (opponent, options, lines, marks) in [
        ("bot:casual", &["--rules", "tournament"][..], "/pass\n/undo", true),
        ("bot:casual", &[], "8G CAT\n/undo", true),
        ("bot:casual", &[], "H8 A\n/undo", false),
        ("Ben", &[], "8G CAT\n/undo", false),
        ("Ben", &["--json"], "8G CAT\n/undo", true),
        ("Ben", &["--clock", "25"], "/pass\n/undo", true),
        ("Ben", &[], "8G CAT\n/pass\n/undo\n/undo", true),
        ("Ben", &["--challenge", "single"], "8G CAT\n/challenge\n/undo", true),
    ] {
        let computer = Computer::new();
        let start = ["crossword", "play", "--text", "--position", &cgp, "--player", "Ann"];
        let run = computer.run(&[&start, &["--player", opponent][..], options].concat(), lines);
        let listed = computer.json(&["crossword", "games"], "").remove(0);
        assert_eq!(listed["assisted"], marks, "{opponent} {options:?} {lines}");
        assert_eq!(run.stdout.contains("played with help"), marks && options != ["--json"]);
    }
}

#[test]
fn a_resigned_game_is_lost_but_is_in_nobodys_average() {
    let computer = Computer::new();
    let (cgp, passes) = (format!("{EMPTY} ACEJKST/AEIOULN 0/0 0"), ["/pass"; 6]);
    let lines = [&["8D JACKETS"][..], &passes].concat();
    let finals = scores(&play_on(&computer, &cgp, &[], &lines).pop().unwrap());
    play_on(&computer, &cgp, &[], &["/resign"]);
    let players = computer.json(&["crossword", "players"], "");
    for (player, score) in players.iter().zip(finals) {
        assert_eq!((&player["games"], &player["losses"]), (&json!(2), &json!(1)));
        assert_eq!(player["average"], score as f64);
    }
}

#[test]
fn a_play_that_stands_gains_five_or_five_for_each_word() {
    let cgp = format!("{CAT} HOVVWWU/ 0/0 0");
    for (rule, total) in [("5pt", 14 + 5), ("5pt-word", 14 + 15)] {
        let options = ["--challenge", rule];
        let states = play_on(&Computer::new(), &cgp, &options, &["9H HO", "/challenge"]);
        assert_eq!(scores(&states[1]), [total, 0], "{rule}");
    }
}

#[test]
fn an_export_says_what_other_programs_will_not_read() {
    let arguments = ["crossword", "play", "--text", "--position", &format!("{CAT} S/ 0/0 0")];
    let run = Computer::new().run(&arguments, "/export game.gcg\n");
    assert!(run.stdout.contains("Wrote game.gcg."));
    assert!(run.stderr.contains("begins at a set-up position"), "{}", run.stderr);
}

#[test]
fn the_computer_challenges_an_invalid_word() {
    let cgp = format!("{EMPTY} ACTVVWW/DOG 0/0 0");
    let options = [
        "--player",
        "Ann",
        "--player",
        "bot:beginner",
        "--challenge",
        "double",
        "--position",
        &cgp,
    ];
    let state = resume(&Computer::new(), &options, &["8G TCA"]).remove(1);
    assert_eq!((scores(&state)[0], &state["rack"]), (0, &json!("ACTVVWW")));
}

#[test]
fn several_games_wait_and_the_options_choose_between_them() {
    let computer = Computer::new();
    let ann = resume(&computer, &["--player", "Ann"], &["/pass"]).remove(1);
    let ben = resume(&computer, &["--player", "Ben"], &["/pass"]).remove(1);
    assert_eq!(resume(&computer, &[], &[]), [ben]);
    assert_eq!(resume(&computer, &["--player", "Ann"], &[]), [ann]);
    assert_eq!(resume(&computer, &["--player", "Ann", "--new"], &[])[0]["game"], 3);
}

#[test]
fn a_turn_that_was_shown_survives_a_kill() {
    let computer = Computer::new();
    let (mut running, _) = Running::start(&computer, &[]);
    let shown = running.send("/pass");
    drop(running);
    assert_eq!(resume(&computer, &[], &[]), [shown]);
}

#[test]
fn a_clock_runs_during_a_turn_and_stands_while_the_game_is_closed() {
    let computer = Computer::new();
    let left = |state: &Value| state["players"][0]["millis_left"].as_i64().unwrap();
    let (mut running, start) = Running::start(&computer, &["--clock", "25"]);
    // On a busy machine the clock may start some time after the state is printed.
    for _ in 0..100 {
        std::thread::sleep(Duration::from_millis(50));
        if left(&running.send("/unseen")) <= 1_499_950 {
            break;
        }
    }
    let at_leaving = running.send("/leave");
    assert_eq!(running.status(), Some(0));
    std::thread::sleep(Duration::from_millis(50));
    assert!(left(&start) == 1_500_000 && left(&at_leaving) <= 1_499_950);
    assert_eq!(left(&resume(&computer, &[], &[])[0]), left(&at_leaving));
}

#[test]
fn a_game_keeps_its_own_copy_of_the_players_tiles_and_board() {
    let computer = Computer::new();
    computer.write("tiles.txt", "A 20 2\nT 20 5\n? 1\n");
    computer.write("board.txt", format!("{}.......T\n", "........\n".repeat(7)));
    let options = ["--tiles", "tiles.txt", "--board", "board.txt"];
    play_on(&computer, &format!("{EMPTY} AT/ 0/0 0"), &options, &[]);
    ["tiles.txt", "board.txt"].iter().for_each(|name| computer.write(name, "spoiled"));
    assert_eq!(scores(&resume(&computer, &[], &["8H AT"])[1]), [21, 0]);
}

#[test]
fn bad_options_are_refused_before_a_game_is_saved() {
    let computer = Computer::new();
    computer.write("board.txt", "T..d...\n");
    for (options, status, cause) in [
        (&["--player", "bot:genius"][..], 2, "beginner, casual"),
        (&["--clock", "0"], 2, "1..=999"),
        (&["--player", "Ann", "--player", "ann"], 1, "two players are called ann"),
        (
            &["--player=a", "--player=b", "--player=c", "--player=d", "--player=e"],
            1,
            "1 to 4 players",
        ),
        (&["--position", "15/15 A/ 0/0 0"], 1, "2 rows"),
        (&["--board", "board.txt"], 1, "board.txt: line 1"),
        (&["--tiles", "klingon"], 1, "klingon is neither"),
        (&["--words", "none"], 1, "no word list"),
    ] {
        let run = computer.run(&[&["crossword", "play", "--text"], options].concat(), "");
        assert!(run.status == status && run.stderr.contains(cause), "{options:?}: {}", run.stderr);
    }
    assert!(computer.json(&["crossword", "games"], "").is_empty());
}

#[test]
fn the_text_menu_starts_a_game_and_returns_to_it() {
    let run = Computer::new()
        .run(&["--text"], "crossword\nnew\nAnn, club\n/pass\n/leave\ncontinue\n/resign\nplayers\n");
    for expected in
        ["Ann: passed", "The game is saved.", "Ann resigned. Computer (club) wins.", "Average"]
    {
        assert!(run.stdout.contains(expected), "{expected}: {}", run.stdout);
    }
}

#[test]
fn a_person_with_the_name_of_a_level_is_pointed_out() {
    let play = ["crossword", "play", "--text", "--player", "Ann", "--player", "Club"];
    assert!(Computer::new().run(&play, "").stderr.contains("The computer is bot:club"));
}
