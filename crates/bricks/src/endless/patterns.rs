//! The wall of a generated level: a symmetrical figure in a few colours.

use std::ops::Range;

use super::{COLUMNS, Dice};
use crate::{BrickKind, Cell, Level, Reach};

const MIDDLE: usize = COLUMNS / 2;
const TOP: usize = 2;
const FEWEST_BRICKS: usize = 24;

/// Whether there is a brick that far out from the middle and down from the top. The third number
/// varies the figure.
const FIGURES: [fn(usize, usize, usize) -> bool; 8] = [
    |out, down, twist| out <= down + 1 + twist,
    |out, down, twist| out + down <= 5 + twist,
    |out, down, twist| (out + down + twist) % 4 != 3,
    |out, down, twist| (out / 2 + down / 2 + twist).is_multiple_of(2),
    |out, down, twist| down < 2 || (out + twist) % 3 != 0,
    |out, down, twist| (out.abs_diff(4) + down.abs_diff(2)) <= 2 + twist % 2,
    |out, down, twist| (out.max(2 * down.abs_diff(2)) + twist) % 3 != 2,
    |out, down, twist| (out + twist).abs_diff(2 * down) <= 3,
];

/// Which colour of the level's few a brick has.
const SHADINGS: [fn(usize, usize) -> usize; 4] = [
    |_, down| down,
    |out, _| out / 2,
    |out, down| (out + down) / 2,
    |out, down| (out + 8 - down) / 2,
];

/// Returns the rows that it has used.
pub(super) fn draw(level: &mut Level, dice: &mut Dice) -> Range<usize> {
    let (height, width) = (dice.amount(4, 7), 6 + dice.rng.below(2));
    while level.bricks().count() < FEWEST_BRICKS {
        let (figure, twist) = (dice.pick(&FIGURES), dice.rng.below(3));
        let (shading, first_tint) = (dice.pick(&SHADINGS), dice.rng.below(8));
        for (out, down) in (0..width).flat_map(|out| (0..height).map(move |down| (out, down))) {
            let tint = ((first_tint + shading(out, down) % 4) % 8) as u8;
            let brick = figure(out, down, twist).then(|| kind(tint, dice)).flatten();
            for column in [MIDDLE - out, MIDDLE + out] {
                level.grid[Cell::new(column, TOP + down)].brick = brick;
            }
        }
    }
    if level.reach().iter().any(|(_, reach)| reach.is_some_and(|reach| reach != Reach::Open)) {
        for slot in level.grid.values_mut().filter(|slot| slot.brick == Some(BrickKind::Steel)) {
            slot.brick = Some(BrickKind::Three);
        }
    }
    TOP..TOP + height
}

fn kind(tint: u8, dice: &mut Dice) -> Option<BrickKind> {
    if dice.chance(0.06, 0.06) {
        Some(BrickKind::Explosive)
    } else if dice.chance(0.0, 0.08) {
        Some(dice.pick(&[BrickKind::Steel, BrickKind::HealingOne]))
    } else if dice.chance(0.04, 0.45) {
        BrickKind::with_hits(dice.amount(2, 3) as u8)
    } else {
        BrickKind::find(|spec| spec.tint == Some(tint))
    }
}
