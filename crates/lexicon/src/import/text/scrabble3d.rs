//! A dictionary of `Scrabble3D`: sections, of which `[Words]` has lines of `WORD=meaning;category`.
//! `[Replace]` names the characters that stand for tiles of several letters, as in `1=CH`.

use super::collector::{ListedWord, WordCollector};
use super::rows;
use crate::{ImportError, Skip};

const ENCRYPTED: ImportError = ImportError::Unsupported(
    "this Scrabble3D dictionary is encrypted: only one with no Key can be read",
);

#[derive(Clone, Copy)]
enum Section {
    Header,
    Replace,
    Categories,
    Words,
}

fn section(line: &str) -> Option<Section> {
    let name = line.trim_matches(rows::is_padding).strip_prefix('[')?.strip_suffix(']')?;
    match name.to_ascii_lowercase().as_str() {
        "header" => Some(Section::Header),
        "replace" => Some(Section::Replace),
        "categories" => Some(Section::Categories),
        "words" => Some(Section::Words),
        _ => None,
    }
}

pub(super) fn recognises(head: &str) -> bool {
    rows::lines(head).any(|line| matches!(section(line.text), Some(Section::Words)))
}

pub(super) fn read(text: &str, collector: &mut WordCollector) -> Result<(), ImportError> {
    let mut current = Section::Header;
    let mut replacements: Vec<(char, &str)> = Vec::new();
    let mut replaced = String::new();
    for line in rows::lines(text) {
        let (key, value) = line.text.split_once('=').unwrap_or((line.text, ""));
        let (key, value) = (key.trim_matches(rows::is_padding), value.trim());
        match (section(line.text), current) {
            (Some(next), _) => current = next,
            (_, Section::Words) if !line.is_comment() => {
                replace(key, &replacements, &mut replaced);
                let is_phrase = replaced.contains(char::is_whitespace);
                let entry =
                    ListedWord { definition: meaning(value).into(), ..ListedWord::word(&replaced) };
                collector.add(line, if is_phrase { Err(Skip::SeveralWords) } else { Ok(entry) });
                continue;
            }
            (_, Section::Header) if key.eq_ignore_ascii_case("key") && !value.is_empty() => {
                return Err(ENCRYPTED);
            }
            (_, Section::Replace) => match key.parse() {
                Ok(character) if replacements.len() < 100 && value.len() <= 16 => {
                    replacements.push((character, value));
                }
                _ if line.is_comment() => {}
                _ => {
                    return Err(ImportError::Unsupported(
                        "each line under [Replace] must be like `1=CH`",
                    ));
                }
            },
            _ => {}
        }
        collector.add(line, Err(Skip::Heading));
    }
    Ok(())
}

fn replace(word: &str, replacements: &[(char, &str)], replaced: &mut String) {
    replaced.clear();
    for character in word.chars() {
        match replacements.iter().find(|&&(stand_in, _)| stand_in == character) {
            Some((_, letters)) => replaced.push_str(letters),
            None => replaced.push(character),
        }
    }
}

fn meaning(value: &str) -> &str {
    let is_category =
        |(_, tail): &(&str, &str)| tail.trim().bytes().all(|byte| byte.is_ascii_digit());
    value.rsplit_once(';').filter(is_category).map_or(value, |(meaning, _)| meaning)
}
