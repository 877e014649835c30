//! A game's card on the home screen.

use egui::{Align2, Painter, Rect, Ui, pos2, vec2};

use super::Shell;
use super::theme::{self, BUTTON_HEIGHT, CARD_RADIUS};
use super::widgets::{Button, label, layout};

/// A button's text, and what it opens.
pub type CardButton = (String, Opener);
pub type Opener = fn(&mut Shell);

/// What the home screen shows of a game.
pub struct Card {
    pub title: &'static str,
    pub blurb: &'static str,
    /// The player's record in a few words, or nothing.
    pub record: String,
    pub picture: fn(&Painter, Rect),
    /// Starts a game, or says which one is waiting.
    pub primary: CardButton,
    /// Up to three more buttons.
    pub secondary: Vec<CardButton>,
}

pub fn show(ui: &mut Ui, rect: Rect, card: &Card, shell: &mut Shell) {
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

    // Several cards have a "Play", so a screen reader says whose it is.
    let mut show_button = |button: Button, (text, open): &CardButton, place| {
        if button.named(format!("{}: {text}", card.title)).at(ui, place).clicked() {
            open(shell);
        }
    };
    show_button(Button::primary(&card.primary.0), &card.primary, primary);
    let places = layout::columns(secondary, card.secondary.len(), 10.0);
    for (other, place) in card.secondary.iter().zip(places) {
        show_button(Button::new(&other.0), other, place);
    }
}
