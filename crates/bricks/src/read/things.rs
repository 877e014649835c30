//! The lines under `Things:` in Tilery's own format, such as `Slide 1,7 to 15,7 pace 2`.

use std::fmt;
use std::iter::Peekable;
use std::ops::RangeInclusive;

use super::{Line, ReadError, quoted};
use crate::things::{Attack, BossPhase};
use crate::{Cell, Level, MAX_SIDE, Thing, ThingKind};

const MOST_PHASES: usize = 9;
const MOST_HITS: i32 = 99;

/// Adds the thing of `line` to `things`, or its phase to the boss that is last there.
pub(super) fn read(line: Line<'_>, things: &mut Vec<Thing>) -> Result<(), ReadError> {
    let mut words = Words { line, rest: split(line.text).peekable() };
    if words.skip("phase") {
        let boss = things.last_mut().filter(|thing| thing.kind == ThingKind::Boss);
        let boss = boss.ok_or_else(|| line.refuse(1, "a phase belongs under a boss"))?;
        if boss.phases.len() == MOST_PHASES {
            return Err(line.refuse(1, format!("a boss has at most {MOST_PHASES} phases")));
        }
        let hits = words.number("the phase's hits", 1..=MOST_HITS)? as u16;
        _ = words.skip("hits") || words.skip("hit");
        let (pace, attack) = (words.pace()?, words.one_of(Attack::NAMES.into_iter())?);
        boss.phases.push(BossPhase { hits, pace, attack });
    } else if things.len() == Level::MAX_THINGS {
        return Err(line.refuse(1, format!("a level has at most {} things", Level::MAX_THINGS)));
    } else {
        let kind = words.one_of(ThingKind::ALL.iter().map(|&kind| (kind, kind.spec().name)))?;
        let from = words.cell()?;
        let to = if words.skip("to") { words.cell()? } else { from };
        things.push(Thing::new(kind, from, to, words.pace()?));
    }
    match words.rest.peek() {
        Some(_) => Err(words.expected("`to`, `pace` or the end of the line")),
        None => Ok(()),
    }
}

/// Each word or number, with its column.
fn split(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split(|c: char| c.is_whitespace() || ",;\"()".contains(c));
    let placed = pieces.scan(1, |column, piece| {
        let start = std::mem::replace(column, *column + piece.chars().count() + 1);
        Some((start, piece))
    });
    placed.filter(|(_, piece)| !piece.is_empty())
}

struct Words<'a, I: Iterator> {
    line: Line<'a>,
    rest: Peekable<I>,
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Words<'a, I> {
    fn skip(&mut self, word: &str) -> bool {
        self.rest.next_if(|(_, next)| next.eq_ignore_ascii_case(word)).is_some()
    }

    fn one_of<T>(
        &mut self,
        mut named: impl Iterator<Item = (T, &'static str)> + Clone,
    ) -> Result<T, ReadError> {
        let names: Vec<_> = named.clone().map(|(_, name)| format!("`{name}`")).collect();
        let found = named.find(|(_, name)| self.skip(name)).map(|(item, _)| item);
        found.ok_or_else(|| self.expected(&format!("one of {}", names.join(", "))))
    }

    fn number(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, ReadError> {
        let number = self.rest.peek().and_then(|(_, word)| word.parse().ok());
        let number = number.filter(|number| range.contains(number));
        let expected = format!("{what}, from {} to {}", range.start(), range.end());
        let number = number.ok_or_else(|| self.expected(&expected))?;
        self.rest.next();
        Ok(number)
    }

    fn cell(&mut self) -> Result<Cell, ReadError> {
        let column = self.number("a column", 1..=MAX_SIDE as i32)?;
        let row = self.number("a row", 1..=MAX_SIDE as i32)?;
        Ok(Cell::new(column as usize - 1, row as usize - 1))
    }

    fn pace(&mut self) -> Result<i8, ReadError> {
        let most = i32::from(Thing::MAX_PACE);
        if self.skip("pace") {
            Ok(self.number("a pace", -most..=most)? as i8)
        } else {
            Ok(Thing::USUAL_PACE)
        }
    }

    fn expected(&mut self, what: &str) -> ReadError {
        match self.rest.peek() {
            Some(&(column, word)) => {
                self.line.refuse(column, format!("expected {what}, found {}", quoted(word)))
            }
            None => {
                self.line.refuse(self.line.text.chars().count() + 1, format!("expected {what}"))
            }
        }
    }
}

/// The thing as its line of a level file, and a line for each phase.
impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: Cell| format!("{},{}", cell.column + 1, cell.row + 1);
        write!(f, "{} {}", self.kind.spec().name, place(self.from))?;
        if self.to != self.from {
            write!(f, " to {}", place(self.to))?;
        }
        if self.pace != Self::USUAL_PACE {
            write!(f, " pace {}", self.pace)?;
        }
        for BossPhase { hits, pace, attack } in &self.phases {
            let (_, attack) = Attack::NAMES[*attack as usize];
            write!(f, "\nPhase {hits} hits, pace {pace}, {attack}")?;
        }
        Ok(())
    }
}
