//! Solo's statistics, from the text menu.

use std::path::Path;

use anyhow::{Context, Result};
use tilery_session::platform::FileKind;
use tilery_session::solo::export::{self, LetterRow, ScoreRow, WordRow};
use tilery_session::solo::{GameId, Statistics};
use tilery_session::wording;

use super::tables;
use crate::text::Console;

const TABLES: [&str; 3] = ["Scores", "Letters", "Word bank"];

pub fn menu(console: &mut Console) -> Result<()> {
    let statistics = console.services.solo.statistics();
    let options =
        [&TABLES[..], &["Search the word bank", "Export as CSV", "Clear", "Records"]].concat();
    while let Some(choice) = console.choose("Statistics", &options, "Back")? {
        let result = match choice {
            "Scores" => scores(console, &statistics),
            "Letters" => console.out.say(tables::letters(&statistics.letters()?)),
            "Word bank" => console.out.say(tables::words(&statistics.words("")?, "")),
            "Search the word bank" => {
                let search =
                    console.ask("Which letters should the words contain?")?.unwrap_or_default();
                console.out.say(tables::words(&statistics.words(&search)?, &search))
            }
            "Records" => {
                console.out.say(tables::records(&statistics.records()?, statistics.streak()?))
            }
            "Export as CSV" => export(console, &statistics),
            _ => clear(console, &statistics),
        };
        console.carry_on_after(result)?;
    }
    Ok(())
}

fn scores(console: &mut Console, statistics: &Statistics) -> Result<()> {
    let scores = statistics.scores()?;
    console.out.say(tables::scores(&scores, &statistics.records()?))?;
    if scores.is_empty() {
        return Ok(());
    }
    match console.ask("Type a game's number to see it, or just Enter to go back.")? {
        Some(typed) if !typed.is_empty() => {
            let id =
                typed.parse().ok().with_context(|| format!("{typed:?} is not a game's number"))?;
            console.out.say(tables::game(&statistics.game(GameId(id))?))
        }
        _ => Ok(()),
    }
}

fn export(console: &mut Console, statistics: &Statistics) -> Result<()> {
    let csv = match console.choose("Export", &TABLES, "Back")? {
        None => return Ok(()),
        Some("Scores") => export::csv(statistics.scores()?.iter().map(ScoreRow::from))?,
        Some("Letters") => export::csv(statistics.letters()?.iter().map(LetterRow::from))?,
        Some(_) => export::csv(statistics.words("")?.iter().map(WordRow::from))?,
    };
    let name = console.ask("To which file?")?.unwrap_or_default();
    let path = Path::new(&name);
    let exists = console.services.files.exists(path);
    if name.is_empty() || exists && !console.confirm("That file exists. Replace it?")? {
        return console.out.say("Nothing was written.");
    }
    console.services.files.write(path, FileKind::Report, &csv)?;
    console.out.say("The table is written.")
}

fn clear(console: &mut Console, statistics: &Statistics) -> Result<()> {
    if !console.confirm(&format!("{} Clear the statistics?", wording::solo::CLEARING))? {
        return console.out.say("Nothing was cleared.");
    }
    statistics.clear()?;
    console.out.say("The statistics are cleared.")
}
