//! Drives the whole window without a display, as a player would.

mod guests;
mod touch;

use std::rc::Rc;
use std::sync::Arc;

use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Shape, Vec2, ViewportEvent, ViewportId, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use jiff::Timestamp;
use jiff::civil::{Date, date};
use tempfile::TempDir;
use tilery_host::{HostForWindow, Opener};
use tilery_session::platform::{Clock, Moment};
use tilery_session::{EngineCache, Options, Services};
use tilery_sound::Sound;
use tilery_store::Store;

use super::Shell;
use super::app::App;
use super::file_chooser::NoFileChooser;

/// An upright phone of the usual size.
pub const PHONE: Vec2 = vec2(390.0, 844.0);

/// A window on a data folder of its own. Each action runs frames until its effect shows.
pub struct Window {
    pub harness: Harness<'static, Running>,
    folder: Rc<TempDir>,
}

pub struct Running(pub App);

impl eframe::App for Running {
    fn logic(&mut self, _ctx: &egui::Context, _frame: &mut eframe::Frame) {
        self.0.advance();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

/// A real clock whose date stands still, since the daily game is dealt from the date.
struct SameDay(Rc<dyn Clock>);

impl Clock for SameDay {
    fn now(&self) -> Moment {
        self.0.now()
    }

    fn timestamp(&self) -> Timestamp {
        self.0.timestamp()
    }

    fn today(&self) -> Date {
        date(2026, 12, 26)
    }
}

impl Window {
    /// A first start, at the home screen, with games dealt from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::opened(seed, |_| {})
    }

    /// A first start, where `start` may save something or open a screen.
    pub fn opened(seed: u64, start: impl FnOnce(&mut Shell)) -> Self {
        Self::in_folder(Rc::new(TempDir::new().unwrap()), seed, start)
    }

    fn in_folder(folder: Rc<TempDir>, seed: u64, start: impl FnOnce(&mut Shell)) -> Self {
        let options = Options { seed: Some(seed), ..Options::default() };
        let (threads, engine_cache) = (tilery_desktop::processors(), EngineCache::default());
        let mut platform = tilery_desktop::platform(folder.path(), threads, engine_cache.clone());
        platform.clock = Rc::new(SameDay(platform.clock));
        let mut services = Services::new(platform, engine_cache, options.clone());
        let make = tilery_desktop::services_maker(folder.path().to_owned(), threads);
        let opener = Opener { services: Arc::new(move || make(options.clone())), warn: |_| {} };
        let loopback = Some(([127, 0, 0, 1], 0).into());
        services.host = Some(Rc::new(HostForWindow::new(opener, loopback)));
        let harness = Harness::builder().with_size(vec2(1280.0, 800.0)).build_eframe(|creation| {
            // The same on every system, unless a test asks for another.
            creation.egui_ctx.set_os(egui::os::OperatingSystem::Nix);
            let (sound, chooser) = (Sound::default(), Arc::new(NoFileChooser));
            Running(App::new(&creation.egui_ctx, services, sound, chooser, start).unwrap())
        });
        Self { harness, folder }
    }

    /// Closes the window, and starts the program again on the same data.
    pub fn restart(self) -> Self {
        self.restart_after(|_| {})
    }

    /// The same, with something done to the data folder in between.
    pub fn restart_after(mut self, meanwhile: impl FnOnce(&std::path::Path)) -> Self {
        self.harness.state_mut().0.quit();
        let (folder, seed) = (self.folder.clone(), self.shell().services.seeds.draw());
        drop(self);
        meanwhile(folder.path());
        Self::in_folder(folder, seed, |_| {})
    }

    pub fn shell(&mut self) -> &mut Shell {
        &mut self.harness.state_mut().0.shell
    }

    /// What is on the disk, through a connection of its own.
    pub fn saved(&self) -> Store {
        Store::open(self.folder.path()).unwrap()
    }

    pub fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.settle();
    }

    /// Runs enough frames for input to be handled, a screen to change and a dialog to be laid out.
    pub fn settle(&mut self) {
        self.harness.run_steps(3);
        let warns_of_clash = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text().contains("First use of"));
        let clash =
            self.harness.output().shapes.iter().find(|clipped| warns_of_clash(&clipped.shape));
        assert!(
            clash.is_none(),
            "two widgets share an id: {:?}",
            clash.map(|c| c.shape.visual_bounding_rect())
        );
    }

    /// Clicks the one control with exactly this name.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_at(self.harness.get_by_label(name).rect().center());
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Types `text` and presses `key` so quickly that one frame takes both.
    pub fn type_and_press(&mut self, text: &str, key: Key) {
        let (physical_key, repeat, modifiers) = (None, false, Modifiers::NONE);
        let events = &mut self.harness.input_mut().events;
        events.push(Event::Text(text.to_owned()));
        for pressed in [true, false] {
            events.push(Event::Key { key, physical_key, pressed, repeat, modifiers });
        }
        self.settle();
    }

    /// Keeps a key down for long enough that it repeats three times.
    pub fn hold(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, true, true, true, false] {
            let (physical_key, repeat) = (None, false);
            self.harness.event(Event::Key { key, physical_key, pressed, repeat, modifiers });
            self.settle();
        }
    }

    /// Clicks the title bar's close button.
    pub fn ask_to_close(&mut self) {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.settle();
    }

    /// The middle of the first control whose name starts with `start`.
    #[track_caller]
    pub fn spot(&self, start: &str) -> Pos2 {
        let fits = |node: &egui_kittest::kittest::AccessKitNode| {
            node.label().is_some_and(|name| name.starts_with(start))
        };
        let found = self.harness.query_all_by(fits).next();
        found.unwrap_or_else(|| panic!("nothing is called {start:?}")).rect().center()
    }

    #[track_caller]
    pub fn click_first(&mut self, start: &str) {
        self.click_at(self.spot(start));
    }

    /// Writes a file, and answers the open file dialog with its path.
    pub fn pick_file(&mut self, name: &str, text: &str) {
        let path = self.shell().services.files.data_folder().join(name);
        std::fs::write(&path, text).unwrap();
        self.enter(&path.display().to_string());
    }

    pub fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.press(Key::Enter);
    }

    /// Types over whatever the field called `name` holds.
    pub fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.press(Key::Backspace);
        self.type_text(text);
    }

    /// Lets a search on another thread run until the screen is as wanted.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            if is_done(self) {
                return self.settle();
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.harness.step();
        }
        panic!("the screen never comes to that");
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.shows(text));
    }

    /// Plays the word of every hint, to the end of a game of Solo.
    pub fn follow_hints(&mut self) {
        while !self.shows("a turn for its words") {
            self.type_text("???");
            let hint = self.harness.get_by_label_contains("The best word is").value().unwrap();
            self.enter(hint.split([' ', ',']).nth(6).unwrap());
            self.settle();
        }
    }

    /// Whether any text or control's name on the screen contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }
}
