//! One game at the terminal: a line in, the state out.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use tilery_crossword::{Action, Draft, Move, Typed};
use tilery_session::crossword::{Failure, Table};
use tilery_session::records::write_record;
use tilery_session::wording::crossword as phrases;
use tilery_session::wording::{plain, sentence};

use super::draw;
use super::state::State;
use crate::text::{Console, warn};

const HELP: &str = "\
A play, in any letter case:
  8H APPLE          across from H8 (row first); H8 APPLE runs down
  APPLE H8 down     or across, vertically, horizontally, v, h
  H8 A              one tile a line, then an empty line to submit
A tile that is already there is a dot, or is spelled out. A blank is used where the
rack lacks the letter; ?S makes the blank the S.

  /exchange LETTERS   /pass     /challenge   /accept
  /undo               /recall   /hint        /unseen    /moves
  /export FILE        /resign   /leave       /help";

/// Wipes the screen and what has scrolled off it.
const CLEAR: &[u8] = b"\x1b[H\x1b[2J\x1b[3J";

struct Session {
    table: Table,
    draft: Draft,
    /// How many lines of the score sheet have been reported.
    reported: usize,
}

/// What a line came to, if it was not refused.
enum Reply {
    /// The board or the turn changed.
    Redraw,
    /// A turn was undone, and that has marked the game as played with help.
    Marked,
    Said(String),
    Left,
}

enum Ended {
    /// The player typed `/leave`, and is owed word of whether the game is saved.
    ByLeaving,
    Otherwise,
}

/// Plays until the game ends, the player leaves or the input does.
pub fn play(console: &mut Console, mut table: Table) -> Result<()> {
    if console.out.is_json() {
        table.uncover_everything();
    }
    let mut session = Session { reported: last_round(&table), table, draft: Draft::default() };
    let ended = session.converse(console);
    let left = session.table.leave();
    match (ended?, left) {
        (_, Err(gone @ Failure::Gone(_))) => Err(gone.into()),
        (Ended::ByLeaving, left) => {
            if matches!(left, Err(Failure::Changed)) {
                session.draft = Draft::default();
            }
            let said = left.map(|()| Reply::Left);
            session.show(console, &said.map_err(|failure| anyhow!(phrases::left_unsaved(&failure))))
        }
        // The program admits, as it ends, whatever is still not on the disk.
        (Ended::Otherwise, _) => Ok(()),
    }
}

/// The line of the score sheet from which a player who has just arrived is told the moves.
fn last_round(table: &Table) -> usize {
    table.game().entries().len().saturating_sub(table.game().seats().len())
}

/// Whether `error` says that the table now holds another state of the game, or another game.
fn is_change(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Failure::Changed))
}

impl Session {
    fn converse(&mut self, console: &mut Console) -> Result<Ended> {
        let mut reply = Ok(Reply::Redraw);
        loop {
            match self.let_computers_play(console) {
                Err(error) if is_change(&error) => {
                    reply = Err(error);
                    continue;
                }
                outcome => outcome?,
            }
            self.show(console, &reply)?;
            if self.table.game().is_over() {
                return Ok(Ended::Otherwise);
            }
            self.table.start_clock();
            let Some(line) = console.read_line("> ")? else { return Ok(Ended::Otherwise) };
            self.table.stop_clock();
            reply = match self.answer(&line) {
                Ok(Reply::Left) => return Ok(Ended::ByLeaving),
                Err(error) if self.table.is_gone() => return Err(error),
                reply => reply,
            };
        }
    }

    fn let_computers_play(&mut self, console: &Console) -> Result<()> {
        while self.table.computer_on_turn().is_some() {
            let game = self.table.game();
            if console.is_interactive() {
                let name = plain(&game.seats()[game.on_turn()].name);
                console.out.say(format!("{name} is thinking…"))?;
            }
            let mut outcome = self.table.wait_for_computer();
            // After a second failure the store works in memory, which the console reports.
            if matches!(outcome, Err(Failure::NotSaved(_))) {
                outcome = self.table.wait_for_computer();
            }
            outcome?;
        }
        Ok(())
    }

    fn answer(&mut self, line: &str) -> Result<Reply> {
        self.table.call_time()?;
        if self.table.game().is_over() {
            return Ok(Reply::Redraw);
        }
        // Any line shows that the player is there, so a script need not send the empty one.
        self.table.uncover_rack();
        self.obey(line)
    }

    fn obey(&mut self, line: &str) -> Result<Reply> {
        if let Some(command) = line.strip_prefix('/') {
            let (name, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
            return self.command(&name.to_lowercase(), argument.trim());
        }
        if line.is_empty() && self.draft.is_empty() {
            return Ok(Reply::Redraw);
        }
        if line.is_empty() {
            // Refused or not, the tiles are back on the rack for the next try.
            let play = std::mem::take(&mut self.draft).play();
            return self.act(Move::Play(play));
        }
        let view = self.table.game().view();
        match Typed::parse(line, &view)? {
            Typed::Tile(square, face) => self.draft.lay_in_line(square, face, &view)?,
            Typed::Play(play) => return self.act(Move::Play(play)),
        }
        Ok(Reply::Redraw)
    }

    fn command(&mut self, name: &str, argument: &str) -> Result<Reply> {
        let game = self.table.game();
        let view = game.view();
        let takes_argument = matches!(name, "exchange" | "swap" | "export");
        ensure!(
            takes_argument || argument.is_empty(),
            "type /help for the commands and their forms"
        );
        match name {
            "exchange" | "swap" => {
                ensure!(!argument.is_empty(), "say which tiles, as in /exchange QV?");
                self.act(Move::Exchange(view.tiles.alphabet().read_tiles(argument)?))
            }
            "pass" => self.act(Move::Pass),
            "challenge" => self.act(Action::Challenge),
            "accept" => self.act(Action::Accept),
            "resign" => self.act(Action::Resign),
            "undo" => self.undo(),
            "recall" => {
                self.draft = Draft::default();
                Ok(Reply::Redraw)
            }
            "hint" => Ok(Reply::Said(match self.table.hint()? {
                Move::Play(play) => {
                    let written = play.notation(&view.board, view.tiles.alphabet());
                    format!("Try {written} for {}.", view.score(&play).total())
                }
                Move::Exchange(tiles) => {
                    format!("Try /exchange {}", view.tiles.alphabet().write_tiles(&tiles))
                }
                Move::Pass => "Try /pass".to_owned(),
            })),
            "unseen" => Ok(Reply::Said(phrases::grouped(&view.unseen, &view.tiles))),
            "moves" if game.entries().is_empty() => bail!("nobody has moved yet"),
            "moves" => Ok(Reply::Said(draw::moves(game, 0).join("\n"))),
            "export" => {
                ensure!(!argument.is_empty(), "say where, as in /export game.gcg");
                for caveat in write_record(self.table.files(), Path::new(argument), &game.record())?
                {
                    warn(&caveat);
                }
                Ok(Reply::Said(format!("Wrote {}.", plain(argument))))
            }
            "help" | "?" => Ok(Reply::Said(HELP.to_owned())),
            "leave" | "quit" => Ok(Reply::Left),
            _ => bail!("there is no such command: type /help"),
        }
    }

    fn act(&mut self, action: impl Into<Action>) -> Result<Reply> {
        self.table.act(action.into())?;
        self.draft = Draft::default();
        Ok(Reply::Redraw)
    }

    fn undo(&mut self) -> Result<Reply> {
        if self.draft.take_back_last().is_some() {
            return Ok(Reply::Redraw);
        }
        let marks = self.table.would_undo_mark();
        self.table.undo()?;
        Ok(if marks { Reply::Marked } else { Reply::Redraw })
    }

    fn show(&mut self, console: &Console, reply: &Result<Reply>) -> Result<()> {
        if reply.as_ref().is_err_and(is_change) {
            (self.draft, self.reported) = (Draft::default(), last_round(&self.table));
        }
        let game = self.table.game();
        let hidden = self.table.viewer().is_none() && !game.is_over();
        if hidden && console.is_interactive() {
            console.out.raw(CLEAR)?;
        }
        let message = if let Ok(Reply::Said(text)) = reply { Some(text.as_str()) } else { None };
        let error = reply.as_ref().err().map(|error| format!("{error:#}"));
        let table = || draw::table(&self.table, &self.draft, self.reported);
        let for_people = || match reply {
            Ok(Reply::Redraw) => table(),
            Ok(Reply::Marked) => format!("{}\n{}.", table(), phrases::MARKED_BY_UNDO),
            Ok(Reply::Said(text)) => text.clone(),
            Ok(Reply::Left) => "The game is saved.".to_owned(),
            Err(error) if is_change(error) => format!("{}\n{}.", table(), sentence(error)),
            Err(error) => format!("{}.", plain(&sentence(error))),
        };
        console.out.answer(&State::new(&self.table, &self.draft, message, error), for_people)?;
        if !hidden {
            self.reported = game.entries().len();
        }
        Ok(())
    }
}
