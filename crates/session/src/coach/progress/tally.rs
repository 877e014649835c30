//! The few figures of a finished game that progress is drawn from. They are stored under these names.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tilery_crossword::{EntryKind, Game, Record, Seat, Strength};
use tilery_tiles::Rack;

use crate::coach::annotation::Occasion;
use crate::coach::{digest, points};

#[derive(Serialize, Deserialize)]
pub(in crate::coach) struct Tally {
    /// In the order of the record's players.
    pub seats: Vec<SeatTally>,
    /// The day that the record itself gives.
    pub date: Option<Date>,
    /// The player who gave up or ran out of time.
    pub conceded: Option<usize>,
    pub digest: i64,
}

#[derive(Serialize, Deserialize)]
pub(in crate::coach) struct SeatTally {
    /// The name to show, and then the full one if that is another.
    pub names: Vec<String>,
    /// That of a computer.
    pub level: Option<u8>,
    pub score: i32,
    pub is_winner: bool,
    pub bingos: u32,
    pub losses: Losses,
}

/// The equity that a player lost, in the turns that could be judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    pub turns: u32,
    /// In the order of [`Cause::ALL`].
    points: [f32; 4],
}

/// What a loss is put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Words,
    Leave,
    Board,
    Endgame,
}

impl Tally {
    /// With no losses yet. `game` is the one that `record` is of, if it was played here.
    pub fn of(record: &Record, game: Option<&Game>) -> Self {
        let winner = winner(record, game);
        let seat = |(at, score): (usize, i32)| {
            let player = &record.players[at];
            let mut names = vec![player.name().to_owned(), player.full_name.clone()];
            names.dedup();
            let seat = game
                .and_then(|game| game.seats().iter().find(|seat| seat.name == player.full_name));
            let level = seat.and_then(Seat::strength).map(Strength::number);
            SeatTally {
                names,
                level,
                score,
                is_winner: winner == Some(at),
                bingos: bingos(record, at),
                losses: Losses::default(),
            }
        };
        Self {
            seats: record.scores().into_iter().enumerate().map(seat).collect(),
            date: Occasion::of(record).day(),
            conceded: record.conceded,
            digest: digest::of_game(record),
        }
    }
}

/// The player who beat all the others.
fn winner(record: &Record, game: Option<&Game>) -> Option<usize> {
    let leaders: Vec<usize> = match game {
        Some(game) => {
            let firsts = game.ranks().into_iter().enumerate().filter(|&(_, rank)| rank == 1);
            let place = |name: &str| record.players.iter().position(|it| it.full_name == name);
            firsts.filter_map(|(seat, _)| place(&game.seats()[seat].name)).collect()
        }
        None => record.leaders(),
    };
    (leaders.len() == 1 && record.players.len() > 1).then(|| leaders[0])
}

/// Those of `player` that stayed on the board.
fn bingos(record: &Record, player: usize) -> u32 {
    let stood = |&at: &usize| {
        let entry = &record.entries[at];
        entry.player == player
            && entry.play().is_some_and(|play| play.placed().len() == Rack::SIZE)
            && record.entries.get(at + 1).is_none_or(|next| next.kind != EntryKind::Withdrawal)
    };
    (0..record.entries.len()).filter(stood).count() as u32
}

impl Losses {
    pub(in crate::coach) fn add_turn(&mut self, cause: Cause, points: f32) {
        self.turns += 1;
        self.points[cause as usize] += points;
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            turns: self.turns + other.turns,
            points: std::array::from_fn(|at| self.points[at] + other.points[at]),
        }
    }

    /// All the points lost, or `None` if no turn was judged.
    pub fn total(&self) -> Option<f32> {
        (self.turns > 0).then(|| self.points.iter().sum())
    }

    pub fn per_turn(&self) -> Option<f32> {
        Some(self.total()? / self.turns as f32)
    }

    pub fn lost_to(&self, cause: Cause) -> Option<f32> {
        (self.turns > 0).then_some(self.points[cause as usize])
    }

    /// `Of 9.5 points lost a turn lately, the most goes to the leave: the tiles that were kept.`
    pub fn sentence(&self) -> Option<String> {
        let (lost, cause) = (points(self.per_turn()?), self.largest()?);
        Some(format!(
            "Of {lost} points lost a turn lately, the most goes to {}: {}.",
            cause.in_a_sentence(),
            cause.explanation()
        ))
    }

    /// The cause that cost the most, if any cost something.
    pub fn largest(&self) -> Option<Cause> {
        let points = |cause: &Cause| self.points[*cause as usize];
        Cause::ALL
            .into_iter()
            .filter(|cause| points(cause) > 0.0)
            .max_by(|a, b| points(a).total_cmp(&points(b)))
    }
}

impl Cause {
    pub const ALL: [Self; 4] = [Self::Words, Self::Leave, Self::Board, Self::Endgame];

    pub fn name(self) -> &'static str {
        match self {
            Self::Words => "word knowledge",
            Self::Leave => "leave",
            Self::Board => "board",
            Self::Endgame => "endgame",
        }
    }

    fn in_a_sentence(self) -> String {
        if self == Self::Words { self.name().to_owned() } else { format!("the {}", self.name()) }
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::Words => "bingos and rare words that were there to play",
            Self::Leave => "the tiles that were kept",
            Self::Board => "better places for everyday words",
            Self::Endgame => "the last turns, with the bag empty",
        }
    }
}
