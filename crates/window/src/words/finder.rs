//! Checking a word, and finding words by their letters or a pattern.

use egui::{Id, ScrollArea, Ui, UiBuilder, vec2};
use tilery_session::wording::{count, sentence};
use tilery_session::words::{Hooks, OpenList};
use tilery_tiles::{Letter, Tile, UnknownLetter};

use super::{Meaning, Row, WordRows};
use crate::widgets::{Button, Cell, input, label, layout};
use crate::{Shell, theme};

const ROW_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Check,
    Anagrams,
    Pattern,
    Twos,
}

#[derive(Default)]
pub struct FinderTab {
    mode: Mode,
    query: String,
    found: Found,
    rows: WordRows,
    meaning: Option<Meaning>,
    has_been_shown: bool,
}

#[derive(Default)]
struct Found {
    /// Whether the word is in the list, when one is being checked.
    is_valid: Option<bool>,
    /// Empty until something is searched for.
    summary: String,
    /// The longest first.
    words: Vec<Vec<Letter>>,
    /// For each row, its word, or the first word of the length that it is the heading of.
    rows: Vec<(usize, RowKind)>,
    /// The tiles that the words are spelled from, if they are anagrams.
    rack: Option<Vec<Tile>>,
}

#[derive(Clone, Copy)]
enum RowKind {
    Heading { words: usize },
    Word,
}

impl Found {
    fn nothing(because: String) -> Self {
        Self { summary: because, ..Self::default() }
    }

    fn words(mut words: Vec<Vec<Letter>>) -> Self {
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let (mut rows, mut first) = (Vec::new(), 0);
        for group in words.chunk_by(|a, b| a.len() == b.len()) {
            rows.push((first, RowKind::Heading { words: group.len() }));
            rows.extend((first..first + group.len()).map(|at| (at, RowKind::Word)));
            first += group.len();
        }
        Self { summary: count(words.len(), "word"), words, rows, ..Self::default() }
    }

    fn row(&self, at: usize, list: &OpenList) -> Row {
        let (word, kind) = self.rows[at];
        let word = &self.words[word];
        match (kind, &self.rack) {
            (RowKind::Heading { words }, _) => {
                Row::Heading(format!("{} letters · {}", word.len(), count(words, "word")))
            }
            (RowKind::Word, None) => Row::of(list.entry(word), Cell::Plain(String::new())),
            (RowKind::Word, Some(rack)) => Row::Word {
                mark: Cell::Plain(String::new()),
                shown: list.spelled_from(word, rack),
                entry: list.entry(word),
            },
        }
    }

    fn hooks(Hooks { checked, front, back, words }: Hooks) -> Self {
        let [front, back] = [front, back]
            .map(|letters| if letters.is_empty() { "none".to_owned() } else { letters.join(" ") });
        let summary = format!("Front hooks: {front}.  Back hooks: {back}.");
        Self { is_valid: Some(checked.is_valid), summary, words, ..Self::default() }
    }
}

impl FinderTab {
    pub fn search(&mut self, list: &OpenList) {
        self.found = self.find(list).unwrap_or_else(|error| Found::nothing(sentence(error)));
        self.rows = WordRows::for_words_of(self.found.words.first().map_or(0, Vec::len));
    }

    fn find(&self, list: &OpenList) -> Result<Found, UnknownLetter> {
        let query = self.query.trim();
        Ok(match self.mode {
            Mode::Twos => Found::words(list.two_letter_words()),
            _ if query.is_empty() => Found::default(),
            Mode::Anagrams => Found {
                rack: Some(list.alphabet().read_tiles(query)?),
                ..Found::words(list.words_from(query)?)
            },
            Mode::Pattern => Found::words(list.matching(query)?),
            Mode::Check if query.contains(['?', '*']) => {
                Found::nothing("For ? and *, choose Anagrams or Pattern.".to_owned())
            }
            Mode::Check => Found::hooks(list.hooks(query)?),
        })
    }

    /// Returns true if a word was hidden.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, list: &OpenList) -> bool {
        let modes = [
            (Mode::Check, "Check and hooks"),
            (Mode::Anagrams, "Anagrams"),
            (Mode::Pattern, "Pattern"),
            (Mode::Twos, "Two-letter words"),
        ];
        let across = if layout::is_narrow(ui.ctx()) { 2 } else { modes.len() };
        let mut changed = false;
        for row in modes.chunks(across) {
            changed |= input::choice(ui, &mut self.mode, row);
        }
        let (prompt, example) = match self.mode {
            Mode::Check => (
                "A word",
                "Type a word to see whether it counts, and what can go before and after it.",
            ),
            Mode::Anagrams => (
                "Letters",
                "Type some letters, with ? for a blank. The longest words come first, between their hooks, with a blank in lower case.",
            ),
            Mode::Pattern => {
                ("A pattern", "? is any letter and * is any run of letters, as in C?T or *ZZ*.")
            }
            Mode::Twos => ("", ""),
        };
        if self.mode != Mode::Twos {
            // A fixed id keeps the focus here when a turned phone changes the rows above.
            let scope = UiBuilder::new().scope_id(Id::unique("query"));
            let field =
                ui.scope_builder(scope, |ui| input::text(ui, prompt, &mut self.query, 31)).inner;
            if changed || !self.has_been_shown {
                field.request_focus();
                self.has_been_shown = true;
            }
            changed |= field.changed();
        }
        if changed {
            self.search(list);
        }
        if self.found.summary.is_empty() {
            label::empty(ui, "Words will appear here", example);
            return false;
        }
        if let Some(valid) = self.found.is_valid {
            let (colors, word) =
                (theme::colors(ui.ctx()), list.alphabet().upper_case(self.query.trim()));
            let (verdict, color) =
                if valid { ("is in", colors.valid) } else { ("is not in", colors.invalid) };
            label::styled(ui, format!("{word} {verdict} the list"), theme::bold(22.0), color);
        }
        label::quiet(ui, &self.found.summary);
        if matches!(self.mode, Mode::Anagrams | Mode::Pattern) {
            return self
                .rows
                .show(ui, shell, list, self.found.rows.len(), |at| self.found.row(at, list));
        }
        if let Some(word) = self.show_found(ui, list) {
            self.meaning = Meaning::of(shell, list.name(), &word);
        }
        Meaning::show(&mut self.meaning, ui, shell)
    }

    /// Shows the words in as many columns as fit, and returns the one that was clicked.
    fn show_found(&self, ui: &mut Ui, list: &OpenList) -> Option<String> {
        let longest = self.found.words.iter().map(Vec::len).max()?;
        let columns = (ui.available_width() / (longest as f32 * 12.0 + 40.0)).max(1.0) as usize;
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 6.0;
        let rows = self.found.words.len().div_ceil(columns);
        let height = layout::touchable(ui.ctx(), ROW_HEIGHT);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, rows, |ui, in_view| {
            for words in self.found.words.chunks(columns).skip(in_view.start).take(in_view.len()) {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
                for (word, place) in words.iter().zip(layout::columns(row, columns, 6.0)) {
                    let word = list.spelled(word);
                    if Button::new(&word).at(ui, place).clicked() {
                        clicked = Some(word);
                    }
                }
            }
        });
        clicked
    }
}
