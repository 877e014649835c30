//! The rules that most players leave alone.

use std::ops::RangeInclusive;
use std::path::Path;

use egui::Ui;
use tilery_crossword::ChallengeRule;
use tilery_session::crossword::{Choices, TOURNAMENT_CLOCK, USUAL_OVERTIME_LIMIT};
use tilery_session::files::{self, Files};
use tilery_session::records::read_layout;

use super::MENU_WIDTH;
use crate::widgets::{Button, FilePicker, input};

pub fn show(ui: &mut Ui, choices: &mut Choices, layout_picker: &mut Option<FilePicker>) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let rules = &mut choices.rules;
    let challenges = [
        (ChallengeRule::Void, "Void"),
        (ChallengeRule::Single, "Single"),
        (ChallengeRule::Double, "Double"),
        (ChallengeRule::FivePoint, "5 points"),
        (ChallengeRule::FivePointPerWord, "5 for each word"),
        (ChallengeRule::TenPoint, "10 points"),
    ];
    let challenges = challenges.map(|(rule, name)| (rule, name.to_owned()));
    input::setting(ui, "Challenges", |ui| {
        input::menu(ui, "Challenge rule", MENU_WIDTH - 40.0, &mut rules.challenge, &challenges)
    });

    optional(ui, "Clocks", &mut rules.clock, TOURNAMENT_CLOCK);
    if let Some(clock) = &mut rules.clock {
        number(ui, "Minutes each", &mut clock.minutes, 1..=999);
        optional(
            ui,
            "Lose after too much overtime",
            &mut clock.overtime_limit,
            USUAL_OVERTIME_LIMIT,
        );
        if let Some(limit) = &mut clock.overtime_limit {
            number(ui, "Minutes of overtime", limit, 0..=999);
        }
    }
    number(ui, "Bonus for seven tiles", &mut rules.bingo_bonus, 0..=999);

    let name = choices.layout.as_ref().map_or("standard", |(name, _)| name);
    input::setting(ui, &format!("Board: {name}"), |ui| {
        if Button::link("From a file…").show(ui).clicked() {
            *layout_picker = Some(FilePicker::to_open("Open a premium layout"));
        }
        if choices.layout.is_some() && Button::link("Standard").show(ui).clicked() {
            choices.layout = None;
        }
    });
}

pub fn pick_layout(ui: &Ui, files: &Files, choices: &mut Choices, picker: &mut Option<FilePicker>) {
    let read = |path: &Path| Ok((files::stem(path), read_layout(files, path)?));
    if let Some(layout) = FilePicker::show(picker, ui, read) {
        choices.layout = Some(layout);
    }
}

fn optional<T>(ui: &mut Ui, name: &str, value: &mut Option<T>, usual: T) {
    let mut on = value.is_some();
    if input::switch(ui, name, &mut on) {
        *value = on.then_some(usual);
    }
}

fn number(ui: &mut Ui, name: &str, value: &mut u16, range: RangeInclusive<u32>) {
    let mut wide = u32::from(*value);
    input::setting(ui, name, |ui| input::number(ui, name, &mut wide, range));
    *value = wide.try_into().unwrap_or(*value);
}
