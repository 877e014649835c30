//! Saved games of Crossword, their list and the players' records.

use std::time::Duration;

use jiff::Timestamp;
use tilery_crossword::{Action, Clock, Ending, Game, Move, Position, Seat, Setup};
use tilery_lexicon::Lexicon;
use tilery_store::crossword::SavedGame;
use tilery_store::{Error, Store};

fn deal(store: &Store, names: [&str; 2]) -> SavedGame {
    let cgp = format!("{} ACTZEBR/OPSVVWW 0/0 0", ["15"; 15].join("/"));
    let position = Position::from_cgp(&cgp, None).expect("a sound position");
    let setup = Setup::new(names.map(Seat::person).to_vec(), Some(0), &position, 1);
    let game = Game::new(setup.expect("a playable position")).expect("a sound setup");
    store.start_crossword_game(game, Timestamp::UNIX_EPOCH).expect("it is saved")
}

fn act(store: &Store, saved: &mut SavedGame, line: &str) -> Result<(), Error> {
    let mut next = saved.game().clone();
    let mv = Move::parse(line, next.board(), next.setup().tiles().alphabet());
    match line {
        "undo" => next.undo(),
        _ => next.act(mv.map_or(Action::Resign, Action::Move), Duration::ZERO, &Lexicon::english()),
    }
    .expect("a legal action");
    store.save_crossword_game(saved, next, Timestamp::now())
}

#[test]
fn every_turn_and_undo_is_there_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut saved = deal(&store, ["Ann", "Ben"]);
    for line in ["8G CAT", "I8 .OP", "undo", "-VV", "resign"] {
        act(&store, &mut saved, line).unwrap();
        assert_eq!(Store::open(folder.path()).unwrap().crossword_game(saved.id()).unwrap(), saved);
    }
}

#[test]
fn a_stale_copy_cannot_save_even_after_an_undo_restores_its_events() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut saved = deal(&store, ["Ann", "Ben"]);
    act(&store, &mut saved, "8G CAT").unwrap();
    let mut stale = saved.clone();
    act(&store, &mut saved, "undo").unwrap();
    act(&store, &mut saved, "8D ZEBRA").unwrap();

    assert!(matches!(act(&store, &mut stale, "I8 .OP"), Err(Error::Conflict)));
    assert_eq!(stale.game().scores(), [10, 0]);
    assert_eq!(store.crossword_game(saved.id()).unwrap(), saved);
}

#[test]
fn games_are_listed_and_finished_ones_make_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    for (names, lines) in [
        (["Ann", "Ben"], &["8D ZEBRA", "resign"][..]),
        (["ann", "Ben"], &["8G CAT", "I8 .OP", "resign"]),
        (["Ann", "O'Neil"], &["8G CAT"]),
    ] {
        let mut saved = deal(&store, names);
        lines.iter().for_each(|line| act(&store, &mut saved, line).unwrap());
    }
    let games = store.crossword_games().unwrap();
    let listed: Vec<_> = games.iter().map(|game| (game.id.0, game.on_turn)).collect();
    assert_eq!(listed, [(3, Some(1)), (2, None), (1, None)]);
    assert_eq!(store.latest_crossword_game().unwrap(), Some(games[0].id));

    let records = store.crossword_records().unwrap();
    let figures =
        records.iter().map(|r| (r.name.as_str(), r.wins, r.losses, r.average, r.best_play.clone()));
    assert_eq!(
        figures.collect::<Vec<_>>(),
        [
            ("Ann", 1, 1, 31.0, Some(("ZEBRA".into(), 52))),
            ("Ben", 1, 1, 3.0, Some(("TOP".into(), 6)))
        ]
    );

    store.delete_crossword_game(games[2].id).unwrap();
    assert_eq!(store.crossword_records().unwrap().iter().map(|r| r.games).sum::<u32>(), 2);
}

#[test]
fn games_that_were_resigned_or_lost_on_time_are_left_out_of_the_averages() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut played_out = deal(&store, ["Ann", "Ben"]);
    for line in ["8D ZEBRA", "-", "-", "-", "-", "-", "-"] {
        act(&store, &mut played_out, line).unwrap();
    }
    act(&store, &mut deal(&store, ["Ann", "Ben"]), "resign").unwrap();

    let mut position = deal(&store, ["Ann", "Ben"]).game().position();
    position.rules.clock = Some(Clock::new(1));
    position.rules.clock.as_mut().unwrap().overtime_limit = Some(0);
    let seats = ["Ben", "Ann"].map(Seat::person).to_vec();
    let mut late = Game::new(Setup::new(seats, Some(0), &position, 1).unwrap()).unwrap();
    late.act(Move::Pass.into(), Duration::from_secs(61), &Lexicon::english()).unwrap();
    assert_eq!(late.ending(), Some(Ending::OutOfTime(0)));
    store.start_crossword_game(late, Timestamp::UNIX_EPOCH).unwrap();

    let records = store.crossword_records().unwrap();
    let figures: Vec<_> = records.iter().map(|it| (it.games, it.wins, it.average)).collect();
    let scores = played_out.game().scores();
    assert_eq!(figures, [(3, 2, f64::from(scores[0])), (3, 1, f64::from(scores[1]))]);
}

#[test]
fn a_damaged_game_is_refused_and_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let whole = deal(&store, ["Cleo", "Dev"]);
    let db = rusqlite::Connection::open(Store::path_in(folder.path())).unwrap();
    for damage in [
        "UPDATE crossword_events SET event = replace(event, 'H8', 'H9') WHERE game = ?1",
        "UPDATE crossword_events SET event = json_set(event, '$.what.move.drawn', json('[]')) WHERE game = ?1",
        "UPDATE crossword_games SET setup = json_set(setup, '$.first', 9) WHERE id = ?1",
        "UPDATE crossword_games SET setup = json_set(setup, '$.racks[0][0]', 60) WHERE id = ?1",
        "UPDATE crossword_games SET setup = '{' WHERE id = ?1",
    ] {
        let mut saved = deal(&store, ["Ann", "Ben"]);
        act(&store, &mut saved, "8G CAT").unwrap();
        db.execute(damage, [saved.id().0]).unwrap();
        assert!(matches!(store.crossword_game(saved.id()), Err(Error::DamagedSave(_))), "{damage}");
    }
    assert_eq!(store.crossword_games().unwrap().len(), 6);
    assert_eq!(store.crossword_game(whole.id()).unwrap(), whole);
}

#[test]
fn a_stale_copy_of_a_score_sheet_cannot_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let read = |gcg| tilery_crossword::Record::from_gcg(gcg, None).unwrap().record;
    let mut saved =
        store.start_crossword_sheet(read("#player1 Ann"), Timestamp::UNIX_EPOCH).unwrap();
    let mut stale = saved.clone();
    store.save_crossword_sheet(&mut saved, read(">Ann: 8G CAT +10 10")).unwrap();
    let outcome = store.save_crossword_sheet(&mut stale, read(">Ann: - +0 0"));
    assert!(matches!(outcome, Err(Error::Conflict)));
    assert_eq!(store.crossword_sheets().unwrap(), [saved]);
}
