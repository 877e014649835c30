//! The menu of who takes a seat.

use egui::Ui;
use tilery_crossword::Level;
use tilery_session::crossword::Computer;

use crate::widgets::input;

#[derive(Clone, PartialEq)]
pub enum SeatChoice {
    /// A person of the household, whose name is filled in.
    Known(String),
    Person,
    OnDevice,
    Computer(Computer),
}

impl SeatChoice {
    pub fn of(level: Option<Computer>, is_on_device: bool) -> Self {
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
        let named = Level::ALL.iter().map(|&level| Computer::At(level.into()));
        let mut computers: Vec<_> = [Computer::Matched].into_iter().chain(named).collect();
        // The slider has the levels between those.
        if let Self::Computer(chosen) = self
            && !computers.contains(&chosen)
        {
            computers.push(chosen);
        }
        options.extend(
            computers.into_iter().map(|computer| (Self::Computer(computer), computer.name())),
        );
        input::menu(ui, title, ui.available_width(), &mut self, &options).then_some(self)
    }

    pub fn take_seat(self, name: &mut String, level: &mut Option<Computer>) {
        *level = None;
        match self {
            Self::Known(known) => *name = known,
            Self::Computer(chosen) => *level = Some(chosen),
            Self::Person | Self::OnDevice => {}
        }
    }
}
