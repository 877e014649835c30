//! The slider of the computer's levels, and what each is like.

use egui::{Align2, Rect, Ui};
use tilery_crossword::Strength;
use tilery_session::crossword::Computer;

use crate::theme;
use crate::widgets::{input, label, layout};

/// The slider for `computer`, with the level's number beside it. One that is matched to the players shows
/// where it would be now, and moving that takes the level into the player's own hands.
pub fn show_slider(
    ui: &mut Ui,
    mut row: Rect,
    player: &str,
    computer: &mut Computer,
    matched: Strength,
) {
    let mut number = u32::from(strength(*computer, matched).number());
    let range = Strength::MIN.number().into()..=Strength::MAX.number().into();
    let figure = layout::cut_right(&mut row, 30.0, 6.0);
    if input::slider(ui, row, &format!("Level of {player}"), &mut number, range) {
        *computer = Computer::At(Strength::clamped(number as i32));
    }
    let ink = theme::colors(ui.ctx()).text;
    label::fitted(
        ui,
        figure,
        Align2::CENTER_CENTER,
        &number.to_string(),
        theme::semibold(16.0),
        ink,
    );
}

pub fn description(computer: Computer) -> &'static str {
    let Computer::At(strength) = computer else { return "Follows your results" };
    match strength.number() {
        ..=2 => "For a small child",
        3..=4 => "Short, easy words",
        5..=7 => "For a first game",
        8..=11 => "Everyday words",
        12..=13 => "Knows some rare words",
        14..=16 => "A real contest",
        17 => "Misses nothing",
        18 => "Watches the board",
        19 => "Solves the endgame",
        _ => "Thinks ahead",
    }
}

fn strength(computer: Computer, matched: Strength) -> Strength {
    match computer {
        Computer::At(strength) => strength,
        Computer::Matched => matched,
    }
}
