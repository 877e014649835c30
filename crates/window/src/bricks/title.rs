//! The title screen: the way into everything else, with the autopilot playing behind it.

use egui::{Align2, Key, Rect, Ui, pos2, vec2};
use tilery_bricks::field::LOW_CEILING;
use tilery_bricks::{LevelSet, Options};
use tilery_session::bricks::Demo;
use tilery_sound::Music;

use super::came_from::CameFrom;
use super::chooser::Chooser;
use super::editor::Editor;
use super::endless::Endless;
use super::help::Help;
use super::map::Map;
use super::play::Play;
use super::projection::Projection;
use super::rebinding::Rebinding;
use super::scenery::{self, Backdrop};
use super::scores::Scores;
use super::sparks::{Decoration, Sparks};
use super::start::Start;
use super::waiting::Waiting;
use super::{choices, field};
use crate::theme::{self, DARK, GAP};
use crate::widgets::{Button, header, keys, label, layout, motion};
use crate::{Screen, Shell};

/// Three rows of buttons.
const MENU_HEIGHT: f32 = 156.0;

pub struct Title {
    options: Options,
    waiting: Option<Waiting>,
    start: Option<Start>,
    endless: Option<Endless>,
    demo: Demo,
    sparks: Sparks,
}

type Opener = fn(&mut Title, &mut Shell);

/// Where the parts of the screen are.
struct Places {
    view: Projection,
    name: Rect,
    menu: Rect,
    choices: Rect,
}

impl Places {
    /// The menu is under the field, and the choices beside both.
    fn wide(mut body: Rect) -> Self {
        let choices = layout::cut_right(&mut body, 266.0, GAP).with_min_y(body.top() + GAP);
        let menu = layout::narrowed(layout::cut_bottom(&mut body, MENU_HEIGHT, 0.0), 540.0);
        Self::over(body, menu, choices)
    }

    /// The choices and the menu are under the field.
    fn narrow(mut body: Rect) -> Self {
        let menu = layout::cut_bottom(&mut body, MENU_HEIGHT, 8.0);
        let choices = layout::cut_bottom(&mut body, choices::NARROW_HEIGHT, 0.0);
        Self::over(body, menu, choices)
    }

    fn over(room: Rect, menu: Rect, choices: Rect) -> Self {
        let view = Projection::within(room, LOW_CEILING);
        let view = view.translate(vec2(0.0, room.bottom() - view.rect.bottom()));
        let middle = pos2(view.rect.center().x, view.rect.top() + view.rect.height() * 0.72);
        let name = Rect::from_center_size(middle, view.rect.size() * vec2(1.0, 0.18));
        Self { view, name, menu, choices }
    }
}

impl Title {
    pub fn new(shell: &mut Shell) -> Self {
        let options = shell.report(shell.services.bricks.options()).unwrap_or_default();
        let run = shell.report(shell.services.bricks.saved_run(None)).flatten();
        let waiting = run.as_ref().map(Waiting::naming_the_set);
        let demo = shell.services.bricks.demo(options);
        Self { options, waiting, start: None, endless: None, demo, sparks: Sparks::default() }
    }

    fn play_demo(&mut self, ui: &Ui) {
        self.demo.tick(super::frame_time(ui), |game, events| {
            self.sparks.step(game, events, Decoration::Full);
        });
        if let Some(next) = self.demo.successor() {
            self.change_demo(next);
        }
        ui.ctx().request_repaint();
    }

    fn change_demo(&mut self, demo: Demo) {
        self.demo = demo;
        self.sparks = Sparks::default();
    }

    fn menu(&mut self, ui: &mut Ui, shell: &mut Shell, mut menu: Rect) {
        let is_narrow = layout::is_narrow(ui.ctx());
        let mut first = layout::cut_top(&mut menu, 52.0, 8.0);
        let enter = keys::pressed(ui, Key::Enter);
        let new_game = match &self.waiting {
            Some(waiting) => {
                let beside =
                    layout::cut_right(&mut first, if is_narrow { 106.0 } else { 174.5 }, 8.0);
                if waiting.button(ui, first) || enter {
                    Play::resume(shell, CameFrom::Title, None);
                }
                Button::new("New game").at(ui, beside).clicked()
            }
            None => Button::primary("Play").at(ui, first).clicked() || enter,
        };
        if new_game {
            self.start = Start::request(shell, CameFrom::Title, LevelSet::worlds(), 0);
        }
        let ways: [(&str, Opener); 3] = [
            ("World map", |_, shell| Map::open(shell, CameFrom::Title)),
            ("Endless", |title, shell| title.endless = Some(Endless::new(shell))),
            ("Classic and more", |_, shell| Chooser::open(shell, CameFrom::Title)),
        ];
        let others: [(&str, Opener); 4] = [
            ("High scores", |_, shell| Scores::open(shell, CameFrom::Title)),
            ("How to play", |_, shell| shell.open(Help(CameFrom::Title))),
            ("Controls", |_, shell| Rebinding::open(shell, CameFrom::Title)),
            ("Editor", |_, shell| Editor::open(shell, CameFrom::Title)),
        ];
        // The last two need keys and a wide window.
        let rows = [&ways[..], &others[..if is_narrow { 2 } else { 4 }]];
        for (buttons, row) in rows.into_iter().zip(layout::rows(menu, 2, 8.0)) {
            for (&(text, open), place) in
                buttons.iter().zip(layout::columns(row, buttons.len(), 8.0))
            {
                if Button::new(text).at(ui, place).clicked() {
                    open(self, shell);
                }
            }
        }
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Bricks", "");
        let Places { view, name, menu, choices } = if layout::is_narrow(ui.ctx()) {
            Places::narrow(page.body)
        } else {
            Places::wide(page.body)
        };
        if !motion::is_reduced(ui.ctx()) && self.start.is_none() && self.endless.is_none() {
            self.play_demo(ui);
        }
        let (game, area) = (self.demo.game(), ui.max_rect().with_min_y(page.body.top()));
        let backdrop = Backdrop { world: scenery::world_of(game), area, view, has_walls: false };
        field::paint(ui, backdrop, game, &self.sparks, self.demo.blend());
        let font = theme::bold((name.height() * 0.8).round());
        label::fitted(ui, name, Align2::CENTER_CENTER, "BRICKS", font, DARK.text);
        self.menu(ui, shell, menu);

        let before = self.options;
        let scope = if self.waiting.is_some() { " · new game" } else { "" };
        choices::show(ui, choices, &mut self.options, scope);
        if self.options != before {
            shell.report(shell.services.bricks.set_options(self.options));
            self.change_demo(self.demo.with_options(self.options));
        }
        self.start = Endless::show(&mut self.endless, ui, shell).or(self.start.take());
        Start::confirm(&mut self.start, ui, shell);
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }

    fn tune(&self) -> Option<Music> {
        Some(Music::FirstServe)
    }
}
