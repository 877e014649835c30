//! What a guest may ask of the hall.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Draft, Move, SeatView, Square};
use tilery_store::crossword::GameId;
use tilery_tiles::Tile;

use super::guest_state::GuestState;
use super::hall::Hall;
use super::refusal::Refusal;
use super::table::{Listener, ListenerId, SharedTable, viewer_of};
use crate::crossword::{Command, Line, Preview, Reply, SheetLine, Snapshot, Viewer, phrases};
use crate::wording::sentence;

const HELP: &str = "A play, such as 8H APPLE across or H8 APPLE down, or a command: /exchange LETTERS, \
    /pass, /challenge, /accept, /resign, /hint, /unseen, /moves, /twos or /define WORD. /undo asks for \
    an undo or agrees to one, and /refuse says no to it.";

/// Whoever has come by a link.
#[derive(Clone, Debug)]
pub struct Guest {
    pub game: GameId,
    pub(super) viewer: Viewer,
    pub(super) secret: String,
}

#[derive(Debug, PartialEq)]
pub enum Order {
    /// As in the text mode.
    Line(String),
    Play(Vec<LaidTile>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaidTile {
    pub square: Square,
    pub letter: String,
    #[serde(default)]
    pub blank: bool,
}

/// What tiles would make, on or off their player's turn.
#[derive(Debug, Serialize)]
pub struct Scored {
    /// There are none while the tiles make no play.
    points: Option<i32>,
    /// Whether the list has the words. In a game with challenges that is not told.
    valid: Option<bool>,
    text: String,
}

#[derive(Debug, Serialize)]
pub struct WordMeaning {
    word: String,
    /// Its senses, or why there are none.
    lines: Vec<String>,
}

impl Hall {
    pub fn guest(&mut self, secret: &str) -> Result<Guest, Refusal> {
        let game = self.store.crossword_game_behind(secret)?.ok_or(Refusal::UnknownLink)?;
        let link = self.table(game)?.links().iter().find(|link| link.secret == secret);
        let viewer = viewer_of(link.ok_or(Refusal::UnknownLink)?);
        Ok(Guest { game, viewer, secret: secret.to_owned() })
    }

    /// If it is the guest's turn, this starts their clock.
    pub fn state(&mut self, guest: &Guest) -> Result<GuestState, Refusal> {
        let table = self.table(guest.game)?;
        if !table.is_waiting_to_start() {
            let was_running = table.session.is_clock_running();
            table.session.show_turn_to(guest.viewer.seat().as_slice());
            table.has_news |= was_running != table.session.is_clock_running();
        }
        Ok(GuestState::of(table, guest.viewer))
    }

    /// Has `tell` called with the state, at the next tick and after each change. It is dropped when
    /// the link stops working.
    pub fn listen(
        &mut self,
        guest: &Guest,
        tell: impl Fn(GuestState) + 'static,
    ) -> Result<ListenerId, Refusal> {
        self.listeners_made += 1;
        let (id, store) = (ListenerId(self.listeners_made), self.store.clone());
        let (table, Guest { viewer, secret, .. }) = (self.table(guest.game)?, guest.clone());
        if table.link_of(viewer).is_some_and(|link| !link.is_taken) {
            // A full disk must not keep anyone from looking.
            let take = |links: &mut Vec<_>| {
                for link in links.iter_mut().filter(|link| viewer_of(link) == viewer) {
                    link.is_taken = true;
                }
            };
            table.change_links(&store, take).ok();
        }
        table.add_listener(Listener { id, secret, viewer, tell: Box::new(tell) });
        Ok(id)
    }

    pub fn hang_up(&mut self, game: GameId, listener: ListenerId) {
        if let Some(table) = self.tables.get_mut(&game) {
            table.remove_listener(listener);
        }
    }

    /// Carries out `order` if the game is still at `revision`. So a move that is sent twice is played
    /// once.
    pub fn act(
        &mut self,
        guest: &Guest,
        revision: i64,
        order: &Order,
    ) -> Result<GuestState, Refusal> {
        guest.viewer.seat().ok_or(Refusal::Watcher)?;
        let words = self.words.clone();
        let table = self.table(guest.game)?;
        if revision != table.session.revision() {
            return Err(Refusal::OldRevision);
        }
        let snapshot = table.session.snapshot(guest.viewer);
        let message = match order {
            Order::Line(line) if line.trim().eq_ignore_ascii_case("/refuse") => {
                table.refuse_undo(guest.viewer);
                None
            }
            _ => match read(order, &snapshot)? {
                Line::Define(word) => {
                    let senses = words.meaning_in(table.session.words(), &word);
                    Some(senses.map_err(Refusal::of_request)?.join("\n"))
                }
                line => respond(table, line, &snapshot)?,
            },
        };
        self.crossword.database.back_up_daily();
        Ok(self.state(guest)?.with_message(message))
    }

    pub fn score(&mut self, guest: &Guest, tiles: &[LaidTile]) -> Result<Scored, Refusal> {
        guest.viewer.seat().ok_or(Refusal::Watcher)?;
        let session = &self.table(guest.game)?.session;
        let view = session.snapshot(guest.viewer).view;
        let preview = Preview::of(&draft(tiles, &view)?, &view, session.words().accepted());
        let preview = preview.ok_or_else(|| Refusal::invalid("lay a tile first"))?;
        Ok(Scored { points: preview.total(), valid: preview.is_valid(), text: preview.line() })
    }

    /// Of each word that the move at `line` of the score sheet formed.
    pub fn meanings(&mut self, guest: &Guest, line: usize) -> Result<Vec<WordMeaning>, Refusal> {
        let words = self.words.clone();
        let session = &self.table(guest.game)?.session;
        let snapshot = session.snapshot(guest.viewer);
        let formed = snapshot.sheet.lines.get(line).map(|line| &line.words);
        let formed = formed.ok_or_else(|| Refusal::invalid("there is no such move"))?;
        if !snapshot.may_look_up(line) {
            return Err(Refusal::invalid(phrases::NO_LOOKING_UP_YET));
        }
        let look_up = |word: &String| {
            let lines = match words.meaning_in(session.words(), word).map_err(Refusal::of_request) {
                Ok(senses) => senses,
                Err(why) => vec![sentence(why) + "."],
            };
            WordMeaning { word: word.clone(), lines }
        };
        Ok(formed.iter().map(look_up).collect())
    }
}

fn read(order: &Order, snapshot: &Snapshot) -> Result<Line, Refusal> {
    let is_command = matches!(order, Order::Line(line) if line.trim().starts_with('/'));
    if !is_command {
        check_may_act(snapshot)?;
    }
    let view = &snapshot.view;
    let mut tiles = Draft::default();
    match order {
        Order::Play(laid) => tiles = draft(laid, view)?,
        Order::Line(line) => match Line::parse(line.trim(), view).map_err(Refusal::invalid)? {
            Line::Tile(square, face) => {
                tiles.lay_in_line(square, face, view).map_err(Refusal::invalid)?
            }
            line => return Ok(line),
        },
    }
    Ok(Line::Command(Command::Move(Move::Play(tiles.play()))))
}

fn check_may_act(snapshot: &Snapshot) -> Result<(), Refusal> {
    if snapshot.is_over() {
        Err(Refusal::Over)
    } else if snapshot.is_viewers_turn() {
        Ok(())
    } else {
        Err(Refusal::NotYourTurn)
    }
}

/// Returns what there is to say beside the state.
fn respond(
    table: &mut SharedTable,
    line: Line,
    snapshot: &Snapshot,
) -> Result<Option<String>, Refusal> {
    let view = &snapshot.view;
    let command = match line {
        Line::Command(command) => command,
        Line::Hint => Command::WholeHint,
        Line::Unseen => return Ok(Some(phrases::grouped(&view.unseen, &view.tiles))),
        Line::Moves => return Ok(Some(moves(snapshot))),
        Line::Twos => return Ok(Some(table.session.words().offered_twos().join(" "))),
        Line::Help => return Ok(Some(HELP.to_owned())),
        Line::Recall | Line::Leave => return Ok(None),
        _ => return Err(Refusal::invalid("a guest can't change the host's words or files")),
    };
    if command != Command::Undo || snapshot.is_over() {
        check_may_act(snapshot)?;
    }
    Ok(match table.act(snapshot.viewer, command)? {
        Reply::Hint(hint) => Some(hint.sentence(view, |mv| Line::of_move(mv, view))),
        _ => None,
    })
}

fn moves(snapshot: &Snapshot) -> String {
    let describe = |line: &SheetLine| {
        let (name, SheetLine { text, points, total, .. }) = (snapshot.sheet.name(line.seat), line);
        let square = line.coordinate.as_ref().map(|at| format!("{at} ")).unwrap_or_default();
        format!("{name}: {square}{text} {points:+} {total}")
    };
    snapshot.sheet.lines.iter().map(describe).collect::<Vec<_>>().join("\n")
}

fn draft(tiles: &[LaidTile], view: &SeatView) -> Result<Draft, Refusal> {
    let mut draft = Draft::default();
    for LaidTile { square, letter, blank } in tiles {
        let unknown = || Refusal::invalid(format!("there is no {letter:?} tile"));
        let letter = view.tiles.alphabet().letter(letter).ok_or_else(unknown)?;
        let tile = if *blank { Tile::Blank } else { letter.into() };
        draft.lay(*square, tile, view).map_err(Refusal::invalid)?;
        draft.name_blank(*square, letter);
    }
    Ok(draft)
}
