//! A rack for every turn. MAGPIE and Macondo draw each from the bag, and play the move from it.

use tilery_tiles::{Bag, Rack, Tile, TileSet};

use crate::record::{SheetState, TileCounts};
use crate::{Board, Entry, EntryKind, Move, Record};

/// Gives each line a rack that is possible and holds its move, and keeps one last rack. Returns how
/// many turns needed tiles that the record doesn't know.
pub(super) fn fill(record: &mut Record) -> usize {
    let set = record.start.tiles.clone();
    let later_racks = later_racks(record);
    let (mut state, mut counts) = (SheetState::new(&record.start), TileCounts::at_start(record));
    let mut entries = std::mem::take(&mut record.entries).into_iter().peekable();
    let mut stand_ins = 0;
    for later in later_racks {
        let Some(mut entry) = entries.next() else { break };
        let unplayed = UnplayedTiles::beside(&state.board, &set);
        let own_later = later.get(entry.player).cloned().unwrap_or_default();
        counts.advance(&entry);
        if entry.is_turn() {
            let comes_off = entries.peek().is_some_and(|next| next.kind == EntryKind::Withdrawal);
            let keeps_tiles = counts.held.get(entry.player).is_some_and(|&held| held > 0);
            let fewest = match &entry.kind {
                EntryKind::HiddenExchange(count) => *count,
                // MAGPIE ends the game at an empty rack, if the other could hold all that is left.
                EntryKind::Move(Move::Play(play)) => {
                    let laid = play.placed().len();
                    let looks_out = unplayed.tiles.len() <= laid + Rack::SIZE;
                    laid + usize::from(looks_out && keeps_tiles && !comes_off)
                }
                _ => 1,
            };
            stand_ins += usize::from(fill_turn(&mut entry, fewest, &later, unplayed));
        } else if entry.kind == EntryKind::Withdrawal {
            // It repeats its play, whose points some records leave out.
            let play = record.entries.iter().rfind(|earlier| earlier.play().is_some());
            if let Some(play) = play {
                (entry.rack, entry.points) = (play.rack.clone(), play.points.saturating_neg());
            }
        } else if entry.kind == EntryKind::ChallengeBonus {
            // Quackle needs some rack here, so a player who went out borrows the one that is left.
            let went_out = counts.held.get(entry.player) == Some(&0);
            let borrowed = later.into_iter().filter(|_| went_out);
            let known = [entry.rack, own_later].into_iter().chain(borrowed);
            entry.rack = unplayed.first_possible(known.filter(|rack| !rack.is_empty()));
        } else if entry.kind == EntryKind::TimePenalty {
            entry.rack = unplayed.first_possible([entry.rack]);
        }
        state.advance(&entry);
        record.entries.push(entry);
    }

    let is_counted = record.entries.iter().any(Entry::is_adjustment);
    let unplayed = UnplayedTiles::beside(&state.board, &set);
    for (player, rack) in record.last_racks.iter_mut().enumerate() {
        let is_shown = player == state.on_turn && !is_counted;
        *rack = unplayed.first_possible(is_shown.then(|| rack.clone()));
    }
    stand_ins
}

/// Gives a turn a rack of at least `fewest` tiles. Returns whether any of them is a guess.
fn fill_turn(
    entry: &mut Entry,
    fewest: usize,
    later: &[Rack],
    mut unplayed: UnplayedTiles,
) -> bool {
    let moved = Rack::from(moved_tiles(entry));
    let own_later = later.get(entry.player).cloned().unwrap_or_default();
    let mut known = vec![union(&entry.rack, &moved)];
    if entry.rack.is_empty() && entry.kind == EntryKind::Move(Move::Pass) {
        known.insert(0, own_later.clone());
    }
    let mut rack = unplayed.first_possible(known);
    if rack.is_empty() {
        rack = moved;
    }
    unplayed.take(&rack);
    // A play only needs more tiles once the bag is empty, when the next rack is what it left.
    if rack.len() < fewest && entry.play().is_some() && unplayed.holds(&own_later) {
        rack.add(&own_later[..own_later.len().min(rack.room())]);
    }

    let mut is_guess = rack.len() < fewest;
    let others = later.iter().enumerate().filter(|&(player, _)| player != entry.player);
    let spoken_for: Vec<Tile> = others.flat_map(|(_, rack)| rack.to_vec()).collect();
    while rack.len() < fewest.min(Rack::SIZE)
        && let Some(tile) = unplayed.take_commonest(&spoken_for)
    {
        rack.add(&[tile]);
    }
    if let EntryKind::HiddenExchange(count) = entry.kind
        && let Some(tiles) = rack.get(..count).filter(|tiles| !tiles.is_empty())
    {
        entry.kind = EntryKind::Move(Move::Exchange(tiles.to_vec()));
        is_guess = true;
    }
    entry.rack = rack;
    is_guess
}

/// For each entry, what the lines after it show that each player then holds.
fn later_racks(record: &Record) -> Vec<Vec<Rack>> {
    let mut held = record.last_racks.clone();
    held.resize(record.players.len(), Rack::default());
    let mut all = Vec::new();
    for entry in record.entries.iter().rev() {
        all.push(held.clone());
        if let (EntryKind::RackGain(tiles), [first, second]) = (&entry.kind, &mut held[..]) {
            let opponent = if entry.player == 0 { second } else { first };
            *opponent = tiles.clone().into();
        }
        let Some(own) = held.get_mut(entry.player) else { continue };
        *own = match &entry.kind {
            EntryKind::Withdrawal => continue,
            EntryKind::RackLoss(tiles) => tiles.clone().into(),
            EntryKind::Move(Move::Play(_) | Move::Exchange(_)) | EntryKind::HiddenExchange(_) => {
                union(&entry.rack, &moved_tiles(entry))
            }
            _ => Some(union(&entry.rack, own))
                .filter(|rack| rack.len() <= Rack::SIZE)
                .unwrap_or_default(),
        };
    }
    all.reverse();
    all
}

fn moved_tiles(entry: &Entry) -> Vec<Tile> {
    if let EntryKind::Move(mv) = &entry.kind { mv.tiles() } else { Vec::new() }
}

/// `rack`, with those of `tiles` that it lacks.
fn union(rack: &Rack, tiles: &[Tile]) -> Rack {
    let (mut all, mut unmatched) = (rack.clone(), rack.clone());
    for &tile in tiles {
        match unmatched.without(&[tile]) {
            Ok(rest) => unmatched = rest,
            Err(_) => all.add(&[tile]),
        }
    }
    all
}

/// The tiles that are not on the board.
struct UnplayedTiles<'a> {
    set: &'a TileSet,
    tiles: Bag,
}

impl<'a> UnplayedTiles<'a> {
    fn beside(board: &Board, set: &'a TileSet) -> Self {
        let mut unplayed = Self { set, tiles: Bag::full(set) };
        for (_, face) in board.placed() {
            unplayed.take(&[face.tile()]);
        }
        unplayed
    }

    /// Takes those of `tiles` that are there: a record may have more of one than the set.
    fn take(&mut self, tiles: &[Tile]) {
        for &tile in tiles {
            self.tiles.take(&[tile]).ok();
        }
    }

    fn holds(&self, rack: &Rack) -> bool {
        rack.len() <= Rack::SIZE && self.tiles.clone().take(rack).is_ok()
    }

    /// The first of `racks` that a player could hold, or else an empty one.
    fn first_possible(&self, racks: impl IntoIterator<Item = Rack>) -> Rack {
        racks.into_iter().find(|rack| self.holds(rack)).unwrap_or_default()
    }

    /// Takes the tile that is least likely to be missed, with `spoken_for` on other racks.
    fn take_commonest(&mut self, spoken_for: &[Tile]) -> Option<Tile> {
        let spare = |&tile: &Tile| {
            let held = spoken_for.iter().filter(|&&other| other == tile).count();
            self.tiles.count(tile).saturating_sub(held)
        };
        let tile = self.set.tiles().filter(|&tile| self.tiles.count(tile) > 0).max_by_key(spare)?;
        self.take(&[tile]);
        Some(tile)
    }
}
