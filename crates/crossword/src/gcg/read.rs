//! Reading a whole record with one tile set.

use std::sync::Arc;

use tilery_tiles::{Rack, TileSet};
use unicode_normalization::UnicodeNormalization;

use super::lines::{Content, Line};
use super::{GcgError, Imported, Warning, event};
use crate::record::Progress;
use crate::{Clock, DoubtKind, EntryKind, MAX_PLAYERS, Player, Position, Record, Rules, excerpt};

/// A record as one tile set reads it, and how badly that set fits.
pub(super) struct Reading {
    pub(super) imported: Imported,
    pub(super) foreign_letters: usize,
    pub(super) misscored_plays: usize,
}

/// The tile set that the record carries or names, if it is one that is known.
pub(super) fn named_tiles(lines: &[Line]) -> Result<Option<TileSet>, GcgError> {
    let name = find(lines, "tile-distribution").map(|(_, name)| name);
    match find(lines, "tilery-tiles") {
        Some((line, rows)) => TileSet::parse(name.unwrap_or("custom"), &rows.replace('/', "\n"))
            .map(Some)
            .map_err(|error| line.refuse(format!("in the tile set, {error}"))),
        None => Ok(name.and_then(TileSet::built_in)),
    }
}

pub(super) fn read(lines: &[Line], tiles: TileSet) -> Result<Reading, GcgError> {
    let record = Record::new(players(lines)?, start(lines, tiles)?);
    let mut reader = Reader {
        progress: Progress::new(&record.start),
        record,
        entry_lines: Vec::new(),
        warnings: Vec::new(),
        foreign_letters: 0,
    };
    for line in lines {
        match &line.content {
            Content::Event(text) => reader.event(line, text).map_err(|cause| line.refuse(cause))?,
            Content::Pragma { name, text } => reader.pragma(name, text),
        }
    }

    let Reader { record, entry_lines, mut warnings, foreign_letters, .. } = reader;
    let mut misscored_plays = 0;
    for doubt in record.doubts() {
        let is_play = record.entries[doubt.entry].play().is_some();
        misscored_plays += usize::from(is_play && doubt.kind == DoubtKind::Score);
        let line = entry_lines[doubt.entry];
        warnings.push(Warning { line, kind: doubt.kind, message: doubt.message });
    }
    warnings.sort_by_key(|warning| warning.line);
    Ok(Reading { imported: Imported { record, warnings }, foreign_letters, misscored_plays })
}

fn find<'a>(lines: &'a [Line], pragma: &str) -> Option<(&'a Line<'a>, &'a str)> {
    lines.iter().find_map(|line| Some((line, line.pragma(pragma)?)))
}

/// The players that the record declares, or failing that, those who have events.
fn players(lines: &[Line]) -> Result<Vec<Player>, GcgError> {
    let too_many = format!("a game has at most {MAX_PLAYERS} players");
    let mut declared: Vec<(usize, &Line, Player)> = Vec::new();
    for line in lines {
        let Content::Pragma { name, text } = &line.content else { continue };
        let Some(number) = numbered(name, "player") else { continue };
        let (nickname, full_name) = text.split_once(char::is_whitespace).unwrap_or((text, text));
        // As `Player::new` has it, so that the nickname can be written again.
        let nickname = nickname.replace(char::is_control, "_");
        if nickname.is_empty() {
            return Err(line.refuse("the player has no name"));
        }
        if number >= MAX_PLAYERS {
            return Err(line.refuse(too_many));
        }
        if declared.iter().any(|(other, _, player)| *other == number || player.nickname == nickname)
        {
            return Err(line.refuse("this player's number or nickname is already taken"));
        }
        let full_name = full_name.split_whitespace().collect::<Vec<_>>().join(" ");
        let player = Player { nickname, full_name };
        declared.push((number, line, player));
    }
    declared.sort_by_key(|&(number, ..)| number);
    if let Some((missing, (_, line, _))) = declared.iter().enumerate().find(|(at, d)| d.0 != *at) {
        return Err(line.refuse(format!("there is no #player{}", missing + 1)));
    }
    let mut players: Vec<Player> = declared.into_iter().map(|(.., player)| player).collect();
    for line in if players.is_empty() { lines } else { &[] } {
        let Content::Event(text) = line.content else { continue };
        let player = Player::new(text.split(':').next().unwrap_or_default().trim());
        if text.contains(':') && !player.nickname.is_empty() && !players.contains(&player) {
            if players.len() == MAX_PLAYERS {
                return Err(line.refuse(too_many));
            }
            players.push(player);
        }
    }
    let no_game = "this is not a game record: it has no #player line and no event";
    if players.is_empty() { Err(GcgError { line: 1, cause: no_game.into() }) } else { Ok(players) }
}

/// The index that a pragma such as `rack2` stands for.
fn numbered(name: &str, stem: &str) -> Option<usize> {
    name.strip_prefix(stem)?.parse::<usize>().ok()?.checked_sub(1)
}

fn start(lines: &[Line], tiles: TileSet) -> Result<Position, GcgError> {
    let mut start = match find(lines, "tilery-start") {
        Some((line, cgp)) => Position::from_cgp(cgp, Some(&tiles)).map_err(|e| line.refuse(e))?,
        None => Position::new(Arc::new(tiles), 0),
    };
    if let Some((line, rows)) = find(lines, "tilery-board") {
        let layout = rows.replace('/', "\n").parse();
        start.layout = layout.map_err(|error| line.refuse(format!("on the board, {error}")))?;
    }
    if let Some((line, text)) = find(lines, "tilery-rules") {
        read_rules(text, &mut start.rules).map_err(|cause| line.refuse(cause))?;
    }
    start.words = find(lines, "lexicon").map(|(_, name)| name.to_owned());
    Ok(start)
}

/// Reads `STYLE [MINUTES [OVERTIME]]`: the rules that CGP has no option for.
fn read_rules(text: &str, rules: &mut Rules) -> Result<(), String> {
    let mut fields = text.split_whitespace();
    rules.style = fields.next().unwrap_or_default().parse().map_err(|error| format!("{error}"))?;
    let mut minutes = || {
        let minutes = fields.next().map(str::parse).transpose();
        minutes.map_err(|_| "a clock is a whole number of minutes")
    };
    let (minutes, overtime_limit) = (minutes()?, minutes()?);
    rules.clock = minutes.map(|minutes| Clock { minutes, overtime_limit });
    Ok(())
}

struct Reader {
    record: Record,
    progress: Progress,
    /// The line of each entry.
    entry_lines: Vec<usize>,
    warnings: Vec<Warning>,
    foreign_letters: usize,
}

impl Reader {
    fn event(&mut self, line: &Line, text: &str) -> Result<(), String> {
        let (player, fields) = self.speaker(text.trim_start())?;
        let alphabet = self.record.start.tiles.alphabet();
        let mut read = event::read(player, fields, &self.progress.board, alphabet)?;
        let last_player = self.progress.last_play.as_ref().map(|last| last.player);
        if read.entry.kind == EntryKind::Withdrawal && last_player != Some(player) {
            return Err("the latest play on the board is not this player's to withdraw".to_owned());
        }
        let announced = std::mem::take(&mut self.record.last_racks[player]);
        if read.entry.rack.is_empty() && read.entry.is_turn() {
            read.entry.rack = announced;
        }
        let warning = |message| Warning { line: line.number, kind: DoubtKind::Rack, message };
        self.warnings.extend(read.rack_slips.into_iter().map(warning));
        self.foreign_letters += read.foreign_letters;
        self.progress.advance(&read.entry);
        self.record.entries.push(read.entry);
        self.entry_lines.push(line.number);
        Ok(())
    }

    /// Whose event it is, and what follows their nickname.
    fn speaker<'a>(&self, text: &'a str) -> Result<(usize, &'a str), String> {
        let players = || self.record.players.iter().enumerate();
        let exact = players().find_map(|(index, player)| {
            Some((index, text.strip_prefix(&player.nickname)?.strip_prefix(':')?))
        });
        if let Some(found) = exact {
            return Ok(found);
        }
        let (name, fields) = text.split_once(':').ok_or("an event starts with `>NICKNAME:`")?;
        let loosely = |nickname: &str| nickname.to_lowercase().nfc().collect::<String>();
        let nickname = loosely(&Player::new(name.trim()).nickname);
        let found = players().find(|(_, player)| loosely(&player.nickname) == nickname);
        let (index, _) = found.ok_or_else(|| format!("no player is called {:?}", excerpt(name)))?;
        Ok((index, fields))
    }

    fn pragma(&mut self, name: &str, text: &str) {
        match (name, self.record.entries.last_mut()) {
            ("note", Some(entry)) => entry.notes.push(text.to_owned()),
            ("note" | "title" | "description" | "id", _) => {
                self.record.labels.push((name.to_owned(), text.to_owned()));
            }
            ("incomplete", _) if !text.is_empty() => {
                self.announce_rack(self.progress.on_turn, text);
            }
            ("tilery-conceded", _) => {
                self.record.conceded = self.record.players.iter().position(|p| p.nickname == text);
            }
            _ => numbered(name, "rack").into_iter().for_each(|at| self.announce_rack(at, text)),
        }
    }

    fn announce_rack(&mut self, player: usize, text: &str) {
        let tiles = self.record.start.tiles.alphabet().read_tiles(text).ok();
        let tiles = tiles.filter(|tiles| tiles.len() <= Rack::SIZE && text != "UNKNOWN");
        if let Some(rack) = self.record.last_racks.get_mut(player) {
            *rack = tiles.unwrap_or_default().into();
        }
    }
}
