//! Which tile each letter of a graph is, and whether it was made for these tiles at all.
//!
//! A `.kwg` says only "letter 4", which is D in English and Ç in Catalan. With the wrong tiles it
//! gives as many words, all nonsense. But a language has many tiles of its common letters, so how
//! often each number occurs tells the tiles.

use tilery_tiles::{Letter, TileSet};

use super::checked::CheckedGraph;
use crate::{Doubt, ImportError};

/// Fewer words than this say too little about their language.
const FEWEST_WORDS: usize = 1000;
/// The letters of each word that are counted. The first few say enough, and bound the work.
const LETTERS_COUNTED: usize = 8;
/// Real lists have about 0.9 in common with their own tiles, and 0.6 with letters in another order.
const GOOD_FIT: f64 = 0.82;
const CLEARLY_BETTER: f64 = 0.08;

/// How often each letter of a graph occurs, by its number.
type Shares = [f64; 64];

/// The tile for each letter of the graph, if there is one.
pub(super) fn match_to(
    graph: &CheckedGraph,
    tiles: &TileSet,
) -> Result<(Vec<Option<Letter>>, Option<Doubt>), ImportError> {
    if let Some(names) = &graph.file.letters {
        return by_name(graph, names, tiles);
    }
    let letters: Vec<_> = tiles.alphabet().letters().map(Some).collect();
    let mut shares = [0.0; 64];
    count_letters(graph, graph.file.root, LETTERS_COUNTED, &mut shares);
    let is_telling = graph.words() >= FEWEST_WORDS;
    let likely = if is_telling { likeliest(graph, &shares) } else { Vec::new() };
    let names = likely.iter().map(|&(name, _)| name).collect();
    if letters.len() < graph.letters_needed() {
        return Err(ImportError::OtherTiles { letters: graph.letters_needed(), likely: names });
    }
    let fits_better = |(_, set): &(_, TileSet)| {
        Vec::from(set.alphabet().clone()) != Vec::from(tiles.alphabet().clone())
            && fit(&shares, set) > fit(&shares, tiles) + CLEARLY_BETTER
    };
    let is_doubtful =
        likely.iter().any(fits_better) || is_telling && !reaches_last_tile(graph, tiles);
    Ok((letters, is_doubtful.then_some(Doubt::OtherTiles(names))))
}

/// The same for a graph that `names` its letters.
fn by_name(
    graph: &CheckedGraph,
    names: &[&str],
    tiles: &TileSet,
) -> Result<(Vec<Option<Letter>>, Option<Doubt>), ImportError> {
    let alphabet = tiles.alphabet();
    let (mut letters, mut differing) = (Vec::new(), Vec::new());
    for (at, name) in names.iter().map(|name| alphabet.upper_case(name)).enumerate() {
        let letter = alphabet.letters().find(|&letter| alphabet.spelling(letter) == name);
        if letter.is_some() && letters.contains(&letter) {
            return Err(ImportError::DamagedGraph("it names a letter twice"));
        }
        if letter.is_none() && graph.uses_letter(at) {
            differing.push(name);
        }
        letters.push(letter);
    }
    // The words of such a file have C and H where the tiles would have CH.
    let unknown = alphabet.letters().filter(|&letter| !letters.contains(&Some(letter)));
    let digraphs =
        unknown.map(|letter| alphabet.spelling(letter)).filter(|s| s.chars().count() > 1);
    differing.extend(digraphs.map(str::to_owned));
    Ok((letters, (!differing.is_empty()).then_some(Doubt::OtherLetters(differing))))
}

fn count_letters(graph: &CheckedGraph, first: usize, depth: usize, counts: &mut Shares) {
    for node in graph.siblings(first) {
        counts[node.letter] += graph.words_through(node) as f64;
        if depth > 1 {
            count_letters(graph, node.children, depth - 1, counts);
        }
    }
}

/// The built-in sets that fit well, and about as well as any.
fn likeliest(graph: &CheckedGraph, shares: &Shares) -> Vec<(&'static str, TileSet)> {
    let mut sets: Vec<_> = TileSet::languages()
        .filter_map(|name| Some((name, TileSet::built_in(name)?)))
        .filter(|(_, set)| set.alphabet().letters().len() >= graph.letters_needed())
        .filter(|(_, set)| reaches_last_tile(graph, set))
        .collect();
    let best = sets.iter().map(|(_, set)| fit(shares, set)).fold(0.0, f64::max);
    sets.retain(|(_, set)| fit(shares, set) >= GOOD_FIT.max(best - CLEARLY_BETTER));
    sets
}

fn reaches_last_tile(graph: &CheckedGraph, tiles: &TileSet) -> bool {
    tiles.alphabet().letters().skip(graph.letters_needed()).all(|letter| tiles.count(letter) == 0)
}

/// How much the letters of the words and of the bag have in common, from 0 to 1. This is the
/// histogram intersection: for each letter, the smaller of its two shares.
fn fit(shares: &Shares, tiles: &TileSet) -> f64 {
    let letters = tiles.alphabet().letters();
    let in_bag: u32 = letters.clone().map(|letter| tiles.count(letter)).sum();
    let in_words: f64 = shares.iter().sum();
    let shared = |letter: Letter| {
        (shares[letter.index()] / in_words).min(f64::from(tiles.count(letter)) / f64::from(in_bag))
    };
    letters.map(shared).sum()
}
