//! The lines of a score sheet in words, for move lists.

use tilery_tiles::Alphabet;

use super::SheetState;
use crate::{Board, Entry, EntryKind, Move, Record};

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
        let mut state = SheetState::new(&self.start);
        let describe = |entry| {
            let description = Description::of(entry, &state.board, self.start.tiles.alphabet());
            state.advance(entry);
            description
        };
        self.entries.iter().map(describe).collect()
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
