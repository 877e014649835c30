//! Spelling the word of each line, and accounting for the lines that are left out.
//!
//! Whether `Paris` is a name, or `sea lion` a word with its definition, depends on what the other
//! lines look like. So lines wait in groups, by their case and spacing, until all have been seen.

use std::borrow::Cow;
use std::collections::BTreeMap;

use tilery_tiles::{Letter, TileSet};

use super::cell::{self, Case};
use super::rows::{self, Line};
use super::style::ListStyle;
use crate::lexicon::WordBuffer;
use crate::{Import, Layout, MAX_WORD_LENGTH, MIN_WORD_LENGTH, Skip, SkippedLine};

/// The share of the work that is done once every line is read; compiling is the rest.
const READING: f32 = 0.8;
/// The most characters of a skipped line that are shown.
const SHOWN: usize = 30;

/// A word as it is written, and what the line says of it.
pub(super) struct ListedWord<'a> {
    pub word: &'a str,
    pub definition: Cow<'a, str>,
    /// Whether only a space parts them, so that the line may be a phrase.
    pub is_spaced: bool,
}

impl<'a> ListedWord<'a> {
    pub fn word(word: &'a str) -> Self {
        Self { word, definition: "".into(), is_spaced: false }
    }

    /// The first word of `text`, defined by the rest.
    pub fn at_start(text: &'a str, separator: char) -> Self {
        let parts = |c: char| rows::is_padding(c) || c == separator;
        let text = text.trim_matches(rows::is_padding);
        let (word, after) = text.split_at(text.find(parts).unwrap_or(text.len()));
        let rest = after.trim_start_matches(parts);
        let is_spaced =
            !rest.is_empty() && after[..after.len() - rest.len()].bytes().all(|b| b == b' ');
        Self { word, definition: rest.into(), is_spaced }
    }
}

/// For each reason, how many lines and the first of them.
#[derive(Default)]
struct Skipped(BTreeMap<Skip, (usize, SkippedLine)>);

impl Skipped {
    fn add(&mut self, why: Skip, line: Line) {
        self.0.entry(why).or_insert_with(|| (0, example(line))).0 += 1;
    }

    fn add_many(&mut self, why: Skip, lines: usize, first: SkippedLine) {
        let (count, earliest) = self.0.entry(why).or_insert_with(|| (0, first.clone()));
        *count += lines;
        *earliest = first.min(earliest.clone());
    }
}

fn example(line: Line) -> SkippedLine {
    SkippedLine { number: line.number, text: line.text.trim().chars().take(SHOWN).collect() }
}

/// The lines of one case and spacing, which are kept or left out together.
#[derive(Default)]
struct Group {
    lines: usize,
    /// The lines that are mere numbers, and so say nothing of the list's style.
    numbers: usize,
    first: Option<SkippedLine>,
    words: WordBuffer,
    /// Each with the number of its line.
    definitions: Vec<(usize, (String, String))>,
    skipped: Skipped,
}

/// A word is spelled only once for all its senses, if they follow each other.
struct Spelled {
    written: String,
    case: Case,
    letters: Result<Vec<Letter>, Skip>,
}

/// Takes the lines of a list one by one, and makes the [`Import`] of them.
pub(super) struct WordCollector<'a> {
    tiles: &'a TileSet,
    hook_marks: &'a [char],
    /// By case, and then without and with a space behind the word.
    groups: [[Group; 2]; Case::ALL.len()],
    skipped: Skipped,
    lines: usize,
    entries: usize,
    latest: Spelled,
    progress: &'a mut dyn FnMut(f32),
}

impl<'a> WordCollector<'a> {
    pub fn new(
        tiles: &'a TileSet,
        hook_marks: &'a [char],
        lines: usize,
        progress: &'a mut dyn FnMut(f32),
    ) -> Self {
        let latest =
            Spelled { written: String::new(), case: Case::None, letters: Err(Skip::NoWord) };
        Self {
            tiles,
            hook_marks,
            groups: Default::default(),
            skipped: Default::default(),
            lines,
            entries: 0,
            latest,
            progress,
        }
    }

    pub fn add(&mut self, line: Line, entry: Result<ListedWord, Skip>) {
        if self.entries.is_multiple_of(1 << 14) {
            (self.progress)(
                READING * ((line.number - 1) as f32 / self.lines.max(1) as f32).min(1.0),
            );
        }
        self.entries += 1;
        let entry = match entry {
            Ok(entry) if entry.word.is_empty() => return self.skipped.add(Skip::NoWord, line),
            Ok(entry) => entry,
            Err(why) => return self.skipped.add(why, line),
        };
        let word = cell::bare(entry.word, self.hook_marks);
        if word != self.latest.written {
            self.latest.letters = self.spell(word);
            self.latest.case = Case::of(word);
            word.clone_into(&mut self.latest.written);
        }
        let group = &mut self.groups[self.latest.case as usize][usize::from(entry.is_spaced)];
        group.lines += 1;
        group.numbers += usize::from(word.bytes().all(|byte| byte.is_ascii_digit()));
        group.first.get_or_insert_with(|| example(line));
        match &self.latest.letters {
            Ok(letters) => {
                group.words.push(letters);
                if cell::has_letters(&entry.definition) {
                    let defined =
                        (self.tiles.alphabet().word(letters), on_one_line(entry.definition));
                    group.definitions.push((line.number, defined));
                }
            }
            Err(why) => group.skipped.add(*why, line),
        }
    }

    fn spell(&self, word: &str) -> Result<Vec<Letter>, Skip> {
        let alphabet = self.tiles.alphabet();
        // In a run of words, one may be as long as the file.
        if word.len() > 1000 {
            return Err(Skip::TooLong);
        }
        let letters = alphabet
            .spell(word)
            .map_err(|unknown| Skip::for_character(word, &unknown.0, alphabet))?;
        match letters.len() {
            ..MIN_WORD_LENGTH => Err(Skip::TooShort),
            MIN_WORD_LENGTH..=MAX_WORD_LENGTH => Ok(letters),
            _ => Err(Skip::TooLong),
        }
    }

    /// Decides from the list's style which groups to keep, and compiles their words.
    pub fn finish(mut self, name: &str, layout: Layout) -> Import {
        let worded = |pair: &[Group; 2]| pair.each_ref().map(|group| group.lines - group.numbers);
        let style = ListStyle::of(self.groups.each_ref().map(worded), self.tiles);
        let (mut words, mut definitions) = (WordBuffer::default(), Vec::new());
        for (case, [alone, spaced]) in Case::ALL.into_iter().zip(self.groups) {
            let refusals = [style.refuses(case), style.refuses_spaced(case)];
            for (mut group, refusal) in [alone, spaced].into_iter().zip(refusals) {
                if let Some((why, first)) = refusal.zip(group.first) {
                    self.skipped.add_many(why, group.lines, first);
                    continue;
                }
                words.append(group.words);
                definitions.append(&mut group.definitions);
                for (why, (lines, first)) in group.skipped.0 {
                    self.skipped.add_many(why, lines, first);
                }
            }
        }
        (self.progress)(READING);
        let accepted = words.len();
        let mut import = Import::of(words.compile(name, self.tiles.alphabet()), layout);
        definitions.sort_by_key(|&(line, _)| line);
        import.definitions = definitions.into_iter().map(|(_, defined)| defined).collect();
        for (why, (lines, first)) in self.skipped.0 {
            import.skipped.insert(why, lines);
            import.first_skipped.insert(why, first);
        }
        if accepted > import.kept {
            import.skipped.insert(Skip::Repeated, accepted - import.kept);
        }
        (self.progress)(1.0);
        import
    }
}

fn on_one_line(definition: Cow<str>) -> String {
    if definition.contains('\n') {
        definition.lines().map(str::trim).collect::<Vec<_>>().join(" ")
    } else {
        definition.into_owned()
    }
}
