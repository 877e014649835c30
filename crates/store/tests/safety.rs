//! Damage, backups and databases from the future.

use std::fs;
use std::path::Path;

use jiff::civil::date;
use rusqlite::Connection;
use tilery_solo::{Game, Settings};
use tilery_store::{Error, Store};

fn with_a_game(folder: &Path) -> Store {
    let store = Store::open(folder).expect("a new store");
    store.start_solo_game(&Game::new(Settings::default(), 1, "english")).expect("a new game");
    store
}

fn tamper(folder: &Path, sql: &str) {
    Connection::open(Store::path_in(folder))
        .and_then(|db| db.execute_batch(sql))
        .expect("valid SQL");
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    drop(with_a_game(folder.path()));
    tamper(folder.path(), "PRAGMA user_version = 999");
    let before = fs::read(Store::path_in(folder.path())).unwrap();
    assert!(matches!(Store::open(folder.path()), Err(Error::Newer(_))));
    assert_eq!(fs::read(Store::path_in(folder.path())).unwrap(), before);
}

#[test]
fn damage_met_in_use_is_set_aside_at_the_next_start_and_the_latest_backup_restores() {
    let folder = tempfile::tempdir().unwrap();
    let store = with_a_game(folder.path());
    (1..=7).try_for_each(|day| store.back_up(date(2026, 3, day))).unwrap();
    drop(store);
    assert_eq!(fs::read_dir(folder.path().join("backups")).unwrap().count(), 5);

    let path = Store::path_in(folder.path());
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'solo_games'";
    let page: u32 = Connection::open(&path).unwrap().query_row(sql, [], |row| row.get(0)).unwrap();
    let mut damaged = fs::read(&path).unwrap();
    damaged[(page as usize - 1) * 4096..][..4096].fill(0xee);
    fs::write(&path, &damaged).unwrap();

    let store = Store::open(folder.path()).unwrap();
    assert!(matches!(store.solo_game_in_progress(), Err(Error::Damaged)));
    assert!(matches!(store.back_up(date(2026, 3, 8)), Err(Error::Damaged)));
    drop(store);

    let store = Store::open(folder.path()).unwrap();
    let rescue = store.rescue().unwrap();
    assert_eq!(fs::read(&rescue.set_aside).unwrap(), damaged);
    let backup = rescue.backup.as_ref().unwrap();
    assert!(backup.ends_with("tilery-2026-03-07.db"));
    store.import(backup).unwrap();
    assert!(store.solo_game_in_progress().unwrap().is_some());
}

#[test]
fn one_damaged_game_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let store = with_a_game(folder.path());
    let daily = Game::daily(date(2026, 3, 1));
    store.start_solo_game(&daily).unwrap();
    let impossible = r#"{"kind":"swap","returned":[62],"drawn":[1],"best":null}"#;
    for event in ["not JSON", impossible] {
        tamper(folder.path(), &format!("REPLACE INTO solo_events VALUES (1, 1, '{event}')"));
        assert!(matches!(store.solo_game_in_progress(), Err(Error::DamagedSave(_))));
        assert_eq!(store.solo_daily_game(date(2026, 3, 1)).unwrap().unwrap().1, daily);
    }
}

#[test]
fn an_export_with_a_name_that_cannot_be_written_changes_nothing() {
    let long = format!("levels/{}", "x".repeat(300));
    let rows: [&[&str]; 6] = [
        &["levels/../escaped"],
        &["levels/"],
        &["tilery.db"],
        &["levels/a", "levels/a/x"],
        &["levels/a", "levels/a"],
        &[&long],
    ];
    for names in rows {
        let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let export = old.path().join("export");
        with_a_game(old.path()).export(&export).unwrap();
        for name in [&["levels/first"], names].concat() {
            let sql = "INSERT INTO carried_files VALUES (?1, x'00')";
            Connection::open(&export).unwrap().execute(sql, [name]).unwrap();
        }

        let store = Store::open(new.path()).unwrap();
        let listing = || fs::read_dir(new.path()).unwrap().count();
        let before = listing();
        assert!(store.import(&export).is_err(), "{names:?}");
        assert_eq!((listing(), store.solo_game_in_progress().unwrap()), (before, None));
    }
}

#[test]
fn a_database_that_is_empty_or_lacks_a_table_is_not_imported() {
    let folder = tempfile::tempdir().unwrap();
    let store = with_a_game(folder.path());
    let [empty, partial] = ["empty", "partial"].map(|name| folder.path().join(name));
    Connection::open(&empty).unwrap().execute_batch("VACUUM").unwrap();
    store.export(&partial).unwrap();
    Connection::open(&partial).unwrap().execute_batch("DROP TABLE solo_words").unwrap();
    for file in [empty, partial] {
        assert!(matches!(store.import(&file), Err(Error::NotOurs(_))));
    }
    assert!(store.solo_game_in_progress().unwrap().is_some());
}

#[test]
fn backups_from_a_wrong_clock_give_way_to_the_one_just_made() {
    let folder = tempfile::tempdir().unwrap();
    let store = with_a_game(folder.path());
    (1..=5).try_for_each(|day| store.back_up(date(2099, 1, day))).unwrap();
    (1..=2).try_for_each(|day| store.back_up(date(2026, 3, day))).unwrap();
    drop(store);
    let kept = |date| folder.path().join(format!("backups/tilery-{date}.db")).exists();
    assert_eq!(
        ["2026-03-01", "2026-03-02", "2099-01-02", "2099-01-03"].map(kept),
        [true, true, false, true]
    );

    fs::write(Store::path_in(folder.path()), "").unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert!(store.rescue().unwrap().backup.as_ref().unwrap().ends_with("tilery-2026-03-02.db"));
}
