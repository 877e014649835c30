//! The home screen: a card for each game.

use egui::{Align2, Painter, Rect, Ui, pos2, vec2};

use super::theme::{self, BUTTON_HEIGHT, CARD_RADIUS, MARGIN};
use super::widgets::tile::{self, Look};
use super::widgets::{Button, label, layout};
use super::{Screen, Shell, appearance, bricks, crossword, help, solo, words};

/// A button's text, and what it opens.
pub type Way = (String, Opener);
type Opener = fn(&mut Shell);

/// What the home screen shows of a game.
pub struct Card {
    pub title: &'static str,
    pub blurb: &'static str,
    /// The player's record in a few words, or nothing.
    pub record: String,
    pub picture: fn(&Painter, Rect),
    /// Starts a game, or says which one is waiting.
    pub primary: Way,
    /// Up to three more buttons.
    pub secondary: Vec<Way>,
}

pub struct Home {
    cards: [Card; 3],
}

const LINKS: [(&str, Opener); 5] = [
    ("Word finder", words::open_finder),
    ("Word lists", words::open),
    ("Level editor", bricks::open_editor),
    ("Sound and appearance", appearance::open),
    ("Help", help::open),
];

impl Home {
    pub fn new(shell: &mut Shell) -> Self {
        Self { cards: [solo::card(shell), crossword::card(shell), bricks::card(shell)] }
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let window = ui.max_rect().shrink2(vec2(MARGIN, 24.0));
        let mut page =
            Rect::from_center_size(window.center(), window.size().min(vec2(1170.0, 690.0)));
        let roomy = layout::fraction(page.height(), 552.0, 690.0);
        let logo = layout::cut_top(&mut page, 50.0 + 12.0 * roomy, 22.0 + 36.0 * roomy);
        let links = layout::cut_bottom(&mut page, 32.0, 14.0 + 30.0 * roomy);

        tile::paint_word(ui.painter(), logo.center(), logo.height(), "TILERY", Look::plain);
        for (card, rect) in self.cards.iter().zip(layout::columns(page, 3, 16.0 + 14.0 * roomy)) {
            ui.push_id(card.title, |ui| show_card(ui, rect, card, shell));
        }
        let widths = LINKS.map(|(text, _)| Button::link(text).natural_width(ui) + 24.0);
        let mut row =
            Rect::from_center_size(links.center(), vec2(widths.iter().sum(), links.height()));
        for ((text, open), width) in LINKS.into_iter().zip(widths) {
            if Button::link(text).at(ui, layout::cut_left(&mut row, width, 0.0)).clicked() {
                open(shell);
            }
        }
        if let Some(reason) = shell.store.unsaved_because() {
            let (top, invalid) = (ui.max_rect().with_max_y(26.0), theme::colors(ui.ctx()).invalid);
            let warning = format!("Nothing is being saved: {reason}");
            label::fitted(ui, top, Align2::CENTER_BOTTOM, &warning, theme::semibold(14.0), invalid);
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}

fn show_card(ui: &mut Ui, rect: Rect, card: &Card, shell: &mut Shell) {
    let colors = theme::colors(ui.ctx());
    ui.painter().rect_filled(rect, CARD_RADIUS, colors.card);
    let mut picture = rect.shrink(20.0);
    let secondary = layout::cut_bottom(&mut picture, BUTTON_HEIGHT, 14.0);
    let primary = layout::cut_bottom(&mut picture, 52.0, 10.0);
    let blurb = layout::cut_bottom(&mut picture, 44.0, 6.0).shrink2(vec2(4.0, 0.0));
    let title = layout::cut_bottom(&mut picture, 32.0, 16.0).shrink2(vec2(4.0, 0.0));

    ui.painter().rect_filled(picture, 12.0, colors.well);
    (card.picture)(&ui.painter_at(picture), picture);
    let baseline = pos2(title.right(), title.center().y + 4.0);
    label::at(
        ui,
        title.left_center(),
        Align2::LEFT_CENTER,
        card.title,
        theme::bold(26.0),
        colors.text,
    );
    label::at(ui, baseline, Align2::RIGHT_CENTER, &card.record, theme::regular(14.0), colors.quiet);
    layout::within(ui, blurb, |ui| {
        label::styled(ui, card.blurb, theme::regular(15.0), colors.quiet)
    });

    let others = layout::columns(secondary, card.secondary.len(), 10.0);
    let buttons =
        (card.secondary.iter().zip(others)).map(|(way, rect)| (Button::new(&way.0), way, rect));
    let first = (Button::primary(&card.primary.0), &card.primary, primary);
    for (button, (text, open), rect) in std::iter::once(first).chain(buttons) {
        if button.named(format!("{}: {text}", card.title)).at(ui, rect).clicked() {
            open(shell);
        }
    }
}
