//! Paints a run: bricks, paddle, balls and what falls.

use egui::{Color32, Mesh, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use tilery_bricks::field::{CAPSULE, FLOOR, PADDLE_HEIGHT, PADDLE_TOP, STEPS_PER_SECOND, WIDTH};
use tilery_bricks::{Ball, Capsule, Game, PowerUp, Vec2};

use super::look::{BrickLook, FIRE, ICE};
use super::projection::Projection;
use super::sparks::Sparks;
use super::wall::{self, Wall};
use crate::theme::{self, Colors};

const FRAME_RADIUS: f32 = 10.0;
/// On a smaller field, capsules are drawn larger than they are, so that their symbols can be read.
const LEAST_CAPSULE_SCALE: f32 = 0.6;
/// How far a ball lights the dark, in field units.
const LIGHT: f32 = 190.0;

/// Paints `game` as it was `blend` of the way through its last step.
///
/// The field has an outline and no fill, which without a graphics card would halve the frame rate.
pub fn paint(
    ui: &Ui,
    mut view: Projection,
    game: &Game,
    sparks: &Sparks,
    blend: f32,
    opacity: f32,
) {
    let colors = theme::colors(ui.ctx());
    let frame = view.frame();
    ui.painter().rect_stroke(
        frame,
        FRAME_RADIUS,
        Stroke::new(2.0, colors.line.lerp_to_gamma(colors.quiet, 0.2)),
        StrokeKind::Inside,
    );
    let mut painter = ui.painter_at(frame.shrink(2.0));
    painter.set_opacity(opacity);
    view.rect = view.rect.translate(view.size(sparks.shake()));
    let scene = Scene { painter: &painter, colors, view, game, blend };
    scene.bricks();
    sparks.paint_trails(&painter, view, scene.ball_colour());
    scene.falling();
    scene.paddle();
    for (number, ball) in game.balls().iter().enumerate() {
        scene.ball(ball);
        let place = scene.centred(ball.position, Vec2::splat(2.0 * game.layout().radius));
        ui.interact(place, ui.unique_id().with(("ball", number)), Sense::empty())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, "Ball"));
    }
    sparks.paint(&painter, view, game.layout());
}

struct Scene<'a> {
    painter: &'a Painter,
    colors: &'a Colors,
    view: Projection,
    game: &'a Game,
    blend: f32,
}

impl Scene<'_> {
    fn bricks(&self) {
        let (game, layout) = (self.game, self.game.layout());
        let is_dark = game.is_active(PowerUp::Darkness);
        let light = |at: Vec2| {
            let nearest = game.balls().iter().map(|ball| ball.position.distance_squared(at));
            (1.0 - nearest.fold(f32::MAX, f32::min) / (LIGHT * LIGHT)).max(0.04)
        };
        let mut wall = Wall::new(self.painter, self.view.size(layout.cell));
        for (cell, brick) in game.bricks().iter() {
            if let Some(brick) = brick.filter(tilery_bricks::Brick::is_visible) {
                let opacity = if is_dark { light(layout.centre(cell)) } else { 1.0 };
                wall.add(
                    BrickLook::of(brick, cell.row),
                    self.view.at(layout.corner(cell)),
                    opacity,
                );
            }
        }
        wall.paint();
    }

    fn falling(&self) {
        let behind = Vec2::Y * Capsule::SPEED * (1.0 - self.blend) / STEPS_PER_SECOND as f32;
        let enlarged = (LEAST_CAPSULE_SCALE / self.view.scale).max(1.0);
        for capsule in self.game.capsules() {
            let rect = self.centred(capsule.position - behind, CAPSULE * enlarged);
            wall::capsule(self.painter, rect, capsule.power_up);
        }
        let mut mesh = Mesh::default();
        for &shot in self.game.shots() {
            mesh.add_colored_rect(self.centred(shot + Vec2::Y * 8.0, Vec2::new(3.0, 16.0)), FIRE);
        }
        if self.game.is_active(PowerUp::Floor) {
            let floor = self.centred(Vec2::new(WIDTH / 2.0, FLOOR + 2.0), Vec2::new(WIDTH, 4.0));
            mesh.add_colored_rect(floor, self.colors.valid);
        }
        self.painter.add(mesh);
    }

    fn paddle(&self) {
        let (game, paddle) = (self.game, self.game.paddle());
        let x = paddle.previous_x + (paddle.x - paddle.previous_x) * self.blend;
        let middle = Vec2::new(x, PADDLE_TOP + PADDLE_HEIGHT / 2.0);
        let body = self.centred(middle, Vec2::new(paddle.width, PADDLE_HEIGHT));
        let rounding = body.height() / 2.0;
        if !game.is_paddle_solid() {
            let outline = Stroke::new(1.5, self.colors.quiet.gamma_multiply(0.6));
            self.painter.rect_stroke(body, rounding, outline, StrokeKind::Inside);
            return;
        }
        if game.is_active(PowerUp::Laser) {
            for side in [-1.0, 1.0] {
                let muzzle = middle + Vec2::new(side * (paddle.width / 2.0 - 8.0), -8.0);
                self.painter.rect_filled(self.centred(muzzle, Vec2::new(6.0, 14.0)), 2.0, FIRE);
            }
        }
        let fill = if game.is_active(PowerUp::Freeze) { ICE } else { self.colors.text };
        self.painter.rect_filled(body, rounding, fill);
        let (share, stripe) = if game.is_active(PowerUp::Sticky) {
            (0.85, self.colors.valid)
        } else {
            (0.34, theme::ACCENT_FILL)
        };
        let inlay = self.centred(middle, Vec2::new(paddle.width * share, 5.5));
        self.painter.rect_filled(inlay, rounding, stripe);
    }

    fn ball_colour(&self) -> Color32 {
        let colours = [
            (PowerUp::Fireball, FIRE),
            (PowerUp::Blast, self.colors.invalid),
            (PowerUp::Weak, self.colors.quiet),
        ];
        let active = colours.into_iter().find(|&(power_up, _)| self.game.is_active(power_up));
        active.map_or(self.colors.text, |(_, colour)| colour)
    }

    fn ball(&self, ball: &Ball) {
        let at = ball.previous.lerp(ball.position, self.blend);
        let is_guided = self.game.is_active(PowerUp::Guide) && self.game.balls().len() <= 3;
        if is_guided || ball.is_held() {
            self.guide(ball, if is_guided { 900.0 } else { 110.0 });
        }
        let radius = self.game.layout().radius * self.view.scale;
        if self.game.is_active(PowerUp::Fireball) {
            self.painter.circle_filled(self.view.at(at), radius * 1.7, FIRE.gamma_multiply(0.3));
        }
        self.painter.circle_filled(self.view.at(at), radius, self.ball_colour());
    }

    /// Dots along the path ahead.
    fn guide(&self, ball: &Ball, length: f32) {
        const SPACING: f32 = 18.0;
        let (mut from, mut along) = (ball.position, SPACING);
        for to in self.game.forecast(ball, length) {
            let distance = from.distance(to);
            while along < distance {
                let dot = self.view.at(from.lerp(to, along / distance));
                self.painter.circle_filled(dot, 1.7 * self.view.scale, self.colors.quiet);
                along += SPACING;
            }
            (from, along) = (to, along - distance);
        }
    }

    fn centred(&self, centre: Vec2, size: Vec2) -> Rect {
        Rect::from_center_size(self.view.at(centre), self.view.size(size))
    }
}
