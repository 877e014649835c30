//! A game as one guest is sent it: the text mode's state, and all that their page draws.

use serde::Serialize;
use tilery_crossword::{Face, Play, SeatView, Square};
use tilery_tiles::Tile;

use super::afterwards::ReviewProgress;
use super::guests::LaidTile;
use super::table::SharedTable;
use super::undo::UndoRequest;
use crate::crossword::{
    End, Failure, GameResult, Phase, Placing, PlayerState, SeatId, Snapshot, State, UndoState,
    Viewer, YOU, phrases,
};
use crate::wording::{sentence, short_names};

/// What the others call a player whose name is "You".
const HOST: &str = "Host";

#[derive(Serialize)]
pub struct GuestState {
    #[serde(flatten)]
    state: State,
    seat: Option<SeatId>,
    revision: i64,
    page: Page,
}

/// This part is only for the page, which is always of the same version.
#[derive(Serialize)]
struct Page {
    seats: Vec<SeatState>,
    on_turn: SeatId,
    is_clock_running: bool,
    is_waiting_to_start: bool,
    /// In reading order: `3W`, `2L` or nothing.
    premiums: Vec<String>,
    board: Vec<LaidTile>,
    last_play: Vec<Square>,
    /// Each kind of tile in the set. The blank's letter is `?`.
    kinds: Vec<Kind>,
    hand: Vec<String>,
    moves: Vec<SheetRow>,
    may: May,
    /// One more scoreless turn ends the game.
    is_last_chance: bool,
    undo: Option<UndoRequest>,
    rules: Vec<String>,
    challenge_rule: String,
    trouble: Option<String>,
    result: Option<PageResult>,
}

#[derive(Serialize)]
struct SeatState {
    label: String,
    /// Only a device can be.
    is_connected: Option<bool>,
    is_computer: bool,
}

#[derive(Serialize)]
struct Kind {
    letter: String,
    /// As it is typed in a line.
    notation: String,
    points: u32,
    unseen: usize,
}

#[derive(Serialize)]
struct SheetRow {
    seat: SeatId,
    coordinate: Option<String>,
    text: String,
    points: i32,
    total: i32,
}

#[derive(Serialize)]
struct May {
    play: bool,
    exchange: bool,
    challenge: bool,
    accept: bool,
    undo: bool,
}

#[derive(Serialize)]
struct PageResult {
    verdict: String,
    ending: String,
    ranking: Vec<Placing>,
    best_play: Option<(String, i32, String)>,
    review: Option<ReviewProgress>,
    /// The secret of this guest's link to the rematch, once there is one.
    rematch: Option<String>,
}

impl GuestState {
    pub(super) fn of(table: &SharedTable, viewer: Viewer) -> Self {
        let (session, snapshot) = (&table.session, table.session.snapshot(viewer));
        let position = session.position_seen_by(viewer);
        let mut state = State::new(session.id(), &snapshot, position, &Default::default());
        state.rack = snapshot.view.tiles.alphabet().write_tiles(&snapshot.view.rack.sorted());
        let page = Page::of(table, &snapshot);
        Self { state, seat: viewer.seat(), revision: session.revision(), page }
    }

    pub(super) fn with_message(mut self, message: Option<String>) -> Self {
        self.state.message = message;
        self
    }
}

impl Page {
    fn of(table: &SharedTable, snapshot: &Snapshot) -> Self {
        let (view, labels) = (&snapshot.view, labels(snapshot));
        let seat = |(player, label): (&PlayerState, &String)| {
            let viewer = Viewer::Seat(player.seat);
            let is_connected = table.link_of(viewer).map(|_| table.pages_of(viewer) > 0);
            SeatState { label: label.clone(), is_connected, is_computer: player.level.is_some() }
        };
        let premium = |square| view.layout.premium(square).map(|it| it.to_string());
        let laid = |(square, Face { letter, blank }): (Square, Face)| LaidTile {
            square,
            letter: spelling(letter.into(), view),
            blank,
        };
        let kind = |tile| Kind {
            letter: spelling(tile, view),
            notation: view.tiles.alphabet().notation(tile),
            points: view.tiles.points(tile),
            unseen: view.unseen.count(tile),
        };
        let last_play = snapshot.last_play.as_ref().map(Play::placed).unwrap_or_default();
        Self {
            seats: snapshot.players.iter().zip(&labels).map(seat).collect(),
            on_turn: snapshot.on_turn,
            is_clock_running: table.session.is_clock_running(),
            is_waiting_to_start: table.is_waiting_to_start(),
            premiums: Square::all().map(|square| premium(square).unwrap_or_default()).collect(),
            board: view.board.placed().map(laid).collect(),
            last_play: last_play.iter().map(|&(square, _)| square).collect(),
            kinds: view.tiles.tiles().map(kind).collect(),
            hand: view.rack.iter().map(|&tile| spelling(tile, view)).collect(),
            moves: rows(snapshot),
            may: May::of(snapshot),
            is_last_chance: view.is_last_chance(),
            undo: table.undo.clone(),
            rules: phrases::game_rules(snapshot, table.session.words().settings().family),
            challenge_rule: phrases::challenge_rule(view.rules.challenge),
            trouble: table.trouble.as_ref().map(|(failure, _)| trouble(failure)),
            result: match &snapshot.phase {
                Phase::Over(result) => Some(PageResult::of(result, table, snapshot, &labels)),
                _ => None,
            },
        }
    }
}

impl May {
    fn of(snapshot: &Snapshot) -> Self {
        let is_playing = snapshot.viewer.seat().is_some() && !snapshot.is_over();
        Self {
            play: snapshot.may_move(),
            exchange: snapshot.may_move() && snapshot.check_exchange().is_ok(),
            challenge: snapshot.may_challenge(),
            accept: snapshot.is_viewers_turn() && snapshot.phase == Phase::Acceptance,
            undo: is_playing && snapshot.undo != UndoState::Impossible,
        }
    }
}

impl PageResult {
    fn of(
        result: &GameResult,
        table: &SharedTable,
        snapshot: &Snapshot,
        labels: &[String],
    ) -> Self {
        let mut result = result.clone();
        let mut names: Vec<&mut String> =
            result.ranking.iter_mut().map(|it| &mut it.name).collect();
        names.extend(result.best_play.as_mut().map(|(_, _, name)| name));
        if let End::WentOut(name) | End::Resigned(name) | End::OutOfTime(name) = &mut result.end {
            names.push(name);
        }
        for name in names {
            if let Some(seat) = snapshot.players.iter().position(|player| player.name == *name) {
                name.clone_from(&labels[seat]);
            }
        }
        Self {
            verdict: phrases::verdict(&result),
            ending: phrases::ending(&result),
            ranking: result.ranking,
            best_play: result.best_play,
            review: table.review.progress(),
            rematch: table.link_of(snapshot.viewer).and_then(|link| link.rematch.clone()),
        }
    }
}

/// The players as the viewer knows them: they themselves are "You", and nobody else is.
pub fn labels(snapshot: &Snapshot) -> Vec<String> {
    let short = short_names(snapshot.players.iter().map(|player| player.name.as_str()));
    let label = |(player, short): (&PlayerState, String)| {
        if snapshot.viewer == Viewer::Seat(player.seat) {
            YOU.to_owned()
        } else if short == YOU {
            HOST.to_owned()
        } else {
            short
        }
    };
    snapshot.players.iter().zip(short).map(label).collect()
}

fn spelling(tile: Tile, view: &SeatView) -> String {
    tile.letter().map_or("?", |letter| view.tiles.alphabet().spelling(letter)).to_owned()
}

fn rows(snapshot: &Snapshot) -> Vec<SheetRow> {
    let lines = snapshot.sheet.lines.iter().cloned();
    lines
        .map(|it| SheetRow {
            seat: it.seat,
            coordinate: it.coordinate,
            text: it.text,
            points: it.points,
            total: it.total,
        })
        .collect()
}

fn trouble(failure: &Failure) -> String {
    match failure {
        Failure::NotSaved(_) => "The host can't write to its disk, and keeps trying.".to_owned(),
        Failure::SearchFailed(_) => sentence(failure) + ".",
        _ => "Something has gone wrong at the host.".to_owned(),
    }
}
