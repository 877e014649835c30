//! The rules of a tile set's language, and which of them are usual for some letters.

use serde::{Deserialize, Serialize};

use crate::{Alphabet, Letter, Rack};

/// Each is another spelling of the tile beside it, in a set that has that tile and not the other.
const OTHER_FORMS: [(&str, &str); 8] = [
    ("ך", "כ"),
    ("ם", "מ"),
    ("ן", "נ"),
    ("ף", "פ"),
    ("ץ", "צ"),
    ("Î", "İ"),
    ("ʼ", "'"),
    ("'", "ʼ"),
];

/// What a tile set decides beyond its tiles. [`TileSet`](crate::TileSet) explains each field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct LanguageRules {
    pub exchange_minimum: u8,
    pub capital_nouns: bool,
}

impl Default for LanguageRules {
    fn default() -> Self {
        Self { exchange_minimum: Rack::SIZE as u8, capital_nouns: false }
    }
}

impl LanguageRules {
    /// Guesses the language from its letters: Ñ means Spanish, and Ä, Ö and Ü together German.
    pub fn usual_for(alphabet: &Alphabet) -> Self {
        let is_spanish = is_latin_with(alphabet, &["Ñ"], &["CH", "LL", "RR"]);
        Self {
            exchange_minimum: if is_spanish { 1 } else { Self::default().exchange_minimum },
            capital_nouns: is_latin_with(alphabet, &["Ä", "Ö", "Ü"], &["ẞ", "QU"]),
        }
    }
}

/// Whether, besides letters from A to Z, an alphabet has all of `own`, and at most `optional` more.
fn is_latin_with(alphabet: &Alphabet, own: &[&str], optional: &[&str]) -> bool {
    let belongs = |tile: &str| tile.len() == 1 || own.contains(&tile) || optional.contains(&tile);
    own.iter().all(|tile| alphabet.letter(tile).is_some())
        && alphabet.letters().all(|letter| belongs(alphabet.spelling(letter)))
}

/// The other spellings that writers of these letters expect.
pub(crate) fn usual_spellings(alphabet: &Alphabet) -> Vec<(&'static str, Letter)> {
    let forms = OTHER_FORMS.into_iter().filter(|(other, _)| alphabet.letter(other).is_none());
    forms
        .chain([("i", "İ")])
        .filter_map(|(other, tile)| Some((other, alphabet.letter(tile)?)))
        .collect()
}
