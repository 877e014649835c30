//! What an import found, in words. The file's own text in them is safe to print.

use tilery_lexicon::{Column, ColumnSample, Import, Layout};
use tilery_store::words::WordList;

use crate::wording::{count, plain, thousands};

/// How many words a sample shows.
const SAMPLE: usize = 10;
/// The most characters that are quoted of a definition, and of a cell.
const QUOTED_DEFINITION: usize = 60;
const QUOTED_CELL: usize = 16;

pub const STEMS_ONLY: &str =
    "This Hunspell file holds stems only: their endings are in the .aff file, which is not read.";

/// Words from the first to the last, evenly spread.
pub fn sample(import: &Import) -> Vec<String> {
    let mut places = (0..SAMPLE).map(|step| step * (import.kept - 1) / (SAMPLE - 1)).peekable();
    let (mut words, mut place) = (Vec::new(), 0);
    import.lexicon.for_each_word(|word| {
        if places.peek() == Some(&place) {
            words.push(import.lexicon.alphabet().word(word));
            while places.next_if_eq(&place).is_some() {}
        }
        place += 1;
    });
    words
}

/// How many words were found, and where.
pub fn found(import: &Import, tiles: &str) -> String {
    let numbered = format!(", with its letters in the order of the {} tiles", plain(tiles));
    let place = match import.layout {
        Layout::Column(1) => String::new(),
        Layout::Column(number) => format!(" in column {number}"),
        Layout::EveryWord => ", several to a line".to_owned(),
        Layout::Hunspell => " in a Hunspell dictionary".to_owned(),
        Layout::Scrabble3d => " in a Scrabble3D dictionary".to_owned(),
        Layout::Zyzzyva => " beside alphagrams or hooks".to_owned(),
        Layout::Kwg | Layout::OldDawg => format!(" in a word graph{numbered}"),
        _ => " in a word graph".to_owned(),
    };
    format!("Found {}{place}:", count(import.kept, "word"))
}

/// The first definition, and why the rest of the file was skipped.
pub fn details(import: &Import) -> Vec<String> {
    let definition = (import.definitions.first()).map(|(word, meaning)| {
        format!("{word} is defined as \"{}\".", quoted(meaning, QUOTED_DEFINITION))
    });
    let counts_words =
        matches!(import.layout, Layout::EveryWord | Layout::Kwg | Layout::Dawg | Layout::OldDawg);
    let skipped = import.skipped.iter().map(|(why, &number)| {
        let first = (import.first_skipped.get(why)).map(|line| {
            format!(
                " (line {}: \"{}\")",
                thousands(line.number),
                plain(&line.text.replace(['\t', '\n'], " "))
            )
        });
        let number = count(number, if counts_words { "word" } else { "line" });
        format!("Skipped {number}: {why}{}.", first.unwrap_or_default())
    });
    let stems = import.stems_only.then(|| STEMS_ONLY.to_owned());
    definition.into_iter().chain(skipped).chain(stems).collect()
}

/// What to say once the list is on the disk.
pub fn kept(import: &Import) -> String {
    let mut defined: Vec<&str> = import.definitions.iter().map(|(word, _)| word.as_str()).collect();
    defined.sort_unstable();
    defined.dedup();
    let defined = match defined.len() {
        0 => String::new(),
        defined => format!(", {} of them with a definition", thousands(defined)),
    };
    format!("Kept {} as {}{defined}.", count(import.kept, "word"), import.lexicon.name())
}

/// A column by how it begins: `column 2 (lemma: apple, run, dog)`.
pub fn column(column: &Column, samples: &[ColumnSample]) -> String {
    let Some(sample) = samples.iter().find(|sample| *column == Column::Number(sample.number))
    else {
        return if *column == Column::All {
            "every word of each line".to_owned()
        } else {
            format!("column {column}")
        };
    };
    let heading = sample.heading.as_ref().map(|heading| quoted(heading, QUOTED_CELL) + ": ");
    let cells: Vec<String> = sample.cells.iter().map(|cell| quoted(cell, QUOTED_CELL)).collect();
    format!("column {column} ({}{})", heading.unwrap_or_default(), cells.join(", "))
}

fn quoted(text: &str, most: usize) -> String {
    let start: String = text.chars().take(most).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    plain(&start.replace(['\t', '\n'], " ")) + more
}

pub fn replaces(old: &WordList) -> String {
    format!("This replaces the list {}, of {}.", plain(&old.name), count(old.words, "word"))
}
