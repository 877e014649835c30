//! The settings, deal and events of a game of Solo, which is then played on.
#![no_main]

use tilery_fuzz::{accepted, damage};
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Deal, Event, Game, Settings, Tally};
use tilery_tiles::{Rng, TileSet};

fn example(rng: &mut Rng) -> Vec<u8> {
    let letters = TileSet::parse("small", "A 9 1\nB 7 2\nCH 6 5").unwrap().kinds();
    let most_turns = (rng.below(2) == 0).then_some(6);
    let settings = Settings::new(most_turns, rng.below(2) == 0, &letters).unwrap();
    let mut game = Game::new(settings, rng.bits(), "short");
    play(&mut game, rng.below(12));
    save(&game)
}

fn save(game: &Game) -> Vec<u8> {
    serde_json::to_vec(&(game.settings(), game.deal(), game.events())).unwrap()
}

fn load(save: &[u8]) -> Option<Game> {
    let (settings, deal, events): (Settings, Deal, Vec<Event>) =
        accepted(serde_json::from_slice(save))?;
    accepted(Game::resume(settings, deal, events))
}

fn play(game: &mut Game, actions: usize) {
    let short = ["ab", "ba", "aa", "ach", "cha", "baa", "abba", "bach", "chab", "abacha"];
    let words = Lexicon::from_words("short", game.alphabet(), short);
    for turn in 0..actions {
        let action = match (turn % 4, game.best_word(&words)) {
            (1, _) => Action::Hint,
            (0 | 2, Some(best)) => Action::Word { word: best.word, slot: None },
            _ => Action::Swap(game.alphabet().write_tiles(&game.rack()[..game.rack().len() / 3])),
        };
        if let Some(event) = accepted(game.decide(&action, &words)) {
            game.apply(event).expect("what was decided can happen");
        }
        game.hint(&words).map(|hint| hint.to_string());
    }
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    damage::json(data, size, most, seed, example)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(mut game) = load(bytes) else { return };
    play(&mut game, 4);
    game.events().iter().for_each(|event| _ = Tally::of_event(event));
    game.turns().iter().for_each(|turn| _ = turn.available());
    game.comparison().percent();
    assert_eq!(load(&save(&game)), Some(game));
});
