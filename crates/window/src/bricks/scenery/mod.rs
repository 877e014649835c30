//! What is behind the field. Its still layers are drawn once into one picture, and a few lights move
//! over that. All of it is placed in field units, and goes on as far as the window does.

mod foundry;
mod greenwood;
mod harbour;
mod orbit;

use std::time::Duration;

use egui::{
    Color32, ColorImage, Id, Painter, Rect, Shape, TextureHandle, TextureOptions, Vec2, pos2,
};
use tilery_bricks::field::WIDTH;
use tilery_bricks::{Game, World};
use tilery_sound::Music;
use tilery_tiles::Rng;

use super::art::WHOLE;
use super::art::canvas::{Canvas, Ink, Spot, faded};
use super::lights::Lights;
use super::projection::Projection;
use crate::still;

const ALL_THE_WAY: f32 = f32::INFINITY;
/// The picture has no more pixels each way. On a larger screen it is stretched.
const LONGEST_SIDE: f32 = 2560.0;
/// While a window is being resized the old picture is stretched, until its size has held this long.
const SETTLING_SECONDS: f64 = 0.2;

pub struct Scenery {
    /// Draws the layers that stand still, from the back.
    still: fn(&mut Canvas),
    /// Adds what moves, as it is after that many seconds.
    living: fn(&mut Lights, f32),
    /// For the paddle and the ball's light.
    pub accent: Color32,
    pub music: Music,
    pub boss_music: Music,
    /// What becomes of it once the campaign is won.
    pub farewell: &'static str,
}

pub fn of(world: World) -> &'static Scenery {
    match world {
        World::Harbour => &harbour::SCENERY,
        World::Greenwood => &greenwood::SCENERY,
        World::Foundry => &foundry::SCENERY,
        _ => &orbit::SCENERY,
    }
}

/// Levels that name no world go through them all, three levels in each.
pub fn world_of(game: &Game) -> World {
    game.level().world.unwrap_or(World::ALL[game.level_index() / 3 % World::ALL.len()])
}

/// Where a world's scenery goes.
#[derive(Clone, Copy, PartialEq)]
pub struct Backdrop {
    pub world: World,
    pub area: Rect,
    pub view: Projection,
    /// Whether what is beyond the field's walls is darkened.
    pub has_walls: bool,
}

#[derive(Clone)]
struct Drawn {
    of: (Backdrop, f32),
    texture: TextureHandle,
    /// What was last asked for, and since when.
    wanted: ((Backdrop, f32), f64),
}

impl Backdrop {
    /// Scenery with no field in it, that fills `area`.
    pub fn filling(area: Rect, world: World) -> Self {
        Self { world, area, view: Projection::covering(area), has_walls: false }
    }

    pub fn paint(self, painter: &Painter, seconds: f32) {
        self.paint_under(painter, [], seconds);
    }

    /// `fixtures` are in front of it, and seldom change.
    pub fn paint_under(
        self,
        painter: &Painter,
        fixtures: impl IntoIterator<Item = Shape>,
        seconds: f32,
    ) {
        let picture = Shape::image(self.texture(painter).id(), self.area, WHOLE, Color32::WHITE);
        still::paint(painter, self.area, [picture].into_iter().chain(fixtures).collect());
        let painter = painter.with_clip_rect(self.area);
        let mut lights = Lights::new(&painter, self.view);
        (of(self.world).living)(&mut lights, seconds);
        lights.paint();
    }

    fn texture(self, painter: &Painter) -> TextureHandle {
        let (ctx, id) = (painter.ctx(), Id::unique("scenery"));
        let (wanted, now) = ((self, painter.pixels_per_point()), ctx.time());
        let is_alike = |Drawn { of: (old, _), .. }: &Drawn| {
            (old.world, old.view.ceiling, old.has_walls)
                == (self.world, self.view.ceiling, self.has_walls)
        };
        let mut known = ctx.data(|data| data.get_temp::<Drawn>(id)).filter(is_alike);
        if let Some(drawn) = known.as_mut().filter(|drawn| drawn.of != wanted) {
            if drawn.wanted.0 != wanted {
                drawn.wanted = (wanted, now);
            }
            ctx.request_repaint_after(Duration::from_secs_f64(SETTLING_SECONDS));
            known.take_if(|drawn| now - drawn.wanted.1 >= SETTLING_SECONDS);
        }
        let drawn = known.unwrap_or_else(|| {
            let pixels = self.area.size() * wanted.1;
            let longest = LONGEST_SIDE.min(ctx.input(|input| input.max_texture_side) as f32);
            let shrink = (longest / pixels.max_elem()).min(1.0);
            // Without a graphics card, this filter is much the quicker.
            let filter =
                if shrink == 1.0 { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            let texture = ctx.load_texture("scenery", self.draw(pixels * shrink), filter);
            Drawn { of: wanted, texture, wanted: (wanted, now) }
        });
        ctx.data_mut(|data| data.insert_temp(id, drawn.clone()));
        drawn.texture
    }

    fn draw(self, pixels: Vec2) -> ColorImage {
        let corner =
            pos2(0.0, self.view.ceiling) + (self.area.min - self.view.rect.min) / self.view.scale;
        let bounds = Rect::from_min_size(corner, self.area.size() / self.view.scale);
        let size = [pixels.x, pixels.y].map(|side| side.round().max(1.0) as usize);
        let mut canvas = Canvas::new(size, bounds);
        (of(self.world).still)(&mut canvas);
        if self.has_walls {
            let (Rect { min, max }, top) = (bounds.expand(2.0), self.view.ceiling);
            let walls = format!("M0 {}V{top}H{WIDTH}V{0}", max.y);
            let beyond = format!("{walls}H{}V{}H{}V{}Z", max.x, min.y, min.x, max.y);
            canvas.fill(&beyond, 0x05040c9c);
            canvas.line(&walls, 1.2, 0xffffff38);
        }
        canvas.finish()
    }
}

/// Four chances from 0 to 1, which are always the same for one `index` of one layer.
fn chances(layer: u64, index: i32) -> [f32; 4] {
    let mut rng = Rng::stream(layer, index.cast_unsigned().into());
    [(); 4].map(|()| rng.fraction() as f32)
}

/// Places `gap` apart from side to side of the canvas and a little beyond, each with its chances.
fn across(canvas: &Canvas, layer: u64, gap: f32) -> impl Iterator<Item = (f32, [f32; 4])> + use<> {
    let (first, last) = (canvas.bounds.left() / gap, canvas.bounds.right() / gap);
    (first as i32 - 3..last as i32 + 3)
        .map(move |index| (index as f32 * gap, chances(layer, index)))
}

/// Fills from an uneven line, up to `height` above `base`, down to `bottom`.
fn ridge(
    canvas: &mut Canvas,
    layer: u64,
    gap: f32,
    [height, base, bottom]: [f32; 3],
    ink: impl Into<Ink>,
) {
    let peaks =
        across(canvas, layer, gap).map(|(x, [a, b, ..])| (x + a * gap * 0.6, base - b * height));
    let mut corners: Vec<Spot> = peaks.collect();
    corners.extend([corners[corners.len() - 1].0, corners[0].0].map(|x| (x, bottom)));
    canvas.polygon(corners, ink);
}

/// Stars about `gap` apart, which fade out towards the height `lowest`.
fn stars(canvas: &mut Canvas, gap: f32, lowest: f32) {
    let (top, bottom) = (canvas.bounds.top(), canvas.bounds.bottom().min(lowest));
    for row in (top / gap) as i32 - 1..=(bottom / gap) as i32 {
        for (x, [a, b, size, light]) in across(canvas, row.cast_unsigned().into(), gap) {
            let y = (row as f32 + b) * gap;
            let light = (0.2 + 0.6 * light) * ((lowest - y) / 200.0).min(1.0);
            canvas.disc((x + a * gap, y), 0.4 + 0.8 * size * size, faded(0xffffffff, light));
        }
    }
}
