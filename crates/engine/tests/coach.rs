//! Reviews and puzzles.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tilery_crossword::{Game, Goal, Level, Move, Position, Record, Seat, Setup};
use tilery_engine::{Cause, Engine, Limits, Mark, Reason, Review, Unjudged, Verdict};
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::new(&Lexicon::english(), &TileSet::english()));

fn self_play(level: Level, seed: u64) -> Record {
    let start = Position::new(Arc::new(TileSet::english()), 2);
    let setup = Setup::new(vec![Seat::computer(level); 2], Some(0), &start, seed);
    let mut game = setup.and_then(Game::new).expect("a sound setup");
    while !game.is_over() {
        let mv = ENGINE.choose(&game.view(), level, &Limits::seeded(seed));
        game.act(mv.into(), Duration::ZERO, ENGINE.words()).expect("a legal move");
    }
    game.record()
}

fn review(gcg: &str) -> Review {
    ENGINE.review(&Record::from_gcg(gcg, None).expect("a sound record").record)
}

/// The reason given for the last turn of a record, after a search.
fn reason(gcg: &str) -> Reason {
    let mut turn = review(gcg).turns.pop().expect("a turn");
    ENGINE.deepen(&mut turn, &Limits::seeded(1).with_samples(4000));
    ENGINE.reason(&turn).expect("a costly turn")
}

fn equity_lost_a_turn(level: Level) -> f32 {
    let turns = (0..20).flat_map(|seed| ENGINE.review(&self_play(level, seed)).turns);
    let lost: Vec<f32> =
        turns.map(|turn| turn.judgement.expect("a known rack").equity_lost()).collect();
    lost.iter().sum::<f32>() / lost.len() as f32
}

#[test]
fn the_expert_loses_no_equity_and_a_beginner_more_than_a_club_player() {
    let [expert, club, beginner] =
        [Level::Expert, Level::Club, Level::Beginner].map(equity_lost_a_turn);
    println!("equity lost a turn: expert {expert}, club {club}, beginner {beginner}");
    assert_eq!(expert, 0.0);
    assert!(0.0 < club && club < beginner);
}

#[test]
fn unknown_racks_are_not_judged_and_invalid_words_are_flagged() {
    let turns = review(">Ann: ACT 8G CAT +10 10\n>Ben: DGOOQVV -3 +0 0\n>Ann: AEHLORZ J5 HOLZ +31 41\n>Ben: DGOOEES 5J .OG +14 14\n").turns;
    let unjudged: Vec<_> =
        turns.iter().map(|turn| turn.judgement.as_ref().err().copied()).collect();
    assert_eq!(
        unjudged,
        [Some(Unjudged::UnknownRack), Some(Unjudged::UnknownExchange), None, None]
    );
    assert_eq!(turns[2].invalid_words, ["HOLZ", "CATZ"]);
}

#[test]
fn a_play_that_came_off_is_judged_as_a_lost_turn() {
    let Reason { cause, .. } =
        reason(">Ann: ABEIRTZ 8D ZERBA +52 52\n>Ann: ABEIRTZ -- -52 0\n#player2 Ben\n#player1 Ann");
    assert_eq!(cause, Cause::CameOff);
}

#[test]
fn a_phony_is_never_the_best_move_even_where_a_pass_was() {
    let start = "#player1 Ann\n#player2 Ben\n";
    let passes =
        ">Ann: AEINRST - +0 0\n>Ben: QZXJKVW - +0 0\n".repeat(2) + ">Ann: AEINRST - +0 0\n";
    let came_off = format!("{start}{passes}>Ben: ??EAION 8G EAI +6 6\n>Ben: ??EAION -- -6 0");
    let stood = format!("{start}>Ann: AEIQXZJ 8B QXZJAEI +150 150");
    for (gcg, least) in [(came_off, Verdict::Inaccuracy), (stood, Verdict::Good)] {
        let mut turn = review(&gcg).turns.pop().unwrap();
        assert!(turn.judgement.as_ref().unwrap().verdict() >= least);
        ENGINE.deepen(&mut turn, &Limits::seeded(1).with_samples(500));
        assert!(turn.judgement.unwrap().verdict() >= least);
    }
}

#[test]
fn a_rack_that_a_challenge_showed_is_known_to_the_review() {
    let mut turn = review(include_str!("data/shown-rack.gcg")).turns.pop().unwrap();
    ENGINE.deepen(&mut turn, &Limits::seeded(1).with_samples(6000));
    assert_eq!(turn.win_before(), 1.0);
}

#[test]
fn an_exchange_that_ends_the_game_while_behind_is_a_blunder_with_its_reason() {
    let passes = ">Ben: IIUUVVW - +0 0\n>Ann: EEEEEEE - +0 10\n".repeat(2);
    let gcg = format!(
        "#player1 Ann\n#player2 Ben\n>Ann: ACTEEEE 8G CAT +10 10\n{passes}>Ben: IIUUVVW - +0 0\n>Ann: JQXZKFH -H +0 10"
    );
    let Reason { text, .. } = reason(&gcg);
    assert_eq!(
        text,
        "One more scoreless turn ends the game, where an exchange of FHJKQXZ is likely to leave fewer points on the rack."
    );
}

#[test]
fn a_verdict_allows_for_the_margin_of_its_search() {
    let turns = ENGINE.review(&self_play(Level::Expert, 3)).turns;
    let mut in_doubt = 0;
    for mut turn in turns.into_iter().filter(|turn| turn.view.bag > 14) {
        ENGINE.deepen(&mut turn, &Limits::seeded(1).with_samples(60));
        let judgement = turn.judgement.unwrap();
        if judgement.win_lost() > 0.0 && judgement.win_lost() < judgement.margin {
            assert_eq!(judgement.verdict(), Verdict::Good);
            in_doubt += 1;
        }
    }
    assert!(in_doubt > 0);
}

#[test]
fn a_pass_is_not_blamed_on_the_good_tiles_that_it_keeps() {
    let Reason { cause, text, .. } = reason("#player1 Ann\n#player2 Ben\n>Ann: ?IMNPRY - +0 0");
    assert_eq!(cause, Cause::FewPoints, "{text}");
}

#[test]
fn a_missed_bingo_is_named() {
    let Reason { cause, text, .. } =
        reason("#player1 Ann\n#player2 Ben\n>Ann: ACEJKST 8G CAT +10 10");
    assert_eq!(
        (cause, text.as_str()),
        (Cause::MissedBingo, "8D JACKETS uses all seven tiles for 106.")
    );
}

#[test]
fn a_poor_leave_is_named() {
    let Reason { cause, text, .. } =
        reason("#player1 Ann\n#player2 Ben\n>Ann: EIIISSU 8H SUES +8 8");
    assert!(
        cause == Cause::PoorLeave && text.starts_with("This keeps III, with too many vowels"),
        "{text}"
    );
}

#[test]
fn without_a_search_no_endgame_is_called_thrown_away() {
    let turns = (0..20).flat_map(|seed| ENGINE.review(&self_play(Level::Casual, seed)).turns);
    let mut faults = 0;
    for turn in turns.filter(|turn| turn.view.bag == 0) {
        let judgement = turn.judgement.as_ref().unwrap();
        assert!(judgement.win_lost() == 0.0 || judgement.played.leave.is_empty());
        if let Some(reason) = ENGINE.reason(&turn) {
            assert_ne!(reason.cause, Cause::Outlook, "{}", reason.text);
            faults += 1;
        }
    }
    assert!(faults > 0);
}

#[test]
fn the_chart_has_a_point_for_each_turn_and_ends_on_the_result() {
    let record = self_play(Level::Club, 1);
    let review = ENGINE.review(&record);
    let [first, second] = [0, 1].map(|player| review.chances(player));
    assert_eq!(first.len(), review.turns.len() + 1);
    assert!(first.iter().zip(&second).all(|(a, b)| (a + b - 1.0).abs() < 1e-3));
    assert_eq!(first.last(), Some(&f32::from(record.scores()[0] > record.scores()[1])));
}

#[test]
fn a_bingo_puzzle_has_one_bingo_that_is_far_ahead() {
    for seed in 0..5 {
        let puzzle = ENGINE.puzzle(&Goal::Bingo, &Limits::seeded(seed)).unwrap();
        let top = ENGINE.top_moves(&puzzle.position.view(), 2);
        assert_eq!((&top[0].mv, top[0].leave.len()), (&puzzle.answer, 0));
        assert_eq!(ENGINE.mark(&puzzle, &puzzle.answer), Mark::Solved);
        assert!(matches!(ENGINE.mark(&puzzle, &top[1].mv), Mark::Short(10.0..)));
    }
}

#[test]
fn only_the_answer_wins_an_endgame_puzzle_and_missing_it_is_a_lost_endgame() {
    let puzzle = ENGINE.puzzle(&Goal::Endgame, &Limits::seeded(1)).unwrap();
    let view = puzzle.position.view();
    let moves: Vec<Move> = ENGINE.all_moves(&view).into_iter().map(|ranked| ranked.mv).collect();
    let solved =
        ENGINE.simulate(&view, &moves, &Limits::default().with_samples(100_000), |_| {}).unwrap();
    let winners: Vec<&Move> = solved.iter().filter(|it| it.lead >= 0.0).map(|it| &it.mv).collect();
    assert_eq!(winners, [&puzzle.answer]);

    let mut record = Record::of_position(puzzle.position.clone());
    let rack = view.tiles.alphabet().write_tiles(&view.rack);
    let second_best = record.read_turn(0, &rack, &view.notation(&solved[1].mv)).unwrap();
    record.amend(0..0, vec![second_best]).unwrap();
    let Reason { cause, text, .. } = reason(&record.to_string());
    assert!(cause == Cause::LostEndgame && text.contains(&view.describe(&puzzle.answer)), "{text}");
}

#[test]
fn missed_plays_become_puzzles_that_the_played_move_does_not_solve() {
    let record = self_play(Level::Beginner, 2);
    let review = ENGINE.review(&record);
    assert!(review.lessons(0).all(|(turn, it)| turn.player == 0 && it.verdict() > Verdict::Good));
    let puzzles = review.puzzles(&record, 0);
    assert!(!puzzles.is_empty());
    for puzzle in puzzles {
        let Goal::Missed { played, .. } = &puzzle.goal else { panic!("{puzzle:?}") };
        assert!(matches!(ENGINE.mark(&puzzle, played), Mark::Short(_)));
        assert!(puzzle.position.hands[1].rack.is_empty());
    }
}

#[test]
fn a_leave_puzzle_is_not_solved_by_the_highest_score_and_a_spot_puzzle_only_by_that() {
    for (goal, seed) in [Goal::Leave, Goal::Spot]
        .into_iter()
        .flat_map(|goal| (0..3).map(move |seed| (goal.clone(), seed)))
    {
        let puzzle = ENGINE.puzzle(&goal, &Limits::seeded(seed)).unwrap();
        let moves = ENGINE.all_moves(&puzzle.position.view());
        let solving: Vec<_> = moves
            .iter()
            .take(40)
            .filter(|it| ENGINE.mark(&puzzle, &it.mv) == Mark::Solved)
            .collect();
        let highest = moves.iter().map(|it| it.score).max().unwrap();
        assert_eq!(solving[0].mv, puzzle.answer);
        if goal == Goal::Leave {
            assert!(
                solving.iter().all(|it| it.leave == solving[0].leave)
                    && solving[0].score + 5 < highest
            );
        } else {
            assert!(solving.len() == 1 && solving[0].score == highest);
        }
    }
}
