//! `tilery data`, and what happens when the data folder is not as it should be.

use std::fs;

use crate::computer::Computer;

const PLAY: [&str; 5] = ["solo", "play", "--text", "--seed", "7"];

#[test]
fn an_export_carries_games_words_and_levels_to_another_computer() {
    let (old, new) = (Computer::new(), Computer::new());
    let played = old.json(&PLAY, "vle\n/add\n").pop();
    fs::create_dir_all(old.data_dir().join("levels/mine")).unwrap();
    fs::write(old.data_dir().join("levels/mine/one.txt"), "1 1\n").unwrap();
    let file = new.path("everything.tilery");
    old.json(&["data", "export", file.to_str().unwrap()], "");

    let replaced = new.json(&PLAY, "lots").pop();
    let imported = new.json(&["data", "import", "everything.tilery"], "").remove(0);
    assert_eq!(new.json(&PLAY, "").pop(), played);
    assert_eq!(new.run(&["words", "check", "vle"], "").status, 0);
    assert_eq!(fs::read_to_string(new.data_dir().join("levels/mine/one.txt")).unwrap(), "1 1\n");

    new.json(&["data", "import", imported["previous"].as_str().unwrap()], "");
    assert_eq!(new.json(&PLAY, "").pop(), replaced, "what an import replaces is kept");
    assert_eq!(new.json(&["data", "path"], "")[0]["path"], new.data_dir().to_str().unwrap());
}

#[test]
fn importing_something_else_is_refused_and_changes_nothing() {
    let computer = Computer::new();
    let played = computer.json(&PLAY, "lots").pop();
    for contents in ["", "x", "a shopping list, and rather a long one at that".repeat(50).as_str()]
    {
        computer.write("other", contents);
        let run = computer.run(&["data", "import", "other"], "");
        assert!(run.status == 1 && run.stderr.contains("not Tilery's data"), "{}", run.stderr);
    }
    assert_eq!(computer.json(&PLAY, "").pop(), played);
}

#[test]
fn an_export_replaces_neither_a_folder_nor_the_database_in_use() {
    let computer = Computer::new();
    for (target, why) in [("data", "a folder"), ("data/tilery.db", "in use")] {
        let run = computer.run(&["data", "export", target], "");
        assert!(run.status == 1 && run.stderr.contains(why), "{}", run.stderr);
    }
}

#[test]
fn a_damaged_database_is_kept_and_the_player_is_told_where() {
    let computer = Computer::new();
    fs::create_dir(computer.data_dir()).unwrap();
    fs::write(computer.data_dir().join("tilery.db"), [7; 5000]).unwrap();
    let run = computer.run(&PLAY, "lots");
    assert!(run.status == 0 && run.stderr.contains("tilery-damaged-1.db"), "{}", run.stderr);
    assert_eq!(fs::read(computer.data_dir().join("tilery-damaged-1.db")).unwrap(), [7; 5000]);
}

#[test]
fn where_nothing_can_be_written_play_goes_on_and_says_so() {
    let computer = Computer::new();
    computer.write("data", "a file stands where the folder should be");
    let run = computer.run(&PLAY, "lots");
    assert!(
        run.stdout.contains("LOTS scored 4") && run.stderr.contains("nothing is saved"),
        "{}",
        run.stderr
    );
    assert_eq!(computer.run(&["solo", "settings", "--reset"], "").status, 1);
}

#[test]
fn an_import_keeps_other_files_and_undoing_it_takes_back_its_own() {
    let (other, computer) = (Computer::new(), Computer::new());
    for (name, text) in [("levels/both", "theirs"), ("levels/set/one", "1"), ("trained/new", "t")] {
        other.write_data(name, text);
    }
    other.json(&["data", "export", computer.path("export").to_str().unwrap()], "");
    for (name, text) in [("levels/both", "ours"), ("levels/set", "a file"), ("levels/mine", "2")] {
        computer.write_data(name, text);
    }
    let (before, mut merged) = (computer.own_files(), other.own_files());
    merged.insert("levels/mine".into(), "2".into());

    let imported = computer.json(&["data", "import", "export"], "").remove(0);
    assert_eq!(computer.own_files(), merged);
    computer.json(&["data", "import", imported["previous"].as_str().unwrap()], "");
    assert_eq!(computer.own_files(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn every_level_travels_whatever_its_name_or_depth() {
    use std::os::unix::ffi::OsStrExt;

    let (old, new) = (Computer::new(), Computer::new());
    old.write_data(std::ffi::OsStr::from_bytes(b"levels/caf\xe9.txt"), "1 1\n");
    old.write_data(format!("levels/{}one.txt", "deep/".repeat(12)), "2 2\n");
    std::os::unix::fs::symlink("..", old.data_dir().join("levels/deep/loop")).unwrap();
    old.json(&["data", "export", new.path("export").to_str().unwrap()], "");
    new.json(&["data", "import", "export"], "");
    assert_eq!((new.own_files().len(), new.own_files()), (2, old.own_files()));
}

#[test]
fn every_way_of_playing_leaves_a_whole_backup() {
    for play in [&PLAY[..], &["crossword", "play", "--text"], &["--text"]] {
        let computer = Computer::new();
        computer.write_data("backups/.tmpAbC123", "what a kill left");
        computer.run(play, "");
        let [backup] = &computer.backups()[..] else { panic!("{:?}", computer.backups()) };
        computer.json(&["data", "import", &format!("data/backups/{backup}")], "");
    }
}

#[test]
fn a_database_that_is_empty_or_gone_has_its_backup_offered() {
    let losses: [fn(&std::path::Path) -> std::io::Result<()>; 2] =
        [|database| fs::write(database, ""), |database| fs::remove_file(database)];
    for lose in losses {
        let computer = Computer::new();
        let dealt = computer.json(&PLAY, "");
        lose(&computer.data_dir().join("tilery.db")).unwrap();
        let backup = computer.backups().remove(0);
        let run = computer.run(&["--text"], "");
        assert!(
            run.stderr.contains("data import") && run.stderr.contains(&backup),
            "{}",
            run.stderr
        );

        computer.json(&["data", "import", &format!("data/backups/{backup}")], "");
        assert_eq!(computer.json(&["solo", "play", "--text"], ""), dealt);
    }
}

#[test]
fn a_lost_database_does_not_replace_a_good_export() {
    let computer = Computer::new();
    computer.json(&PLAY, "lots");
    computer.json(&["data", "export", "good"], "");
    let good = fs::read(computer.path("good")).unwrap();
    let mut damaged = fs::read(computer.data_dir().join("tilery.db")).unwrap();
    damaged[8192..][..4096].fill(0xee);
    for database in [damaged, Vec::new()] {
        computer.write_data("tilery.db", database);
        assert_eq!(computer.run(&["data", "export", "good"], "").status, 1);
        assert!(fs::read(computer.path("good")).unwrap() == good);
    }
}
