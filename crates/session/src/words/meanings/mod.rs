//! What a word means, from its word list or from WordNet.

mod wordnet;

use anyhow::{Result, bail};

use crate::env::Env;
use crate::wording::plain;
pub use wordnet::OWN_WORDNET_FOLDER;
use wordnet::WordNet;

/// The senses of `word`, a line each. The error says why there are none, and how to get some.
pub fn describe(env: &Env, list: &str, word: &str) -> Result<Vec<String>> {
    let store = env.store()?;
    let lexicon = store.lexicon(list)?;
    let spelled = lexicon.alphabet().spell(word).map(|letters| lexicon.alphabet().word(&letters));
    let word = spelled.unwrap_or_else(|_| word.to_uppercase());
    if let Some(meaning) = store.definition(list, &word)? {
        return Ok(meaning.lines().map(plain).collect());
    }
    let Some(wordnet) = WordNet::find(&env.files) else {
        bail!(
            "no meaning of {word} is installed. Import a word list that has definitions, or install \
             WordNet: Debian's package is wordnet-base, or put its dict folder at {}",
            env.data_dir().join(OWN_WORDNET_FOLDER).display()
        );
    };
    let senses = wordnet.senses(&word.to_lowercase());
    if senses.is_empty() {
        bail!("neither the word list nor WordNet defines {word}");
    }
    Ok(senses.iter().map(|sense| plain(sense)).collect())
}
