//! Checking a word, and finding words by their letters or a pattern.

use egui::{ScrollArea, Ui, vec2};
use tilery_lexicon::{Lexicon, Slot};
use tilery_session::wording::{count, sentence};
use tilery_tiles::{Letter, LetterSet, UnknownLetter};

use super::Meaning;
use crate::widgets::{Button, input, label, layout};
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
pub struct Finder {
    mode: Mode,
    query: String,
    /// Whether the word is in the list, when one is being checked.
    verdict: Option<bool>,
    summary: String,
    found: Vec<Vec<Letter>>,
    meaning: Option<Meaning>,
    has_been_shown: bool,
}

impl Finder {
    pub fn search(&mut self, lexicon: &Lexicon) {
        self.verdict = None;
        (self.summary, self.found) =
            self.find(lexicon).unwrap_or_else(|error| (sentence(error), Vec::new()));
    }

    fn find(&mut self, lexicon: &Lexicon) -> Result<(String, Vec<Vec<Letter>>), UnknownLetter> {
        let (alphabet, query) = (lexicon.alphabet(), self.query.trim());
        let found = match self.mode {
            Mode::Twos => lexicon.matches(&[Slot::Any; 2]),
            _ if query.is_empty() => return Ok(Default::default()),
            Mode::Anagrams => lexicon.words_from(&alphabet.read_tiles(query)?),
            Mode::Pattern => lexicon.matches(&Slot::parse(query, alphabet)?),
            Mode::Check if query.contains(['?', '*']) => {
                return Ok(("For ? and *, choose Anagrams or Pattern.".to_owned(), Vec::new()));
            }
            Mode::Check => return Ok(self.check(lexicon, &alphabet.spell(query)?)),
        };
        Ok((count(found.len(), "word"), found))
    }

    /// The word's hooks as a sentence, and the word with those that they make.
    fn check(&mut self, lexicon: &Lexicon, word: &[Letter]) -> (String, Vec<Vec<Letter>>) {
        let (valid, hooks) = (lexicon.contains(word), lexicon.hooks(word));
        self.verdict = Some(valid);
        let listed = |set: LetterSet| {
            let letters: Vec<_> = set.iter().map(|l| lexicon.alphabet().spelling(l)).collect();
            if letters.is_empty() { "none".to_owned() } else { letters.join(" ") }
        };
        let summary =
            format!("Front hooks: {}.  Back hooks: {}.", listed(hooks.front), listed(hooks.back));
        let front = hooks.front.iter().map(|letter| [&[letter], word].concat());
        let back = hooks.back.iter().map(|letter| [word, &[letter]].concat());
        (summary, valid.then(|| word.to_vec()).into_iter().chain(front).chain(back).collect())
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, lexicon: &Lexicon) {
        let modes = [
            (Mode::Check, "Check and hooks"),
            (Mode::Anagrams, "Anagrams"),
            (Mode::Pattern, "Pattern"),
            (Mode::Twos, "Two-letter words"),
        ];
        let mut changed = input::choice(ui, &mut self.mode, &modes);
        let (prompt, example) = match self.mode {
            Mode::Check => (
                "A word",
                "Type a word to see whether it counts, and what can go before and after it.",
            ),
            Mode::Anagrams => {
                ("Letters", "Type some letters, with ? for a blank. The longest words come first.")
            }
            Mode::Pattern => {
                ("A pattern", "? is any letter and * is any run of letters, as in C?T or *ZZ*.")
            }
            Mode::Twos => ("", ""),
        };
        if self.mode != Mode::Twos {
            let field = input::text(ui, prompt, &mut self.query, 31);
            if changed || !std::mem::replace(&mut self.has_been_shown, true) {
                field.request_focus();
            }
            changed |= field.changed();
        }
        if changed {
            self.search(lexicon);
        }
        if self.summary.is_empty() {
            return label::empty(ui, "Words will appear here", example);
        }
        if let Some(valid) = self.verdict {
            let (colors, word) =
                (theme::colors(ui.ctx()), lexicon.alphabet().upper_case(self.query.trim()));
            let (verdict, color) =
                if valid { ("is in", colors.valid) } else { ("is not in", colors.invalid) };
            label::styled(ui, format!("{word} {verdict} the list"), theme::bold(22.0), color);
        }
        label::quiet(ui, &self.summary);
        if let Some(word) = self.show_found(ui, lexicon) {
            self.meaning = Some(Meaning::of(shell, lexicon.name(), lexicon.alphabet(), &word));
        }
        Meaning::show(&mut self.meaning, ui);
    }

    /// Shows the words in as many columns as fit, and returns the one that was clicked.
    fn show_found(&self, ui: &mut Ui, lexicon: &Lexicon) -> Option<String> {
        let longest = self.found.iter().map(Vec::len).max()?;
        let columns = (ui.available_width() / (longest as f32 * 12.0 + 40.0)).max(1.0) as usize;
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 6.0;
        let rows = self.found.len().div_ceil(columns);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows, |ui, in_view| {
            for words in self.found.chunks(columns).skip(in_view.start).take(in_view.len()) {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                for (word, place) in words.iter().zip(layout::columns(row, columns, 6.0)) {
                    let word = lexicon.alphabet().word(word);
                    if Button::new(&word).at(ui, place).clicked() {
                        clicked = Some(word);
                    }
                }
            }
        });
        clicked
    }
}
