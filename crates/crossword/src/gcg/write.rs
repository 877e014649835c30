//! Writing a record.

use std::fmt::{self, Formatter};

use tilery_tiles::{Alphabet, Tile, TileSet};

use crate::record::Progress;
use crate::{Board, Entry, EntryKind, Layout, Position, Record, Style};

/// Writes the record as GCG.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let alphabet = self.start.tiles.alphabet();
        pragma(f, "character-encoding", "UTF-8")?;
        for (number, player) in (1..).zip(&self.players) {
            let names = format!("{} {}", player.nickname, player.full_name);
            pragma(f, &format!("player{number}"), &names)?;
        }
        write_start(f, &self.start)?;
        self.labels.iter().try_for_each(|(name, text)| remark(f, name, text))?;

        let nickname = |player: usize| self.players.get(player).map_or("", |p| &p.nickname);
        let mut progress = Progress::new(&self.start);
        for entry in &self.entries {
            write!(f, ">{}: ", nickname(entry.player))?;
            write_event(f, entry, &progress.board, alphabet)?;
            entry.notes.iter().try_for_each(|note| remark(f, "note", note))?;
            progress.advance(entry);
        }
        for (number, rack) in (1..).zip(&self.last_racks).filter(|(_, rack)| !rack.is_empty()) {
            pragma(f, &format!("rack{number}"), &write_rack(rack, alphabet))?;
        }
        self.conceded.map_or(Ok(()), |player| pragma(f, "tilery-conceded", nickname(player)))
    }
}

fn write_start(f: &mut Formatter, start: &Position) -> fmt::Result {
    let set = &*start.tiles;
    if let Some(words) = &start.words {
        pragma(f, "lexicon", words)?;
    }
    pragma(f, "tile-distribution", set.name())?;
    if TileSet::built_in(set.name()).as_ref() != Some(set) {
        let kinds = set.kinds().into_iter();
        let rows: String =
            kinds.map(|k| format!("{} {} {}/", k.letter, k.count, k.points)).collect();
        pragma(f, "tilery-tiles", &format!("{rows}? {}", set.count(Tile::Blank)))?;
    }
    if start.layout != Layout::default() {
        pragma(f, "tilery-board", &start.layout.to_string().trim_end().replace('\n', "/"))?;
    }
    let rules = start.rules;
    if rules.style != Style::Home || rules.clock.is_some() {
        let clock = rules.clock.into_iter().flat_map(|c| [Some(c.minutes), c.overtime_limit]);
        let minutes: String = clock.flatten().map(|minutes| format!(" {minutes}")).collect();
        pragma(f, "tilery-rules", &format!("{}{minutes}", rules.style))?;
    }
    let cgp = Position { words: None, ..start.clone() }.to_string();
    if cgp != Position::new(start.tiles.clone(), start.hands.len()).to_string() {
        pragma(f, "tilery-start", &cgp)?;
    }
    Ok(())
}

fn write_event(
    f: &mut Formatter,
    entry: &Entry,
    board: &Board,
    alphabet: &Alphabet,
) -> fmt::Result {
    let what = match &entry.kind {
        EntryKind::Move(mv) => mv.notation(board, alphabet),
        EntryKind::HiddenExchange(count) => format!("-{count}"),
        EntryKind::Withdrawal => "--".to_owned(),
        EntryKind::ChallengeBonus => "(challenge)".to_owned(),
        EntryKind::TimePenalty => "(time)".to_owned(),
        EntryKind::RackGain(tiles) | EntryKind::RackLoss(tiles) => {
            format!("({})", write_rack(tiles, alphabet))
        }
    };
    if !entry.rack.is_empty() {
        write!(f, "{} ", write_rack(&entry.rack, alphabet))?;
    }
    // Only the sign tells a lost rack from a gained one, even if it is worth nothing.
    let is_loss = entry.points < 0 || matches!(entry.kind, EntryKind::RackLoss(_));
    let sign = if is_loss { '-' } else { '+' };
    writeln!(f, "{what} {sign}{} {}", entry.points.unsigned_abs(), entry.total)
}

/// Tiles in their order, unless they would spell the word that stands for no rack.
fn write_rack(tiles: &[Tile], alphabet: &Alphabet) -> String {
    let written = alphabet.write_tiles(tiles);
    if written == "UNKNOWN" { "[U]NKNOWN".to_owned() } else { written }
}

/// A pragma on one line, whatever its text holds.
fn pragma(f: &mut Formatter, name: &str, text: &str) -> fmt::Result {
    writeln!(f, "#{name} {}", text.replace(char::is_control, " "))
}

/// A pragma that may run on. A further line that would read as a pragma or an event is indented.
fn remark(f: &mut Formatter, name: &str, text: &str) -> fmt::Result {
    let mut lines = text.lines();
    pragma(f, name, lines.next().unwrap_or_default())?;
    lines.try_for_each(|line| {
        let line = line.replace(char::is_control, " ");
        writeln!(f, "{}{line}", if line.starts_with(['#', '>']) { " " } else { "" })
    })
}
