//! Checking a score sheet against its own board.

use serde::Serialize;
use tilery_tiles::Rack;

use super::SheetState;
use crate::{Entry, EntryKind, Play, Record, Score, tile_name};

/// Something in a [`Record`] that can't be right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The index of the entry.
    pub entry: usize,
    /// What sort of slip it is.
    pub kind: DoubtKind,
    /// What is wrong, in words.
    pub message: String,
}

/// The sorts of [`Doubt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DoubtKind {
    /// The points of a play or a withdrawal are not what the board gives.
    Score,
    /// The running total doesn't add up.
    Total,
    /// The rack can't be read, or lacks a tile that was played.
    Rack,
    /// The play misses the centre, or touches nothing.
    Placement,
    /// The board has more of a tile than the set.
    Tiles,
    /// A line of a file is not used, or is taken as text though it looks like more.
    Unused,
}

impl Record {
    /// Every disagreement between the sheet and the board, in order. Words are not looked up.
    pub fn doubts(&self) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        let mut state = SheetState::new(&self.start);
        let mut last_score = 0;
        for (index, entry) in self.entries.iter().enumerate() {
            let mut doubt = |kind, message| doubts.push(Doubt { entry: index, kind, message });
            let due = match (entry.play(), &entry.kind) {
                (Some(play), _) => {
                    last_score = self.score(play, &state);
                    last_score
                }
                (None, EntryKind::Withdrawal) => -last_score,
                (None, _) => entry.points,
            };
            let before = state.scores.get(entry.player).copied().unwrap_or_default();
            let (points, total) = (entry.points, entry.total);
            if points != due {
                let message = format!("{points:+} is recorded, but the board gives {due:+}");
                doubt(DoubtKind::Score, message);
            } else if before.checked_add(points) != Some(total) {
                doubt(DoubtKind::Total, format!("{before} {points:+} doesn't make {total}"));
            }
            if let Some(message) = self.lacking_tile(entry) {
                doubt(DoubtKind::Rack, message);
            }
            if let Some(Err(misplaced)) = entry.play().map(|play| state.board.check(play)) {
                doubt(DoubtKind::Placement, misplaced.to_string());
            }
            state.advance(entry);
            if let Some(message) = entry.play().and_then(|play| self.extra_tile(play, &state)) {
                doubt(DoubtKind::Tiles, message);
            }
        }
        doubts
    }

    pub(crate) fn score(&self, play: &Play, state: &SheetState) -> i32 {
        let start = &self.start;
        Score::of(play, &state.board, &start.layout, &start.tiles, start.rules.bingo_bonus).total()
    }

    /// A message if the move uses more tiles that the rack doesn't show than the rack has unknown
    /// ones. A rack written as five tiles excuses two.
    fn lacking_tile(&self, entry: &Entry) -> Option<String> {
        let EntryKind::Move(mv) = &entry.kind else { return None };
        let mut rack: Rack = entry.rack.clone();
        let mut lacking = Vec::new();
        for tile in mv.tiles() {
            match rack.without(&[tile]) {
                Ok(left) => rack = left,
                Err(_) => lacking.push(tile),
            }
        }
        let &tile = lacking.get(entry.rack.room())?;
        Some(format!("the rack lacks the {} that leaves it", tile_name(tile, &self.start.tiles)))
    }

    /// A message if `play` puts more of a tile on the board than the set has.
    fn extra_tile(&self, play: &Play, after: &SheetState) -> Option<String> {
        let set = &self.start.tiles;
        let on_board = |tile| after.board.placed().filter(|(_, face)| face.tile() == tile).count();
        let tile =
            play.tiles().into_iter().find(|&tile| on_board(tile) > set.count(tile) as usize)?;
        let (name, count) = (tile_name(tile, set), set.count(tile));
        Some(format!("the board has {} of {name}, and the tile set only {count}", on_board(tile)))
    }
}
