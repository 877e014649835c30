//! `tilery bricks` and its commands.

use std::path::PathBuf;

use serde_json::{Value, json};
use tilery_bricks::{Autopilot, Game, LevelSet, Options};
use tilery_store::Store;

use crate::computer::Computer;

#[test]
fn check_answers_for_every_file_and_fails_if_one_is_refused() {
    let computer = Computer::new();
    computer.write("grid.txt", "\u{feff}0 4 12\r\n1 0 1\r\n");
    computer.write("coded.txt", "1 1\n1 X");
    computer.write("latin.txt", b"Name: Ch\xe2teau\nBricks:\n1=\n==");
    let run = computer
        .run(&["bricks", "check", "grid.txt", "coded.txt", "latin.txt", "gone", "--json"], "");
    let [grid, coded, latin, gone] = &run.lines()[..] else { panic!("{}", run.stdout) };
    assert_eq!(run.status, 1);
    assert_eq!(
        [&grid["file"], &grid["levels"], &grid["bricks"]],
        [&json!("grid.txt"), &json!(1), &json!(4)]
    );
    assert_eq!(grid["warnings"], json!(["line 1, column 5: `12` is read as 10 hits"]));
    assert!(coded["error"].to_string().contains("coded.txt: line 2, column 3: `X` is not"));
    assert_eq!((&latin["bricks"], &latin["sealed_levels"]), (&json!(4), &json!([1])));
    assert!(gone["error"].is_string());
    assert_eq!(computer.run(&["bricks", "coded.txt"], "").status, 1);
}

#[test]
fn check_reads_spreadsheets_a_postscript_and_kbreakout() {
    let samples = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/program/bricks");
    for (file, rows, columns, bricks, warnings) in [
        ("level-empty-row.csv", 3, 3, 6, 0),
        ("level-tabs.tsv", 2, 3, 3, 0),
        ("level-set-with-a-postscript", 18, 14, 14, 1),
        ("kbreakout.levelset", 4, 20, 12, 0),
    ] {
        let report = check(&samples.join(file));
        let found = ["levels", "rows", "columns", "bricks"].map(|field| report[field].as_u64());
        assert_eq!(found, [1, rows, columns, bricks].map(Some), "{file}");
        assert_eq!(report["warnings"].as_array().unwrap().len(), warnings, "{file}");
    }
}

#[test]
fn autoplay_clears_the_built_in_levels_the_same_way_on_any_number_of_threads() {
    let computer = Computer::new();
    let lines = computer.json(&["bricks", "autoplay"], "");
    assert_eq!(lines.len(), LevelSet::campaign().levels().len());
    for (number, line) in (1..).zip(&lines) {
        assert_eq!((&line["level"], &line["outcome"]), (&json!(number), &json!("cleared")));
        assert!(line["game_seconds"].as_f64() > Some(1.0) && line["balls_lost"].is_u64());
    }
    assert_eq!(computer.json(&["bricks", "autoplay", "--threads", "1"], ""), lines);
}

#[test]
fn autoplay_plays_a_world_all_four_or_the_start_of_an_endless_run() {
    let computer = Computer::new();
    let autoplay =
        |options: &[&str]| computer.json(&[&["bricks", "autoplay"], options].concat(), "");
    let all = autoplay(&["--world", "all"]);
    assert!(all.len() == 32 && all.iter().all(|line| line["score"].as_u64() > Some(1000)));
    assert_eq!((&all[16]["world"], &all[16]["level"]), (&json!("Foundry"), &json!(17)));
    assert_eq!(autoplay(&["--world", "foundry"]), all[16..24]);
    assert_ne!(autoplay(&["--world", "foundry", "--person"]), all[16..24]);

    let endless = autoplay(&["--endless", "3", "--seed", "5"]);
    assert_eq!(endless[2]["name"], LevelSet::endless(5, 3).levels()[2].name);
    for refused in [&["--world", "mars"][..], &["--endless", "0"], &["--world", "all", "file"]] {
        assert_eq!(computer.run(&[&["bricks", "autoplay"], refused].concat(), "").status, 2);
    }
}

#[test]
fn autoplay_takes_a_folder_in_the_order_that_people_count() {
    let computer = Computer::new();
    std::fs::create_dir(computer.path("set")).unwrap();
    computer.write("set/level10.txt", "Bricks:\n1=\n==");
    computer.write("set/level2.txt", "1 1");
    computer.write("set/notes.txt", "Remember the milk");
    let lines = computer.json(&["bricks", "autoplay", "set", "--paddle", "dart"], "");
    assert_eq!(
        lines.iter().map(|line| &line["outcome"]).collect::<Vec<_>>(),
        ["cleared", "skipped"]
    );
    assert!(computer.run(&["bricks", "check", "set"], "").stdout.contains("notes.txt"));
}

/// Plays a run whose score rises with `bricks`, and records it under `name`.
fn record(store: &Store, bricks: usize, name: &str) -> Option<()> {
    let set = LevelSet::read("row", &format!("Bricks:\n{}", "*".repeat(bricks))).ok()?.set;
    record_run(store, Game::new(set.into(), 0, Options::default(), 1), name)
}

fn record_run(store: &Store, mut game: Game, name: &str) -> Option<()> {
    let mut pilot = Autopilot::default();
    let save = store.start_bricks_run(&game).ok()?;
    while !game.is_over() {
        game.step(pilot.input(&game));
    }
    let id = store.end_bricks_run(save, &game, jiff::Timestamp::now()).ok()??;
    store.name_bricks_score(id, name).ok()
}

#[test]
fn scores_lists_the_best_ten_with_names_that_stay_text() {
    let computer = Computer::new();
    assert!(computer.run(&["bricks", "scores"], "").stdout.contains("No high scores yet"));
    let store = Store::open(&computer.data_dir()).unwrap();
    for bricks in 2..=13 {
        record(&store, bricks, &format!("Zoë\u{1b}[2J{bricks}")).unwrap();
    }
    assert_eq!(record(&store, 1, "Too low"), None);

    let lines = computer.json(&["bricks", "scores"], "");
    assert_eq!(
        (lines.len(), &lines[0]["name"], &lines[9]["bricks"]),
        (10, &json!("Zoë\u{1b}[2J13"), &json!(4))
    );
    assert!(lines.iter().rev().map(|line| line["score"].as_u64()).is_sorted());
    assert!(!computer.run(&["bricks", "scores"], "").stdout.contains('\u{1b}'));
    assert!(computer.json(&["bricks", "scores", "--difficulty", "hard"], "").is_empty());
}

#[test]
fn scores_marks_a_late_start_and_knows_no_start_for_those_of_release_1() {
    let computer = Computer::new();
    computer.write("old.db", include_bytes!("../../formats/1.db"));
    computer.json(&["data", "import", "old.db"], "");
    let old = computer.json(&["bricks", "scores"], "");
    assert!(
        !old.is_empty() && old.iter().all(|line| line.get("first_level") == Some(&Value::Null))
    );

    let store = Store::open(&computer.data_dir()).unwrap();
    let set = LevelSet::read("pair", "Bricks:\n*\nBricks:\n*").unwrap().set;
    for (level, name) in [(0, "Early"), (1, "Late")] {
        record_run(&store, Game::new(set.clone().into(), level, Options::default(), 1), name)
            .unwrap();
    }
    let lines = computer.json(&["bricks", "scores", "--set", "pair"], "");
    assert_eq!([&lines[0]["first_level"], &lines[1]["first_level"]], [1, 2]);
    let printed = computer.run(&["bricks", "scores"], "").stdout;
    let marked: Vec<&str> = printed.lines().filter(|line| line.contains("from")).collect();
    assert!(matches!(marked[..], [line] if line.contains("Late") && line.contains("2 (from 2)")));
}

/// The rows under the heading of a table of known answers.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn check(path: &std::path::Path) -> Value {
    let run = Computer::new().run(&["bricks", "check", &path.to_string_lossy(), "--json"], "");
    run.lines().remove(0)
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data and lbreakout2-data"]
fn every_lbreakout_set_gives_its_known_counts() {
    for row in rows(include_str!("lbreakout.tsv")) {
        let folder = PathBuf::from("/usr/share/games").join(row[1].trim_end_matches("-data"));
        let report = check(&folder.join("levels").join(row[0]));
        let found = ["levels", "bricks", "warnings"].map(|field| report[field].to_string());
        assert_eq!(found, [row[2], row[3], "[]"], "{row:?}");
    }
}

#[test]
#[ignore = "needs TILERY_GRIDS: a folder of number grids, with their sizes in expected.tsv"]
fn number_grids_from_other_games_read_as_expected() {
    let folder = PathBuf::from(std::env::var_os("TILERY_GRIDS").unwrap());
    for row in rows(&std::fs::read_to_string(folder.join("expected.tsv")).unwrap()) {
        let report = check(&folder.join(row[0]));
        match row[3..6] {
            [_, _, "refuse"] => {
                assert!(report["error"].to_string().contains(", column "), "{row:?}")
            }
            _ => {
                assert_eq!(["rows", "columns", "bricks"].map(|f| report[f].to_string()), row[3..6])
            }
        }
    }
}
