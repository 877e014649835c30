//! `tilery words import`. A person at a terminal is asked about doubts; a script never is.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Serialize;
use tilery_lexicon::Column;
use tilery_session::Services;
use tilery_session::wording::sentence;
use tilery_session::words::import::{self, DescribedColumn, Doubt, NewList, Report, Source};

use crate::text::{self, Console, Output};

const NOTHING_IMPORTED: &str = "Nothing was imported.";

#[derive(clap::Args)]
pub struct Arguments {
    /// A text file of words, a .kwg or a .dawg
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
    skipped: &'a BTreeMap<String, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sample: Option<&'a [String]>,
}

pub fn run(arguments: &Arguments, services: &Services, out: &mut Output) -> Result<()> {
    let name = import::checked_name(&arguments.name)?;
    let tiles = services.files.tile_set(&arguments.tiles)?;
    let source = services.words.load_file(&arguments.file, &tiles)?;
    let mut console = Console::new(services, out);
    let may_ask = console.is_interactive() && !arguments.yes && !arguments.dry_run;

    let mut list = read(&source, arguments.column.as_ref())?;
    if may_ask && let Some(rivals) = list.report.rival_columns() {
        let Some(column) = ask_for_column(&source.numbered_choices(rivals), &mut console)? else {
            return give_up(console.out);
        };
        list = read(&source, Some(&column))?;
    }
    let report = &list.report;
    print_report(report, console.out)?;
    let is_unwatched = !(may_ask || arguments.yes || arguments.dry_run);
    for doubt in &report.doubts {
        if is_unwatched && is_too_risky(doubt) {
            bail!("nothing was imported: {}", advice(doubt));
        }
        text::warn(&format!("check the words: {}", advice(doubt)));
    }

    let mut json = Imported { name, kept: report.kept, skipped: &report.skipped, sample: None };
    if arguments.dry_run {
        json.sample = Some(&report.sample);
        return console.out.answer(&json, || NOTHING_IMPORTED.to_owned());
    }
    if may_ask && !confirm(report, name, &mut console)? {
        return give_up(console.out);
    }
    services.database.insist_on_disk()?;
    let kept = services.words.save(&list, name)?;
    console.out.answer(&json, || kept)
}

fn give_up(out: &mut Output) -> Result<()> {
    out.fail_quietly();
    out.say(NOTHING_IMPORTED)
}

fn read(source: &Source, column: Option<&Column>) -> Result<NewList> {
    let bar = text::progress_bar("Reading", 100);
    source.read(column, |done| bar.set_position((done * 100.0) as u64))
}

fn print_report(report: &Report, out: &Output) -> Result<()> {
    let mut lines = vec![report.headline.clone(), text::wrap(&report.sample.join(" "), "  ")];
    lines.extend_from_slice(&report.details);
    out.say(lines.join("\n"))?;
    // A script is not shown those lines, but must hear of this one.
    if report.has_stems_only && out.is_json() {
        text::warn(import::STEMS_ONLY);
    }
    if let Some(note) = &report.note_on_encoding {
        text::warn(note);
    }
    Ok(())
}

fn ask_for_column(columns: &[DescribedColumn], console: &mut Console) -> Result<Option<Column>> {
    let names: Vec<String> = columns.iter().map(|column| sentence(&column.description)).collect();
    let options: Vec<&str> = names.iter().map(String::as_str).collect();
    let chosen = console.choose("Where are the words?", &options, "Cancel")?;
    let index = options.iter().position(|&option| Some(option) == chosen);
    Ok(index.map(|index| columns[index].column()))
}

/// Whether to go on. It asks only where something could be lost or wrong.
fn confirm(report: &Report, name: &str, console: &mut Console) -> Result<bool> {
    match import::note_on_replacing(&console.services.words.lists()?, name) {
        Some(note) => console.confirm(&format!("{note} Go on?")),
        None if report.doubts.is_empty() => Ok(true),
        None => console.confirm("Import these words?"),
    }
}

/// Whether a doubt stops an import that nobody is watching. To take the first column or every word,
/// with a warning, is what a script that names none can expect.
fn is_too_risky(doubt: &Doubt) -> bool {
    match doubt {
        Doubt::Columns(columns) => !matches!(columns[0].column(), Column::Number(1) | Column::All),
        Doubt::OtherTiles(_) => true,
        Doubt::OtherLetters(_) | Doubt::Other(_) => false,
    }
}

fn advice(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Columns(columns) => {
            let names: Vec<&str> = columns.iter().map(|rival| rival.description.as_str()).collect();
            let flags: Vec<String> =
                columns.iter().map(|rival| format!("--column {}", rival.column())).collect();
            format!(
                "{} was read, but they could be {}. Say which with {}",
                names[0],
                names[1..].join(" or "),
                flags.join(" or ")
            )
        }
        Doubt::OtherTiles(text) => {
            format!("{text}. Name its own with --tiles, or insist with --yes")
        }
        Doubt::OtherLetters(text) => format!("{text}. Name its own with --tiles"),
        Doubt::Other(text) => {
            format!("{text}. If these are the wrong words, see --column, --tiles and --encoding")
        }
    }
}
