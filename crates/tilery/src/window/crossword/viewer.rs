//! Stepping through a record, and playing on from any turn of it.

use std::path::Path;

use anyhow::{Context, Result};
use eframe::egui::{Align2, Key, Rect, Ui};
use tilery_crossword::{Description, Doubt, Entry, Level, Position, Previous, Record, Seat, Setup};
use tilery_tiles::Rack;

use super::PlayScreen;
use super::board::{BoardView, Places};
use super::export::Export;
use super::new_game::seat_kinds;
use super::panels::{self, GAP, Standing};
use crate::env::Env;
use crate::files;
use crate::table::crossword::{Table, phrases, read_record};
use crate::window::widgets::tile::{self, Look};
use crate::window::widgets::{Button, dialog, header, input, keys, label, layout};
use crate::window::{Screen, Shell, theme};
use crate::wording::{count, sentence};

pub struct Viewer {
    title: String,
    record: Record,
    sheet: Vec<Description>,
    doubts: Vec<Doubt>,
    /// How many entries are on the board, and the position that they make.
    step: usize,
    position: Position,
    /// The entry under the pointer in the move list.
    pointed: Option<usize>,
    /// While the player is asked who plays on: the level for each seat that is a computer's.
    seating: Option<Vec<Option<Level>>>,
    export: Export,
}

impl Viewer {
    pub fn new(record: Record, title: &str) -> Self {
        Self {
            title: title.to_owned(),
            sheet: record.descriptions(),
            doubts: record.doubts(),
            step: 0,
            position: record.position(0),
            pointed: None,
            seating: None,
            export: Export::default(),
            record,
        }
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        Ok(Self::new(read_record(path, None)?.record, &files::stem(path)))
    }

    fn go_to(&mut self, step: usize, ui: &Ui) {
        self.step = step.min(self.record.entries.len());
        self.position = self.record.position(self.step);
        ui.ctx().request_repaint();
    }

    fn is_over(&self) -> bool {
        self.record.entries.iter().take(self.step + 1).any(Entry::is_adjustment)
    }

    fn show_board(&mut self, ui: &mut Ui, places: &Places) {
        let Position { board, layout, tiles, hands, previous, .. } = &self.position;
        let last_play = if let Some(Previous::Play(play)) = previous { Some(play) } else { None };
        let ghost = self
            .pointed
            .filter(|&entry| entry >= self.step)
            .and_then(|entry| self.record.entries[entry].play());
        BoardView::new(board, layout, tiles)
            .last_play(last_play, f64::MIN)
            .ghost(ghost)
            .show(ui, places.grid);

        let rack = if self.is_over() { &[][..] } else { &hands[0].rack };
        let slots =
            tile::row(places.rack.center(), tile::side_within(places.rack, Rack::SIZE), Rack::SIZE);
        for (index, slot) in slots.enumerate() {
            match rack.get(index) {
                Some(&held) => tile::paint(ui.painter(), slot, Look::of(tiles, held)),
                None => tile::paint_gap(ui.painter(), slot),
            }
        }
        let turn = phrases::turn_of(self.record.players[self.record.on_turn(self.step)].name());
        let line = match rack {
            _ if self.is_over() => "The game is over.".to_owned(),
            [] => format!("{turn}. The rack was not recorded."),
            rack => format!("{turn}, with {}.", tiles.alphabet().write_tiles(rack)),
        };
        let quiet = theme::colors(ui.ctx()).quiet;
        label::fitted(ui, places.line, Align2::LEFT_CENTER, &line, theme::regular(14.0), quiet);

        let play_on = Button::primary("Play on").enabled(!self.is_over()).at(ui, places.primary);
        if play_on.clicked() || !self.is_over() && keys::pressed(ui, Key::Enter) {
            let on_turn = self.record.on_turn(self.step);
            let level = |seat| (seat != on_turn).then(Level::default);
            self.seating = Some((0..self.record.players.len()).map(level).collect());
        }
    }

    fn show_side(&mut self, ui: &mut Ui, mut side: Rect) {
        let (players, on_turn) = (&self.record.players, self.record.on_turn(self.step));
        let hands = &self.position.hands;
        let standing = |seat: usize| {
            let score = hands[(seat + players.len() - on_turn) % players.len()].score;
            let rank = 1 + hands.iter().filter(|other| other.score > score).count();
            Standing {
                name: players[seat].name(),
                score,
                rank,
                on_turn: seat == on_turn && !self.is_over(),
                millis_left: None,
            }
        };
        panels::scoreboard(ui, &mut side, &(0..players.len()).map(standing).collect::<Vec<_>>());

        let steps = [
            ("First", Key::Home, 0),
            ("‹ Back", Key::ArrowLeft, self.step.saturating_sub(1)),
            ("Next ›", Key::ArrowRight, (self.step + 1).min(self.sheet.len())),
            ("Last", Key::End, self.sheet.len()),
        ];
        let mut target = None;
        let row = layout::cut_bottom(&mut side, 42.0, GAP);
        for ((text, key, step), place) in
            steps.into_iter().zip(layout::columns(row, steps.len(), 8.0))
        {
            if Button::new(text).enabled(step != self.step).at(ui, place).clicked()
                || keys::pressed(ui, key)
            {
                target = Some(step);
            }
        }
        self.show_remarks(ui, &mut side);

        let invalid = theme::colors(ui.ctx()).invalid;
        let pointed = panels::card(ui, side, |ui| {
            label::caption(ui, "Moves");
            let table = panels::move_table().selectable(self.step.checked_sub(1));
            table.show(ui, self.sheet.len(), |index| {
                let entry = &self.record.entries[index];
                let doubt = self.doubts.iter().any(|doubt| doubt.entry == index).then_some(invalid);
                panels::move_row(players[entry.player].name(), entry, &self.sheet[index], doubt)
            })
        });
        if std::mem::replace(&mut self.pointed, pointed.hovered) != pointed.hovered {
            ui.ctx().request_repaint();
        }
        if let Some(step) = target.or(pointed.clicked.map(|entry| entry + 1)) {
            self.go_to(step, ui);
        }
    }

    /// The notes and doubts on the latest entry. The card is there throughout, if any has some.
    fn show_remarks(&self, ui: &mut Ui, side: &mut Rect) {
        let record = &self.record;
        if self.doubts.is_empty()
            && record.labels.is_empty()
            && record.entries.iter().all(|e| e.notes.is_empty())
        {
            return;
        }
        let notes: Vec<&String> = match self.step.checked_sub(1) {
            Some(entry) => record.entries[entry].notes.iter().collect(),
            None => record.labels.iter().map(|(_, text)| text).collect(),
        };
        let height = (side.height() * 0.26).round();
        panels::card(ui, layout::cut_bottom(side, height, GAP), |ui| {
            label::caption(ui, "Notes");
            layout::scrolling(ui, "notes", |ui| {
                for doubt in self.doubts.iter().filter(|doubt| doubt.entry + 1 == self.step) {
                    label::error(ui, sentence(&doubt.message));
                }
                notes.into_iter().for_each(|note| drop(label::quiet(ui, note)));
            });
        });
    }

    fn ask_who_plays_on(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(mut levels) = self.seating.take() else { return };
        let mut answer = None;
        let dismissed = dialog::show(ui, "Play on from here", 460.0, |ui| {
            label::quiet(
                ui,
                "This starts a new game. Tiles that the record doesn't give are drawn from the bag.",
            );
            for (player, level) in self.record.players.iter().zip(&mut levels) {
                let name = shortened(player.name());
                input::setting(ui, &name, |ui| {
                    input::menu(ui, &format!("Who plays for {name}"), 210.0, level, &seat_kinds())
                });
            }
            answer = dialog::buttons(ui, "Start", Some("Cancel"));
        });
        match answer {
            Some(true) => {
                if let Some(table) = shell.report(self.play_on(&levels, &shell.env)) {
                    shell.open(PlayScreen::new(table));
                }
            }
            None if !dismissed => self.seating = Some(levels),
            _ => {}
        }
    }

    /// The word list is the record's own if it has been imported, or else one for its tiles.
    fn play_on(&self, levels: &[Option<Level>], env: &Env) -> Result<Table> {
        let mut record = self.record.clone();
        let (lists, tiles) = (env.store()?.word_lists()?, record.start.tiles.name());
        let named = |name: Option<&String>| {
            lists.iter().find(|list| name.is_some_and(|name| name.eq_ignore_ascii_case(&list.name)))
        };
        let list = named(env.words.as_ref())
            .or(named(record.start.words.as_ref()))
            .or(lists.iter().find(|list| tiles.starts_with(&list.tiles)))
            .with_context(|| format!("first import a word list for the {tiles} tiles"))?;
        record.start.words = Some(list.name.clone());
        let seat = |(player, level): (&tilery_crossword::Player, &Option<Level>)| {
            let mut seat = Seat::person(&shortened(player.name()));
            seat.level = *level;
            seat
        };
        let seats = record.players.iter().zip(levels).map(seat).collect();
        Table::start(env, Setup::from_record(seats, &record, self.step, env.next_seed())?)
    }
}

/// A name from a record, cut to what a seat may have.
fn shortened(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(Seat::LONGEST_NAME).collect()
}

impl Screen for Viewer {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let tiles = sentence(self.record.start.tiles.name());
        let mut status = format!("{tiles} tiles · {} of {}", self.step, self.sheet.len());
        if !self.doubts.is_empty() {
            status = format!("{} · {status}", count(self.doubts.len(), "warning"));
        }
        let mut page = header(ui, shell, "Back", &self.title, &status);
        let places = Places::within(ui, page.body);
        ui.push_id("board", |ui| self.show_board(ui, &places));
        ui.push_id("side", |ui| self.show_side(ui, places.side));

        let [export, copy] = ["Export", "Copy position"].map(|text| page.link(ui, text).clicked());
        if export {
            self.export = Export::of(self.record.clone());
        } else if copy {
            ui.ctx().copy_text(self.position.to_string());
            shell.tell("Copied the position as CGP");
        } else if page.back {
            shell.back();
        }
        self.export.show(ui, shell);
        self.ask_who_plays_on(ui, shell);
    }
}
