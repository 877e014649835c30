//! What a word means, from its word list or from WordNet.

mod wordnet;

use anyhow::{Result, bail};
use tilery_store::Store;

use crate::files::Files;
use crate::wording::plain;
pub use wordnet::OWN_WORDNET_FOLDER;
use wordnet::WordNet;

/// The list's own definition comes first, since WordNet knows only English.
pub fn describe(store: &Store, files: &Files, list: &str, typed: &str) -> Result<Vec<String>> {
    let lexicon = store.lexicon(list)?;
    let word = match lexicon.alphabet().spell(typed) {
        Ok(letters) => lexicon.alphabet().word(&letters),
        Err(_) => typed.to_uppercase(),
    };
    if let Some(meaning) = store.definition(list, &word)? {
        return Ok(meaning.lines().map(plain).collect());
    }
    let Some(wordnet) = WordNet::find(files) else {
        bail!(
            "no meaning of {word} is installed. Import a word list that has definitions, or install \
             WordNet: Debian's package is wordnet-base, or put its dict folder at {}",
            files.data_folder().join(OWN_WORDNET_FOLDER).display()
        );
    };
    let senses = wordnet.senses(&word.to_lowercase());
    if senses.is_empty() {
        bail!("neither the word list nor WordNet defines {word}");
    }
    Ok(senses.iter().map(|sense| plain(sense)).collect())
}
