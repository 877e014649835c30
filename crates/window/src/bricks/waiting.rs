//! The button that carries on with a saved run, and says what that run is played with.

use egui::{Align2, Rect, Ui, vec2};
use tilery_bricks::{Game, Options};
use tilery_session::bricks::{SavedRun, set_title};

use crate::theme;
use crate::widgets::{Button, label};

pub fn heading(run: &SavedRun) -> String {
    format!("Continue · level {}", run.level_index + 1)
}

pub struct Waiting {
    heading: String,
    details: String,
}

impl Waiting {
    pub fn of(run: &SavedRun) -> Self {
        Self { heading: heading(run), details: describe(run.options) }
    }

    /// For a screen that doesn't show the set.
    pub fn naming_the_set(run: &SavedRun) -> Self {
        let Self { heading, details } = Self::of(run);
        Self { heading, details: format!("{details} · {}", set_title(run.set.name())) }
    }

    /// Returns whether it was clicked.
    pub fn button(&self, ui: &mut Ui, rect: Rect) -> bool {
        let Self { heading, details } = self;
        let clicked =
            Button::primary("").named(format!("{heading} · {details}")).at(ui, rect).clicked();
        let (upper, lower) = rect.shrink2(vec2(8.0, 6.0)).split_top_bottom_at_fraction(0.55);
        let centred = Align2::CENTER_CENTER;
        ui.painter().text(upper.center(), centred, heading, theme::semibold(15.0), theme::INK);
        label::fitted(ui, lower, centred, details, theme::regular(13.0), theme::INK);
        clicked
    }
}

pub fn describe(options: Options) -> String {
    format!("{} · {} paddle", options.difficulty.spec().name, options.paddle.spec().name)
}

/// What the run is played with, and where it began if that was late.
pub fn status(game: &Game) -> String {
    let late = game.first_level_index().filter(|&index| index > 0);
    let start = late.map(|index| format!(" · from level {}", index + 1));
    let seed = game.set().endless_seed().map(|seed| format!(" · seed {seed}"));
    describe(game.options()) + &start.or(seed).unwrap_or_default()
}
