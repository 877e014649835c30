//! What the tiles that are down would make and score.

use tilery_crossword::{ChallengeRule, Draft, Illegal, Score, SeatView, Word};
use tilery_lexicon::Lexicon;

use crate::wording::sentence;

pub struct Preview {
    /// The score, or why the tiles don't make a play yet.
    pub score: Result<Score, String>,
    /// The words formed, with `?` for a blank that has no letter.
    words: Vec<String>,
    /// Those that the list lacks. Under a challenge rule, that is for the players to judge.
    invalid: Option<Vec<String>>,
    sums: Vec<String>,
}

impl Preview {
    pub fn of(draft: &Draft, view: &SeatView, list: &Lexicon) -> Option<Self> {
        let play = Some(draft.play()).filter(|_| !draft.is_empty())?;
        let score = view.board.check(&play).map(|()| view.score(&play)).map_err(sentence);
        let alphabet = view.tiles.alphabet();
        let spelled = |word: &Word| -> String {
            let unnamed = |square| draft.get(square).is_some_and(|laid| laid.letter.is_none());
            let letters = word.placed();
            letters
                .map(|(at, face)| if unnamed(at) { "?" } else { alphabet.spelling(face.letter) })
                .collect()
        };
        let scored = score.iter().flat_map(|score| &score.words);
        let is_judged =
            view.rules.challenge == ChallengeRule::Void && draft.unnamed_blank().is_none();
        Some(Self {
            words: scored.clone().map(|scored| spelled(&scored.word)).collect(),
            sums: scored.map(|scored| scored.working(alphabet)).collect(),
            invalid: score
                .as_ref()
                .ok()
                .filter(|_| is_judged)
                .map(|score| score.invalid_words(list)),
            score,
        })
    }

    pub fn total(&self) -> Option<i32> {
        self.score.as_ref().ok().map(Score::total)
    }

    /// Whether the list has every word, if the rules let the player know.
    pub fn is_valid(&self) -> Option<bool> {
        self.invalid.as_ref().map(Vec::is_empty)
    }

    /// Each word with its points, or what is still wrong.
    pub fn line(&self) -> String {
        let score = match &self.score {
            Ok(score) => score,
            Err(misplaced) => return misplaced.clone(),
        };
        let parts = self
            .words
            .iter()
            .zip(&score.words)
            .map(|(word, scored)| format!("{word} {}", scored.total()));
        let bonus = (score.bonus > 0).then(|| format!("bonus {}", score.bonus));
        let line = parts.chain(bonus).collect::<Vec<_>>().join("  +  ");
        match self.invalid.clone().filter(|invalid| !invalid.is_empty()) {
            Some(invalid) => format!("{line}  ·  {}", Illegal::NotWords(invalid)),
            None => line,
        }
    }

    /// Each word, the bonus and the total, with its working and its points.
    pub fn parts(&self) -> Vec<(&str, &str, i32)> {
        let Ok(score) = &self.score else { return Vec::new() };
        let mut parts = Vec::new();
        for ((word, sum), scored) in self.words.iter().zip(&self.sums).zip(&score.words) {
            parts.push((word.as_str(), sum.as_str(), scored.total()));
        }
        if score.bonus > 0 {
            parts.push(("Bonus", "all seven tiles", score.bonus));
        }
        if parts.len() > 1 {
            parts.push(("Total", "", score.total()));
        }
        parts
    }
}
