//! The program is killed at random moments. Its data must open whole, and hold all that was shown.
//!
//! `TILERY_KILLS` sets how often each test kills it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::Value;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Game, Settings};
use tilery_store::Store;
use tilery_tiles::Rng;

use crate::computer::Computer;
use crate::formats::{FORMAT_1, FORMAT_1_ANSWERS, assert_answers, computer_with};

/// A generator for each kill.
fn kills() -> impl Iterator<Item = Rng> {
    let count = std::env::var("TILERY_KILLS").map_or(6, |count| count.parse().expect("a number"));
    (0..count).map(Rng::from_seed)
}

impl Computer {
    /// Kills the program `delay` after it has printed `lines`, and returns all that it printed.
    fn kill(&self, arguments: &[&str], input: &str, lines: usize, delay: Duration) -> Vec<Value> {
        let mut command = self.command();
        command.args(arguments).arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("the program starts");
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("pipes");
        stdin.write_all(input.as_bytes()).expect("room in the pipe");

        let mut printed = BufReader::new(stdout).lines().map_while(Result::ok);
        let mut shown: Vec<String> = printed.by_ref().take(lines).collect();
        std::thread::sleep(delay);
        child.kill().and_then(|()| child.wait()).expect("it ends");
        shown.extend(printed);

        let store = Store::open(&self.data_dir()).expect("the data opens");
        assert_eq!((store.rescue(), store.unsaved_because()), (None, None));
        store.back_up(jiff::civil::Date::MAX).expect("every page is sound");
        shown.iter().map(|line| serde_json::from_str(line).expect("a whole line")).collect()
    }
}

/// The game that is found after a kill is the one that was last shown, or the next.
fn kill_during_play(play: &[&str], input: &str) {
    kill_during_play_as_seen(play, input, Value::clone);
}

/// The same, going by that `part` of each state.
fn kill_during_play_as_seen(play: &[&str], input: &str, part: fn(&Value) -> Value) {
    let started = Instant::now();
    let states = Computer::new().json(play, input);
    let whole_run = started.elapsed();
    assert!(states.len() > 8 && states.iter().all(|state| state["error"].is_null()));

    for mut rng in kills() {
        // One in four starts from no line at all, so it may be killed as the database is made.
        let (lines, longest) = match rng.below(4) {
            0 => (0, whole_run / 2),
            _ => (1 + rng.below(states.len() - 2), whole_run / states.len() as u32),
        };
        let computer = Computer::new();
        let shown = computer.kill(play, input, lines, longest.mul_f64(rng.fraction()));
        assert_eq!(shown, states[..shown.len()]);

        let found = computer.json(play, "").remove(0);
        let allowed = &states[shown.len().saturating_sub(1)..states.len().min(shown.len() + 1)];
        assert!(
            allowed.iter().any(|state| part(state) == part(&found)),
            "after {} lines: {found}",
            shown.len()
        );
    }
}

#[test]
fn solo_keeps_every_turn_that_was_shown() {
    let words = Lexicon::english();
    let (mut game, mut input) = (Game::new(Settings::default(), 7, words.name()), String::new());
    for _ in 0..12 {
        let word = game.best_word(&words).unwrap().word;
        input += &format!("{word}\n");
        game.apply(game.decide(&Action::Word { word, slot: None }, &words).unwrap()).unwrap();
    }
    kill_during_play(&["solo", "play", "--text", "--seed", "7"], &input);
}

#[test]
fn crossword_keeps_every_turn_that_was_shown() {
    let play = "crossword play --text --seed 7 --player Ann --player bot:beginner";
    kill_during_play(&play.split(' ').collect::<Vec<_>>(), &"/pass\n".repeat(10));
}

/// After a kill, what `inspect` prints, and the player's files, are as before `change`, or as after it; the latter if the
/// change was reported.
fn kill_during_change(prepare: impl Fn(&Computer), change: &[&str], inspect: &[&[&str]]) {
    let look = |computer: &Computer| {
        let answers: Vec<_> =
            inspect.iter().map(|arguments| computer.json(arguments, "")).collect();
        (answers, computer.own_files())
    };
    let undisturbed = Computer::new();
    prepare(&undisturbed);
    let before = look(&undisturbed);
    let started = Instant::now();
    undisturbed.json(change, "");
    let (whole_run, after) = (started.elapsed(), look(&undisturbed));
    assert_ne!(before, after);

    for mut rng in kills() {
        let computer = Computer::new();
        prepare(&computer);
        let shown = computer.kill(change, "", 0, whole_run.mul_f64(1.2 * rng.fraction()));
        let found = look(&computer);
        assert!(found == after || found == before && shown.is_empty(), "{:?}", found.0);
    }
}

#[test]
fn a_change_of_settings_is_whole_or_absent() {
    let prepare =
        |computer: &Computer| drop(computer.json(&["solo", "settings", "--max-turns=5"], ""));
    let change = ["solo", "settings", "--max-turns=9", "--letter=E=3,4", "--check-words=off"];
    kill_during_change(prepare, &change, &[&["solo", "settings"]]);
}

const INSPECT_LIST: &[&[&str]] =
    &[&["words", "list"], &["words", "define", "aa", "--words", "mine"]];

fn import_short_list(computer: &Computer) {
    let mut long = String::new();
    let (english, mut left) = (Lexicon::english(), 3000);
    english.for_each_word(|word| {
        if left > 0 {
            left -= 1;
            long += &format!("{}\tthe new meaning\n", english.alphabet().word(word));
        }
    });
    computer.write("long.txt", long);
    computer.write("short.txt", "AA\tthe old meaning\n");
    computer.json(&["words", "import", "short.txt", "--name", "mine"], "");
}

#[test]
fn an_import_of_words_is_whole_or_absent() {
    let change = ["words", "import", "long.txt", "--name", "mine"];
    kill_during_change(import_short_list, &change, INSPECT_LIST);
}

#[test]
fn an_import_of_everything_is_whole_or_absent() {
    let other = Computer::new();
    import_short_list(&other);
    other.json(&["words", "import", "long.txt", "--name", "mine"], "");
    for number in 0..40 {
        other.write_data(
            format!("levels/set {}/{number}.txt", number % 4),
            "1 2 3\n".repeat(number),
        );
    }
    other.write_data("trained/mine.tables", vec![7; 1 << 20]);
    other.json(&["data", "export", "export"], "");
    let export = other.path("export");
    let change = ["data", "import", export.to_str().unwrap()];
    let prepare = |computer: &Computer| {
        import_short_list(computer);
        computer.write_data("levels/set 1/1.txt", "the old level");
        computer.write_data("trained/mine.tables", "the old tables");
    };
    kill_during_change(prepare, &change, INSPECT_LIST);
}

#[test]
fn a_quiz_keeps_every_answer_that_was_shown() {
    let quiz = ["words", "quiz", "--text", "--length", "3", "--top", "12", "--skip-known"];
    let found = Computer::new().json(&["words", "search", "--length", "3", "--top", "12"], "");
    let input: String =
        found.iter().map(|row| format!("{}\n", row["word"].as_str().unwrap())).collect();
    kill_during_play_as_seen(&quiz, &input, |state| {
        [state["question"].clone(), state["found"].clone()].into()
    });
}

#[test]
fn an_import_of_records_that_is_cut_off_goes_on_with_none_lost_or_doubled() {
    const RECORDS: usize = 450;
    let folder = Computer::new();
    for number in 0..RECORDS {
        folder.write(
            &format!("{number}.gcg"),
            format!(">Ann: ACT 8G CAT +10 10\n>P{number}: - +0 0\n"),
        );
    }
    let path = folder.path("");
    let import = ["crossword", "import", path.to_str().unwrap()];
    let started = Instant::now();
    Computer::new().json(&import, "");
    let whole_run = started.elapsed();
    for mut rng in kills() {
        let computer = Computer::new();
        let shown = computer.kill(&import, "", 0, whole_run.mul_f64(1.2 * rng.fraction()));
        let again = computer.json(&import, "").remove(0);
        assert!(shown.is_empty() || again["imported"] == 0);
        assert_eq!(
            Store::open(&computer.data_dir()).unwrap().listed_crossword_sheets().unwrap().len(),
            RECORDS
        );
    }
}

#[test]
fn a_migration_that_is_killed_loses_nothing() {
    let started = Instant::now();
    computer_with(FORMAT_1).json(&["words", "list"], "");
    let whole_run = started.elapsed();
    for mut rng in kills() {
        let computer = computer_with(FORMAT_1);
        computer.kill(&["words", "list"], "", 0, whole_run.mul_f64(rng.fraction()));
        assert_answers(&computer, FORMAT_1_ANSWERS);
        let backup = std::fs::read(computer.data_dir().join("backups/tilery-format-1.db")).unwrap();
        assert_answers(&computer_with(&backup), FORMAT_1_ANSWERS);
    }
}
