//! Paints the parts of things, but for the bricks that they carry.

use egui::{Align2, Color32, Painter, Shape, Stroke, vec2};
use tilery_bricks::field::WIDTH;
use tilery_bricks::{Figure, Game, Part, Vec2, World};

use super::art::Picture;
use super::lights::Lights;
use super::look::{BALL, DANGER, FIRE, GOLD, ICE};
use super::projection::Projection;
use crate::theme::{self, DARK};

/// The ends of one portal share a colour.
const PORTALS: [Color32; 4] = [ICE, FIRE, DARK.valid, Color32::from_rgb(0xf0, 0x8a, 0xe0)];

pub struct Things<'a> {
    pub painter: &'a Painter,
    pub view: Projection,
    pub world: World,
    /// For what only decorates, such as the beat of a wing.
    pub seconds: f32,
    pub blend: f32,
}

impl Things<'_> {
    pub fn paint(&self, game: &Game) {
        let mut lights = Lights::new(self.painter, self.view);
        game.parts().for_each(|part| self.under(part, &mut lights));
        lights.paint();
        game.parts().for_each(|part| self.figure(part));
    }

    pub fn place_of(&self, part: &Part) -> Vec2 {
        part.shape.centre - part.drift * (1.0 - self.blend)
    }

    /// Lights and wires.
    fn under(&self, part: &Part, lights: &mut Lights) {
        let (at, pulse) = (self.place_of(part), 0.5 + 0.5 * (9.0 * self.seconds).sin());
        match part.figure {
            Figure::Creature => lights.glow(at, 40.0, Color32::from_rgb(0xb0, 0x90, 0xff), 0.4),
            Figure::Bumper(lately @ 0.01..) => lights.glow(at, 64.0, DANGER, lately),
            Figure::Portal(number) => lights.glow(at, 58.0, PORTALS[number % PORTALS.len()], 0.8),
            Figure::Switch { is_on, wired_to } => {
                let colour = if is_on { DARK.valid } else { GOLD };
                lights.glow(at, 42.0, colour, 0.6);
                let wire = [at, at.with_x(wired_to.x), wired_to].map(|corner| self.view.at(corner));
                let (stroke, dash) =
                    (Stroke::new(1.5, colour.gamma_multiply(0.45)), 5.0 * self.view.scale);
                self.painter.extend(Shape::dashed_line(&wire, stroke, dash, dash));
            }
            Figure::Boss { phase: (phase, _), .. } => {
                lights.oval(at, Vec2::new(140.0, 90.0), DANGER, 0.25 + 0.15 * phase as f32);
            }
            Figure::Warning(seconds) => {
                let radii = Vec2::new(part.shape.size().x * 0.8, 90.0);
                lights.oval(at, radii, DANGER, 0.9 - 0.3 * seconds + 0.2 * pulse);
            }
            Figure::Missile => lights.glow(at, 3.0 * part.shape.size().x, DANGER, 0.9),
            Figure::Deadline(nearness @ 0.01..) => {
                lights.streak([0.0, WIDTH].map(|x| at.with_x(x)), 40.0, DANGER, nearness * pulse);
            }
            _ => {}
        }
    }

    fn figure(&self, part: &Part) {
        let (painter, seconds, scale) = (self.painter, self.seconds, self.view.scale);
        let centre = self.view.at(self.place_of(part));
        let sprite = |picture: Picture| picture.at(centre, scale);
        match part.figure {
            Figure::Creature if matches!(self.world, World::Harbour | World::Greenwood) => {
                let beat = 0.8 + 0.2 * (16.0 * seconds + part.shape.centre.x * 0.05).cos();
                sprite(Picture::Moth)
                    .stretched(beat, 1.0)
                    .turned(part.drift.x * 0.3)
                    .paint(painter);
            }
            Figure::Creature => sprite(Picture::Drone).turned(part.drift.x * 0.25).paint(painter),
            Figure::Bumper(lately) => {
                let swell = 1.0 + 0.2 * lately * lately;
                sprite(Picture::Bumper).stretched(swell, swell).paint(painter);
            }
            Figure::Portal(number) => {
                let tint = PORTALS[number % PORTALS.len()];
                sprite(Picture::Portal).tinted(tint).turned(-2.0 * seconds).paint(painter);
            }
            Figure::Switch { is_on, .. } => sprite(Picture::Switch(is_on)).paint(painter),
            Figure::Gate => self.gate(part),
            Figure::Boss { health, phase: (_, phases), is_reeling } => {
                let (flinch, tint) = match is_reeling {
                    true => (0.06 * (22.0 * seconds).sin(), Color32::from_rgb(0xff, 0x9c, 0x9c)),
                    false => (0.0, Color32::WHITE),
                };
                let breath = 1.0 + 0.02 * (3.0 * seconds).sin();
                let boss = sprite(Picture::Boss(self.world)).stretched(breath, 2.0 - breath);
                boss.turned(flinch).tinted(tint).paint(painter);
                self.health(health, phases);
            }
            Figure::Warning(_) => {
                let zone = self.view.centred(part.shape.centre, part.shape.size() + Vec2::Y * 10.0);
                let stroke = Stroke::new(2.0, DANGER);
                painter.rect(
                    zone,
                    4.0,
                    DANGER.gamma_multiply(0.3),
                    stroke,
                    egui::StrokeKind::Inside,
                );
                let font = theme::bold((24.0 * scale).round());
                painter.text(zone.center_top(), Align2::CENTER_BOTTOM, "!", font, BALL);
            }
            Figure::Missile => {
                painter.circle(
                    centre,
                    part.shape.rounding * scale * 0.7,
                    GOLD,
                    (3.0 * scale, DANGER),
                );
            }
            Figure::Deadline(nearness) => {
                let ends = [0.0, WIDTH].map(|x| self.view.at(part.shape.centre.with_x(x)));
                let stroke = Stroke::new(2.0, DANGER.gamma_multiply(0.5 + 0.5 * nearness));
                painter.extend(Shape::dashed_line(&ends, stroke, 14.0 * scale, 10.0 * scale));
            }
            _ => {}
        }
    }

    /// A bar with the stripes of a barrier.
    fn gate(&self, part: &Part) {
        let (shape, scale) = (part.shape, self.view.scale);
        let size = shape.axis.rotate(shape.size()).abs();
        let leaf = self.view.centred(shape.centre, size);
        self.painter.rect_filled(leaf, 2.0, Color32::from_rgb(0x9a, 0xa4, 0xb8));
        let face = leaf.shrink(2.0 * scale);
        self.painter.rect_filled(face, 0.0, DARK.background);
        let (painter, stripe) = (self.painter.with_clip_rect(face), Stroke::new(6.0 * scale, GOLD));
        // They are counted from the end that moves, so that they move with it.
        for step in 0..=(shape.size().x / 18.0) as u16 {
            let at =
                self.view.at(shape.centre + shape.axis * (18.0 * f32::from(step) - shape.half.x));
            painter
                .line_segment([at + vec2(-9.0, 9.0) * scale, at + vec2(9.0, -9.0) * scale], stripe);
        }
    }

    /// A bar under the ceiling, with a notch between phases.
    fn health(&self, health: f32, phases: usize) {
        let middle = Vec2::new(WIDTH / 2.0, self.view.ceiling + 12.0);
        let bar = self.view.centred(middle, Vec2::new(320.0, 8.0));
        self.painter.rect_filled(bar, 4.0, Color32::from_white_alpha(36));
        self.painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * health), 4.0, DANGER);
        for phase in 1..phases {
            let x = bar.left() + bar.width() * phase as f32 / phases as f32;
            self.painter.vline(x, bar.y_range(), (2.0, DARK.background));
        }
    }
}
