//! A disk that fills and is freed, which a limit on the size of the process's files imitates.

use std::process::{Child, Command};

use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
use serde_json::Value;

use crate::computer::Computer;
use crate::conversation::Conversation;
use crate::formats::{FORMAT_1, FORMAT_1_ANSWERS, assert_answers, computer_with};

const SOLO: &[&str] = &["solo", "play", "--text", "--seed", "7"];
const CROSSWORD: &[&str] = &["crossword", "play", "--text", "--seed", "7", "--player", "Ann"];
/// Each game, with a line that is always a turn.
const GAMES: [(&[&str], &str); 2] = [(SOLO, "/hint"), (CROSSWORD, "/pass")];

/// The program, with room for files of that many blocks of 512 bytes.
pub fn with_room(computer: &Computer, blocks: &str) -> Command {
    let mut shell = Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -S -f {blocks}; exec \"$@\"");
    shell.args(["-c", &script, "sh"]).arg(computer.command().get_program());
    shell.current_dir(computer.path("")).env("TILERY_DATA_DIR", computer.data_dir());
    shell
}

pub fn set_room(program: &Child, bytes: Option<u64>) {
    let limit = Rlimit { current: bytes, ..getrlimit(Resource::Fsize) };
    prlimit(Some(Pid::from_child(program)), Resource::Fsize, limit).expect("our own child");
}

impl Conversation {
    fn set_room(&self, bytes: Option<u64>) {
        set_room(&self.child, bytes);
    }

    /// Fills the disk, and takes `turn` in memory after it has been refused once.
    fn play_on_a_full_disk(&mut self, turn: &str) {
        self.set_room(Some(0));
        assert!(self.say(turn).contains("not saved"));
        assert_eq!(self.say(turn), "");
    }
}

/// What stays of a state from one run to the next.
fn lasting(state: &Value) -> [&Value; 4] {
    ["cgp", "rack", "score", "hint"].map(|field| &state[field])
}

fn assert_saved(computer: &Computer, game: &[&str], state: &Value) {
    assert_eq!(lasting(&computer.json(game, "")[0]), lasting(state));
}

#[test]
fn leaving_writes_what_was_only_in_memory() {
    for (game, turn) in GAMES {
        let computer = Computer::new();
        let mut playing = Conversation::start(with_room(&computer, "unlimited"), game);
        playing.play_on_a_full_disk(turn);
        playing.set_room(None);
        assert_eq!(playing.say("/leave"), "");
        assert_saved(&computer, game, &playing.state);
        playing.end();
    }
}

#[test]
fn the_end_of_input_writes_it_too() {
    let computer = Computer::new();
    let mut playing = Conversation::start(with_room(&computer, "unlimited"), CROSSWORD);
    playing.play_on_a_full_disk("/pass");
    playing.set_room(None);
    let state = playing.state.clone();
    assert!(!playing.end().contains("last changes"));
    assert_saved(&computer, CROSSWORD, &state);
}

#[test]
fn leaving_admits_what_is_lost() {
    for (game, turn) in GAMES {
        let computer = Computer::new();
        let mut playing = Conversation::start(with_room(&computer, "unlimited"), game);
        playing.play_on_a_full_disk(turn);
        assert!(playing.say("/leave").contains("not saved"));
        assert!(playing.end().contains("the last changes were not saved"));
    }
}

#[test]
fn a_disk_that_was_full_from_the_start_is_written_once_it_is_freed() {
    for has_data in [false, true] {
        let computer = Computer::new();
        if has_data {
            computer.json(SOLO, "");
        }
        let mut playing = Conversation::start(with_room(&computer, "0"), SOLO);
        assert_eq!(playing.say("lots"), "");
        playing.set_room(None);
        assert_eq!(playing.say("/hint"), "");
        assert_saved(&computer, SOLO, &playing.state);
        assert!(playing.end().contains("everything is saved again"));
    }
}

#[test]
fn saving_resumes_after_another_process_has_written() {
    let computer = Computer::new();
    let mut playing = Conversation::start(with_room(&computer, "unlimited"), CROSSWORD);
    playing.play_on_a_full_disk("/pass");
    computer.json(&["words", "add", "zzqa"], "");
    computer.json(SOLO, "lots");
    playing.set_room(None);
    let rack = playing.state["rack"].as_str().unwrap().to_owned();
    assert_eq!(playing.say(&format!("/exchange {}", &rack[..2])), "");

    assert_saved(&computer, CROSSWORD, &playing.state);
    assert_eq!(computer.run(&["words", "check", "zzqa"], "").status, 0);
    assert_eq!(computer.json(SOLO, "")[0]["score"], 4);
    playing.end();
}

#[test]
fn each_change_that_a_command_cannot_write_is_refused() {
    let computer = Computer::new();
    // An open game keeps the log in place, so that the command fails only once it writes.
    let playing = Conversation::start(computer.command(), SOLO);
    let adding = with_room(&computer, "0").args(["words", "add", "zzqa", "zzqb", "zzqc"]).output();
    let adding = adding.unwrap();
    assert_eq!((adding.status.code(), adding.stdout.as_slice()), (Some(1), &[][..]));
    assert_eq!(String::from_utf8_lossy(&adding.stderr).matches("not saved").count(), 3);
    playing.end();
}

#[test]
fn an_import_or_an_export_that_does_not_fit_changes_nothing() {
    let (other, computer) = (Computer::new(), Computer::new());
    other.write_data("levels/small.txt", "1 1\n");
    other.write_data("trained/large.tables", vec![1; 2 << 20]);
    other.json(&["data", "export", computer.path("export").to_str().unwrap()], "");
    computer.write_data("levels/small.txt", "2 2\n");
    computer.write("earlier", "an earlier file");
    let played = computer.json(SOLO, "lots").remove(1);
    let files = computer.own_files();

    let import = with_room(&computer, "2048").args(["data", "import", "export"]).output().unwrap();
    assert!(String::from_utf8_lossy(&import.stderr).contains("large.tables can't be written"));
    assert_eq!((computer.own_files(), computer.json(SOLO, "").remove(0)), (files, played));

    let export =
        with_room(&other, "2048").args(["data", "export"]).arg(computer.path("earlier")).output();
    assert_eq!(export.unwrap().status.code(), Some(1));
    assert_eq!(std::fs::read(computer.path("earlier")).unwrap(), b"an earlier file");
}

#[test]
fn damage_is_told_of_even_if_no_new_database_fits() {
    let computer = Computer::new();
    computer.write_data("tilery.db", [7; 5000]);
    let output = with_room(&computer, "0").args(["words", "own"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("tilery-damaged-1.db"));
}

#[test]
fn a_migration_with_too_little_room_still_shows_the_data_and_loses_none() {
    // From none, through too little for the backup, to enough for it and not for the migration.
    let blocks = FORMAT_1.len() / 512;
    for room in [0, blocks / 4, blocks / 2, blocks - 8, blocks, blocks + 64] {
        let computer = computer_with(FORMAT_1);
        let run = with_room(&computer, &room.to_string())
            .args(["crossword", "games", "--json"])
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(run.stdout).unwrap().lines().count(), 4, "with {room} blocks");
        assert_answers(&computer, FORMAT_1_ANSWERS);
    }
}
