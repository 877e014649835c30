//! Writing down a game that is played on a real board.

mod dialogs;
mod form;
mod new_sheet;
mod side;

use std::ops::Range;

use anyhow::Result;
use egui::{Color32, Key, Ui};
use tilery_crossword::Record;
use tilery_session::coach::recorder::{Command, SavedSheet, Session, TypedTurn};
use tilery_session::crossword::phrases;
use tilery_session::wording::sentence;

pub use new_sheet::NewSheetDialog;

use super::NoteDialog;
use crate::crossword::board::{self, ArrowLook, BoardView, Places};
use crate::crossword::export::Export;
use crate::crossword::move_list::MoveList;
use crate::crossword::viewer::ViewerScreen;
use crate::crossword::{legible, panels};
use crate::theme::{self, Colors};
use crate::widgets::{Button, ask_for_wider, header, keys, layout};
use crate::{Screen, Shell};
use dialogs::Dialog;
use form::Form;

pub struct RecorderScreen {
    session: Session,
    moves: MoveList,
    /// The entries that the form will replace, while an earlier line is being corrected.
    correcting: Option<Range<usize>>,
    form: Form,
    dialog: Option<Dialog>,
    note: Option<NoteDialog>,
    export: Export,
}

impl RecorderScreen {
    pub fn open(saved: SavedSheet, shell: &mut Shell) {
        let mut screen = Self {
            moves: MoveList::of(saved.record()),
            session: Session::open(&shell.services.coach, saved),
            correcting: None,
            form: Form::new(TypedTurn::default()),
            dialog: None,
            note: None,
            export: Export::default(),
        };
        screen.act(Command::Refresh, shell);
        shell.open(screen);
    }

    /// Where the form's turn goes.
    fn place(&self) -> Range<usize> {
        self.correcting.clone().unwrap_or_else(|| self.session.snapshot().next_turn())
    }

    fn takes_turn(&self) -> bool {
        self.session.snapshot().takes_turn(self.correcting.clone())
    }

    /// The sheet as it would be with the form's turn.
    fn trial(&self) -> Result<Record> {
        self.session.snapshot().with_turn(self.place(), &self.form.turn)
    }

    fn write_turn(&mut self, shell: &mut Shell) {
        self.act(Command::WriteTurn { place: self.place(), turn: self.form.turn.clone() }, shell);
    }

    /// Shows the sheet as it is after `command`, and says why if that was not carried out.
    fn act(&mut self, command: Command, shell: &mut Shell) {
        let revision = self.session.snapshot().revision;
        shell.report(self.session.act(command));
        self.follow(revision);
        shell.ctx.request_repaint();
    }

    /// Starts afresh if the sheet has changed since that `revision`.
    fn follow(&mut self, revision: u64) {
        let sheet = self.session.snapshot();
        if sheet.revision != revision {
            (self.moves, self.dialog) = (MoveList::of(&sheet.record), None);
            self.correct(None);
        }
    }

    /// Turns the form to these entries, or to the next turn.
    fn correct(&mut self, place: Option<Range<usize>>) {
        match &place {
            Some(place) if !place.is_empty() => {
                self.form = Form::new(self.session.snapshot().typed_turn(place.start));
            }
            _ => self.form.clear(),
        }
        self.correcting = place;
    }

    fn show_board(&mut self, ui: &mut Ui, places: &Places, shell: &mut Shell) {
        let (at, colors) = (self.place().start, theme::colors(ui.ctx()));
        let (position, trial) = (self.session.snapshot().record.position(at), self.trial());
        let line = match &trial {
            Ok(trial) if self.takes_turn() => Some(&trial.entries[at]),
            _ => None,
        };
        let ghost = line.and_then(|line| line.play()).or(self.moves.pointed());
        let pointed = BoardView::new(&position.board, &position.layout, &position.tiles)
            .last_play(position.last_play(), f64::MIN)
            .ghost(ghost.map(|play| (play, colors.accent)))
            .show(ui, places.grid);
        if line.is_none()
            && let Some((square, direction)) = self.form.start()
        {
            let look = ArrowLook::on(square, &position.board);
            board::paint_arrow(ui, places.grid.place(square), direction, look);
        }
        let (text, color) = self.advice(ui, &trial);
        panels::line(ui, places.line, &text, theme::regular(14.0), color);
        if !self.takes_turn() {
            return;
        }

        let verb = if self.place().is_empty() { "Add" } else { "Change" };
        let button = Button::primary(verb).enabled(trial.is_ok());
        let row = places.primary.with_min_x(places.rack.left());
        let submitted = self.form.show(ui, row, position.tiles.alphabet(), button);
        if let Some((square, response)) = pointed
            && response.clicked()
        {
            self.form.point_at(square);
            ui.ctx().request_repaint();
        } else if submitted && self.trial().is_ok() {
            self.write_turn(shell);
        }
    }

    /// The line under the board: what the form's turn would come to, or else what to do next.
    fn advice(&self, ui: &Ui, trial: &Result<Record>) -> (String, Color32) {
        let (colors, click) = (theme::colors(ui.ctx()), keys::click_or_tap(ui.ctx()));
        if !self.takes_turn() {
            let text = match self.correcting {
                Some(_) => "This line is no turn: it can only be removed.".to_owned(),
                None => format!("The game is over. {click} a line to correct it."),
            };
            return (text, colors.quiet);
        }
        let (record, at) = (&self.session.snapshot().record, self.place().start);
        match trial {
            Ok(trial) => describe_turn(trial, at, colors),
            Err(problem) if self.form.has_move() => (sentence(problem), colors.invalid),
            Err(_) => {
                let turn = phrases::turn_of(record.players[record.on_turn(at)].name());
                let how = format!("{click} a square and type the word, or type 8H WORD.");
                (format!("{turn}. {how}"), colors.quiet)
            }
        }
    }
}

/// The entry `at` with its points, or else what is doubtful about it.
fn describe_turn(record: &Record, at: usize, colors: &Colors) -> (String, Color32) {
    if let Some(doubt) = record.doubts().iter().find(|doubt| doubt.entry == at) {
        let text = format!("{}. It is kept as you write it.", sentence(&doubt.message));
        return (text, colors.accent);
    }
    let (entry, text) = (&record.entries[at], &record.descriptions()[at].text);
    let text = if entry.play().is_some() { legible::word(text) } else { sentence(text) };
    (format!("{text} for {}.", entry.points), colors.valid)
}

impl Screen for RecorderScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if layout::is_narrow(ui.ctx()) {
            if ask_for_wider(ui, shell, "Record a game") {
                shell.back();
            }
            return;
        }
        if self.correcting.is_some() && keys::pressed(ui, Key::Escape) {
            self.correct(None);
        }
        let bag = self.session.snapshot().record.view(self.place().start).bag;
        let mut page = header(ui, shell, "Back", "Record a game", &format!("{bag} in the bag"));
        let places = Places::within(ui, page.body);
        ui.push_id("board", |ui| self.show_board(ui, &places, shell));
        ui.push_id("side", |ui| self.show_side(ui, places.side, shell));
        if let Some(command) = Dialog::show(&mut self.dialog, ui, self.session.snapshot()) {
            self.act(command, shell);
        }

        let revision = self.session.snapshot().revision;
        NoteDialog::show(&mut self.note, ui, |annotation| {
            Ok(self.session.act(Command::Annotate(annotation))?)
        });
        self.follow(revision);

        let sheet = self.session.snapshot();
        let [export, review, occasion, note] =
            ["Export", "Review", "Event…", "Note…"].map(|text| page.link(ui, text).clicked());
        if occasion {
            self.note = Some(NoteDialog::for_occasion(&sheet.record));
        } else if note {
            // On the line that is marked, or else on the latest.
            let entry = self.correcting.as_ref().map(|place| place.start).or(sheet
                .record
                .entries
                .len()
                .checked_sub(1));
            self.note = entry.and_then(|entry| NoteDialog::for_entry(&sheet.record, entry));
            if self.note.is_none() {
                shell.tell("A note goes on a turn, so write one first");
            }
        } else if export {
            self.export = Export::of(sheet.record.clone(), shell);
        } else if review {
            ViewerScreen::review_of_sheet(self.session.saved().clone(), shell)
                .over_its_recorder()
                .open(shell);
        } else if page.back || sheet.is_gone {
            shell.back();
        }
        self.export.show(ui, shell);
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.act(Command::Refresh, shell);
    }

    fn hidden(&mut self, shell: &mut Shell) {
        shell.report(self.session.leave());
    }
}
