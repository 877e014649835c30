//! The title screen: the way into everything else, with the autopilot playing behind it.

use eframe::egui::{Align2, Key, Rect, Ui, pos2, vec2};
use tilery_bricks::{Autopilot, Difficulty, Game, LevelSet, Options, Pace, PaddleKind};

use super::chooser::Chooser;
use super::field::{self, View};
use super::help::Help;
use super::play::Play;
use super::scores::Scores;
use super::sparks::Sparks;
use super::start::Start;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, header, input, keys, label, layout, motion};
use crate::window::{Screen, Shell};

/// The early levels are short enough to stay clear of the title.
const DEMO_LEVELS: u64 = 12;

pub struct Title {
    options: Options,
    /// Which run is waiting, in words.
    waiting: Option<String>,
    start: Option<Start>,
    demo: Demo,
}

struct Demo {
    game: Game,
    pilot: Autopilot,
    pace: Pace,
    sparks: Sparks,
}

impl Demo {
    fn new(options: Options, seed: u64) -> Self {
        let game = Game::new(LevelSet::campaign(), (seed % DEMO_LEVELS) as usize, options, seed);
        Self { game, pilot: Autopilot::default(), pace: Pace::default(), sparks: Sparks::default() }
    }

    fn advance(&mut self, ui: &Ui) {
        for _ in 0..self.pace.advance(super::frame_time(ui)) {
            self.game.step(self.pilot.input(&self.game));
            let events: Vec<_> = self.game.take_events().collect();
            self.sparks.step(&self.game, &events, false);
        }
        if self.game.is_over() || self.game.level_index() as u64 >= DEMO_LEVELS {
            *self = Self::new(self.game.options(), self.game.score());
        }
        ui.ctx().request_repaint();
    }
}

impl Title {
    pub fn new(shell: &mut Shell) -> Self {
        let options = shell.report(shell.store.bricks_options()).unwrap_or_default();
        let waiting = shell.report(shell.store.bricks_run(None)).flatten().map(|(_, game)| {
            format!("Continue · {}, level {}", game.set().name(), game.level_index() + 1)
        });
        Self { options, waiting, start: None, demo: Demo::new(options, shell.env.next_seed()) }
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
                if Button::primary(waiting).at(ui, first).clicked() || enter {
                    Play::resume(shell, None);
                }
                Button::new("New game").at(ui, beside).clicked()
            }
            None => Button::primary("Play").at(ui, first).clicked() || enter,
        };
        if new_game {
            self.start = Start::request(shell, LevelSet::campaign(), 0);
        }
        let others = [
            ("Levels", Chooser::open as fn(&mut Shell)),
            ("High scores", Scores::open),
            ("Editor", super::open_editor),
            ("How to play", |shell| shell.open(Help)),
        ];
        for ((text, open), rect) in others.into_iter().zip(layout::columns(menu, 4, 10.0)) {
            if Button::new(text).at(ui, rect).clicked() {
                open(shell);
            }
        }
    }

    fn choices(&mut self, ui: &mut Ui, mut side: Rect) {
        let Options { difficulty, paddle, .. } = &mut self.options;
        layout::card(ui, layout::cut_top(&mut side, 164.0, GAP), |ui| {
            label::caption(ui, "Difficulty");
            let names: Vec<_> = Difficulty::ALL.iter().map(|&d| (d, d.spec().name)).collect();
            input::choice(ui, difficulty, &names);
            label::styled(
                ui,
                difficulty.spec().help,
                theme::regular(14.0),
                theme::colors(ui.ctx()).quiet,
            );
        });
        side.max.y = side.bottom().min(side.top() + 350.0);
        layout::card(ui, side, |ui| {
            let colors = theme::colors(ui.ctx());
            label::caption(ui, "Paddle");
            ui.spacing_mut().item_spacing.y = 6.0;
            for &kind in PaddleKind::ALL {
                let spec = kind.spec();
                let button =
                    Button::new("").named(spec.name).selected(kind == *paddle).height(38.0);
                let response = button.wide(ui);
                let inner = response.rect.shrink2(vec2(14.0, 0.0));
                let font = theme::semibold(15.0);
                ui.painter().text(
                    inner.left_center(),
                    Align2::LEFT_CENTER,
                    spec.name,
                    font,
                    colors.text,
                );
                let shape = Align2::RIGHT_CENTER
                    .align_size_within_rect(vec2(spec.width * 0.45, 8.0), inner);
                ui.painter().rect_filled(shape, 4.0, colors.quiet);
                if response.clicked() {
                    *paddle = kind;
                }
            }
            ui.add_space(4.0);
            label::styled(ui, paddle.spec().help, theme::regular(14.0), colors.quiet);
        });
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Bricks", "");
        let (view, side) = View::with_side(page.body);
        if !motion::is_reduced(ui.ctx()) && self.start.is_none() {
            self.demo.advance(ui);
        }
        field::paint(ui, view, &self.demo.game, &self.demo.sparks, self.demo.pace.blend(), 0.6);
        self.menu(ui, shell, view.rect);

        let before = self.options;
        self.choices(ui, side);
        if self.options != before {
            shell.report(shell.store.set_bricks_options(self.options));
            self.demo = Demo::new(self.options, self.demo.game.level_index() as u64);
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
