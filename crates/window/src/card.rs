//! A game's card on the home screen.

use egui::{Align2, Painter, Rect, Ui, vec2};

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

/// Between the parts of a narrow card.
const GAP: f32 = 8.0;
/// The least height at which a narrow card has room for its blurb.
const ROOMY: f32 = 190.0;

/// Where a card's parts go.
struct Places {
    picture: Rect,
    title: Rect,
    title_size: f32,
    blurb: Option<Rect>,
    primary: Rect,
    secondary: Rect,
}

impl Places {
    /// The picture is above the rest.
    fn wide(card: Rect) -> Self {
        let mut picture = card.shrink(20.0);
        let secondary = layout::cut_bottom(&mut picture, BUTTON_HEIGHT, 14.0);
        let primary = layout::cut_bottom(&mut picture, 52.0, 10.0);
        let blurb = layout::cut_bottom(&mut picture, 44.0, 6.0).shrink2(vec2(4.0, 0.0));
        let title = layout::cut_bottom(&mut picture, 32.0, 16.0).shrink2(vec2(4.0, 0.0));
        Self { picture, title, title_size: 26.0, blurb: Some(blurb), primary, secondary }
    }

    /// The picture is beside the title, and in a low card beside the primary button too.
    fn narrow(card: Rect) -> Self {
        let mut rest = card.shrink(10.0);
        let secondary = layout::cut_bottom(&mut rest, BUTTON_HEIGHT, GAP);
        let picture_width = (rest.width() + GAP) / 3.0 - GAP;
        let (picture, primary, title, blurb);
        if card.height() >= ROOMY {
            primary = layout::cut_bottom(&mut rest, BUTTON_HEIGHT + 4.0, GAP);
            picture = layout::cut_left(&mut rest, picture_width, GAP + 2.0);
            rest = layout::centered(rest, vec2(rest.width(), 72.0));
            title = layout::cut_top(&mut rest, 28.0, 2.0);
            blurb = Some(rest);
        } else {
            picture = layout::cut_left(&mut rest, picture_width, GAP);
            primary = layout::cut_bottom(&mut rest, BUTTON_HEIGHT, 6.0);
            (title, blurb) = (rest.shrink2(vec2(2.0, 0.0)), None);
        }
        Self { picture, title, title_size: 21.0, blurb, primary, secondary }
    }
}

pub fn show(ui: &mut Ui, rect: Rect, card: &Card, shell: &mut Shell) {
    let (colors, is_narrow) = (theme::colors(ui.ctx()), layout::is_narrow(ui.ctx()));
    let places = if is_narrow { Places::narrow(rect) } else { Places::wide(rect) };
    ui.painter().rect_filled(rect, CARD_RADIUS, colors.card);
    ui.painter().rect_filled(places.picture, 12.0, colors.well);
    (card.picture)(&ui.painter_at(places.picture), places.picture);

    let (row, font) = (places.title, theme::bold(places.title_size));
    let title = label::fitted(ui, row, Align2::LEFT_CENTER, card.title, font, colors.text);
    let beside = row.with_min_x(title.right() + 8.0).with_min_y(row.top() + 6.0);
    label::fitted(
        ui,
        beside,
        Align2::RIGHT_CENTER,
        &card.record,
        theme::regular(14.0),
        colors.quiet,
    );
    if let Some(blurb) = places.blurb {
        layout::within(ui, blurb, |ui| {
            label::styled(ui, card.blurb, theme::regular(15.0), colors.quiet)
        });
    }

    // Several cards have a "Play", so a screen reader says whose it is.
    let mut show_button = |button: Button, (text, open): &CardButton, place| {
        if button.named(format!("{}: {text}", card.title)).at(ui, place).clicked() {
            open(shell);
        }
    };
    show_button(Button::primary(&card.primary.0), &card.primary, places.primary);
    let gap = if is_narrow { GAP } else { 10.0 };
    let columns = layout::columns(places.secondary, card.secondary.len(), gap);
    for (other, place) in card.secondary.iter().zip(columns) {
        show_button(Button::new(&other.0), other, place);
    }
}
