use std::sync::Arc;

use jiff::Timestamp;
use tempfile::TempDir;
use tilery_bricks::{Autopilot, Game, Level, LevelSet, Options};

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

/// Replaces all that is in `store` with what `prepare` puts in another.
fn import(into: &Store, prepare: impl FnOnce(&Store)) {
    let (other, folder) = store();
    prepare(&other);
    let file = folder.path().join("export");
    other.export(&file).unwrap();
    into.import(&file).unwrap();
}

#[test]
fn a_run_or_score_that_an_import_put_under_the_same_number_is_not_overwritten() {
    let other_seed = Game::new(Arc::clone(game("a").set()), 0, Options::default(), 2);
    for theirs in [game("b"), other_seed] {
        let (store, _folder) = store();
        let save = store.start_bricks_run(&game("a")).unwrap();
        import(&store, |other| _ = other.start_bricks_run(&theirs).unwrap());
        assert!(matches!(store.save_bricks_run(save, &game("a")), Err(Error::Conflict)));
        let ended = store.end_bricks_run(save, &won(game("a")), Timestamp::UNIX_EPOCH);
        assert!(matches!(ended, Err(Error::Conflict)));
        assert_eq!(store.bricks_run(None).unwrap().unwrap().1.snapshot(), theirs.snapshot());
    }

    let score = |store: &Store, when| {
        let save = store.start_bricks_run(&game("a")).unwrap();
        store.end_bricks_run(save, &won(game("a")), when).unwrap().unwrap()
    };
    let (store, _folder) = store();
    let mine = score(&store, Timestamp::MAX);
    import(&store, |other| _ = score(other, Timestamp::UNIX_EPOCH));
    assert!(matches!(store.name_bricks_score(mine, "Ann"), Err(Error::Conflict)));
    assert_eq!(store.bricks_scores().unwrap()[0].name, "Player");
}

#[test]
fn two_copies_that_carry_on_with_one_draft_each_keep_their_own() {
    let (store, _folder) = store();
    let shared = store.keep_bricks_draft(None, &Level::empty(1, 1)).unwrap();
    let first = store.keep_bricks_draft(Some(shared), &Level::empty(2, 1)).unwrap();
    let second = store.keep_bricks_draft(Some(shared), &Level::empty(3, 1)).unwrap();
    let expected = [(second, Level::empty(3, 1)), (first, Level::empty(2, 1))];
    assert_eq!(store.bricks_drafts().unwrap(), expected);
    store.forget_bricks_draft(second).unwrap();
    assert_eq!(store.bricks_drafts().unwrap(), expected[1..]);
}
