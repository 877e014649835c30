//! What the player on turn could see, at any point of a score sheet.

use tilery_tiles::Rack;

use crate::{EntryKind, Record, SeatView};

/// How many tiles are in the bag, and on each player's rack.
#[derive(Clone)]
struct Counts {
    bag: usize,
    held: Vec<usize>,
}

impl Record {
    /// What the player on turn saw after that many entries. The bag and the other racks have their
    /// true sizes even if this rack is partial; see [`SeatView::unknown_tiles`].
    pub fn view(&self, entries: usize) -> SeatView {
        let mut view = self.position(entries).view();
        let (Counts { bag, mut held }, mover) = (self.counts(entries), self.on_turn(entries));
        held.rotate_left(mover % self.players.len().max(1));
        // A sheet that shows more tiles than the player could hold is taken at its word.
        if held.first().is_some_and(|&own| view.rack.len() <= own) {
            view.bag = bag.min(view.unseen.len());
            view.opponents.iter_mut().zip(&held[1..]).for_each(|(other, &n)| other.tiles = n);
        }
        view
    }

    fn counts(&self, entries: usize) -> Counts {
        let mut now = self.first_counts();
        let mut before_play = now.clone();
        for entry in self.entries.iter().take(entries) {
            if entry.kind == EntryKind::Withdrawal {
                now = before_play.clone();
            } else if let Some(play) = entry.play().filter(|_| entry.player < now.held.len()) {
                before_play = now.clone();
                let (laid, held) = (play.placed().len(), &mut now.held[entry.player]);
                let drawn = laid.min(now.bag);
                *held = (*held + drawn).saturating_sub(laid);
                now.bag -= drawn;
            }
        }
        now
    }

    /// With too few tiles to fill every rack, the unknown ones go to the other players first.
    fn first_counts(&self) -> Counts {
        let start = self.position(0);
        let mut held: Vec<usize> = start.hands.iter().map(|hand| hand.rack.len()).collect();
        let placed = start.board.placed().count() + held.iter().sum::<usize>();
        let mut bag = start.tiles.total().saturating_sub(placed);
        for held in held.iter_mut().rev() {
            let unknown = Rack::SIZE.saturating_sub(*held).min(bag);
            (*held, bag) = (*held + unknown, bag - unknown);
        }
        held.rotate_right(self.on_turn(0) % self.players.len().max(1));
        Counts { bag, held }
    }
}
