//! The state of a game as `--json` prints it, and as the host sends it.

use serde::Serialize;
use tilery_crossword::{Draft, Face, Position, Square};
use tilery_store::crossword::GameId;

use super::snapshot::{PlayerState, Snapshot};

#[derive(Serialize)]
pub struct State {
    cgp: String,
    to_move: Option<String>,
    pub(super) rack: String,
    bag: usize,
    players: Vec<Player>,
    over: bool,
    pub error: Option<String>,
    game: i64,
    /// Tiles laid one a line and not yet submitted. They still count as on the rack.
    tentative: Vec<String>,
    can_challenge: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

#[derive(Serialize)]
struct Player {
    name: String,
    score: i32,
    rank: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    millis_left: Option<i64>,
}

impl State {
    /// With no error and no message. `position` has the racks that may be shown.
    pub fn new(id: GameId, snapshot: &Snapshot, mut position: Position, draft: &Draft) -> Self {
        for hand in &mut position.hands {
            hand.rack = hand.rack.sorted();
        }
        let alphabet = position.tiles.alphabet();
        let player = |player: &PlayerState| Player {
            name: player.name.clone(),
            score: player.score,
            rank: player.rank,
            millis_left: player.millis_left,
        };
        let laid =
            |&(square, face): &(Square, Face)| format!("{square} {}", face.notation(alphabet));
        Self {
            cgp: position.to_string(),
            to_move: (!snapshot.is_over()).then(|| snapshot.player_on_turn().name.clone()),
            rack: alphabet.write_tiles(&position.hands[0].rack),
            bag: snapshot.bag,
            players: snapshot.players.iter().map(player).collect(),
            over: snapshot.is_over(),
            error: None,
            game: id.0,
            tentative: draft.play().placed().iter().map(laid).collect(),
            can_challenge: snapshot.is_open_to_challenge,
            message: None,
        }
    }
}
