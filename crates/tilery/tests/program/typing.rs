//! A person at a real terminal, who is asked and reminded where a script is not.

use std::fs::File;
use std::io::{Read, Write};

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::computer::Computer;

/// Types `keys` and then Ctrl-D, and returns all that the terminal showed.
fn typed(computer: &Computer, arguments: &str, keys: &str) -> String {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keyboard = File::from(openpt(flags).expect("a terminal"));
    unlockpt(&keyboard).expect("it opens");
    let end = || ioctl_tiocgptpeer(&keyboard, flags).expect("its other end");
    let mut command = computer.command();
    // Line editing would throw away what is typed ahead.
    command.env("TERM", "dumb").args(arguments.split(' ')).stdin(end()).stdout(end());
    let mut child = command.spawn().expect("the program starts");
    drop(command);
    write!(keyboard, "{keys}\x04").expect("room for the keys");
    let mut shown = Vec::new();
    // Linux ends this with an error, once the program has closed its end.
    keyboard.read_to_end(&mut shown).ok();
    assert!(child.wait().expect("it ends").success());
    String::from_utf8(shown).expect("text")
}

#[test]
fn a_game_is_ended_only_after_a_yes() {
    let computer = Computer::new();
    for (play, end) in
        [("solo play --text --daily", "/finish"), ("crossword play --text", "/resign")]
    {
        let is_over = |shown: String| shown.contains("Final score") || shown.contains("Game over");
        assert!(!is_over(typed(&computer, play, &format!("{end}\nno\n/quit\n"))));
        assert!(is_over(typed(&computer, play, &format!("{end}\nyes\n"))));
    }
}

#[test]
fn nobody_moves_before_seeing_their_rack() {
    let computer = Computer::new();
    let play = "crossword play --text --player Ann --player Ben";
    let shown = typed(&computer, play, "\npass\n/pass\n/pass\n");
    assert!(shown.contains("A command begins with a slash: /pass."), "{shown}");
    let state = computer.json(&["crossword", "play", "--text"], "").remove(0);
    assert!(state["cgp"].as_str().unwrap().contains(" 0/0 1"), "{state}");
}

#[test]
fn the_menu_adds_a_person_and_turns_to_them() {
    let computer = Computer::new();
    assert!(typed(&computer, "--text", "who\nsomeone\nMia\n").contains("Tilery · Mia"));
    assert!(computer.run(&["profiles", "list"], "").stdout.contains("Mia (playing)"));
}

#[test]
fn a_slip_in_the_players_starts_no_game() {
    let computer = Computer::new();
    let shown = typed(&computer, "--text", "cross\nnew\nMia, 21\nnew\nMia Dad\nno\n");
    assert!(shown.contains("There is no level 21") && shown.contains("Is Mia Dad to play alone"));
    assert!(computer.json(&["crossword", "games"], "").is_empty());
}

#[test]
fn enter_takes_the_recommended_length() {
    let shown = typed(&Computer::new(), "solo play --text", "\n/finish\nyes\n");
    assert!(shown.contains("Turn 1 of 15") && shown.contains("No turns were played."), "{shown}");
}

#[test]
fn what_the_games_say_fits_eighty_columns() {
    let solo = "solo\nplay\n\n/define set\n/add zq\n/leave\nback\n";
    let crossword = "cross\nnew\n\n/help\n/unseen\n/define set\n/quit\n";
    let shown = typed(&Computer::new(), "--text --seed 1", &[solo, crossword].concat());
    assert!(shown.contains("set (") && shown.contains("EEEE"), "{shown}");
    // What is typed ahead is echoed at once, so a prompt shares its line with the answer.
    for line in anstream::adapter::strip_str(&shown).to_string().lines() {
        assert!(line.trim_start_matches("> ").chars().count() <= 80, "{line}");
    }
}
