//! Questions and notes that float over a screen until they are answered.

use egui::{Color32, Frame, Id, Key, Margin, Modal, Rect, ScrollArea, Ui, vec2};

use super::{Button, keys, label, layout};
use crate::theme::BUTTON_HEIGHT;

/// Room inside what scrolls, for the ring around a button that has the focus.
const RING: i8 = 4;

/// Which way a dialog was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The primary button, or Enter.
    Accept,
    /// The button beside it, such as "Cancel".
    Decline,
}

/// Shows `contents` under a title, no wider than the window, and scrolling if they are taller.
/// Returns true if Esc or a click outside dismissed it.
pub fn show(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let padding: i8 = if layout::is_narrow(ui.ctx()) { 16 } else { 26 };
    let room = ui.ctx().content_rect().shrink(f32::from(padding) + 11.0).size();
    let frame = Frame::window(ui.style()).inner_margin(Margin::symmetric(padding, padding - RING));
    let modal =
        Modal::new(Id::unique(title)).frame(frame).backdrop_color(Color32::from_black_alpha(140));
    let shown = modal.show(ui.ctx(), |ui| {
        if ui.is_sizing_pass() {
            ui.ctx().request_discard("a new dialog");
        }
        ui.set_width(width.min(room.x));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(0, RING)).show(ui, |ui| {
                ui.set_width(ui.available_width());
                label::heading(ui, title);
                ui.add_space(2.0);
                contents(ui);
            });
        });
    });
    shown.should_close()
}

/// The buttons at the foot of a dialog: `primary` at the right, which Enter also presses, and `other`
/// beside it. Returns the answer, once there is one.
pub fn buttons(ui: &mut Ui, primary: &str, other: Option<&str>) -> Option<Answer> {
    buttons_if(ui, true, primary, other)
}

/// The same, with a `primary` that is greyed out until it `can_accept`.
pub fn buttons_if(
    ui: &mut Ui,
    can_accept: bool,
    primary: &str,
    other: Option<&str>,
) -> Option<Answer> {
    ui.add_space(8.0);
    let (primary, other) = (Button::primary(primary).enabled(can_accept), other.map(Button::new));
    let (primary_place, other_place) = place_buttons(ui, &primary, other.as_ref());
    let accepted = primary.at(ui, primary_place).clicked();
    let declined = other.is_some_and(|other| other.at(ui, other_place).clicked());
    // The Enter that opened the dialog must not answer it too.
    let was_open = ui.memory(egui::Memory::top_modal_layer) == Some(ui.layer_id());
    if declined {
        Some(Answer::Decline)
    } else if accepted || can_accept && was_open && keys::pressed(ui, Key::Enter) {
        Some(Answer::Accept)
    } else {
        None
    }
}

/// In a narrow layout the buttons fill their row, or a row each if their texts are long.
fn place_buttons(ui: &mut Ui, primary: &Button, other: Option<&Button>) -> (Rect, Rect) {
    let (size, gap) = (vec2(ui.available_width(), BUTTON_HEIGHT), ui.spacing().item_spacing.x);
    let (_, mut row) = ui.allocate_space(size);
    let primary_width = primary.natural_width(ui);
    let other_width = other.map_or(0.0, |other| other.natural_width(ui));
    let half = (size.x - gap) / 2.0;
    if !layout::is_narrow(ui.ctx()) {
        let primary = layout::cut_right(&mut row, primary_width, gap);
        (primary, layout::cut_right(&mut row, other_width, 0.0))
    } else if other.is_none() {
        (row, Rect::NOTHING)
    } else if primary_width.max(other_width) <= half {
        (layout::cut_right(&mut row, half, gap), row)
    } else {
        (row, ui.allocate_space(size).1)
    }
}

/// Shows something to read, which scrolls if it is long. Returns true once it is closed.
pub fn note(ui: &Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    note_with(ui, title, None, contents).is_some()
}

/// The same with an `other` button. Only that declines: every way of just closing it accepts.
pub fn note_with(
    ui: &Ui,
    title: &str,
    other: Option<&str>,
    contents: impl FnOnce(&mut Ui),
) -> Option<Answer> {
    let mut answer = None;
    let dismissed = show(ui, title, 520.0, |ui| {
        ScrollArea::vertical().max_height(360.0).auto_shrink([false, true]).show(ui, contents);
        answer = buttons(ui, "Close", other);
    });
    answer.or(dismissed.then_some(Answer::Accept))
}

/// Asks before something that can't be undone. Esc or a click outside declines.
pub fn confirm(ui: &Ui, title: &str, consequence: &str, yes: &str) -> Option<Answer> {
    let mut answer = None;
    let dismissed = show(ui, title, 420.0, |ui| {
        label::body(ui, consequence);
        answer = buttons(ui, yes, Some("Cancel"));
    });
    answer.or(dismissed.then_some(Answer::Decline))
}
