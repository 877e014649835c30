//! A score sheet: what was played and scored, whether or not it was right.

mod amend;
mod counts;
mod describe;
mod doubts;
mod sight;
mod state;

use serde::{Deserialize, Serialize};
use tilery_tiles::{Rack, Tile};

pub use amend::{Ruling, Unrecordable};
pub(crate) use counts::TileCounts;
pub use describe::Description;
pub use doubts::{Doubt, DoubtKind};
pub(crate) use state::SheetState;

use crate::position::less;
use crate::{Hand, Move, Play, Position};

/// A game as it was written down. Racks may be partial and scores wrong; [`Record::doubts`] lists
/// what disagrees with the board. [`Record::from_gcg`] reads one, [`Record::export`] writes it for
/// any program, and `Display` writes it to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The players, in playing order.
    pub players: Vec<Player>,
    /// The tile set, layout and rules, and the board and scores before the first entry. Its hands
    /// are in the order of `players`.
    pub start: Position,
    /// What happened, in order.
    pub entries: Vec<Entry>,
    /// What is known of each player's rack after the last entry.
    pub last_racks: Vec<Rack>,
    /// The player who resigned or ran out of time, if one did.
    pub conceded: Option<usize>,
    /// The `title`, `description` and `id`, and each `note` on the whole game, as name and text.
    pub labels: Vec<(String, String)>,
}

/// One of the players of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name on each of their lines. It has no spaces.
    pub nickname: String,
    /// Their name in full.
    pub full_name: String,
}

/// One line of a score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Whose line it is.
    pub player: usize,
    /// Those of their tiles that are known.
    pub rack: Rack,
    /// What happened.
    pub kind: EntryKind,
    /// The points written for it.
    pub points: i32,
    /// The player's score written after it.
    pub total: i32,
    /// Remarks on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// What an [`Entry`] records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EntryKind {
    /// A play, an exchange of known tiles, or a pass.
    Move(Move),
    /// An exchange of this many unknown tiles.
    HiddenExchange(usize),
    /// The player's last play came off the board.
    Withdrawal,
    /// The player's last play survived a challenge.
    ChallengeBonus,
    /// The player went out, and gains for these tiles of the others.
    RackGain(Vec<Tile>),
    /// The player loses these tiles of their own.
    RackLoss(Vec<Tile>),
    /// The player went over their time.
    TimePenalty,
}

impl Player {
    /// A player called `name`, with a nickname made from it.
    pub fn new(name: &str) -> Self {
        let nickname = name.replace(|c: char| c.is_whitespace() || c.is_control() || c == ':', "_");
        Self { nickname, full_name: name.to_owned() }
    }

    /// The name to show: the nickname, unless that is only the full name without its spaces.
    pub fn name(&self) -> &str {
        let made_from_name = Self::new(&self.full_name).nickname == self.nickname;
        if made_from_name { &self.full_name } else { &self.nickname }
    }
}

impl Entry {
    /// The note that tells a turn lost by challenging from a pass, which GCG writes alike.
    pub(crate) const LOST_TURN: &str = "Lost the turn by challenging a valid play.";
    /// The tag that Macondo and Woogles put in a note, to the same end.
    const LOST_TURN_TAG: &str = "#unsuccessful-challenge";

    /// A line without notes.
    pub(crate) fn new(player: usize, rack: Rack, kind: EntryKind, points: i32, total: i32) -> Self {
        Self { player, rack, kind, points, total, notes: Vec::new() }
    }

    /// The play, if the line is one.
    pub fn play(&self) -> Option<&Play> {
        if let EntryKind::Move(mv) = &self.kind { mv.play() } else { None }
    }

    /// Whether the line is a turn, as opposed to a correction of the score.
    pub fn is_turn(&self) -> bool {
        matches!(self.kind, EntryKind::Move(_) | EntryKind::HiddenExchange(_))
    }

    /// Whether the line is a turn that was lost by challenging a valid play.
    pub fn is_lost_turn(&self) -> bool {
        let is_pass = self.kind == EntryKind::Move(Move::Pass);
        let says_so = |note: &String| {
            note.starts_with(Self::LOST_TURN) || is_pass && note.contains(Self::LOST_TURN_TAG)
        };
        self.notes.iter().any(says_so)
    }

    /// Whether the line belongs to the counting at the end of a game.
    pub fn is_adjustment(&self) -> bool {
        use EntryKind::{RackGain, RackLoss, TimePenalty};
        matches!(self.kind, RackGain(_) | RackLoss(_) | TimePenalty)
    }
}

impl Record {
    /// A sheet with nothing on it yet. `start` is given a hand for each player.
    pub fn new(players: Vec<Player>, mut start: Position) -> Self {
        start.hands.resize_with(players.len(), Hand::default);
        Self {
            last_racks: vec![Rack::default(); players.len()],
            players,
            start,
            entries: Vec::new(),
            conceded: None,
            labels: Vec::new(),
        }
    }

    /// A sheet that begins at `position`, whose racks it knows. The players are named by number.
    pub fn of_position(position: Position) -> Self {
        let player = |number| Player::new(&format!("Player {number}"));
        let last_racks = position.hands.iter().map(|hand| hand.rack.clone()).collect();
        Self { last_racks, ..Self::new((1..=position.hands.len()).map(player).collect(), position) }
    }

    /// Each player's last written score.
    pub fn scores(&self) -> Vec<i32> {
        self.state_after(self.entries.len()).scores
    }

    /// Whether the racks have been counted, or a player has conceded.
    pub fn is_over(&self) -> bool {
        let is_count =
            |entry: &Entry| matches!(entry.kind, EntryKind::RackGain(_) | EntryKind::RackLoss(_));
        self.conceded.is_some() || self.entries.iter().any(is_count)
    }

    /// Those with the highest score, apart from one who conceded. A sheet doesn't say by which rules a
    /// tie is broken, so all who share it are named.
    pub fn leaders(&self) -> Vec<usize> {
        let scores = self.scores();
        let stayed = (0..scores.len()).filter(|&player| self.conceded != Some(player));
        let best = stayed.clone().map(|player| scores[player]).max();
        stayed.filter(|&player| Some(scores[player]) == best).collect()
    }

    /// Whose turn it is after that many entries.
    pub fn on_turn(&self, entries: usize) -> usize {
        let next = self.entries.get(entries).filter(|entry| entry.is_turn());
        next.map_or_else(|| self.state_after(entries).on_turn, |entry| entry.player)
    }

    /// The position after that many entries, with as much of each rack as later lines give away.
    pub fn position(&self, entries: usize) -> Position {
        let state = self.state_after(entries);
        let hand = |(player, shown): (usize, Rack)| {
            let mut rack = self.rack(player, entries);
            // The next line may give less of the rack than was shown.
            let unlisted = less(&shown, &rack);
            if unlisted.len() <= rack.room() {
                rack.add(&unlisted);
            }
            Hand { rack, shown, score: state.scores[player], millis_left: None }
        };
        let mut position = Position {
            board: state.board,
            scoreless_turns: state.scoreless_turns,
            previous: state.previous,
            hands: state.shown.into_iter().enumerate().map(hand).collect(),
            ..self.start.clone()
        };
        position.hands.rotate_left(self.on_turn(entries) % self.players.len().max(1));
        // Racks are written down less carefully than plays, so they give way first.
        for hand in (0..position.hands.len()).rev() {
            if position.check().is_err() {
                position.hands[hand].rack = Rack::default();
            }
        }
        position
    }

    /// What is known of a player's rack after that many entries: what their next line shows.
    fn rack(&self, player: usize, entries: usize) -> Rack {
        let next = self.entries.iter().skip(entries).find(|entry| entry.player == player);
        match next.map(|entry| (&entry.kind, &entry.rack)) {
            // That line gives the rack from before the play which is still on the board.
            Some((EntryKind::Withdrawal, _)) => Rack::default(),
            Some((EntryKind::Move(mv), rack)) if rack.without(&mv.tiles()).is_err() => {
                mv.tiles().into()
            }
            Some((_, rack)) => rack.clone(),
            None => self.last_racks.get(player).cloned().unwrap_or_default(),
        }
    }

    /// What that many entries add up to.
    pub(crate) fn state_after(&self, entries: usize) -> SheetState {
        let mut state = SheetState::new(&self.start);
        for entry in self.entries.iter().take(entries) {
            state.advance(entry);
        }
        state
    }
}
