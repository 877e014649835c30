//! One game at the terminal: a line in, the state out.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use tilery_crossword::{Action, Draft, Move, Typed};

use super::draw;
use super::state::State;
use crate::table::crossword::{Table, phrases, write_record};
use crate::text::Console;
use crate::wording::{plain, sentence};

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
    /// The person who last said that they were ready to see their rack.
    ready: Option<usize>,
    /// How many lines of the score sheet have been reported.
    reported: usize,
}

/// What a line came to, if it was not refused.
enum Reply {
    /// The board or the turn changed.
    Changed,
    Said(String),
    Left,
}

/// Plays until the game ends, the player leaves or the input does.
pub fn play(console: &mut Console, table: Table) -> Result<()> {
    let reported = table.game().entries().len().saturating_sub(table.game().seats().len());
    let mut session = Session { table, draft: Draft::default(), ready: None, reported };
    let outcome = session.converse(console);
    session.table.save_clock()?;
    outcome
}

impl Session {
    fn converse(&mut self, console: &mut Console) -> Result<()> {
        let mut reply = Ok(Reply::Changed);
        loop {
            self.let_computers_play(console)?;
            self.show(console, &reply)?;
            if self.table.game().is_over() || matches!(reply, Ok(Reply::Left)) {
                return Ok(());
            }
            self.table.run_clock(console.out.is_json() || !self.is_rack_hidden());
            let Some(line) = console.read_line("> ")? else { return Ok(()) };
            self.table.run_clock(false);
            // Any line shows that the player is there, so a script need not send the empty one.
            self.ready = Some(self.table.game().on_turn());
            reply = self.obey(&line);
        }
    }

    fn let_computers_play(&mut self, console: &Console) -> Result<()> {
        while let Some(question) = self.table.question() {
            let game = self.table.game();
            if console.is_interactive() {
                console
                    .out
                    .say(format!("{} is thinking…", plain(&game.seats()[game.on_turn()].name)))?;
            }
            self.table.run_clock(true);
            let action = question.answer();
            // After a second failure the store works in memory, which the console reports.
            let turn = self.table.game().events().len();
            if self.table.act(action.clone()).is_err() && self.table.game().events().len() == turn {
                self.table.act(action)?;
            }
        }
        Ok(())
    }

    fn is_rack_hidden(&self) -> bool {
        self.table.people().len() > 1 && self.ready != Some(self.table.game().on_turn())
    }

    fn obey(&mut self, line: &str) -> Result<Reply> {
        if let Some(command) = line.strip_prefix('/') {
            let (name, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
            return self.command(&name.to_lowercase(), argument.trim());
        }
        if line.is_empty() && self.draft.is_empty() {
            return Ok(Reply::Changed);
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
        Ok(Reply::Changed)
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
            "undo" => {
                if self.draft.take_back_last().is_none() {
                    self.table.undo()?;
                }
                Ok(Reply::Changed)
            }
            "recall" => {
                self.draft = Draft::default();
                Ok(Reply::Changed)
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
                write_record(self.table.files(), Path::new(argument), &game.record())?;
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
        Ok(Reply::Changed)
    }

    fn show(&mut self, console: &Console, reply: &Result<Reply>) -> Result<()> {
        let game = self.table.game();
        let hidden = self.is_rack_hidden() && !game.is_over();
        if hidden && console.is_interactive() {
            console.out.raw(CLEAR)?;
        }
        let message = if let Ok(Reply::Said(text)) = reply { Some(text.as_str()) } else { None };
        let error = reply.as_ref().err().map(|error| format!("{error:#}"));
        let news_from = self.reported.min(game.entries().len());
        console.out.answer(
            &State::new(&self.table, &self.draft, message, error),
            || match reply {
                Ok(Reply::Changed) => draw::table(&self.table, &self.draft, news_from, hidden),
                Ok(Reply::Said(text)) => text.clone(),
                Ok(Reply::Left) => "The game is saved.".to_owned(),
                Err(error) => format!("{}.", plain(&sentence(error))),
            },
        )?;
        if !hidden {
            self.reported = game.entries().len();
        }
        Ok(())
    }
}
