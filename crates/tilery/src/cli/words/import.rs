//! `tilery words import`. A person at a terminal is asked about doubts; a script never is.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Serialize;
use tilery_lexicon::{Column, Doubt, Import};
use tilery_session::env::Env;
use tilery_session::wording::sentence;
use tilery_session::words::import::{self as word_lists, Source, report};

use crate::text::{self, Console, Output};

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    /// What to call the list; an imported one of that name is replaced
    #[arg(long)]
    name: String,
    /// The tiles that its words are spelled in
    #[arg(long, value_name = "LANGUAGE|FILE", default_value = "english")]
    tiles: String,
    /// Where the words are, by number from 1 or by heading; `all` takes every word of each line
    #[arg(long, value_name = "NUMBER|HEADING|all")]
    column: Option<Column>,
    /// Show what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Ask nothing, and keep what was read even if it is in doubt
    #[arg(long, short)]
    yes: bool,
}

#[derive(Serialize)]
struct Imported<'a> {
    name: &'a str,
    kept: usize,
    skipped: BTreeMap<&'a str, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sample: Option<&'a [String]>,
}

pub fn run(arguments: &Arguments, env: &Env, out: &mut Output) -> Result<()> {
    let name = word_lists::checked_name(&arguments.name)?;
    let tiles = env.files.tile_set(&arguments.tiles)?;
    let source = Source::open(&env.files, &arguments.file, &tiles)?;
    let mut console = Console::new(env, out);
    let may_ask = console.is_interactive() && !arguments.yes && !arguments.dry_run;

    let mut import = read(&source, name, arguments.column.as_ref())?;
    if may_ask && let Some(rivals) = word_lists::rival_columns(&import) {
        let Some(column) = ask_for_column(rivals, &source, &mut console)? else {
            return give_up(console.out);
        };
        import = read(&source, name, Some(&column))?;
    }
    let sample = report::sample(&import);
    let found = [report::found(&import, tiles.name()), text::wrap(&sample.join(" "), "  ")];
    console.out.say([&found[..], &report::details(&import)].concat().join("\n"))?;
    if import.stems_only && console.out.is_json() {
        text::warn(report::STEMS_ONLY);
    }
    if let Some(note) = source.note_on_encoding() {
        text::warn(&note);
    }
    for doubt in &import.doubts {
        if is_too_risky(doubt) && !(may_ask || arguments.yes || arguments.dry_run) {
            bail!("nothing was imported: {}", advice(doubt, &source));
        }
        text::warn(&format!("check the words: {}", advice(doubt, &source)));
    }

    if !arguments.dry_run {
        if may_ask && !is_agreed(&import, &mut console)? {
            return give_up(console.out);
        }
        env.store_on_disk()?.save_word_list_with_tiles(
            &import.lexicon,
            &tiles,
            &import.definitions,
        )?;
    }
    let skipped = import.skipped.iter().map(|(why, &lines)| (why.key(), lines)).collect();
    let sample = arguments.dry_run.then_some(&sample[..]);
    console.out.answer(&Imported { name, kept: import.kept, skipped, sample }, || {
        if arguments.dry_run { NOTHING_IMPORTED.to_owned() } else { report::kept(&import) }
    })
}

const NOTHING_IMPORTED: &str = "Nothing was imported.";

fn give_up(out: &mut Output) -> Result<()> {
    out.fail_quietly();
    out.say(NOTHING_IMPORTED)
}

fn read(source: &Source, name: &str, column: Option<&Column>) -> Result<Import> {
    let bar = text::progress_bar("Reading", 100);
    source.read(name, column, |done| bar.set_position((done * 100.0) as u64))
}

fn ask_for_column(
    rivals: &[Column],
    source: &Source,
    console: &mut Console,
) -> Result<Option<Column>> {
    // The menu takes a number, which must be the column's own.
    let samples = source.columns();
    let last = rivals
        .iter()
        .filter_map(|rival| if let Column::Number(n) = rival { Some(*n) } else { None });
    let last = last.chain(samples.last().map(|sample| sample.number)).max().unwrap_or(1);
    let columns: Vec<Column> = (1..=last).map(Column::Number).chain([Column::All]).collect();
    let names: Vec<String> =
        columns.iter().map(|column| sentence(report::column(column, &samples))).collect();
    let options: Vec<&str> = names.iter().map(String::as_str).collect();
    let chosen = console.choose("Where are the words?", &options, "Cancel")?;
    Ok(columns
        .into_iter()
        .zip(&names)
        .find(|(_, name)| Some(name.as_str()) == chosen)
        .map(|(column, _)| column))
}

/// Asks only where something could be lost or wrong.
fn is_agreed(import: &Import, console: &mut Console) -> Result<bool> {
    let lists = console.env.store()?.word_lists()?;
    match word_lists::replaced(&lists, import.lexicon.name()) {
        Some(old) => console.confirm(&format!("{} Go on?", report::replaces(old))),
        None if import.doubts.is_empty() => Ok(true),
        None => console.confirm("Import these words?"),
    }
}

/// Whether a doubt stops an import that nobody is watching. To take the first column or every word,
/// with a warning, is what a script that names none can expect.
fn is_too_risky(doubt: &Doubt) -> bool {
    match doubt {
        Doubt::Columns(columns) => !matches!(columns[0], Column::Number(1) | Column::All),
        Doubt::OtherTiles(_) => true,
        _ => false,
    }
}

fn advice(doubt: &Doubt, source: &Source) -> String {
    match doubt {
        Doubt::Columns(columns) => {
            let samples = source.columns();
            let names: Vec<String> =
                columns.iter().map(|column| report::column(column, &samples)).collect();
            let flags: Vec<String> =
                columns.iter().map(|column| format!("--column {column}")).collect();
            format!(
                "{} was read, but they could be {}. Say which with {}",
                names[0],
                names[1..].join(" or "),
                flags.join(" or ")
            )
        }
        Doubt::OtherTiles(_) => format!("{doubt}. Name its own with --tiles, or insist with --yes"),
        Doubt::OtherLetters(_) => format!("{doubt}. Name its own with --tiles"),
        _ => format!("{doubt}. If these are the wrong words, see --column, --tiles and --encoding"),
    }
}
