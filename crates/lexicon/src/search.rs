//! Finding words by their letters, by a pattern, or by what can be added to them.

use tilery_tiles::{Alphabet, Letter, LetterSet, Symbol, Tile, UnknownLetter};

use crate::{Lexicon, Node};

/// One place in a pattern; see [`Lexicon::matches`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    /// This letter.
    Letter(Letter),
    /// Any one letter.
    Any,
    /// Any run of letters, or none.
    Run,
}

impl Slot {
    /// Reads a pattern in which `?`, `.` or `_` is any letter and `*` any run of letters.
    pub fn parse(pattern: &str, alphabet: &Alphabet) -> Result<Vec<Self>, UnknownLetter> {
        let slot = |symbol| match symbol {
            Symbol::Letter { letter, .. } => Ok(Self::Letter(letter)),
            Symbol::Other('?' | '.' | '_') => Ok(Self::Any),
            Symbol::Other('*') => Ok(Self::Run),
            Symbol::Other(other) => Err(UnknownLetter(other.into())),
        };
        alphabet.scan(pattern.trim())?.into_iter().map(slot).collect()
    }
}

/// The letters that make another word when put before or after some word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hooks {
    /// Those that go before it.
    pub front: LetterSet,
    /// Those that go after it.
    pub back: LetterSet,
}

impl Lexicon {
    /// The words that use all of `tiles`, in alphabetical order. A blank is any letter.
    pub fn anagrams(&self, tiles: &[Tile]) -> Vec<Vec<Letter>> {
        let mut words = self.words_from(tiles);
        words.retain(|word| word.len() == tiles.len());
        words
    }

    /// The words that some or all of `tiles` can spell: the longest first, then alphabetically.
    pub fn words_from(&self, tiles: &[Tile]) -> Vec<Vec<Letter>> {
        let mut words = Vec::new();
        self.for_each_word_from(tiles, |word| words.push(word.to_vec()));
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        words
    }

    /// Calls `visit` once with each word that some or all of `tiles` can spell, in alphabetical
    /// order.
    pub fn for_each_word_from(&self, tiles: &[Tile], mut visit: impl FnMut(&[Letter])) {
        let mut counts = [0; Tile::KINDS];
        for tile in tiles {
            counts[tile.index()] += 1;
        }
        visit_words_from(self.root(), &mut counts, &mut Vec::new(), &mut visit);
    }

    /// The words that fit `pattern`, in alphabetical order.
    pub fn matches(&self, pattern: &[Slot]) -> Vec<Vec<Letter>> {
        let mut pattern = pattern.to_vec();
        pattern.dedup_by(|a, b| (*a, *b) == (Slot::Run, Slot::Run));
        let mut words = Vec::new();
        // Anything longer needs more letters than a word has.
        if pattern.len() <= 2 * crate::MAX_WORD_LENGTH + 1 {
            let matcher = Matcher(&pattern);
            matcher.follow(self.root(), matcher.skip_empty_runs(1), &mut Vec::new(), &mut words);
        }
        words
    }

    /// The hooks of `word`, which need not be a word itself.
    pub fn hooks(&self, word: &[Letter]) -> Hooks {
        let finishes = |node: Node| node.walk(word.iter().copied()).is_some_and(Node::is_word);
        let front = self.root().children().filter(|&(_, node)| finishes(node));
        let after = self.root().walk(word.iter().copied());
        let back = after.into_iter().flat_map(Node::children).filter(|(_, node)| node.is_word());
        Hooks { front: front.map(|(l, _)| l).collect(), back: back.map(|(l, _)| l).collect() }
    }
}

/// A backtracking walk of the graph that pays for each letter with a tile of `counts`. A blank is
/// used only where the letter itself has run out, so no word is found twice.
fn visit_words_from(
    node: Node,
    counts: &mut [usize; Tile::KINDS],
    path: &mut Vec<Letter>,
    visit: &mut impl FnMut(&[Letter]),
) {
    if node.is_word() {
        visit(path);
    }
    for (letter, child) in node.children() {
        let choices = [letter.index(), Tile::Blank.index()];
        let Some(tile) = choices.into_iter().find(|&tile| counts[tile] > 0) else { continue };
        counts[tile] -= 1;
        path.push(letter);
        visit_words_from(child, counts, path, visit);
        path.pop();
        counts[tile] += 1;
    }
}

/// A pattern as a nondeterministic automaton, with its set of states in the bits of one number: the
/// shift-and method. Bit `n` says that the letters so far can match the first `n` slots.
///
/// For `C*T`, the letters CAT set bit 3, since they match it all, and also bits 1 and 2, since the
/// T may be part of the run, as in CATSUIT.
struct Matcher<'a>(&'a [Slot]);

impl Matcher<'_> {
    fn follow(&self, node: Node, state: u64, path: &mut Vec<Letter>, words: &mut Vec<Vec<Letter>>) {
        if node.is_word() && state >> self.0.len() == 1 {
            words.push(path.clone());
        }
        for (letter, child) in node.children() {
            let next = self.after(state, letter);
            if next != 0 {
                path.push(letter);
                self.follow(child, next, path, words);
                path.pop();
            }
        }
    }

    /// The states after one more letter. With none left, no word that starts so can match.
    fn after(&self, state: u64, letter: Letter) -> u64 {
        let moves = self.0.iter().enumerate().map(|(at, &slot)| match slot {
            Slot::Run => state & 1 << at,
            Slot::Letter(wanted) if wanted != letter => 0,
            Slot::Letter(_) | Slot::Any => (state & 1 << at) << 1,
        });
        self.skip_empty_runs(moves.fold(0, |all, one| all | one))
    }

    /// A run may be empty, so whatever reaches one also reaches the slot after it.
    fn skip_empty_runs(&self, state: u64) -> u64 {
        let runs = self.0.iter().enumerate().filter(|(_, slot)| **slot == Slot::Run);
        runs.fold(state, |state, (at, _)| state | (state & 1 << at) << 1)
    }
}
