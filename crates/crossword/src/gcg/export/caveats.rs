//! What no export can bring MAGPIE, Macondo or Quackle to read rightly.

use tilery_tiles::Rack;

use crate::gcg::write::is_built_in;
use crate::record::{SheetState, TileCounts};
use crate::{DoubtKind, Entry, EntryKind, Layout, Move, Position, Record, Rules};

/// MAGPIE's limit on a game's events.
const MOST_EVENTS: usize = 200;
/// How many scoreless turns in a row end a game under tournament rules.
const SCORELESS_TURNS: u32 = 6;

/// The caveats of the `exported` form of a record, in which that many turns have guessed tiles.
pub(super) fn of(exported: &Record, stand_ins: usize) -> Vec<String> {
    let start = &exported.start;
    if !start.board.is_empty() || start.hands.iter().any(|hand| hand.score != 0) {
        return vec![
            "Only Tilery reads a game that begins at a set-up position. Other programs take a \
             position as CGP."
                .to_owned(),
        ];
    }
    let magpie = if exported.players.len() == 2 {
        irregularity(exported).map(|cause| format!("MAGPIE refuses this game, as {cause}."))
    } else {
        Some("MAGPIE and Macondo read only games of two players.".to_owned())
    };
    let guesses = (stand_ins > 0).then(|| {
        let turns = if stand_ins == 1 { "1 turn".to_owned() } else { format!("{stand_ins} turns") };
        format!("Other programs need tiles on every turn, so they see made-up ones on {turns}.")
    });
    let conceded = exported.conceded.map(|_| {
        "GCG can't record a resignation or a loss on time, so other programs show this game as \
         unfinished."
            .to_owned()
    });
    let caveats = [magpie, board(start), tiles(start), quackle(exported), guesses, conceded];
    caveats.into_iter().flatten().collect()
}

fn board(start: &Position) -> Option<String> {
    let what = if start.layout != Layout::default() {
        "board"
    } else if start.rules.bingo_bonus != Rules::default().bingo_bonus {
        "bingo bonus"
    } else {
        return None;
    };
    Some(format!(
        "GCG can't describe your own {what}. MAGPIE refuses the scores, and Macondo and Quackle \
         assume the standard one."
    ))
}

fn tiles(start: &Position) -> Option<String> {
    if !is_built_in(&start.tiles) {
        return Some("Another program reads this game only if you give it the same tiles.".into());
    }
    let lacking = match start.tiles.name() {
        "english" | "french" | "polish" => return None,
        "catalan" => {
            let sentence = "Quackle has no catalan tiles, and Macondo refuses the brackets that \
                            MAGPIE needs around QU, NY and L·L.";
            return Some(sentence.to_owned());
        }
        "dutch" | "german" => "Quackle comes",
        "norwegian" => "MAGPIE comes",
        "spanish" => "MAGPIE and Quackle come",
        _ => "MAGPIE, Macondo and Quackle come",
    };
    Some(format!("{lacking} with no {} tiles.", start.tiles.name()))
}

/// Quackle counts the end of a game by itself, and takes any line with no rack for that end.
fn quackle(exported: &Record) -> Option<String> {
    let has = |wanted: fn(&Entry) -> bool| exported.entries.iter().any(wanted);
    let sentence = if has(|e| e.kind == EntryKind::ChallengeBonus && e.rack.is_empty()) {
        "Quackle takes a challenge with no rack for the end of the game, and shows wrong scores."
    } else if has(|e| matches!(e.kind, EntryKind::RackLoss(_))) {
        "Quackle shows wrong final scores for a game that ends by scoreless turns."
    } else if has(|e| e.kind == EntryKind::TimePenalty) {
        "Quackle takes no points off for time or for a rack, so its final scores are higher."
    } else if !has(Entry::is_adjustment) && has_gone_out(exported) {
        "Quackle counts the racks, though the play that went out has not been accepted."
    } else {
        return None;
    };
    Some(sentence.to_owned())
}

fn has_gone_out(record: &Record) -> bool {
    let mut counts = TileCounts::at_start(record);
    for entry in &record.entries {
        counts.advance(entry);
    }
    counts.held.contains(&0)
}

/// The first thing that MAGPIE finds wrong as it plays the game through under tournament rules.
fn irregularity(exported: &Record) -> Option<String> {
    if exported.entries.len() > MOST_EVENTS {
        return Some(format!("it has more than {MOST_EVENTS} events"));
    }
    let doubt = exported.doubts().into_iter().find(|doubt| doubt.kind != DoubtKind::Rack);
    if let Some(doubt) = doubt {
        return Some(format!("in event {}, {}", doubt.entry + 1, doubt.message));
    }
    let mut state = SheetState::new(&Position { scoreless_turns: 0, ..exported.start.clone() });
    let mut counts = TileCounts::at_start(exported);
    for (index, entry) in exported.entries.iter().enumerate() {
        let previous = index.checked_sub(1).map(|previous| &exported.entries[previous]);
        if let Some(cause) = breach(entry, previous, exported, &state, &counts) {
            return Some(format!("event {} {cause}", index + 1));
        }
        state.advance(entry);
        counts.advance(entry);
    }
    None
}

/// The tournament rule that `entry` breaks, as the end of a sentence. `state` and `counts` are
/// those before it.
fn breach(
    entry: &Entry,
    previous: Option<&Entry>,
    exported: &Record,
    state: &SheetState,
    counts: &TileCounts,
) -> Option<&'static str> {
    let went_out = counts.held.contains(&0);
    let is_stalled = state.scoreless_turns >= SCORELESS_TURNS;
    let follows_own_play = previous.is_some_and(|p| p.play().is_some() && p.player == entry.player);
    let value = |tiles| exported.start.tiles.value(tiles) as i32;
    match &entry.kind {
        _ if entry.is_turn() && (went_out || is_stalled) => Some("comes after the game's end"),
        _ if entry.is_turn() && entry.player != state.on_turn => Some("is out of turn"),
        EntryKind::Move(Move::Exchange(_)) if counts.bag < Rack::SIZE => {
            Some("is an exchange with fewer than 7 tiles in the bag")
        }
        EntryKind::Move(Move::Exchange(_) | Move::Pass) if entry.points != 0 => {
            Some("scores with no play")
        }
        EntryKind::Withdrawal | EntryKind::ChallengeBonus if !follows_own_play => {
            Some("is a challenge of no play")
        }
        EntryKind::ChallengeBonus if entry.points < 0 => Some("takes points for a challenge"),
        EntryKind::RackGain(tiles) if !went_out || entry.points != 2 * value(tiles) => {
            Some("doesn't count the racks by tournament rules")
        }
        EntryKind::RackLoss(tiles) if !is_stalled || entry.points != -value(tiles) => {
            Some("doesn't count the racks by tournament rules")
        }
        EntryKind::TimePenalty if !previous.is_some_and(Entry::is_adjustment) => {
            Some("is a time penalty before the game's end")
        }
        _ => None,
    }
}
