//! Another copy of the program changes a game while it is being played.

use crate::computer::Computer;
use crate::conversation::Conversation;

fn solo(seed: &str) -> [&str; 5] {
    ["solo", "play", "--text", "--seed", seed]
}

fn crossword(seed: &str) -> [&str; 7] {
    ["crossword", "play", "--text", "--player", "Ann", "--seed", seed]
}

#[test]
fn a_game_that_an_import_replaced_takes_no_move_of_the_old_one() {
    let games: [(&[&str], &[&str], _); 2] =
        [(&solo("7"), &solo("8"), "lots"), (&crossword("7"), &crossword("8"), "/pass")];
    for (ours, theirs, turn) in games {
        let (computer, other) = (Computer::new(), Computer::new());
        let imported = other.json(theirs, "").remove(0);
        other.json(&["data", "export", computer.path("export").to_str().unwrap()], "");

        let mut playing = Conversation::start(computer.command(), ours);
        computer.json(&["data", "import", "export"], "");
        assert!(playing.say(turn).contains("the game has changed"), "{}", playing.state);
        assert_eq!(playing.state["rack"], imported["rack"]);
        playing.end();
        assert_eq!(computer.json(ours, "").remove(0), imported);
    }
}

#[test]
fn solo_goes_on_to_the_game_that_replaced_it() {
    let computer = Computer::new();
    let mut playing = Conversation::start(computer.command(), &solo("7"));
    let new = computer.json(&["solo", "play", "--text", "--new", "--seed", "8"], "").remove(0);
    assert!(playing.say("lots").contains("replaced it"));
    assert_eq!(playing.state["rack"], new["rack"]);

    let letter = &new["rack"].as_str().unwrap()[..1];
    assert_eq!(playing.say(&format!("/swap {letter}")), "");
    assert_eq!(computer.json(&solo("7"), "")[0]["turns"], 1);
    playing.end();
}

#[test]
fn solo_deals_afresh_if_an_import_left_no_game() {
    let computer = Computer::new();
    computer.json(&["data", "export", "empty"], "");
    let mut playing = Conversation::start(computer.command(), &solo("7"));
    computer.json(&["data", "import", "empty"], "");
    assert!(playing.say("lots").contains("replaced it"));
    assert_eq!(playing.say("/hint"), "");
    playing.end();
}

#[test]
fn a_database_is_guarded_from_its_first_moment() {
    let (computer, other) = (Computer::new(), Computer::new());
    let playing = Conversation::start(computer.command(), &solo("7"));
    let database = computer.data_dir().join("tilery.db");
    assert_eq!(other.run(&["data", "export", database.to_str().unwrap()], "").status, 1);
    playing.end();
}
