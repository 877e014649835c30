//! Questions and notes that float over a screen until they are answered.

use egui::{Align, Color32, Frame, Id, Key, Layout, Modal, ScrollArea, Ui, vec2};

use super::{Button, keys, label};
use crate::theme::BUTTON_HEIGHT;

/// Which way a dialog was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The primary button, or Enter.
    Accept,
    /// The button beside it, such as "Cancel".
    Decline,
}

/// Shows `contents` under a title. Returns true if Esc or a click outside dismissed it.
pub fn show(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::window(ui.style()).inner_margin(26);
    let modal =
        Modal::new(Id::unique(title)).frame(frame).backdrop_color(Color32::from_black_alpha(140));
    let shown = modal.show(ui.ctx(), |ui| {
        if ui.is_sizing_pass() {
            ui.ctx().request_discard("a new dialog");
        }
        ui.set_width(width);
        label::heading(ui, title);
        ui.add_space(2.0);
        contents(ui);
    });
    shown.should_close()
}

/// The buttons at the foot of a dialog: `primary` at the right, which Enter also presses, and `other`
/// beside it. Returns the answer, once there is one.
pub fn buttons(ui: &mut Ui, primary: &str, other: Option<&str>) -> Option<Answer> {
    ui.add_space(8.0);
    let size = vec2(ui.available_width(), BUTTON_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let accepted = Button::primary(primary).show(ui).clicked();
        let declined = other.is_some_and(|other| Button::new(other).show(ui).clicked());
        // The Enter that opened the dialog must not answer it too.
        let was_open = ui.memory(egui::Memory::top_modal_layer) == Some(ui.layer_id());
        if declined {
            Some(Answer::Decline)
        } else if accepted || was_open && keys::pressed(ui, Key::Enter) {
            Some(Answer::Accept)
        } else {
            None
        }
    });
    row.inner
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
