//! The things of a generated level.

use std::ops::Range;

use super::{COLUMNS, Dice, ROWS};
use crate::things::{Attack, BossPhase};
use crate::{BrickKind, Cell, Level, Thing, ThingKind};

const LAST: usize = COLUMNS - 1;
const MIDDLE: usize = COLUMNS / 2;
const TINTS: [BrickKind; 4] =
    [BrickKind::Cyan, BrickKind::Purple, BrickKind::Pink, BrickKind::Yellow];

/// Each fills the three rows from the one that it is given.
const BANDS: [fn(&mut Level, usize, &mut Dice); 6] =
    [slide, windmills, creatures, bumpers, portals, gates];

/// `wall` is the rows that have bricks.
pub(super) fn add(level: &mut Level, wall: Range<usize>, dice: &mut Dice) {
    if dice.chance(0.0, 0.25) {
        let pace = dice.amount(1, 2) as i8;
        return place(level, ThingKind::Descent, (0, wall.start), (LAST, wall.end), pace);
    }
    if dice.chance(0.15, 0.3) {
        place(level, ThingKind::Slide, (0, wall.start), (LAST, wall.end - 1), pace(dice) / 2);
    }
    let mut bands = BANDS;
    dice.rng.shuffle(&mut bands);
    let rows = (wall.end + 1..ROWS - 2).step_by(3).take(dice.amount(1, 2));
    for (row, band) in rows.zip(bands) {
        band(level, row, dice);
    }
}

pub(super) fn add_boss(level: &mut Level, dice: &mut Dice) {
    for row in 5..5 + dice.amount(1, 2) {
        let kind = if dice.chance(0.2, 0.8) { BrickKind::Two } else { dice.pick(&TINTS) };
        fill(level, row, MIDDLE - 2..MIDDLE + 3, kind);
    }
    let mut boss =
        Thing::new(ThingKind::Boss, Cell::new(2, 1), Cell::new(LAST - 2, 7), Thing::USUAL_PACE);
    for number in 0..dice.amount(2, 4) {
        let attack = dice.pick(&[Attack::Aimed, Attack::Pincer, Attack::Heavy, Attack::Rain]);
        let pace = (dice.amount(2, 5) + number) as i8;
        boss.phases.push(BossPhase { hits: dice.amount(3, 5) as u16, pace, attack });
    }
    level.things.push(boss);
}

fn place(level: &mut Level, kind: ThingKind, from: (usize, usize), to: (usize, usize), pace: i8) {
    level.things.push(Thing::new(kind, Cell::new(from.0, from.1), Cell::new(to.0, to.1), pace));
}

fn fill(level: &mut Level, row: usize, columns: Range<usize>, kind: BrickKind) {
    for column in columns {
        level.grid[Cell::new(column, row)].brick = Some(kind);
    }
}

fn pace(dice: &mut Dice) -> i8 {
    dice.amount(3, 7) as i8 * dice.pick(&[-1, 1])
}

fn slide(level: &mut Level, row: usize, dice: &mut Dice) {
    let reach = dice.amount(1, 3);
    let kind =
        if dice.chance(0.0, 0.5) && reach < 3 { BrickKind::Steel } else { dice.pick(&TINTS) };
    fill(level, row + 1, MIDDLE - reach..MIDDLE + reach + 1, kind);
    place(level, ThingKind::Slide, (0, row + 1), (LAST, row + 1), pace(dice));
}

fn windmills(level: &mut Level, row: usize, dice: &mut Dice) {
    let (kind, pace) = (dice.pick(&TINTS), pace(dice));
    for (column, pace) in [(2, pace), (LAST - 3, -pace)] {
        fill(level, row + 1, column..column + 2, kind);
        place(level, ThingKind::Windmill, (column, row + 1), (column + 1, row + 1), pace);
    }
}

fn creatures(level: &mut Level, row: usize, dice: &mut Dice) {
    for _ in 0..dice.amount(2, 4) {
        place(level, ThingKind::Creature, (0, row), (LAST, row + 2), pace(dice));
    }
}

fn bumpers(level: &mut Level, row: usize, dice: &mut Dice) {
    let (out, travel) = (2 + dice.rng.below(3), dice.amount(0, 2));
    for (from, to) in [(MIDDLE - out, MIDDLE - out - travel), (MIDDLE + out, MIDDLE + out + travel)]
    {
        place(level, ThingKind::Bumper, (from, row + 1), (to, row + 1), Thing::USUAL_PACE);
    }
}

/// Each leads to the space above the wall, on the other side.
fn portals(level: &mut Level, row: usize, dice: &mut Dice) {
    let column = 1 + dice.rng.below(4);
    for (from, to) in [(column, LAST - column), (LAST - column, column)] {
        place(level, ThingKind::Portal, (from, row + 1), (to, 0), Thing::USUAL_PACE);
    }
}

fn gates(level: &mut Level, row: usize, dice: &mut Dice) {
    let reach = dice.amount(2, 4);
    place(level, ThingKind::Gate, (MIDDLE - reach, row), (MIDDLE + reach, row), Thing::USUAL_PACE);
    if dice.chance(0.5, 0.5) {
        let column = dice.pick(&[1, LAST - 1]);
        place(level, ThingKind::Switch, (column, row + 2), (MIDDLE, row), Thing::USUAL_PACE);
    }
}
