//! What one player could see of a score sheet.

use tilery_tiles::Rack;

use super::TileCounts;
use crate::{Entry, EntryKind, Move, Record, SeatView};

impl Record {
    /// What the player on turn saw after that many entries. The bag and the other racks have their
    /// true sizes even if this rack is partial; see [`SeatView::unknown_tiles`].
    pub fn view(&self, entries: usize) -> SeatView {
        let mut view = self.position(entries).view();
        let mut counts = TileCounts::at_start(self);
        for entry in self.entries.iter().take(entries) {
            counts.advance(entry);
        }
        counts.held.rotate_left(self.on_turn(entries) % self.players.len().max(1));
        // A sheet that shows more tiles than the player could hold is taken at its word.
        if let Some((&own, others)) = counts.held.split_first()
            && view.rack.len() <= own
        {
            view.bag = counts.bag.min(view.unseen.len());
            for (other, &held) in view.opponents.iter_mut().zip(others) {
                other.tiles = held;
            }
        }
        view
    }

    /// The sheet without the secrets of anyone but `viewer`. Racks that were counted are no secret.
    pub(crate) fn seen_by(mut self, viewer: Option<usize>) -> Self {
        for entry in &mut self.entries {
            if Some(entry.player) != viewer && !entry.is_adjustment() {
                entry.conceal();
            }
        }
        for (player, rack) in self.last_racks.iter_mut().enumerate() {
            if Some(player) != viewer {
                *rack = Rack::default();
            }
        }
        self
    }
}

impl Entry {
    fn conceal(&mut self) {
        self.rack = Rack::default();
        if let EntryKind::Move(Move::Exchange(tiles)) = &self.kind {
            self.kind = EntryKind::HiddenExchange(tiles.len());
        }
        // A game that carries on a record has its notes, which often discuss the rack.
        self.notes = Vec::from_iter(self.is_lost_turn().then(|| Self::LOST_TURN.to_owned()));
    }
}
