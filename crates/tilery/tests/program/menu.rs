//! The text menu, and what holds for every command.

use std::process::Stdio;

use crate::computer::Computer;

/// On macOS and Windows there is always a display.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_one_line_and_runs_the_text_menu() {
    let run = Computer::new()
        .run(&["--seed", "7"], "solo\nplay\nlots\n/finish\nstatistics\n1\n1\nquit\n");
    assert_eq!((run.status, run.stderr.lines().count()), (0, 1));
    assert!(run.stderr.contains("no display"));
    let after_the_game = run.stdout.split_once("Final score: 4").unwrap().1;
    for text in ["1  Play", "2  Statistics", "3  Settings", "Average", "No limit on turns"] {
        assert!(after_the_game.contains(text), "{text}");
    }
}

#[test]
fn the_text_menu_changes_settings_and_survives_a_refusal() {
    let computer = Computer::new();
    let run = computer.run(&["--text"], "1\n3\n1\n0\n1\n12\n2\nq=0,10 z=3,3\n3\n");
    assert!(run.stdout.contains("must be from 1 to") && run.stderr.is_empty());
    let settings = computer.json(&["solo", "settings"], "").remove(0);
    assert!(
        settings["max_turns"] == 12
            && settings["letters"]["Z"]["count"] == 3
            && settings["check_words"] == false
    );
}

#[test]
fn wrong_usage_exits_with_2_and_completions_name_the_commands() {
    let computer = Computer::new();
    assert_eq!(computer.run(&["solo", "dance"], "").status, 2);
    assert!(computer.run(&["completions", "bash"], "").stdout.contains("autoplay"));
}

#[test]
fn the_manual_has_a_page_for_each_command() {
    let computer = Computer::new();
    computer.json(&["manual", "pages"], "");
    let page = std::fs::read_to_string(computer.path("pages/tilery-solo-play.6")).unwrap();
    assert!(page.contains("daily") && computer.path("pages/tilery.6").exists());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let computer = Computer::new();
    let mut command = computer.command();
    let mut child = command
        .args(["words", "pattern", "*"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn an_endless_line_is_refused() {
    let run = Computer::new().run(&["solo", "play", "--text"], &"a".repeat(70_000));
    assert!(run.status == 1 && run.stderr.contains("longer than the limit"));
}
