//! The lines of a score sheet in words, for move lists.

use tilery_tiles::Alphabet;

use super::Progress;
use crate::{Board, Entry, EntryKind, Game, Move, Record};

/// An [`Entry`] as a move list shows it. It gives away no tile that was exchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Where the word starts, such as `8D`, if the line is a play.
    pub coordinate: Option<String>,
    /// The word in full with blanks in lower case, or a phrase such as `exchanged 3`.
    pub text: String,
}

impl Record {
    /// Every entry in words.
    pub fn descriptions(&self) -> Vec<Description> {
        let mut progress = Progress::new(&self.start);
        let describe = |entry| {
            let description = Description::of(entry, &progress.board, self.start.tiles.alphabet());
            progress.advance(entry);
            description
        };
        self.entries.iter().map(describe).collect()
    }
}

impl Game {
    /// The word and points of the highest play of `seat` that stayed on the board.
    pub fn best_play(&self, seat: usize) -> Option<(String, i32)> {
        let entries = self.entries();
        let stood = |&index: &usize| {
            let withdrawn = entries.get(index + 1).is_some_and(|e| e.kind == EntryKind::Withdrawal);
            entries[index].player == seat && entries[index].play().is_some() && !withdrawn
        };
        let best = (0..entries.len()).filter(stood).max_by_key(|&index| entries[index].points)?;
        Some((self.record().descriptions().swap_remove(best).text, entries[best].points))
    }
}

impl Description {
    fn of(entry: &Entry, board: &Board, alphabet: &Alphabet) -> Self {
        let text = match &entry.kind {
            EntryKind::Move(Move::Play(play)) => {
                let (coordinate, text) = play.spelled_out(board, alphabet);
                return Self { coordinate: Some(coordinate), text };
            }
            EntryKind::Move(Move::Exchange(tiles)) => format!("exchanged {}", tiles.len()),
            EntryKind::HiddenExchange(count) => format!("exchanged {count}"),
            EntryKind::Move(Move::Pass) if entry.is_lost_turn() => {
                "lost the challenge and the turn".to_owned()
            }
            EntryKind::Move(Move::Pass) => "passed".to_owned(),
            EntryKind::Withdrawal => "challenged off".to_owned(),
            EntryKind::ChallengeBonus => "won the challenge".to_owned(),
            EntryKind::RackGain(tiles) => {
                format!("went out ({})", alphabet.write_tiles(tiles))
            }
            EntryKind::RackLoss(tiles) => format!("left with {}", alphabet.write_tiles(tiles)),
            EntryKind::TimePenalty => "went over time".to_owned(),
        };
        Self { coordinate: None, text }
    }
}
