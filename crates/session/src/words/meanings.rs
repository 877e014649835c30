//! What a word means, from its word list or from the built-in dictionary.

use anyhow::{Context, Result, ensure};
use tilery_meanings::Dictionary;
use tilery_store::Store;

use crate::vocabulary::Vocabulary;
use crate::wording::plain;

/// The list's own definition comes first. The dictionary knows only English.
pub fn describe(
    store: &Store,
    dictionary: Option<&Dictionary>,
    words: &Vocabulary,
    typed: &str,
) -> Result<Vec<String>> {
    let word = words.spelled(typed).unwrap_or_else(|_| typed.to_uppercase());
    ensure!(!words.withholds(&word), "that meaning is not shown while family words are on");
    if let Some(meaning) = store.definition(words.name(), &word)? {
        return Ok(meaning.lines().map(plain).collect());
    }
    ensure!(
        words.is_english(),
        "this list has no meaning of {word}. For a language other than English, import a word list \
         that has definitions"
    );
    let mut senses = dictionary.context("the meanings have not been loaded yet")?.senses(&word);
    if words.settings().family {
        senses.retain(|sense| !sense.is_offensive && !words.withholds(&sense.base.to_uppercase()));
    }
    ensure!(!senses.is_empty(), "Tilery knows no meaning of {word}");
    Ok(senses.iter().map(ToString::to_string).collect())
}
