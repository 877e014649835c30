//! Following the advice against always playing the shortest word.
#![cfg(test)]

use std::cmp::Reverse;

use tilery_lexicon::{FamiliarWords, Familiarity, Lexicon};
use tilery_solo::{Action, Game, Rank, Settings};
use tilery_tiles::{Letter, TileSet};

const SEEDS: u64 = 100;

/// The mean score of playing what `choose` gives, and swapping where it gives nothing.
fn mean_score(max_turns: Option<u32>, choose: impl Fn(&Game) -> Option<String>) -> u64 {
    let words = Lexicon::english();
    let settings = Settings::new(max_turns, true, &TileSet::english().kinds()).unwrap();
    let score = |seed| {
        let mut game = Game::new(settings.clone(), seed, words.name());
        while game.ending().is_none() {
            let swapped = game.alphabet().write_tiles(&game.rack()[..game.pool().len().min(7)]);
            let action = match choose(&game) {
                Some(word) => Action::Word { word, slot: None },
                None if swapped.is_empty() || game.turns().len() > 200 => Action::Finish,
                None => Action::Swap(swapped),
            };
            game.apply(game.decide(&action, &words).unwrap()).unwrap();
        }
        u64::from(game.score())
    };
    (0..SEEDS).map(score).sum::<u64>() / SEEDS
}

/// Of the shortest words, the one that scores most.
fn shortest_word(game: &Game) -> Option<String> {
    let (words, mut found) = (Lexicon::english(), Vec::new());
    for &letter in game.board() {
        let tiles = [&game.rack()[..], &[letter.into()]].concat();
        words.for_each_word_from(&tiles, |word| {
            found.push((word.len(), Reverse(game.settings().tiles().value(word)), word.to_vec()));
        });
    }
    found.sort_unstable();
    let mut spelled = found.iter().map(|(_, _, word)| game.alphabet().word(word));
    spelled.find(|word| game.check(word, None, &words).is_ok())
}

#[test]
fn advice_scores_at_least_as_much_as_the_shortest_word_at_every_length() {
    let words = Lexicon::english();
    let familiar = FamiliarWords::of(&words).unwrap();
    let advised = |game: &Game, allowed: &dyn Fn(&[Letter]) -> bool| {
        game.advice(&words, allowed).map(|advice| advice.word.word)
    };
    let everyday = |game: &Game| {
        let is_known = |word: &[Letter]| familiar.familiarity(word.to_vec()) <= Familiarity::Common;
        advised(game, &|word| is_known(word) || word.len() == 2 && game.are_letters_scarce())
            .or_else(|| advised(game, &|_| true))
    };
    for max_turns in [Some(15), Some(30), None] {
        let shortest = mean_score(max_turns, shortest_word);
        let advice =
            [mean_score(max_turns, everyday), mean_score(max_turns, |it| advised(it, &|_| true))];
        println!("{max_turns:?} turns: shortest {shortest}, everyday and all advice {advice:?}");
        assert!(advice.iter().all(|&score| score >= shortest));
    }
}

#[test]
fn par_is_a_wordsmiths_score() {
    let ranks = [0, 44, 45, 68, 89, 90, 105, 120, 999].map(|score| Rank::of(score, 90).to_string());
    let names = "Explorer Explorer Speller Scribe Scribe Wordsmith Wizard Genius Genius";
    assert_eq!(ranks.join(" "), names);
}
