//! The lines of a tile-set file that give the rules of its language.

use super::row::{self, Row};
use crate::language::LanguageRules;
use crate::{Rack, TileSet};

pub(super) enum Rule {
    ExchangeMinimum(u8),
    CapitalNouns(bool),
    Spellings { tile: String, others: Vec<String> },
}

impl Rule {
    /// The rule that a row gives, if it starts with the name of one.
    pub fn read(row: &Row) -> Result<Option<Self>, String> {
        let Some((name, values)) = row.fields.split_first().filter(|_| !row.is_comment) else {
            return Ok(None);
        };
        let value = values.join(" ").to_lowercase();
        let rule = match name.trim_end_matches(':').to_lowercase().as_str() {
            "exchange-minimum" => match value.parse() {
                Ok(tiles) if (1..=Rack::SIZE as u8).contains(&tiles) => {
                    Self::ExchangeMinimum(tiles)
                }
                _ => return Err(format!("exchange-minimum is a number from 1 to {}", Rack::SIZE)),
            },
            "capital-nouns" => match value.as_str() {
                "yes" | "true" => Self::CapitalNouns(true),
                "no" | "false" => Self::CapitalNouns(false),
                _ => return Err("capital-nouns is yes or no".to_owned()),
            },
            "spellings" => match values {
                [tile, others @ ..] if !others.is_empty() => {
                    Self::Spellings { tile: tile.clone(), others: others.to_vec() }
                }
                _ => {
                    return Err(
                        "name a tile and its other spellings, as in `spellings: E É È`".into()
                    );
                }
            },
            // Above the tiles, a misspelled rule would otherwise pass for a title.
            other
                if ["exchange", "capital", "spelling"]
                    .iter()
                    .any(|start| other.starts_with(start))
                    && row.fields.iter().take(2).any(|field| field.ends_with(':')) =>
            {
                return Err(
                    "the rules are exchange-minimum, capital-nouns and spellings".to_owned()
                );
            }
            _ => return Ok(None),
        };
        Ok(Some(rule))
    }

    pub fn apply(&self, mut set: TileSet) -> Result<TileSet, String> {
        match self {
            Self::ExchangeMinimum(tiles) => set.language.exchange_minimum = *tiles,
            Self::CapitalNouns(capital) => set.language.capital_nouns = *capital,
            Self::Spellings { tile, others } => {
                let missing = || format!("there is no {:?} tile", row::shortened(tile));
                let letter = set.alphabet.letter(tile).ok_or_else(missing)?;
                let others = others.iter().map(|other| (other, letter));
                set.alphabet = set.alphabet.also_spelling(others).map_err(|e| e.to_string())?;
            }
        }
        Ok(set)
    }
}

/// The lines that give the rules of `set` to a reader that assumes `language`.
pub(crate) fn rule_lines(set: &TileSet, language: LanguageRules) -> Vec<String> {
    let mut lines = Vec::new();
    if set.exchange_minimum() != language.exchange_minimum {
        lines.push(format!("exchange-minimum: {}", set.exchange_minimum()));
    }
    if set.capitalises_nouns() != language.capital_nouns {
        lines
            .push(format!("capital-nouns: {}", if set.capitalises_nouns() { "yes" } else { "no" }));
    }
    for (other, letter) in set.alphabet.other_spellings() {
        lines.push(format!("spellings: {} {other}", set.alphabet.spelling(letter)));
    }
    lines
}
