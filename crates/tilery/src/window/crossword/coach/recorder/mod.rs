//! Writing down a game that is played on a real board.

mod dialogs;
mod form;

use std::ops::Range;

use anyhow::Result;
use eframe::egui::{Key, Rect, Ui};
use tilery_crossword::{Description, Doubt, DoubtKind, Entry, Player, Record, Ruling};
use tilery_store::crossword::SavedSheet;

pub use dialogs::Players;

use crate::table::crossword::phrases;
use crate::window::crossword::board::{self, BoardView, Places};
use crate::window::crossword::export::Export;
use crate::window::crossword::panels::{self, Standing};
use crate::window::crossword::viewer::Viewer;
use crate::window::widgets::{header, keys, label};
use crate::window::{Screen, Shell, theme};
use crate::wording::sentence;
use dialogs::Dialog;
use form::Form;

pub struct RecorderScreen {
    saved: SavedSheet,
    sheet: Vec<Description>,
    doubts: Vec<Doubt>,
    /// The sheet as it was before each change.
    earlier: Vec<Record>,
    /// The entries that the form will replace, while an earlier line is being corrected.
    correcting: Option<Range<usize>>,
    form: Form,
    dialog: Option<Dialog>,
    export: Export,
}

impl RecorderScreen {
    pub fn new(saved: SavedSheet) -> Self {
        Self {
            sheet: saved.record().descriptions(),
            doubts: saved.record().doubts(),
            saved,
            earlier: Vec::new(),
            correcting: None,
            form: Form::default(),
            dialog: None,
            export: Export::default(),
        }
    }

    /// Where the form's turn goes. A new one comes before the counting at the end.
    fn target(&self) -> Range<usize> {
        let entries = &self.saved.record().entries;
        let end = entries.iter().position(Entry::is_adjustment).unwrap_or(entries.len());
        self.correcting.clone().unwrap_or(end..end)
    }

    /// Whether the form has a turn to take: not for a line of another kind, nor after the end.
    fn takes_turn(&self) -> bool {
        match &self.correcting {
            Some(range) => self.saved.record().entries[range.clone()].iter().all(Entry::is_turn),
            None => !self.saved.record().is_over(),
        }
    }

    /// The sheet as it would be with the form's turn.
    fn trial(&self) -> Result<Record> {
        let (mut record, target) = (self.saved.record().clone(), self.target());
        let line = self.form.read(&record, target.start)?;
        record.amend(target, vec![line])?;
        Ok(record)
    }

    fn amend(&mut self, range: Range<usize>, lines: Vec<Entry>, shell: &mut Shell) {
        let mut record = self.saved.record().clone();
        if shell.report(record.amend(range, lines)).is_some() {
            self.commit(record, shell);
        }
    }

    fn commit(&mut self, next: Record, shell: &mut Shell) {
        let before = self.saved.record().clone();
        if self.save(next, shell) {
            self.earlier.push(before);
        }
    }

    fn undo(&mut self, shell: &mut Shell) {
        if self.earlier.last().cloned().is_some_and(|before| self.save(before, shell)) {
            self.earlier.pop();
        }
    }

    /// If another copy of the program has written on the sheet, this catches up with it instead.
    fn save(&mut self, next: Record, shell: &mut Shell) -> bool {
        let outcome = shell.store.save_crossword_sheet(&mut self.saved, next);
        if let Err(tilery_store::Error::Conflict) = outcome {
            let sheets = shell.store.crossword_sheets().unwrap_or_default();
            let theirs = sheets.into_iter().find(|sheet| sheet.id() == self.saved.id());
            theirs.into_iter().for_each(|theirs| *self = Self::new(theirs));
        }
        let is_saved = shell.report(outcome).is_some();
        if is_saved {
            (self.sheet, self.doubts) =
                (self.saved.record().descriptions(), self.saved.record().doubts());
            self.correct(None);
        }
        shell.ctx.request_repaint();
        is_saved
    }

    /// Turns the form to these entries, or to the next turn.
    fn correct(&mut self, range: Option<Range<usize>>) {
        let entry = range.clone().and_then(|mut range| range.next());
        let is_misscored = |at| {
            self.doubts.iter().any(|doubt| doubt.entry == at && doubt.kind == DoubtKind::Score)
        };
        match entry {
            Some(at) => self.form.fill(self.saved.record(), at, is_misscored(at)),
            None => self.form.clear(),
        }
        self.correcting = range;
    }

    fn show_board(&mut self, ui: &mut Ui, places: &Places, shell: &mut Shell) {
        let (record, at, colors) =
            (self.saved.record(), self.target().start, theme::colors(ui.ctx()));
        let (position, trial) = (record.position(at), self.trial());
        let line =
            trial.as_ref().ok().filter(|_| self.takes_turn()).map(|trial| &trial.entries[at]);

        let board = BoardView::new(&position.board, &position.layout, &position.tiles);
        let board = board
            .last_play(position.last_play(), f64::MIN)
            .ghost(line.and_then(Entry::play).map(|play| (play, colors.accent)));
        let pointed = board.show(ui, places.grid);
        if let Some((square, direction)) = self.form.start().filter(|_| line.is_none()) {
            board::paint_arrow(
                ui,
                places.grid.place(square),
                direction,
                position.board.get(square).is_some(),
            );
        }

        let turn = phrases::turn_of(record.players[record.on_turn(at)].name());
        let (text, color) = match (&trial, line) {
            _ if !self.takes_turn() && self.correcting.is_some() => {
                ("This line is no turn: it can only be removed.".to_owned(), colors.quiet)
            }
            _ if !self.takes_turn() => {
                ("The game is over. Click a line to correct it.".to_owned(), colors.quiet)
            }
            (Ok(trial), Some(line)) => match trial
                .doubts()
                .into_iter()
                .find(|doubt| doubt.entry == at)
            {
                Some(doubt) => (
                    format!("{}. It is kept as you write it.", sentence(doubt.message)),
                    colors.accent,
                ),
                None => (
                    format!("{} for {}.", sentence(&trial.descriptions()[at].text), line.points),
                    colors.valid,
                ),
            },
            (Err(problem), _) if self.form.has_move() => (sentence(problem), colors.invalid),
            _ => (
                format!("{turn}. Click a square and type the word, or type 8H WORD."),
                colors.quiet,
            ),
        };
        board::show_line(ui, places.line, &text, theme::regular(14.0), color);

        if self.takes_turn() {
            let verb = if self.target().is_empty() { "Add" } else { "Change" };
            let row = places.primary.with_min_x(places.rack.left());
            let submitted = self.form.show(ui, row, verb, trial.is_ok());
            if let Some((square, _)) = pointed.filter(|(_, response)| response.clicked()) {
                self.form.point_at(square);
                ui.ctx().request_repaint();
            } else if let Some(next) = self.trial().ok().filter(|_| submitted) {
                self.commit(next, shell);
            }
        }
    }

    fn show_side(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        let (record, target) = (self.saved.record().clone(), self.target());
        let names = record.players.iter().map(Player::name);
        let scores: Vec<_> = names.zip(record.scores()).collect();
        let on_turn = self.takes_turn().then(|| record.on_turn(target.start));
        panels::scoreboard(ui, &mut side, &Standing::by_score(&scores, on_turn));
        self.show_buttons(ui, &mut side, shell);

        let (record, invalid) = (self.saved.record(), theme::colors(ui.ctx()).invalid);
        let clicked = panels::card(ui, side, |ui| {
            label::caption(ui, "Score sheet");
            if self.sheet.is_empty() {
                label::empty(
                    ui,
                    "No moves yet",
                    "Racks and scores may be left empty. Lower case among capitals is a blank.",
                );
                return None;
            }
            let selected = self.correcting.as_ref().map(|range| range.start);
            let table = panels::move_table().follow_end().selectable(selected);
            let row = |at: usize| {
                let (entry, doubt) =
                    (&record.entries[at], self.doubts.iter().any(|doubt| doubt.entry == at));
                panels::move_row(
                    record.players[entry.player].name(),
                    entry,
                    &self.sheet[at],
                    doubt.then_some(invalid),
                )
            };
            table.show(ui, self.sheet.len(), row).clicked
        });
        if let Some(at) = clicked {
            self.correct(Some(at..at + 1).filter(|range| Some(range) != self.correcting.as_ref()));
            ui.ctx().request_repaint();
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, side: &mut Rect, shell: &mut Shell) {
        let (target, takes_turn, is_chosen) =
            (self.target(), self.takes_turn(), self.correcting.is_some());
        let can_challenge = self.saved.record().challenge(target.end, Ruling::CameOff).is_ok();
        let lower = if is_chosen {
            [
                ("Insert before", takes_turn && !target.is_empty()),
                ("Remove", !target.is_empty()),
                ("Cancel", true),
            ]
        } else {
            [("Overtime…", true), ("End game…", takes_turn), ("Undo", !self.earlier.is_empty())]
        };
        let lower = panels::buttons(ui, side, lower);
        let upper = panels::buttons(
            ui,
            side,
            [("Pass", takes_turn), ("Exchange", takes_turn), ("Challenge…", can_challenge)],
        );
        match (upper, lower, is_chosen) {
            ([true, ..], ..) => {
                self.form.set_move("-");
                shell.report(self.trial()).into_iter().for_each(|next| self.commit(next, shell));
            }
            ([_, true, _], ..) => self.form.set_move("-7"),
            ([.., true], ..) => self.dialog = Some(Dialog::Challenge(target.end)),
            (_, [true, ..], true) => self.correct(Some(target.start..target.start)),
            (_, [_, true, _], true) => self.amend(target, Vec::new(), shell),
            (_, [.., true], true) => self.correct(None),
            (_, [true, ..], false) => {
                self.dialog = Some(Dialog::Overtime { player: 0, minutes: 1 })
            }
            (_, [_, true, _], false) => {
                self.dialog = Some(Dialog::end(self.saved.record(), target.start))
            }
            (_, [.., true], false) => self.undo(shell),
            _ => return,
        }
        ui.ctx().request_repaint();
    }
}

impl Screen for RecorderScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.correcting.is_some() && keys::pressed(ui, Key::Escape) {
            self.correct(None);
        }
        let status = format!("{} in the bag", self.saved.record().view(self.target().start).bag);
        let mut page = header(ui, shell, "Back", "Record a game", &status);
        let places = Places::within(ui, page.body);
        ui.push_id("board", |ui| self.show_board(ui, &places, shell));
        ui.push_id("side", |ui| self.show_side(ui, places.side, shell));
        self.show_dialog(ui, shell);

        let [export, review] = ["Export", "Review"].map(|text| page.link(ui, text).clicked());
        if export {
            self.export = Export::of(self.saved.record().clone());
        } else if review {
            shell.open(Viewer::review_of_sheet(&self.saved));
        } else if page.back {
            shell.back();
        }
        self.export.show(ui, shell);
    }
}
