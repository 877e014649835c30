//! What happens to bricks: they are laid, hit, broken, healed and grown.

use super::{Brick, Event, Game};
use crate::{Behaviour, BrickKind, Cell, Figure, Grid, PowerUp, Reach, reach};

/// What a ball's hit means for the ball.
#[derive(Default)]
pub(crate) struct Strike {
    /// It flies straight on.
    pub passes: bool,
    /// It did damage that won't heal.
    pub lasting: bool,
    /// The most that its bounce may be off true, in radians.
    pub scatter: f32,
    /// It leaves faster than it came.
    pub kicks: bool,
}

const WEAK_MISSES: f32 = 0.4;
const HIT_POINTS: u64 = 10;
const BREAK_POINTS: u64 = 50;
/// One brick in this many hides a power-up, in a level that places none.
const BRICKS_PER_POWER_UP: usize = 5;

/// From this many bricks down, a level in a world is in its finale.
const FINALE_BRICKS: usize = 3;

impl Game {
    pub(super) fn reach_map(&self) -> Grid<Option<Reach>> {
        let kinds = self.state.bricks.map(|brick| brick.map(|brick| brick.kind));
        reach::reach_map(&kinds, self.level().things(), &self.carriers)
    }

    /// Works out what follows from the bricks that are left. Where there is a boss, only it counts.
    pub(super) fn survey_bricks(&mut self) {
        let bosses = self.bosses_left();
        self.is_finale =
            self.level().world.is_some() && bosses.is_none() && self.bricks_left() <= FINALE_BRICKS;
        self.easiest = match bosses {
            Some(bosses) => bosses.first().map(|_| Reach::Open),
            None => self.reach_map().iter().filter_map(|(_, &reach)| reach).min(),
        };
    }

    /// The cells around `cell` whose bricks stay beside its own.
    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let stays = |other: &Cell| self.carriers.of_cell(*other) == self.carriers.of_cell(cell);
        self.state.bricks.around(cell).filter(stays).collect()
    }

    /// The bricks still standing.
    pub fn bricks(&self) -> &Grid<Option<Brick>> {
        &self.state.bricks
    }

    /// The number of bricks that must still be broken.
    pub fn bricks_left(&self) -> usize {
        self.targets().count()
    }

    /// What a broken brick's points are multiplied by: one more for every three that were broken
    /// since a ball touched the paddle, up to 8.
    pub fn multiplier(&self) -> u32 {
        (1 + self.state.combo / 3).min(8)
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = Cell> {
        let bricks = self.state.bricks.iter();
        bricks.filter(|(_, brick)| brick.is_some_and(|b| !b.kind.is_wall())).map(|(cell, _)| cell)
    }

    pub(super) fn lay_bricks(&mut self) {
        let grid = &self.level().grid;
        let places_power_ups = grid.iter().any(|(_, slot)| slot.power_up.is_some());
        self.state.bricks =
            grid.map(|slot| Some(Brick { power_up: slot.power_up, ..Brick::new(slot.brick?) }));
        for brick in self.state.bricks.values_mut().flatten() {
            brick.start_healing();
        }
        if places_power_ups {
            return;
        }
        let mut cells: Vec<Cell> = self.targets().collect();
        self.state.rng.shuffle(&mut cells);
        let bad_percent = self.state.options.difficulty.spec().bad_percent;
        for &cell in &cells[..cells.len().div_ceil(BRICKS_PER_POWER_UP)] {
            if let Some(brick) = &mut self.state.bricks[cell] {
                brick.power_up = Some(PowerUp::random(&mut self.state.rng, bad_percent));
            }
        }
    }

    /// A ball hits the brick in `cell`.
    pub(super) fn strike(&mut self, cell: Cell) -> Strike {
        let Some(brick) = self.state.bricks[cell] else { return Strike::default() };
        if self.is_active(PowerUp::Fireball) && brick.behaviour() != Behaviour::Steel {
            self.destroy(cell);
            return Strike { passes: true, lasting: true, ..Strike::default() };
        }
        let is_wild = brick.behaviour() == Behaviour::Bumper || self.is_active(PowerUp::Chaos);
        let mut strike = Strike { scatter: if is_wild { 0.9 } else { 0.0 }, ..Strike::default() };
        if brick.kind.is_wall()
            || (self.is_active(PowerUp::Weak) && self.random_fraction() < WEAK_MISSES)
        {
            self.events.push(Event::WallHit);
            return strike;
        }
        strike.lasting = self.damage(cell);
        if self.is_active(PowerUp::Blast) {
            self.events.push(Event::Explosion(cell));
            for neighbour in self.neighbours(cell) {
                strike.lasting |= self.damage(neighbour);
            }
        }
        strike
    }

    /// Takes a hit off the brick in `cell`, unless it is a wall, and says whether that will last.
    pub(super) fn damage(&mut self, cell: Cell) -> bool {
        let Some(brick) = self.state.bricks[cell].as_mut().filter(|b| !b.kind.is_wall()) else {
            return false;
        };
        if brick.hits <= 1 {
            self.destroy(cell);
        } else {
            brick.hits -= 1;
            self.events.push(Event::BrickHit(cell));
            if brick.behaviour() == Behaviour::Healing {
                brick.start_healing();
                return false;
            }
            self.award(HIT_POINTS);
        }
        self.state.dry_spell = 0;
        true
    }

    /// Removes the brick in `cell` whatever its hits, and all that its explosion takes along.
    pub(super) fn destroy(&mut self, cell: Cell) {
        self.state.dry_spell = 0;
        let mut doomed = vec![cell];
        while let Some(cell) = doomed.pop() {
            let Some(brick) = self.state.bricks[cell].take() else { continue };
            if let Some(thing) = self.carriers.of_cell(cell) {
                self.parts[thing].retain(|part| part.figure != Figure::Brick(cell));
            }
            let before = self.state.score;
            self.state.destroyed = self.state.destroyed.saturating_add(1);
            self.state.combo = self.state.combo.saturating_add(1);
            self.award(BREAK_POINTS * u64::from(self.multiplier()));
            let (combo, points) = (self.state.combo, self.state.score - before);
            self.note_in_attempt(|attempt| attempt.best_combo = attempt.best_combo.max(combo));
            self.events.push(Event::BrickBroken { cell, brick, combo, points });
            let coin = self.is_active(PowerUp::GoldRush).then_some(PowerUp::Coin);
            if let Some(power_up) = brick.power_up.or(coin) {
                self.drop_capsule(power_up, self.place_of(cell).centre);
            }
            match brick.behaviour() {
                Behaviour::Explosive => {
                    self.events.push(Event::Explosion(cell));
                    let bricks = &self.state.bricks;
                    let breaks = |cell: &Cell| bricks[*cell].is_some_and(|b| !b.kind.is_wall());
                    doomed.extend(self.neighbours(cell).into_iter().filter(breaks));
                }
                Behaviour::Seed if !self.is_carried(cell) => self.seeds.push(cell),
                _ => {}
            }
        }
    }

    /// Grows bricks around the seeds that broke. It waits until every ball's place is known,
    /// so that none is built into a brick.
    pub(super) fn sprout_seeds(&mut self) {
        while let Some(seed) = self.seeds.pop() {
            for cell in self.neighbours(seed) {
                let clearance = self.layout.radius + 0.5;
                let mut balls = self.state.balls.iter();
                let is_free =
                    balls.all(|ball| self.layout.distance(cell, ball.position) > clearance);
                if is_free && self.state.bricks[cell].is_none() {
                    let slot = self.level().grid[cell];
                    let power_up = slot.power_up.filter(|_| slot.brick.is_none());
                    self.state.bricks[cell] =
                        Some(Brick { power_up, ..Brick::new(BrickKind::Green) });
                }
            }
        }
    }

    pub(super) fn heal_bricks(&mut self) {
        for brick in self.state.bricks.values_mut().flatten() {
            brick.heal();
        }
    }

    pub(super) fn soften(&mut self) {
        for brick in self.state.bricks.values_mut().flatten() {
            (brick.hits, brick.heals_in) = (1, None);
        }
    }
}
