//! The title screen: the way into everything else, with the autopilot playing behind it.

use egui::{Align2, Key, Pos2, Rect, Ui, pos2, vec2};
use tilery_bricks::{LevelSet, Options};
use tilery_session::bricks::Demo;

use super::came_from::CameFrom;
use super::choices;
use super::chooser::Chooser;
use super::editor::Editor;
use super::field;
use super::help::Help;
use super::play::Play;
use super::projection::Projection;
use super::scores::Scores;
use super::sparks::{Decoration, Sparks};
use super::start::Start;
use super::waiting::Waiting;
use crate::theme;
use crate::widgets::{Button, header, keys, label, layout, motion};
use crate::{Screen, Shell};

pub struct Title {
    options: Options,
    waiting: Option<Waiting>,
    start: Option<Start>,
    demo: Demo,
    sparks: Sparks,
}

/// Where the parts of the screen are.
struct Places {
    view: Projection,
    name: Rect,
    menu: Rect,
    choices: Rect,
}

impl Places {
    /// The menu is over the field, and the choices beside it.
    fn wide(body: Rect) -> Self {
        let (view, choices) = Projection::with_side(body);
        let mut menu = Rect::from_center_size(lower_middle(view), vec2(500.0, 196.0));
        Self { view, name: layout::cut_top(&mut menu, 80.0, 10.0), menu, choices }
    }

    /// The choices and the menu are under the field.
    fn narrow(mut body: Rect) -> Self {
        let menu = layout::cut_bottom(&mut body, 106.0, 10.0);
        let choices = layout::cut_bottom(&mut body, choices::NARROW_HEIGHT, 10.0);
        let view = Projection::within(body);
        let name = Rect::from_center_size(lower_middle(view), view.rect.size() * vec2(1.0, 0.22));
        Self { view, name, menu, choices }
    }
}

fn lower_middle(view: Projection) -> Pos2 {
    pos2(view.rect.center().x, view.rect.top() + view.rect.height() * 0.66)
}

impl Title {
    pub fn new(shell: &mut Shell) -> Self {
        let options = shell.report(shell.services.bricks.options()).unwrap_or_default();
        let run = shell.report(shell.services.bricks.saved_run(None)).flatten();
        let waiting = run.as_ref().map(Waiting::naming_the_set);
        let demo = shell.services.bricks.demo(options);
        Self { options, waiting, start: None, demo, sparks: Sparks::default() }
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
        let mut first = layout::cut_top(&mut menu, 52.0, 10.0);
        let enter = keys::pressed(ui, Key::Enter);
        let new_game = match &self.waiting {
            Some(waiting) => {
                let beside =
                    layout::cut_right(&mut first, if is_narrow { 106.0 } else { 117.5 }, 10.0);
                if waiting.button(ui, first) || enter {
                    Play::resume(shell, CameFrom::Title, None);
                }
                Button::new("New game").at(ui, beside).clicked()
            }
            None => Button::primary("Play").at(ui, first).clicked() || enter,
        };
        if new_game {
            self.start = Start::request(shell, CameFrom::Title, LevelSet::campaign(), 0);
        }
        let mut others = vec![
            ("Levels", Chooser::open as fn(&mut Shell, CameFrom)),
            ("High scores", Scores::open),
            ("Editor", Editor::open),
            ("How to play", |shell, came_from| shell.open(Help(came_from))),
        ];
        // The editor needs a wide window.
        others.retain(|&(text, _)| !is_narrow || text != "Editor");
        let places = layout::columns(menu, others.len(), 10.0);
        for ((text, open), rect) in others.into_iter().zip(places) {
            if Button::new(text).at(ui, rect).clicked() {
                open(shell, CameFrom::Title);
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
        if !motion::is_reduced(ui.ctx()) && self.start.is_none() {
            self.play_demo(ui);
        }
        field::paint(ui, view, self.demo.game(), &self.sparks, self.demo.blend(), 0.6);
        let (font, color) =
            (theme::bold((name.height() * 0.9).round()), theme::colors(ui.ctx()).text);
        label::fitted(ui, name, Align2::CENTER_CENTER, "BRICKS", font, color);
        self.menu(ui, shell, menu);

        let before = self.options;
        let scope = if self.waiting.is_some() { " · new game" } else { "" };
        choices::show(ui, choices, &mut self.options, scope);
        if self.options != before {
            shell.report(shell.services.bricks.set_options(self.options));
            self.change_demo(self.demo.with_options(self.options));
        }
        Start::confirm(&mut self.start, ui, shell);
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }

    fn tune(&self) -> Option<usize> {
        Some(0)
    }
}
