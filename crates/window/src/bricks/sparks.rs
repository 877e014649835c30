//! Trails, chips, flashes and floating words: all that moves in the field and is not in the rules.

use std::collections::VecDeque;

use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke};
use tilery_bricks::field::{HEIGHT, Layout, PADDLE_TOP, STEPS_PER_SECOND, WIDTH};
use tilery_bricks::{Cell, Event, Game, Luck, Vec2};
use tilery_tiles::Rng;

use super::look::{BrickLook, FIRE, ICE};
use super::projection::Projection;
use crate::theme;

const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;
const MOST_SPARKS: usize = 500;
const GRAVITY: f32 = 700.0;
const TRAIL_STEPS: u32 = 18;

/// How much is drawn over the field.
#[derive(Clone, Copy, PartialEq)]
pub enum Decoration {
    Full,
    /// For a player who has asked for less motion: only words appear, and they stand still.
    WordsOnly,
}

enum Kind {
    Chip(Color32),
    Flash(Cell),
    Ring,
    Bolt,
    Points(u64),
    Words(&'static str, Luck),
}

struct Spark {
    kind: Kind,
    at: Vec2,
    velocity: Vec2,
    /// From 1 down to 0.
    life: f32,
    seconds: f32,
}

pub struct Sparks {
    sparks: VecDeque<Spark>,
    /// Where the balls were, with the step and the ball's radius.
    trail: VecDeque<(u32, Vec2, f32)>,
    steps: u32,
    shake: f32,
    rng: Rng,
}

impl Default for Sparks {
    fn default() -> Self {
        let (sparks, trail) = Default::default();
        Self { sparks, trail, steps: 0, shake: 0.0, rng: Rng::from_seed(0) }
    }
}

impl Sparks {
    /// Follows one step of `game`.
    pub fn step(&mut self, game: &Game, events: &[Event], decoration: Decoration) {
        self.steps += 1;
        self.shake = (self.shake - 24.0 * STEP).max(0.0);
        self.sparks.retain_mut(|spark| {
            if let Kind::Chip(_) = spark.kind {
                spark.velocity.y += GRAVITY * STEP;
            }
            spark.at += spark.velocity * STEP;
            spark.life -= STEP / spark.seconds;
            spark.life > 0.0
        });
        while self.trail.pop_front_if(|(step, ..)| self.steps - *step >= TRAIL_STEPS).is_some() {}
        for &event in events {
            self.caption(game, event, decoration);
            if decoration == Decoration::Full {
                self.decorate(game, event);
            }
        }
        if decoration == Decoration::Full && self.steps.is_multiple_of(3) {
            let flying = game.balls().iter().filter(|ball| !ball.is_held());
            self.trail.extend(flying.map(|ball| (self.steps, ball.previous, game.layout().radius)));
        }
    }

    fn caption(&mut self, game: &Game, event: Event, decoration: Decoration) {
        let (words, luck, height) = match event {
            Event::Caught(power_up) => (power_up.spec().name, power_up.spec().luck, 30.0),
            Event::Helped(_) => ("A little help", Luck::Good, 270.0),
            Event::Recalled => ("Ball returned", Luck::Mixed, 50.0),
            _ => return,
        };
        self.sparks.retain(|spark| !matches!(spark.kind, Kind::Words(..)));
        let at = Vec2::new(game.paddle().x.clamp(70.0, WIDTH - 70.0), PADDLE_TOP - height);
        let rise = if decoration == Decoration::Full { -36.0 } else { 0.0 };
        self.add(Kind::Words(words, luck), at, Vec2::Y * rise, 1.2);
    }

    fn decorate(&mut self, game: &Game, event: Event) {
        let layout = game.layout();
        match event {
            Event::BrickHit(cell) => {
                self.add(Kind::Flash(cell), Vec2::ZERO, Vec2::ZERO, 0.16);
                if let Some(&Some(brick)) = game.bricks().get(cell) {
                    self.burst(
                        3,
                        layout.centre(cell),
                        layout.cell,
                        BrickLook::of(brick, cell.row).colour,
                    );
                }
            }
            Event::BrickBroken { cell, brick, combo, points } => {
                let centre = layout.centre(cell);
                self.add(Kind::Flash(cell), Vec2::ZERO, Vec2::ZERO, 0.1);
                self.burst(10, centre, layout.cell, BrickLook::of(brick, cell.row).colour);
                if combo.is_multiple_of(3) {
                    self.add(Kind::Points(points), centre, Vec2::Y * -40.0, 0.7);
                }
            }
            Event::Explosion(cell) => {
                self.add(Kind::Ring, layout.centre(cell), Vec2::ZERO, 0.3);
                self.burst(8, layout.centre(cell), layout.cell, FIRE);
                self.shake = 3.5;
            }
            Event::Lightning(cell) => self.add(Kind::Bolt, layout.centre(cell), Vec2::ZERO, 0.35),
            Event::PaddleHit(at) => self.burst(4, at, Vec2::ZERO, theme::ACCENT_FILL),
            Event::BallLost(at) => self.burst(10, at.with_y(HEIGHT - 8.0), Vec2::ZERO, FIRE),
            Event::LifeLost => self.shake = 7.0,
            _ => {}
        }
    }

    fn burst(&mut self, count: usize, centre: Vec2, area: Vec2, colour: Color32) {
        for _ in 0..count {
            let mut chance = || self.rng.fraction() as f32;
            let out = Vec2::new(chance(), chance()) - 0.5;
            let velocity = out * 300.0 * (0.5 + chance()) - Vec2::Y * 70.0;
            let seconds = 0.35 + 0.35 * chance();
            self.add(Kind::Chip(colour), centre + out * area, velocity, seconds);
        }
    }

    fn add(&mut self, kind: Kind, at: Vec2, velocity: Vec2, seconds: f32) {
        if self.sparks.len() == MOST_SPARKS {
            self.sparks.pop_front();
        }
        self.sparks.push_back(Spark { kind, at, velocity, life: 1.0, seconds });
    }

    pub fn is_still(&self) -> bool {
        self.sparks.is_empty() && self.trail.is_empty() && self.shake == 0.0
    }

    /// How far the field is jolted.
    pub fn shake(&self) -> Vec2 {
        Vec2::from_angle(self.steps as f32 * 0.9) * self.shake * 0.6
    }

    pub fn paint_trails(&self, painter: &Painter, view: Projection, colour: Color32) {
        painter.extend(self.trail.iter().map(|&(step, at, radius)| {
            let life = 1.0 - (self.steps - step) as f32 / TRAIL_STEPS as f32;
            let radius = radius * view.scale * (0.3 + 0.6 * life);
            Shape::circle_filled(view.at(at), radius, colour.gamma_multiply(0.3 * life))
        }));
    }

    pub fn paint(&self, painter: &Painter, view: Projection, layout: Layout) {
        let colors = theme::colors(painter.ctx());
        let text_size = if view.scale < 0.55 { 12.0 } else { 16.0 };
        let mut mesh = Mesh::default();
        for &Spark { ref kind, at, life, .. } in &self.sparks {
            let fade = (life * 2.5).min(1.0);
            let words = |text: String, colour: Color32| {
                let (font, colour) = (theme::bold(text_size), colour.gamma_multiply(fade));
                let text = painter.layout_no_wrap(text, font, colour);
                let mut corner = view.at(at) - text.size() / 2.0;
                // Words that rise beside a wall stay whole.
                corner.x = corner.x.min(view.rect.right() - text.size().x).max(view.rect.left());
                painter.galley(corner, text, colour);
            };
            match *kind {
                Kind::Chip(colour) => {
                    let chip = Rect::from_center_size(
                        view.at(at),
                        view.size(Vec2::splat(2.0 + 4.0 * life)),
                    );
                    mesh.add_colored_rect(chip, colour.gamma_multiply(fade));
                }
                Kind::Flash(cell) => {
                    let rect =
                        Rect::from_min_size(view.at(layout.corner(cell)), view.size(layout.cell));
                    mesh.add_colored_rect(
                        rect.shrink(2.0),
                        Color32::WHITE.gamma_multiply(life * 0.6),
                    );
                }
                Kind::Ring => {
                    let radius = layout.cell.x.min(70.0) * 1.4 * (1.0 - life * life) * view.scale;
                    painter.circle_stroke(
                        view.at(at),
                        radius,
                        (1.0 + 5.0 * life, FIRE.gamma_multiply(life)),
                    );
                }
                Kind::Bolt => {
                    let swings = [0.0, 22.0, -14.0, 26.0, -20.0, 10.0, 0.0];
                    let corner =
                        |(i, swing)| view.at(Vec2::new(at.x + swing, at.y * i as f32 / 6.0));
                    let corners = swings.into_iter().enumerate().map(corner).collect();
                    painter.line(corners, Stroke::new(3.5, ICE.gamma_multiply(fade)));
                }
                Kind::Points(points) => words(format!("+{points}"), colors.text),
                Kind::Words(text, Luck::Good) => words(text.to_owned(), colors.valid),
                Kind::Words(text, Luck::Bad) => words(text.to_owned(), colors.invalid),
                Kind::Words(text, Luck::Mixed) => words(text.to_owned(), colors.accent),
            }
        }
        painter.add(mesh);
    }
}
