//! What a play is worth, and how that adds up.

use tilery_lexicon::Lexicon;
use tilery_tiles::{Alphabet, Rack, TileSet};

use crate::{Board, Face, Layout, Play, Premium, Square, Word};

/// The score of a play, with its working. The default is that of a turn without one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The word along the play, then those that cross it.
    pub words: Vec<WordScore>,
    /// The bonus for playing a full rack, or 0.
    pub bonus: i32,
}

/// The score of one word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordScore {
    /// The word and where it lies.
    pub word: Word,
    /// What each of its tiles adds.
    pub tiles: Vec<TileScore>,
}

/// One tile's part in the score of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileScore {
    /// Where the tile lies.
    pub square: Square,
    /// The tile.
    pub face: Face,
    /// Its value before any premium.
    pub points: i32,
    /// The premium under it, if it is new.
    pub premium: Option<Premium>,
}

impl Score {
    /// Scores `play` on `board`, where `bingo_bonus` is the reward for seven tiles.
    pub fn of(
        play: &Play,
        board: &Board,
        layout: &Layout,
        set: &TileSet,
        bingo_bonus: u16,
    ) -> Self {
        let tile = |(square, face): (Square, Face)| TileScore {
            square,
            face,
            points: set.points(face.tile()) as i32,
            premium: layout.premium(square).filter(|_| board.get(square).is_none()),
        };
        let word = |word: Word| WordScore { tiles: word.placed().map(tile).collect(), word };
        Self {
            words: board.words(play).into_iter().map(word).collect(),
            bonus: if play.placed().len() == Rack::SIZE { bingo_bonus.into() } else { 0 },
        }
    }

    /// The words and the bonus together.
    pub fn total(&self) -> i32 {
        self.words.iter().map(WordScore::total).fold(self.bonus, i32::saturating_add)
    }

    /// The words formed that `words` lacks, each once.
    pub fn invalid_words(&self, words: &Lexicon) -> Vec<String> {
        let mut invalid = Vec::new();
        for letters in self.words.iter().map(|scored| scored.word.letters()) {
            let text = words.alphabet().word(&letters);
            if !words.contains(&letters) && !invalid.contains(&text) {
                invalid.push(text);
            }
        }
        invalid
    }
}

impl WordScore {
    /// The tiles with their letter premiums, times the word premiums.
    pub fn total(&self) -> i32 {
        let letters = self.tiles.iter().map(|tile| match tile.premium {
            Some(Premium::Letter(times)) => tile.points * i32::from(times),
            _ => tile.points,
        });
        self.multipliers().fold(letters.sum(), i32::saturating_mul)
    }

    /// The sum written out, such as `(Z 10×2 + E 1 + B 3 + R 1 + A 1) × 2`.
    pub fn working(&self, alphabet: &Alphabet) -> String {
        let term = |tile: &TileScore| {
            let letter = alphabet.spelling(tile.face.letter);
            match tile.premium {
                Some(Premium::Letter(times)) => format!("{letter} {}×{times}", tile.points),
                _ => format!("{letter} {}", tile.points),
            }
        };
        let letters = self.tiles.iter().map(term).collect::<Vec<_>>().join(" + ");
        let multipliers: String = self.multipliers().map(|times| format!(" × {times}")).collect();
        if multipliers.is_empty() { letters } else { format!("({letters}){multipliers}") }
    }

    fn multipliers(&self) -> impl Iterator<Item = i32> + '_ {
        self.tiles.iter().filter_map(|tile| match tile.premium {
            Some(Premium::Word(times)) => Some(times.into()),
            _ => None,
        })
    }
}
