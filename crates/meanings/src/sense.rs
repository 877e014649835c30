//! What a look-up answers with.

use std::fmt;

/// One thing that a word can mean. It displays as `goose (noun): a large water bird`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sense {
    /// The word that is defined, in lower case: `goose` for GEESE.
    pub base: String,
    /// What the base form is in this sense.
    pub part_of_speech: PartOfSpeech,
    /// The definition, on one line.
    pub gloss: String,
    /// Whether this sense is a slur, obscene or sexual.
    pub is_offensive: bool,
}

impl fmt::Display for Sense {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}): {}", self.base, self.part_of_speech, self.gloss)
    }
}

/// A word class. WordNet has only the first four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Pronoun,
    Determiner,
    Preposition,
    Conjunction,
    Interjection,
}

impl PartOfSpeech {
    pub(crate) const ALL: [Self; 9] = [
        Self::Noun,
        Self::Verb,
        Self::Adjective,
        Self::Adverb,
        Self::Pronoun,
        Self::Determiner,
        Self::Preposition,
        Self::Conjunction,
        Self::Interjection,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Noun => "noun",
            Self::Verb => "verb",
            Self::Adjective => "adjective",
            Self::Adverb => "adverb",
            Self::Pronoun => "pronoun",
            Self::Determiner => "determiner",
            Self::Preposition => "preposition",
            Self::Conjunction => "conjunction",
            Self::Interjection => "interjection",
        }
    }

    /// The part of speech with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.name() == name)
    }
}

impl fmt::Display for PartOfSpeech {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
