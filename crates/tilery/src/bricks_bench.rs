//! What the benchmarks need from the window.

use std::path::Path;

use anyhow::Result;
use tilery_session::Options;
use tilery_window::bricks_bench;

/// The whole window, with everything but the graphics card.
pub struct Headless(bricks_bench::Headless);

impl Headless {
    /// At the home screen, with its data in `folder`.
    pub fn new(folder: &Path) -> Result<Self> {
        let services = tilery_desktop::services(folder, 1, Options::default());
        bricks_bench::Headless::new(services).map(Self)
    }

    /// Plays 1,000 bricks with 50 balls.
    pub fn open_crowded_game(&mut self) -> Result<()> {
        self.0.open_crowded_game()
    }

    /// Opens the level chooser, with whatever sets are installed.
    pub fn open_chooser(&mut self) {
        self.0.open_chooser();
    }

    /// Runs a sixtieth of a second, as far as the triangles, and returns their number.
    pub fn frame(&mut self) -> usize {
        self.0.frame()
    }
}
