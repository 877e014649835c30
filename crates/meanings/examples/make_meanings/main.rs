//! Makes `data/english.meanings` from WordNet 3.0 and the text files in `data`. The same input gives
//! the same bytes.
//!
//! ```text
//! cargo run -p tilery-meanings --example make_meanings -- /usr/share/wordnet
//! ```

mod abbreviations;
mod entries;
mod offence;
mod pack;
mod tables;
mod wordnet;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use entries::Entries;
use offence::OffenceRules;
use wordnet::WordNet;

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).context("name the folder that holds WordNet's data.noun")?;
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");

    let wordnet = WordNet::read(&PathBuf::from(folder))?;
    let mut entries = Entries::from_wordnet(&wordnet, &OffenceRules::read(&data)?);
    entries.correct(&data.join("sense-marks.tsv"))?;
    entries.replace_exceptions(&data.join("base-forms.tsv"))?;
    for name in ["short-words.tsv", "everyday-words.tsv", "modern-words.tsv"] {
        entries.add_own(&data.join(name))?;
    }

    let lines = entries.into_lines();
    let (file, path) = (pack::pack(&lines)?, data.join("english.meanings"));
    fs::write(&path, &file).with_context(|| format!("writing {}", path.display()))?;
    println!("{}: {} words in {} bytes", path.display(), lines.len(), file.len());
    Ok(())
}
