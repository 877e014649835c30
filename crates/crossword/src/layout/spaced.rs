//! A board as MAGPIE and Macondo write it: a sign for each premium, and a space for a plain square.

use super::LayoutError;
use super::mark::{Line, Row, SquareMark};
use crate::Square;

const SIGNS: &str = "'\"^-=~";
/// A square that no tile may cover.
const BLOCKED: char = '#';

/// The rows, if the text has this form. MAGPIE puts the starting square above them: `7, 7`.
pub(super) fn rows(lines: &[Line]) -> Option<Result<Vec<Row>, LayoutError>> {
    let start = lines.iter().find_map(|&(line, text)| Some((line, starting_square(text)?)));
    let below = lines.iter().filter(|&&(line, _)| start.is_none_or(|(above, _)| line > above));
    let lines: Vec<Line> = below.map(|&(line, text)| (line, text.trim_end())).collect();
    let is_drawn = |row: &str| row.chars().all(|c| SIGNS.contains(c) || c == ' ' || c == BLOCKED);
    if !lines.iter().all(|(_, row)| is_drawn(row)) {
        return None;
    }
    // With no starting square above, only the height tells these spaces from ones between marks.
    let drawn = lines.iter().filter(|(_, row)| !row.is_empty()).count();
    let fits = lines.iter().all(|(_, row)| row.len() <= Square::SIDE);
    let has_spaces = lines.iter().any(|(_, row)| row.contains(' '));
    let is_whole = fits && has_spaces && drawn == Square::SIDE && lines.len() == drawn;
    if start.is_none() && !is_whole {
        return None;
    }
    Some(read(&lines).and_then(|rows| match start {
        Some((line, (row, column))) if Square::new(row, column) != Some(Square::CENTRE) => {
            let cause = "the first play always covers the centre, so the start must be 7, 7";
            Err(LayoutError::Line { line, cause: cause.to_owned() })
        }
        _ => Ok(rows),
    }))
}

/// A row and a column, from 0.
fn starting_square(line: &str) -> Option<(usize, usize)> {
    let (row, column) = line.split_once(',')?;
    Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
}

fn read(lines: &[Line]) -> Result<Vec<Row>, LayoutError> {
    let rows = lines.iter().take(Square::SIDE).map(|&(line, text)| row(line, text));
    let rows = rows.collect::<Result<Vec<Row>, _>>()?;
    if rows.len() < Square::SIDE {
        return Err(LayoutError::Rows(rows.len()));
    }
    if let Some(&(line, _)) = lines[Square::SIDE..].iter().find(|(_, text)| !text.is_empty()) {
        let cause = format!("the board already has its {} rows", Square::SIDE);
        return Err(LayoutError::Line { line, cause });
    }
    Ok(rows)
}

fn row(line: usize, text: &str) -> Result<Row, LayoutError> {
    let refuse = |cause| LayoutError::Line { line, cause };
    if text.len() > Square::SIDE {
        return Err(refuse(format!("a row has {} squares, not {}", Square::SIDE, text.len())));
    }
    let mark = |mark| match mark {
        ' ' => Ok(SquareMark::Plain),
        BLOCKED => Err(format!("{BLOCKED:?} is a blocked square, and Tilery's boards have none")),
        _ => SquareMark::of(mark),
    };
    // Editors drop the spaces at the end of a line.
    let padded = format!("{text:width$}", width = Square::SIDE);
    Ok(Row { line, marks: padded.chars().map(mark).collect::<Result<_, _>>().map_err(refuse)? })
}
