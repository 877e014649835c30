//! The moves so far, as everyone at the table knows them: with no rack, and no tile that was exchanged.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Board, Description, Entry, EntryKind, Game, Play, Record};
use tilery_tiles::Alphabet;

use super::seat::SeatId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreSheet {
    /// The players, in seating order.
    pub names: Vec<String>,
    pub lines: Vec<SheetLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetLine {
    pub seat: SeatId,
    /// Where the word starts, such as `8D`, if the line is a play.
    pub coordinate: Option<String>,
    /// The word with blanks in lower case, or a phrase such as `exchanged 3`.
    pub text: String,
    pub points: i32,
    /// The player's score after it.
    pub total: i32,
    pub play: Option<Play>,
    /// The word along the play, then those that cross it, each once.
    pub words: Vec<String>,
}

impl ScoreSheet {
    /// A record's players are seated in the order in which it lists them.
    pub fn of_record(record: &Record) -> Self {
        let names = record.players.iter().map(|player| player.name().to_owned()).collect();
        Self { names, lines: lines(&record.entries, record) }
    }

    pub(super) fn of_game(game: &Game) -> Self {
        let names = game.seats().iter().map(|seat| seat.name.clone()).collect();
        Self { names, lines: lines(game.entries(), &game.record()) }
    }

    pub fn name(&self, seat: SeatId) -> &str {
        &self.names[seat.index()]
    }
}

/// `entries` are those of `record`, with their players in seating order.
fn lines(entries: &[Entry], record: &Record) -> Vec<SheetLine> {
    let alphabet = record.start.tiles.alphabet();
    let mut board = record.start.board.clone();
    let mut lines = Vec::new();
    for (entry, Description { coordinate, text, .. }) in entries.iter().zip(record.descriptions()) {
        let mut words = Vec::new();
        if let Some(play) = entry.play() {
            words = words_formed(play, &board, alphabet);
            board.put(play);
        } else if entry.kind == EntryKind::Withdrawal {
            board = record.position(lines.len() + 1).board;
        }
        let &Entry { player, points, total, .. } = entry;
        let play = entry.play().cloned();
        lines.push(SheetLine {
            seat: SeatId(player),
            coordinate,
            text,
            points,
            total,
            play,
            words,
        });
    }
    lines
}

fn words_formed(play: &Play, before: &Board, alphabet: &Alphabet) -> Vec<String> {
    let mut words = Vec::new();
    for formed in before.words(play) {
        let word = alphabet.word(&formed.letters());
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}
