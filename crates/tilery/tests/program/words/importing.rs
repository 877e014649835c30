//! `words import`: layouts, doubts, other programs' graphs, and a full disk.

use serde_json::json;
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

use super::{found, import, layouts};
use crate::computer::Computer;

fn every_nth_english_word(step: usize) -> Vec<String> {
    let (english, mut words) = (Lexicon::english(), Vec::new());
    english.for_each_word(|word| words.push(english.alphabet().word(word)));
    words.into_iter().step_by(step).collect()
}

fn words_of_mine(computer: &Computer) -> Vec<String> {
    found(computer, &["pattern", "*", "--words=mine"])
}

#[test]
fn every_layout_of_a_list_imports_as_that_list_without_a_warning() {
    let (computer, words) = (Computer::new(), every_nth_english_word(20));
    for layout in layouts::all(&words) {
        computer.write(layout.name, &layout.bytes);
        computer.write("tiles", format!("{}{}", TileSet::english(), layout.more_tiles));
        let run =
            computer.run(&["words", "import", layout.name, "--name=mine", "--tiles=tiles"], "");
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{}", layout.name);
        assert!(words_of_mine(&computer) == words, "{}: {}", layout.name, run.stdout);
    }
}

#[test]
fn a_sample_is_shown_and_a_dry_run_changes_nothing() {
    let computer = Computer::new();
    import(&computer, "emu\n", "english");
    computer.write("new.txt", "1,cat,a \u{1b}[2Jpet\n2,dog,a pet\n3,x-ray,a ray\n");
    let arguments = ["words", "import", "new.txt", "--name=mine", "--dry-run"];
    assert_eq!(
        computer.run(&arguments, "").stdout,
        "Found 2 words in column 2:\n  CAT DOG\nCAT is defined as \"a \u{fffd}[2Jpet\".\n\
         Skipped 1 line: a hyphen (line 3: \"3,x-ray,a ray\").\nNothing was imported.\n"
    );
    assert_eq!(computer.json(&arguments, "")[0]["sample"], json!(["CAT", "DOG"]));
    assert_eq!(words_of_mine(&computer), ["EMU"]);
}

#[test]
fn a_script_is_told_of_each_doubt_and_never_asked() {
    let computer = Computer::new();
    let run = |text: &str, flags: &[&str]| {
        computer.write("list.csv", text);
        computer.run(&[&["words", "import", "list.csv", "--name=mine"], flags].concat(), "")
    };
    let first_column = run("dog,hund\ncat,katze\n", &["--json"]);
    assert_eq!(first_column.lines(), [json!({"name":"mine","kept":2,"skipped":{}})]);
    assert!(first_column.stderr.contains("could be column 2 (hund, katze)"));

    let table = "noun,apple,3\nverb,run,5\nnoun,dog,2\n";
    let refused = run(table, &[]);
    assert!(refused.status == 1 && refused.stderr.contains("--column 2 or --column 1"));
    assert_eq!(words_of_mine(&computer), ["CAT", "DOG"]);
    assert_eq!(run(table, &["--column=2"]).stderr, "");
    assert_eq!(words_of_mine(&computer), ["APPLE", "DOG", "RUN"]);

    let thin = run("cat\nкот\nпёс\n", &[]);
    assert!(thin.status == 0 && thin.stderr.contains("most of the file was skipped"));
}

#[test]
fn each_sense_of_a_word_is_a_meaning() {
    let computer = Computer::new();
    let meanings =
        |word| computer.json(&["words", "define", word, "--words=mine"], "")[0]["meanings"].clone();
    import(&computer, "bat\ta club for games\nbat\ta flying mammal\n", "english");
    assert_eq!(meanings("bat"), json!(["a club for games", "a flying mammal"]));
    import(&computer, "word,definition\ndog,\"an animal that\nbarks\"\n", "english");
    assert_eq!(meanings("dog"), json!(["an animal that barks"]));
}

#[test]
fn a_graph_is_known_by_its_bytes_and_one_for_other_tiles_is_refused() {
    let (computer, words) = (Computer::new(), every_nth_english_word(100));
    computer.write("download", layouts::kwg(&words));
    let run = |file, flags: &[&str]| {
        computer.run(&[&["words", "import", file, "--name=mine"], flags].concat(), "")
    };
    assert_eq!(run("download", &[]).status, 0);
    for tiles in ["--tiles=catalan", "--tiles=german"] {
        let refused = run("download", &[tiles]);
        assert!(
            refused.status == 1 && refused.stderr.contains("other tiles (the english or french")
        );
    }
    computer.write("cut.dawg", &layouts::dawg(&words)[..5000]);
    assert!(run("cut.dawg", &[]).stderr.contains("damaged: it is cut short"));
    assert_eq!(words_of_mine(&computer), words);
    assert_eq!(run("download", &["--tiles=catalan", "--yes"]).status, 0);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_every_change_is_refused() {
    let computer = Computer::new();
    import(&computer, "cat\ndog\n", "english");
    computer.write("new.txt", "emu\n");
    // While this is open the database's side files stay, so the program can read but not write.
    let store = tilery_store::Store::open(&computer.data_dir()).unwrap();
    for (arguments, refusals) in [
        ("add zzqa zzqb zzqc", 3),
        ("remove cat dog", 2),
        ("import new.txt --name=mine", 1),
        ("delete mine", 1),
    ] {
        let script = format!(
            "trap '' XFSZ; ulimit -f 0; exec \"$0\" --json --data-dir=data words {arguments}"
        );
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(computer.path("")).args(["-c", &script, env!("CARGO_BIN_EXE_tilery")]);
        let output = shell.output().unwrap();
        let answers = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(1), "{answers}");
        assert_eq!(answers.lines().count(), refusals, "{answers}");
        assert!(
            answers.lines().all(|line| line.starts_with("{\"error\":\"not saved")),
            "{answers}"
        );
    }
    assert_eq!(store.own_words("english").unwrap(), []);
    assert_eq!(words_of_mine(&computer), ["CAT", "DOG"]);
}
