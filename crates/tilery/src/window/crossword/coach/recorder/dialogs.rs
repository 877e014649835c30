//! The questions that a score sheet raises: who plays, challenges, overtime and the end.

use std::sync::Arc;

use anyhow::{Result, ensure};
use eframe::egui::Ui;
use jiff::Timestamp;
use tilery_crossword::{Entry, MAX_PLAYERS, Player, Position, Record, Ruling, Seat, Style};
use tilery_store::crossword::SavedSheet;
use tilery_tiles::{Rack, TileSet};

use super::RecorderScreen;
use crate::table::crossword::default_tiles;
use crate::window::Shell;
use crate::window::widgets::{Button, dialog, input, label};
use crate::wording::sentence;

/// What a new sheet needs to know.
pub struct Players {
    names: Vec<String>,
    language: &'static str,
    style: Style,
    problem: Option<String>,
}

impl Players {
    pub fn new(shell: &Shell) -> Self {
        let usual = default_tiles(&shell.env, shell.env.word_list()).ok();
        let language =
            TileSet::languages().find(|&it| usual.as_ref().is_none_or(|set| set.name() == it));
        let (names, style) = (vec![String::new(); 2], Style::Tournament);
        Self { names, language: language.unwrap_or("english"), style, problem: None }
    }

    /// Shows the question in `slot`, if there is one, and opens the sheet once it is answered.
    pub fn ask(slot: &mut Option<Self>, ui: &Ui, shell: &mut Shell) {
        let Some(players) = slot else { return };
        let mut answer = None;
        let dismissed = dialog::show(ui, "Who plays?", 440.0, |ui| answer = players.contents(ui));
        match answer.map(|agreed| agreed.then(|| players.start(shell))) {
            Some(Some(Ok(saved))) => shell.open(RecorderScreen::new(saved)),
            Some(Some(Err(problem))) => return players.problem = Some(sentence(problem)),
            None if !dismissed => return,
            _ => {}
        }
        *slot = None;
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<bool> {
        label::quiet(ui, "In playing order, starting with whoever moves first.");
        let mut entered = false;
        for (number, name) in (1..).zip(&mut self.names) {
            entered |= input::entered(&input::text(
                ui,
                &format!("Player {number}"),
                name,
                Seat::LONGEST_NAME,
            ));
        }
        if self.names.len() < MAX_PLAYERS && Button::link("Add a player").show(ui).clicked() {
            self.names.push(String::new());
        }
        let languages: Vec<_> = TileSet::languages().map(|it| (it, sentence(it))).collect();
        input::setting(ui, "Tiles", |ui| {
            input::menu(ui, "Tile set", 200.0, &mut self.language, &languages)
        });
        input::choice(
            ui,
            &mut self.style,
            &[(Style::Home, "Home"), (Style::Tournament, "Tournament")],
        );
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        dialog::buttons(ui, "Start the sheet", Some("Cancel")).or(entered.then_some(true))
    }

    fn start(&self, shell: &Shell) -> Result<SavedSheet> {
        let mut players: Vec<Player> = Vec::new();
        for (number, name) in (1..).zip(&self.names) {
            let name = Some(Seat::person(name).name).filter(|name| !name.is_empty());
            let player = Player::new(&name.unwrap_or(format!("Player {number}")));
            let is_new = players.iter().all(|other| other.nickname != player.nickname);
            ensure!(is_new, "two players are called {}", player.name());
            players.push(player);
        }
        let mut start =
            Position::new(Arc::new(shell.env.files.tile_set(self.language)?), players.len());
        start.rules.style = self.style;
        Ok(shell.store.start_crossword_sheet(Record::new(players, start), Timestamp::now())?)
    }
}

pub enum Dialog {
    /// Of the play that is the last of this many entries.
    Challenge(usize),
    Overtime {
        player: usize,
        minutes: u32,
    },
    /// Each player's last tiles, as typed.
    End(Vec<String>),
}

impl Dialog {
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
        let (record, turns_end) = (self.saved.record(), self.target().start);
        // Closed, and with the lines to add where.
        let mut answer: Option<Option<(usize, Vec<Entry>)>> = None;
        let dismissed = match &mut self.dialog {
            None => return,
            Some(Dialog::Challenge(at)) => {
                dialog::show(ui, "How did the challenge end?", 420.0, |ui| {
                    let line = ask_ruling(ui).and_then(|ruling| record.challenge(*at, ruling).ok());
                    answer = line.map(|line| Some((*at, vec![line])));
                    if Button::link("Cancel").show(ui).clicked() {
                        answer = Some(None);
                    }
                })
            }
            Some(Dialog::Overtime { player, minutes }) => {
                dialog::show(ui, "Time penalty", 420.0, |ui| {
                    let names: Vec<_> =
                        record.players.iter().map(|it| it.name().to_owned()).enumerate().collect();
                    input::setting(ui, "Player", |ui| {
                        input::menu(ui, "Who went over", 200.0, player, &names)
                    });
                    input::setting(ui, "Minutes begun", |ui| {
                        input::number(ui, "minutes over", minutes, 1..=99)
                    });
                    let line = Entry::overtime(*player, *minutes as u16);
                    let agreed =
                        dialog::buttons(ui, &format!("Deduct {}", -line.points), Some("Cancel"));
                    answer =
                        agreed.map(|agreed| agreed.then_some((record.entries.len(), vec![line])));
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

fn ask_ruling(ui: &mut Ui) -> Option<Ruling> {
    let rulings = [
        ("The play came off", Ruling::CameOff),
        ("It stood, and the challenger lost the turn", Ruling::TurnLost),
        ("It stood, and gained 5", Ruling::Stood(5)),
        ("It stood, and gained 10", Ruling::Stood(10)),
        ("It stood, at no cost", Ruling::Stood(0)),
    ];
    let clicked =
        rulings.map(|(text, ruling)| Button::new(text).wide(ui).clicked().then_some(ruling));
    clicked.into_iter().flatten().next()
}

/// Once answered: the lines that count the racks, or none for a cancel.
fn ask_racks(ui: &mut Ui, record: &Record, racks: &mut [String]) -> Option<Option<Vec<Entry>>> {
    label::quiet(ui, "Type the tiles that each player was left with. Whoever went out has none.");
    let mut entered = false;
    for (player, rack) in record.players.iter().zip(&mut *racks) {
        entered |=
            input::entered(&input::text(ui, &format!("Tiles left to {}", player.name()), rack, 30));
    }
    let read = |rack: &String| {
        let tiles = record.start.tiles.alphabet().read_tiles(rack.trim())?;
        ensure!(tiles.len() <= Rack::SIZE, tilery_crossword::Impossible::LongRack(tiles.len()));
        Ok(Rack::from(tiles))
    };
    let lines =
        racks.iter().map(read).collect::<Result<Vec<_>>>().map(|racks| record.closing(&racks));
    let change = |line: &Entry| format!("{} {:+}", record.players[line.player].name(), line.points);
    match &lines {
        Ok(lines) => label::strong(ui, lines.iter().map(change).collect::<Vec<_>>().join(", ")),
        Err(problem) => label::error(ui, sentence(problem)),
    };
    match dialog::buttons(ui, "Count the racks", Some("Cancel")).or(entered.then_some(true))? {
        true => lines.ok().filter(|lines| !lines.is_empty()).map(Some),
        false => Some(None),
    }
}
