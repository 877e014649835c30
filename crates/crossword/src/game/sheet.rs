//! Where a game meets a score sheet. A [`Record`] knows nothing of a [`Game`], so these are here.

use tilery_tiles::Rack;

use super::end::count_racks;
use crate::{Ending, Entry, EntryKind, Game, Player, Record};

impl Game {
    /// The word and points of the highest play of `seat` that stayed on the board.
    pub fn best_play(&self, seat: usize) -> Option<(String, i32)> {
        let entries = self.entries();
        let stood = |&index: &usize| {
            let withdrawn = entries.get(index + 1).is_some_and(|e| e.kind == EntryKind::Withdrawal);
            entries[index].player == seat && entries[index].play().is_some() && !withdrawn
        };
        let best = (0..entries.len()).filter(stood).max_by_key(|&index| entries[index].points)?;
        Some((self.record().descriptions().swap_remove(best).text, entries[best].points))
    }

    /// The score sheet, ready to be written as GCG, where whoever moved first is listed first.
    pub fn record(&self) -> Record {
        let (first, number) = (self.first_to_move(), |seat| self.place_in_record(seat));

        let mut players: Vec<Player> = Vec::new();
        for seat in self.seats() {
            let mut player = Player::new(&seat.name);
            while players.iter().any(|other| other.nickname == player.nickname) {
                player.nickname.push('_');
            }
            players.push(player);
        }
        let mut record = Record::new(players, self.setup.origin());
        if self.ending.is_none_or(|ending| ending.conceded().is_some()) {
            record.last_racks = self.racks.clone();
        }
        record.players.rotate_left(first);
        record.start.hands.rotate_left(first);
        record.last_racks.rotate_left(first);
        let renumbered = |entry: &Entry| Entry { player: number(entry.player), ..entry.clone() };
        record.entries = self.entries.iter().map(renumbered).collect();
        record.conceded = self.ending.and_then(Ending::conceded).map(number);
        record
    }

    /// The [record](Self::record) as `seat` may know it: with no rack of another player, nor the
    /// tiles that they exchanged. With no seat, it is what an onlooker knows.
    pub fn record_seen_by(&self, seat: Option<usize>) -> Record {
        let seat = seat.filter(|&seat| seat < self.seats().len());
        self.record().seen_by(seat.map(|seat| self.place_in_record(seat)))
    }

    fn first_to_move(&self) -> usize {
        self.entries.first().map_or(self.setup.first, |entry| entry.player)
    }

    fn place_in_record(&self, seat: usize) -> usize {
        (seat + self.seats().len() - self.first_to_move()) % self.seats().len()
    }
}

impl Record {
    /// The lines that end a game in which the players are left with `racks`. One whose rack is empty
    /// went out.
    pub fn closing(&self, racks: &[Rack]) -> Vec<Entry> {
        count_racks(racks, self.start.rules.style, &self.start.tiles)
    }
}
