//! The fields in which one turn of a real game is written.

use anyhow::{Context, Result};
use egui::text::{CCursor, CCursorRange};
use egui::{Rect, Response, TextEdit, Ui, vec2};
use tilery_crossword::{Direction, Entry, EntryKind, Record, Square};
use tilery_tiles::Alphabet;

use crate::crossword::panels;
use crate::widgets::{Button, input, layout};

pub struct Form {
    rack: String,
    turn: String,
    /// Empty for the score that the board gives.
    score: String,
    /// The field that gets the keys next.
    focus: Option<Field>,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Rack,
    Turn,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            rack: String::new(),
            turn: String::new(),
            score: String::new(),
            focus: Some(Field::Turn),
        }
    }
}

impl Form {
    /// Someone who wrote the last rack down will write the next one too.
    pub fn clear(&mut self) {
        let focus = Some(if self.rack.is_empty() { Field::Turn } else { Field::Rack });
        *self = Self { focus, ..Self::default() };
    }

    /// Shows the entry `at`, with its score only if that `is_misscored`.
    pub fn fill(&mut self, record: &Record, at: usize, is_misscored: bool) {
        let (entry, view) = (&record.entries[at], record.view(at));
        self.rack = view.tiles.alphabet().write_tiles(&entry.rack);
        self.score = if is_misscored { entry.points.to_string() } else { String::new() };
        self.set_move(&match &entry.kind {
            EntryKind::Move(mv) => view.notation(mv),
            EntryKind::HiddenExchange(count) => format!("-{count}"),
            _ => String::new(),
        });
    }

    pub fn set_move(&mut self, turn: &str) {
        (self.turn, self.focus) = (turn.to_owned(), Some(Field::Turn));
    }

    /// Whether more than a square has been written.
    pub fn has_move(&self) -> bool {
        self.turn.trim_start().starts_with('-') || self.turn.split_whitespace().count() > 1
    }

    /// Where the word starts, once that is written.
    pub fn start(&self) -> Option<(Square, Direction)> {
        Square::from_coordinate(self.turn.split_whitespace().next()?).ok()
    }

    /// Starts the word on `square`: across, or down if it ran across from there already.
    pub fn point_at(&mut self, square: Square) {
        let turns = self.start() == Some((square, Direction::Across));
        let coordinate = square.coordinate(if turns { Direction::Down } else { Direction::Across });
        let word = self.turn.split_whitespace().nth(usize::from(self.start().is_some()));
        let word = word.filter(|word| !word.starts_with('-')).unwrap_or_default();
        self.set_move(&format!("{coordinate} {word}"));
    }

    /// The turn as the line that follows `at` entries.
    pub fn read(&self, record: &Record, at: usize) -> Result<Entry> {
        let mut entry = record.read_turn(at, &self.rack, &self.turn)?;
        let score = self.score.trim();
        if !score.is_empty() {
            entry.points = score
                .parse::<i16>()
                .ok()
                .with_context(|| format!("{score:?} is not a score"))?
                .into();
        }
        Ok(entry)
    }

    /// Returns true if Enter or the button was pressed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        alphabet: &Alphabet,
        verb: &str,
        is_ready: bool,
    ) -> bool {
        let mut row = layout::centered(row, vec2(row.width(), input::HEIGHT));
        let rack = layout::cut_left(&mut row, 104.0, 6.0);
        let [button, score] = [76.0, 68.0].map(|width| layout::cut_right(&mut row, width, 6.0));
        let focus = self.focus.take();
        let mut entered = false;
        for (place, name, text, field) in [
            (rack, "Rack", &mut self.rack, Some(Field::Rack)),
            (row, "8H WORD or -ABC", &mut self.turn, Some(Field::Turn)),
            (score, "Score", &mut self.score, None),
        ] {
            let response = match field {
                Some(Field::Turn) => panels::move_field(ui, place, name, text),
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
        self.rack = alphabet.upper_case(&self.rack);
        if entered {
            self.focus = Some(Field::Turn);
        }
        Button::primary(verb).enabled(is_ready).at(ui, button).clicked() || entered
    }
}

fn focus_at_end(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
    field.request_focus();
}
