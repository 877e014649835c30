//! The best moves of a position, their simulation, and endgames.

use tilery_crossword::{Move, Position, SeatView};
use tilery_session::coach::analysis::{Command, Plan, Session};
use tilery_session::coach::{PositionEngines, SearchState};
use tilery_tiles::TileSet;

use super::{CAT, EMPTY, MISSED_BINGO, position, record, view};
use crate::machine::Machine;

fn analysed(machine: &Machine, view: SeatView) -> Session {
    let words = machine.services.word_lists.open("english").unwrap();
    let mut analysis = Session::for_game(&machine.services.coach, view, &words);
    machine.run_jobs();
    analysis.poll();
    analysis
}

fn listed(analysis: &Session) -> Vec<String> {
    let snapshot = analysis.snapshot();
    snapshot.candidates.iter().map(|it| snapshot.view.describe(&it.mv)).collect()
}

/// CAT is on the board, and the opponent holds a V that can't be played.
fn endgame(rest: &str) -> Position {
    let tiles = TileSet::parse("few", "A 1 1\nC 1 3\nT 1 1\nS 1 1\nV 1 4\n").unwrap();
    Position::from_cgp(&format!("{CAT} {rest}"), Some(&tiles)).unwrap()
}

#[test]
fn the_move_made_in_a_record_is_listed_at_once_and_the_best_ones_by_the_worker() {
    let machine = Machine::new();
    let mut analysis = view(&machine, record(MISSED_BINGO)).analyse().unwrap();
    analysis.poll();
    assert_eq!(analysis.snapshot().search, SearchState::Running);
    assert_eq!(listed(&analysis), ["8G CAT"]);

    machine.run_jobs();
    analysis.poll();
    let (snapshot, moves) = (analysis.snapshot(), listed(&analysis));
    assert_eq!(snapshot.search, SearchState::Idle);
    assert_eq!((moves.len(), moves[0].as_str(), moves[15].as_str()), (16, "8D JACKETS", "8G CAT"));
    assert_eq!(snapshot.candidates[0].score, 106);
    assert!(snapshot.candidates[15].is_own && snapshot.best_line.is_none());
}

#[test]
fn a_move_of_ones_own_may_be_an_invalid_word_but_must_follow_the_rules() {
    let machine = Machine::new();
    let mut analysis = analysed(&machine, position(EMPTY, "ACEJKST/ 0/0 0").view());
    let add = |analysis: &mut Session, text| {
        let mv = analysis.snapshot().view.read_move(text).unwrap();
        analysis.act(Command::Add(mv))
    };
    assert!(add(&mut analysis, "1A CAT").is_err());
    add(&mut analysis, "8G KJT").unwrap();
    let own: Vec<_> = analysis.snapshot().candidates.iter().filter(|it| it.is_own).collect();
    assert!(own.len() == 1 && !own[0].is_valid);
}

#[test]
fn a_simulation_gives_each_move_a_win_chance_unless_it_is_stopped() {
    let machine = Machine::new();
    let mut analysis = analysed(&machine, position(EMPTY, "ACEJKST/ 0/0 0").view());
    analysis.act(Command::Simulate).unwrap();
    assert_eq!(analysis.snapshot().simulation, SearchState::Running);
    analysis.act(Command::StopSimulation).unwrap();
    machine.run_jobs();
    analysis.poll();
    assert_eq!(analysis.snapshot().simulation, SearchState::Idle);
    assert_eq!(analysis.snapshot().samples(), 0);

    analysis.act(Command::Simulate).unwrap();
    machine.run_jobs();
    analysis.poll();
    let snapshot = analysis.snapshot();
    assert_eq!(snapshot.simulation, SearchState::Idle);
    assert!(listed(&analysis)[0].ends_with("JACKETS"));
    let chance = |at: usize| snapshot.candidates[at].outlook.as_ref().unwrap().win_chance;
    assert!(chance(0) > chance(14) && chance(0) > 0.5);
}

#[test]
fn an_endgame_is_solved() {
    let analysis = analysed(&Machine::new(), endgame("S/ 0/10 0").view());
    let snapshot = analysis.snapshot();
    let line = snapshot.best_line.as_ref().unwrap();
    assert!(line.is_proven);
    assert_eq!(line.result, "wins by 4");
    assert_eq!(line.first_move.as_ref(), Some(&snapshot.candidates[0].mv));
}

#[test]
fn a_solution_stops_at_the_second_pass() {
    let machine = Machine::new();
    // Neither V can be played.
    let tiles = TileSet::parse("few", "A 1 1\nC 1 3\nT 1 1\nV 2 4\n").unwrap();
    let stuck = Position::from_cgp(&format!("{CAT} V/ 0/0 0"), Some(&tiles)).unwrap();
    let engine = PositionEngines::new(&machine.services.coach).engine_for(&stuck).unwrap();
    let solution = engine.solve(&stuck.view(), &Default::default());
    assert_eq!(solution.unwrap().line, [Move::Pass, Move::Pass]);
}

#[test]
fn a_search_that_crashes_says_so() {
    let machine = Machine::new();
    let mut analysis = view(&machine, record(MISSED_BINGO)).analyse().unwrap();
    machine.crash_jobs();
    analysis.poll();
    assert_eq!(analysis.snapshot().search, SearchState::Failed);
}

#[test]
fn a_simulation_tries_only_the_moves_that_are_chosen_and_names_their_replies() {
    let machine = Machine::new();
    let mut analysis = view(&machine, record(MISSED_BINGO)).analyse().unwrap();
    machine.run_jobs();
    analysis.poll();
    let moves: Vec<_> = analysis.snapshot().candidates.iter().map(|it| it.mv.clone()).collect();
    let plan = |kept: usize| {
        Command::SimulateWith(Plan { plies: Some(1), left_out: moves[kept..].to_vec() })
    };
    assert_eq!(analysis.act(plan(0)).unwrap_err().to_string(), "choose a move to simulate");
    analysis.act(plan(1)).unwrap();
    machine.run_jobs();
    analysis.poll();

    let candidates = &analysis.snapshot().candidates;
    assert!(
        candidates.len() == moves.len() && candidates[1..].iter().all(|it| it.outlook.is_none())
    );
    let replies = candidates[0].outlook.as_ref().unwrap().replies.as_ref().unwrap();
    assert!(
        replies.starts_with("replies average ") && replies.contains("Likeliest: "),
        "{replies}"
    );
}
