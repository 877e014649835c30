//! KBreakout sets: XML, with a string of bricks for each line and a count of each gift.

use std::collections::HashSet;

use tilery_tiles::Rng;

use super::xml::Element;
use super::{ReadError, Warnings, lines, padded, quoted};
use crate::{BrickKind, Cell, Level, LevelSet, MAX_SIDE, PowerUp, Slot};

/// The width of its field.
const COLUMNS: usize = 20;

fn brick(code: char) -> Option<BrickKind> {
    Some(match code {
        '1' => BrickKind::Blue,
        '2' => BrickKind::Green,
        '3' => BrickKind::Yellow,
        '4' => BrickKind::Red,
        '5' => BrickKind::Purple,
        '6' => BrickKind::Cyan,
        'm' => BrickKind::Three,
        'x' => BrickKind::Explosive,
        'u' => BrickKind::Stone,
        'h' => BrickKind::Unseen,
        _ => return None,
    })
}

fn power_up(gift: &str) -> Option<PowerUp> {
    Some(match gift.strip_prefix("Gift")? {
        "100Points" | "200Points" | "500Points" | "1000Points" => PowerUp::Coin,
        "AddLife" => PowerUp::ExtraLife,
        "AddBall" | "SplitBall" => PowerUp::MultiBall,
        "UnstoppableBall" => PowerUp::Fireball,
        "BurningBall" => PowerUp::Blast,
        "MagicWand" => PowerUp::Soften,
        "DecreaseSpeed" => PowerUp::Slow,
        "IncreaseSpeed" => PowerUp::Fast,
        "EnlargeBar" => PowerUp::Long,
        "ShrinkBar" => PowerUp::Short,
        "StickyBar" => PowerUp::Sticky,
        _ => return None,
    })
}

/// Other XML counts too, so that it is refused as XML.
pub(super) fn is_set(text: &str) -> bool {
    let is_xml =
        ["<?xml", "<!", "<KBreakOut"].iter().any(|start| text.trim_start().starts_with(start));
    is_xml || text.contains("[level1]") && text.contains("line1=")
}

pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Vec<Level>, ReadError> {
    if let Some(line) = lines(text).find(|line| line.is("[level1]")) {
        return Err(line.refuse(1, "this is KBreakout's old format; only its XML sets are read"));
    }
    let root = Element::parse(text)?;
    if !root.children.iter().any(|child| child.name == "Level") {
        let found = quoted(&root.name);
        return Err(root.refuse(format!("this is XML, but {found} holds no KBreakout levels")));
    }
    let mut reader = KBreakoutReader { warnings, lacking: HashSet::new(), rng: Rng::from_seed(0) };
    let mut levels = Vec::new();
    for element in &root.children {
        match element.name.as_str() {
            "Level" if levels.len() == LevelSet::MAX_LEVELS => {
                return Err(element.refuse(format!("a set has at most {} levels", levels.len())));
            }
            "Level" => levels.push(reader.level(element)?),
            _ => reader.leave_out(element),
        }
    }
    Ok(levels)
}

struct KBreakoutReader<'a> {
    warnings: &'a mut Warnings,
    /// What has been named in a warning as not being in Bricks.
    lacking: HashSet<String>,
    /// Scatters the gifts, the same way at every reading.
    rng: Rng,
}

impl KBreakoutReader<'_> {
    fn level(&mut self, element: &Element<'_>) -> Result<Level, ReadError> {
        let mut rows = vec![vec![Slot::default(); COLUMNS]];
        let (mut number, mut gifts) = (0, Vec::new());
        for child in &element.children {
            match child.name.as_str() {
                "Line" => {
                    number = line_number(child, number)?;
                    rows.resize(rows.len().max(number), Vec::new());
                    self.line(child, &mut rows[number - 1])?;
                }
                "Gift" => gifts.push(Gift::read(child)?),
                _ => self.leave_out(child),
            }
        }
        let mut level = Level::new(element.value("Name").unwrap_or_default(), padded(&rows));
        self.hide_gifts(&mut level, gifts);
        Ok(level)
    }

    fn line(&mut self, line: &Element<'_>, row: &mut Vec<Slot>) -> Result<(), ReadError> {
        let codes = line.value("Bricks").unwrap_or(line.text.trim());
        for (column, code) in codes.chars().enumerate().filter(|&(_, code)| code != '-') {
            if column >= MAX_SIDE {
                return Err(line.refuse(format!("a level has at most {MAX_SIDE} columns")));
            }
            row.resize(row.len().max(column + 1), Slot::default());
            // KBreakout does the same with a character that it doesn't know.
            row[column].brick = Some(brick(code).unwrap_or(BrickKind::Blue));
            let name = || quoted(&code.to_string());
            if code == 'h' {
                self.warn_once(
                    line,
                    "hidden bricks are unseen ones: four hits, and all must go".into(),
                );
            } else if brick(code).is_none() {
                self.warn_once(line, format!("{} is not a KBreakout brick; read as plain", name()));
            }
        }
        Ok(())
    }

    fn hide_gifts(&mut self, level: &mut Level, mut gifts: Vec<Gift<'_>>) {
        let is_free = |slot: &Slot| slot.power_up.is_none() && slot.brick.is_some();
        let breakable = level.grid.iter().filter(|(_, s)| s.brick.is_some_and(|b| !b.is_wall()));
        let mut scattered: Vec<Cell> = breakable.map(|(cell, _)| cell).collect();
        self.rng.shuffle(&mut scattered);
        // Those with a place of their own have the first choice.
        gifts.sort_by_key(|gift| gift.place.is_none());
        for Gift { element, kind, count, place } in gifts {
            let Some(power_up) = power_up(kind) else {
                self.warn_once(
                    element,
                    format!("Bricks has nothing like {}; left out", quoted(kind)),
                );
                continue;
            };
            for _ in 0..count {
                let is_free = |&cell: &Cell| level.grid.get(cell).is_some_and(is_free);
                let cell = match place {
                    Some(cell) => Some(cell).filter(is_free),
                    None => std::iter::from_fn(|| scattered.pop()).find(is_free),
                };
                let Some(cell) = cell else {
                    self.warnings.add_with(|| element.refuse("no brick is free for this gift"));
                    break;
                };
                level.grid[cell].power_up = Some(power_up);
            }
        }
    }

    fn leave_out(&mut self, element: &Element<'_>) {
        self.warn_once(element, format!("the element {} is left out", quoted(&element.name)));
    }

    /// Warns once in a file.
    fn warn_once(&mut self, element: &Element<'_>, message: String) {
        if self.lacking.insert(message.clone()) {
            self.warnings.add_with(|| element.refuse(message));
        }
    }
}

/// A line without a number follows the `previous` one.
fn line_number(line: &Element<'_>, previous: usize) -> Result<usize, ReadError> {
    let number = line.value("Number").map_or(Some(previous + 1), |text| text.parse().ok());
    let number = number.filter(|number| (1..=MAX_SIDE).contains(number));
    number.ok_or_else(|| line.refuse(format!("a line's number must be from 1 to {MAX_SIDE}")))
}

struct Gift<'a> {
    element: &'a Element<'a>,
    kind: &'a str,
    count: u32,
    place: Option<Cell>,
}

impl<'a> Gift<'a> {
    /// The element's own text stands for whichever of its type, count and position it looks like.
    fn read(element: &'a Element<'a>) -> Result<Self, ReadError> {
        let text = element.text.trim();
        let kind = element.value("Type").unwrap_or(text);
        let count = match element.value("Count") {
            Some(count) => count.parse().map_err(|_| element.refuse("`Count` is not a number"))?,
            None => text.parse().unwrap_or(1),
        };
        let position = element.value("Position").or(text.contains(',').then_some(text));
        let faulty = || element.refuse("a gift's position is its column and line, as in `3,7`");
        let place = position.filter(|_| count == 1).map(|text| cell(text).ok_or_else(faulty));
        Ok(Self { element, kind, count, place: place.transpose()? })
    }
}

fn cell(position: &str) -> Option<Cell> {
    let index = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    let (column, row) = position.split_once(',')?;
    Some(Cell::new(index(column)?, index(row)?))
}
