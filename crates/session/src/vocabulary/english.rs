//! What Tilery knows of English beside the built-in list.

use std::collections::HashSet;
use std::sync::LazyLock;

use tilery_lexicon::{Lexicon, Node};
use tilery_tiles::Letter;

/// A word's forms share a line.
const OFFENSIVE: &str = include_str!("../../data/offensive-words.txt");
const MODERN: &str = include_str!("../../data/modern-words.txt");
/// A list is sampled by one word for each start of this many letters.
const SAMPLED_START: usize = 3;

/// Slurs, obscenities and sexual terms, in lower case.
pub(super) fn offensive() -> impl Iterator<Item = &'static str> {
    words_in(OFFENSIVE)
}

/// Everyday words that the built-in list lacks, in lower case.
pub(super) fn modern() -> impl Iterator<Item = &'static str> {
    words_in(MODERN)
}

pub(crate) fn is_offensive(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| offensive().collect());
    WORDS.contains(word.to_ascii_lowercase().as_str())
}

pub(crate) fn is_modern(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| modern().collect());
    WORDS.contains(word.to_ascii_lowercase().as_str())
}

/// Whether the built-in list has most of a sample of `list`. That holds for a child's short list and
/// for a tournament's long one alike.
pub(super) fn is_language_of(list: &Lexicon) -> bool {
    let (english, mut sample) = (Lexicon::english(), Vec::new());
    sample_words(list.root(), &mut Vec::new(), &mut sample);
    let is_shared = |word: &&Vec<Letter>| english.contains_text(&list.alphabet().word(word));
    2 * sample.iter().filter(is_shared).count() > sample.len()
}

/// Adds one word for each start. It follows the last letter that goes on, to a word that nothing
/// extends, since long words are the ones that languages don't share.
fn sample_words(node: Node, path: &mut Vec<Letter>, sample: &mut Vec<Vec<Letter>>) {
    let children = node.children().count();
    if children == 0 {
        return sample.push(path.clone());
    }
    let skipped = if path.len() < SAMPLED_START { 0 } else { children - 1 };
    for (letter, child) in node.children().skip(skipped) {
        path.push(letter);
        sample_words(child, path, sample);
        path.pop();
    }
}

fn words_in(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modern_word_is_new_and_harmless_and_every_word_can_be_spelled() {
        let english = Lexicon::english();
        for word in modern() {
            assert!(!english.contains_text(word) && !is_offensive(word), "{word}");
        }
        for word in modern().chain(offensive()) {
            let is_plain = word.bytes().all(|byte| byte.is_ascii_lowercase());
            assert!(is_plain && (2..=15).contains(&word.len()), "{word}");
        }
    }
}
