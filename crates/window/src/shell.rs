//! What a screen is, and what it can ask of the window around it.

use std::fmt::Display;
use std::path::Path;

use egui::{Context, Ui};
use tilery_session::Services;
use tilery_session::wording::sentence;
use tilery_sound::{Music, Sound};

use super::preferences::Preferences;

/// Something that fills the window. Only the top one of the stack is shown.
pub trait Screen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Does what must go on even while the window is minimised, when `show` is not called. It comes
    /// before each frame, and after each request for one.
    fn advance(&mut self, _shell: &mut Shell) {}

    /// The screen that covered this one has closed, and may have changed what is stored.
    fn uncovered(&mut self, _shell: &mut Shell) {}

    /// The screen is being covered or closed, or the program is ending.
    fn hidden(&mut self, _shell: &mut Shell) {}

    /// Whether the window may close. A screen with unsaved work says no, and asks the player.
    fn may_quit(&mut self) -> bool {
        true
    }

    /// Takes a file that was dropped on the window, or returns false to let the games have it.
    fn take_dropped(&mut self, _shell: &mut Shell, _path: &Path) -> bool {
        false
    }

    /// Whether play goes on by itself here, so that a frame must not wait for a save.
    fn is_in_real_time(&self) -> bool {
        false
    }

    fn reviews(&self) -> Reviews {
        Reviews::Wait
    }

    fn tune(&self) -> Option<Music> {
        None
    }

    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

/// What the background reviews of finished games do while a screen is on top.
#[derive(Clone, Copy, PartialEq)]
pub enum Reviews {
    /// The screen may need the processor.
    Wait,
    /// They go on if they have begun.
    GoOn,
    Begin,
}

/// A change to the stack of screens, made once the frame is drawn.
pub(super) enum Navigation {
    Open(Box<dyn Screen>),
    Back,
    Home,
}

/// What every screen is given: the session, the sound, and the way to other screens.
pub struct Shell {
    /// For what a screen asks of egui outside a frame.
    pub ctx: Context,
    pub services: Services,
    pub sound: Sound,
    pub(super) preferences: Preferences,
    pub(super) navigations: Vec<Navigation>,
    pub(super) notice: Option<Notice>,
}

/// A message that floats over the screen for a while.
pub(super) struct Notice {
    pub text: String,
    pub is_failure: bool,
    /// When it goes, once it has been shown.
    pub until: Option<f64>,
}

impl Shell {
    /// Puts `screen` on top of this one.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.navigations.push(Navigation::Open(Box::new(screen)));
    }

    /// Puts `screen` in this one's place.
    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.back();
        self.open(screen);
    }

    /// Closes this screen.
    pub fn back(&mut self) {
        self.navigations.push(Navigation::Back);
    }

    /// Closes every screen above the home screen.
    pub fn home(&mut self) {
        self.navigations.push(Navigation::Home);
    }

    /// Tells the player that something was done.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_failure: false, until: None });
    }

    /// Tells the player that something is wrong.
    pub fn warn(&mut self, problem: impl Display) {
        self.notice = Some(Notice { text: sentence(problem), is_failure: true, until: None });
    }

    /// Gives the value, or tells the player what went wrong.
    pub fn report<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.warn(error);
                None
            }
        }
    }

    pub(super) fn save_preferences(&mut self) {
        self.report(self.preferences.save(&self.services.database));
    }
}
