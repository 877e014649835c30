//! Gathers what is stored under each word, and writes it as `src/entry.rs` describes.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use tilery_meanings::PartOfSpeech;

use crate::abbreviations::is_abbreviation;
use crate::offence::OffenceRules;
use crate::tables::{for_each_row, part_of_speech};
use crate::wordnet::WordNet;

/// How many of WordNet's senses a word keeps in each part of speech. A rare word is never tagged.
const SENSES_OF_COMMON_WORD: usize = 3;
const SENSES_OF_RARE_WORD: usize = 2;
const OFFENSIVE_SENSES: usize = 1;
/// After this many bytes, a gloss ends at its next semicolon.
const LONG_ENOUGH: usize = 60;

#[derive(Default)]
pub struct Entries(BTreeMap<String, Entry>);

#[derive(Default)]
struct Entry {
    own: Vec<Sense>,
    wordnet: Vec<Sense>,
    exceptions: Vec<(PartOfSpeech, String)>,
}

struct Sense {
    part: PartOfSpeech,
    gloss: String,
    tag_count: u16,
    is_offensive: bool,
    takes_endings: bool,
}

fn is_playable(word: &str) -> bool {
    (2..=15).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Leaves out the later clauses of a long gloss, which tell where a plant grows and the like.
fn shortened(gloss: &str) -> &str {
    let is_good_end = |&at: &usize| {
        at >= LONG_ENOUGH && gloss[..at].matches('(').count() == gloss[..at].matches(')').count()
    };
    let end = gloss.match_indices(';').map(|(at, _)| at).find(is_good_end);
    &gloss[..end.unwrap_or(gloss.len())]
}

impl Entries {
    pub fn from_wordnet(wordnet: &WordNet, rules: &OffenceRules) -> Self {
        let mut entries = Self::default();
        for sense in wordnet.senses.iter().filter(|sense| is_playable(&sense.lemma)) {
            let synset = wordnet.synset(sense);
            // The index is all in lower case. Only the synset tells "crane" from "Crane".
            if synset.words.contains(&sense.lemma) && !is_abbreviation(&sense.lemma, synset) {
                entries.entry(&sense.lemma).wordnet.push(Sense {
                    part: sense.part_of_speech,
                    gloss: shortened(&synset.gloss).to_owned(),
                    tag_count: sense.tag_count,
                    is_offensive: rules.is_offensive(wordnet, sense),
                    takes_endings: true,
                });
            }
        }
        for (part, form, base) in &wordnet.exceptions {
            if form.bytes().all(|byte| byte.is_ascii_lowercase()) && is_playable(base) {
                entries.entry(form).exceptions.push((*part, base.clone()));
            }
        }
        entries
    }

    fn entry(&mut self, word: &str) -> &mut Entry {
        self.0.entry(word.to_owned()).or_default()
    }

    /// Marks or drops senses of WordNet's, which are named by the start of their gloss.
    pub fn correct(&mut self, path: &Path) -> Result<()> {
        for_each_row(path, |row| {
            let (word, mark, start) = match *row {
                [word, mark] => (word, mark, ""),
                [word, mark, start] => (word, mark, start),
                _ => bail!("expected a word, a mark and perhaps a gloss"),
            };
            let senses = &mut self.entry(word).wordnet;
            let is_meant = |sense: &Sense| sense.gloss.starts_with(start);
            ensure!(senses.iter().any(is_meant), "no sense of `{word}` starts so");
            match mark {
                "dropped" => senses.retain(|sense| !is_meant(sense)),
                "offensive" | "innocent" => {
                    for sense in senses.iter_mut().filter(|sense| is_meant(sense)) {
                        sense.is_offensive = mark == "offensive";
                    }
                }
                _ => bail!("`{mark}` is not a mark"),
            }
            Ok(())
        })
    }

    pub fn replace_exceptions(&mut self, path: &Path) -> Result<()> {
        for_each_row(path, |row| {
            let [word, part, bases] = *row else {
                bail!("expected a word, a part of speech and base forms")
            };
            let (part, exceptions) = (part_of_speech(part)?, &mut self.entry(word).exceptions);
            exceptions.retain(|(other, _)| *other != part);
            exceptions.extend(bases.split(' ').map(|base| (part, base.to_owned())));
            Ok(())
        })
    }

    pub fn add_own(&mut self, path: &Path) -> Result<()> {
        for_each_row(path, |row| {
            let [word, part, gloss, ref marks @ ..] = *row else {
                bail!("expected a word, a part of speech and a meaning")
            };
            ensure!(is_playable(word), "`{word}` is not 2 to 15 lower-case letters");
            ensure!(!gloss.is_empty(), "the meaning is empty");
            for mark in marks {
                ensure!(["offensive", "uninflected"].contains(mark), "`{mark}` is not a mark");
            }
            self.entry(word).own.push(Sense {
                part: part_of_speech(part)?,
                gloss: gloss.to_owned(),
                tag_count: 0,
                is_offensive: marks.contains(&"offensive"),
                takes_endings: !marks.contains(&"uninflected"),
            });
            Ok(())
        })
    }

    /// Each word with its fields, in alphabetical order.
    pub fn into_lines(self) -> Vec<(String, String)> {
        let lines = self.0.into_iter().map(|(word, entry)| (word, entry.into_fields().join("\t")));
        lines.filter(|(_, fields)| !fields.is_empty()).collect()
    }
}

impl Entry {
    fn into_fields(mut self) -> Vec<String> {
        // In an inflection, our senses must outrank WordNet's in the same part of speech.
        for own in &mut self.own {
            let rivals = self.wordnet.iter().filter(|sense| sense.part == own.part);
            own.tag_count =
                rivals.map(|sense| sense.tag_count).max().unwrap_or(0).saturating_add(1);
        }
        let mut fields: Vec<String> = self.own.iter().map(|sense| sense.field("*")).collect();

        let is_common = self.wordnet.iter().any(|sense| sense.tag_count > 0);
        let usual_room = if is_common { SENSES_OF_COMMON_WORD } else { SENSES_OF_RARE_WORD };
        self.wordnet.sort_by_key(|sense| sense.is_offensive);
        for (index, sense) in self.wordnet.iter().enumerate() {
            let is_alike = |other: &&Sense| {
                other.part == sense.part && other.is_offensive == sense.is_offensive
            };
            let room = if sense.is_offensive { OFFENSIVE_SENSES } else { usual_room };
            if self.wordnet[..index].iter().filter(is_alike).count() < room {
                fields.push(sense.field(""));
            }
        }
        fields.extend(self.exceptions.iter().map(|(part, base)| format!("{part}={base}")));
        fields
    }
}

impl Sense {
    fn field(&self, source_mark: &str) -> String {
        let offensive = if self.is_offensive { "!" } else { "" };
        let uninflected = if self.takes_endings { "" } else { "." };
        let count = if self.tag_count > 0 { self.tag_count.to_string() } else { String::new() };
        format!("{}{source_mark}{offensive}{uninflected}{count} {}", self.part, self.gloss)
    }
}
