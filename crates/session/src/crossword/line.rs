//! A typed line, in the terminal or from a guest: a move, or a command that begins with `/`.

use anyhow::{Result, bail, ensure};
use tilery_crossword::{ChallengeRule, Face, Move, SeatView, Square, Typed};

use super::command::Command;

#[derive(Debug, PartialEq)]
pub enum Line {
    Command(Command),
    /// One tile, as in `H8 A`.
    Tile(Square, Face),
    Hint,
    /// Adds the words that were just refused, and plays them.
    Add,
    Recall,
    Unseen,
    Moves,
    Twos,
    Define(String),
    Hide(String),
    /// With the file's path.
    Export(String),
    Help,
    Leave,
}

impl Line {
    /// Reads `line` for the player who has `view`.
    pub fn parse(line: &str, view: &SeatView) -> Result<Self> {
        let Some(command) = line.strip_prefix('/') else {
            return Ok(match Typed::parse(line, view)? {
                Typed::Tile(square, face) => Self::Tile(square, face),
                Typed::Play(play) => Self::Command(Command::Move(Move::Play(play))),
            });
        };
        let (name, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let line = Self::named(&name.to_lowercase(), argument.trim(), view)?;
        let is_look_up = matches!(line, Self::Twos | Self::Define(_));
        ensure!(
            !is_look_up || view.rules.challenge == ChallengeRule::Void,
            "words can't be looked up in a game with challenges"
        );
        Ok(line)
    }

    fn named(name: &str, argument: &str, view: &SeatView) -> Result<Self> {
        Ok(match (name, argument) {
            ("exchange" | "swap", "") => bail!("say which tiles, as in /exchange QV?"),
            ("exchange" | "swap", tiles) => {
                let tiles = view.tiles.alphabet().read_tiles(tiles)?;
                Self::Command(Command::Move(Move::Exchange(tiles)))
            }
            ("export", "") => bail!("say where, as in /export game.gcg"),
            ("export", path) => Self::Export(path.to_owned()),
            ("define" | "hide", "") => bail!("name a word: /{name} WORD"),
            ("define", word) => Self::Define(word.to_owned()),
            ("hide", word) => Self::Hide(word.to_owned()),
            _ if !argument.is_empty() => bail!("type /help for the commands and their forms"),
            ("pass", _) => Self::Command(Command::Move(Move::Pass)),
            ("challenge", _) => Self::Command(Command::Challenge),
            ("accept", _) => Self::Command(Command::Accept),
            ("resign", _) => Self::Command(Command::Resign),
            ("undo", _) => Self::Command(Command::Undo),
            ("hint", _) => Self::Hint,
            ("add", _) => Self::Add,
            ("recall", _) => Self::Recall,
            ("unseen", _) => Self::Unseen,
            ("moves", _) => Self::Moves,
            ("twos", _) => Self::Twos,
            ("help" | "?", _) => Self::Help,
            ("leave" | "quit", _) => Self::Leave,
            _ => bail!("there is no such command: type /help"),
        })
    }

    /// The line that makes `mv`.
    pub fn of_move(mv: &Move, view: &SeatView) -> String {
        let alphabet = view.tiles.alphabet();
        match mv {
            Move::Play(play) => play.notation(&view.board, alphabet),
            Move::Exchange(tiles) => format!("/exchange {}", alphabet.write_tiles(tiles)),
            Move::Pass => "/pass".to_owned(),
        }
    }
}
