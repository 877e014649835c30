//! A game at the terminal while the disk fails, or the saved game changes under it.

use serde_json::json;

use super::running::Running;
use super::{CAT, EMPTY, cgp_field, error, resume, scores};
use crate::computer::Computer;

const CHANGED: &str = "the game has changed";

fn ann_and_ben(computer: &Computer) -> Running {
    let cgp = format!("{EMPTY} ACTVVWW/OPSUUII 0/0 0");
    Running::start(computer, &["--player", "Ann", "--player", "Ben", "--position", &cgp]).0
}

/// Replaces the data of `computer` with that of `other`.
fn import(computer: &Computer, other: &Computer) {
    let file = computer.path("other.tilery");
    other.json(&["data", "export", file.to_str().expect("UTF-8")], "");
    computer.json(&["data", "import", "other.tilery"], "");
}

#[test]
fn leaving_admits_that_nothing_could_be_saved() {
    let computer = Computer::new();
    computer.write("data", "a file stands where the folder should be");
    for input in ["/pass\n/leave\n", "/pass\n", "/resign\n"] {
        let run = computer.run(&["crossword", "play", "--text"], input);
        assert!(run.stderr.contains("not saved"), "{input}: {}", run.stderr);
        assert!(!run.stdout.contains("is saved"), "{input}: {}", run.stdout);
        assert_eq!(run.stdout.contains("not saved"), input.contains("/leave"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn leaving_writes_what_a_full_disk_held_back_or_admits_the_loss() {
    use std::process::Command;

    for (is_freed, kept) in [(true, [10, 0]), (false, [0, 0])] {
        let computer = Computer::new();
        // A write past the limit on a file's size then fails, in place of ending the program.
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_tilery")]);
        shell.env("TILERY_DATA_DIR", computer.data_dir()).stderr(std::process::Stdio::null());
        let cgp = format!("{EMPTY} ACTVVWW/ 0/0 0");
        let options = ["--player", "Ann", "--player", "Ben", "--position", &cgp];
        let (mut running, _) = Running::start_by(shell, &options);
        let process = format!("--pid={}", running.0.id());
        let limit = |size: &str| {
            let set =
                Command::new("prlimit").args([&process, &format!("--fsize={size}:")]).status();
            assert!(set.unwrap().success());
        };

        limit("0");
        assert!(error(&running.send("8G CAT")).contains("not saved"));
        assert_eq!(scores(&running.send("8G CAT")), [10, 0]);
        if is_freed {
            limit("unlimited");
        }
        let left = running.send("/leave");
        assert_eq!(error(&left).contains("not saved"), !is_freed, "{left}");
        running.status();
        assert_eq!(scores(&resume(&computer, &[], &[])[0]), kept);
    }
}

#[test]
fn a_move_in_another_copy_is_caught_up_with() {
    let computer = Computer::new();
    let mut running = ann_and_ben(&computer);
    running.send("H8 A");
    resume(&computer, &[], &["8G CAT"]);
    let state = running.send("/pass");
    assert!(error(&state).starts_with(CHANGED), "{state}");
    assert_eq!((cgp_field(&state, 0), &state["tentative"]), (CAT, &json!([])));
    assert_eq!(scores(&running.send("I8 .OP")), [10, 6]);
}

#[test]
fn leaving_a_game_that_has_changed_says_so() {
    let computer = Computer::new();
    let mut running = ann_and_ben(&computer);
    running.send("H8 A");
    resume(&computer, &[], &["8G CAT"]);
    let state = running.send("/leave");
    assert!(error(&state).starts_with(CHANGED), "{state}");
    assert_eq!((&state["tentative"], running.status()), (&json!([]), Some(0)));
}

#[test]
fn an_imported_game_takes_over_with_its_own_seats_tiles_and_words() {
    let other = Computer::new();
    other.write("tres.txt", "ocho\n");
    other.json(&["words", "import", "tres.txt", "--name", "tres", "--tiles", "spanish"], "");
    let cgp = format!("{EMPTY} [CH]OOAAAB// 0/0/0 0");
    let seats = ["--player=Eva", "--player=Luis", "--player=Sol"];
    resume(&other, &[&seats[..], &["--words", "tres", "--position", &cgp]].concat(), &[]);

    for line in ["8G CAT", "8G TCA", "/hint", "/undo", "/resign"] {
        let computer = Computer::new();
        let mut running = ann_and_ben(&computer);
        import(&computer, &other);
        let state = running.send(line);
        assert!(error(&state).starts_with(CHANGED), "{line}: {state}");
        assert_eq!((&state["to_move"], &state["over"]), (&json!("Eva"), &json!(false)));
        assert_eq!(scores(&running.send("8G O[CH]O")), [14, 0, 0]);
        assert_eq!(computer.json(&["crossword", "games"], "")[0]["assisted"], false);
    }
}

#[test]
fn a_game_that_is_gone_ends_the_sitting_and_is_not_called_saved() {
    for line in ["8G CAT", "/leave"] {
        let computer = Computer::new();
        let mut running = ann_and_ben(&computer);
        import(&computer, &Computer::new());
        let answer = running.send(line);
        assert!(error(&answer).starts_with(CHANGED), "{answer}");
        assert!(error(&answer).contains("there is no game 1"), "{answer}");
        assert_eq!(running.status(), Some(1));
        assert!(computer.json(&["crossword", "games"], "").is_empty());
    }
}
