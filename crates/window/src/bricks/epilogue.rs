//! The end of a campaign: fireworks over each world in turn, and what became of it.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Key, Rect, Ui, vec2};
use tilery_bricks::{Game, LevelSet, Pace, World};
use tilery_session::bricks::Best;
use tilery_session::wording::thousands;
use tilery_sound::{Effect, Music};

use super::lights::Lights;
use super::look::GOLD;
use super::scenery::{self, Backdrop};
use super::sparks::{Decoration, Sparks};
use super::{frame_time, map};
use crate::theme::{self, DARK};
use crate::widgets::{Button, keys, label, layout, motion};
use crate::{Screen, Shell};

const STEPS_BETWEEN_FIREWORKS: u32 = 70;

struct Page {
    world: World,
    title: String,
    words: String,
    figures: String,
}

pub struct Epilogue {
    /// The last is shown.
    pages: Vec<Page>,
    pace: Pace,
    sparks: Sparks,
    steps: u32,
}

impl Epilogue {
    /// For a run that is won, if its levels are a campaign.
    pub fn of(shell: &Shell, game: &Game) -> Option<Self> {
        let set = LevelSet::built_in(game.set().name())?;
        let bests = shell.services.bricks.high_scores.bests(set.name(), game.options().difficulty);
        let bests: BTreeMap<usize, Best> = bests.unwrap_or_default();
        let farewell = |&world: &World| Page {
            world,
            title: world.spec().name.to_owned(),
            words: scenery::of(world).farewell.to_owned(),
            figures: map::stars_in(&set, Some(world), &bests),
        };
        let (mut pages, title, words) = match game.level() {
            level if level.world.is_some() => (
                World::ALL.iter().map(farewell).collect(),
                "Four worlds at peace",
                "Thank you for playing. Endless is waiting, whenever you want more.",
            ),
            level if level.hidden => {
                (Vec::new(), "No secrets left", "You have cleared the hidden levels too.")
            }
            _ => (
                Vec::new(),
                "Not a brick left standing",
                "You have cleared the classic levels. A few more were hidden behind them.",
            ),
        };
        let figures =
            format!("{} points · {}", thousands(game.score()), map::stars_in(&set, None, &bests));
        pages.push(Page {
            world: World::Harbour,
            title: title.to_owned(),
            words: words.to_owned(),
            figures,
        });
        pages.reverse();
        Some(Self { pages, pace: Pace::default(), sparks: Sparks::default(), steps: 0 })
    }

    fn light_fireworks(&mut self, ui: &Ui, shell: &Shell) {
        for _ in 0..self.pace.advance(frame_time(ui)) {
            if self.steps.is_multiple_of(STEPS_BETWEEN_FIREWORKS) {
                self.sparks.firework();
                shell.sound.play(Effect::Shuffle);
            }
            self.steps += 1;
            self.sparks.advance(Decoration::Full);
        }
        ui.ctx().request_repaint();
    }
}

impl Screen for Epilogue {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !motion::is_reduced(ui.ctx()) {
            self.light_fireworks(ui, shell);
        }
        let Some(page) = self.pages.last() else { return };
        let backdrop = Backdrop::filling(ui.max_rect(), page.world);
        backdrop.paint(ui.painter(), self.sparks.seconds());
        let mut lights = Lights::new(ui.painter(), backdrop.view);
        self.sparks.light(&mut lights, GOLD);
        lights.paint();

        let mut room = layout::centered(layout::page(ui), vec2(760.0, 300.0));
        ui.painter().rect_filled(
            room.expand(8.0),
            theme::CARD_RADIUS,
            Color32::from_black_alpha(120),
        );
        let lines = [
            (&page.title, 70.0, theme::bold(46.0), DARK.text),
            (&page.words, 80.0, theme::regular(21.0), DARK.text),
            (&page.figures, 50.0, theme::semibold(19.0), GOLD),
        ];
        for (text, height, font, colour) in lines {
            label::fitted(
                ui,
                layout::cut_top(&mut room, height, 6.0),
                Align2::CENTER_CENTER,
                text,
                font,
                colour,
            );
        }
        let button =
            Button::primary(if self.pages.len() == 1 { "See your score" } else { "Go on" });
        let place = Rect::from_center_size(room.center(), vec2(200.0, 48.0));
        if button.at(ui, place).clicked()
            || [Key::Enter, Key::Space].into_iter().any(|key| keys::pressed(ui, key))
        {
            if self.pages.len() == 1 { shell.back() } else { drop(self.pages.pop()) }
        } else if keys::pressed(ui, Key::Escape) {
            shell.back();
        }
    }

    fn tune(&self) -> Option<Music> {
        Some(Music::Homecoming)
    }
}
