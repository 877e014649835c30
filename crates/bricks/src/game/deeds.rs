//! What a thing may do to the game.

use glam::Vec2;

use super::{Brick, Event, Game, Strike, steps};
use crate::things::ThingState;
use crate::{Figure, PowerUp, Shape};

const BOSS_POINTS: u64 = 3000;
const SHRUNK_FOR: u32 = steps(6);

impl Game {
    pub(super) fn let_things_act(&mut self) {
        for index in 0..self.parts.len() {
            let (before, act) = (self.state.things[index], self.scene(index).thing.kind.spec().act);
            act(self, index);
            if self.state.things[index] != before {
                self.list_parts_keeping_drift(index);
            }
        }
    }

    fn list_parts_keeping_drift(&mut self, index: usize) {
        let before = self.parts[index].clone();
        self.list_parts(index);
        for (part, old) in self.parts[index].iter_mut().zip(before) {
            part.drift = old.drift;
        }
    }

    pub(super) fn hit_thing(&mut self, index: usize) -> Strike {
        let strike = (self.scene(index).thing.kind.spec().hit)(self, index);
        self.list_parts(index);
        strike
    }

    /// A change here must not move a solid part: only `advance` does that, with care for the balls.
    pub(crate) fn thing_state(&mut self, index: usize) -> &mut ThingState {
        &mut self.state.things[index]
    }

    pub(crate) fn bounce_harmlessly(&mut self) -> Strike {
        self.events.push(Event::WallHit);
        Strike::default()
    }

    /// Notes a hit on a thing, which then rests for that many steps.
    pub(crate) fn count_hit(&mut self, index: usize, rest: u16, points: u64) {
        let (before, state) = (self.state.score, &mut self.state.things[index]);
        (state.hits, state.rest) = (state.hits.saturating_add(1), rest);
        self.award(points);
        let own = self.parts[index].iter().find(|part| !matches!(part.figure, Figure::Brick(_)));
        let points = self.state.score - before;
        let hit =
            own.map(|part| Event::ThingHit { at: part.shape.centre, figure: part.figure, points });
        self.events.extend(hit);
    }

    pub(crate) fn lasting_hit(&mut self) -> Strike {
        self.state.dry_spell = 0;
        Strike { lasting: true, ..Strike::default() }
    }

    /// Moves each ball that has just entered `hole` to `exit`, if there is room there.
    pub(crate) fn warp_balls(&mut self, hole: Shape, exit: Vec2) {
        for index in 0..self.state.balls.len() {
            let ball = self.state.balls[index];
            let has_entered =
                hole.distance(ball.previous) >= 0.0 && hole.distance(ball.position) < 0.0;
            if has_entered && self.has_room_at(exit) {
                let ball = &mut self.state.balls[index];
                (ball.position, ball.previous) = (exit, exit);
                self.events.push(Event::Warped { from: hole.centre, to: exit });
            }
        }
    }

    /// Costs the life in play.
    pub(crate) fn overrun(&mut self) {
        if !self.state.balls.is_empty() {
            self.state.balls.clear();
            self.events.push(Event::Overrun);
        }
    }

    pub(crate) fn warn(&mut self) {
        self.events.push(Event::Warned);
    }

    /// A paddle in `zone` is frozen and shrunk.
    pub(crate) fn strike_floor(&mut self, zone: Shape) {
        let paddle = &self.state.paddle;
        let hits_paddle = (paddle.x - zone.centre.x).abs() < paddle.width / 2.0 + zone.half.x;
        self.events.push(Event::FloorStruck { at: zone.centre, hits_paddle });
        if hits_paddle {
            self.end_effect(PowerUp::Long);
            self.start_effect(PowerUp::Short, SHRUNK_FOR);
            self.start_effect(PowerUp::Freeze, steps(PowerUp::Freeze.spec().seconds));
        }
    }

    /// A boss has begun a new phase. Its shield grows back once every ball's place is known.
    pub(crate) fn enrage_boss(&mut self, index: usize, at: Vec2) {
        self.events.push(Event::BossEnraged(at));
        self.shields_to_mend.push(index);
    }

    pub(super) fn mend_shields(&mut self) {
        while let Some(index) = self.shields_to_mend.pop() {
            for cell in self.carriers.load_of(index).to_vec() {
                let (place, clearance) = (self.place_of(cell), self.layout.radius + 0.5);
                let is_free =
                    self.balls().iter().all(|ball| place.distance(ball.position) > clearance);
                if is_free && self.state.bricks[cell].is_none() {
                    self.state.bricks[cell] = self.level().grid[cell].brick.map(Brick::new);
                }
            }
            self.list_parts(index);
        }
    }

    pub(crate) fn beat_boss(&mut self, index: usize, at: Vec2) {
        self.events.push(Event::BossBeaten(at));
        self.award(BOSS_POINTS);
        self.state.destroyed = self.state.destroyed.saturating_add(1);
        self.shields_to_mend.retain(|&other| other != index);
        for cell in self.carriers.load_of(index).to_vec() {
            self.destroy(cell);
        }
    }

    /// The indexes of the bosses that still stand. There are none at all in a level that has none.
    pub(super) fn bosses_left(&self) -> Option<Vec<usize>> {
        let things = self.level().things().iter().zip(&self.state.things).enumerate();
        let bosses = things
            .filter_map(|(index, (thing, state))| Some((index, state.hits < thing.boss_hits()?)));
        let bosses: Vec<_> = bosses.collect();
        let standing = bosses.iter().filter(|(_, stands)| *stands).map(|&(index, _)| index);
        (!bosses.is_empty()).then(|| standing.collect())
    }
}
