//! Crossword's views, positions and records as data, for snapshots and requests.
//!
//! Each module is for `#[serde(with = "...")]`. The rules crate has no serde for these types, since
//! that would make their form a promise. Here both ends are always the same program.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tilery_crossword::{
    Board, Doubt, Entry, Goal, Hand, Layout, Move, Play, Player, Position, Previous, Puzzle,
    Record, Rules, SeatView,
};
use tilery_tiles::{Bag, Rack, Tile, TileSet};

/// Declares the module that sends `$whole` as `$data`.
macro_rules! sent_as {
    ($module:ident: $whole:ty => $data:ty) => {
        pub mod $module {
            use super::*;

            pub fn serialize<S: Serializer>(whole: &$whole, to: S) -> Result<S::Ok, S::Error> {
                <$data>::from(whole).serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<$whole, D::Error> {
                <$data>::deserialize(from).map(Into::into)
            }
        }
    };
}

sent_as!(view: SeatView => ViewData);
sent_as!(record: Record => RecordData);

/// For `#[serde(serialize_with = "...")]`.
pub fn serialize_position<S: Serializer>(position: &Position, to: S) -> Result<S::Ok, S::Error> {
    PositionData::from(position).serialize(to)
}

/// For the same: each doubt's entry, kind and message.
pub fn serialize_doubts<S: Serializer>(doubts: &[Doubt], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(doubts.iter().map(|doubt| (doubt.entry, doubt.kind, &doubt.message)))
}

#[derive(Clone, Serialize, Deserialize)]
struct PositionData {
    board: Board,
    layout: Layout,
    tiles: Arc<TileSet>,
    rules: Rules,
    /// Each player's rack, shown tiles, score and clock.
    hands: Vec<(Rack, Rack, i32, Option<i64>)>,
    scoreless_turns: u32,
    previous: Option<PreviousTurn>,
    words: Option<String>,
}

impl From<&Position> for PositionData {
    fn from(position: &Position) -> Self {
        let hand =
            |hand: &Hand| (hand.rack.clone(), hand.shown.clone(), hand.score, hand.millis_left);
        Self {
            board: position.board.clone(),
            layout: position.layout.clone(),
            tiles: position.tiles.clone(),
            rules: position.rules,
            hands: position.hands.iter().map(hand).collect(),
            scoreless_turns: position.scoreless_turns,
            previous: position.previous.as_ref().map(Into::into),
            words: position.words.clone(),
        }
    }
}

impl From<PositionData> for Position {
    fn from(data: PositionData) -> Self {
        let mut position = Self::new(data.tiles, data.hands.len());
        for (hand, sent) in position.hands.iter_mut().zip(data.hands) {
            (hand.rack, hand.shown, hand.score, hand.millis_left) = sent;
        }
        position.board = data.board;
        position.layout = data.layout;
        position.rules = data.rules;
        position.scoreless_turns = data.scoreless_turns;
        position.previous = data.previous.map(Into::into);
        position.words = data.words;
        position
    }
}

/// A position with no tile that the viewer doesn't know, and what they know of the other tiles.
#[derive(Serialize, Deserialize)]
struct ViewData {
    position: PositionData,
    /// How many tiles each opponent holds.
    held: Vec<usize>,
    bag: usize,
    unseen: Vec<Tile>,
}

impl From<&SeatView> for ViewData {
    fn from(view: &SeatView) -> Self {
        let mut hands = vec![(view.rack.clone(), Rack::default(), view.score, view.millis_left)];
        let others = view.opponents.iter().zip(&view.known);
        hands
            .extend(others.map(|(other, known)| (known.clone(), known.clone(), other.score, None)));
        let position = PositionData {
            board: view.board.clone(),
            layout: view.layout.clone(),
            tiles: view.tiles.clone(),
            rules: view.rules,
            hands,
            scoreless_turns: view.scoreless_turns,
            previous: view.previous.as_ref().map(Into::into),
            words: None,
        };
        let held = view.opponents.iter().map(|other| other.tiles).collect();
        Self { position, held, bag: view.bag, unseen: view.unseen.tiles().collect() }
    }
}

impl From<ViewData> for SeatView {
    fn from(data: ViewData) -> Self {
        let mut view = Position::from(data.position).view();
        for (opponent, held) in view.opponents.iter_mut().zip(data.held) {
            opponent.tiles = held;
        }
        view.bag = data.bag;
        view.unseen = Bag::default();
        view.unseen.put_back(&data.unseen);
        view
    }
}

#[derive(Serialize, Deserialize)]
struct RecordData {
    /// Each nickname and full name.
    players: Vec<(String, String)>,
    start: PositionData,
    entries: Vec<Entry>,
    last_racks: Vec<Rack>,
    conceded: Option<usize>,
    labels: Vec<(String, String)>,
}

impl From<&Record> for RecordData {
    fn from(record: &Record) -> Self {
        let names = |player: &Player| (player.nickname.clone(), player.full_name.clone());
        Self {
            players: record.players.iter().map(names).collect(),
            start: (&record.start).into(),
            entries: record.entries.clone(),
            last_racks: record.last_racks.clone(),
            conceded: record.conceded,
            labels: record.labels.clone(),
        }
    }
}

impl From<RecordData> for Record {
    fn from(data: RecordData) -> Self {
        let player = |(nickname, full_name): (String, String)| {
            let mut player = Player::new(&full_name);
            player.nickname = nickname;
            player
        };
        let mut record =
            Self::new(data.players.into_iter().map(player).collect(), data.start.into());
        record.entries = data.entries;
        record.last_racks = data.last_racks;
        record.conceded = data.conceded;
        record.labels = data.labels;
        record
    }
}

/// It has no module, since puzzles are also sent alone and in lists.
#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleData {
    position: PositionData,
    goal: Goal,
    answer: Move,
}

impl From<&Puzzle> for PuzzleData {
    fn from(puzzle: &Puzzle) -> Self {
        let (goal, answer) = (puzzle.goal.clone(), puzzle.answer.clone());
        Self { position: (&puzzle.position).into(), goal, answer }
    }
}

impl From<PuzzleData> for Puzzle {
    fn from(data: PuzzleData) -> Self {
        Self::new(data.position.into(), data.goal, data.answer)
    }
}

#[derive(Clone, Serialize, Deserialize)]
enum PreviousTurn {
    Play(Play),
    Exchange(usize),
    Pass,
}

impl From<&Previous> for PreviousTurn {
    fn from(previous: &Previous) -> Self {
        match previous {
            Previous::Play(play) => Self::Play(play.clone()),
            Previous::Exchange(tiles) => Self::Exchange(*tiles),
            _ => Self::Pass,
        }
    }
}

impl From<PreviousTurn> for Previous {
    fn from(previous: PreviousTurn) -> Self {
        match previous {
            PreviousTurn::Play(play) => Self::Play(play),
            PreviousTurn::Exchange(tiles) => Self::Exchange(tiles),
            PreviousTurn::Pass => Self::Pass,
        }
    }
}
