//! Reads WordNet's files, whose formats are in its manual pages wndb(5WN) and senseidx(5WN).

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tilery_meanings::PartOfSpeech::{self, Adjective, Adverb, Noun, Verb};

use crate::tables::read_text;

const FILES: [(PartOfSpeech, &str); 4] =
    [(Noun, "noun"), (Verb, "verb"), (Adjective, "adj"), (Adverb, "adv")];

pub struct WordNet {
    /// By part of speech, and within each in WordNet's order of senses.
    pub senses: Vec<WordSense>,
    /// An inflected form and one of its bases.
    pub exceptions: Vec<(PartOfSpeech, String, String)>,
    synsets: HashMap<(&'static str, u32), Synset>,
}

/// One word in one synset.
pub struct WordSense {
    /// In lower case, however the synset spells it.
    pub lemma: String,
    pub part_of_speech: PartOfSpeech,
    pub tag_count: u16,
    offset: u32,
}

/// A set of synonyms, with their definition.
pub struct Synset {
    /// As they are spelled, capitals included.
    pub words: Vec<String>,
    pub gloss: String,
    /// The number of its broad subject, from lexnames(5WN).
    pub lexicographer_file: u8,
    /// Each usage mark's offset among the nouns, with the number of the word that it marks, or 0.
    usage_marks: Vec<(u32, usize)>,
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut wordnet =
            Self { senses: Vec::new(), exceptions: Vec::new(), synsets: HashMap::new() };
        let sense_index = read_text(&folder.join("index.sense"))?;
        let mut senses = (sense_index.lines())
            .map(|line| {
                parse_sense(line).with_context(|| format!("index.sense has the line `{line}`"))
            })
            .collect::<Result<Vec<_>>>()?;
        senses.sort_by_key(|(number, sense)| (sense.part_of_speech as u8, *number));
        wordnet.senses = senses.into_iter().map(|(_, sense)| sense).collect();

        for (part, name) in FILES {
            let data = read_text(&folder.join(format!("data.{name}")))?;
            ensure!(data.contains("WordNet 3.0 Copyright"), "data.{name} is not from WordNet 3.0");
            // The lines of the licence are indented.
            for line in data.lines().filter(|line| !line.starts_with(' ')) {
                let (offset, synset) = parse_synset(line)
                    .with_context(|| format!("data.{name} has the line `{line}`"))?;
                wordnet.synsets.insert((part.name(), offset), synset);
            }
            for line in read_text(&folder.join(format!("{name}.exc")))?.lines() {
                let mut words = line.split_whitespace();
                let form = words.next().unwrap_or_default();
                wordnet.exceptions.extend(words.map(|base| (part, form.into(), base.into())));
            }
        }
        for sense in &wordnet.senses {
            let key = (sense.part_of_speech.name(), sense.offset);
            ensure!(
                wordnet.synsets.contains_key(&key),
                "index.sense does not match the data files"
            );
        }
        Ok(wordnet)
    }

    pub fn synset(&self, sense: &WordSense) -> &Synset {
        &self.synsets[&(sense.part_of_speech.name(), sense.offset)]
    }

    /// The names of the sense's usage marks, such as `slang` or `ethnic_slur`.
    pub fn usage_marks(&self, sense: &WordSense) -> impl Iterator<Item = &str> {
        let synset = self.synset(sense);
        let number = synset.words.iter().position(|word| *word == sense.lemma).map(|at| at + 1);
        (synset.usage_marks.iter())
            .filter(move |&&(_, marked)| marked == 0 || Some(marked) == number)
            .filter_map(|&(offset, _)| self.synsets.get(&(Noun.name(), offset)))
            .flat_map(|mark| mark.words.iter().map(String::as_str))
    }
}

/// A line such as `crane%1:05:00:: 02012849 5 0`, and the sense's number within its part of speech.
fn parse_sense(line: &str) -> Option<(u16, WordSense)> {
    let (lemma, rest) = line.split_once('%')?;
    let [key, offset, number, tag_count] = rest.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let part_of_speech = match key.chars().next()? {
        '1' => Noun,
        '2' => Verb,
        '3' | '5' => Adjective,
        '4' => Adverb,
        _ => return None,
    };
    let (tag_count, offset) = (tag_count.parse().ok()?, offset.parse().ok()?);
    Some((
        number.parse().ok()?,
        WordSense { lemma: lemma.into(), part_of_speech, tag_count, offset },
    ))
}

fn parse_synset(line: &str) -> Option<(u32, Synset)> {
    let (head, gloss) = line.split_once('|')?;
    let mut fields = head.split_whitespace();
    let offset = fields.next()?.parse().ok()?;
    let lexicographer_file = fields.next()?.parse().ok()?;

    let mut words = Vec::new();
    for _ in 0..u8::from_str_radix(fields.nth(1)?, 16).ok()? {
        let (word, _lex_id) = (fields.next()?, fields.next()?);
        // An adjective may end in a note of where it stands, as in `galore(ip)`.
        words.push(word.split('(').next()?.to_owned());
    }
    let mut usage_marks = Vec::new();
    for _ in 0..fields.next()?.parse::<u16>().ok()? {
        let (symbol, target, source_and_target) = (fields.next()?, fields.next()?, fields.nth(1)?);
        if symbol == ";u" {
            let source = usize::from_str_radix(source_and_target.get(..2)?, 16).ok()?;
            usage_marks.push((target.parse().ok()?, source));
        }
    }
    Some((offset, Synset { words, gloss: definition(gloss), lexicographer_file, usage_marks }))
}

/// A gloss without its examples: quotations that follow punctuation, outside any brackets.
fn definition(gloss: &str) -> String {
    let starts_example = |&at: &usize| {
        let before = gloss[..at].trim_end();
        let is_in_brackets = before.matches('(').count() > before.matches(')').count();
        before.ends_with(';') || !is_in_brackets && before.ends_with([':', ',', ')', '.'])
    };
    let end = gloss.match_indices('"').map(|(at, _)| at).step_by(2).find(starts_example);
    let loose_ends = [';', ':', ',', ' '];
    let text = gloss[..end.unwrap_or(gloss.len())].trim_end_matches(loose_ends);
    let mut text = text.trim_end_matches("e.g.").trim_end_matches(loose_ends).replace('`', "'");
    if text.matches('(').count() > text.matches(')').count() {
        text.push(')');
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
