//! A word list as one player meets it: the words that count, and those that Tilery may offer.
//!
//! A person may play any word that is *accepted*. Whatever Tilery comes up with by itself, such as a
//! computer's play, a hint or a search's result, is drawn from the *offered* words only.

mod english;
mod settings;

use std::cell::OnceCell;
use std::rc::Rc;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_lexicon::{FamiliarWords, Familiarity, Lexicon};
use tilery_store::Store;
use tilery_tiles::{Alphabet, Letter, TileSet};

pub(crate) use english::{is_modern, is_offensive};
pub use settings::{Hints, WordOptions, WordSettings};

/// What a [`Vocabulary`] is made from, as data that a request can hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub list: String,
    pub settings: WordSettings,
    pub changes: Changes,
}

/// Which of the household's changes to a list apply.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Changes {
    All,
    /// No word is added or taken out, so that everyone plays the same daily game.
    OnlyHidden,
    None,
}

/// Clones share the words.
#[derive(Clone)]
pub struct Vocabulary(Rc<Shared>);

struct Shared {
    recipe: Recipe,
    accepted: Lexicon,
    /// The name of the list's tile set.
    language: String,
    added: Vec<String>,
    hidden: Vec<String>,
    // Each of these takes a few milliseconds, which most commands need not spend.
    offered: OnceCell<Lexicon>,
    familiar: OnceCell<Option<FamiliarWords>>,
    is_english: OnceCell<bool>,
}

impl Vocabulary {
    /// It is spelled in `alphabet`, or else in the list's own letters.
    pub(crate) fn open(store: &Store, recipe: Recipe, alphabet: Option<&Alphabet>) -> Result<Self> {
        let is_built_in = recipe.list.eq_ignore_ascii_case(Lexicon::BUILT_IN);
        let (mut accepted, own) = match recipe.changes {
            Changes::OnlyHidden | Changes::None if is_built_in => (Lexicon::english(), Vec::new()),
            _ => (store.lexicon(&recipe.list)?, store.own_words(&recipe.list)?),
        };
        if recipe.settings.modern && is_built_in {
            let is_removed = |word: &str| {
                own.iter().any(|own| !own.present && own.word.eq_ignore_ascii_case(word))
            };
            accepted = accepted.with_words(english::modern().filter(|word| !is_removed(word)));
        }
        if let Some(alphabet) = alphabet {
            accepted = accepted.respelled(alphabet);
        }
        let language = language_of(store, &recipe.list)?;
        let hides = recipe.settings.family && recipe.changes != Changes::None;
        let mut hidden = if hides { store.hidden_words()? } else { Vec::new() };
        hidden.retain(|hidden| hidden.language.eq_ignore_ascii_case(&language));
        let hidden = hidden.into_iter().map(|hidden| hidden.word).collect();
        let added = own.into_iter().filter(|own| own.present).map(|own| own.word).collect();
        Ok(Self::new(recipe, accepted, language, added, hidden))
    }

    /// The built-in list as it is, for when the database can't be read.
    pub(crate) fn built_in() -> Self {
        let settings = WordSettings { modern: false, ..WordSettings::default() };
        let (list, language) = (Lexicon::BUILT_IN.to_owned(), TileSet::english().name().to_owned());
        let recipe = Recipe { list, settings, changes: Changes::None };
        Self::new(recipe, Lexicon::english(), language, Vec::new(), Vec::new())
    }

    fn new(
        recipe: Recipe,
        accepted: Lexicon,
        language: String,
        added: Vec<String>,
        hidden: Vec<String>,
    ) -> Self {
        let shared = Shared {
            recipe,
            accepted,
            language,
            added,
            hidden,
            offered: Default::default(),
            familiar: Default::default(),
            is_english: Default::default(),
        };
        Self(Rc::new(shared))
    }

    /// The same again, after a word has been added or hidden.
    pub(crate) fn reopened(&self, store: &Store) -> Result<Self> {
        Self::open(store, self.0.recipe.clone(), Some(self.accepted().alphabet()))
    }

    /// Hides `word` in every list of this language. Returns it as the list spells it.
    pub(crate) fn hide(&self, store: &Store, word: &str) -> Result<String> {
        let word = self.spelled(word)?;
        store.hide_word(self.language(), &word)?;
        Ok(word)
    }

    /// A typed word in the list's own spelling.
    pub(crate) fn spelled(&self, typed: &str) -> Result<String> {
        let alphabet = self.accepted().alphabet();
        let letters = alphabet.spell(typed.trim())?;
        anyhow::ensure!(!letters.is_empty(), "name a word");
        Ok(alphabet.word(&letters))
    }

    pub fn name(&self) -> &str {
        self.accepted().name()
    }

    pub fn settings(&self) -> WordSettings {
        self.0.recipe.settings
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.0.recipe
    }

    pub(crate) fn language(&self) -> &str {
        &self.0.language
    }

    /// The words that a person may play.
    pub fn accepted(&self) -> &Lexicon {
        &self.0.accepted
    }

    /// Those that Tilery may put forward.
    pub fn offered(&self) -> &Lexicon {
        self.0.offered.get_or_init(|| {
            let words = self.accepted().clone().without_words(&self.0.hidden);
            if self.filters_english() { words.without_words(english::offensive()) } else { words }
        })
    }

    /// Those of two letters, in alphabetical order.
    pub fn offered_twos(&self) -> Vec<String> {
        let words = self.offered();
        let spelled = |word: &Vec<Letter>| words.alphabet().word(word);
        words.matches(&[tilery_lexicon::Slot::Any; 2]).iter().map(spelled).collect()
    }

    /// Whether family words keep an upper-case `word` out of sight, whether or not the list has it.
    pub(crate) fn withholds(&self, word: &str) -> bool {
        self.0.hidden.iter().any(|hidden| hidden == word)
            || self.filters_english() && is_offensive(word)
    }

    /// Whether most people know `word`. In another language than English, every word counts as known.
    pub(crate) fn is_everyday(&self, word: &[Letter]) -> bool {
        let familiar = self.0.familiar.get_or_init(|| FamiliarWords::of(self.accepted()));
        let Some(familiar) = familiar else { return true };
        if familiar.familiarity(word.iter().copied()) <= Familiarity::Common {
            return true;
        }
        let text = self.accepted().alphabet().word(word);
        is_modern(&text) || self.0.added.contains(&text)
    }

    /// Whether the words are English, whatever tiles they were imported for.
    pub(crate) fn is_english(&self) -> bool {
        *self.0.is_english.get_or_init(|| english::is_language_of(self.accepted()))
    }

    fn filters_english(&self) -> bool {
        self.settings().family
            && (self.language() == TileSet::english().name() || self.is_english())
    }
}

/// A list whose tile set is not known is a language to itself.
fn language_of(store: &Store, list: &str) -> Result<String> {
    Ok(store.word_list_tiles(list)?.map_or(list.to_lowercase(), |set| set.name().to_owned()))
}
