//! Bytes become text in the same way for every reader.

use encoding_rs::{
    ISO_8859_2, ISO_8859_13, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    WINDOWS_1254,
};

use crate::computer::Computer;

fn record_of(name: &str) -> String {
    format!("#player1 Ann {name}\n#player2 Ben Ben\n>Ann: ACEHSTU 8G CAT +10 10\n")
}

fn first_name(computer: &Computer, options: &[&str]) -> String {
    let report = computer.json(&[&["crossword", "replay", "game.gcg"], options].concat(), "");
    report[0]["players"][0]["full_name"].as_str().expect("a name").to_owned()
}

fn refusal(computer: &Computer, arguments: &[&str]) -> String {
    let run = computer.run(arguments, "");
    assert_eq!(run.status, 1, "{}", run.stdout);
    run.stderr
}

#[test]
fn a_lone_western_name_is_read_as_western() {
    let computer = Computer::new();
    for name in
        ["Søren", "Zoë", "César", "Muñoz", "Åsa", "Loïc", "João", "Jürgen", "Hélène", "O’Neil"]
    {
        computer.write("game.gcg", WINDOWS_1252.encode(&record_of(name)).0);
        assert_eq!(first_name(&computer, &[]), name);
    }
}

#[test]
fn the_tiles_tell_the_language_of_an_old_list() {
    let computer = Computer::new();
    for (encoding, words) in [
        (WINDOWS_1250, ["żółw", "gęś", "łąka"]),
        (ISO_8859_2, ["żółw", "gęś", "łąka"]),
        (WINDOWS_1250, ["čaj", "řeka", "šťáva"]),
        (ISO_8859_2, ["čaj", "řeka", "šťáva"]),
        (WINDOWS_1251, ["жук", "собака", "молоко"]),
        (KOI8_R, ["жук", "собака", "молоко"]),
        (WINDOWS_1253, ["ωρα", "θαλασσα", "νερο"]),
        (WINDOWS_1254, ["dağ", "şeker", "çocuk"]),
        (ISO_8859_13, ["ėglė", "žąsų", "šuo"]),
    ] {
        let mut letters: Vec<char> = words.concat().to_uppercase().chars().collect();
        letters.sort_unstable();
        letters.dedup();
        let tiles: String = letters.iter().map(|letter| format!("{letter} 9 1\n")).collect();
        computer.write("own.tiles", tiles);
        computer.write("old.txt", encoding.encode(&words.join("\r\n")).0);
        computer.json(&["words", "import", "old.txt", "--name=old", "--tiles=own.tiles"], "");
        let run = computer.run(&[&["words", "check", "--words=old"], &words[..]].concat(), "");
        assert_eq!(run.status, 0, "{}: {}", encoding.name(), run.stdout);
    }
}

#[test]
fn the_option_names_the_encoding_outright() {
    let computer = Computer::new();
    computer.write("game.gcg", WINDOWS_1250.encode(&record_of("Řeh")).0);
    for name in ["windows-1250", "CP1250", "Windows 1250"] {
        assert_eq!(first_name(&computer, &["--encoding", name]), "Řeh");
    }
    assert_eq!(first_name(&computer, &["--encoding", "latin-1"]), "Øeh");

    let run = computer.run(&["crossword", "replay", "game.gcg", "--encoding", "klingon"], "");
    assert!(run.status == 2 && run.stderr.contains("no encoding called \"klingon\""));
}

#[test]
fn utf_16_with_no_mark_is_refused_until_it_is_named() {
    let computer = Computer::new();
    let bytes: Vec<u8> = record_of("Zoë").encode_utf16().flat_map(u16::to_le_bytes).collect();
    computer.write("game.gcg", bytes);
    assert!(
        refusal(&computer, &["crossword", "replay", "game.gcg"]).contains("--encoding utf-16le")
    );
    assert_eq!(first_name(&computer, &["--encoding", "utf-16le"]), "Zoë");
}

#[test]
fn a_stray_byte_in_utf_8_is_refused_with_its_line() {
    let computer = Computer::new();
    let import = ["words", "import", "list.txt", "--name=fr", "--tiles=french"];
    let (sound, stray) = ("été\nforêt\n".as_bytes(), b"caf\xe9\n".as_slice());
    let far_down = [&sound.repeat(20_000), stray].concat();
    for (bytes, line) in
        [([sound, stray].concat(), 3), ([stray, sound].concat(), 1), (far_down, 40_001)]
    {
        computer.write("list.txt", bytes);
        let said = refusal(&computer, &import);
        assert!(said.contains(&format!("list.txt: line {line} is not valid UTF-8")), "{said}");
    }
}

#[test]
fn old_letters_that_look_like_utf_8_are_not_taken_for_it() {
    let computer = Computer::new();
    for words in ["ŻÓŁW KOT", "ŻÓŁW PÓŁ RÓŻA ŁAN KOŃ"] {
        for encoding in [WINDOWS_1250, ISO_8859_2] {
            computer.write("old.txt", encoding.encode(&words.replace(' ', "\n")).0);
            computer.json(&["words", "import", "old.txt", "--name=old", "--tiles=polish"], "");
            let check = format!("words check --words=old {words}");
            let run = computer.run(&check.split(' ').collect::<Vec<_>>(), "");
            assert_eq!(run.status, 0, "{}: {}", encoding.name(), run.stdout);
        }
    }
}

#[test]
fn a_declaration_that_an_editor_has_outdated_is_passed_over() {
    let computer = Computer::new();
    let declaring = |name: &str| format!("#character-encoding {name}\n{}", record_of("José"));
    computer.write("game.gcg", declaring("ISO-8859-1"));
    assert_eq!(first_name(&computer, &[]), "José");
    computer.write("game.gcg", WINDOWS_1252.encode(&declaring("UTF-8")).0);
    assert_eq!(first_name(&computer, &[]), "José");
}

#[test]
fn an_import_names_an_old_encoding_that_it_had_to_guess() {
    let computer = Computer::new();
    let import = ["words", "import", "old.txt", "--name=old", "--tiles=polish"];
    computer.write("old.txt", WINDOWS_1250.encode("mąka\nwąs\n").0);
    assert!(computer.run(&import, "").stderr.contains("The file seems to be in"));
    let named = computer.run(&[&import[..], &["--encoding=windows-1250"]].concat(), "");
    assert!(named.stdout.contains("MĄKA WĄS") && named.stderr.is_empty(), "{}", named.stderr);
}
