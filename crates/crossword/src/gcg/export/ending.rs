//! The end of a game in the one form that MAGPIE takes: twice the other rack for going out, or each
//! player's own rack after scoreless turns, and then at most one `(time)` line a player.
//!
//! So the home ending, where a rack moves from one score to the other, becomes twice the rack and a
//! `(time)` line that takes it once from each. The final scores are the same.

use tilery_tiles::Rack;

use crate::{Entry, EntryKind, Move, Record};

/// Rewrites the last lines of `record`, if that form can give its final scores.
pub(super) fn rewrite(record: &mut Record) {
    let start = first_line(record);
    if record.players.len() != 2 {
        // Only Quackle reads such a game. It takes a lost rack for a play, and skips a `(time)` line.
        for entry in &mut record.entries[start..] {
            if let EntryKind::RackLoss(tiles) = &entry.kind {
                (entry.rack, entry.kind) = (tiles.clone().into(), EntryKind::TimePenalty);
            }
        }
    } else if let Some(lines) = lines(record, start) {
        record.entries.truncate(start);
        record.entries.extend(lines);
    }
}

/// Where the ending begins. Some programs write a pass for accepting the play that went out.
fn first_line(record: &Record) -> usize {
    let entries = &record.entries;
    let start = entries.len() - entries.iter().rev().take_while(|e| e.is_adjustment()).count();
    let went_out = entries[start..].iter().any(|e| matches!(e.kind, EntryKind::RackGain(_)));
    let is_accepting = |entry: &&Entry| went_out && entry.kind == EntryKind::Move(Move::Pass);
    start - entries[..start].iter().rev().take_while(is_accepting).count()
}

fn lines(record: &Record, start: usize) -> Option<Vec<Entry>> {
    let old = &record.entries[start..];
    let mut scores = record.state_after(start).scores;
    let mut lines = counted_racks(old, record);
    for line in &mut lines {
        let score = scores.get_mut(line.player)?;
        *score = score.saturating_add(line.points);
        line.total = *score;
    }
    let notes = old.iter().flat_map(|entry| entry.notes.clone()).collect();
    lines.first_mut()?.notes = notes;

    for (player, (score, total)) in scores.into_iter().zip(record.scores()).enumerate() {
        if total > score {
            return None;
        }
        if total < score {
            let rack = counted_tiles(&lines, player);
            let points = total.saturating_sub(score);
            lines.push(Entry::new(player, rack, EntryKind::TimePenalty, points, total));
        }
    }
    Some(lines)
}

/// The rack for a `(time)` line, without which Quackle drops the points for going out: the tiles
/// that `player` was left with, or else those that they went out against.
fn counted_tiles(lines: &[Entry], player: usize) -> Rack {
    let counted = lines.iter().find_map(|line| match &line.kind {
        EntryKind::RackLoss(tiles) if line.player == player => Some(tiles),
        EntryKind::RackGain(tiles) => Some(tiles),
        _ => None,
    });
    counted.cloned().unwrap_or_default().into()
}

/// The lines for the racks under tournament rules, as yet without totals.
fn counted_racks(ending: &[Entry], record: &Record) -> Vec<Entry> {
    let value = |tiles| record.start.tiles.value(tiles) as i32;
    let mut losses = Vec::new();
    for entry in ending {
        let line = |rack, points| Entry::new(entry.player, rack, entry.kind.clone(), points, 0);
        match &entry.kind {
            EntryKind::RackGain(tiles) | EntryKind::RackLoss(tiles) if tiles.is_empty() => {
                return Vec::new();
            }
            EntryKind::RackGain(tiles) => return vec![line(Rack::default(), 2 * value(tiles))],
            EntryKind::RackLoss(tiles) => losses.push(line(tiles.clone().into(), -value(tiles))),
            _ => {}
        }
    }
    losses
}
