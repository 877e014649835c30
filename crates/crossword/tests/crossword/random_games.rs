//! What must hold at every turn of any game, under any rules.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tilery_crossword::{
    Action, ChallengeRule, Clock, Direction, Event, Face, Game, Layout, Level, Move, Play,
    Position, Record, Rules, Seat, SeatView, Setup, Square, Style,
};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Bag, Letter, Rng, Tile, TileSet};

use crate::NAMES;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

prop_compose! {
    pub fn setups()(
        computers in prop::collection::vec(any::<bool>(), 1..=4),
        language in select(vec!["english", "spanish", "catalan", "small"]),
        style in select(Style::ALL),
        challenge in select(ChallengeRule::ALL),
        clock in prop::option::of((1..10_u16, prop::option::of(5..20_u16))),
        own_layout: bool,
        seed: u64,
    ) -> Setup {
        let small = || TileSet::parse("small", "A 12 1\nE 12 1\nS 6 2\nT 6 3\n? 3").ok();
        let tiles = TileSet::built_in(language).or_else(small).expect("a sound set");
        let mut position = Position::new(Arc::new(tiles), computers.len());
        position.rules = Rules::new(style, &position.tiles);
        position.rules.challenge = challenge;
        position.rules.clock = clock.map(|(minutes, overtime_limit)| {
            let mut clock = Clock::new(minutes);
            clock.overtime_limit = overtime_limit;
            clock
        });
        if own_layout {
            position.layout = Layout::default().to_string().replace('T', "Q").parse().expect("a sound layout");
        }
        let seat = |(&computer, name)| if computer { Seat::computer(Level::Club) } else { Seat::person(name) };
        let seats = computers.iter().zip(NAMES).map(seat).collect();
        Setup::new(seats, None, &position, seed).expect("a playable position")
    }
}

/// Some tiles of the rack in a line that starts on or beside a tile. It may well be illegal.
fn random_play(view: &SeatView, rng: &mut Rng) -> Play {
    let taken: Vec<Square> = view.board.placed().map(|(square, _)| square).collect();
    let beside: Vec<Square> = taken.iter().flat_map(|square| square.neighbours()).collect();
    let start = rng.pick(&beside).copied().unwrap_or(Square::CENTRE);
    let mut tiles = view.rack.to_vec();
    rng.shuffle(&mut tiles);
    let longest = 1 + rng.below(7);
    tiles.truncate(1 + rng.below(longest));
    let any_letter = Letter::new(rng.below(4)).expect("a small index");
    let face = |tile: Tile| tile.letter().map_or(Face::blank(any_letter), Face::plain);
    let free = start.onward(Direction::BOTH[rng.below(2)]).filter(|&s| view.board.get(s).is_none());
    free.zip(tiles.into_iter().map(face)).collect()
}

fn random_action(game: &Game, words: &Lexicon, rng: &mut Rng) -> Action {
    let view = game.view();
    match rng.below(400) {
        0 => Action::Resign,
        1..20 => Move::Pass.into(),
        20..40 => Move::Exchange(view.rack[..rng.below(view.rack.len() + 1)].to_vec()).into(),
        40..100 => Action::Challenge,
        100..120 => Action::Accept,
        120..140 => Move::Play(random_play(&view, rng)).into(),
        _ => {
            let mut tries = (0..100).map(|_| Move::Play(random_play(&view, rng)));
            tries.find(|mv| view.check(mv, Some(words)).is_ok()).unwrap_or(Move::Pass).into()
        }
    }
}

/// Plays to the end, and calls `check` with the game before and after each accepted action.
pub fn play_out(
    setup: Setup,
    mut check: impl FnMut(&Game, &Game, &Action, Duration, &Lexicon),
) -> Game {
    let short = ["at", "as", "ta", "ae", "es", "et", "te", "ea", "eat", "tea", "sat", "set", "sea"];
    let words = match setup.tiles().name() {
        "english" => Lexicon::english(),
        _ => Lexicon::from_words("short", setup.tiles().alphabet(), short),
    };
    let mut rng = Rng::from_seed(setup.seed());
    let mut game = Game::new(setup).expect("a sound setup");
    for _ in 0..5000 {
        if game.is_over() {
            return game;
        }
        let before = game.clone();
        let action = random_action(&game, &words, &mut rng);
        let elapsed = Duration::from_millis(rng.below(40_000) as u64);
        match game.act(action.clone(), elapsed, &words) {
            Ok(()) => check(&before, &game, &action, elapsed, &words),
            Err(_) => assert_eq!(game, before, "a refusal changes nothing"),
        }
    }
    panic!("the game does not end");
}

fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    let json = serde_json::to_string(value).expect("it can be written");
    serde_json::from_str(&json).expect("it can be read back")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tiles_are_conserved_and_every_game_ends(setup in setups()) {
        let game = play_out(setup, |_, game, _, _, _| {
            let mut all = game.bag().clone();
            all.put_back(&Play::from(game.board().clone()).tiles());
            game.racks().iter().for_each(|rack| all.put_back(rack));
            assert_eq!(all, Bag::full(game.setup().tiles()));
            assert!(game.racks().iter().all(|rack| rack.len() == 7 || rack.len() < 7 && game.bag().is_empty()));
            assert_eq!(game.view().bag, game.bag().len());
            assert_eq!(game.board().check_shape(), Ok(()));
        });
        prop_assert!(game.ranks().contains(&1));
    }

    #[test]
    fn undo_is_exact_and_the_same_draw_follows(setup in setups()) {
        let mut last_human_turn = None;
        play_out(setup, |before, after, action, elapsed, words| {
            let by_person = before.seats()[before.on_turn()].level.is_none();
            if by_person {
                last_human_turn = Some(before.clone());
            }
            let mut game = after.clone();
            assert_eq!(game.undo().ok().map(|()| &game), last_human_turn.as_ref());
            if by_person {
                game.act(action.clone(), elapsed, words).unwrap();
                assert_eq!(&game, after);
            }
        });
    }

    #[test]
    fn a_resumed_game_equals_an_uninterrupted_one(setup in setups()) {
        play_out(setup, |before, after, action, elapsed, words| {
            let mut game = Game::new(reloaded(before.setup())).unwrap();
            let events: Vec<Event> = reloaded(&before.events().to_vec());
            events.into_iter().for_each(|event| game.replay(event).unwrap());
            game.act(action.clone(), elapsed, words).unwrap();
            assert_eq!(&game, after);
        });
    }

    #[test]
    fn export_then_import_gives_the_same_game(setup in setups()) {
        let game = play_out(setup, |_, game, _, _, _| {
            let position = game.position();
            let again = Position::from_cgp(&position.to_string(), Some(&position.tiles)).unwrap();
            assert_eq!((again.board, again.hands), (position.board, position.hands));
            if !game.is_over() {
                let (seen, recorded) = (game.view(), game.record().view(game.entries().len()));
                assert_eq!((recorded.bag, recorded.opponents), (seen.bag, seen.opponents));
            }
        });
        let imported = Record::from_gcg(&game.record().to_string(), None).unwrap();
        prop_assert_eq!((imported.record, imported.warnings), (game.record(), vec![]));
    }
}
