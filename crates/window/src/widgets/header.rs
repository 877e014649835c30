//! The strip across the top of every screen but the first.

use egui::{Align2, Key, Popup, Rect, Response, Sense, Stroke, Ui, vec2};
use tilery_session::wording::sentence;

use super::{Button, input, keys, label, layout};
use crate::Shell;
use crate::theme::{self, TOUCH_TARGET};

/// What [`header`] leaves to the screen.
pub struct Page {
    /// The room below the header.
    pub body: Rect,
    /// The room in the header between the title and the status.
    pub bar: Rect,
    /// The player clicked the way back, or pressed an Esc that the screen had not taken.
    pub back: bool,
}

impl Page {
    /// Adds a link at the right of the header, to the left of those before it.
    pub fn link(&mut self, ui: &mut Ui, text: &str) -> Response {
        let link = Button::link(text);
        let place = layout::cut_right(&mut self.bar, link.natural_width(ui), 8.0);
        link.at(ui, place)
    }

    /// Adds several links, from the right, and returns the one that was chosen. A narrow layout or
    /// a full header has them in a menu, behind a button called "More".
    pub fn links<T: Copy>(&mut self, ui: &mut Ui, links: &[(T, &str)]) -> Option<T> {
        let widths = links.iter().map(|&(_, text)| Button::link(text).natural_width(ui) + 8.0);
        if layout::is_narrow(ui.ctx()) || widths.sum::<f32>() - 8.0 > self.bar.width() {
            return more(ui, layout::cut_right(&mut self.bar, TOUCH_TARGET, 0.0), links);
        }
        let mut chosen = None;
        for &(link, text) in links {
            if self.link(ui, text).clicked() {
                chosen = Some(link);
            }
        }
        chosen
    }

    /// Adds tabs after the title, or in a narrow layout takes a row for them off the body.
    /// Returns true if the player turned to another.
    pub fn tabs<T: PartialEq + Copy>(
        &mut self,
        ui: &mut Ui,
        chosen: &mut T,
        options: &[(T, &str)],
    ) -> bool {
        let place = if layout::is_narrow(ui.ctx()) {
            layout::cut_top(&mut self.body, TOUCH_TARGET, 10.0).translate(vec2(0.0, -2.0))
        } else {
            self.bar.translate(vec2(12.0, 6.0))
        };
        let (is_turned, taken) =
            layout::within(ui, place, |ui| (input::tabs(ui, chosen, options), ui.min_rect()));
        if !layout::is_narrow(ui.ctx()) {
            self.bar.min.x = taken.right() + 8.0;
        }
        is_turned
    }
}

/// A button of three dots in `place`, which opens a menu of `links`. Returns the one that was chosen.
pub fn more<T: Copy>(ui: &mut Ui, place: Rect, links: &[(T, &str)]) -> Option<T> {
    let button = Button::link("").named("More").at(ui, place);
    for step in [-7.0, 0.0, 7.0] {
        let dot = place.center() + vec2(step, 0.0);
        ui.painter().circle_filled(dot, 2.2, theme::colors(ui.ctx()).text);
    }
    let mut chosen = None;
    Popup::menu(&button).show(|ui| {
        ui.set_width(220.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        for &(link, text) in links {
            if Button::new(text).wide(ui).clicked() {
                chosen = Some(link);
                ui.close();
            }
        }
    });
    chosen
}

/// Shows the way back (named `back_to`), a title, and a status. While nothing is being saved, a
/// warning takes the status's place.
pub fn header(ui: &mut Ui, shell: &Shell, back_to: &str, title: &str, status: &str) -> Page {
    let colors = theme::colors(ui.ctx());
    let mut body = layout::page(ui);
    let is_narrow = layout::is_narrow(ui.ctx());
    let (above, height, gap, below) =
        if is_narrow { (4.0, TOUCH_TARGET, 4.0, 10.0) } else { (16.0, 34.0, 10.0, 20.0) };
    layout::cut_bottom(&mut body, below, 0.0);
    layout::cut_top(&mut body, above, 0.0);
    let mut bar = layout::cut_top(&mut body, height, gap);
    let back = way_back(ui, &mut bar, back_to).clicked() || keys::pressed(ui, Key::Escape);

    let unsaved_because = shell.services.database.unsaved_because();
    let (status, color) = match unsaved_because {
        Some(_) => ("Not saving", colors.invalid),
        None => (status, colors.quiet),
    };
    let left = Align2::LEFT_CENTER;
    let status = if is_narrow {
        // The status goes under the title, and both leave room for one link.
        let mut room = bar.with_max_x(bar.right() - TOUCH_TARGET - 4.0);
        let under = layout::cut_bottom(&mut room, if status.is_empty() { 0.0 } else { 18.0 }, 0.0);
        let title = label::fitted(ui, room, left, title, theme::bold(19.0), colors.text);
        let status =
            label::fitted(ui, under, Align2::LEFT_TOP, status, theme::regular(13.0), color);
        bar.min.x = title.right().max(status.right()) + 4.0;
        status
    } else {
        let room = bar.with_max_x(bar.center().x);
        let title = label::fitted(ui, room, left, title, theme::bold(20.0), colors.text);
        bar.min.x = title.right() + 24.0;
        let status =
            label::fitted(ui, bar, Align2::RIGHT_CENTER, status, theme::regular(15.0), color);
        bar.max.x = status.left() - 16.0;
        status
    };
    if let Some(reason) = unsaved_because {
        ui.interact(status, ui.unique_id().with("unsaved"), Sense::hover())
            .on_hover_text(sentence(reason));
    }
    Page { body, bar, back }
}

/// Takes the way back off the left of `bar`. In a narrow layout it is only an arrow.
fn way_back(ui: &mut Ui, bar: &mut Rect, back_to: &str) -> Response {
    let name = format!("Back to {back_to}");
    if !layout::is_narrow(ui.ctx()) {
        let link = Button::link(format!("‹ {back_to}")).named(name);
        let place = layout::cut_left(bar, link.natural_width(ui), 14.0);
        return link.at(ui, place.translate(vec2(-8.0, 0.0)));
    }
    let place = layout::cut_left(bar, TOUCH_TARGET, -4.0).translate(vec2(-6.0, 0.0));
    let response = Button::link("").named(name).at(ui, place);
    let arrow = [vec2(4.0, -8.0), vec2(-4.0, 0.0), vec2(4.0, 8.0)].map(|at| place.center() + at);
    ui.painter().line(arrow.to_vec(), Stroke::new(2.2, theme::colors(ui.ctx()).text));
    response
}
