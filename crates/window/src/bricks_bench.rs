//! What the benchmarks need from the window.

use std::sync::Arc;

use anyhow::Result;
use egui::{Context, Event, RawInput, Rect, pos2, vec2};
use tilery_bricks::{Game, LevelSet, Options, PowerUp};
use tilery_session::Services;
use tilery_session::bricks::Run;
use tilery_sound::Sound;

use crate::app::App;
use crate::file_chooser::NoFileChooser;
use crate::{Shell, bricks};

/// The whole window, with everything but the graphics card.
pub struct Headless {
    ctx: Context,
    app: App,
    frames: u32,
}

impl Headless {
    /// At the home screen, with no sound.
    pub fn new(services: Services) -> Result<Self> {
        let ctx = Context::default();
        let app = App::new(&ctx, services, Sound::default(), Arc::new(NoFileChooser), |_| {})?;
        let mut window = Self { ctx, app, frames: 0 };
        window.frame();
        Ok(window)
    }

    /// Plays 1,000 bricks of all ten strengths with 50 balls, over a floor that keeps them all in.
    pub fn open_crowded_game(&mut self) -> Result<()> {
        let row = |row: usize| format!("{} ", 1 + row * 10 / 25).repeat(40) + "\n";
        let set = LevelSet::read("Crowded", &(0..25).map(row).collect::<String>())?.set;
        let mut game = Game::new(Arc::new(set), 0, Options::default(), 1);
        game.step(tilery_bricks::Input::new(Default::default(), true));
        for _ in 0..4 {
            game.grant(PowerUp::MultiBall);
            game.grant(PowerUp::Floor);
        }
        anyhow::ensure!((game.balls().len(), game.bricks_left()) == (50, 1000));
        self.open(|shell| bricks::open_trial(shell, Run::trial(game)));
        Ok(())
    }

    /// Opens the level chooser, with whatever sets are installed.
    pub fn open_chooser(&mut self) {
        self.open(bricks::open_chooser);
    }

    fn open(&mut self, open: impl FnOnce(&mut Shell)) {
        open(&mut self.app.shell);
        self.frame();
    }

    /// Runs a sixtieth of a second, as far as the triangles, and returns their number.
    pub fn frame(&mut self) -> usize {
        self.frames += 1;
        let time = self.frames as f32 / 60.0;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1280.0, 800.0))),
            time: Some(time.into()),
            events: vec![Event::PointerMoved(pos2(480.0 + 300.0 * time.sin(), 700.0))],
            ..Default::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        let meshes = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        let corners = meshes.iter().map(|clipped| match &clipped.primitive {
            egui::epaint::Primitive::Mesh(mesh) => mesh.indices.len(),
            _ => 0,
        });
        corners.sum::<usize>() / 3
    }
}
