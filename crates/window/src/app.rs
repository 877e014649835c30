//! Shows the top screen, and carries out what it asks for.

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Event, Key, Modifiers, Ui, ViewportCommand};
use tilery_session::Services;
use tilery_session::coach::backlog::{self, Aim};
use tilery_sound::Sound;

use super::file_chooser::FileChooser;
use super::home::Home;
use super::preferences::Preferences;
use super::safety::Safety;
use super::shell::Navigation;
use super::widgets::{FilePicker, keys};
use super::{
    Reviews, Screen, Shell, appearance, bricks, crossword, data, notice, placement, theme,
};

pub struct App {
    pub shell: Shell,
    /// The home screen, and those that cover it.
    screens: Vec<Box<dyn Screen>>,
    safety: Safety,
}

impl App {
    /// `start` may open a screen over the home screen.
    pub fn new(
        ctx: &Context,
        services: Services,
        sound: Sound,
        chooser: Arc<dyn FileChooser>,
        start: impl FnOnce(&mut Shell),
    ) -> anyhow::Result<Self> {
        services.database.open()?;
        let waking = ctx.clone();
        services.jobs.wake_with(Arc::new(move || waking.request_repaint()));
        let preferences = Preferences::load(&services.database)?;
        FilePicker::install(ctx, services.files.clone(), chooser);
        let ctx = ctx.clone();
        let mut shell =
            Shell { ctx, services, sound, preferences, navigations: vec![], notice: None };
        theme::install(&shell.ctx);
        appearance::apply(&shell);
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Home::new(&mut shell))];
        start(&mut shell);
        let mut app = Self { safety: Safety::new(&shell.services.database), shell, screens };
        app.navigate();
        Ok(app)
    }

    /// The desktop's window as it was last closed.
    pub fn remembered_viewport(services: &Services) -> anyhow::Result<egui::ViewportBuilder> {
        Ok(placement::remembered(&Preferences::load(&services.database)?))
    }

    /// Comes with each frame on a desktop: scales everything with the window, and notes its place.
    pub fn follow_window(&mut self) {
        placement::follow(&self.shell.ctx, &mut self.shell.preferences);
    }

    /// Comes with each frame where the window's place is not ours to remember: only scales.
    pub fn fit_window(&mut self) {
        placement::fit(&self.shell.ctx, &self.shell.preferences);
    }

    pub fn is_at_home(&self) -> bool {
        self.screens.len() == 1
    }

    /// See [`Screen::is_in_real_time`].
    pub fn is_in_real_time(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_in_real_time())
    }

    pub fn background(visuals: &egui::Visuals) -> egui::Color32 {
        theme::Colors::of(visuals).background
    }

    /// Comes before each frame, and alone while the window is hidden.
    pub fn advance(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.advance(&mut self.shell);
        }
        // The screen that shows their results also says if they fail.
        backlog::poll(&self.shell.services.coach).ok();
        let ctx = self.shell.ctx.clone();
        if ctx.input(|input| input.viewport().close_requested()) && !self.prepare_to_quit() {
            // The question is no use in a window that can't be seen.
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    /// Returns whether the window may close. Whatever would lose work asks the player instead.
    fn prepare_to_quit(&mut self) -> bool {
        self.screens.iter_mut().rev().all(|screen| screen.may_quit())
            && self.safety.prepare_to_quit(&self.shell.services.database)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        keys::drop_repeated_clicks(ui);
        answer_in_this_frame(ui.ctx());
        let depth = self.screens.len();
        if let Some(top) = self.screens.last_mut() {
            ui.push_id(depth, |ui| top.show(ui, &mut self.shell));
        }
        for file in ui.input(|input| input.raw.dropped_files.clone()) {
            self.open_dropped(file.path());
        }
        if keys::pressed_anywhere(ui, Modifiers::COMMAND, Key::M) {
            appearance::toggle_mute(&mut self.shell);
        }
        if keys::pressed_anywhere(ui, Modifiers::NONE, Key::F11) {
            placement::toggle_full_screen(ui.ctx());
        }
        self.safety.show(ui, &mut self.shell);
        self.navigate();
        self.shell.sound.keep_playing(self.screens.last().and_then(|top| top.tune()));
        notice::show(ui.ctx(), &mut self.shell.notice);
    }

    /// Saves what is left to save, as the window closes.
    pub fn quit(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.hidden(&mut self.shell);
        }
        self.shell.save_preferences();
    }

    #[cfg(test)]
    pub(crate) fn top_screen(&self) -> &'static str {
        self.screens.last().map_or("", |top| top.type_name())
    }

    fn open_dropped(&mut self, path: &Path) {
        let shell = &mut self.shell;
        let taken = self.screens.last_mut().is_some_and(|top| top.take_dropped(shell, path))
            || data::open_dropped(shell, path)
            || crossword::open_dropped(shell, path)
            || bricks::open_dropped(shell, path);
        if !taken {
            shell.tell("That is neither a game record nor a set of levels");
        }
    }

    /// Opens and closes screens as was asked. One that is hidden or uncovered may ask for more.
    fn navigate(&mut self) {
        while !self.shell.navigations.is_empty() {
            let navigations = std::mem::take(&mut self.shell.navigations);
            if let Some(top) = self.screens.last_mut() {
                top.hidden(&mut self.shell);
            }
            // While this fails, a warning stays on every screen.
            self.shell.services.database.save_now().ok();
            let ends_on_new_screen = matches!(navigations.last(), Some(Navigation::Open(_)));
            for navigation in navigations {
                match navigation {
                    Navigation::Open(screen) => self.screens.push(screen),
                    Navigation::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
                    Navigation::Home => self.screens.truncate(1),
                }
            }
            if !ends_on_new_screen && let Some(top) = self.screens.last_mut() {
                top.uncovered(&mut self.shell);
            }
            let coach = &self.shell.services.coach;
            match self.screens.last().map(|top| top.reviews()) {
                Some(Reviews::Begin) => backlog::wake(coach, Aim::Tallies).unwrap_or_default(),
                Some(Reviews::GoOn) => {}
                Some(Reviews::Wait) | None => backlog::pause(coach),
            }
            self.shell.ctx.memory_mut(egui::Memory::stop_text_input);
            self.shell.ctx.request_repaint();
        }
    }
}

/// A screen learns of a click while it is being laid out, too late to show what follows. So after a
/// click or a key it is laid out again, before anything is painted.
fn answer_in_this_frame(ctx: &Context) {
    let is_action = |event: &Event| match *event {
        Event::PointerButton { pressed, .. } => !pressed,
        Event::Key { pressed, repeat, .. } => pressed && !repeat,
        _ => false,
    };
    if ctx.input(|input| input.events.iter().any(is_action)) {
        ctx.request_discard("an action");
    }
}
