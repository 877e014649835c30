//! A word list, ready for look-ups.

use std::fmt;
use std::sync::{Arc, LazyLock};

use tilery_tiles::{Alphabet, Letter, TileSet};

use crate::graph::{Edit, Graph, Node};
use crate::{MAX_WORD_LENGTH, MIN_WORD_LENGTH};

/// Starts the stored form; the last byte is its version.
const MAGIC: &[u8] = b"tilery-words\x01";

static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| {
    let graph = Graph::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/english.graph")));
    let alphabet = TileSet::english().alphabet().clone();
    Lexicon::new(Lexicon::BUILT_IN, alphabet, graph.expect("the build script wrote whole cells"))
});

/// A named list of words in one alphabet. Clones share the words.
#[derive(Clone)]
pub struct Lexicon {
    name: Arc<str>,
    alphabet: Arc<Alphabet>,
    graph: Arc<Graph>,
}

/// Some bytes are not a word list that [`Lexicon::to_bytes`] wrote.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the compiled word list is damaged")]
#[non_exhaustive]
pub struct DamagedLexicon;

impl Lexicon {
    /// The name of the built-in list.
    pub const BUILT_IN: &str = "english";

    pub(crate) fn new(name: &str, alphabet: Alphabet, graph: Graph) -> Self {
        Self { name: name.into(), alphabet: Arc::new(alphabet), graph: Arc::new(graph) }
    }

    /// The built-in English list: Wordnik's, from 2 to 15 letters.
    pub fn english() -> Self {
        ENGLISH.clone()
    }

    /// A list of those `words` that `alphabet` can spell in 2 to 15 tiles.
    pub fn from_words<S: AsRef<str>>(
        name: &str,
        alphabet: &Alphabet,
        words: impl IntoIterator<Item = S>,
    ) -> Self {
        let mut list = WordBuffer::default();
        for word in words {
            list.push_if_spelled(word.as_ref(), alphabet);
        }
        list.compile(name, alphabet)
    }

    /// The name that the list is chosen by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same words under another name.
    pub fn renamed(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// The letters that the words are spelled in.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Where every word starts, for a search of one's own.
    #[inline]
    pub fn root(&self) -> Node<'_> {
        self.graph.root()
    }

    /// Whether `word` is in the list.
    pub fn contains(&self, word: &[Letter]) -> bool {
        self.root().walk(word.iter().copied()).is_some_and(Node::is_word)
    }

    /// Whether a typed word is in the list, in any case and with any accents.
    pub fn contains_text(&self, word: &str) -> bool {
        self.alphabet.spell(word).is_ok_and(|letters| self.contains(&letters))
    }

    /// How many words there are. This counts them.
    pub fn word_count(&self) -> usize {
        self.graph.count_if_sound(Letter::LIMIT).unwrap_or_default()
    }

    /// Calls `visit` with every word, in alphabetical order.
    pub fn for_each_word(&self, mut visit: impl FnMut(&[Letter])) {
        self.root().visit_words(&mut Vec::new(), &mut visit);
    }

    /// A number that differs between lists of different words, to name a cache by.
    pub fn fingerprint(&self) -> u64 {
        self.graph.fingerprint()
    }

    /// Adds `word`, or removes it. Returns false, and changes nothing, if it is not 2 to 15 tiles.
    pub fn set(&mut self, word: &[Letter], present: bool) -> bool {
        let fits = (MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&word.len());
        if fits && self.contains(word) != present {
            let edit = if present { Edit::Add } else { Edit::Remove };
            Arc::make_mut(&mut self.graph).edit(&[word], edit);
        }
        fits
    }

    /// This list and those `words` that its letters can spell in 2 to 15 tiles.
    #[must_use]
    pub fn with_words<S: AsRef<str>>(self, words: impl IntoIterator<Item = S>) -> Self {
        self.edited(words, Edit::Add)
    }

    /// This list less `words`.
    #[must_use]
    pub fn without_words<S: AsRef<str>>(self, words: impl IntoIterator<Item = S>) -> Self {
        self.edited(words, Edit::Remove)
    }

    fn edited<S: AsRef<str>>(mut self, words: impl IntoIterator<Item = S>, edit: Edit) -> Self {
        let spelled = words.into_iter().filter_map(|word| self.alphabet.spell(word.as_ref()).ok());
        let mut changes: Vec<Vec<Letter>> = spelled
            .filter(|word| (MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&word.len()))
            .filter(|word| self.contains(word) == (edit == Edit::Remove))
            .collect();
        if !changes.is_empty() {
            changes.sort_unstable();
            Arc::make_mut(&mut self.graph).edit(&changes, edit);
        }
        self
    }

    /// The same words for other tiles: those that `alphabet` can spell, as it spells them.
    pub fn respelled(&self, alphabet: &Alphabet) -> Self {
        if Vec::from(self.alphabet().clone()) == Vec::from(alphabet.clone()) {
            return Self { alphabet: Arc::new(alphabet.clone()), ..self.clone() };
        }
        let mut list = WordBuffer::default();
        self.for_each_word(|word| list.push_if_spelled(&self.alphabet.word(word), alphabet));
        list.compile(&self.name, alphabet)
    }

    /// The list in a compact form that opens quickly. The name is not part of it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut spellings = Vec::from(self.alphabet().clone());
        for (other, letter) in self.alphabet.other_spellings() {
            spellings[letter.index()] += &format!("={other}");
        }
        let spellings = spellings.join(" ");
        [MAGIC, spellings.as_bytes(), b"\n", &self.graph.to_bytes()].concat()
    }

    /// Reads and checks what [`Self::to_bytes`] wrote.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, DamagedLexicon> {
        let read = || {
            let mut parts = bytes.strip_prefix(MAGIC)?.splitn(2, |&byte| byte == b'\n');
            let alphabet = read_alphabet(str::from_utf8(parts.next()?).ok()?)?;
            let graph = Graph::from_bytes(parts.next()?)?;
            graph.count_if_sound(alphabet.letters().len())?;
            Some(Self::new(name, alphabet, graph))
        };
        read().ok_or(DamagedLexicon)
    }
}

/// Reads letters with spaces between them, each with its other spellings behind `=`.
fn read_alphabet(line: &str) -> Option<Alphabet> {
    let letters = || line.split(' ').map(|letter| letter.split('='));
    let alphabet = Alphabet::new(letters().filter_map(|mut spellings| spellings.next())).ok()?;
    let others = (letters().zip(alphabet.letters()))
        .flat_map(|(spellings, letter)| spellings.skip(1).map(move |other| (other, letter)));
    alphabet.also_spelling(others).ok()
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Lexicon").field(&self.name).finish()
    }
}

/// Words on their way into a graph, at 16 bytes each: a length, then letter indices.
#[derive(Default)]
pub(crate) struct WordBuffer(Vec<[u8; MAX_WORD_LENGTH + 1]>);

impl WordBuffer {
    /// Adds a word of at most [`MAX_WORD_LENGTH`] letters.
    pub(crate) fn push(&mut self, word: &[Letter]) {
        let mut packed = [word.len() as u8; MAX_WORD_LENGTH + 1];
        for (byte, &letter) in packed[1..].iter_mut().zip(word) {
            *byte = letter.into();
        }
        self.0.push(packed);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn append(&mut self, mut other: Self) {
        if other.len() > self.len() {
            std::mem::swap(self, &mut other);
        }
        self.0.append(&mut other.0);
    }

    fn push_if_spelled(&mut self, word: &str, alphabet: &Alphabet) {
        if let Ok(letters) = alphabet.spell(word)
            && (MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&letters.len())
        {
            self.push(&letters);
        }
    }

    pub(crate) fn compile(self, name: &str, alphabet: &Alphabet) -> Lexicon {
        let words = self.0.iter().map(|packed| &packed[1..=packed[0].into()]).collect();
        Lexicon::new(name, alphabet.clone(), Graph::of(words))
    }
}
