//! The questions that a score sheet raises: challenges, overtime and the end.

use egui::{Ui, vec2};
use tilery_crossword::{Entry, Player, Record, Ruling};
use tilery_session::coach::recorder::{Command, Snapshot, USUAL_CHALLENGE_BONUS};
use tilery_session::wording::{sentence, short_names};

use crate::theme::BUTTON_HEIGHT;
use crate::widgets::{Answer, Button, dialog, input, label, layout};

/// `after` counts the sheet's entries before the lines that a dialog adds.
pub enum Dialog {
    Challenge {
        after: usize,
        /// How many words the play formed.
        words: usize,
        /// What it gains if it stands.
        bonus: u32,
    },
    Overtime {
        player: usize,
        minutes: u32,
    },
    EndGame {
        after: usize,
        /// Each player's last tiles, as typed.
        racks: Vec<String>,
    },
}

/// How a dialog stands after a frame.
enum State {
    Open,
    Cancelled,
    Answered(Command),
}

impl Dialog {
    /// About the play that is the last of that many entries.
    pub fn challenge(record: &Record, after: usize) -> Self {
        let at = after.saturating_sub(1);
        let play = record.entries.get(at).and_then(Entry::play);
        let words = play.map_or(0, |play| record.position(at).board.words(play).len());
        Self::Challenge { after, words, bonus: USUAL_CHALLENGE_BONUS }
    }

    /// Shows the dialog in `slot`, if there is one, until it is answered or dismissed.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, sheet: &Snapshot) -> Option<Command> {
        let mut state = State::Open;
        let dismissed = match slot.as_mut()? {
            Self::Challenge { after, words, bonus } => {
                dialog::show(ui, "How did the challenge end?", 420.0, |ui| {
                    state = ask_ruling(ui, *after, *words, bonus);
                })
            }
            Self::Overtime { player, minutes } => dialog::show(ui, "Time penalty", 420.0, |ui| {
                state = ask_overtime(ui, sheet, player, minutes);
            }),
            Self::EndGame { after, racks } => dialog::show(ui, "End the game", 440.0, |ui| {
                state = ask_racks(ui, sheet, *after, racks);
            }),
        };
        if dismissed || !matches!(state, State::Open) {
            *slot = None;
        }
        match state {
            State::Answered(command) => Some(command),
            State::Open | State::Cancelled => None,
        }
    }
}

fn ask_ruling(ui: &mut Ui, after: usize, words: usize, bonus: &mut u32) -> State {
    let mut state = State::Open;
    for (text, ruling) in [
        ("The play came off", Ruling::CameOff),
        ("It stood, and the challenger lost the turn", Ruling::TurnLost),
        ("It stood, at no cost", Ruling::Stood(0)),
    ] {
        if Button::new(text).wide(ui).clicked() {
            state = State::Answered(Command::Challenge { after, ruling });
        }
    }
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
    let number = layout::cut_right(&mut row, 140.0, 10.0);
    let gained = Button::new(format!("It stood, and gained {bonus}")).at(ui, row).clicked();
    input::number_at(ui, number, "points gained", bonus, 1..=999);
    if gained {
        state = State::Answered(Command::Challenge { after, ruling: Ruling::Stood(*bonus as i32) });
    }
    if words > 1 {
        let (each, all) = (USUAL_CHALLENGE_BONUS, words as u32 * USUAL_CHALLENGE_BONUS);
        label::quiet(ui, format!("At {each} for each word, its {words} words gain {all}."));
    }
    if Button::link("Cancel").show(ui).clicked() { State::Cancelled } else { state }
}

fn ask_overtime(ui: &mut Ui, sheet: &Snapshot, player: &mut usize, minutes: &mut u32) -> State {
    let players: Vec<_> = names(sheet).into_iter().enumerate().collect();
    input::setting(ui, "Player", |ui| input::menu(ui, "Who went over", 200.0, player, &players));
    input::setting(ui, "Minutes begun", |ui| input::number(ui, "minutes over", minutes, 1..=99));
    let (player, minutes) = (*player, *minutes as u16);
    let penalty = -Entry::overtime(player, minutes).points;
    match dialog::buttons(ui, &format!("Deduct {penalty}"), Some("Cancel")) {
        Some(Answer::Accept) => State::Answered(Command::Overtime { player, minutes }),
        Some(Answer::Decline) => State::Cancelled,
        None => State::Open,
    }
}

fn ask_racks(ui: &mut Ui, sheet: &Snapshot, after: usize, racks: &mut [String]) -> State {
    label::quiet(ui, "Type the tiles that each player was left with. Whoever went out has none.");
    let (names, mut entered) = (names(sheet), false);
    for (name, rack) in names.iter().zip(&mut *racks) {
        entered |= input::entered(&input::text(ui, &format!("Tiles left to {name}"), rack, 30));
    }
    let lines = sheet.closing_lines(racks);
    let change = |line: &Entry| format!("{} {:+}", names[line.player], line.points);
    match &lines {
        Ok(lines) => label::strong(ui, lines.iter().map(change).collect::<Vec<_>>().join(", ")),
        Err(problem) => label::error(ui, sentence(problem)),
    };
    let can_count = lines.is_ok_and(|lines| !lines.is_empty());
    let pressed = dialog::buttons(ui, "Count the racks", Some("Cancel"));
    match pressed.or(entered.then_some(Answer::Accept)) {
        Some(Answer::Accept) if can_count => {
            State::Answered(Command::EndGame { after, racks: racks.to_vec() })
        }
        Some(Answer::Decline) => State::Cancelled,
        Some(Answer::Accept) | None => State::Open,
    }
}

fn names(sheet: &Snapshot) -> Vec<String> {
    short_names(sheet.record.players.iter().map(Player::name))
}
