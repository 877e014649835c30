//! `tilery solo`.

use serde_json::{Value, json};

use crate::computer::Computer;

/// Deals the board EOES and the rack AVLOTSL.
const PLAY: [&str; 5] = ["solo", "play", "--text", "--seed", "7"];

fn last(mut lines: Vec<Value>) -> Value {
    lines.pop().expect("at least one line")
}

#[test]
fn a_whole_game_is_played_across_restarts_and_lands_in_the_statistics() {
    let computer = Computer::new();
    let mut state = last(computer.json(&PLAY, ""));
    let first = json!({"board":"EOES","rack":"AVLOTSL","pool":87,"turns":0,"score":0,"over":false,"error":null});
    assert_eq!(state, first);

    let (mut points, mut words) = (0, Vec::new());
    while state["over"] == false {
        let hint = last(computer.json(&PLAY, "/hint\n/hint\n/hint\n"))["hint"]
            .as_str()
            .unwrap()
            .to_owned();
        let line =
            match hint.strip_prefix("The best word is ").and_then(|rest| rest.split_once(", for "))
            {
                Some((word, worth)) => {
                    points += worth.parse::<u64>().unwrap();
                    words.push(word.to_owned());
                    word.to_lowercase()
                }
                None => format!("/swap {}", &state["rack"].as_str().unwrap()[..1]),
            };
        state = last(computer.json(&PLAY, &line));
        assert_eq!(state["error"], Value::Null);
    }
    assert_eq!((&state["score"], &state["pool"]), (&json!(points + 10), &json!(0)));

    let score = last(computer.json(&["solo", "stats", "scores"], ""));
    assert_eq!(
        (&score["score"], &score["turns"], &score["hinted"]),
        (&state["score"], &state["turns"], &json!(true))
    );
    assert_eq!(score["settings"]["letters"]["E"], json!({"count": 12, "points": 1}));
    let bank = computer.json(&["solo", "stats", "words"], "");
    assert!(bank.iter().map(|entry| entry["word"].as_str().unwrap()).eq(words.iter().rev()));
    assert_eq!(last(computer.json(&PLAY, "")), first, "Play now starts another game");
}

#[test]
fn a_refused_line_says_why_and_changes_nothing() {
    let refusals = [
        ("zoo", "Z is missing"),
        ("vat", "no board letter"),
        ("leet", "two board letters, E and E"),
        ("vle", "VLE is not in the word list"),
        ("lots x", "X is not on the board"),
        ("lots e", "the board letter E is not in the word"),
        ("salve s", "two board letters, S and E"),
        ("lots of words", "type one word"),
        ("e", "a word needs"),
        ("it's", "\"'\" is not a letter"),
        ("/swap", "a swap takes 1 to 7"),
        ("/swap q", "Q is missing"),
        ("/dance", "there is no /dance"),
    ];
    let input: String = refusals.iter().map(|(line, _)| format!("{line}\r\n")).collect();
    let states = Computer::new().json(&PLAY, &input);
    assert_eq!(states.len(), refusals.len() + 1);
    for (mut state, (_, why)) in states[1..].iter().cloned().zip(refusals) {
        let error = state["error"].take();
        assert!(error.as_str().unwrap().starts_with(why), "{error}");
        assert_eq!(state, states[0]);
    }
}

#[test]
fn an_unknown_word_is_added_and_played_by_one_command() {
    let computer = Computer::new();
    assert_eq!(last(computer.json(&PLAY, "vle\n/add\n"))["score"], 6);
    assert_eq!(computer.run(&["words", "check", "vle"], "").status, 0);
}

#[test]
fn settings_persist_and_apply_from_the_next_game() {
    let computer = Computer::new();
    computer.json(&PLAY, "");
    let change =
        ["solo", "settings", "--max-turns", "1", "--letter", "v=2,0", "--check-words", "off"];
    assert!(computer.run(&change, "").stdout.contains("The game in progress keeps its own"));
    assert!(last(computer.json(&PLAY, "vle"))["error"].is_string());

    let ended = last(computer.json(&[&PLAY[..], &["--new"]].concat(), "vle"));
    assert_eq!((&ended["score"], &ended["over"]), (&json!(2), &json!(true)));
    let reset = last(computer.json(&["solo", "settings", "--reset"], ""));
    assert_eq!((&reset["max_turns"], &reset["check_words"]), (&Value::Null, &json!(true)));
}

#[test]
fn bad_settings_are_refused_with_the_reason_and_the_old_ones_stay() {
    let computer = Computer::new();
    let before = computer.json(&["solo", "settings"], "");
    let emptied: Vec<String> = ('B'..='Z').map(|letter| format!("--letter={letter}=0,1")).collect();
    for (flags, why) in [
        (vec!["--max-turns", "0"], "from 1 to"),
        (vec!["--max-turns", "-3"], "can't be negative"),
        (vec!["--max-turns", "99999999999999"], "from 1 to"),
        (vec!["--max-turns", "5", "--letter", "E=-1,1"], "the count of E can't be negative"),
        (vec!["--letter", "E=1,100000"], "the points of E must be from 0 to"),
        (vec!["--letter", "E=12"], "as in E=12,1"),
        (vec!["--letter", "?=1,1"], "not a letter from A to Z"),
        (emptied.iter().map(String::as_str).collect(), "a pool of 9 is too small"),
    ] {
        let run = computer.run(&[vec!["solo", "settings"], flags].concat(), "");
        assert!(run.status == 1 && run.stderr.contains(why), "{}", run.stderr);
        assert_eq!(computer.json(&["solo", "settings"], ""), before);
    }
}

#[test]
fn statistics_count_unfinished_games_export_as_csv_and_ask_before_clearing() {
    let computer = Computer::new();
    let csv = |table| computer.run(&["solo", "stats", table, "--csv"], "").stdout;
    assert_eq!(csv("scores"), "id,score,turns,average,hinted,daily,date\n");
    computer.json(&PLAY, "/swap v\n");
    computer.json(&[&PLAY[..], &["--new"]].concat(), "lots");
    assert_eq!(csv("words"), "word,times\nLOTS,1\n");
    let letters = computer.json(&["solo", "stats", "letters"], "");
    assert!(letters.contains(&json!({"letter":"V","played":0,"traded":1,"drawn":2,"percent":0.0})));
    assert!(
        letters.contains(&json!({"letter":"Q","played":0,"traded":0,"drawn":0,"percent":null}))
    );
    assert!(csv("letters").starts_with("letter,played,traded,drawn,percent\nA,0,0,"));

    assert_eq!(computer.run(&["solo", "stats", "clear"], "no\n").status, 1);
    assert_eq!(csv("words").lines().count(), 2);
    assert_eq!(computer.run(&["solo", "stats", "clear"], "yes\n").status, 0);
    assert_eq!(csv("words").lines().count(), 1);
    assert_eq!(last(computer.json(&PLAY, ""))["score"], 4, "the game in progress stays");
}

#[test]
fn the_daily_game_is_the_same_on_every_computer_and_has_its_own_save() {
    let (mine, yours) = (Computer::new(), Computer::new());
    mine.json(&["solo", "settings", "--letter", "E=99,9"], "");
    let waiting = last(mine.json(&PLAY, "/swap e"));
    let daily = ["solo", "play", "--text", "--daily"];
    assert_eq!(mine.json(&daily, "/finish"), yours.json(&daily, "/finish"));
    assert!(mine.run(&daily, "").stdout.contains("A streak needs all 10 turns"));
    assert_eq!(last(mine.json(&PLAY, ""))["rack"], waiting["rack"]);
}

#[test]
fn without_json_it_draws_the_letters_and_explains_the_rules_only_the_first_time() {
    let computer = Computer::new();
    computer.json(&["solo", "settings", "--max-turns=15"], "");
    computer.json(&["words", "settings", "--hints=all"], "");
    let first = computer.run(&PLAY, "lots\n").stdout;
    for text in [
        "How to play",
        "Board  │ E ││ O ││ E ││ S │",
        "Type a word",
        "LOTS scored 4",
        "Fair. The best word scored 10",
        "Score 4",
    ] {
        assert!(first.contains(text), "{text} in {first}");
    }
    let second = computer.run(&PLAY, "/finish\n").stdout;
    assert!(!second.contains("How to play") && !second.contains('\u{1b}'));
    assert!(
        second.contains("SOLVATE")
            && second.contains("Final score: 4")
            && second.contains("You found 40%")
    );
}
