//! Which computer takes a seat.

use std::fmt;
use std::str::FromStr;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::{Seat, Strength, UnknownChoice};
use tilery_engine::Skill;

use super::games::Crossword;

/// What stands for [`Computer::Matched`] where a level could.
const MATCHED: &str = "match";

/// It is stored as it is written, so that release 1's names of levels still read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Computer {
    At(Strength),
    /// At the level that suits the people at the table. That is settled as the game begins.
    Matched,
}

/// Who is asked for in a seat.
#[derive(Clone, Debug)]
pub enum Sitter {
    Person(String),
    Computer(Computer),
}

impl Crossword {
    /// The level that suits the people among `sitters`, by their unaided results.
    pub fn matching_level(&self, sitters: &[Sitter]) -> Result<Strength> {
        let (store, mut numbers) = (self.database.store()?, Vec::new());
        for sitter in sitters {
            if let Sitter::Person(name) = sitter {
                let results =
                    store.crossword_results_against_computers(&Seat::person(name).name)?;
                let after = |skill: Skill, (opponent, lead)| skill.after(opponent, lead);
                numbers.push(i32::from(
                    results.into_iter().fold(Skill::default(), after).matching().number(),
                ));
            }
        }
        let mean = numbers.iter().sum::<i32>().checked_div(numbers.len() as i32);
        Ok(mean.map(Strength::clamped).unwrap_or_default())
    }

    /// The seats for a game that begins now.
    pub fn seats_for(&self, sitters: &[Sitter]) -> Result<Vec<Seat>> {
        let seat = |sitter: &Sitter| match sitter {
            Sitter::Person(name) => Ok(Seat::person(name)),
            Sitter::Computer(Computer::At(strength)) => Ok(Seat::numbered(*strength)),
            Sitter::Computer(Computer::Matched) => self.matching_level(sitters).map(Seat::numbered),
        };
        sitters.iter().map(seat).collect()
    }
}

impl Sitter {
    /// What the seat is called before the game begins.
    pub fn name(&self) -> String {
        match self {
            Self::Person(name) => Seat::person(name).name,
            Self::Computer(computer) => computer.name(),
        }
    }
}

impl Computer {
    pub fn name(self) -> String {
        match self {
            Self::At(strength) => Seat::numbered(strength).name,
            Self::Matched => "Computer (match me)".to_owned(),
        }
    }
}

/// Reads a person's name, or a computer as `bot:LEVEL`.
impl FromStr for Sitter {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, UnknownChoice> {
        match text.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("bot")) {
            Some((_, level)) => level.parse().map(Self::Computer),
            None => Ok(Self::Person(text.to_owned())),
        }
    }
}

impl FromStr for Computer {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, UnknownChoice> {
        if text.eq_ignore_ascii_case(MATCHED) {
            Ok(Self::Matched)
        } else {
            text.parse().map(Self::At)
        }
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At(strength) => strength.fmt(f),
            Self::Matched => f.pad(MATCHED),
        }
    }
}

impl TryFrom<String> for Computer {
    type Error = UnknownChoice;

    fn try_from(text: String) -> Result<Self, UnknownChoice> {
        text.parse()
    }
}

impl From<Computer> for String {
    fn from(computer: Computer) -> Self {
        computer.to_string()
    }
}
