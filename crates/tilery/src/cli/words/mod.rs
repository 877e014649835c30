//! `tilery words`: checking, finding, adding and importing words.

mod import;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use tilery_lexicon::{Lexicon, Slot};
use tilery_session::env::Env;
use tilery_session::wording::{plain, thousands};
use tilery_session::words::import as word_lists;
use tilery_session::words::meanings;
use tilery_tiles::{Letter, LetterSet};

use crate::text::Align::{Left, Right};
use crate::text::{self, Columns, Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say whether each word is in the list; exit with 1 if any is not
    Check(Words),
    /// The words that use all these letters; ? is a blank
    Anagram {
        letters: String,
        /// Also the words that use only some of them
        #[arg(long)]
        all: bool,
    },
    /// The words that fit a pattern: ? is any letter, * any run of letters
    Pattern { pattern: String },
    /// The letters that make another word in front of each word, and behind it
    Hooks(Words),
    /// The words of two letters
    Twos,
    /// What each word means
    Define(Words),
    /// Add words of your own to the list, for both word games
    Add(Words),
    /// Take words out of the list, for both word games
    Remove(Words),
    /// The words that you added to the list or took out
    Own,
    /// The word lists
    List,
    /// Import a word list from a text file, a .kwg or a .dawg
    Import(import::Arguments),
    /// Delete an imported word list
    Delete { name: String },
}

#[derive(clap::Args)]
pub struct Words {
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
}

pub fn run(command: Command, env: &Env, out: &mut Output) -> Result<()> {
    match command {
        Command::Check(Words { words }) => check(&words, &env.lexicon()?, out),
        Command::Anagram { letters, all } => {
            let lexicon = env.lexicon()?;
            let tiles = lexicon.alphabet().read_tiles(&letters)?;
            let found = if all { lexicon.words_from(&tiles) } else { lexicon.anagrams(&tiles) };
            list_words(&found, &lexicon, out)
        }
        Command::Pattern { pattern } => {
            let lexicon = env.lexicon()?;
            list_words(&lexicon.matches(&Slot::parse(&pattern, lexicon.alphabet())?), &lexicon, out)
        }
        Command::Twos => {
            let lexicon = env.lexicon()?;
            list_words(&lexicon.matches(&[Slot::Any; 2]), &lexicon, out)
        }
        Command::Hooks(words) => {
            let lexicon = env.lexicon()?;
            words.answer_each(out, |word| hooks(word, &lexicon))
        }
        Command::Define(words) => words.answer_each(out, |word| {
            let senses = meanings::describe(env, env.word_list(), word)?;
            let word = env.lexicon()?.alphabet().upper_case(word);
            let lines: Vec<_> = senses.iter().map(|sense| text::wrap(sense, "- ")).collect();
            Ok((
                json!({ "word": word, "meanings": senses }),
                format!("{}\n{}", plain(&word), lines.join("\n")),
            ))
        }),
        Command::Add(words) => change(words, true, env, out),
        Command::Remove(words) => change(words, false, env, out),
        Command::Own => own(env, out),
        Command::List => lists(env, out),
        Command::Import(arguments) => import::run(&arguments, env, out),
        Command::Delete { name } => {
            env.store_on_disk()?.delete_word_list(&name)?;
            out.answer(&json!({ "deleted": name }), || format!("Deleted {}.", plain(&name)))
        }
    }
}

/// One answer, as JSON and for people.
type Answer = (serde_json::Value, String);

impl Words {
    fn answer_each(
        self,
        out: &mut Output,
        mut answer: impl FnMut(&str) -> Result<Answer>,
    ) -> Result<()> {
        self.words.iter().try_for_each(|word| match answer(word) {
            Ok((json, for_people)) => out.answer(&json, || for_people),
            Err(error) => out.refuse(error),
        })
    }
}

#[derive(Serialize)]
struct Validity {
    word: String,
    valid: bool,
}

fn check(words: &[String], lexicon: &Lexicon, out: &mut Output) -> Result<()> {
    for typed in words {
        let letters = lexicon.alphabet().spell(typed.trim()).ok();
        let valid = letters.as_ref().is_some_and(|letters| lexicon.contains(letters));
        let word = letters.map_or_else(
            || lexicon.alphabet().upper_case(typed),
            |letters| lexicon.alphabet().word(&letters),
        );
        let verdict =
            format!("{} is {}in the list.", plain(&word), if valid { "" } else { "not " });
        out.answer(&Validity { word, valid }, || verdict)?;
        if !valid {
            out.fail_quietly();
        }
    }
    Ok(())
}

fn list_words(found: &[Vec<Letter>], lexicon: &Lexicon, out: &Output) -> Result<()> {
    let words: Vec<String> = found.iter().map(|word| lexicon.alphabet().word(word)).collect();
    out.answers(words.iter().map(|word| json!({ "word": word })), || match words.as_slice() {
        [] => "No word in the list fits.".to_owned(),
        words => words.join("\n"),
    })
}

fn hooks(typed: &str, lexicon: &Lexicon) -> Result<Answer> {
    let alphabet = lexicon.alphabet();
    let letters = alphabet.spell(typed)?;
    let (word, hooks) = (alphabet.word(&letters), lexicon.hooks(&letters));
    let spelled =
        |set: LetterSet| set.iter().map(|letter| alphabet.spelling(letter)).collect::<Vec<_>>();
    let (front, back) = (spelled(hooks.front), spelled(hooks.back));
    let listed =
        |letters: &[&str]| if letters.is_empty() { "none".to_owned() } else { letters.join(" ") };
    let for_people = format!("{word}\n  In front: {}\n  Behind: {}", listed(&front), listed(&back));
    Ok((
        json!({ "word": word, "valid": lexicon.contains(&letters), "front": front, "back": back }),
        for_people,
    ))
}

fn change(words: Words, present: bool, env: &Env, out: &mut Output) -> Result<()> {
    let (store, mut lexicon) = (env.store_on_disk()?, env.lexicon()?);
    words.answer_each(out, |typed| {
        let word = word_lists::set_own_word(&store, &mut lexicon, typed, present)?;
        let for_people =
            format!("{word} is {} the list.", if present { "now in" } else { "no longer in" });
        Ok((json!(Validity { word, valid: present }), for_people))
    })
}

fn own(env: &Env, out: &Output) -> Result<()> {
    let own = env.store()?.own_words(env.lexicon()?.name())?;
    out.answers(own.iter().map(|own| Validity { word: own.word.clone(), valid: own.present }), || {
        if own.is_empty() {
            return "Words that you change with `words add` and `words remove` will appear here.".into();
        }
        let rows = own.iter().map(|own| [own.word.clone(), if own.present { "added" } else { "removed" }.into()]);
        Columns::new([("Word", Left), ("Change", Left)], rows).to_string()
    })
}

fn lists(env: &Env, out: &Output) -> Result<()> {
    let lists = env.store()?.word_lists()?;
    let json = lists
        .iter()
        .map(|list| json!({ "name": list.name, "tiles": list.tiles, "words": list.words }));
    out.answers(json, || {
        let rows =
            lists.iter().map(|list| [list.name.clone(), list.tiles.clone(), thousands(list.words)]);
        Columns::new([("Name", Left), ("Tiles", Left), ("Words", Right)], rows).to_string()
    })
}
