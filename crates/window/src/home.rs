//! The home screen: a card for each game.

use egui::{Align2, Rect, Ui, vec2};
use tilery_session::people::Person;

use super::card::{self, Card, Opener};
use super::theme::{self, MARGIN};
use super::widgets::tile::{self, Look};
use super::widgets::{Button, label, layout};
use super::{Screen, Shell, appearance, bricks, crossword, data, family, help, solo, words};

pub struct Home {
    cards: [Card; 3],
    people: Vec<Person>,
}

const LINKS: [(&str, Opener); 7] = [
    ("Family", family::open),
    ("Word finder", words::open_finder),
    ("Word lists", words::open),
    ("Level editor", bricks::open_editor),
    ("Sound and appearance", appearance::open),
    ("Your data", data::open),
    ("Help", help::open),
];

impl Home {
    pub fn new(shell: &mut Shell) -> Self {
        let people = shell.report(shell.services.people.all()).unwrap_or_default();
        Self { cards: [solo::card(shell), crossword::card(shell), bricks::card(shell)], people }
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let window = ui.max_rect().shrink2(vec2(MARGIN, 24.0));
        let mut page =
            Rect::from_center_size(window.center(), window.size().min(vec2(1170.0, 690.0)));
        // From 0 in the smallest window to 1 in the usual one. The gaps grow with it.
        let roomy = layout::fraction(page.height(), 552.0, 690.0);
        let logo = layout::cut_top(&mut page, 50.0 + 12.0 * roomy, 22.0 + 36.0 * roomy);
        let links = layout::cut_bottom(&mut page, 32.0, 14.0 + 30.0 * roomy);

        tile::paint_word(ui.painter(), logo.center(), logo.height(), "TILERY", Look::plain);
        let choice = Align2::RIGHT_CENTER.align_size_within_rect(vec2(220.0, 36.0), logo);
        if family::show_choice(ui, choice, &self.people, shell) {
            *self = Self::new(shell);
        }
        for (card, rect) in self.cards.iter().zip(layout::columns(page, 3, 16.0 + 14.0 * roomy)) {
            ui.push_id(card.title, |ui| card::show(ui, rect, card, shell));
        }
        let widths = LINKS.map(|(text, _)| Button::link(text).natural_width(ui) + 24.0);
        let mut row =
            Rect::from_center_size(links.center(), vec2(widths.iter().sum(), links.height()));
        for ((text, open), width) in LINKS.into_iter().zip(widths) {
            if Button::link(text).at(ui, layout::cut_left(&mut row, width, 0.0)).clicked() {
                open(shell);
            }
        }
        if let Some(reason) = shell.services.database.unsaved_because() {
            let (top, invalid) = (ui.max_rect().with_max_y(26.0), theme::colors(ui.ctx()).invalid);
            let warning = format!("Nothing is being saved: {reason}");
            label::fitted(ui, top, Align2::CENTER_BOTTOM, &warning, theme::semibold(14.0), invalid);
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}
