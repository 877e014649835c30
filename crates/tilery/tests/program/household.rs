//! The people of a household, and their settings about words.

use serde_json::{Value, json};

use crate::computer::Computer;

const SOLO: [&str; 5] = ["solo", "play", "--text", "--seed", "7"];

fn field(lines: &[Value], name: &str) -> Vec<Value> {
    lines.iter().map(|line| line[name].clone()).collect()
}

#[test]
fn each_person_has_their_own_games_statistics_and_settings() {
    let computer = Computer::new();
    computer.json(&SOLO, "lots\n");
    assert_eq!(computer.json(&["profiles", "add", " Ann "], ""), [json!({ "name": "Ann" })]);
    assert_eq!(field(&computer.json(&["profiles", "list"], ""), "name"), ["Player", "Ann"]);

    let as_ann =
        |arguments: &[&str], input| computer.json(&[arguments, &["--profile=ANN"]].concat(), input);
    assert_eq!(field(&as_ann(&SOLO, "vote\n/finish\n"), "score"), [0, 7, 7]);
    as_ann(&["solo", "settings", "--max-turns=3"], "");
    as_ann(&["solo", "play", "--daily"], "/finish\n");
    assert_eq!(field(&as_ann(&["solo", "stats", "words"], ""), "word"), ["VOTE"]);

    assert_eq!(field(&computer.json(&SOLO, ""), "score"), [4]);
    assert_eq!(computer.json(&["solo", "play", "--daily"], "")[0]["over"], false);
    assert_eq!(computer.json(&["solo", "settings"], "")[0]["max_turns"], Value::Null);
    assert!(computer.json(&["solo", "stats", "scores"], "").is_empty());
    computer.json(&["solo", "stats", "clear", "--yes"], "");
    assert_eq!(as_ann(&["solo", "stats", "scores"], "").len(), 2);

    computer.json(&["profiles", "remove", "ann", "--yes"], "");
    computer.json(&["profiles", "add", "Ann"], "");
    assert!(as_ann(&["solo", "stats", "words"], "").is_empty());
    assert_eq!(as_ann(&["solo", "settings"], "")[0]["max_turns"], Value::Null);
}

#[test]
fn whoever_was_chosen_plays_in_plain_text_but_a_script_has_the_first_person() {
    let computer = Computer::new();
    computer.json(&["profiles", "add", "Ann"], "");
    computer.json(&["profiles", "use", "Ann"], "");
    computer.run(&SOLO, "lots\n");
    assert!(computer.json(&["solo", "stats", "words"], "").is_empty());
    assert_eq!(computer.json(&["solo", "stats", "words", "--profile=Ann"], "").len(), 1);
}

#[test]
fn a_name_that_is_unknown_taken_or_unfit_is_refused() {
    let computer = Computer::new();
    computer.json(&["profiles", "add", "Änne"], "");
    for (arguments, why) in [
        (&["solo", "play", "--profile=Ben"][..], "no person called"),
        (&["profiles", "add", "äNNE"], "already a person"),
        (&["profiles", "add", "player"], "already a person"),
        (&["profiles", "add", " "], "1 to 20"),
        (&["profiles", "add", "a\u{1b}[2J"], "control characters"),
        (&["profiles", "remove", "Player", "--yes"], "can't be removed"),
    ] {
        let run = computer.run(arguments, "");
        assert!(run.status != 0 && run.stderr.contains(why), "{arguments:?}: {}", run.stderr);
    }
}

#[test]
fn a_script_gets_the_list_as_it_is_unless_it_asks() {
    let computer = Computer::new();
    let anagrams = |options: &[&str]| {
        field(&computer.json(&[&["words", "anagram", "egginrs"], options].concat(), ""), "word")
    };
    let (all, family) = (anagrams(&[]), anagrams(&["--family", "on"]));
    assert!(family.contains(&json!("GINGERS")) && family.len() + 1 == all.len());
    assert_eq!(
        computer.run(&["words", "anagram", "egginrs"], "").stdout.lines().count(),
        family.len()
    );

    let check = |options: &[&str]| {
        computer
            .run(&[&["words", "check", "ok", "zen", "emoji", "wifi", "vape"], options].concat(), "")
            .status
    };
    assert_eq!([check(&[]), check(&["--json"]), check(&["--json", "--modern=on"])], [0, 1, 0]);
    let kept = computer.json(&["words", "settings", "--modern=off"], "");
    assert_eq!(kept, [json!({ "family": true, "modern": false, "hints": "everyday" })]);
    assert_eq!([check(&[]), check(&["--modern=on"])], [1, 0]);
}

#[test]
fn a_newer_word_can_be_taken_out_and_put_back() {
    let computer = Computer::new();
    let status_after = |change| {
        assert_eq!(computer.run(&["words", change, "zen"], "").status, 0);
        computer.run(&["words", "check", "zen"], "").status
    };
    assert_eq!([status_after("remove"), status_after("add")], [1, 0]);
    assert!(computer.json(&["words", "own"], "").is_empty());
}

#[test]
fn a_word_is_hidden_in_its_own_language_only() {
    let computer = Computer::new();
    computer
        .write("mots.txt", "chat\npain\nété\nbite\nmaison\nvoiture\njournée\nfenêtre\noiseau\n");
    computer.json(&["words", "import", "mots.txt", "--name=mots", "--tiles=french"], "");
    computer.json(&["words", "hide", "bite", "--words=mots"], "");
    let finds = |list| {
        computer.run(&["words", "anagram", "bite", "--words", list], "").stdout.contains("BITE")
    };
    assert_eq!([finds("mots"), finds("english")], [false, true]);
    assert_eq!(
        computer.json(&["words", "hidden"], ""),
        [json!({ "word": "BITE", "language": "french" })]
    );
    computer.json(&["words", "unhide", "bite", "--words=mots"], "");
    assert!(finds("mots"));

    // Whatever tiles it was imported for, it gets no English meanings.
    computer.json(&["words", "import", "mots.txt", "--name=other"], "");
    for list in ["mots", "other"] {
        assert!(
            computer
                .run(&["words", "define", "chat", "--words", list], "")
                .stderr
                .contains("no meaning")
        );
    }
}
