//! A game that is over, and so has no secrets.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Ending, Game, Play, Position, Record};

use super::score_sheet::ScoreSheet;

pub struct FinishedGame {
    pub result: GameResult,
    /// The last board, with the rules and the word list.
    pub position: Position,
    pub last_play: Option<Play>,
    pub sheet: ScoreSheet,
    pub record: Record,
    /// Which of the record's players are people.
    pub people: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub end: End,
    /// The winner first. Those who are tied are in seating order.
    pub ranking: Vec<Placing>,
    /// The highest play that stayed on the board: its word, its points and its player.
    pub best_play: Option<(String, i32, String)>,
}

/// What ended a game. A string is a player's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    WentOut(String),
    Resigned(String),
    OutOfTime(String),
    /// This many turns in a row scored nothing.
    Scoreless(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub name: String,
    pub rank: usize,
    /// What the turns scored.
    pub plays: i64,
    /// What counting the racks added or took.
    pub racks: i32,
    /// What overtime cost, as a negative number.
    pub time: i32,
    /// The final score, the sum of those three.
    pub score: i32,
}

impl FinishedGame {
    pub(super) fn of(game: &Game) -> Option<Self> {
        Some(Self {
            result: GameResult::of(game)?,
            position: game.position(),
            last_play: game.last_play().cloned(),
            sheet: ScoreSheet::of_game(game),
            record: game.record(),
            people: people_in_record(game),
        })
    }
}

impl GameResult {
    pub(super) fn of(game: &Game) -> Option<Self> {
        let (seats, name) = (game.seats().len(), |seat: usize| game.seats()[seat].name.clone());
        let end = match game.ending()? {
            Ending::WentOut(seat) => End::WentOut(name(seat)),
            Ending::Resigned(seat) => End::Resigned(name(seat)),
            Ending::OutOfTime(seat) => End::OutOfTime(name(seat)),
            _ => End::Scoreless(game.setup().rules().scoreless_turns_to_end(seats)),
        };
        let placing = |(seat, rank)| {
            let (racks, time) = (game.rack_adjustment(seat), game.time_adjustment(seat));
            let score = game.scores()[seat];
            let plays = i64::from(score) - i64::from(racks) - i64::from(time);
            Placing { name: name(seat), rank, plays, racks, time, score }
        };
        let mut ranking: Vec<Placing> = game.ranks().into_iter().enumerate().map(placing).collect();
        ranking.sort_by_key(|placing| placing.rank);
        let best_of = |seat| game.best_play(seat).map(|(word, points)| (word, points, name(seat)));
        let best_play = (0..seats).filter_map(best_of).max_by_key(|&(_, points, _)| points);
        Some(Self { end, ranking, best_play })
    }

    /// Whether two players have the same score, and the scores before the racks set them apart.
    pub fn is_tie_broken(&self) -> bool {
        let is_conceded = matches!(self.end, End::Resigned(_) | End::OutOfTime(_));
        let is_broken =
            |[one, next]: &[Placing; 2]| one.score == next.score && one.rank != next.rank;
        !is_conceded && self.ranking.array_windows().any(is_broken)
    }
}

/// Which players of the game's record are people.
fn people_in_record(game: &Game) -> Vec<usize> {
    let is_person = |name: &str| game.seats().iter().any(|s| s.name == name && s.level.is_none());
    let players = game.record().players;
    (0..players.len()).filter(|&player| is_person(&players[player].full_name)).collect()
}
