//! `tilery words`.

use anyhow::Result;

use crate::env::Env;
use crate::text::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say whether each word is in the list
    Check { words: Vec<String> },
}

pub fn run(Command::Check { words }: Command, env: &Env, out: &mut Output) -> Result<()> {
    let lexicon = env.lexicon()?;
    for word in words {
        let valid = lexicon.contains_text(&word);
        out.answer(&serde_json::json!({ "word": word, "valid": valid }), || {
            format!("{word} {valid}")
        })?;
    }
    Ok(())
}
