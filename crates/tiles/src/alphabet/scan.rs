//! Finding the letters in a word, a rack or a written move.

use super::{Alphabet, LONGEST_SPELLING, UnknownLetter};
use crate::{Letter, Tile, fold};

/// One piece of a written move or position; see [`Alphabet::scan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A letter of the alphabet.
    Letter {
        /// Which one.
        letter: Letter,
        /// Whether it was written in lower case, which in notation means a blank.
        lower_case: bool,
    },
    /// A digit, dot, question mark or anything else that is no kind of letter.
    Other(char),
}

/// What a text is, which decides how a run of characters is read where no brackets say.
#[derive(Clone, Copy, PartialEq)]
enum TextKind {
    /// Every spelling counts, so CH is one tile wherever the set has it.
    Word,
    /// CH is one tile only if C or H is no tile by itself: a rack may hold both.
    Rack,
    /// Digits count squares, even where they are other spellings of tiles.
    Notation,
}

impl Alphabet {
    /// The letters of a word in any case. A character that the alphabet lacks loses its mark, so
    /// `cœur` is COEUR in French, while `Käfig` keeps its Ä in German.
    pub fn spell(&self, word: &str) -> Result<Vec<Letter>, UnknownLetter> {
        let mut plain = Vec::with_capacity(word.len());
        plain.extend(word.bytes().map_while(|byte| self.plain_letter(byte.to_ascii_uppercase())));
        if plain.len() == word.len() {
            return Ok(plain);
        }
        let symbols = self.scan_as(word, TextKind::Word)?.into_iter();
        symbols
            .map(|symbol| match symbol {
                Symbol::Letter { letter, .. } => Ok(letter),
                Symbol::Other(character) => Err(UnknownLetter(character.into())),
            })
            .collect()
    }

    /// The tiles of a rack in any case, with `?` for a blank. A bare CH is two tiles where C and H
    /// are tiles; `[CH]` is one.
    pub fn read_tiles(&self, text: &str) -> Result<Vec<Tile>, UnknownLetter> {
        let symbols = self.scan_as(text, TextKind::Rack)?.into_iter();
        symbols
            .filter(|symbol| !matches!(symbol, Symbol::Other(c) if c.is_whitespace()))
            .map(|symbol| match symbol {
                Symbol::Letter { letter, .. } => Ok(Tile::Letter(letter)),
                Symbol::Other('?') => Ok(Tile::Blank),
                Symbol::Other(character) => Err(UnknownLetter(character.into())),
            })
            .collect()
    }

    /// Splits text into letters and whatever stands between them. The longest tile that fits is
    /// taken, unless brackets or bars say otherwise: `[C]H` and `|C|H` are two tiles.
    pub fn scan(&self, text: &str) -> Result<Vec<Symbol>, UnknownLetter> {
        self.scan_as(text, TextKind::Notation)
    }

    fn scan_as(&self, text: &str, kind: TextKind) -> Result<Vec<Symbol>, UnknownLetter> {
        let (upper, lower_case) = self.normalise(text);
        let mut symbols = Vec::with_capacity(upper.len());
        let mut at = 0;
        while let Some(first) = upper[at..].chars().next() {
            let rest = &upper[at..];
            if let Some(inside) = bracketed(rest) {
                let letter =
                    self.letter_spelled(inside).ok_or_else(|| UnknownLetter(inside.into()))?;
                symbols.push(Symbol::Letter { letter, lower_case: lower_case[at + 1] });
                at += inside.len() + 2;
            } else if let Some((spelling, letter)) = self.longest_match(rest, kind) {
                // The first character that has a case decides, which an apostrophe hasn't.
                let start = at + spelling.bytes().position(|byte| byte != b'\'').unwrap_or(0);
                symbols.push(Symbol::Letter { letter, lower_case: lower_case[start] });
                at += spelling.len();
            } else if first.is_alphabetic() {
                return Err(UnknownLetter(first.into()));
            } else {
                symbols.push(Symbol::Other(first));
                at += first.len_utf8();
            }
        }
        Ok(symbols)
    }

    /// The text in upper case without foreign marks, and for each byte whether it was lower case.
    fn normalise(&self, text: &str) -> (String, Vec<bool>) {
        if text.is_ascii() && self.others.is_empty() {
            let lower_case = text.bytes().map(|byte| byte.is_ascii_lowercase());
            return (text.to_ascii_uppercase(), lower_case.collect());
        }
        let mut upper = String::with_capacity(text.len());
        let mut lower_case = Vec::with_capacity(text.len());
        for character in fold::compose(text).chars() {
            if let Some(capital) = self.unusual_capital(character) {
                upper.push_str(capital);
            } else {
                for raised in character.to_uppercase() {
                    if raised.is_ascii() || self.all_spellings().any(|(s, _)| s.contains(raised)) {
                        upper.push(raised);
                    } else {
                        fold::push_plain(raised, &mut upper);
                    }
                }
            }
            // A small letter that has no capital is its tile's own spelling, and so no blank.
            let has_capital = !character.to_uppercase().eq([character]);
            lower_case.resize(upper.len(), character.is_lowercase() && has_capital);
        }
        (upper, lower_case)
    }

    /// The longest spelling that `upper` starts with, and its letter: "maximal munch", as in a
    /// lexer. In Spanish, `CHICO` starts with the tile CH, and not with C.
    fn longest_match<'a>(&'a self, upper: &'a str, kind: TextKind) -> Option<(&'a str, Letter)> {
        let first_byte = upper.bytes().next()?;
        if let Some(letter) = self.plain_letter(first_byte) {
            return Some((&upper[..1], letter));
        }
        // An import comes here for each letter of each word, and the first byte rules out most tiles.
        (self.all_spellings())
            .filter(|(spelling, _)| spelling.bytes().next() == Some(first_byte))
            .filter(|(spelling, _)| upper.starts_with(spelling) && self.may_match(spelling, kind))
            .max_by_key(|(spelling, _)| spelling.len())
    }

    /// Whether `spelling` counts as one tile in this kind of text, where it has no brackets.
    fn may_match(&self, spelling: &str, kind: TextKind) -> bool {
        match kind {
            TextKind::Word => true,
            TextKind::Rack => !self.splits_into_tiles(spelling),
            TextKind::Notation => !spelling.contains(|c: char| c.is_ascii_digit()),
        }
    }

    /// Whether `spelling` has several characters, each of which is a tile too.
    fn splits_into_tiles(&self, spelling: &str) -> bool {
        spelling.chars().count() > 1
            && spelling.chars().all(|c| self.letter_spelled(c.encode_utf8(&mut [0; 4])).is_some())
    }
}

/// What stands between the brackets or bars that `text` starts with.
fn bracketed(text: &str) -> Option<&str> {
    let (rest, close) = match text.as_bytes().first()? {
        b'[' => (&text[1..], ']'),
        b'|' => (&text[1..], '|'),
        _ => return None,
    };
    let (end, _) = rest.char_indices().take(LONGEST_SPELLING + 1).find(|&(_, c)| c == close)?;
    Some(&rest[..end])
}
