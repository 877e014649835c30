//! The options for one side of a match, such as `plies=4,inference=off`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use tilery_crossword::{Level, Strength};
use tilery_engine::Tactics;

/// The tactics of `strength`, with each of `options` changed.
pub fn tactics(strength: Strength, options: &[String]) -> Result<Tactics> {
    let mut tactics = Tactics::from(strength);
    if !options.is_empty() && strength <= Level::Expert.into() {
        bail!("level {strength} has no options: only those above expert do");
    }
    for option in options {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        set(&mut tactics, name.trim(), value.trim()).with_context(|| format!("{option:?}"))?;
    }
    Ok(tactics)
}

fn set(tactics: &mut Tactics, name: &str, value: &str) -> Result<()> {
    match name {
        "ranking" => tactics.ranking = switch(value)?,
        "candidates" => tactics.candidates = within(value, 1..=100)?,
        "plies" => tactics.plies = Some(within(value, 1..=12)?),
        "inference" => tactics.inference = switch(value)?,
        "patience" => tactics.patience = within(value, 0.0..=100.0)?,
        "solve" if value == "off" => tactics.solves_from = None,
        "solve" => tactics.solves_from = Some(within(value, 0..=Tactics::MOST_SOLVED)?),
        "time" => tactics.time = Some(super::seconds(value).map_err(|error| anyhow!(error))?),
        "samples" => tactics.samples = Some(within(value, 0..=u64::from(u32::MAX))?),
        _ => bail!(
            "the options are ranking, candidates, plies, inference, patience, solve, time and samples"
        ),
    }
    Ok(())
}

fn switch(value: &str) -> Result<bool> {
    match value {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => bail!("give on or off"),
    }
}

fn within<T: FromStr + PartialOrd + Display>(value: &str, range: RangeInclusive<T>) -> Result<T> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| format!("give a number from {} to {}", range.start(), range.end()))
}
