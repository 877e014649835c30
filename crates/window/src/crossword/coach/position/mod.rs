//! Setting up a position: by typing on the board, with the palette of tiles, or from CGP.

mod cursor;
mod side;

use anyhow::Result;
use egui::{Event, Key, Stroke, StrokeKind, Ui};
use tilery_crossword::{Impossible, Position, Record};
use tilery_session::coach::editor::{Command, Session, kept_position};
use tilery_session::wording::{count, sentence};

use crate::crossword::board::{self, ArrowLook, BoardView, Places};
use crate::crossword::panels;
use crate::crossword::surface::arrow_keys;
use crate::crossword::viewer::ViewerScreen;
use crate::widgets::keys::{self, Typed};
use crate::widgets::{Button, ask_for_wider, dialog, header, label, layout};
use crate::{Screen, Shell, theme};
use cursor::Cursor;

pub struct PositionScreen {
    session: Session,
    cursor: Cursor,
    cgp: String,
    cgp_problem: Option<String>,
    /// What the reader could not use of the CGP that was just loaded.
    warnings: Vec<String>,
}

impl PositionScreen {
    pub fn open(shell: &mut Shell, position: Position) {
        let mut screen = Self {
            session: Session::new(&shell.services.coach, position),
            cursor: Cursor::default(),
            cgp: String::new(),
            cgp_problem: None,
            warnings: Vec::new(),
        };
        screen.act(Command::RefreshList, shell);
        shell.open(screen);
    }

    /// Starts from the position that was set up last.
    pub fn open_kept(shell: &mut Shell) {
        if let Some(position) = shell.report(kept_position(&shell.services.coach)) {
            Self::open(shell, position);
        }
    }

    fn position(&self) -> &Position {
        &self.session.snapshot().position
    }

    fn act(&mut self, command: Command, shell: &mut Shell) {
        shell.report(self.session.act(command));
    }

    fn erase(&mut self, shell: &mut Shell) {
        let command = self.cursor.erase(&self.session.snapshot().position.board);
        self.act(command, shell);
    }

    fn load(&mut self, cgp: &str) {
        match self.session.load(cgp) {
            Ok(warnings) => {
                self.start_afresh();
                self.warnings = warnings;
            }
            Err(problem) => self.cgp_problem = Some(sentence(problem)),
        }
    }

    fn pick_list(&mut self, list: String, shell: &mut Shell) {
        let tiles = self.position().tiles.clone();
        self.act(Command::PickList(list), shell);
        if self.position().tiles != tiles {
            self.start_afresh();
        }
    }

    /// Forgets what was being typed, for a position that has taken the last one's place.
    fn start_afresh(&mut self) {
        (self.cursor, self.cgp, self.cgp_problem) = Default::default();
    }

    /// Returns true if Enter was pressed.
    fn read_keys(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        for (direction, steps) in arrow_keys(ui) {
            self.cursor.step(direction, steps);
        }
        if keys::pressed(ui, Key::Delete) {
            self.act(Command::SetSquare(self.cursor.square, None), shell);
        }
        if let Some(cgp) = pasted_text(ui)
            && !ui.ctx().text_edit_focused()
        {
            self.load(&cgp);
        }
        let typed = keys::typed(ui);
        for key in &typed {
            self.cgp_problem = None;
            match *key {
                Typed::Character(' ') => self.cursor.turn(),
                Typed::Character('?') => self.cursor.wants_blank ^= true,
                Typed::Character(key) => {
                    let position = &self.session.snapshot().position;
                    if let Some(command) = self.cursor.type_key(key, position) {
                        self.act(command, shell);
                    }
                }
                Typed::Backspace => self.erase(shell),
                Typed::Enter => {}
            }
        }
        typed.contains(&Typed::Enter)
    }

    fn show_board(&mut self, ui: &mut Ui, places: &Places, checked: &Result<Position>) {
        let (snapshot, colors) = (self.session.snapshot(), theme::colors(ui.ctx()));
        let Position { board, layout, tiles, .. } = &snapshot.position;
        let pointed = BoardView::new(board, layout, tiles).show(ui, places.grid);
        let Cursor { square, direction, .. } = self.cursor;
        board::paint_arrow(ui, places.grid.place(square), direction, ArrowLook::on(square, board));
        if let Err(problem) = checked
            && let Some(&Impossible::CutOff(square)) = problem.downcast_ref()
        {
            let stroke = Stroke::new(3.0, colors.invalid);
            ui.painter().rect_stroke(places.grid.place(square), 4.0, stroke, StrokeKind::Middle);
        }

        let (text, color) = if let Some(problem) = &self.cgp_problem {
            (problem.clone(), colors.invalid)
        } else if let Err(problem) = checked {
            (sentence(problem), colors.invalid)
        } else if snapshot.invalid_words.is_empty() {
            let by_touch = "Tap a square, then tiles at the right. A second tap turns the arrow.";
            let with_keys = "Click a square and type. Space turns, and ? makes a blank.";
            (keys::or_touch(ui.ctx(), with_keys, by_touch).to_owned(), colors.quiet)
        } else {
            let words = snapshot.invalid_words.join(", ");
            (format!("Not in the word list, but allowed: {words}"), colors.accent)
        };
        panels::line(ui, places.line, &text, theme::regular(14.0), color);
        if let Some((square, response)) = pointed
            && response.clicked()
        {
            self.cursor.point_at(square);
        }
    }

    /// The buttons under the board that change the position.
    fn show_edit_buttons(&mut self, ui: &mut Ui, places: &Places, shell: &mut Shell) {
        let row = places.primary.with_min_x(places.rack.left()).with_max_x(places.rack.right());
        let mut buttons = layout::columns(row, 3, 8.0);
        let [erase, clear, next_player] = ["Erase", "Clear board", "Next player"].map(|text| {
            buttons.next().is_some_and(|place| Button::new(text).at(ui, place).clicked())
        });
        if erase {
            self.erase(shell);
        } else if clear {
            self.act(Command::ClearBoard, shell);
        } else if next_player {
            self.act(Command::NextPlayer, shell);
        }
    }

    fn show_warnings(&mut self, ui: &Ui) {
        if self.warnings.is_empty() {
            return;
        }
        let is_closed = dialog::note(ui, "Not all of this position is used", |ui| {
            for warning in &self.warnings {
                label::body(ui, sentence(warning) + ".");
            }
        });
        if is_closed {
            self.warnings.clear();
        }
    }
}

/// What was pasted in this frame.
fn pasted_text(ui: &Ui) -> Option<String> {
    let pasted = |event: &Event| match event {
        Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(pasted))
}

impl Screen for PositionScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if layout::is_narrow(ui.ctx()) {
            if ask_for_wider(ui, shell, "Set up a position") {
                shell.back();
            }
            return;
        }
        let entered = self.read_keys(ui, shell);
        let checked = self.session.snapshot().checked();
        let status = match &checked {
            Ok(position) => {
                let bag = Record::of_position(position.clone()).view(0).bag;
                format!("{} in the bag", count(bag, "tile"))
            }
            Err(_) => String::new(),
        };
        let mut page = header(ui, shell, "Back", "Set up a position", &status);
        let places = Places::within(ui, page.body);
        self.show_board(ui, &places, &checked);
        ui.push_id("side", |ui| self.show_side(ui, places.side, shell));
        self.show_edit_buttons(ui, &places, shell);

        let analyse = Button::primary("Analyse").enabled(checked.is_ok()).at(ui, places.primary);
        let copy = page.link(ui, "Copy position");
        if let Ok(position) = checked
            && (analyse.clicked() || entered)
        {
            ViewerScreen::analysis_of(position, shell).open(shell);
        } else if copy.clicked() {
            if let Some(position) = shell.report(self.session.snapshot().as_typed()) {
                panels::copy_position(&position, shell);
            }
        } else if page.back {
            shell.back();
        }
        self.show_warnings(ui);

        // What was typed or clicked in this frame shows in the next.
        let is_motion =
            |event: &Event| matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_));
        if !ui.input(|input| input.events.iter().all(is_motion)) {
            ui.ctx().request_repaint();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.act(Command::RefreshList, shell);
    }

    fn hidden(&mut self, shell: &mut Shell) {
        shell.report(self.session.leave());
    }
}
