//! Importing and deleting word lists, own words, the finder and meanings.
#![cfg(test)]

use std::path::{Path, PathBuf};

use tilery_lexicon::Column;
use tilery_session::words::import::{self, Choices, NewList, Reading, Stage};
use tilery_session::words::{Change, OpenList, Words};
use tilery_tiles::{Letter, TileSet};

use crate::machine::Machine;

fn file(machine: &Machine, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = machine.folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    path
}

/// The list that the job ends with, or why there is none.
fn finish<'a>(machine: &Machine, reading: &'a mut Reading) -> Result<&'a NewList, &'a str> {
    machine.run_jobs();
    reading.tick();
    match reading.stage() {
        Stage::Working { .. } => panic!("the job never ended"),
        Stage::Unreadable(why) => Err(why),
        Stage::Read(list) => Ok(list),
    }
}

fn names(words: &Words) -> Vec<String> {
    words.lists().unwrap().into_iter().map(|list| list.name).collect()
}

fn spelled(list: &OpenList, found: &[Vec<Letter>]) -> Vec<String> {
    found.iter().map(|word| list.spelled(word)).collect()
}

#[test]
fn a_list_is_reported_first_then_saved_with_its_tiles_and_meanings_then_deleted() {
    let machine = Machine::new();
    let words = &machine.services.words;
    let path = file(&machine, "spanish club.txt", "ocho\tel número 8\nkilo\tmil\n");
    let mut reading = words.start_reading(&path);
    let list = finish(&machine, &mut reading).unwrap();
    assert_eq!(list.report.sample, ["OCHO"]);
    assert_eq!(list.report.skipped.values().sum::<usize>(), 1);
    assert!(words.save(list, "English").is_err() && words.save(list, " ").is_err());
    assert_eq!(names(words), ["english"]);

    let told = words.save(list, " club ").unwrap();
    assert_eq!(told, "Kept 1 word as club, 1 of them with a definition.");
    let lists = words.lists().unwrap();
    assert_eq!(lists[1].tiles, "spanish");
    assert!(import::note_on_replacing(&lists, "CLUB").unwrap().contains("club, of 1 word"));
    assert_eq!(words.meaning("club", "ocho").unwrap(), ["el número 8"]);

    words.delete("club").unwrap();
    assert!(words.delete("english").is_err() && words.open("club").is_err());
    assert_eq!(names(words), ["english"]);
}

#[test]
fn a_job_gives_the_list_that_reading_at_once_gives() {
    let machine = Machine::new();
    let words = &machine.services.words;
    let path = file(&machine, "pairs.csv", "dog,hund\ncat,katze\nx-ray,röntgen\n");
    let at_once = words.load_file(&path, &TileSet::english()).unwrap().read(None, drop).unwrap();
    let by_job =
        serde_json::to_value(finish(&machine, &mut words.start_reading(&path)).unwrap()).unwrap();
    assert_eq!(by_job, serde_json::to_value(at_once).unwrap());
}

#[test]
fn only_the_latest_choices_give_the_list() {
    let machine = Machine::new();
    let path = file(&machine, "pairs.csv", "dog,hund\ncat,katze\n");
    let mut reading = machine.services.words.start_reading(&path);
    let rivals = finish(&machine, &mut reading).unwrap().report.rival_columns().unwrap();
    assert_eq!(rivals[1].description, "column 2 (hund, katze)");

    for column in [Column::All, Column::Number(2)] {
        reading.choose(Choices { column: Some(column), ..reading.choices().clone() });
        assert!(matches!(reading.stage(), Stage::Working { percent: 0 }));
        assert_eq!(reading.columns().len(), 2);
    }
    let report = &finish(&machine, &mut reading).unwrap().report;
    assert_eq!(report.sample, ["HUND", "KATZE"]);
    assert_eq!(report.rival_columns(), None);
}

#[test]
fn an_unreadable_file_says_why_and_can_be_read_in_a_named_encoding() {
    let machine = Machine::new();
    let path = file(&machine, "old.txt", b"b\0i\0r\0\n\0");
    let mut reading = machine.services.words.start_reading(&path);
    assert!(finish(&machine, &mut reading).is_err_and(|why| why.contains("not a text file")));
    reading.choose(Choices { encoding: Some(encoding_rs::UTF_16LE), ..reading.choices().clone() });
    assert_eq!(finish(&machine, &mut reading).unwrap().report.sample, ["BIR"]);
}

#[test]
fn a_crash_while_reading_is_told() {
    let machine = Machine::new();
    let mut reading = machine.services.words.start_reading(&file(&machine, "pets.txt", "cat\n"));
    machine.crash_jobs();
    assert_eq!(finish(&machine, &mut reading).err(), Some("it crashed"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_name_need_not_be_unicode() {
    use std::os::unix::ffi::OsStrExt;
    let machine = Machine::new();
    let path = file(&machine, std::ffi::OsStr::from_bytes(b"caf\xe9.txt"), "cat\n");
    assert_eq!(
        finish(&machine, &mut machine.services.words.start_reading(&path)).unwrap().report.kept,
        1
    );
}

#[test]
fn own_words_are_kept_and_undone() {
    let machine = Machine::new();
    let words = &machine.services.words;
    let mut list = words.open_usual().unwrap();
    assert_eq!(words.change(&mut list, " tileryy ", Change::Add).unwrap(), "TILERYY");
    words.change(&mut list, "qi", Change::Remove).unwrap();
    for unplayable in ["a", "x-ray", "abcdefghijklmnop"] {
        assert!(words.change(&mut list, unplayable, Change::Add).is_err(), "{unplayable}");
    }
    for list in [&list, &machine.another_copy().services.words.open_usual().unwrap()] {
        assert!(list.check("tileryy").is_valid && !list.check("qi").is_valid);
    }

    for own in words.own_words(&list).unwrap() {
        words.change(&mut list, &own.word, Change::undoing(&own)).unwrap();
    }
    assert!(words.own_words(&list).unwrap().is_empty() && list.check("qi").is_valid);
}

#[test]
fn a_change_that_cannot_reach_the_disk_is_refused() {
    let machine = Machine::new();
    machine.another_copy().services.database.open().unwrap();
    // A folder in the place of its log leaves the database readable, and takes no writes.
    std::fs::create_dir(machine.folder.path().join("tilery.db-wal")).unwrap();
    let words = &machine.services.words;
    let mut list = words.open_usual().unwrap();
    for _ in 0..3 {
        assert!(words.change(&mut list, "zzqa", Change::Add).is_err());
    }
    assert!(!list.check("zzqa").is_valid && words.own_words(&list).unwrap().is_empty());
}

#[test]
fn the_finder_searches_the_list_that_is_open() {
    let machine = Machine::new();
    let words = &machine.services.words;
    let path = file(&machine, "few.txt", "act\nat\ncat\ncats\nscat\n");
    words.save(finish(&machine, &mut words.start_reading(&path)).unwrap(), "few").unwrap();
    let list = words.open("FEW").unwrap();

    assert_eq!(spelled(&list, &list.anagrams("t?c").unwrap()), ["ACT", "CAT"]);
    assert_eq!(spelled(&list, &list.words_from("tac").unwrap()), ["ACT", "CAT", "AT"]);
    assert_eq!(spelled(&list, &list.matching("?a*").unwrap()), ["CAT", "CATS"]);
    assert_eq!(spelled(&list, &list.two_letter_words()), ["AT"]);
    let hooks = list.hooks("cat").unwrap();
    assert!(hooks.checked.is_valid && hooks.front == ["S"] && hooks.back == ["S"]);
    assert_eq!(spelled(&list, &hooks.words), ["CAT", "SCAT", "CATS"]);
    assert!(list.hooks("c4t").is_err() && !list.check("c4t").is_valid);
}
