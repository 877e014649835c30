//! Reads WordNet's own files, where they are installed.
//!
//! For each part of speech there is an index of base forms, whose lines end with the offsets of their
//! senses in a data file, and a list of irregular forms.

use std::io::BufRead;
use std::path::PathBuf;

use crate::files::Files;
use crate::platform::{LONGEST_LINE, Place};

/// Where in the data folder a player can put WordNet.
pub const OWN_WORDNET_FOLDER: &str = "wordnet";
const SENSES_PER_FORM: usize = 2;

struct PartOfSpeech {
    file: &'static str,
    name: &'static str,
    /// Regular endings, each with what the base form has in its place.
    endings: &'static [(&'static str, &'static str)],
}

const PARTS_OF_SPEECH: [PartOfSpeech; 4] = [
    PartOfSpeech {
        file: "noun",
        name: "noun",
        endings: &[
            ("s", ""),
            ("ses", "s"),
            ("xes", "x"),
            ("zes", "z"),
            ("ches", "ch"),
            ("shes", "sh"),
            ("men", "man"),
            ("ies", "y"),
        ],
    },
    PartOfSpeech {
        file: "verb",
        name: "verb",
        endings: &[
            ("s", ""),
            ("ies", "y"),
            ("es", ""),
            ("ed", "e"),
            ("ed", ""),
            ("ing", "e"),
            ("ing", ""),
        ],
    },
    PartOfSpeech {
        file: "adj",
        name: "adjective",
        endings: &[("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    },
    PartOfSpeech { file: "adv", name: "adverb", endings: &[] },
];

pub struct WordNet<'a> {
    files: &'a Files,
    folder: PathBuf,
}

impl<'a> WordNet<'a> {
    pub fn find(files: &'a Files) -> Option<Self> {
        let mut folders = files.folders_for(Place::WordNet).into_iter();
        let folder = folders.find(|folder| files.is_file(&folder.join("index.noun")))?;
        Some(Self { files, folder })
    }

    /// The commonest senses of a lower-case word, or of the word that it is a form of.
    pub fn senses(&self, word: &str) -> Vec<String> {
        PARTS_OF_SPEECH
            .iter()
            .flat_map(|part| self.senses_as(word, part).unwrap_or_default())
            .collect()
    }

    fn senses_as(&self, word: &str, part: &PartOfSpeech) -> Option<Vec<String>> {
        let read = |name: String| {
            String::from_utf8(self.files.read_own(&self.folder.join(name)).ok()?).ok()
        };
        let (index, irregular) =
            (read(format!("index.{}", part.file))?, read(format!("{}.exc", part.file)));
        // The index has base forms only, so GEESE is looked up as GOOSE, and FLIES as FLY.
        let irregular = irregular.as_deref().and_then(|list| entry(list, word)?.split(' ').nth(1));
        let regular = part
            .endings
            .iter()
            .filter_map(|(end, base)| Some(word.strip_suffix(end)?.to_owned() + base));
        let mut forms = [word].into_iter().chain(irregular).map(String::from).chain(regular);
        let (base, line) = forms.find_map(|form| entry(&index, &form).map(|line| (form, line)))?;

        // The third field counts the senses, and the line ends with the byte offset of each.
        let fields: Vec<&str> = line.split_whitespace().collect();
        let senses = fields.get(2)?.parse().ok()?;
        let offsets = &fields[fields.len().checked_sub(senses)?..];
        let glosses =
            offsets.iter().take(SENSES_PER_FORM).filter_map(|offset| self.gloss(part, offset));
        Some(glosses.map(|gloss| format!("{base} ({}): {gloss}", part.name)).collect())
    }

    /// A sense's definition, without the examples that follow it.
    fn gloss(&self, part: &PartOfSpeech, offset: &str) -> Option<String> {
        let (data, start) = (self.folder.join(format!("data.{}", part.file)), offset.parse().ok()?);
        let end = u64::saturating_add(start, LONGEST_LINE as u64);
        let line = self.files.read_own_range(&data, start..end).ok()?.lines().next()?.ok()?;
        Some(line.split_once("| ")?.1.split("; \"").next()?.trim().to_owned())
    }
}

/// The line of `list` whose first field is `word`.
fn entry<'a>(list: &'a str, word: &str) -> Option<&'a str> {
    let is_entry = |line: &&str| line.strip_prefix(word).is_some_and(|rest| rest.starts_with(' '));
    list.lines().find(is_entry).filter(|_| !word.is_empty())
}
