//! The strip across the top of every screen but the first.

use egui::{Align2, Key, Rect, Response, Sense, Ui, vec2};
use tilery_session::wording::sentence;

use super::{Button, input, keys, label, layout};
use crate::Shell;
use crate::theme::{self, MARGIN};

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

    /// Adds tabs after the title. Returns true if the player turned to another.
    pub fn tabs<T: PartialEq + Copy>(
        &mut self,
        ui: &mut Ui,
        chosen: &mut T,
        options: &[(T, &str)],
    ) -> bool {
        layout::within(ui, self.bar.translate(vec2(12.0, 6.0)), |ui| {
            input::tabs(ui, chosen, options)
        })
    }
}

/// Shows the way back (named `back_to`), a title, and a status at the right. While nothing is being
/// saved, a warning takes the status's place.
pub fn header(ui: &mut Ui, shell: &Shell, back_to: &str, title: &str, status: &str) -> Page {
    let colors = theme::colors(ui.ctx());
    let mut body = ui.max_rect().shrink2(vec2(MARGIN, 0.0));
    layout::cut_bottom(&mut body, 20.0, 0.0);
    layout::cut_top(&mut body, 16.0, 0.0);
    let mut bar = layout::cut_top(&mut body, 34.0, 10.0);

    let way_back = Button::link(format!("‹ {back_to}")).named(format!("Back to {back_to}"));
    let place =
        layout::cut_left(&mut bar, way_back.natural_width(ui), 14.0).translate(vec2(-8.0, 0.0));
    let back = way_back.at(ui, place).clicked() || keys::pressed(ui, Key::Escape);

    let title_room = bar.with_max_x(bar.center().x);
    let title =
        label::fitted(ui, title_room, Align2::LEFT_CENTER, title, theme::bold(20.0), colors.text);
    bar.min.x = title.right() + 24.0;
    let unsaved_because = shell.services.database.unsaved_because();
    let (status, color) = match unsaved_because {
        Some(_) => ("Not saving".to_owned(), colors.invalid),
        None => (status.to_owned(), colors.quiet),
    };
    let status = label::fitted(ui, bar, Align2::RIGHT_CENTER, &status, theme::regular(15.0), color);
    if let Some(reason) = unsaved_because {
        ui.interact(status, ui.unique_id().with("unsaved"), Sense::hover())
            .on_hover_text(sentence(reason));
    }
    bar.max.x = status.left() - 16.0;
    Page { body, bar, back }
}
