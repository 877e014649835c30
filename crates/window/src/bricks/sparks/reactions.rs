//! The sparks and words that each event sets off.

use egui::Color32;
use tilery_bricks::field::{HEIGHT, PADDLE_TOP, WIDTH};
use tilery_bricks::{Event, Figure, Game, Shape, Vec2};
use tilery_session::wording::thousands;

use super::{Kind, SHARDS, Spark, Sparks, Voice};
use crate::bricks::look::{self, BALL, BrickLook, DANGER, FIRE, GOLD, ICE};
use crate::bricks::scenery;
use crate::theme::DARK;

impl Sparks {
    pub(super) fn caption(&mut self, game: &Game, event: Event) {
        let over_paddle = |height: f32| Vec2::new(game.paddle().x, PADDLE_TOP - height);
        let middle = Vec2::new(WIDTH / 2.0, 420.0);
        let (words, colour, voice, at) = match event {
            Event::Caught(power_up) => {
                let spec = power_up.spec();
                (
                    spec.name.to_owned(),
                    look::luck_colour(spec.luck),
                    Voice::Aside,
                    over_paddle(30.0),
                )
            }
            Event::Helped(_) => {
                ("A little help".into(), DARK.valid, Voice::Aside, over_paddle(270.0))
            }
            Event::Recalled => ("Ball returned".into(), GOLD, Voice::Aside, over_paddle(50.0)),
            Event::FloorStruck { hits_paddle: true, .. } => {
                ("Stunned!".into(), DANGER, Voice::Aside, over_paddle(40.0))
            }
            Event::Overrun => {
                ("The wall got through".into(), DANGER, Voice::Aside, middle.with_y(580.0))
            }
            Event::BossEnraged(_) => ("Now it is angry!".into(), DANGER, Voice::Shout, middle),
            Event::BrickBroken { combo: combo @ ..=21, .. }
                if combo.is_multiple_of(3) && game.multiplier() > 2 =>
            {
                (format!("COMBO ×{}", game.multiplier()), GOLD, Voice::Shout, middle)
            }
            Event::BrickBroken { cell, points: points @ 100.., .. } => {
                (format!("+{}", thousands(points)), BALL, Voice::Points, game.place_of(cell).centre)
            }
            Event::ThingHit { at, points: points @ 1.., .. } => {
                (format!("+{}", thousands(points)), BALL, Voice::Points, at - Vec2::Y * 24.0)
            }
            Event::LevelStarted => return self.sparks.clear(),
            _ => return,
        };
        self.sparks.retain(|spark| !matches!(spark.kind, Kind::Words(.., other) if other == voice));
        let seconds = if voice == Voice::Points { 0.7 } else { 1.2 };
        let words = Spark::new(Kind::Words(words, colour, voice), at, seconds);
        self.add(Spark { velocity: Vec2::Y * -30.0, ..words });
    }

    pub(super) fn decorate(&mut self, game: &Game, event: Event) {
        let accent = scenery::of(scenery::world_of(game)).accent;
        match event {
            Event::BrickHit(cell) => {
                let place = game.place_of(cell);
                self.add(Spark::new(Kind::Flash(BALL, place.size() * 0.8), place.centre, 0.18));
                self.embers(4, place.centre, BALL, 200.0, 0.0);
            }
            Event::BrickBroken { cell, brick, .. } => {
                self.shatter(game.place_of(cell), BrickLook::of(brick, cell.row));
            }
            Event::Explosion(cell) => {
                let radius = 1.5 * game.layout().cell.x.min(60.0);
                self.blast(game.place_of(cell).centre, radius, FIRE, 0.0);
                self.shake = self.shake.max(3.5);
            }
            Event::Lightning(cell) => {
                self.add(Spark::new(Kind::Bolt, game.place_of(cell).centre, 0.35))
            }
            Event::PaddleHit(at) => self.embers(5, at, accent, 150.0, 0.0),
            Event::Caught(power_up) => {
                let (at, colour) = (
                    Vec2::new(game.paddle().x, PADDLE_TOP),
                    look::luck_colour(power_up.spec().luck),
                );
                self.add(Spark::new(Kind::Ring(colour, 70.0), at, 0.35));
            }
            Event::BallLost(at) => self.embers(10, at.with_y(HEIGHT - 8.0), FIRE, 380.0, 0.0),
            Event::LifeLost => {
                let floor = Vec2::new(WIDTH / 2.0, HEIGHT);
                self.add(Spark::new(
                    Kind::Flash(DANGER.gamma_multiply(0.7), Vec2::new(WIDTH, 260.0)),
                    floor,
                    0.9,
                ));
                self.embers(30, Vec2::new(game.paddle().x, PADDLE_TOP), accent, 480.0, 0.0);
                self.shake = 10.0;
            }
            Event::ThingHit { at, figure: Figure::Boss { .. }, .. } => {
                self.blast(at, 90.0, DANGER, 0.0);
                self.shake = self.shake.max(5.0);
            }
            Event::ThingHit { at, .. } => self.embers(12, at, GOLD, 280.0, 0.0),
            Event::Warped { from, to } => {
                [from, to]
                    .into_iter()
                    .for_each(|at| self.add(Spark::new(Kind::Ring(ICE, 48.0), at, 0.35)));
            }
            Event::FloorStruck { at, hits_paddle } => {
                self.blast(at, 60.0, DANGER, 0.0);
                self.shake = self.shake.max(if hits_paddle { 7.0 } else { 2.5 });
            }
            Event::BossEnraged(at) => {
                self.add(Spark::new(Kind::Ring(DANGER, 360.0), at, 0.7));
                self.shake = 9.0;
            }
            Event::BossBeaten(at) => {
                for index in 0..9 {
                    let place = at + Vec2::new(self.chance() * 90.0, self.chance() * 45.0);
                    self.blast(place, 100.0, [FIRE, GOLD][index % 2], 0.12 * index as f32);
                }
                self.blast(at, 260.0, BALL, 1.15);
                self.shake = 22.0;
            }
            _ => {}
        }
    }

    /// One in the sky, of any colour.
    pub fn firework(&mut self) {
        let at = Vec2::new(WIDTH / 2.0 + 380.0 * self.chance(), 240.0 + 50.0 * self.chance());
        let colour = *self.rng.pick(&[GOLD, ICE, DANGER, DARK.valid, BALL]).unwrap_or(&GOLD);
        self.add(Spark::new(Kind::Flash(colour, Vec2::splat(90.0)), at, 0.5));
        for ray in 0..56 {
            let speed = [240.0, 150.0][ray % 2] + 16.0 * self.chance();
            let velocity = Vec2::from_angle(ray as f32 * 0.1122) * speed;
            self.add(Spark { velocity, ..Spark::new(Kind::Ember(colour), at, 1.5) });
        }
    }

    fn shatter(&mut self, place: Shape, look: BrickLook) {
        self.add(Spark::new(
            Kind::Flash(look.colour, Vec2::splat(place.size().x)),
            place.centre,
            0.22,
        ));
        self.embers(3, place.centre, look.colour, 260.0, 0.0);
        for piece in (0..SHARDS.0).flat_map(|column| (0..SHARDS.1).map(move |row| (column, row))) {
            let share = (Vec2::new(piece.0.into(), piece.1.into()) + 0.5)
                / Vec2::new(SHARDS.0.into(), SHARDS.1.into());
            let out = place.axis.rotate((share - 0.5) * place.size());
            let scatter = Vec2::new(self.chance(), self.chance() - 1.2) * 70.0;
            let (kind, seconds) =
                (Kind::Shard(look, piece, 11.0 * self.chance()), 0.6 + 0.15 * self.chance());
            let velocity = out.normalize_or_zero() * 70.0 + scatter;
            self.add(Spark { velocity, ..Spark::new(kind, place.centre + out, seconds) });
        }
    }

    /// It goes off after `delay` seconds.
    fn blast(&mut self, at: Vec2, radius: f32, colour: Color32, delay: f32) {
        for kind in [
            Kind::Flash(colour, Vec2::splat(1.3 * radius)),
            Kind::Flash(BALL, Vec2::splat(0.6 * radius)),
            Kind::Ring(colour, radius),
        ] {
            self.add(Spark { age: -delay, ..Spark::new(kind, at, 0.38) });
        }
        self.embers((radius / 6.0) as u16, at, colour, 4.5 * radius, delay);
    }

    fn embers(&mut self, count: u16, at: Vec2, colour: Color32, speed: f32, delay: f32) {
        for _ in 0..count {
            let way = Vec2::from_angle(self.chance() * std::f32::consts::PI);
            let velocity = way * speed * (0.7 + 0.3 * self.chance());
            let ember = Spark::new(Kind::Ember(colour), at, 0.5 + 0.2 * self.chance());
            self.add(Spark { velocity, age: -delay, ..ember });
        }
    }
}
