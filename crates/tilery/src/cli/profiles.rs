//! `tilery profiles`: the people of a household.

use anyhow::Result;
use serde_json::json;
use tilery_session::Services;
use tilery_session::people::{self, Person};
use tilery_session::wording::plain;

use super::consent::Consent;
use crate::text::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Everyone who plays here, the first person first
    List,
    /// Add a person, with their own games, statistics and settings
    Add {
        /// What to call them
        name: String,
    },
    /// Make a person the one who plays, unless --profile or --json is given
    Use {
        /// Their name in `profiles list`
        name: String,
    },
    /// Change a person's name; the first person's begins as Player
    Rename {
        /// Their name in `profiles list`
        name: String,
        /// What to call them from now on
        new_name: String,
    },
    /// Delete a person, with their games of Solo, statistics and settings
    Remove {
        /// Their name in `profiles list`
        name: String,
        #[command(flatten)]
        consent: Consent,
    },
}

pub fn run(command: Command, services: &Services, out: &mut Output) -> Result<()> {
    let people = &services.people;
    if !matches!(command, Command::List) {
        services.database.insist_on_disk()?;
    }
    let (person, sentence) = match command {
        Command::List => return list(&people.all()?, out),
        Command::Add { name } => (people.add(&name)?, "is added"),
        Command::Rename { name, new_name } => {
            (people.rename(people.called(&name)?.id, &new_name)?, "is the new name")
        }
        Command::Use { name } => {
            let person = people.called(&name)?;
            people.choose(person.id)?;
            (person, "is playing")
        }
        Command::Remove { name, consent } => {
            let person = people.called(&name)?;
            people::check_removable(person.id)?;
            let question = format!("{} Remove them?", people::removal(&person.name));
            consent.insist(&question, "nobody was removed", services, out)?;
            people.remove(person.id)?;
            (person, "is removed")
        }
    };
    out.answer(&json!({ "name": person.name }), || plain(&format!("{} {sentence}.", person.name)))
}

fn list(people: &[Person], out: &Output) -> Result<()> {
    let line = |person: &Person| {
        let mark = if person.is_playing && people.len() > 1 { " (playing)" } else { "" };
        plain(&format!("{}{mark}", person.name))
    };
    let json = people.iter().map(|person| json!({ "name": person.name }));
    out.answers(json, || people.iter().map(line).collect::<Vec<_>>().join("\n"))
}
