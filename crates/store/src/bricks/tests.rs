use std::sync::Arc;

use jiff::Timestamp;
use tempfile::TempDir;
use tilery_bricks::{Autopilot, Game, LevelSet, Options};

use crate::{Error, Store};

fn game(set: &str) -> Game {
    let set =
        LevelSet::read(set, "Bricks:\n**\nName: Secret\nHidden: yes\nBricks:\n1").unwrap().set;
    Game::new(Arc::new(set), 0, Options::default(), 1)
}

fn won(mut game: Game) -> Game {
    let mut pilot = Autopilot::default();
    while !game.is_over() {
        game.step(pilot.input(&game));
    }
    game
}

fn store() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::open(folder.path()).unwrap(), folder)
}

fn execute(store: &Store, sql: &str) {
    store.write(|db| Ok(db.execute_batch(sql)?)).unwrap();
}

#[test]
fn each_set_keeps_its_run_and_a_stale_copy_cannot_overwrite_it() {
    let (store, _folder) = store();
    let latest = || store.bricks_run(None).unwrap().unwrap().1.set().name().to_owned();
    let first = store.start_bricks_run(&game("a")).unwrap();
    store.start_bricks_run(&game("b")).unwrap();
    assert_eq!(latest(), "b");
    store.save_bricks_run(first, &game("a")).unwrap();
    assert_eq!(latest(), "a");
    assert!(matches!(store.save_bricks_run(first, &game("a")), Err(Error::Conflict)));
    assert_eq!(store.bricks_run(Some("b")).unwrap().unwrap().1.set(), game("b").set());
}

#[test]
fn a_failed_write_keeps_the_old_scores_and_can_be_tried_again() {
    let (store, _folder) = store();
    let end = |save| store.end_bricks_run(save, &won(game("a")), Timestamp::UNIX_EPOCH);
    end(store.start_bricks_run(&game("a")).unwrap()).unwrap();
    assert_eq!(store.bricks_levels_reached("a").unwrap(), [0, 1].into());

    let save = store.start_bricks_run(&game("a")).unwrap();
    let refuse = "BEFORE INSERT ON bricks_scores BEGIN SELECT raise(FAIL, 'no room'); END";
    execute(&store, &format!("CREATE TEMP TRIGGER full {refuse}"));
    assert!(end(save).is_err());
    assert_eq!(store.bricks_scores().unwrap().len(), 1);
    execute(&store, "DROP TRIGGER full");
    assert!(end(save).unwrap().is_some());
    assert_eq!(store.bricks_scores().unwrap().len(), 2);
}

#[test]
fn a_truncated_save_is_reported_and_costs_no_score_and_no_new_game() {
    let (store, _folder) = store();
    let save = store.start_bricks_run(&game("a")).unwrap();
    store.end_bricks_run(save, &won(game("a")), Timestamp::UNIX_EPOCH).unwrap();
    store.start_bricks_run(&game("a")).unwrap();
    execute(&store, "UPDATE bricks_snapshots SET snapshot = substr(snapshot, 1, 99)");

    assert!(matches!(store.bricks_run(None), Err(Error::DamagedSave(_))));
    store.start_bricks_run(&game("a")).unwrap();
    assert!(store.bricks_run(None).unwrap().is_some());
    assert_eq!(store.bricks_scores().unwrap().len(), 1);
}
