//! The state of a game as `--json` prints it.

use serde::Serialize;
use tilery_crossword::{Draft, Face, Square};
use tilery_session::crossword::Table;

#[derive(Serialize)]
pub struct State<'a> {
    cgp: String,
    to_move: Option<&'a str>,
    rack: String,
    bag: usize,
    players: Vec<Player<'a>>,
    over: bool,
    error: Option<String>,
    game: i64,
    /// Tiles laid one a line and not yet submitted. They still count as on the rack.
    tentative: Vec<String>,
    can_challenge: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    score: i32,
    rank: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    millis_left: Option<i64>,
}

impl<'a> State<'a> {
    pub fn new(
        table: &'a Table,
        draft: &Draft,
        message: Option<&'a str>,
        error: Option<String>,
    ) -> Self {
        let game = table.game();
        let alphabet = game.setup().tiles().alphabet();
        let player = |(seat, rank): (usize, usize)| Player {
            name: &game.seats()[seat].name,
            score: game.scores()[seat],
            rank,
            millis_left: table.millis_left(seat),
        };
        let laid =
            |&(square, face): &(Square, Face)| format!("{square} {}", face.notation(alphabet));
        let mut position = game.position();
        position.hands.iter_mut().for_each(|hand| hand.rack = hand.rack.sorted());
        Self {
            cgp: position.to_string(),
            to_move: (!game.is_over()).then(|| game.seats()[game.on_turn()].name.as_str()),
            rack: alphabet.write_tiles(&position.hands[0].rack),
            bag: game.bag().len(),
            players: game.ranks().into_iter().enumerate().map(player).collect(),
            over: game.is_over(),
            error,
            game: table.id().0,
            tentative: draft.play().placed().iter().map(laid).collect(),
            can_challenge: game.can_challenge(),
            message,
        }
    }
}
