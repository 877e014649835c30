//! Writing a position.

use std::fmt;

use tilery_lexicon::Lexicon;
use tilery_tiles::Alphabet;

use crate::{Board, Face, Hand, Position, Rules, Square};

/// Writes the position as CGP, with only those options that differ from the usual.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let alphabet = self.tiles.alphabet();
        let joined = |part: &dyn Fn(&Hand) -> String| {
            self.hands.iter().map(part).collect::<Vec<_>>().join("/")
        };
        let racks = joined(&|hand| alphabet.write_tiles(&hand.rack));
        write_board(f, &self.board, alphabet)?;
        write!(f, " {}", if racks.is_empty() { "-" } else { &racks })?;
        write!(f, " {} {}", joined(&|hand| hand.score.to_string()), self.scoreless_turns)?;

        let (rules, usual) = (self.rules, Rules::new(self.rules.style, &self.tiles));
        let timed = self.hands.iter().all(|hand| hand.millis_left.is_some());
        let clocks = || joined(&|hand| hand.millis_left.unwrap_or_default().to_string());
        let options = [
            ("lex", self.words.clone().filter(|name| name != Lexicon::BUILT_IN)),
            ("ld", unusual(self.tiles.name(), "english")),
            ("cr", unusual(rules.challenge, usual.challenge)),
            ("bb", unusual(rules.bingo_bonus, usual.bingo_bonus)),
            ("etl", unusual(rules.exchange_minimum, usual.exchange_minimum)),
            ("mcnz", rules.scoreless_limit.map(|limit| limit.to_string())),
            ("tmr", timed.then(clocks)),
        ];
        for (name, value) in options {
            if let Some(value) = value {
                write!(f, " {name} {};", value.replace(|c: char| c == ';' || c.is_control(), " "))?;
            }
        }
        Ok(())
    }
}

fn unusual<T: PartialEq + fmt::Display + Copy>(value: T, usual: T) -> Option<String> {
    (value != usual).then(|| value.to_string())
}

fn write_board(f: &mut fmt::Formatter, board: &Board, alphabet: &Alphabet) -> fmt::Result {
    let squares: Vec<Option<Face>> = Square::all().map(|square| board.get(square)).collect();
    for (index, row) in squares.chunks(Square::SIDE).enumerate() {
        f.write_str(if index == 0 { "" } else { "/" })?;
        for run in row.chunk_by(|left, right| left.is_some() == right.is_some()) {
            let faces: Vec<Face> = run.iter().flatten().copied().collect();
            if faces.is_empty() {
                write!(f, "{}", run.len())?;
            } else {
                f.write_str(&crate::notation::write_faces(&faces, alphabet))?;
            }
        }
    }
    Ok(())
}
