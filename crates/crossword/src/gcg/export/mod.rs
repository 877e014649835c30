//! Writing a record for MAGPIE, Macondo and Quackle, which each take less than GCG allows.
//!
//! The record is first changed into one that they can read. How it then differs from the true one
//! goes into its [`Originals`], from which Tilery gets the true one back.

mod caveats;
mod ending;
mod racks;
mod remarks;

use super::originals::Originals;
use super::write::{Fields, is_built_in, nickname, start_pragmas, write_rack};
use crate::record::SheetState;
use crate::{Board, Entry, EntryKind, Move, Play, Record};
use tilery_tiles::{Alphabet, Tile};

/// A record as a file for any program, and what some of them won't make of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The GCG. [`Record::from_gcg`] reads the whole record back from it.
    pub text: String,
    /// A sentence for each way in which another program will refuse the game, or show it wrongly.
    pub caveats: Vec<String>,
}

/// How the names begin of the published word lists that other programs have, as in CSW24.
const PUBLISHED_LISTS: [&str; 13] =
    ["CSW", "NWL", "TWL", "OSPD", "OSW", "ECWL", "DISC", "DSW", "FILE", "FRA", "NSF", "OSPS", "RD"];

impl Record {
    /// Writes the record as GCG that other programs read too.
    pub fn export(&self) -> Exported {
        let mut exported = self.clone();
        ending::rewrite(&mut exported);
        let stand_ins = racks::fill(&mut exported);
        remarks::make_plain(&mut exported);

        let mut originals = Originals::default();
        let header = header(self, &exported, &mut originals);
        let labels = labels(self, &exported, &mut originals);
        let events = events(self, &exported, &mut originals);
        let footer = footer(self, &exported, &mut originals);
        // Macondo and Quackle show only the last description, which should be the players' own.
        let description = originals.description(&format!("{header}{labels}{events}{footer}"));
        Exported {
            text: [header, description, labels, events, footer].concat(),
            caveats: caveats::of(&exported, stand_ins),
        }
    }
}

fn pragma(name: &str, text: &str) -> String {
    format!("#{name} {text}\n")
}

fn header(record: &Record, exported: &Record, originals: &mut Originals) -> String {
    let mut lines = pragma("character-encoding", "UTF-8");
    for (number, (player, shown)) in (1..).zip(record.players.iter().zip(&exported.players)) {
        let name = format!("player{number}");
        lines += &pragma(&name, &format!("{} {}", shown.nickname, shown.full_name));
        if player != shown {
            originals.keep(&name, format!("{} {}", player.nickname, player.full_name));
        }
    }
    for (name, text) in start_pragmas(&record.start) {
        let shown = match name {
            "lexicon" => published_list(&text),
            "tile-distribution" => is_built_in(&record.start.tiles).then(|| text.clone()),
            _ => None,
        };
        if let Some(shown) = &shown {
            lines += &pragma(name, shown);
        }
        if shown.as_ref() != Some(&text) {
            originals.keep(name, text);
        }
    }
    lines
}

/// The name by which other programs know a word list, if they can have it.
fn published_list(name: &str) -> Option<String> {
    let name = name.to_ascii_uppercase();
    let series = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (series != name && PUBLISHED_LISTS.contains(&series)).then_some(name)
}

fn labels(record: &Record, exported: &Record, originals: &mut Originals) -> String {
    if record.labels != exported.labels {
        originals.keep("labels", record.labels.len());
        for (name, text) in &record.labels {
            originals.keep("label", format!("{name} {text}"));
        }
    }
    exported.labels.iter().map(|(name, text)| pragma(name, text)).collect()
}

fn events(record: &Record, exported: &Record, originals: &mut Originals) -> String {
    let shown = exported_fields(exported);
    if record.entries.len() < shown.len() {
        originals.keep("events", record.entries.len());
    }
    let mut racks = Vec::new();
    for (index, (entry, fields)) in record.entries.iter().zip(Fields::all(record)).enumerate() {
        let number = index + 1;
        match shown.get(index) {
            Some(shown) if *shown == fields => {}
            Some(shown) if shown.has_only_another_rack_than(&fields) => {
                racks.push(format!("{number}={}", fields.rack).trim_end_matches('=').to_owned());
            }
            _ => originals.keep("event", format!("{number} {fields}")),
        }
        if entry.notes != exported.entries.get(index).map_or(&[][..], |shown| &shown.notes) {
            originals.keep("notes", number);
            for note in &entry.notes {
                originals.keep("note", format!("{number} {note}"));
            }
        }
    }
    if !racks.is_empty() {
        originals.keep("racks", racks.join(" "));
    }

    let mut lines = String::new();
    for (entry, Fields { nickname, rack, what, scores }) in exported.entries.iter().zip(shown) {
        // MAGPIE and Macondo need the spaces on both sides of a rack, even where there is none.
        lines += &format!(">{nickname}: {rack} {what} {scores}\n");
        lines.extend(entry.notes.iter().map(|note| pragma("note", note)));
    }
    lines
}

impl Fields {
    fn has_only_another_rack_than(&self, other: &Self) -> bool {
        !self.rack.is_empty()
            && (&self.nickname, &self.what, &self.scores)
                == (&other.nickname, &other.what, &other.scores)
    }
}

/// The fields as other programs need them. They refuse the brackets that the stored form may put
/// around a single letter.
fn exported_fields(exported: &Record) -> Vec<Fields> {
    let alphabet = exported.start.tiles.alphabet();
    let mut state = SheetState::new(&exported.start);
    let mut all = Fields::all(exported);
    for (entry, fields) in exported.entries.iter().zip(&mut all) {
        fields.rack = exported_rack(&entry.rack, alphabet);
        if let Some(what) = exported_move(entry, &state.board, alphabet) {
            fields.what = what;
        }
        // With `+0`, as Quackle may write it, a withdrawal reads as an exchange of the tile `-`.
        if entry.kind == EntryKind::Withdrawal {
            fields.scores = format!("-{} {}", entry.points.unsigned_abs(), entry.total);
        }
        state.advance(entry);
    }
    all
}

fn exported_move(entry: &Entry, board: &Board, alphabet: &Alphabet) -> Option<String> {
    match &entry.kind {
        EntryKind::Move(Move::Play(play)) => exported_play(play, board, alphabet),
        EntryKind::RackGain(tiles) | EntryKind::RackLoss(tiles) => {
            Some(format!("({})", exported_rack(tiles, alphabet)))
        }
        _ => None,
    }
}

fn exported_play(play: &Play, board: &Board, alphabet: &Alphabet) -> Option<String> {
    let run = board.main_run(play)?;
    let tile = |(square, _)| play.get(square).map_or(".".into(), |face| face.notation(alphabet));
    let word: String = run.placed().map(tile).collect();
    Some(format!("{} {word}", run.start.coordinate(run.direction)))
}

/// Tiles in their order, unless they would spell the word that stands for no rack.
fn exported_rack(tiles: &[Tile], alphabet: &Alphabet) -> String {
    alphabet.write_tiles(tiles).replace("UNKNOWN", "KNNNOUW")
}

/// MAGPIE takes one `#rack` line, and nothing after it.
fn footer(record: &Record, exported: &Record, originals: &mut Originals) -> String {
    let alphabet = record.start.tiles.alphabet();
    let mut line = String::new();
    for (player, (rack, shown)) in record.last_racks.iter().zip(&exported.last_racks).enumerate() {
        let name = format!("rack{}", player + 1);
        let (rack, shown) = (write_rack(rack, alphabet), exported_rack(shown, alphabet));
        if !shown.is_empty() {
            line = pragma(&name, &shown);
        }
        if rack != shown {
            originals.keep(&name, rack);
        }
    }
    if let Some(player) = record.conceded {
        originals.keep("conceded", nickname(record, player));
    }
    line
}
