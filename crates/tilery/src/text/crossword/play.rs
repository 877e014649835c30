//! One game at the terminal: a line in, the state out.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use tilery_crossword::{Draft, Move, Play};
use tilery_session::Services;
use tilery_session::crossword::phrases;
use tilery_session::crossword::{Command, Failure, Line, Phase, Reply, Session, Snapshot, State};
use tilery_session::records::write_record;
use tilery_session::wording::{plain, sentence};

use super::draw;
use crate::text::{Console, warn, wrap};

const HELP: &str = "\
A play, in any letter case:
  8H APPLE          across from H8 (row first); H8 APPLE runs down
  APPLE H8 down     or across, vertically, horizontally, v, h
  H8 A              one tile a line, then an empty line to submit
A tile that is already there is a dot, or is spelled out. A blank is used
where the rack lacks the letter; ?S makes the blank the S.

  /exchange LETTERS   /pass     /challenge   /accept
  /undo               /recall   /hint        /unseen    /moves
  /export FILE        /resign   /leave       /help      /twos
  /add                adds the words just refused to your own, and plays them
  /define WORD        /hide WORD keeps a word from being offered again";

/// Wipes the screen and what has scrolled off it.
const CLEAR: &[u8] = b"\x1b[H\x1b[2J\x1b[3J";

struct Conversation<'a> {
    services: &'a Services,
    session: Session,
    draft: Draft,
    /// How many lines of the score sheet have been reported.
    reported: usize,
    /// The play that the word list has just refused, for `/add`.
    refused: Option<Play>,
    /// A script is given the whole move at once.
    hint: Command,
}

/// What to print for a line that was not refused.
enum Response {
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
pub fn play(console: &mut Console, mut session: Session) -> Result<()> {
    let services = console.services;
    if console.out.is_json() {
        session.play_face_up(&services.all_seeing);
    }
    let reported = last_round(&session.snapshot(session.viewer()));
    let hint = if console.out.is_json() { Command::WholeHint } else { Command::Hint };
    let mut conversation = Conversation {
        services,
        session,
        draft: Default::default(),
        reported,
        refused: Default::default(),
        hint,
    };
    let ended = conversation.converse(console);
    let left = conversation.session.leave();
    match (ended?, left) {
        (_, Err(gone @ Failure::Gone(_))) => Err(gone.into()),
        (Ended::ByLeaving, Ok(())) => conversation.show(console, &Ok(Response::Left)),
        (Ended::ByLeaving, Err(failure)) => {
            if let Failure::Changed = failure {
                conversation.draft = Draft::default();
            }
            conversation.show(console, &Err(anyhow!(phrases::left_unsaved(&failure))))
        }
        // The program admits, as it ends, whatever is still not on the disk.
        (Ended::Otherwise, _) => Ok(()),
    }
}

/// The line of the score sheet from which a player who has just arrived is told the moves.
fn last_round(snapshot: &Snapshot) -> usize {
    snapshot.sheet.lines.len().saturating_sub(snapshot.players.len())
}

/// Whether `error` says that the session now holds another state of the game, or another game.
fn is_change(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Failure::Changed))
}

impl Conversation<'_> {
    fn snapshot(&self) -> Snapshot {
        self.session.snapshot(self.session.viewer())
    }

    fn converse(&mut self, console: &mut Console) -> Result<Ended> {
        let mut response = Ok(Response::Redraw);
        loop {
            match self.let_computers_play(console) {
                Err(error) if is_change(&error) => {
                    response = Err(error);
                    continue;
                }
                played => played?,
            }
            self.show(console, &response)?;
            if self.snapshot().is_over() {
                return Ok(Ended::Otherwise);
            }
            self.session.resume();
            let Some(line) = console.read_line("> ")? else { return Ok(Ended::Otherwise) };
            response = match self.handle_line(&line, console) {
                Ok(Response::Left) => return Ok(Ended::ByLeaving),
                Err(error) if self.session.is_gone() => return Err(error),
                response => response,
            };
        }
    }

    fn let_computers_play(&mut self, console: &Console) -> Result<()> {
        loop {
            let snapshot = self.snapshot();
            if snapshot.phase != Phase::Computer {
                return Ok(());
            }
            if console.is_interactive() {
                console
                    .out
                    .say(format!("{} is thinking…", plain(&snapshot.player_on_turn().name)))?;
            }
            let mut turn = self.session.wait_for_computer();
            // After a second failure the store works in memory, which the console reports.
            if let Err(Failure::NotSaved(_)) = turn {
                turn = self.session.wait_for_computer();
            }
            turn?;
        }
    }

    fn handle_line(&mut self, line: &str, console: &mut Console) -> Result<Response> {
        let was_hidden = self.snapshot().phase == Phase::HandOver;
        // Any line shows that the player is there, so a script need not send the empty one.
        self.session.act(self.session.viewer(), Command::ShowRack)?;
        let snapshot = self.snapshot();
        if snapshot.is_over() || line.is_empty() && self.draft.is_empty() {
            return Ok(Response::Redraw);
        }
        if line.is_empty() {
            // Refused or not, the tiles are back on the rack for the next try.
            let play = std::mem::take(&mut self.draft).play();
            return self.act(Command::Move(Move::Play(play)));
        }
        let parsed = Line::parse(line, &snapshot.view);
        if console.is_interactive() {
            match parsed {
                // A person doesn't move before they have seen their rack.
                Ok(
                    Line::Command(Command::Move(_) | Command::Resign) | Line::Tile(..) | Line::Hint,
                ) if was_hidden => {
                    return Ok(Response::Redraw);
                }
                Err(_) if Line::parse(&format!("/{line}"), &snapshot.view).is_ok() => {
                    bail!("a command begins with a slash: /{line}")
                }
                _ => {}
            }
        }
        let parsed = parsed?;
        if parsed == Line::Command(Command::Resign)
            && !console.is_sure("Give up, and lose this game? /leave would keep it for later.")?
        {
            return Ok(Response::Redraw);
        }
        self.respond(parsed, &snapshot)
    }

    fn respond(&mut self, line: Line, snapshot: &Snapshot) -> Result<Response> {
        let (view, words) = (&snapshot.view, &self.services.words);
        Ok(match line {
            Line::Command(Command::Undo) if !self.draft.is_empty() => {
                self.draft.take_back_last();
                Response::Redraw
            }
            Line::Command(command) => self.act(command)?,
            Line::Tile(square, face) => {
                self.draft.lay_in_line(square, face, view)?;
                Response::Redraw
            }
            Line::Hint => self.act(self.hint.clone())?,
            Line::Add => {
                let play = self.refused.take().context("no word was just refused")?;
                self.act(Command::AddAndPlay(play))?
            }
            Line::Recall => {
                self.draft = Draft::default();
                Response::Redraw
            }
            Line::Unseen => Response::Said(phrases::grouped(&view.unseen, &view.tiles)),
            Line::Moves if snapshot.sheet.lines.is_empty() => bail!("nobody has moved yet"),
            Line::Moves => Response::Said(draw::moves(&snapshot.sheet, 0).join("\n")),
            Line::Twos => Response::Said(wrap(&self.session.words().offered_twos().join(" "), "")),
            Line::Define(word) => Response::Said(words.meaning(&snapshot.words, &word)?.join("\n")),
            Line::Hide(word) => {
                let word = words.hide(&snapshot.words, &word)?;
                self.session.reload_words()?;
                Response::Said(words.hidden_note(&word) + ".")
            }
            Line::Export(path) => self.export(&path)?,
            Line::Help => Response::Said(HELP.to_owned()),
            Line::Leave => Response::Left,
        })
    }

    fn act(&mut self, command: Command) -> Result<Response> {
        let play = if let Command::Move(made) = &command { made.play().cloned() } else { None };
        let reply = self.session.act(self.session.viewer(), command);
        self.refused = play.filter(|_| reply.as_ref().is_err_and(Failure::is_unknown_word));
        Ok(match reply? {
            Reply::Turn(_) => {
                self.draft = Draft::default();
                Response::Redraw
            }
            Reply::Hint(hint) => {
                let view = self.snapshot().view;
                Response::Said(hint.sentence(&view, |mv| Line::of_move(mv, &view)))
            }
            Reply::UndoneAndMarked => Response::Marked,
            Reply::Undone | Reply::UndoAsked | Reply::Done => Response::Redraw,
        })
    }

    fn export(&self, path: &str) -> Result<Response> {
        let record = self.session.whole_game(&self.services.all_seeing).record;
        for caveat in write_record(&self.services.files, Path::new(path), &record)? {
            warn(&caveat);
        }
        Ok(Response::Said(format!("Wrote {}.", plain(path))))
    }

    fn show(&mut self, console: &Console, response: &Result<Response>) -> Result<()> {
        let snapshot = self.snapshot();
        if response.as_ref().is_err_and(is_change) {
            (self.draft, self.reported) = (Draft::default(), last_round(&snapshot));
        }
        let is_handed_over = snapshot.phase == Phase::HandOver;
        if is_handed_over && console.is_interactive() {
            console.out.raw(CLEAR)?;
        }
        let game = || draw::game(self.session.id(), &snapshot, &self.draft, self.reported);
        let for_people = || match response {
            Ok(Response::Redraw) => game(),
            Ok(Response::Marked) => format!("{}\n{}.", game(), phrases::MARKED_BY_UNDO),
            Ok(Response::Said(text)) => console.fitted(text),
            Ok(Response::Left) => "The game is saved.".to_owned(),
            Err(error) if is_change(error) => format!("{}\n{}.", game(), sentence(error)),
            Err(error) if error.downcast_ref().is_some_and(Failure::is_unknown_word) => {
                let offer = "Type /add to add it to your own words and play it.";
                console.fitted(&format!("{}. {offer}", sentence(error)))
            }
            Err(error) => console.fitted(&format!("{}.", plain(&sentence(error)))),
        };
        let position = self.session.whole_game(&self.services.all_seeing).position;
        let mut state = State::new(self.session.id(), &snapshot, position, &self.draft);
        match response {
            Ok(Response::Said(text)) => state.message = Some(text.clone()),
            Ok(_) => {}
            Err(error) => state.error = Some(format!("{error:#}")),
        }
        console.out.answer(&state, for_people)?;
        // The next player is told the moves again, once the screen is theirs.
        if !is_handed_over {
            self.reported = snapshot.sheet.lines.len();
        }
        Ok(())
    }
}
