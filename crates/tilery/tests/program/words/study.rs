//! `words search`, `quiz`, `study-lists` and `judge`.

use serde_json::{Value, json};

use crate::computer::Computer;

fn words(computer: &Computer, arguments: &str, input: &str) -> Vec<Value> {
    computer.json(&[&["words"], &arguments.split(' ').collect::<Vec<_>>()[..]].concat(), input)
}

#[test]
fn a_search_gives_the_likeliest_first_and_its_top_counts_alphagrams() {
    let found = words(&Computer::new(), "search --length 7 --top 2", "");
    assert_eq!(found.len(), 4);
    assert_eq!(found[3], json!({"word": "ANEROID", "alphagram": "ADEINOR", "ways": 1_119_744}));
    let needs_a_blank =
        words(&Computer::new(), "search --contains zz --without a --pattern f*", "");
    assert!(needs_a_blank.len() > 9 && needs_a_blank.iter().all(|row| row["ways"] == 0));
}

#[test]
fn a_bad_search_names_its_cause() {
    let computer = Computer::new();
    for (option, value, cause) in [
        ("--length", "16", "2 to 15"),
        ("--contains", "Q7", "letters to have"),
        ("--list", "none", "no study list"),
    ] {
        let run = computer.run(&["words", "search", option, value], "");
        assert!(run.status == 1 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_saved_search_is_a_list_to_be_quizzed_on() {
    let computer = Computer::new();
    words(&computer, "search --pattern qa? --save Qs", "");
    assert_eq!(words(&computer, "study-lists", "").pop().unwrap()["name"], "Qs");
    assert_eq!(words(&computer, "quiz --text --list qs", "")[0]["question"], "AQT");
    words(&computer, "study-lists --delete QS", "");
    assert_eq!(words(&computer, "study-lists", "").len(), 5);
}

#[test]
fn a_quiz_gives_its_state_after_each_line_and_a_missed_card_is_due() {
    let computer = Computer::new();
    let states =
        words(&computer, "quiz --text --length 7 --top 3", "trainee\nretinea\n\naneroid\n");
    let field = |name: &str| Value::from_iter(states.iter().map(|state| state[name].clone()));
    assert_eq!(field("question"), json!(["AEEINRT", "AEEINRT", "AEEINRT", "ADEINOR", "AEILNOR"]));
    assert_eq!(field("answers"), json!([3, 3, 3, 1, 2]));
    assert_eq!(field("found"), json!([[], ["TRAINEE"], ["TRAINEE"], [], []]));
    assert_eq!(field("left"), json!([2, 2, 2, 1, 0]));
    assert_eq!(field("error"), json!([null, null, "RETINEA is not in the word list", null, null]));

    let due = words(&computer, "quiz --due", "retinae trainee arenite\n");
    assert_eq!((&due[0]["question"], &due[1]["question"]), (&json!("AEEINRT"), &Value::Null));
    assert_eq!(words(&computer, "quiz --due", "")[0]["question"], Value::Null);
    assert_eq!(
        words(&computer, "quiz --length 7 --top 3 --skip-known", "")[0]["question"],
        "AEILNOR"
    );
}

#[test]
fn the_judge_gives_one_verdict_and_names_no_word() {
    let computer = Computer::new();
    assert_eq!(words(&computer, "judge cat qi", ""), [json!({"acceptable": true})]);
    assert_eq!(words(&computer, "judge cat qo qi", ""), [json!({"acceptable": false})]);
    let run = computer.run(&["words", "judge", "cat", "qo"], "");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("The play is not acceptable.\n", ""));
}
