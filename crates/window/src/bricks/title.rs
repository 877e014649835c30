//! The title screen: the way into everything else, with the autopilot playing behind it.

use egui::{Align2, Key, Rect, Ui, pos2, vec2};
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

    fn menu(&mut self, ui: &mut Ui, shell: &mut Shell, field: Rect) {
        let colors = theme::colors(ui.ctx());
        let middle = pos2(field.center().x, field.top() + field.height() * 0.66);
        let mut menu = Rect::from_center_size(middle, vec2(500.0, 196.0));
        let name = layout::cut_top(&mut menu, 80.0, 10.0);
        label::fitted(ui, name, Align2::CENTER_CENTER, "BRICKS", theme::bold(72.0), colors.text);

        let mut first = layout::cut_top(&mut menu, 52.0, 10.0);
        let enter = keys::pressed(ui, Key::Enter);
        let new_game = match &self.waiting {
            Some(waiting) => {
                let beside = layout::cut_right(&mut first, 117.5, 10.0);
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
        let others = [
            ("Levels", Chooser::open as fn(&mut Shell, CameFrom)),
            ("High scores", Scores::open),
            ("Editor", Editor::open),
            ("How to play", |shell, came_from| shell.open(Help(came_from))),
        ];
        for ((text, open), rect) in others.into_iter().zip(layout::columns(menu, 4, 10.0)) {
            if Button::new(text).at(ui, rect).clicked() {
                open(shell, CameFrom::Title);
            }
        }
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Bricks", "");
        let (view, side) = Projection::with_side(page.body);
        if !motion::is_reduced(ui.ctx()) && self.start.is_none() {
            self.play_demo(ui);
        }
        field::paint(ui, view, self.demo.game(), &self.sparks, self.demo.blend(), 0.6);
        self.menu(ui, shell, view.rect);

        let before = self.options;
        let scope = if self.waiting.is_some() { " · new game" } else { "" };
        choices::show(ui, side, &mut self.options, scope);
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
