//! `tilery words`: checking, finding, studying, adding and importing words.

mod family;
mod import;
mod study;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use tilery_session::Services;
use tilery_session::wording::{plain, thousands};
use tilery_session::words::{Change, Checked, Hooks, OpenList, Words};
use tilery_tiles::Letter;

pub use family::Options;

use crate::text::Align::{Left, Right};
use crate::text::{self, Columns, Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say whether each word is in the list; exit with 1 if any is not
    Check(TypedWords),
    /// The words that use all these letters; ? is a blank
    Anagram {
        /// Such as 'retain?'; the quotes keep the shell from reading the ?
        letters: String,
        /// Also the words that use only some of them
        #[arg(long)]
        all: bool,
    },
    /// The words that fit a pattern: ? is any letter, * any run of letters
    Pattern {
        /// Such as 'q?a*'; the quotes keep the shell from reading it
        pattern: String,
    },
    /// The letters that make another word in front of each word, and behind it
    Hooks(TypedWords),
    /// The words of two letters
    Twos,
    /// Find words by length, letters and pattern, the likeliest first
    Search(study::SearchArguments),
    /// Be asked anagrams or hooks, and have each card come back when it is due
    Quiz(study::QuizArguments),
    /// The study lists, ready-made and saved
    StudyLists {
        /// Delete this one of your own
        #[arg(long, value_name = "NAME")]
        delete: Option<String>,
    },
    /// Rule on all the words of a challenged play, without saying which failed
    Judge(TypedWords),
    /// What each word means
    Define(TypedWords),
    /// Add words of your own to the list, for both word games
    Add(TypedWords),
    /// Take words out of the list, for both word games
    Remove(TypedWords),
    /// The words that you added to the list or took out
    Own,
    /// Keep words out of what Tilery offers, while family words are on
    Hide(TypedWords),
    /// Have hidden words offered again
    Unhide(TypedWords),
    /// The words that you have hidden
    Hidden,
    /// Show your settings about words, and keep any --family, --modern and --hints as those
    Settings,
    /// The word lists
    List,
    /// Import a word list from a text file, a .kwg or a .dawg
    Import(import::Arguments),
    /// Delete an imported word list
    Delete {
        /// Its name in `words list`
        name: String,
    },
}

#[derive(clap::Args)]
pub struct TypedWords {
    /// One or more, in either case
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
}

pub fn run(command: Command, services: &Services, out: &mut Output) -> Result<()> {
    let words = &services.words;
    match command {
        Command::Check(typed) => check(&typed, &words.open_usual()?, out),
        Command::Anagram { letters, all } => {
            let list = words.open_usual()?;
            let found = if all { list.words_from(&letters)? } else { list.anagrams(&letters)? };
            print_found(&found, &list, out)
        }
        Command::Pattern { pattern } => {
            let list = words.open_usual()?;
            print_found(&list.matching(&pattern)?, &list, out)
        }
        Command::Twos => {
            let list = words.open_usual()?;
            print_found(&list.two_letter_words(), &list, out)
        }
        Command::Hooks(typed) => {
            let list = words.open_usual()?;
            typed.answer_each(out, |word| hooks(word, &list))
        }
        Command::Search(arguments) => study::search(&arguments, services, out),
        Command::Quiz(arguments) => study::quiz(&arguments, services, out),
        Command::StudyLists { delete } => study::lists(delete.as_deref(), services, out),
        Command::Judge(typed) => study::judge(&typed.words, &words.open_usual()?, out),
        Command::Define(typed) => typed.answer_each(out, |word| define(word, words)),
        Command::Add(typed) => change(&typed, Change::Add, services, out),
        Command::Remove(typed) => change(&typed, Change::Remove, services, out),
        Command::Own => own(words, out),
        Command::Hide(typed) => typed.answer_each(out, |word| {
            let word = words.hide(words.usual_name(), word)?;
            Ok((json!({ "word": word, "hidden": true }), words.hidden_note(&word) + "."))
        }),
        Command::Unhide(typed) => typed.answer_each(out, |word| {
            let hidden = words.hidden_word(&words.open_usual()?, word)?;
            words.unhide(&hidden)?;
            let for_people = format!("{} is no longer hidden.", hidden.word);
            Ok((json!({ "word": hidden.word, "hidden": false }), for_people))
        }),
        Command::Hidden => family::hidden(words, out),
        Command::Settings => family::settings(services, out),
        Command::List => lists(words, out),
        Command::Import(arguments) => import::run(&arguments, services, out),
        Command::Delete { name } => {
            services.database.insist_on_disk()?;
            words.delete(&name)?;
            out.answer(&json!({ "deleted": name }), || format!("Deleted {}.", plain(&name)))
        }
    }
}

/// One answer, as JSON and for people.
type Answer = (serde_json::Value, String);

impl TypedWords {
    /// A word that can't be answered is refused, and the rest are still answered.
    fn answer_each(
        &self,
        out: &mut Output,
        mut answer: impl FnMut(&str) -> Result<Answer>,
    ) -> Result<()> {
        for word in &self.words {
            match answer(word) {
                Ok((json, for_people)) => out.answer(&json, || for_people)?,
                Err(error) => out.refuse(error)?,
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Validity {
    word: String,
    valid: bool,
}

fn check(typed: &TypedWords, list: &OpenList, out: &mut Output) -> Result<()> {
    for word in &typed.words {
        let Checked { word, is_valid } = list.check(word);
        let verdict =
            format!("{} is {}in the list.", plain(&word), if is_valid { "" } else { "not " });
        out.answer(&Validity { word, valid: is_valid }, || verdict)?;
        if !is_valid {
            out.fail_quietly();
        }
    }
    Ok(())
}

fn print_found(found: &[Vec<Letter>], list: &OpenList, out: &Output) -> Result<()> {
    let words: Vec<String> = found.iter().map(|word| list.spelled(word)).collect();
    out.answers(words.iter().map(|word| json!({ "word": word })), || match words.as_slice() {
        [] => "No word in the list fits.".to_owned(),
        words => words.join("\n"),
    })
}

fn hooks(typed: &str, list: &OpenList) -> Result<Answer> {
    let Hooks { checked: Checked { word, is_valid }, front, back, .. } = list.hooks(typed)?;
    let listed =
        |letters: &[String]| if letters.is_empty() { "none".to_owned() } else { letters.join(" ") };
    let for_people = format!("{word}\n  In front: {}\n  Behind: {}", listed(&front), listed(&back));
    Ok((json!({ "word": word, "valid": is_valid, "front": front, "back": back }), for_people))
}

fn define(typed: &str, words: &Words) -> Result<Answer> {
    let senses = words.meaning(words.usual_name(), typed)?;
    let word = words.open_usual()?.alphabet().upper_case(typed);
    let lines: Vec<_> = senses.iter().map(|sense| text::wrap(sense, "- ")).collect();
    let for_people = format!("{}\n{}", plain(&word), lines.join("\n"));
    Ok((json!({ "word": word, "meanings": senses }), for_people))
}

fn change(typed: &TypedWords, change: Change, services: &Services, out: &mut Output) -> Result<()> {
    services.database.insist_on_disk()?;
    let mut list = services.words.open_usual()?;
    typed.answer_each(out, |word| {
        let word = services.words.change(&mut list, word, change)?;
        let for_people = match change {
            Change::Add => format!("{word} is now in the list."),
            Change::Remove => format!("{word} is no longer in the list."),
        };
        Ok((json!(Validity { word, valid: change == Change::Add }), for_people))
    })
}

fn own(words: &Words, out: &Output) -> Result<()> {
    const NONE_YET: &str =
        "Words that you change with `words add` and `words remove` will appear here.";
    let own = words.own_words(&words.open_usual()?)?;
    let json = own.iter().map(|own| Validity { word: own.word.clone(), valid: own.present });
    out.answers(json, || {
        if own.is_empty() {
            return NONE_YET.to_owned();
        }
        let rows = own.iter().map(|own| {
            let change = if own.present { "added" } else { "removed" };
            [own.word.clone(), change.to_owned()]
        });
        Columns::new([("Word", Left), ("Change", Left)], rows).to_string()
    })
}

fn lists(words: &Words, out: &Output) -> Result<()> {
    let lists = words.lists()?;
    let json = lists
        .iter()
        .map(|list| json!({ "name": list.name, "tiles": list.tiles, "words": list.words }));
    out.answers(json, || {
        let rows =
            lists.iter().map(|list| [list.name.clone(), list.tiles.clone(), thousands(list.words)]);
        Columns::new([("Name", Left), ("Tiles", Left), ("Words", Right)], rows).to_string()
    })
}
