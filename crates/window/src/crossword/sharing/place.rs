//! One seat, or the watchers, on the screen of invitations: its card, and the dialog behind that.

use egui::{Align2, Ui, Vec2, vec2};
use tilery_session::crossword::Viewer;
use tilery_session::crossword::shared::{Code, Invitation};
use tilery_session::wording::count;

use super::code;
use crate::theme;
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, dialog, label, layout};

const LINK_HEIGHT: f32 = 46.0;

pub struct Place<'a> {
    pub viewer: Viewer,
    pub name: &'a str,
    /// The name, short enough for a card.
    pub title: String,
    /// With its link and code. A person at this screen has none.
    pub invited: Option<(&'a Invitation, &'a str, &'a Code)>,
    pub is_on_turn: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    CopyLink,
    Options,
    NewLink,
    TakeBack,
    Pass,
    Close,
}

impl Place<'_> {
    /// The code has a square of at most that side.
    pub fn show_card(&self, ui: &mut Ui, side: f32) -> Option<Command> {
        let (colors, width) = (theme::colors(ui.ctx()), ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        let (status, is_here) = self.status();
        let color = if is_here { colors.valid } else { colors.quiet };
        let (_, title) = ui.allocate_space(vec2(width, 26.0));
        label::fitted(
            ui,
            title,
            Align2::CENTER_CENTER,
            &self.title,
            theme::bold(20.0),
            colors.text,
        );
        let (_, under) = ui.allocate_space(vec2(width, 20.0));
        label::fitted(ui, under, Align2::CENTER_CENTER, &status, theme::regular(15.0), color);

        let Some((invitation, link, code)) = self.invited else {
            self.show_initial(ui, side);
            let button = Button::new("Use a phone").named(format!("Move {} to a phone", self.name));
            return button.wide(ui).clicked().then_some(Command::NewLink);
        };
        // Whoever scanned a seat's code later would see its rack.
        if !invitation.is_taken || self.viewer == Viewer::Onlooker {
            self.show_code(ui, side, link, code);
        } else {
            self.show_initial(ui, side);
        }
        let copy = Button::new("Copy link").named(format!("Copy the link for {}", self.name));
        let copies = copy.wide(ui).clicked();
        let options = Button::link("Options…").named(format!("Options for {}", self.name));
        let opens = options.wide(ui).clicked();
        copies.then_some(Command::CopyLink).or(opens.then_some(Command::Options))
    }

    pub fn show_dialog(&self, ui: &Ui) -> Option<Command> {
        let Some((_, link, code)) = self.invited else { return Some(Command::Close) };
        let mut commands = vec![(Command::NewLink, "Replace the link".to_owned())];
        if self.viewer != Viewer::Onlooker {
            commands.push((Command::TakeBack, "Bring the seat to this screen".to_owned()));
        }
        if self.is_on_turn {
            commands.push((Command::Pass, "Pass their turn".to_owned()));
        }
        let mut chosen = None;
        let is_dismissed = dialog::show(ui, self.name, 340.0, |ui| {
            self.show_code(ui, 200.0, link, code);
            for (command, text) in commands {
                if Button::new(text).wide(ui).clicked() {
                    chosen = Some(command);
                }
            }
            chosen = chosen.or(dialog::buttons(ui, "Close", None).map(|_| Command::Close));
        });
        chosen.or(is_dismissed.then_some(Command::Close))
    }

    fn show_code(&self, ui: &mut Ui, side: f32, link: &str, code: &Code) {
        let width = ui.available_width();
        let (_, room) = ui.allocate_space(vec2(width, side.min(width)));
        code::show(ui, room, code, self.name);
        let (_, under) = ui.allocate_space(vec2(width, LINK_HEIGHT));
        let color = theme::colors(ui.ctx()).quiet;
        layout::within(ui, under, |ui| {
            ui.spacing_mut().extra_text_line_spacing = 0.0;
            ui.vertical_centered(|ui| label::styled(ui, link, theme::regular(12.0), color));
        });
    }

    /// A tile stands where a code would, so that the cards of a row stay alike.
    fn show_initial(&self, ui: &mut Ui, side: f32) {
        if layout::is_narrow(ui.ctx()) {
            return;
        }
        let width = ui.available_width();
        let (_, room) = ui.allocate_space(vec2(width, side.min(width)));
        ui.allocate_space(vec2(width, LINK_HEIGHT));
        let initial: String = self.title.chars().take(1).flat_map(char::to_uppercase).collect();
        let place = layout::centered(room, Vec2::splat(room.height() / 2.0));
        tile::paint(ui.painter(), place, Look::bare(&initial));
    }

    /// And whether that is good news.
    fn status(&self) -> (String, bool) {
        let Some((invitation, ..)) = self.invited else {
            return ("At this screen".to_owned(), false);
        };
        let text = match (self.viewer, invitation.pages) {
            (Viewer::Onlooker, 0) => "The board only".to_owned(),
            (Viewer::Onlooker, pages) => count(pages, "watcher"),
            (_, 0) if invitation.is_taken => "Not connected".to_owned(),
            (_, 0) => "Waiting…".to_owned(),
            (_, _) => "Connected".to_owned(),
        };
        (text, invitation.pages > 0)
    }
}
