//! Following a score sheet line by line.

use tilery_tiles::Rack;

use crate::position::less;
use crate::{Board, Entry, EntryKind, Hand, Move, Play, Position, Previous};

/// What the lines so far add up to. It takes every line at its word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetState {
    pub(crate) board: Board,
    pub(crate) scores: Vec<i32>,
    /// For each player, the tiles that everyone knows them to hold.
    pub(crate) shown: Vec<Rack>,
    pub(crate) on_turn: usize,
    pub(crate) scoreless_turns: u32,
    pub(crate) previous: Option<Previous>,
    /// The latest play, unless it came off.
    pub(crate) last_play: Option<LastPlay>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastPlay {
    pub(crate) player: usize,
    pub(crate) play: Play,
    scoreless_turns_before: u32,
}

impl SheetState {
    /// The state at `start`, whose hands are taken to be in seating order.
    pub(crate) fn new(start: &Position) -> Self {
        Self {
            board: start.board.clone(),
            scores: start.hands.iter().map(|hand| hand.score).collect(),
            shown: start.hands.iter().map(Hand::still_shown).collect(),
            on_turn: 0,
            scoreless_turns: start.scoreless_turns,
            previous: None,
            last_play: None,
        }
    }

    /// Adds one more line.
    pub(crate) fn advance(&mut self, entry: &Entry) {
        let Some(score) = self.scores.get_mut(entry.player) else { return };
        *score = entry.total;
        if entry.is_turn() {
            self.on_turn = (entry.player + 1) % self.scores.len();
        }
        match &entry.kind {
            EntryKind::Move(Move::Play(play)) => {
                self.board.put(play);
                self.shown[entry.player] = less(&self.shown[entry.player], &play.tiles());
                self.previous = Some(Previous::Play(play.clone()));
                self.last_play = Some(LastPlay {
                    player: entry.player,
                    play: play.clone(),
                    scoreless_turns_before: std::mem::take(&mut self.scoreless_turns),
                });
            }
            EntryKind::Move(Move::Exchange(tiles)) => self.exchange(entry.player, tiles.len()),
            EntryKind::HiddenExchange(count) => self.exchange(entry.player, *count),
            EntryKind::Move(Move::Pass) => self.scoreless(Previous::Pass),
            EntryKind::Withdrawal => {
                if let Some(last) = self.last_play.take() {
                    self.board.lift(&last.play);
                    self.shown[last.player].add(&last.play.tiles());
                    self.scoreless_turns = last.scoreless_turns_before;
                    self.scoreless(Previous::Pass);
                }
            }
            EntryKind::ChallengeBonus
            | EntryKind::RackGain(_)
            | EntryKind::RackLoss(_)
            | EntryKind::TimePenalty => {}
        }
    }

    /// Nobody else sees which tiles go back, so none is known to stay.
    fn exchange(&mut self, player: usize, count: usize) {
        self.shown[player] = Rack::default();
        self.scoreless(Previous::Exchange(count));
    }

    fn scoreless(&mut self, turn: Previous) {
        self.scoreless_turns = self.scoreless_turns.saturating_add(1);
        self.previous = Some(turn);
    }
}
