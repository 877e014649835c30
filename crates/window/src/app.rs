//! Shows the top screen, and carries out what it asks for.

use std::path::Path;
use std::sync::Arc;

use egui::{
    Align2, Area, Context, Event, Frame, Id, Key, Modifiers, Order, Stroke, Ui, ViewportCommand,
    vec2,
};
use tilery_session::Services;
use tilery_session::env::Env;
use tilery_sound::Sound;

use super::home::Home;
use super::safety::Safety;
use super::shell::Step;
use super::widgets::{keys, label};
use super::{Screen, Shell, appearance, bricks, crossword, placement, preferences, theme};

pub struct App {
    pub shell: Shell,
    /// The home screen, and those that cover it.
    screens: Vec<Box<dyn Screen>>,
    safety: Safety,
}

impl App {
    pub fn new(
        ctx: &Context,
        services: Services,
        sound: Sound,
        start: impl FnOnce(&mut Shell),
    ) -> anyhow::Result<Self> {
        let env = Env(services.clone());
        let store = env.store()?;
        let waking = ctx.clone();
        services.jobs.wake_with(Arc::new(move || waking.request_repaint()));
        let preferences = store.preference(preferences::KEY)?.unwrap_or_default();
        let ctx = ctx.clone();
        let mut shell =
            Shell { ctx, services, env, store, sound, preferences, steps: vec![], notice: None };
        theme::install(&shell.ctx);
        shell.apply_preferences();
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Home::new(&mut shell))];
        start(&mut shell);
        let mut app = Self { safety: Safety::new(&shell), shell, screens };
        app.take_steps();
        Ok(app)
    }

    /// The desktop's window as it was last closed.
    pub fn remembered_viewport(services: &Services) -> anyhow::Result<egui::ViewportBuilder> {
        let preferences = services.database.preference(preferences::KEY)?.unwrap_or_default();
        Ok(placement::remembered(&preferences))
    }

    /// Comes with each frame on a desktop: scales everything with the window, and notes its place.
    pub fn follow_window(&mut self) {
        placement::follow(&self.shell.ctx, &mut self.shell.preferences);
    }

    pub fn background(visuals: &egui::Visuals) -> egui::Color32 {
        theme::Colors::of(visuals).background
    }

    /// Comes before each frame, and alone while the window is hidden.
    pub fn advance(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.advance(&mut self.shell);
        }
        let ctx = self.shell.ctx.clone();
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_quit() {
            // The question is no use in a window that can't be seen.
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    fn may_quit(&mut self) -> bool {
        self.screens.iter_mut().rev().all(|screen| screen.may_quit())
            && self.safety.may_quit(&self.shell)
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
            placement::set_full_screen(ui.ctx(), !placement::is_full_screen(ui.ctx()));
        }
        self.safety.show(ui, &mut self.shell);
        self.take_steps();
        self.shell.sound.keep_playing(self.screens.last().and_then(|top| top.tune()));
        self.show_notice(ui.ctx());
    }

    /// Saves what is left to save, as the window closes.
    pub fn quit(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.hidden(&mut self.shell);
        }
        self.shell.save_preferences();
    }

    fn open_dropped(&mut self, path: &Path) {
        let shell = &mut self.shell;
        let taken = self.screens.last_mut().is_some_and(|top| top.take_dropped(shell, path))
            || crossword::open_dropped(shell, path)
            || bricks::open_dropped(shell, path);
        if !taken {
            shell.tell("That is neither a game record nor a set of levels");
        }
    }

    fn take_steps(&mut self) {
        while !self.shell.steps.is_empty() {
            let steps = std::mem::take(&mut self.shell.steps);
            if let Some(top) = self.screens.last_mut() {
                top.hidden(&mut self.shell);
            }
            // While this fails, a warning stays on every screen.
            self.shell.store.save_now().ok();
            let ends_on_new_screen = matches!(steps.last(), Some(Step::Open(_)));
            for step in steps {
                match step {
                    Step::Open(screen) => self.screens.push(screen),
                    Step::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
                    Step::Home => self.screens.truncate(1),
                }
            }
            if let Some(top) = self.screens.last_mut().filter(|_| !ends_on_new_screen) {
                top.uncovered(&mut self.shell);
            }
            self.shell.ctx.memory_mut(egui::Memory::stop_text_input);
            self.shell.ctx.request_repaint();
        }
    }

    fn show_notice(&mut self, ctx: &Context) {
        let now = ctx.time();
        self.shell.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        let Some(notice) = &mut self.shell.notice else { return };
        let reading_time = 3.0 + notice.text.len() as f64 / 20.0;
        ctx.request_repaint_after_secs(
            (*notice.until.get_or_insert(now + reading_time) - now) as f32,
        );

        let colors = theme::colors(ctx);
        let edge = if notice.is_failure { colors.invalid } else { colors.valid };
        let area = Area::new(Id::unique("notice")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 10.0)).fade_in(false).show(ctx, |ui| {
            let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.5, edge));
            frame.inner_margin(vec2(18.0, 10.0)).show(ui, |ui| {
                ui.set_max_width(680.0);
                label::body(ui, &notice.text);
            });
        });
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
