//! Who starts, how games end, and how they are counted.

use std::sync::Arc;
use std::time::Duration;

use tilery_crossword::{
    Action, ChallengeRule, Clock, Ending, Game, Move, Position, Rules, Seat, Setup, Style,
};
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

use crate::{CAT, EMPTY, NAMES, act, play, position, rules, start, typed};

/// CAT is on the board, the bag is empty, and Ann goes out with `8G CATS` for 6.
fn last_turn(rest: &str, rules: Rules) -> Game {
    let extra = if rest.contains('Z') { "Z 1 10" } else { "" };
    let tiles =
        TileSet::parse("few", &format!("{}{extra}", "A 1 1\nC 1 3\nI 1 1\nQ 1 10\nS 1 1\nT 1 1\n"));
    let mut position =
        Position::from_cgp(&format!("{CAT} {rest}"), Some(&tiles.expect("a sound set")))
            .expect("a sound position");
    position.rules = rules;
    start(&position)
}

fn go_out(game: &mut Game, seconds: u64) {
    let words = Lexicon::from_words("few", game.setup().tiles().alphabet(), ["cats"]);
    let cats = Move::Play(typed(game, "8G CATS"));
    game.act(cats.into(), Duration::from_secs(seconds), &words).expect("CATS is legal");
}

#[test]
fn going_out_doubles_in_a_tournament_and_transfers_at_home() {
    for (style, scores) in [(Style::Tournament, [322, 310]), (Style::Home, [311, 299])] {
        let mut game = last_turn("S/QI 294/310 0", rules(|rules| rules.style = style));
        go_out(&mut game, 0);
        assert_eq!((game.ending(), game.scores()), (Some(Ending::WentOut(0)), &scores[..]));
        assert_eq!(game.ranks(), [1, 2]);
    }
}

#[test]
fn three_players_always_transfer() {
    let mut game = last_turn("S/QI/Z 0/50/20 0", rules(|rules| rules.style = Style::Tournament));
    go_out(&mut game, 0);
    assert_eq!((game.scores(), game.ranks()), (&[27, 39, 10][..], vec![2, 1, 3]));
}

#[test]
fn a_tie_is_a_draw_in_a_tournament_and_goes_to_the_earlier_leader_at_home() {
    for (style, ranks) in [(Style::Tournament, [1, 1]), (Style::Home, [2, 1])] {
        let mut game = last_turn("S/QI 94/122 0", rules(|rules| rules.style = style));
        go_out(&mut game, 0);
        assert_eq!(game.scores()[0], game.scores()[1]);
        assert_eq!(game.ranks(), ranks);
    }
}

#[test]
fn three_scoreless_rounds_end_the_game_and_cost_each_player_their_rack() {
    for players in 1..=4 {
        let mut game = start(&Position::new(Arc::new(TileSet::english()), players));
        for _ in 0..3 * players {
            assert!(!game.is_over());
            act(&mut game, Move::Pass).unwrap();
        }
        assert_eq!(game.ending(), Some(Ending::Scoreless));
        for (rack, &score) in game.racks().iter().zip(game.scores()) {
            assert_eq!(score, -(game.setup().tiles().value(rack) as i32));
        }
    }
}

#[test]
fn a_withdrawn_play_counts_as_a_scoreless_turn() {
    let mut game = start(&position(EMPTY, "ACTVVWW/ 0/0 5 cr single;"));
    play(&mut game, "8G TCA").unwrap();
    act(&mut game, Action::Challenge).unwrap();
    assert_eq!(game.ending(), Some(Ending::Scoreless));
}

#[test]
fn whoever_resigns_loses_and_no_rack_is_counted() {
    let mut game = start(&position(CAT, "/ 300/10 0"));
    act(&mut game, Action::Resign).unwrap();
    assert_eq!((game.scores(), game.ranks()), (&[300, 10][..], vec![2, 1]));
}

#[test]
fn each_rule_answers_the_challenge_of_a_valid_play() {
    for (rule, score, on_turn) in
        [("single", 10, 1), ("double", 10, 0), ("5pt", 15, 1), ("10pt", 20, 1)]
    {
        let mut game = start(&position(EMPTY, &format!("ACTVVWW/ 0/0 0 cr {rule};")));
        play(&mut game, "8G CAT").unwrap();
        act(&mut game, Action::Challenge).unwrap();
        assert_eq!((game.scores(), game.on_turn()), (&[score, 0][..], on_turn), "{rule}");
        assert!(act(&mut game, Action::Challenge).is_err(), "a play is challenged once");
    }
}

#[test]
fn a_last_play_that_stands_gets_its_bonus_before_the_racks_are_counted() {
    let mut game = last_turn("S/QI 0/0 0", rules(|r| r.challenge = ChallengeRule::FivePoint));
    go_out(&mut game, 0);
    assert!(game.awaits_acceptance());
    let words = Lexicon::from_words("few", game.setup().tiles().alphabet(), ["cats"]);
    game.act(Action::Challenge, Duration::ZERO, &words).unwrap();
    let totals: Vec<i32> = game.entries().iter().map(|entry| entry.total).collect();
    assert_eq!((totals, game.is_over()), (vec![6, 11, 22, -11], true));
}

#[test]
fn each_started_minute_of_overtime_costs_ten_before_the_winner_is_named() {
    for (over, penalty, ranks) in
        [(0, 0, [1, 2]), (1, 10, [1, 2]), (60, 10, [1, 2]), (61, 20, [2, 1])]
    {
        let mut game = last_turn("S/QI 294/310 0", rules(|r| r.clock = Some(Clock::new(25))));
        go_out(&mut game, 25 * 60 + over);
        assert_eq!((game.scores()[0], game.time_adjustment(0)), (311 - penalty, -penalty));
        assert_eq!(game.ranks(), ranks);
    }
}

#[test]
fn passing_the_limit_on_overtime_loses() {
    let mut clock = Clock::new(1);
    clock.overtime_limit = Some(1);
    let mut game = last_turn("S/QI 294/10 0", rules(|rules| rules.clock = Some(clock)));
    go_out(&mut game, 121);
    assert_eq!((game.ending(), game.ranks()), (Some(Ending::OutOfTime(0)), vec![2, 1]));
}

#[test]
fn spanish_allows_an_exchange_of_as_many_as_the_bag_holds() {
    let rules = Rules::new(Style::Home, &TileSet::built_in("spanish").unwrap());
    assert_eq!([0, 1, 3, 9].map(|bag| rules.most_exchanged(bag)), [0, 1, 3, 7]);
    assert_eq!([6, 7].map(|bag| Rules::default().most_exchanged(bag)), [0, 7]);
}

#[test]
fn the_draw_for_the_start_favours_nobody() {
    let position = Position::new(Arc::new(TileSet::english()), 4);
    let mut starts = [0; 4];
    for seed in 0..2000 {
        let setup = Setup::new(NAMES.map(Seat::person).to_vec(), None, &position, seed).unwrap();
        starts[Game::new(setup).unwrap().on_turn()] += 1;
    }
    assert!(starts.iter().all(|count| (430..570).contains(count)), "{starts:?}");
}

#[test]
fn names_are_checked() {
    let position = position(EMPTY, "/ 0/0 0");
    let refusal = |names: [&str; 2]| {
        Setup::new(names.map(Seat::person).to_vec(), None, &position, 1).unwrap_err().to_string()
    };
    assert_eq!(refusal(["Ann", " ann "]), "two players are called ann");
    for name in ["", "\u{1b}[2J", &"x".repeat(41)] {
        assert_eq!(refusal(["Ann", name]), "a player's name is 1 to 40 printable characters");
    }
}

#[test]
fn wespas_rule_gives_five_points_for_each_word() {
    for (rule, bonus) in [("5pt", 5), ("5pt-word", 15)] {
        let mut game = start(&position(CAT, &format!("HO/ 0/10 0 cr {rule};")));
        // HO, AH and TO.
        play(&mut game, "9H HO").unwrap();
        let (before, record) = (game.scores()[0], game.record());
        act(&mut game, Action::Challenge).unwrap();
        assert_eq!((game.scores()[0] - before, game.on_turn()), (bonus, 1));
        assert_eq!(record.start.rules.challenge.bonus_for(record.words_formed(1)), bonus);
    }
}
