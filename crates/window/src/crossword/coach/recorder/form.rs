//! The fields in which one turn of a real game is written.

use egui::text::{CCursor, CCursorRange};
use egui::{Rect, Response, TextEdit, Ui, vec2};
use tilery_crossword::{Direction, Square};
use tilery_session::coach::recorder::TypedTurn;
use tilery_tiles::Alphabet;

use crate::crossword::panels;
use crate::widgets::{Button, input, layout};

pub struct Form {
    pub turn: TypedTurn,
    /// The field that gets the keys next.
    focus: Option<Field>,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Rack,
    Move,
}

impl Form {
    pub fn new(turn: TypedTurn) -> Self {
        Self { turn, focus: Some(Field::Move) }
    }

    /// Someone who wrote the last rack down will write the next one too.
    pub fn clear(&mut self) {
        self.focus = Some(if self.turn.rack.is_empty() { Field::Move } else { Field::Rack });
        self.turn = TypedTurn::default();
    }

    pub fn set_move(&mut self, mv: &str) {
        (self.turn.mv, self.focus) = (mv.to_owned(), Some(Field::Move));
    }

    /// Whether more than a square has been written.
    pub fn has_move(&self) -> bool {
        self.turn.mv.trim_start().starts_with('-') || self.turn.mv.split_whitespace().count() > 1
    }

    /// Where the word starts, once that is written.
    pub fn start(&self) -> Option<(Square, Direction)> {
        Square::from_coordinate(self.turn.mv.split_whitespace().next()?).ok()
    }

    /// Starts the word on `square`: across, or down if it ran across from there already.
    pub fn point_at(&mut self, square: Square) {
        let turns = self.start() == Some((square, Direction::Across));
        let coordinate = square.coordinate(if turns { Direction::Down } else { Direction::Across });
        let word = self.turn.mv.split_whitespace().nth(usize::from(self.start().is_some()));
        let word = word.filter(|word| !word.starts_with('-')).unwrap_or_default();
        self.set_move(&format!("{coordinate} {word}"));
    }

    /// Returns true if Enter or `button` was pressed.
    pub fn show(&mut self, ui: &mut Ui, row: Rect, alphabet: &Alphabet, button: Button) -> bool {
        let mut row = layout::centered(row, vec2(row.width(), input::HEIGHT));
        let rack = layout::cut_left(&mut row, 104.0, 6.0);
        let [end, score] = [76.0, 68.0].map(|width| layout::cut_right(&mut row, width, 6.0));
        let focus = self.focus.take();
        let mut entered = false;
        for (place, name, text, field) in [
            (rack, "Rack", &mut self.turn.rack, Some(Field::Rack)),
            (row, "8H WORD or -ABC", &mut self.turn.mv, Some(Field::Move)),
            (score, "Score", &mut self.turn.score, None),
        ] {
            let response = match field {
                Some(Field::Move) => panels::move_field(ui, place, name, text),
                _ => layout::within(ui, place, |ui| input::text(ui, name, text, 60)),
            };
            if focus.is_some() && focus == field {
                focus_at_end(&response, text);
            }
            if response.changed() {
                ui.ctx().request_repaint();
            }
            entered |= input::entered(&response);
        }
        self.turn.rack = alphabet.upper_case(&self.turn.rack);
        if entered {
            self.focus = Some(Field::Move);
        }
        button.at(ui, end).clicked() || entered
    }
}

fn focus_at_end(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
    field.request_focus();
}
