//! LBreakout sets: 41 lines a level, read by position because an author or title may be empty.

use super::{Line, ReadError, Warnings, lines, quoted};
use crate::level::label;
use crate::{BrickKind, Cell, Level, PowerUp};

const COLUMNS: usize = 14;
const ROWS: usize = 18;

pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Vec<Level>, ReadError> {
    let above = lines(text).take_while(|&line| !is_heading(line));
    warnings.leave_out_all_but_title(above.filter(|line| !line.text.starts_with("Version:")));
    let lines = lines(text).skip_while(|&line| !is_heading(line));
    let mut reader = LBreakoutReader { lines, last: Line { number: 1, text: "" }, warnings };
    let mut levels = Vec::new();
    while let Some(line) = reader.lines.next() {
        if !is_heading(line) {
            reader.warnings.leave_out(line);
            continue;
        }
        reader.last = line;
        line.check_length(levels.len())?;
        expect(line, "Level:")?;
        levels.push(reader.level()?);
    }
    Ok(levels)
}

fn is_heading(line: Line<'_>) -> bool {
    ["Level:", "Bricks:", "Bonus:"].into_iter().any(|heading| line.is(heading))
}

fn expect(line: Line<'_>, heading: &str) -> Result<(), ReadError> {
    if line.is(heading) {
        return Ok(());
    }
    Err(line.refuse(1, format!("expected `{heading}`, found {}", quoted(line.text))))
}

struct LBreakoutReader<'a, Lines> {
    lines: Lines,
    last: Line<'a>,
    warnings: &'a mut Warnings,
}

impl<'a, Lines: Iterator<Item = Line<'a>>> LBreakoutReader<'a, Lines> {
    fn level(&mut self) -> Result<Level, ReadError> {
        let mut level = Level::empty(COLUMNS, ROWS);
        level.author = label(self.line()?.text);
        level.name = label(self.line()?.text);
        self.grid("Bricks:", "brick", |cell, code| {
            level.grid[cell].brick = Some(BrickKind::find(|spec| spec.lbreakout.contains(code))?);
            Some(())
        })?;
        self.grid("Bonus:", "bonus", |cell, code| {
            level.grid[cell].power_up = Some(PowerUp::from_code(code)?);
            Some(())
        })?;
        Ok(level)
    }

    fn line(&mut self) -> Result<Line<'a>, ReadError> {
        let end = || self.last.refuse(1, "the file ends in the middle of a level");
        self.last = self.lines.next().ok_or_else(end)?;
        Ok(self.last)
    }

    /// The next line that has any character: a row of spaces is a row of empty cells.
    fn filled_line(&mut self) -> Result<Line<'a>, ReadError> {
        while self.line()?.text.is_empty() {}
        Ok(self.last)
    }

    /// Hands each filled cell under `heading` to `place`, which says whether it knew the code.
    fn grid(
        &mut self,
        heading: &str,
        what: &str,
        mut place: impl FnMut(Cell, char) -> Option<()>,
    ) -> Result<(), ReadError> {
        expect(self.filled_line()?, heading)?;
        for row in 0..ROWS {
            let line = self.filled_line()?;
            let mut codes = line.text.chars();
            for column in 0..COLUMNS {
                let code = codes.next().ok_or_else(|| {
                    let cause = format!("row {} has {column} of its {COLUMNS} cells", row + 1);
                    line.refuse(column + 1, cause)
                })?;
                if !matches!(code, '.' | ' ') && place(Cell::new(column, row), code).is_none() {
                    let code = quoted(&code.to_string());
                    let message = format!("{code} is not an LBreakout {what}; left empty");
                    self.warnings.add(line, column + 1, message);
                }
            }
        }
        Ok(())
    }
}
