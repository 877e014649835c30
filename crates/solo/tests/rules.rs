//! The rules of Solo, on deals chosen to meet each of them.

use jiff::civil::date;
use serde_json::json;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Ending, Game, Hint, Refusal, Settings, streak};
use tilery_tiles::TileSet;

/// A game whose letters are exactly these.
fn dealt(board: &str, rack: &str, pool: &str, seed: u64) -> Game {
    dealt_with(None, true, [board, rack, pool], seed)
}

fn dealt_with(max_turns: Option<u32>, check_words: bool, letters: [&str; 3], seed: u64) -> Game {
    let english = TileSet::english();
    let mut kinds = english.kinds();
    for kind in &mut kinds {
        kind.count = letters.concat().matches(&kind.letter).count() as u32;
    }
    let [board, rack, _] = letters.map(|text| english.alphabet().spell(text).expect("letters"));
    let deal = json!({ "seed": seed, "board": board, "rack": rack, "word_list": "english", "daily": null });
    let settings = Settings::new(max_turns, check_words, &kinds).expect("enough letters");
    Game::resume(settings, serde_json::from_value(deal).expect("a deal"), [])
        .expect("a possible deal")
}

fn act(game: &mut Game, action: &Action) -> Result<(), Refusal> {
    let event = game.decide(action, &Lexicon::english())?;
    game.apply(event).expect("a decided event applies");
    Ok(())
}

fn play(game: &mut Game, word: &str) -> Result<(), Refusal> {
    act(game, &Action::Word { word: word.to_owned(), slot: None })
}

fn board(game: &Game) -> String {
    game.alphabet().word(game.board())
}

#[test]
fn jackets_scores_20_and_any_of_its_rack_letters_may_replace_the_c() {
    let mut replacements = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let mut game = dealt("CORM", "JAKETSU", "BBBBBBB", seed);
        play(&mut game, "jackets").unwrap();
        assert_eq!((game.score(), game.pool().len(), &board(&game)[1..]), (20, 1, "ORM"));
        assert_eq!(game.alphabet().write_tiles(game.rack()), "UBBBBBB");
        replacements.insert(board(&game).remove(0));
    }
    assert_eq!(String::from_iter(replacements), "AEJKST");
}

#[test]
fn the_replacement_differs_wherever_the_word_has_another_letter() {
    for seed in 0..20 {
        let mut game = dealt("AZZZ", "ABVVVVV", "VVVV", seed);
        play(&mut game, "baa").unwrap();
        assert_eq!(board(&game), "BZZZ");
    }
    let mut game = dealt("AZZZ", "ABVVVVV", "VVVV", 1);
    play(&mut game, "aa").unwrap();
    assert_eq!(board(&game), "AZZZ");
    assert_eq!(play(&mut game, "aa"), Err(Refusal::Missing("A".into())));
}

#[test]
fn a_word_counts_once_a_game() {
    let mut game = dealt("AAZZ", "TTQQQQQ", "QQQQ", 1);
    play(&mut game, "qat").unwrap();
    assert_eq!(play(&mut game, "QAT"), Err(Refusal::AlreadyPlayed("QAT".into())));
    assert_ne!(game.best_word(&Lexicon::english()).expect("a word").word, "QAT");
}

#[test]
fn the_game_picks_the_board_letter_that_the_rack_lacks() {
    let mut game = dealt("CATZ", "CAVVVVV", "VV", 1);
    play(&mut game, "cat").unwrap();
    assert!(["CACZ", "CAAZ"].contains(&board(&game).as_str()));
}

#[test]
fn an_exact_refill_plays_on_and_a_short_one_ends_with_the_bonus() {
    let mut game = dealt("CORM", "ATATVVV", "VV", 1);
    play(&mut game, "cat").unwrap();
    assert_eq!((game.ending(), game.pool().len(), game.score()), (None, 0, 5));
    assert_eq!(
        act(&mut game, &Action::Swap("v".into())),
        Err(Refusal::PoolTooSmall { wanted: 1, left: 0 })
    );
    play(&mut game, "mat").unwrap();
    assert_eq!((game.ending(), game.score()), (Some(Ending::PoolRanOut), 20));
    assert_eq!(act(&mut game, &Action::Finish), Err(Refusal::GameOver));
}

#[test]
fn a_swap_draws_before_it_returns_and_counts_as_a_turn() {
    let mut game = dealt_with(Some(1), true, ["CORM", "VVVAAAA", "EEE"], 1);
    act(&mut game, &Action::Swap("v v v".into())).unwrap();
    assert_eq!(game.alphabet().write_tiles(game.rack()), "AAAAEEE");
    assert_eq!(game.alphabet().write_tiles(&game.pool().tiles().collect::<Vec<_>>()), "VVV");
    assert_eq!((game.ending(), game.score()), (Some(Ending::TurnLimit), 0));
}

#[test]
fn unchecked_words_count_and_the_player_is_never_stuck() {
    let words = Lexicon::english();
    assert!(dealt("VVVV", "VVVVVVV", "VV", 1).is_stuck(&words));
    let mut game = dealt_with(None, false, ["VVVV", "VVVVVVV", "VV"], 1);
    act(&mut game, &Action::Hint).unwrap();
    assert_eq!((game.is_stuck(&words), game.hint(&words)), (false, Some(Hint::NoWord)));
    play(&mut game, "vvv").unwrap();
    assert_eq!(
        (game.score(), game.comparison().percent(), game.hint(&words)),
        (12, Some(100), None)
    );
}

#[test]
fn a_date_deals_the_same_daily_game_in_every_release() {
    let mut game = Game::daily(date(2026, 12, 25));
    let rack = |game: &Game| game.alphabet().write_tiles(game.rack());
    assert_eq!((board(&game), rack(&game)), ("IOAO".into(), "XHROTDE".into()));
    let all = Action::Swap(rack(&game));
    act(&mut game, &all).unwrap();
    assert_eq!((rack(&game), game.settings().max_turns()), ("DREAQET".into(), Some(10)));
    assert_ne!(Game::daily(date(2026, 12, 26)).deal().rack, game.deal().rack);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let played = [date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)];
    assert_eq!([1, 2, 3].map(|day| streak(&played, date(2027, 1, day))), [3, 3, 0]);
}
