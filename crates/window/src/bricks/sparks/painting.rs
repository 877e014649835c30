//! Paints the sparks.

use egui::{Color32, Painter, Pos2, Rect, Stroke, vec2};
use tilery_bricks::Vec2;
use tilery_bricks::field::Layout;

use super::{Kind, SHARDS, Spark, Sparks, TRAIL_STEPS, Voice};
use crate::bricks::art::Quad;
use crate::bricks::lights::Lights;
use crate::bricks::look::{BALL, ICE};
use crate::bricks::projection::Projection;
use crate::bricks::wall::Wall;
use crate::theme;

impl Sparks {
    fn shown(&self) -> impl Iterator<Item = &Spark> {
        self.sparks.iter().filter(|spark| spark.age >= 0.0)
    }

    /// Adds those that are made of light, with the balls' trails in that colour.
    pub fn light(&self, lights: &mut Lights, trail: Color32) {
        // The newest stretch is ahead of where its ball is drawn.
        for stretch in self.trail.iter().filter(|stretch| stretch.step != self.steps) {
            let life = 1.0 - (self.steps - stretch.step) as f32 / TRAIL_STEPS as f32;
            lights.streak(stretch.ends, stretch.radius * (1.0 + 3.4 * life), trail, 0.8 * life);
        }
        for spark in self.shown() {
            let (at, life) = (spark.at, spark.life());
            match spark.kind {
                Kind::Flash(colour, radii) => lights.oval(at, radii, colour, life),
                Kind::Ember(colour) => {
                    lights.glow(at, 3.0 + 4.0 * life, colour, 2.0 * life);
                    lights.glow(at, 2.5, BALL, 2.0 * life);
                }
                Kind::Bolt => lights.glow(at, 110.0, ICE, life),
                _ => {}
            }
        }
    }

    /// Paints the rest.
    pub fn paint(&self, painter: &Painter, view: Projection, layout: Layout) {
        let cell = view.size(layout.cell);
        let (mut shards, share) =
            (Wall::new(painter, cell), vec2(1.0 / f32::from(SHARDS.0), 1.0 / f32::from(SHARDS.1)));
        for spark in self.shown() {
            let (at, life) = (view.at(spark.at), spark.life());
            match spark.kind {
                Kind::Shard(look, (column, row), spin) => {
                    let corner = Pos2::ZERO + vec2(column.into(), row.into()) * share;
                    let quad = Quad {
                        axis: egui::Vec2::angled(spin * spark.age),
                        part: Rect::from_min_size(corner, share),
                        ..Quad::new(at, cell * share * 0.5 * life.sqrt())
                    };
                    shards.add_loose(look, quad);
                }
                Kind::Ring(colour, radius) => {
                    let stroke = (view.scale * (0.5 + 3.0 * life), colour.gamma_multiply(life));
                    painter.circle_stroke(at, radius * view.scale * (1.0 - life * life), stroke);
                }
                Kind::Bolt => {
                    let top = spark.at.with_y(view.ceiling);
                    let swings = [0.0, 22.0, -14.0, 26.0, -20.0, 10.0, 0.0].into_iter().enumerate();
                    let corners = swings
                        .map(|(i, swing)| top.lerp(spark.at, i as f32 / 6.0) + Vec2::X * swing);
                    let stroke = Stroke::new(3.5, ICE.gamma_multiply((2.5 * life).min(1.0)));
                    painter.line(corners.map(|corner| view.at(corner)).collect(), stroke);
                }
                _ => {}
            }
        }
        shards.paint();
        self.shown().for_each(|spark| words(painter, view, spark));
    }
}

fn words(painter: &Painter, view: Projection, spark: &Spark) {
    let Kind::Words(text, colour, voice) = &spark.kind else { return };
    let size = if *voice == Voice::Shout { 24.0 } else { 14.0 };
    let font = theme::bold((size * view.scale.clamp(0.8, 1.5)).round());
    let text = painter.layout_no_wrap(text.clone(), font, Color32::PLACEHOLDER);
    // Words that rise beside a wall stay whole.
    let room = view.rect.shrink(8.0);
    let corner = (view.at(spark.at) - text.size() / 2.0).min(room.max - text.size()).max(room.min);
    painter.galley(corner, text, colour.gamma_multiply((2.5 * spark.life()).min(1.0)));
}
