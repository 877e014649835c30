//! Tilery's own format, which the editor writes: headings, and a character a cell.

use std::fmt;
use std::str::FromStr;

use super::{Line, ReadError, Warnings, lines, padded, quoted, things};
use crate::level::label;
use crate::{BrickKind, Level, LevelSet, PowerUp, Slot, Thing, World};

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Headings,
    Bricks,
    /// With the number of its rows read so far.
    PowerUps(usize),
    Things,
}

/// The level being read.
#[derive(Default)]
struct PartialLevel<'a> {
    name: Option<String>,
    author: String,
    hidden: bool,
    rows: Vec<Vec<Slot>>,
    /// The line of each row.
    lines: Vec<Line<'a>>,
    section: Section,
    world: Option<World>,
    ball_speed: Option<u16>,
    things: Vec<Thing>,
    /// The line of each thing.
    thing_lines: Vec<Line<'a>>,
}

/// The seed of a file that is only `Endless: SEED`.
pub(super) fn endless_seed(text: &str) -> Option<Result<u64, ReadError>> {
    let mut filled = lines(text).filter(|line| !line.is_blank() && !line.is_comment());
    let line = filled.next().filter(|_| filled.next().is_none())?;
    let (_, seed) = heading(line).filter(|(key, _)| key == "endless")?;
    Some(seed.parse().map_err(|_| line.refuse(1, format!("{} is not a seed", quoted(seed)))))
}

pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Vec<Level>, ReadError> {
    let mut levels = Vec::new();
    let mut partial = PartialLevel::default();
    let mut last = Line { number: 1, text: "" };
    let filled = lines(text).filter(|line| !line.is_blank() && !line.text.trim().starts_with("//"));
    let is_title =
        |line: &Line<'_>| heading(*line).is_none_or(|(key, value)| !starts_a_level(&key, value));
    warnings.leave_out_all_but_title(lines(text).take_while(is_title));
    for line in filled.skip_while(is_title) {
        last = line;
        line.check_length(levels.len())?;
        let Some((key, value)) = heading(line) else {
            partial.add_row(line)?;
            continue;
        };
        let has_rows = !partial.rows.is_empty();
        if (key == "name" && (has_rows || partial.name.is_some())) || (key == "bricks" && has_rows)
        {
            levels.push(std::mem::take(&mut partial).finish(line, warnings)?);
        }
        if key == "author" && !partial.author.is_empty() {
            let cause = "this level has an author already; a new level starts at `Name:`";
            warnings.add(line, 1, cause.to_owned());
        }
        partial.add_heading(line, &key, value)?;
    }
    levels.push(partial.finish(last, warnings)?);
    Ok(levels)
}

/// A title such as `World: my first` does not.
fn starts_a_level(key: &str, value: &str) -> bool {
    ["name", "author", "hidden", "bricks", "power-ups"].contains(&key)
        || key == "world" && World::named(value).is_some()
}

fn heading(line: Line<'_>) -> Option<(String, &str)> {
    let (key, value) = line.text.split_once(':')?;
    Some((key.trim().to_lowercase(), value.trim()))
}

impl<'a> PartialLevel<'a> {
    fn add_heading(&mut self, line: Line<'_>, key: &str, value: &str) -> Result<(), ReadError> {
        match (key, value.to_lowercase().as_str()) {
            ("name", _) => self.name = Some(label(value)),
            ("author", _) => self.author = label(value),
            ("hidden", "yes" | "true") => self.hidden = true,
            ("hidden", "no" | "false") => self.hidden = false,
            ("bricks", "") => self.section = Section::Bricks,
            ("power-ups", "") => self.section = Section::PowerUps(0),
            ("things", "") => self.section = Section::Things,
            ("world", _) => {
                let names = Vec::from_iter(World::ALL.iter().map(|it| it.spec().name)).join(", ");
                let unknown = || {
                    line.refuse(1, format!("{} is not a world: they are {names}", quoted(value)))
                };
                self.world = Some(World::named(value).ok_or_else(unknown)?);
            }
            ("ball speed", percent) => {
                let percent = percent.trim_end_matches(['%', ' ']).parse().ok();
                let (least, most) = Level::BALL_SPEEDS.into_inner();
                let wrong = || line.refuse(1, format!("a ball's speed is {least}% to {most}%"));
                self.ball_speed =
                    Some(percent.filter(|it| (least..=most).contains(it)).ok_or_else(wrong)?);
            }
            _ => {
                let known = "`Name:`, `Author:`, `Hidden: yes`, `World:`, `Ball speed:`, `Bricks:`, \
                    `Power-ups:` or `Things:`";
                let found = quoted(line.text.trim());
                return Err(line.refuse(1, format!("expected {known}, found {found}")));
            }
        }
        Ok(())
    }

    fn add_row(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let codes = (1..).zip(line.text.chars()).filter(|(_, code)| !code.is_whitespace());
        let unknown = |column, code: char, what: &str| {
            line.refuse(column, format!("{} is not a {what}", quoted(&code.to_string())))
        };
        match self.section {
            Section::Headings => return Err(line.refuse(1, "expected `Bricks:` above the rows")),
            Section::Bricks => {
                line.check_height(self.rows.len())?;
                let mut row = Vec::new();
                for (column, code) in codes {
                    line.check_width(row.len(), column)?;
                    let brick = BrickKind::find(|spec| spec.code.eq_ignore_ascii_case(&code));
                    if brick.is_none() && !matches!(code, '.' | '0') {
                        return Err(unknown(column, code, "brick"));
                    }
                    row.push(Slot { brick, power_up: None });
                }
                self.rows.push(row);
                self.lines.push(line);
            }
            Section::Things => {
                things::read(line, &mut self.things)?;
                self.thing_lines.resize(self.things.len(), line);
            }
            Section::PowerUps(row) => {
                for (index, (column, code)) in codes.enumerate().filter(|(_, (_, c))| *c != '.') {
                    let slot = self.rows.get_mut(row).and_then(|row| row.get_mut(index));
                    let power_up = PowerUp::from_code(code)
                        .ok_or_else(|| unknown(column, code, "power-up"))?;
                    let Some(slot) = slot else {
                        return Err(line.refuse(column, "this power-up is outside the bricks"));
                    };
                    slot.power_up = Some(power_up);
                }
                self.section = Section::PowerUps(row + 1);
            }
        }
        Ok(())
    }

    fn finish(self, at: Line<'_>, warnings: &mut Warnings) -> Result<Level, ReadError> {
        if self.rows.is_empty() {
            return Err(at.refuse(1, "the level that ends here has no rows under `Bricks:`"));
        }
        let level = Level::new(self.name.as_deref().unwrap_or_default(), padded(&self.rows));
        for (row, &line) in self.rows.iter().zip(&self.lines) {
            // Its author may have drawn the gaps with them.
            let has_spaces = line.text.trim_end().contains(char::is_whitespace);
            if has_spaces && row.len() < level.grid.columns() {
                let cause = "this row is short, and spaces are skipped; write `.` for no brick";
                warnings.add(line, 1, cause.to_owned());
            }
        }
        for (thing, line) in self.things.iter().zip(&self.thing_lines) {
            if level.grid.get(thing.corners().1).is_none() {
                let (columns, rows) = (level.grid.columns(), level.grid.rows());
                let cause =
                    format!("this is outside the level's {columns} columns and {rows} rows");
                return Err(line.refuse(1, cause));
            }
        }
        let Self { author, hidden, world, ball_speed, things, .. } = self;
        Ok(Level { author, hidden, world, ball_speed: ball_speed.unwrap_or(100), things, ..level })
    }
}

/// Reads one level back from what it displays as. Unlike a file's, it needs no bricks.
impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let [level] = read(text, &mut Warnings::default())?
            .try_into()
            .map_err(|_| Line { number: 1, text: "" }.refuse(1, "there is more than one level"))?;
        Ok(level)
    }
}

/// The level as a file in Tilery's own format.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Name: {}", label(&self.name))?;
        if !self.author.is_empty() {
            writeln!(f, "Author: {}", label(&self.author))?;
        }
        if self.hidden {
            writeln!(f, "Hidden: yes")?;
        }
        if let Some(world) = self.world {
            writeln!(f, "World: {}", world.spec().name)?;
        }
        if self.ball_speed != 100 {
            writeln!(f, "Ball speed: {}%", self.ball_speed)?;
        }
        let mut section = |heading: &str, code: fn(&Slot) -> Option<char>| {
            write!(f, "{heading}")?;
            for (cell, slot) in self.grid.iter() {
                let line_break = if cell.column == 0 { "\n" } else { "" };
                write!(f, "{line_break}{}", code(slot).unwrap_or('.'))?;
            }
            writeln!(f)
        };
        section("Bricks:", |slot| slot.brick.map(|kind| kind.spec().code))?;
        if self.grid.iter().any(|(_, slot)| slot.power_up.is_some()) {
            section("Power-ups:", |slot| slot.power_up.map(PowerUp::code))?;
        }
        // The grid is public, and may have been made smaller.
        let mut things =
            self.things.iter().filter(|it| self.grid.get(it.corners().1).is_some()).peekable();
        if things.peek().is_some() {
            writeln!(f, "Things:")?;
        }
        things.try_for_each(|thing| writeln!(f, "{thing}"))
    }
}

/// The set as one file in Tilery's own format.
impl fmt::Display for LevelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(seed) = self.endless_seed() {
            return writeln!(f, "Endless: {seed}");
        }
        for level in self.levels() {
            writeln!(f, "{level}")?;
        }
        Ok(())
    }
}
