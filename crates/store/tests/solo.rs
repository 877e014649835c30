//! Random games of Solo under random settings, saved turn by turn.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::date;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Ending, Event, Game, POOL_BONUS, Settings};
use tilery_store::{Error, Store};
use tilery_tiles::{Letter, Rng, Tile, TileSet};

fn settings() -> impl Strategy<Value = Settings> {
    let letters = prop::collection::vec((0..5u32, 0..12u32), 26);
    (prop::option::of(1..15u32), any::<bool>(), letters).prop_filter_map(
        "a pool to deal",
        |(turns, check, letters)| {
            let mut kinds = TileSet::english().kinds();
            kinds.iter_mut().zip(letters).for_each(|(kind, new)| (kind.count, kind.points) = new);
            Settings::new(turns, check, &kinds).ok()
        },
    )
}

/// Anything that a player might try, allowed or not.
fn any_action(game: &Game, rng: &mut Rng) -> Action {
    let some = game.alphabet().write_tiles(&game.rack()[..1 + rng.below(7)]);
    let slot = rng.below(4);
    match (rng.below(40), game.best_word(&Lexicon::english())) {
        (0, _) => Action::Finish,
        (1..5, _) => Action::Hint,
        (5..12, _) => Action::Swap(some),
        (12..30, Some(best)) => Action::Word { word: best.word, slot: None },
        _ => Action::Word {
            word: some + game.alphabet().spelling(game.board()[slot]),
            slot: Some(slot),
        },
    }
}

fn advance(game: &mut Game, action: &Action) -> bool {
    game.decide(action, &Lexicon::english())
        .map(|event| game.apply(event).expect("it applies"))
        .is_ok()
}

/// The statistics, counted the plain way: by watching the rack and the board.
#[derive(Default)]
struct Recount {
    /// Played, traded and drawn.
    letters: BTreeMap<Letter, [u32; 3]>,
    /// Latest last.
    words: Vec<String>,
}

impl Recount {
    fn add(&mut self, column: usize, letters: impl IntoIterator<Item = Letter>) {
        letters.into_iter().for_each(|letter| self.letters.entry(letter).or_default()[column] += 1);
    }

    fn watch(&mut self, before: &Game, after: &Game) {
        let mut gone = match after.events().last() {
            Some(Event::Word { word, .. }) => word.clone(),
            Some(Event::Swap { returned, .. }) => returned.clone(),
            _ => return,
        };
        let turn = &after.turns()[before.turns().len()];
        self.add(usize::from(turn.swapped), gone.clone());
        self.words.extend((!turn.swapped).then(|| turn.letters.clone()));
        gone.extend(held(after));
        for letter in held(before) {
            gone.remove(
                gone.iter().position(|&other| other == letter).expect("it was used or kept"),
            );
        }
        self.add(2, gone);
    }
}

fn held(game: &Game) -> Vec<Letter> {
    game.rack().iter().filter_map(|tile| tile.letter()).chain(*game.board()).collect()
}

/// Every letter is in the pool, on the rack, on the board or spent in a word.
fn check_letters_and_score(game: &Game) {
    let tiles = game.settings().tiles();
    let (mut everywhere, mut points) = (game.pool().clone(), 0);
    let as_tiles = |letters: &[Letter]| letters.iter().copied().map(Tile::from).collect::<Vec<_>>();
    everywhere.put_back(&as_tiles(&held(game)));
    for event in game.events() {
        if let Event::Word { word, replacement, .. } = event {
            everywhere.put_back(&as_tiles(word));
            everywhere.take(&as_tiles(&[*replacement])).expect("it was in the word");
            points += word.iter().map(|&letter| tiles.points(letter)).sum::<u32>();
        }
    }
    assert_eq!(everywhere, tilery_tiles::Bag::full(tiles));
    assert_eq!(game.ending() == Some(Ending::PoolRanOut), game.rack().len() < 7);
    assert_eq!(game.score(), points + if game.rack().len() < 7 { POOL_BONUS } else { 0 });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn games_keep_their_letters_resume_exactly_and_are_counted_right(
        games in prop::collection::vec((settings(), any::<u64>(), 0..40usize), 1..4),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let (mut recount, mut finished) = (Recount::default(), Vec::new());
        for (settings, seed, attempts) in games {
            let (mut unbroken, mut rng) = (Game::new(settings, seed, "english"), Rng::from_seed(seed));
            let id = store.start_solo_game(&unbroken).unwrap();
            recount.add(2, held(&unbroken));
            for _ in 0..attempts {
                let Some((_, mut resumed)) = store.solo_game_in_progress().unwrap() else { break };
                let (before, action) = (unbroken.clone(), any_action(&unbroken, &mut rng));
                advance(&mut unbroken, &action);
                if advance(&mut resumed, &action) {
                    store.save_solo_event(id, &resumed, Timestamp::UNIX_EPOCH).unwrap();
                    recount.watch(&before, &unbroken);
                }
                prop_assert_eq!(&resumed, &unbroken);
                check_letters_and_score(&unbroken);
            }
            finished.extend(unbroken.ending().map(|_| (unbroken.score(), unbroken.turns().len() as u32)));
        }

        finished.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
        let scores = store.solo_scores().unwrap();
        prop_assert_eq!(scores.iter().map(|game| (game.score, game.turns)).collect::<Vec<_>>(), finished);

        let letters = store.solo_letters().unwrap();
        prop_assert!(letters.len() == 26 && letters.is_sorted_by_key(|letter| letter.played));
        for used in letters {
            let letter = TileSet::english().alphabet().letter(&used.letter).unwrap();
            prop_assert_eq!([used.played, used.traded, used.drawn], recount.letters.remove(&letter).unwrap_or_default());
            prop_assert!(used.percent().is_none_or(|percent| percent <= 100.0));
        }
        for played in store.solo_words("").unwrap() {
            prop_assert_eq!(Some(&played.word), recount.words.last());
            prop_assert_eq!(recount.words.extract_if(.., |word| *word == played.word).count(), played.times as usize);
        }
        prop_assert!(recount.words.is_empty());
    }
}

fn play_best(
    store: &Store,
    id: tilery_store::solo::GameId,
    game: &mut Game,
) -> tilery_store::Result<()> {
    let word = game.best_word(&Lexicon::english()).expect("a word").word;
    advance(game, &Action::Word { word, slot: None });
    store.save_solo_event(id, game, Timestamp::UNIX_EPOCH)
}

#[test]
fn a_word_played_again_moves_to_the_top_of_the_bank() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    for turns in [2, 1] {
        let mut game = Game::new(Settings::default(), 7, "english");
        let id = store.start_solo_game(&game).unwrap();
        (0..turns).try_for_each(|_| play_best(&store, id, &mut game)).unwrap();
    }
    let bank = store.solo_words("").unwrap();
    assert_eq!((bank[0].word.as_str(), bank[0].times, bank[1].times), ("SOLVATE", 2, 1));
    assert_eq!(store.solo_words("olv").unwrap(), bank[..1]);
    assert_eq!(store.solo_words("%").unwrap(), []);
}

#[test]
fn a_second_copy_cannot_overwrite_a_turn() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Store::open(folder.path()).unwrap());
    let mut game = Game::new(Settings::default(), 7, "english");
    let (id, mut stale) = (first.start_solo_game(&game).unwrap(), game.clone());
    play_best(&first, id, &mut game).unwrap();

    advance(&mut stale, &Action::Finish);
    assert!(matches!(
        second.save_solo_event(id, &stale, Timestamp::UNIX_EPOCH),
        Err(Error::Conflict)
    ));
    assert_eq!(second.solo_game_in_progress().unwrap(), Some((id, game)));
}

#[test]
fn plays_stay_within_draws_after_clearing_in_the_middle_of_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut game = Game::new(Settings::default(), 7, "english");
    let id = store.start_solo_game(&game).unwrap();
    play_best(&store, id, &mut game).unwrap();
    store.clear_solo_statistics(date(2026, 1, 1)).unwrap();
    assert_eq!(store.solo_words("").unwrap(), []);

    play_best(&store, id, &mut game).unwrap();
    assert!(store.solo_letters().unwrap().iter().all(|letter| letter.played <= letter.drawn));
}
