//! No file that the program writes replaces its own data, or one of its inputs.

use std::fs;

use crate::computer::Computer;

const RECORD: &str = "#player1 Ann Ann\n#player2 Ben Ben\n>Ann: ACEHSTU 8G CAT +10 10\n";
const PLAY: [&str; 7] = ["crossword", "play", "--text", "--player", "Ann", "--seed", "7"];

/// Commands that write to the file that is their last argument.
const WRITERS: [&str; 5] = [
    "crossword export",
    "crossword replay game.gcg --export",
    "crossword review game.gcg --static --html",
    "crossword train --games 1 --out",
    "data export",
];

fn with_data() -> Computer {
    let computer = Computer::new();
    computer.write("game.gcg", RECORD);
    computer.write_data("levels/mine.txt", "1 1\n");
    computer.json(&PLAY, "/pass");
    computer
}

fn assert_refused(computer: &Computer, writer: &str, file: &str, cause: &str) {
    let before = fs::read(computer.path(file)).ok();
    let run = computer.run(&writer.split(' ').chain([file]).collect::<Vec<_>>(), "");
    assert!(run.status == 1 && run.stderr.contains(cause), "{writer} {file}: {}", run.stderr);
    assert!(fs::read(computer.path(file)).ok() == before, "{writer} changed {file}");
}

#[test]
fn no_command_replaces_the_data() {
    let (computer, other) = (with_data(), with_data());
    let backup = computer.backups().remove(0);
    let their_database = other.data_dir().join("tilery.db").display().to_string();
    for writer in WRITERS {
        for (file, cause) in [
            ("data/tilery.db", "in use"),
            ("data/levels/../tilery.db-wal", "in use"),
            ("data/tilery.lock", "its own data"),
            (&format!("data/backups/{backup}"), "its own data"),
            ("data/levels/mine.txt", "levels folder"),
            (&their_database, "choose another"),
            (&format!("{their_database}-wal"), "its own data"),
        ] {
            assert_refused(&computer, writer, file, cause);
        }
    }
    let states = computer.json(&PLAY, "/export data/tilery.db");
    assert!(states[1]["error"].as_str().unwrap().contains("in use"));
    assert_eq!(computer.json(&PLAY, "")[0], states[0]);
}

#[test]
fn an_export_of_everything_is_replaced_only_by_another() {
    let computer = with_data();
    computer.json(&["data", "export", "everything"], "");
    computer.json(&["data", "export", "everything"], "");
    assert_refused(&computer, "crossword export", "everything", "holds Tilery's data");
}

#[test]
fn an_input_is_replaced_only_by_its_own_kind() {
    let computer = with_data();
    computer.write("own.tiles", tilery_tiles::TileSet::english().to_string());
    assert_refused(&computer, WRITERS[2], "game.gcg", "was read as a game record");
    let train = "crossword --tiles own.tiles train --games 1 --out";
    assert_refused(&computer, train, "own.tiles", "was read as a tile set");
    computer.json(&["crossword", "replay", "game.gcg", "--export", "game.gcg"], "");
}

#[test]
fn other_names_in_the_data_folder_are_free() {
    let computer = with_data();
    computer.json(&["crossword", "export", "data/game.gcg"], "");
    computer.json(&["data", "export", "data/backups/mine.tilery"], "");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_a_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let computer = with_data();
    symlink("data/tilery.db", computer.path("link")).unwrap();
    symlink("data/tilery.db-wal", computer.path("dangling")).unwrap();
    for file in ["link", "dangling"] {
        assert_refused(&computer, "crossword export", file, "in use");
    }

    symlink("game.gcg", computer.path("latest")).unwrap();
    fs::set_permissions(computer.path("game.gcg"), PermissionsExt::from_mode(0o600)).unwrap();
    computer.json(&["crossword", "export", "latest"], "");
    assert!(computer.path("latest").is_symlink());
    assert_ne!(fs::read_to_string(computer.path("game.gcg")).unwrap(), RECORD);
    assert_eq!(computer.path("game.gcg").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(computer.run(&["crossword", "export", "/dev/stdout"], "").stdout.contains(">Ann:"));
}
