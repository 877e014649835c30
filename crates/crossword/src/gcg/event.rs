//! Reading the fields of one event: `RACK WHAT ±POINTS TOTAL`.

use tilery_tiles::{Alphabet, Rack, Tile};

use crate::{Board, EntryKind, MAX_SCORE, Move, Play, Square, excerpt};

/// An event, and what had to be left out of it.
pub(super) struct ReadEvent {
    pub(super) rack: Rack,
    pub(super) kind: EntryKind,
    pub(super) points: i32,
    pub(super) total: Option<i32>,
    /// Why some tiles were taken as unknown.
    pub(super) rack_slips: Vec<String>,
    /// How many letters of its rack and word are not in the alphabet.
    pub(super) foreign_letters: usize,
}

struct EventReader<'a> {
    alphabet: &'a Alphabet,
    rack_slips: Vec<String>,
    foreign_letters: usize,
}

pub(super) fn read(text: &str, board: &Board, alphabet: &Alphabet) -> Result<ReadEvent, String> {
    let mut reader = EventReader { alphabet, rack_slips: Vec::new(), foreign_letters: 0 };
    let mut fields = text.split_whitespace().peekable();
    let is_rack =
        |field: &&str| !field.starts_with(['-', '(', '+']) && !field.contains(char::is_numeric);
    let mut rack = fields.next_if(is_rack).map(|rack| reader.tiles(rack)).unwrap_or_default();
    if rack.len() > Rack::SIZE {
        reader.rack_slips.push(format!("a rack of {} tiles is taken as unknown", rack.len()));
        rack.clear();
    }

    let mut next = |what| fields.next().ok_or_else(|| format!("the line ends before its {what}"));
    let what = next("move")?;
    let word = if what.starts_with(['-', '(']) { "" } else { next("word")? };
    // A pass or an exchange scores nothing, whether or not the line says so.
    let is_scoreless = what.starts_with('-') && what != "--";
    let points = if is_scoreless { next("points").unwrap_or("+0") } else { next("points")? };
    // A lone number with no sign could as well be the total.
    let is_signed = points.starts_with(['+', '-']);
    let total = if is_signed { next("total").ok() } else { Some(next("total")?) };
    let bracketed = what.strip_prefix('(').and_then(|inside| inside.strip_suffix(')'));
    let kind = match (what.strip_prefix('-'), bracketed) {
        (Some(""), _) => EntryKind::Move(Move::Pass),
        (Some("-"), _) => EntryKind::Withdrawal,
        (Some(tiles), _) => reader.exchange(tiles)?,
        (_, Some(label)) if label.eq_ignore_ascii_case("challenge") => EntryKind::ChallengeBonus,
        // In upper case these are the four tiles T, I, M and E.
        (_, Some("time" | "Time")) => EntryKind::TimePenalty,
        (_, Some(tiles)) if points.contains('-') => EntryKind::RackLoss(reader.tiles(tiles)),
        (_, Some(tiles)) => EntryKind::RackGain(reader.tiles(tiles)),
        (None, None) => EntryKind::Move(Move::Play(reader.play(what, word, board)?)),
    };
    let (points, total) = (number(points)?, total.map(number).transpose()?);
    let EventReader { rack_slips, foreign_letters, .. } = reader;
    Ok(ReadEvent { rack: rack.into(), kind, points, total, rack_slips, foreign_letters })
}

impl EventReader<'_> {
    /// Some tiles, or none if they are unknown or can't be read.
    fn tiles(&mut self, text: &str) -> Vec<Tile> {
        if text.eq_ignore_ascii_case("unknown") {
            return Vec::new();
        }
        self.count_foreign(text);
        self.alphabet.read_tiles(text).unwrap_or_else(|error| {
            self.foreign_letters += 1;
            self.rack_slips.push(format!("{error}, so {:?} is taken as unknown", excerpt(text)));
            Vec::new()
        })
    }

    fn exchange(&mut self, text: &str) -> Result<EntryKind, String> {
        let tiles = if text.starts_with(char::is_numeric) { Vec::new() } else { self.tiles(text) };
        let count = match tiles.len() {
            0 => text.parse().unwrap_or_else(|_| text.chars().count().min(Rack::SIZE)),
            count => count,
        };
        match count {
            0 => Ok(EntryKind::Move(Move::Pass)),
            1..=Rack::SIZE if tiles.is_empty() => Ok(EntryKind::HiddenExchange(count)),
            1..=Rack::SIZE => Ok(EntryKind::Move(Move::Exchange(tiles))),
            _ => Err(format!("an exchange has at most {} tiles, not {count}", Rack::SIZE)),
        }
    }

    fn play(&mut self, coordinate: &str, word: &str, board: &Board) -> Result<Play, String> {
        self.count_foreign(word);
        let (start, direction) = Square::from_coordinate(coordinate).map_err(|e| e.to_string())?;
        let play = Play::read(start, direction, word, board, self.alphabet);
        let play = play.map_err(|error| error.to_string())?;
        board.check_line(&play).map_err(|error| error.to_string())?;
        Ok(play)
    }

    /// An alphabet reads a letter that it lacks without its mark, which must count against it.
    fn count_foreign(&mut self, text: &str) {
        let alphabet = self.alphabet;
        let is_known = |c| alphabet.letters().any(|letter| alphabet.spelling(letter).contains(c));
        let marked = text.chars().filter(|c| !c.is_ascii()).flat_map(char::to_uppercase);
        self.foreign_letters += marked.filter(|&c| !is_known(c)).count();
    }
}

fn number(field: &str) -> Result<i32, String> {
    let value = field.strip_prefix('+').unwrap_or(field).parse().ok();
    value.and_then(within_limits).ok_or_else(|| format!("{:?} is not a score", excerpt(field)))
}

pub(super) fn within_limits(score: i32) -> Option<i32> {
    (-MAX_SCORE..=MAX_SCORE).contains(&score).then_some(score)
}
