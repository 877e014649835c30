//! Words in rows, each between its hooks and with its meaning. A click gives the whole meaning.

use std::cell::RefCell;
use std::collections::HashMap;

use egui::Ui;
use tilery_session::words::{Entry, OpenList};

use super::Meaning;
use crate::crossword::legible;
use crate::widgets::{Cell, Column, Table, layout};
use crate::{Shell, theme};

/// A narrower list has no room for a meaning beside its word.
const WIDE: f32 = 620.0;
/// About how wide a character of a meaning is.
const CHARACTER_WIDTH: f32 = 7.6;
const LETTER_WIDTH: f32 = 12.0;
/// The part of a wide row that a meaning has at least.
const MEANING_SHARE: f32 = 0.42;

#[derive(Default)]
pub struct WordRows {
    /// The first meaning of each word that has been in view.
    meanings: RefCell<HashMap<String, String>>,
    dialog: Option<Meaning>,
    /// The letters of the longest word that it has. Its column leaves the rest to the hooks.
    longest: usize,
}

pub enum Row {
    Heading(String),
    /// `shown` is the word with any blanks in lower case. `mark` is a few characters before it.
    Word {
        mark: Cell,
        shown: String,
        entry: Entry,
    },
}

impl Row {
    pub fn of(entry: Entry, mark: Cell) -> Self {
        Self::Word { mark, shown: entry.word.clone(), entry }
    }
}

impl WordRows {
    pub fn for_words_of(longest: usize) -> Self {
        Self { longest, ..Self::default() }
    }

    /// Fills what is left of `ui` with that many rows. Returns true if the player has just hidden a word.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        list: &OpenList,
        count: usize,
        row: impl Fn(usize) -> Row,
    ) -> bool {
        let (width, is_narrow) = (ui.available_width(), layout::is_narrow(ui.ctx()));
        let has_column = !is_narrow && width >= WIDE;
        let room =
            (if has_column { width * MEANING_SHARE } else { width } / CHARACTER_WIDTH) as usize;
        let meaning = |word: &str| {
            let look_up = || shell.services.words.first_meaning(list, word).unwrap_or_default();
            shortened(
                self.meanings.borrow_mut().entry(word.to_owned()).or_insert_with(look_up),
                room,
            )
        };
        let note = |at| match row(at) {
            Row::Word { entry, .. } => meaning(&entry.word),
            Row::Heading(_) => String::new(),
        };
        let columns = [
            Column::left("", 0.1).at_least(if count < 1000 { 26.0 } else { 44.0 }),
            Column::right("", 1.0),
            Column::left("", 0.1).at_least(LETTER_WIDTH * self.longest as f32),
            Column::left("", 1.0),
            if has_column {
                Column::left("", 0.1).at_least(width * MEANING_SHARE)
            } else {
                Column::left("", 0.0)
            },
        ];
        let accent = theme::colors(ui.ctx()).accent;
        let cells = |at| match row(at) {
            Row::Heading(text) => [
                Cell::Colored(text, accent),
                Cell::Merged,
                Cell::Merged,
                Cell::Merged,
                Cell::Merged,
            ],
            Row::Word { mark, shown, entry } => [
                mark,
                Cell::Quiet(entry.front),
                Cell::Strong(legible::word(&shown)),
                Cell::Quiet(entry.back),
                Cell::Quiet(if has_column { meaning(&entry.word) } else { String::new() }),
            ],
        };
        let table = Table::new("words", columns).row_height(32.0).selectable(None);
        let table = if has_column { table } else { table.with_note(&note) };
        if let Some(Row::Word { entry, .. }) = table.show(ui, count, cells).clicked.map(&row) {
            self.dialog = Meaning::of(shell, list.name(), &entry.word);
        }
        Meaning::show(&mut self.dialog, ui, shell)
    }
}

/// The words of `text` that fit in that many characters.
fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    let start: String = text.chars().take(most).collect();
    format!("{}…", start.rsplit_once(' ').map_or(start.as_str(), |(words, _)| words))
}
