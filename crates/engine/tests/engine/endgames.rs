//! The endgame solver.

use std::time::Duration;

use proptest::prelude::*;
use tilery_crossword::{Game, Move, Position, Style};
use tilery_engine::{Engine, Limits, NotAnEndgame, Solution};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Bag, Rack, Rng, TileSet};

use crate::worlds::{World, resume};
use crate::{EMPTY_BOARD, ENGLISH, plain, rows, seeded, view};

pub const KNOWN: &str = include_str!("../data/endgames.tsv");

/// What the first player gains when the rules play out `line`, which must end the game.
fn gain(position: &Position, line: &[Move], words: &Lexicon) -> i32 {
    let mut position = position.clone();
    (position.rules.style, position.rules.scoreless_limit) = (Style::Tournament, Some(2));
    position.scoreless_turns = 0;
    let mut game = resume(&position, 0);
    let lead = |game: &Game| game.scores()[0] - game.scores()[1];
    let before = lead(&game);
    for mv in line {
        game.act(mv.clone().into(), Duration::ZERO, words).unwrap();
    }
    assert!(game.is_over());
    lead(&game) - before
}

#[test]
fn known_endgames_are_proven_with_lines_that_reach_their_values() {
    for row in rows(KNOWN) {
        let position = Position::from_cgp(row[0], None).unwrap();
        let solution = ENGLISH.solve(&position.view(), &Limits::default()).unwrap();
        let expected = row[1].parse().unwrap();
        assert_eq!((solution.spread, solution.proven), (expected, true), "{position}");
        assert_eq!(gain(&position, &solution.line, ENGLISH.words()), expected, "{position}");
    }
}

/// Checks the solver on the last board of a game, with that many random tiles on the racks.
fn check_small(world: &World, sizes: [usize; 2], passed: bool, rng: &mut Rng) {
    let mut view = world.positions(rng.bits()).pop().unwrap().view();
    let mut bag = Bag::full(&view.tiles);
    let [own, other] = sizes.map(|size| Rack::from(bag.draw(size, rng)));
    view.unseen = bag.clone();
    view.unseen.draw(bag.len(), rng);
    view.unseen.put_back(&other);
    (view.rack, view.bag, view.opponents[0].tiles) = (own, 0, other.len());
    (view.rules.scoreless_limit, view.scoreless_turns) = (Some(2), passed.into());

    let words = world.engine.words();
    let Solution { spread, proven, line, .. } =
        world.engine.solve(&view, &Limits::default()).unwrap();
    assert_eq!((spread, proven), (plain::minimax(&view, &other, passed, words), true));
    assert_eq!(plain::value_of(&line[0], &view, &other, passed, words), spread);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_solver_agrees_with_minimax_in_english(seed: u64, own in 1..=2_usize, passed: bool) {
        check_small(&World::english(), [own, 3 - own], passed, &mut Rng::from_seed(seed));
    }

    #[test]
    fn the_solver_agrees_with_minimax_on_any_board_and_tiles(seed: u64, passed: bool) {
        let mut rng = Rng::from_seed(seed);
        check_small(&World::random(&mut rng), [2, 2], passed, &mut rng);
    }

    #[test]
    fn the_solver_agrees_with_minimax_against_one_tile_that_may_be_stuck(seed: u64) {
        let mut rng = Rng::from_seed(seed);
        check_small(&World::random(&mut rng), [3, 1], false, &mut rng);
    }
}

/// Solves an endgame with a list of only `words`, in which `tiles` are the whole set.
fn solve_tiny(tiles: &str, words: &[&str], row: &str, racks: &str) -> (i32, Vec<String>) {
    let tiles = TileSet::parse("tiny", tiles).unwrap();
    let engine = Engine::new(&Lexicon::from_words("tiny", tiles.alphabet(), words), &tiles);
    let cgp = format!("15/15/15/15/15/15/15/{row}/15/15/15/15/15/15/15 {racks} 0/0 0");
    let position = Position::from_cgp(&cgp, Some(&tiles)).unwrap();
    let mut view = position.view();
    let solution = engine.solve(&view, &Limits::default()).unwrap();
    assert!(solution.proven);
    assert_eq!(
        solution.spread,
        plain::minimax(&view, &position.hands[1].rack, false, engine.words())
    );
    let written = |mv: &Move| {
        let written = view.notation(mv);
        if let Move::Play(play) = mv {
            view.board.put(play);
        }
        written
    };
    (solution.spread, solution.line.iter().map(written).collect())
}

#[test]
fn a_stuck_opponent_is_milked_one_tile_at_a_time() {
    let tiles = "A 1 1\nE 1 1\nH 1 4\nQ 1 10\nS 1 1\nT 1 1\nW 1 4";
    let words = ["AT", "EAT", "HEAT", "WHEAT", "WHEATS"];
    let (_, line) = solve_tiny(tiles, &words, "7AT6", "EHSW/Q");
    assert_eq!(line, ["8G E..", "-", "8F H...", "-", "8E W....", "-", "8E .....S"]);
}

#[test]
fn a_pass_wins_when_the_only_play_lets_the_opponent_out() {
    let tiles = "A 1 1\nQ 1 10\nS 1 1\nT 1 1\nU 1 1\nV 1 4";
    let (spread, line) = solve_tiny(tiles, &["AT", "UAT", "SQUAT"], "7AT6", "UV/QS");
    assert_eq!((spread, line), (11 - 5, vec!["-".to_owned(); 2]));
}

#[test]
fn a_scoreless_turn_before_an_endgame_is_no_pass() {
    // The turn before was lost to a challenge, so a pass now does not end the game.
    let board = "15/1GROUTED7/6RISTRAS2/11TIFF/5WOrDAGES1L/1BANDY3R3JO/HEH6M3AR/7EVOE2PI/2ZEIN3N4D/\
                 1QAT3B1I5/3APNOEIC5/VAUT3M1A5/I5LOUSILY2/E6C7/W6KOUROI2";
    let solve = |scoreless: u32| {
        let view = view(&format!("{board} EEEGLNT/?AENX 347/418 {scoreless}"));
        ENGLISH.solve(&view, &Limits::default()).unwrap().spread
    };
    assert_eq!([0, 1, 5].map(solve), [-10, -10, 3]);
}

#[test]
fn a_search_that_is_cut_short_gives_a_whole_line_and_no_proof() {
    let position = World::english()
        .with_bag(0)
        .find(|found| found.hands.iter().all(|hand| hand.rack.len() == Rack::SIZE));
    let position = position.unwrap();
    let stopped = Limits::default();
    stopped.stop.raise();
    for limits in
        [stopped, Limits::default().with_time(Duration::ZERO), Limits::default().with_samples(1)]
    {
        let solution = ENGLISH.solve(&position.view(), &limits).unwrap();
        assert!(!solution.proven);
        assert_eq!(gain(&position, &solution.line, ENGLISH.words()), solution.spread);
    }
}

#[test]
fn only_an_endgame_of_two_is_solved() {
    let solve =
        |racks: &str| ENGLISH.solve(&view(&format!("{EMPTY_BOARD} {racks} 0")), &Limits::default());
    assert_eq!(solve("AEINRST/ 0/0"), Err(NotAnEndgame::Bag(86)));
    assert_eq!(solve("AEINRST// 0/0/0"), Err(NotAnEndgame::Players(3)));
}
