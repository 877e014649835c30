//! The home screen: a card for each game.

use egui::{Align2, Rect, Ui, vec2};
use tilery_session::people::Person;

use super::card::{self, Card, Opener};
use super::crossword::sharing;
use super::theme::{self, MARGIN, TOUCH_TARGET};
use super::widgets::tile::{self, Look};
use super::widgets::{Button, label, layout};
use super::{
    Reviews, Screen, Shell, appearance, bricks, crossword, data, family, help, solo, words,
};

const NAME: &str = "TILERY";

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

    fn show_wide(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let window = ui.max_rect().shrink2(vec2(MARGIN, 24.0));
        let mut page = layout::centered(window, vec2(1170.0, 690.0));
        // From 0 in the smallest window to 1 in the usual one. The gaps grow with it.
        let roomy = layout::fraction(page.height(), 552.0, 690.0);
        let logo = layout::cut_top(&mut page, 50.0 + 12.0 * roomy, 22.0 + 36.0 * roomy);
        let links = layout::cut_bottom(&mut page, 32.0, 14.0 + 30.0 * roomy);

        tile::paint_word(ui.painter(), logo.center(), logo.height(), NAME, Look::plain);
        let choice = Align2::RIGHT_CENTER.align_size_within_rect(vec2(220.0, 36.0), logo);
        self.show_choice(ui, choice, shell);
        if sharing::is_on(shell) {
            let sign = Align2::LEFT_CENTER.align_size_within_rect(choice.size(), logo);
            sharing::show_sign(ui, sign, shell);
        }
        self.show_cards(ui, layout::columns(page, 3, 16.0 + 14.0 * roomy), shell);
        show_links(ui, links, &LINKS, shell);
        if let Some(reason) = shell.services.database.unsaved_because() {
            warn(ui, ui.max_rect().with_max_y(26.0), &format!("Nothing is being saved: {reason}"));
        }
    }

    fn show_narrow(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = layout::page(ui).shrink2(vec2(0.0, 4.0));
        page = layout::centered(page, vec2(page.width(), 880.0));
        if shell.services.database.unsaved_because().is_some() {
            let top = layout::cut_top(&mut page, 18.0, 0.0);
            warn(ui, top, "Nothing is being saved. See Your data");
        }
        let roomy = layout::fraction(page.height(), 640.0, 840.0);
        let mut logo = layout::cut_top(&mut page, 48.0 + 24.0 * roomy, 4.0);
        let links = layout::cut_bottom(&mut page, 2.0 * TOUCH_TARGET, 4.0 + 6.0 * roomy);

        if self.people.len() > 1 {
            let width = logo.width() * 0.46;
            let choice = layout::cut_right(&mut logo, width, 10.0);
            self.show_choice(ui, layout::centered(choice, vec2(width, TOUCH_TARGET)), shell);
        }
        let side = tile::side_within(logo, NAME.len()).min(36.0 + 8.0 * roomy).floor();
        if sharing::is_on(shell) {
            sharing::show_sign(ui, layout::centered(logo, vec2(150.0, TOUCH_TARGET)), shell);
        } else {
            tile::paint_word(ui.painter(), logo.center(), side, NAME, Look::plain);
        }
        self.show_cards(ui, layout::rows(page, 3, 8.0), shell);
        for (row, links) in layout::rows(links, 2, 0.0).zip(LINKS.chunks(4)) {
            show_links(ui, row, links, shell);
        }
    }

    fn show_choice(&mut self, ui: &mut Ui, place: Rect, shell: &mut Shell) {
        if family::show_choice(ui, place, &self.people, shell) {
            *self = Self::new(shell);
        }
    }

    fn show_cards(&self, ui: &mut Ui, places: impl Iterator<Item = Rect>, shell: &mut Shell) {
        for (card, rect) in self.cards.iter().zip(places) {
            ui.push_id(card.title, |ui| card::show(ui, rect, card, shell));
        }
    }
}

/// Spreads `links` along the middle of `row`, closer together where it is short.
fn show_links(ui: &mut Ui, row: Rect, links: &[(&str, Opener)], shell: &mut Shell) {
    let widths: Vec<_> =
        links.iter().map(|&(text, _)| Button::link(text).natural_width(ui)).collect();
    let (total, count) = (widths.iter().sum::<f32>(), links.len() as f32);
    let padding = ((row.width() - total) / count).min(24.0);
    let mut row = layout::narrowed(row, total + padding * count);
    for (&(text, open), width) in links.iter().zip(widths) {
        if Button::link(text).at(ui, layout::cut_left(&mut row, width + padding, 0.0)).clicked() {
            open(shell);
        }
    }
}

fn warn(ui: &mut Ui, place: Rect, warning: &str) {
    let invalid = theme::colors(ui.ctx()).invalid;
    label::fitted(ui, place, Align2::CENTER_BOTTOM, warning, theme::semibold(14.0), invalid);
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if layout::is_narrow(ui.ctx()) {
            self.show_narrow(ui, shell);
        } else {
            self.show_wide(ui, shell);
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }

    fn reviews(&self) -> Reviews {
        Reviews::GoOn
    }
}
