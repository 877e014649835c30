//! Writing down a game that is played on a real board.

mod dialogs;
mod form;
mod players;
mod side;

use std::ops::Range;

use anyhow::Result;
use egui::{Key, Ui};
use tilery_crossword::{Doubt, DoubtKind, Entry, Record};
use tilery_store::crossword::SavedSheet;

pub use players::Players;

use crate::crossword::board::{self, BoardView, Places};
use crate::crossword::export::Export;
use crate::crossword::move_list::MoveList;
use crate::crossword::viewer::Viewer;
use crate::crossword::{legible, list_menu};
use crate::widgets::{header, keys};
use crate::{Screen, Shell, theme};
use dialogs::Dialog;
use form::Form;
use tilery_session::crossword::phrases;
use tilery_session::crossword::{Failure, ListChoice, Sheet};
use tilery_session::wording::sentence;

pub struct RecorderScreen {
    sheet: Sheet,
    list: ListChoice,
    moves: MoveList,
    doubts: Vec<Doubt>,
    /// The entries that the form will replace, while an earlier line is being corrected.
    correcting: Option<Range<usize>>,
    form: Form,
    dialog: Option<Dialog>,
    export: Export,
}

impl RecorderScreen {
    pub fn open(saved: SavedSheet, shell: &mut Shell) {
        let screen = Self {
            list: list_menu::choice_for(&saved.record().start, shell),
            moves: MoveList::of(saved.record()),
            doubts: saved.record().doubts(),
            sheet: Sheet::new(shell.store.clone(), saved),
            correcting: None,
            form: Form::default(),
            dialog: None,
            export: Export::default(),
        };
        shell.open(screen);
    }

    /// Where the form's turn goes. A new one comes before the counting at the end.
    fn target(&self) -> Range<usize> {
        let entries = &self.sheet.record().entries;
        let end = entries.iter().position(Entry::is_adjustment).unwrap_or(entries.len());
        self.correcting.clone().unwrap_or(end..end)
    }

    /// Whether the form has a turn to take: not for a line of another kind, nor after the end.
    fn takes_turn(&self) -> bool {
        match &self.correcting {
            Some(range) => self.sheet.record().entries[range.clone()].iter().all(Entry::is_turn),
            None => !self.sheet.record().is_over(),
        }
    }

    /// The sheet as it would be with the form's turn.
    fn trial(&self) -> Result<Record> {
        let (mut record, target) = (self.sheet.record().clone(), self.target());
        let line = self.form.read(&record, target.start)?;
        record.amend(target, vec![line])?;
        Ok(record)
    }

    fn amend(&mut self, range: Range<usize>, lines: Vec<Entry>, shell: &mut Shell) {
        let mut record = self.sheet.record().clone();
        if shell.report(record.amend(range, lines)).is_some() {
            self.commit(record, shell);
        }
    }

    fn commit(&mut self, next: Record, shell: &mut Shell) {
        let outcome = self.sheet.commit(next);
        self.follow(outcome, shell);
    }

    /// Shows the sheet as it is after a change, or says why that was not made.
    fn follow(&mut self, outcome: Result<(), Failure>, shell: &mut Shell) {
        if matches!(outcome, Ok(()) | Err(Failure::Changed)) {
            let record = self.sheet.record();
            (self.moves, self.doubts) = (MoveList::of(record), record.doubts());
            self.list = list_menu::choice_for(&record.start, shell);
            self.dialog = None;
            self.correct(None);
        }
        shell.report(outcome);
        shell.ctx.request_repaint();
    }

    /// Turns the form to these entries, or to the next turn.
    fn correct(&mut self, range: Option<Range<usize>>) {
        let entry = range.clone().and_then(|mut range| range.next());
        let is_misscored = |at| {
            self.doubts.iter().any(|doubt| doubt.entry == at && doubt.kind == DoubtKind::Score)
        };
        match entry {
            Some(at) => self.form.fill(self.sheet.record(), at, is_misscored(at)),
            None => self.form.clear(),
        }
        self.correcting = range;
    }

    fn show_board(&mut self, ui: &mut Ui, places: &Places, shell: &mut Shell) {
        let (record, at, colors) =
            (self.sheet.record(), self.target().start, theme::colors(ui.ctx()));
        let (position, trial) = (record.position(at), self.trial());
        let line =
            trial.as_ref().ok().filter(|_| self.takes_turn()).map(|trial| &trial.entries[at]);

        let board = BoardView::new(&position.board, &position.layout, &position.tiles);
        let ghost = line.and_then(Entry::play).or(self.moves.pointed());
        let board = board
            .last_play(position.last_play(), f64::MIN)
            .ghost(ghost.map(|play| (play, colors.accent)));
        let pointed = board.show(ui, places.grid);
        if let Some((square, direction)) = self.form.start().filter(|_| line.is_none()) {
            board::paint_arrow(
                ui,
                places.grid.place(square),
                direction,
                board::ArrowLook::on(square, &position.board),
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
                None => {
                    let text = &trial.descriptions()[at].text;
                    let text =
                        if line.play().is_some() { legible::word(text) } else { sentence(text) };
                    (format!("{text} for {}.", line.points), colors.valid)
                }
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
            let tiles = self.sheet.record().start.tiles.clone();
            let submitted = self.form.show(ui, row, tiles.alphabet(), verb, trial.is_ok());
            if let Some((square, _)) = pointed.filter(|(_, response)| response.clicked()) {
                self.form.point_at(square);
                ui.ctx().request_repaint();
            } else if let Some(next) = self.trial().ok().filter(|_| submitted) {
                self.commit(next, shell);
            }
        }
    }
}

impl Screen for RecorderScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.correcting.is_some() && keys::pressed(ui, Key::Escape) {
            self.correct(None);
        }
        let status = format!("{} in the bag", self.sheet.record().view(self.target().start).bag);
        let mut page = header(ui, shell, "Back", "Record a game", &status);
        let places = Places::within(ui, page.body);
        ui.push_id("board", |ui| self.show_board(ui, &places, shell));
        ui.push_id("side", |ui| self.show_side(ui, places.side, shell));
        self.show_dialog(ui, shell);

        let [export, review] = ["Export", "Review"].map(|text| page.link(ui, text).clicked());
        if export {
            self.export = Export::of(self.sheet.record().clone(), shell);
        } else if review {
            Viewer::review_of_sheet(self.sheet.record()).open(shell);
        } else if page.back || self.sheet.is_gone() {
            shell.back();
        }
        self.export.show(ui, shell);
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.list = list_menu::choice_for(&self.sheet.record().start, shell);
    }

    fn hidden(&mut self, shell: &mut Shell) {
        shell.report(self.sheet.leave().map_err(|failure| phrases::left_unsaved(&failure)));
    }
}
