//! The options that follow a position's four fields.

use tilery_tiles::Rack;

use super::{CgpError, field_error, number};
use crate::named::{check_board, check_variant};
use crate::{ChallengeRule, Clock, Position, excerpt};

const MINUTE: u64 = 60_000;

/// Each option's name in lower case, and its value.
#[derive(Default)]
pub(super) struct CgpOptions(Vec<(String, String)>);

impl CgpOptions {
    pub(super) fn read(text: &str) -> Self {
        let option = |option: &str| {
            let (name, value) = option.split_once(' ').unwrap_or((option, ""));
            (name.to_ascii_lowercase(), value.to_owned())
        };
        let written = text.split(';').map(str::trim).filter(|option| !option.is_empty());
        let mut options: Vec<_> = written.map(option).collect();
        // The limit on overtime needs the clocks, wherever they stand.
        options.sort_by_key(|(name, _)| name == "to");
        Self(options)
    }

    pub(super) fn value(&self, wanted: &str) -> Option<&str> {
        let found = self.0.iter().find(|(name, value)| name == wanted && !value.is_empty());
        found.map(|(_, value)| value.as_str())
    }

    /// Refuses another game outright, before its board gives a more puzzling error.
    pub(super) fn check_game(&self) -> Result<(), CgpError> {
        let named = |option| self.value(option).unwrap_or_default();
        check_board(named("bdn")).map_err(|cause| field_error("option bdn", cause))?;
        check_variant(named("var")).map_err(|cause| field_error("option var", cause))
    }

    /// Sets every option, and returns a warning for each that is not followed.
    pub(super) fn apply(&self, position: &mut Position) -> Result<Vec<String>, CgpError> {
        let mut warnings = Vec::new();
        for (name, value) in &self.0 {
            if let Some(reason) = set(position, name, value)? {
                warnings.push(format!("option {:?} is not followed: {reason}", excerpt(name)));
            }
        }
        Ok(warnings)
    }
}

/// Sets one option, or returns why it is not followed.
fn set(position: &mut Position, name: &str, value: &str) -> Result<Option<String>, CgpError> {
    let (option, rules) = (&format!("option {name}"), &mut position.rules);
    let not_followed = |reason: &str| Ok(Some(reason.to_owned()));
    match name {
        // "Opponents' racks unknown", but for any tiles that follow.
        "oru" => {
            for hand in position.hands.iter_mut().skip(1) {
                hand.rack = Rack::default();
            }
            let known = position
                .tiles
                .alphabet()
                .read_tiles(value)
                .map_err(|error| field_error(option, error))?;
            position.show_next_rack(&known).map_err(|error| field_error(option, error))?;
        }
        "lex" | "ld" | "bb" | "etl" | "mcnz" | "cr" | "tmr" | "to" | "ti" if value.is_empty() => {
            return not_followed("it has no value");
        }
        "lex" => position.words = Some(value.to_owned()),
        "bb" => rules.bingo_bonus = number(value, option)?,
        "etl" => rules.exchange_minimum = number(value, option)?,
        "mcnz" => rules.scoreless_limit = Some(number(value, option)?),
        "cr" if value.eq_ignore_ascii_case("triple") => {
            rules.challenge = ChallengeRule::Double;
            return not_followed("under triple a challenge costs the game, and here only the turn");
        }
        "cr" => rules.challenge = value.parse().map_err(|error| field_error(option, error))?,
        "tmr" => return set_clocks(position, value, option),
        "to" => {
            let millis: u64 = number(value, option)?;
            let minutes = u16::try_from(millis / MINUTE).ok();
            match (&mut rules.clock, minutes.filter(|_| millis.is_multiple_of(MINUTE))) {
                (Some(clock), Some(minutes)) => clock.overtime_limit = Some(minutes),
                (Some(_), None) => return not_followed("overtime is limited in whole minutes"),
                (None, _) => return not_followed("there are no clocks without tmr"),
            }
        }
        "ti" if value == "0" => {}
        "ti" => return not_followed("Tilery's clocks gain no time with a move"),
        "lm" => return not_followed("a position is taken without its last move"),
        "bdn" => return check_board(value).map_err(|cause| field_error(option, cause)),
        // The tiles and the variant are settled by now, and a game's number changes nothing.
        "ld" | "var" | "gid" => {}
        _ => return not_followed("Tilery doesn't know it"),
    }
    Ok(None)
}

fn set_clocks(
    position: &mut Position,
    value: &str,
    option: &str,
) -> Result<Option<String>, CgpError> {
    for (hand, millis) in position.hands.iter_mut().zip(value.split('/')) {
        hand.millis_left = Some(number::<i32>(millis, option)?.into());
    }
    let most = position.hands.iter().filter_map(|hand| hand.millis_left).max();
    let minutes = most.unwrap_or(0).max(1).unsigned_abs().div_ceil(MINUTE);
    position.rules.clock = Some(Clock::new(minutes as u16));
    let (clocks, players) = (value.split('/').count(), position.hands.len());
    Ok((clocks != players).then(|| format!("{players} players need as many clocks, not {clocks}")))
}
