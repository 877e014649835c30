//! Paints a run: bricks, things, paddle, balls and what falls.

use egui::{Align2, Color32, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use tilery_bricks::field::{FLOOR, PADDLE_HEIGHT, PADDLE_TOP, STEPS_PER_SECOND, WIDTH};
use tilery_bricks::{Ball, Brick, Capsule, Figure, Game, Phase, PowerUp, Vec2};

use super::art::{Picture, Quad};
use super::lights::Lights;
use super::look::{self, BALL, BrickLook, DANGER, FIRE, GOLD, ICE};
use super::projection::Projection;
use super::scenery::{self, Backdrop};
use super::sparks::Sparks;
use super::things::Things;
use super::wall::Wall;
use crate::theme::{self, DARK};

/// On a smaller field, capsules are drawn larger than they are, so that they can be told apart.
const LEAST_CAPSULE_SCALE: f32 = 0.75;
/// The names of more would be in the way.
const MOST_NAMED: usize = 5;
/// How far a ball lights the dark, in field units.
const LIGHT: f32 = 190.0;

/// Paints `game` on its backdrop, as it was `blend` of the way through its last step.
pub fn paint(ui: &Ui, backdrop: Backdrop, game: &Game, sparks: &Sparks, blend: f32) {
    let Backdrop { view, world, .. } = backdrop;
    let painter = &ui.painter_at(view.rect);
    let view = view.translate(view.size(sparks.shake()));
    let scene = Scene { painter, view, game, blend, accent: scenery::of(world).accent };
    if sparks.shake() == Vec2::ZERO && !game.is_active(PowerUp::Darkness) {
        backdrop.paint_under(ui.painter(), scene.still_bricks().into_shapes(), sparks.seconds());
    } else {
        // These bricks change at every frame, and the scenery must not be painted again for that.
        backdrop.paint(ui.painter(), sparks.seconds());
        scene.still_bricks().paint();
    }
    let things = Things { painter, view, world, seconds: sparks.seconds(), blend };
    things.paint(game);
    scene.carried_bricks(&things).paint();
    let mut lights = Lights::new(painter, view);
    scene.light(&mut lights, sparks.seconds());
    sparks.light(&mut lights, scene.ball_light());
    lights.paint();
    sparks.paint(painter, view, game.layout());
    scene.capsules();
    scene.paddle();
    for (number, ball) in game.balls().iter().enumerate() {
        scene.ball(ball);
        let place = view.centred(ball.position, Vec2::splat(2.0 * game.layout().radius));
        ui.interact(place, ui.unique_id().with(("ball", number)), Sense::empty())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, "Ball"));
    }
}

struct Scene<'a> {
    painter: &'a Painter,
    view: Projection,
    game: &'a Game,
    blend: f32,
    accent: Color32,
}

impl Scene<'_> {
    /// In the dark, only bricks near a ball show.
    fn opacity_at(&self, at: Vec2) -> f32 {
        if !self.game.is_active(PowerUp::Darkness) {
            return 1.0;
        }
        let nearest = self.game.balls().iter().map(|ball| ball.position.distance_squared(at));
        (1.0 - nearest.fold(f32::MAX, f32::min) / (LIGHT * LIGHT)).max(0.04)
    }

    fn still_bricks(&self) -> Wall<'_> {
        let (game, layout) = (self.game, self.game.layout());
        let mut wall = Wall::new(self.painter, self.view.size(layout.cell));
        for (cell, brick) in game.bricks().iter() {
            if let Some(brick) = brick.filter(|it| it.is_visible() && !game.is_carried(cell)) {
                let corner = self.view.at(layout.corner(cell));
                wall.add(
                    BrickLook::of(brick, cell.row),
                    corner,
                    self.opacity_at(layout.centre(cell)),
                );
            }
        }
        wall
    }

    fn carried_bricks(&self, things: &Things) -> Wall<'_> {
        let size = self.view.size(self.game.layout().cell);
        let mut wall = Wall::new(self.painter, size);
        for part in self.game.parts() {
            if let Figure::Brick(cell) = part.figure
                && let Some(brick) = self.game.bricks()[cell].filter(Brick::is_visible)
            {
                let (at, axis) = (things.place_of(part), part.shape.axis);
                let tint = Color32::WHITE.gamma_multiply(self.opacity_at(at));
                let quad = Quad::new(self.view.at(at), size / 2.0);
                let quad = Quad { axis: vec2(axis.x, axis.y), tint, ..quad };
                wall.add_loose(BrickLook::of(brick, cell.row), quad);
            }
        }
        wall
    }

    fn light(&self, lights: &mut Lights, seconds: f32) {
        let game = self.game;
        // A crowd of balls shares the light of a few.
        let reach = 48.0 / (game.balls().len() as f32 / 3.0).max(1.0).sqrt();
        for ball in game.balls() {
            lights.glow(self.place_of_ball(ball), reach.max(16.0), self.ball_light(), 0.6);
        }
        for capsule in game.capsules() {
            let colour = look::luck_colour(capsule.power_up.spec().luck);
            lights.glow(self.place_of_capsule(capsule), 30.0, colour, 0.4);
        }
        for &shot in game.shots() {
            lights.oval(shot + Vec2::Y * 8.0, Vec2::new(8.0, 24.0), FIRE, 1.0);
            lights.oval(shot + Vec2::Y * 8.0, Vec2::new(3.5, 18.0), BALL, 1.0);
        }
        if game.is_active(PowerUp::Floor) {
            let floor = [0.0, WIDTH].map(|x| Vec2::new(x, FLOOR + 2.0));
            lights.streak(floor, 22.0, DARK.valid, 0.9);
            lights.streak(floor, 5.0, BALL, 1.0);
        }
        if game.is_paddle_solid() && game.phase() != Phase::Lost {
            let radii = Vec2::new(game.paddle().width * 0.75, 26.0);
            lights.oval(self.place_of_paddle(), radii, self.accent, 0.4);
        }
        if game.is_in_finale() {
            let pulse = 0.35 + 0.2 * (5.0 * seconds).sin();
            let standing =
                game.bricks().iter().filter(|(_, it)| it.is_some_and(|it| !it.kind.is_wall()));
            for (cell, _) in standing {
                lights.glow(game.place_of(cell).centre, 52.0, GOLD, pulse);
            }
        }
    }

    fn place_of_ball(&self, ball: &Ball) -> Vec2 {
        ball.previous.lerp(ball.position, self.blend)
    }

    fn place_of_capsule(&self, capsule: &Capsule) -> Vec2 {
        capsule.position - Vec2::Y * Capsule::SPEED * (1.0 - self.blend) / STEPS_PER_SECOND as f32
    }

    fn place_of_paddle(&self) -> Vec2 {
        let paddle = self.game.paddle();
        let x = paddle.previous_x + (paddle.x - paddle.previous_x) * self.blend;
        Vec2::new(x, PADDLE_TOP + PADDLE_HEIGHT / 2.0)
    }

    fn capsules(&self) {
        let (scale, capsules) = (self.view.scale.max(LEAST_CAPSULE_SCALE), self.game.capsules());
        let mut taken = Vec::new();
        for capsule in capsules {
            let at = self.view.at(self.place_of_capsule(capsule));
            taken.push(Rect::from_center_size(at, vec2(26.0, 26.0) * scale));
            Picture::Capsule(capsule.power_up).at(at, scale * 0.9).paint(self.painter);
        }
        for capsule in capsules.iter().filter(|it| it.power_up != PowerUp::Coin).take(MOST_NAMED) {
            let spec = capsule.power_up.spec();
            let font = theme::semibold((10.0 * scale).round().max(11.0));
            let name = self.painter.layout_no_wrap(
                spec.name.to_owned(),
                font,
                look::luck_colour(spec.luck),
            );
            let below = self.view.at(self.place_of_capsule(capsule)) + vec2(0.0, 17.0 * scale);
            let place = Align2::CENTER_TOP.anchor_size(below, name.size());
            let is_clear = taken.iter().all(|&other| !place.intersects(other));
            if is_clear && self.view.rect.shrink(6.0).contains_rect(place) {
                taken.push(place);
                self.painter.galley(place.min, name, DARK.text);
            }
        }
    }

    fn paddle(&self) {
        let (game, painter, middle) = (self.game, self.painter, self.place_of_paddle());
        let width = game.paddle().width;
        let piece = |offset: (f32, f32), size: (f32, f32), colour: Color32| {
            let rect = self.view.centred(middle + Vec2::from(offset), size.into());
            painter.rect_filled(rect, rect.size().min_elem() / 2.0, colour);
        };
        if game.phase() == Phase::Lost {
            return;
        }
        if !game.is_paddle_solid() {
            let body = self.view.centred(middle, Vec2::new(width, PADDLE_HEIGHT));
            painter.rect_stroke(
                body,
                body.height() / 2.0,
                Stroke::new(1.5, DARK.quiet),
                StrokeKind::Inside,
            );
            return;
        }
        let is_frozen = game.is_active(PowerUp::Freeze);
        let (metal, ends) = if is_frozen { (ICE, ICE) } else { (DARK.text, self.accent) };
        let shaded = |colour: Color32| colour.lerp_to_gamma(DARK.line, 0.45);
        piece((0.0, 0.0), (width - 4.0, PADDLE_HEIGHT), shaded(metal));
        piece((0.0, -2.5), (width - 8.0, 9.0), metal);
        if game.is_active(PowerUp::Sticky) {
            piece((0.0, -5.5), (width - 30.0, 5.0), DARK.valid);
        }
        piece((0.0, 0.0), (width * 0.36, 3.5), ends);
        for side in [-1.0, 1.0] {
            let x = side * (width / 2.0 - 9.0);
            if game.is_active(PowerUp::Laser) {
                piece((x + side, -9.0), (6.0, 16.0), DANGER);
            }
            piece((x, 0.5), (18.0, PADDLE_HEIGHT + 2.0), shaded(ends));
            piece((x, -1.0), (18.0, PADDLE_HEIGHT - 1.0), ends);
            piece((x, -4.0), (9.0, 2.5), Color32::from_white_alpha(150));
        }
    }

    fn ball_light(&self) -> Color32 {
        let colours =
            [(PowerUp::Fireball, FIRE), (PowerUp::Blast, DANGER), (PowerUp::Weak, DARK.line)];
        let active = colours.into_iter().find(|&(power_up, _)| self.game.is_active(power_up));
        active.map_or(self.accent.lerp_to_gamma(BALL, 0.35), |(_, colour)| colour)
    }

    fn ball(&self, ball: &Ball) {
        let game = self.game;
        let is_guided = game.is_active(PowerUp::Guide) && game.balls().len() <= 3;
        if is_guided || ball.is_held() {
            self.guide(ball, if is_guided { 900.0 } else { 110.0 });
        }
        let at = self.view.at(self.place_of_ball(ball));
        let radius = game.layout().radius * self.view.scale;
        let is_charged = game.is_active(PowerUp::Fireball) || game.is_active(PowerUp::Blast);
        let rim = if is_charged {
            (0.5 * radius, self.ball_light())
        } else {
            (1.0, Color32::from_black_alpha(90))
        };
        self.painter.circle(at, radius, BALL, rim);
    }

    /// Dots along the path ahead.
    fn guide(&self, ball: &Ball, length: f32) {
        const SPACING: f32 = 18.0;
        let (mut from, mut along) = (ball.position, SPACING);
        for to in self.game.forecast(ball, length) {
            let distance = from.distance(to);
            while along < distance {
                let dot = self.view.at(from.lerp(to, along / distance));
                self.painter.circle_filled(
                    dot,
                    1.5 * self.view.scale,
                    Color32::from_white_alpha(150),
                );
                along += SPACING;
            }
            (from, along) = (to, along - distance);
        }
    }
}
