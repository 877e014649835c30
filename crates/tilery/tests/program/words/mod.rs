//! `tilery words`.

mod importing;
mod languages;
mod layouts;
mod study;

use serde_json::{Value, json};

use crate::computer::Computer;

fn import(computer: &Computer, bytes: impl AsRef<[u8]>, tiles: &str) -> Value {
    computer.write("list.txt", bytes);
    computer
        .json(&["words", "import", "list.txt", "--name", "mine", "--tiles", tiles], "")
        .remove(0)
}

fn found(computer: &Computer, arguments: &[&str]) -> Vec<String> {
    let lines = computer.json(&[&["words"], arguments].concat(), "");
    lines.iter().map(|line| line["word"].as_str().unwrap_or_default().to_owned()).collect()
}

#[test]
fn check_answers_every_word_and_fails_if_any_is_invalid() {
    let computer = Computer::new();
    let valid = computer.run(&["words", "check", "qi", "--json"], "");
    assert_eq!((valid.status, valid.stdout.as_str()), (0, "{\"word\":\"QI\",\"valid\":true}\n"));
    let mixed = computer.run(&["--json", "words", "check", "qqq", "Cat"], "");
    assert_eq!(
        mixed.lines(),
        [json!({"word":"QQQ","valid":false}), json!({"word":"CAT","valid":true})]
    );
    assert_eq!(mixed.status, 1);
    assert!(!computer.run(&["words", "check", "a\u{1b}[2J"], "").stdout.contains('\u{1b}'));
}

#[test]
fn words_are_found_by_letters_pattern_and_hooks() {
    let computer = Computer::new();
    assert_eq!(found(&computer, &["anagram", "tekcaj?"]), ["JACKETS", "JETPACK"]);
    assert_eq!(found(&computer, &["pattern", "jack?t*g"]), ["JACKETING"]);
    assert!(found(&computer, &["twos"]).contains(&"ZA".to_owned()));
    let hooks = computer.json(&["words", "hooks", "jacket"], "");
    assert_eq!(hooks, [json!({"word":"JACKET","valid":true,"front":[],"back":["S"]})]);
}

#[test]
fn own_words_hold_for_both_games_and_a_bad_one_spoils_no_other() {
    let computer = Computer::new();
    let added = computer.run(&["words", "add", "x", "zzq", "--json"], "");
    assert!(added.status == 1 && added.lines()[0]["error"].is_string());
    computer.json(&["words", "remove", "lots"], "");

    assert!(
        computer.json(&["solo", "play", "--text", "--seed", "7"], "lots")[1]["error"].is_string()
    );
    let position = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ??Q/ 0/0 0";
    let moves = computer.run(&["crossword", "moves", position, "--all"], "");
    assert!(moves.stdout.contains("zzQ"));

    computer.json(&["words", "add", "lots"], "");
    assert_eq!(found(&computer, &["own"]), ["ZZQ"]);
}

#[test]
fn a_list_reads_the_same_in_every_common_encoding() {
    let text = "Käfig\r\nStraße\r\nCafé\r\n";
    let wide = |bytes: fn(u16) -> [u8; 2], text: &str| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        text.replace("\r\n", "\r").into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        wide(u16::to_le_bytes, &marked),
        wide(u16::to_be_bytes, &marked),
    ] {
        let computer = Computer::new();
        assert_eq!(
            import(&computer, bytes, "german"),
            json!({"name":"mine","kept":3,"skipped":{}})
        );
        assert_eq!(
            found(&computer, &["pattern", "*", "--words", "mine"]),
            ["CAFE", "KÄFIG", "STRASSE"]
        );
        assert_eq!(computer.run(&["words", "check", "kafig", "--words", "MINE"], "").status, 1);
    }
}

#[test]
fn a_failed_import_names_the_cause_and_keeps_the_old_list() {
    let computer = Computer::new();
    assert_eq!(import(&computer, "cat\ndog\na\n", "english")["skipped"], json!({"too_short": 1}));
    computer.write("empty.txt", "\n\n");
    computer.write("binary", [0, 0, 1, 2, 0, 0]);
    computer.write("long.txt", "a".repeat(70_000));
    std::fs::File::create(computer.path("huge.txt")).unwrap().set_len(200 << 20).unwrap();
    for (file, name, why) in [
        ("empty.txt", "mine", "no words"),
        ("binary", "mine", "not a text file"),
        ("long.txt", "mine", "line 1 is longer than the limit"),
        ("huge.txt", "mine", "larger than the limit"),
        ("missing.txt", "mine", "missing.txt"),
        ("list.txt", "English", "built-in"),
        ("list.txt", "", "1 to 40"),
    ] {
        let run = computer.run(&["words", "import", file, "--name", name], "");
        assert!(run.status == 1 && run.stderr.contains(why), "{}", run.stderr);
    }
    assert_eq!(
        computer.json(&["words", "list"], "")[1],
        json!({"name":"mine","tiles":"english","words":2})
    );
    computer.json(&["words", "delete", "mine"], "");
    assert!(
        computer
            .run(&["words", "check", "cat", "--words", "mine"], "")
            .stderr
            .contains("no word list")
    );
}

#[test]
fn a_meaning_comes_from_the_list_or_else_from_the_dictionary() {
    let computer = Computer::new();
    import(&computer, "CAT a small feline\nDOG a canine\n", "english");
    let listed = computer.json(&["words", "define", "cat", "--words", "mine"], "");
    assert_eq!(listed[0]["meanings"], json!(["a small feline"]));

    let define = |word| computer.run(&["words", "define", word], "");
    assert!(define("cranes").stdout.starts_with("CRANES\n- crane (noun): "));
    assert!(define("vozhd").stderr.contains("no meaning of VOZHD"));

    let senses = |family| {
        computer.json(&["words", "define", "taco", "--family", family], "").remove(0)["meanings"]
            .take()
    };
    let (all, family) = (senses("off"), senses("on"));
    assert!(
        all[0] == family[0] && family.as_array().unwrap().len() < all.as_array().unwrap().len()
    );
}

#[test]
fn a_list_in_an_old_encoding_keeps_its_letters() {
    use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1252};
    let computer = Computer::new();
    for (tiles, encoding, words) in [
        ("polish", ISO_8859_2, ["gęś", "źdźbło", "wąż"]),
        ("polish", WINDOWS_1250, ["gęś", "źdźbło", "wąż"]),
        ("norwegian", WINDOWS_1252, ["blåbær", "øl", "så"]),
        ("french", WINDOWS_1252, ["cœur", "forêt", "où"]),
    ] {
        computer.write("old.txt", encoding.encode(&words.join("\r\n")).0);
        computer.json(&["words", "import", "old.txt", "--name=old", "--tiles", tiles], "");
        let found = computer.json(&[&["words", "check", "--words=old"], &words[..]].concat(), "");
        assert!(found.iter().all(|word| word["valid"] == true), "{}", encoding.name());
    }
}
