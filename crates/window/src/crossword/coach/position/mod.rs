//! Setting up a position: by typing on the board, with the palette of tiles, or from CGP.

mod side;
mod words;

use anyhow::Result;
use egui::{Event, Key, Stroke, StrokeKind, Ui};
use tilery_crossword::{
    Board, Direction, Face, Hand, Impossible, MAX_SCORE, Position, Record, Square,
};
use tilery_lexicon::Lexicon;
use tilery_session::crossword::ListChoice;
use tilery_session::wording::{count, sentence};
use tilery_tiles::Letter;

use crate::crossword::board::{self, BoardView, Places};
use crate::crossword::surface::arrow_keys;
use crate::crossword::viewer::Viewer;
use crate::crossword::{list_menu, panels};
use crate::widgets::keys::{self, Typed};
use crate::widgets::{Button, dialog, header, label, layout};
use crate::{Screen, Shell, theme};

pub struct PositionScreen {
    /// All but the racks and scores, which are read from `fields`.
    position: Position,
    /// Each player's rack and score as typed, the player on turn first.
    fields: Vec<[String; 2]>,
    list: ListChoice,
    /// Its words, if there is a list for these tiles.
    words: Option<Lexicon>,
    arrow: Square,
    direction: Direction,
    /// The next tile is a blank.
    wants_blank: bool,
    /// The tile typed last, and its keys, which more may turn into another: C, then CH.
    last_keys: Option<(Square, String)>,
    cgp: String,
    cgp_problem: Option<String>,
    /// What the reader could not use of the CGP that was just loaded.
    warnings: Vec<String>,
}

impl PositionScreen {
    /// Starts from `position`, or else from the one that was set up last.
    pub fn open(shell: &mut Shell, position: Option<Position>) {
        let position = position.map_or_else(|| words::last_position(&shell.env), Ok);
        if let Some(position) = shell.report(position) {
            let screen = Self::new(position, shell);
            shell.open(screen);
        }
    }

    fn new(position: Position, shell: &mut Shell) -> Self {
        let written = |hand: &Hand| {
            [position.tiles.alphabet().write_tiles(&hand.rack), hand.score.to_string()]
        };
        let mut screen = Self {
            fields: position.hands.iter().map(written).collect(),
            list: list_menu::choice_for(&position, shell),
            words: None,
            position,
            arrow: Square::CENTRE,
            direction: Direction::Across,
            wants_blank: false,
            last_keys: None,
            cgp: String::new(),
            cgp_problem: None,
            warnings: Vec::new(),
        };
        screen.follow_list(&shell.env);
        screen
    }

    /// The position as it is typed, whether or not a game could reach it.
    fn typed(&self) -> Result<Position> {
        let mut position = self.position.clone();
        for (hand, [rack, score]) in position.hands.iter_mut().zip(&self.fields) {
            hand.rack = self.position.tiles.alphabet().read_tiles(rack.trim())?.into();
            let number = if score.trim().is_empty() { Some(0) } else { score.trim().parse().ok() };
            let number = number.filter(|number| (-MAX_SCORE..=MAX_SCORE).contains(number));
            hand.score = number.ok_or_else(|| anyhow::anyhow!("{score:?} is not a score"))?;
        }
        position.previous = None;
        Ok(position)
    }

    fn checked(&self) -> Result<Position> {
        let position = self.typed()?;
        position.check()?;
        position.board.check_shape()?;
        Ok(position)
    }

    fn put(&mut self, letter: Letter) {
        let blank = std::mem::take(&mut self.wants_blank);
        self.position.board.set(self.arrow, Some(Face { letter, blank }));
        self.step(self.direction, 1);
    }

    fn step(&mut self, direction: Direction, steps: isize) {
        self.arrow = self.arrow.step(direction, steps).unwrap_or(self.arrow);
        self.last_keys = None;
    }

    /// Clears the square of the arrow, or if that is empty, the one before it.
    fn erase(&mut self) {
        if self.position.board.get(self.arrow).is_none() {
            self.step(self.direction, -1);
        }
        self.position.board.set(self.arrow, None);
    }

    fn type_key(&mut self, key: char) {
        let (tiles, key) = (self.position.tiles.clone(), if key == '.' { '·' } else { key });
        let alphabet = tiles.alphabet();
        let starting = |keys: &str| {
            let begun =
                alphabet.letters().find(|&letter| alphabet.spelling(letter).starts_with(keys));
            alphabet.letter(keys).or(begun)
        };
        let key = alphabet.upper_case(&key.to_string());
        if let Some((square, keys)) =
            self.last_keys.take().map(|(square, keys)| (square, keys + &key))
            && let Some((letter, face)) = starting(&keys).zip(self.position.board.get(square))
        {
            self.position.board.set(square, Some(Face { letter, ..face }));
            self.last_keys = Some((square, keys));
        } else if let Some(letter) = starting(&key) {
            let square = self.arrow;
            self.put(letter);
            self.last_keys = Some((square, key));
        }
    }

    /// Returns true if Enter was pressed.
    fn read_keys(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        arrow_keys(ui).into_iter().for_each(|(direction, steps)| self.step(direction, steps));
        if keys::pressed(ui, Key::Delete) {
            self.position.board.set(self.arrow, None);
        }
        let pasted =
            |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let pasted = ui.input(|input| input.events.iter().find_map(pasted));
        if let Some(cgp) = pasted.filter(|_| !ui.ctx().text_edit_focused()) {
            self.load(&cgp, shell);
        }
        let typed = keys::typed(ui);
        for key in &typed {
            self.cgp_problem = None;
            match *key {
                Typed::Character(' ') => self.direction = self.direction.other(),
                Typed::Character('?') => self.wants_blank ^= true,
                Typed::Character(key) => self.type_key(key),
                Typed::Backspace => self.erase(),
                Typed::Enter => {}
            }
        }
        typed.contains(&Typed::Enter)
    }

    fn show_board(&mut self, ui: &mut Ui, places: &Places, checked: &Result<Position>) {
        let (Position { board, layout, tiles, .. }, colors) =
            (&self.position, theme::colors(ui.ctx()));
        let pointed = BoardView::new(board, layout, tiles).show(ui, places.grid);
        board::paint_arrow(
            ui,
            places.grid.place(self.arrow),
            self.direction,
            board::ArrowLook::on(self.arrow, board),
        );
        if let Some(Impossible::CutOff(square)) =
            checked.as_ref().err().and_then(anyhow::Error::downcast_ref)
        {
            ui.painter().rect_stroke(
                places.grid.place(*square),
                4.0,
                Stroke::new(3.0, colors.invalid),
                StrokeKind::Middle,
            );
        }
        let invalid = self.words.iter().flat_map(|words| {
            let all = board.all_words().into_iter().map(|word| word.letters());
            all.filter(|word| !words.contains(word)).map(|word| words.alphabet().word(&word))
        });
        let invalid = invalid.collect::<Vec<_>>().join(", ");
        let (text, color) = match (&self.cgp_problem, checked) {
            (Some(problem), _) => (problem.clone(), colors.invalid),
            (_, Err(problem)) => (sentence(problem), colors.invalid),
            _ if !invalid.is_empty() => {
                (format!("Not in the word list, but allowed: {invalid}"), colors.accent)
            }
            _ => (
                "Click a square and type. Space turns, and ? makes a blank.".to_owned(),
                colors.quiet,
            ),
        };
        board::show_line(ui, places.line, &text, theme::regular(14.0), color);
        if let Some((square, _)) = pointed.filter(|(_, response)| response.clicked()) {
            self.direction =
                if square == self.arrow { self.direction.other() } else { self.direction };
            (self.arrow, self.last_keys) = (square, None);
        }
    }
}

impl Screen for PositionScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let entered = self.read_keys(ui, shell);
        let checked = self.checked();
        let bag =
            checked.as_ref().map(|position| Record::of_position(position.clone()).view(0).bag);
        let status =
            bag.map(|bag| format!("{} in the bag", count(bag, "tile"))).unwrap_or_default();
        let mut page = header(ui, shell, "Back", "Set up a position", &status);
        let places = Places::within(ui, page.body);
        self.show_board(ui, &places, &checked);
        ui.push_id("side", |ui| self.show_side(ui, places.side, shell));

        let row = places.primary.with_min_x(places.rack.left()).with_max_x(places.rack.right());
        let mut buttons = layout::columns(row, 3, 8.0);
        let [erase, clear, swap] = ["Erase", "Clear board", "Next player"].map(|text| {
            buttons.next().is_some_and(|place| Button::new(text).at(ui, place).clicked())
        });
        let analyse =
            Button::primary("Analyse").enabled(checked.is_ok()).at(ui, places.primary).clicked();
        let copy = page.link(ui, "Copy position").clicked();
        match checked {
            _ if erase => self.erase(),
            _ if clear => self.position.board = Board::default(),
            _ if swap => self.fields.rotate_left(1),
            Ok(position) if analyse || entered => {
                Viewer::new(Record::of_position(position), "Position").analysing().open(shell);
            }
            _ if copy => drop(
                shell.report(self.typed()).map(|position| panels::copy_position(&position, shell)),
            ),
            _ if page.back => shell.back(),
            _ => {}
        }
        let list_warnings = |ui: &mut Ui| {
            for warning in &self.warnings {
                label::body(ui, sentence(warning) + ".");
            }
        };
        if !self.warnings.is_empty()
            && dialog::note(ui, "Not all of this position is used", list_warnings)
        {
            self.warnings.clear();
        }
        // What was typed or clicked in this frame shows in the next.
        if ui.input(|input| {
            !input
                .events
                .iter()
                .all(|event| matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_)))
        }) {
            ui.ctx().request_repaint();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        shell.report(self.list.refresh(&self.position, &shell.env));
        self.follow_list(&shell.env);
    }

    fn hidden(&mut self, shell: &mut Shell) {
        if let Some(position) = self.typed().ok().filter(|position| position.check().is_ok()) {
            shell.report(words::keep_position(&position, &shell.env));
        }
    }
}
