//! The menu of who takes a seat.

use egui::Ui;
use tilery_crossword::{Level, Seat};

use crate::widgets::input;

#[derive(Clone, PartialEq)]
pub enum Sitter {
    /// A person of the household, whose name is filled in.
    Known(String),
    Person,
    OnDevice,
    Computer(Level),
}

impl Sitter {
    pub fn of(level: Option<Level>, is_on_device: bool) -> Self {
        level.map_or(if is_on_device { Self::OnDevice } else { Self::Person }, Self::Computer)
    }

    /// Returns another, if the player has just chosen one.
    pub fn show_menu(
        mut self,
        ui: &mut Ui,
        title: &str,
        household: &[String],
        can_host: bool,
    ) -> Option<Self> {
        let mut options: Vec<_> =
            household.iter().map(|name| (Self::Known(name.clone()), name.clone())).collect();
        options.push((Self::Person, "Person".to_owned()));
        if can_host {
            // The button is too narrow for the whole phrase.
            let text = if self == Self::OnDevice { "On a device" } else { "On another device" };
            options.push((Self::OnDevice, text.to_owned()));
        }
        options.extend(
            Level::ALL.iter().map(|&level| (Self::Computer(level), Seat::computer(level).name)),
        );
        input::menu(ui, title, ui.available_width(), &mut self, &options).then_some(self)
    }

    pub fn take_seat(self, name: &mut String, level: &mut Option<Level>) {
        *level = None;
        match self {
            Self::Known(known) => *name = known,
            Self::Computer(chosen) => *level = Some(chosen),
            Self::Person | Self::OnDevice => {}
        }
    }
}
