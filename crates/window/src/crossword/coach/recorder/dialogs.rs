//! The questions that a score sheet raises: challenges, overtime and the end.

use anyhow::{Result, ensure};
use egui::{Ui, vec2};
use tilery_crossword::{Entry, Player, Record, Ruling};
use tilery_session::wording::sentence;
use tilery_session::wording::short_names;
use tilery_tiles::Rack;

use super::RecorderScreen;
use crate::Shell;
use crate::theme::BUTTON_HEIGHT;
use crate::widgets::{Answer, Button, dialog, input, label, layout};

/// What a play that survives a challenge gains in most tournaments, or each of its words does.
const USUAL_BONUS: u32 = 5;

pub enum Dialog {
    Challenge {
        /// The play is the last of this many entries.
        at: usize,
        /// How many words it formed.
        words: usize,
        /// What it gains if it stands.
        bonus: u32,
    },
    Overtime {
        player: usize,
        minutes: u32,
    },
    /// Each player's last tiles, as typed.
    End(Vec<String>),
}

impl Dialog {
    pub fn challenge(record: &Record, at: usize) -> Self {
        let play = at.saturating_sub(1);
        let words = record.entries.get(play).and_then(Entry::play);
        let words = words.map_or(0, |made| record.position(play).board.words(made).len());
        Self::Challenge { at, words, bonus: USUAL_BONUS }
    }

    /// If one player of two has gone out, the other's rack is whatever is not on the board.
    pub fn end(record: &Record, at: usize) -> Self {
        let (view, mut racks) = (record.view(at), vec![String::new(); record.players.len()]);
        if view.opponents.iter().all(|other| other.tiles == 0) && view.unseen.len() <= Rack::SIZE {
            let left: Vec<_> = view.rack.iter().copied().chain(view.unseen.tiles()).collect();
            racks[record.on_turn(at)] = view.tiles.alphabet().write_tiles(&left);
        }
        Self::End(racks)
    }
}

impl RecorderScreen {
    pub(super) fn show_dialog(&mut self, ui: &Ui, shell: &mut Shell) {
        let (record, turns_end) = (self.sheet.record(), self.target().start);
        // Closed, and with the lines to add where.
        let mut answer: Option<Option<(usize, Vec<Entry>)>> = None;
        let dismissed = match &mut self.dialog {
            None => return,
            Some(Dialog::Challenge { at, words, bonus }) => {
                dialog::show(ui, "How did the challenge end?", 420.0, |ui| {
                    let line = ask_ruling(ui, *words, bonus)
                        .and_then(|ruling| record.challenge(*at, ruling).ok());
                    answer = line.map(|line| Some((*at, vec![line])));
                    if Button::link("Cancel").show(ui).clicked() {
                        answer = Some(None);
                    }
                })
            }
            Some(Dialog::Overtime { player, minutes }) => {
                dialog::show(ui, "Time penalty", 420.0, |ui| {
                    let names: Vec<_> = short_names(record.players.iter().map(Player::name))
                        .into_iter()
                        .enumerate()
                        .collect();
                    input::setting(ui, "Player", |ui| {
                        input::menu(ui, "Who went over", 200.0, player, &names)
                    });
                    input::setting(ui, "Minutes begun", |ui| {
                        input::number(ui, "minutes over", minutes, 1..=99)
                    });
                    let line = Entry::overtime(*player, *minutes as u16);
                    let agreed =
                        dialog::buttons(ui, &format!("Deduct {}", -line.points), Some("Cancel"));
                    answer = agreed.map(|it| {
                        (it == Answer::Accept).then_some((record.entries.len(), vec![line]))
                    });
                })
            }
            Some(Dialog::End(racks)) => dialog::show(ui, "End the game", 440.0, |ui| {
                answer = ask_racks(ui, record, racks).map(|lines| Some((turns_end, lines?)));
            }),
        };
        self.dialog.take_if(|_| answer.is_some() || dismissed);
        if let Some((at, lines)) = answer.flatten() {
            self.amend(at..at, lines, shell);
        }
    }
}

fn ask_ruling(ui: &mut Ui, words: usize, bonus: &mut u32) -> Option<Ruling> {
    let rulings = [
        ("The play came off", Ruling::CameOff),
        ("It stood, and the challenger lost the turn", Ruling::TurnLost),
        ("It stood, at no cost", Ruling::Stood(0)),
    ];
    let clicked =
        rulings.map(|(text, ruling)| Button::new(text).wide(ui).clicked().then_some(ruling));
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
    let number = layout::cut_right(&mut row, 140.0, 10.0);
    let gained = Button::new(format!("It stood, and gained {bonus}")).at(ui, row).clicked();
    input::number_at(ui, number, "points gained", bonus, 1..=999);
    if words > 1 {
        let all = words as u32 * USUAL_BONUS;
        label::quiet(ui, format!("At {USUAL_BONUS} for each word, its {words} words gain {all}."));
    }
    clicked.into_iter().flatten().next().or(gained.then_some(Ruling::Stood(*bonus as i32)))
}

/// Once answered: the lines that count the racks, or none for a cancel.
fn ask_racks(ui: &mut Ui, record: &Record, racks: &mut [String]) -> Option<Option<Vec<Entry>>> {
    label::quiet(ui, "Type the tiles that each player was left with. Whoever went out has none.");
    let mut entered = false;
    let names = short_names(record.players.iter().map(Player::name));
    for (name, rack) in names.iter().zip(&mut *racks) {
        entered |= input::entered(&input::text(ui, &format!("Tiles left to {name}"), rack, 30));
    }
    let read = |rack: &String| {
        let tiles = record.start.tiles.alphabet().read_tiles(rack.trim())?;
        ensure!(tiles.len() <= Rack::SIZE, tilery_crossword::Impossible::LongRack(tiles.len()));
        Ok(Rack::from(tiles))
    };
    let lines =
        racks.iter().map(read).collect::<Result<Vec<_>>>().map(|racks| record.closing(&racks));
    let change = |line: &Entry| format!("{} {:+}", names[line.player], line.points);
    match &lines {
        Ok(lines) => label::strong(ui, lines.iter().map(change).collect::<Vec<_>>().join(", ")),
        Err(problem) => label::error(ui, sentence(problem)),
    };
    match dialog::buttons(ui, "Count the racks", Some("Cancel"))
        .or(entered.then_some(Answer::Accept))?
    {
        Answer::Accept => lines.ok().filter(|lines| !lines.is_empty()).map(Some),
        Answer::Decline => Some(None),
    }
}
