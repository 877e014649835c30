//! Decides which of WordNet's senses are slurs, obscene or sexual.

use std::path::Path;

use anyhow::{Result, bail};

use crate::tables::for_each_row;
use crate::wordnet::{WordNet, WordSense};

const OFFENSIVE_USAGE: [&str; 3] = ["disparagement", "ethnic_slur", "obscenity"];

/// Phrases that give a gloss away, and innocent phrases that contain them.
#[derive(Default)]
pub struct OffenceRules {
    offensive: Vec<String>,
    innocent: Vec<String>,
}

impl OffenceRules {
    pub fn read(data: &Path) -> Result<Self> {
        let mut rules = Self::default();
        for_each_row(&data.join("gloss-phrases.tsv"), |row| {
            match *row {
                ["offensive", phrase] => rules.offensive.push(format!(" {phrase}")),
                ["innocent", phrase] => rules.innocent.push(format!(" {phrase}")),
                _ => bail!("expected `offensive` or `innocent`, and a phrase"),
            }
            Ok(())
        })?;
        Ok(rules)
    }

    pub fn is_offensive(&self, wordnet: &WordNet, sense: &WordSense) -> bool {
        wordnet.usage_marks(sense).any(|mark| OFFENSIVE_USAGE.contains(&mark))
            || self.is_offensive_gloss(&wordnet.synset(sense).gloss)
    }

    fn is_offensive_gloss(&self, gloss: &str) -> bool {
        // With a space before each word, "sex" does not match "Essex".
        let text = format!(" {gloss} ").to_lowercase().replace(|c: char| !c.is_alphabetic(), " ");
        let has = |phrases: &[String]| phrases.iter().any(|phrase| text.contains(phrase));
        has(&self.offensive) && !has(&self.innocent)
    }
}
