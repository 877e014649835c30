//! How many tiles are in the bag and on each rack, which every player can work out.

use tilery_tiles::Rack;

use crate::{Entry, EntryKind, Record};

pub(crate) struct TileCounts {
    pub(crate) bag: usize,
    /// By player.
    pub(crate) held: Vec<usize>,
    /// Both as they were before the latest play.
    before_play: (usize, Vec<usize>),
}

impl TileCounts {
    /// With too few tiles to fill every rack, the unknown ones go to the other players first.
    pub(crate) fn at_start(record: &Record) -> Self {
        let start = record.position(0);
        let mut held: Vec<usize> = start.hands.iter().map(|hand| hand.rack.len()).collect();
        let placed = start.board.placed().count() + held.iter().sum::<usize>();
        let mut bag = start.tiles.total().saturating_sub(placed);
        for held in held.iter_mut().rev() {
            let unknown = Rack::SIZE.saturating_sub(*held).min(bag);
            (*held, bag) = (*held + unknown, bag - unknown);
        }
        held.rotate_right(record.on_turn(0) % record.players.len().max(1));
        Self { before_play: (bag, held.clone()), bag, held }
    }

    pub(crate) fn advance(&mut self, entry: &Entry) {
        if entry.kind == EntryKind::Withdrawal {
            (self.bag, self.held) = self.before_play.clone();
        } else if let Some(play) = entry.play().filter(|_| entry.player < self.held.len()) {
            self.before_play = (self.bag, self.held.clone());
            let (laid, held) = (play.placed().len(), &mut self.held[entry.player]);
            let drawn = laid.min(self.bag);
            *held = (*held + drawn).saturating_sub(laid);
            self.bag -= drawn;
        }
    }
}
