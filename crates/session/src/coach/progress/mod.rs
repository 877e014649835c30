//! How a player has done over time: their rating, their games, and what they lose points to.

pub mod import;

mod tally;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use jiff::civil::Date;
use tilery_crossword::Strength;
use tilery_engine::Skill;
pub use tilery_store::crossword::reviews::Source;
use tilery_store::crossword::reviews::Tallied;

pub use tally::{Cause, Losses};
pub(super) use tally::{SeatTally, Tally};

use super::Coach;
use crate::household::{Household, name_key};
use crate::wording;

/// How many of the latest games say what a player loses to now.
pub const RECENT_GAMES: usize = 20;

/// One player's games, as far as the [backlog](super::backlog) has come.
#[derive(Default)]
pub struct Progress {
    pub name: String,
    /// Whether that is whoever is playing, whose cards and puzzles are on offer.
    pub is_playing: bool,
    /// What they are called in the records that they have imported.
    pub other_names: Vec<String>,
    /// The games that count, the oldest first.
    pub games: Vec<GameLine>,
    /// Those with help or an undo, or from a position.
    pub kept_apart: Vec<GameLine>,
    /// The household, and then every other person who has a game, from the one with the most.
    pub players: Vec<String>,
}

pub struct GameLine {
    pub source: Source,
    pub date: Date,
    pub opponents: Vec<String>,
    pub score: i32,
    /// How far ahead of the best other player they ended.
    pub spread: i32,
    pub is_won: bool,
    pub bingos: u32,
    pub losses: Losses,
    /// After this game. One that is kept apart has none.
    pub rating: Option<u32>,
}

impl Progress {
    /// That of the player called `name`, or else of whoever is playing.
    pub fn of(coach: &Coach, name: Option<&str>) -> Result<Self> {
        let store = coach.database.store()?;
        let (household, games) = (Household::load(&store)?, in_order(store.crossword_tallies()?));
        let person = name.map_or(Some(store.profile()), |name| household.owner(&[name]));
        let name = person.and_then(|id| household.name_of(id)).or(name).unwrap_or_default();
        let other_names = household.other_names.iter().filter(|(_, id)| Some(*id) == person);
        let mut progress = Self {
            name: name.to_owned(),
            is_playing: person == Some(store.profile()),
            other_names: other_names.map(|(name, _)| name.clone()).collect(),
            players: players(&household, &games),
            ..Self::default()
        };
        let (key, mut skill) = (name_key(name), Skill::default());
        let is_theirs = |seat: &SeatTally| match person {
            Some(_) => seat.level.is_none() && household.owner(&seat.names) == person,
            None => seat.names.iter().any(|name| name_key(name) == key),
        };
        for (date, game) in &games {
            let Some(seat) = game.tally.seats.iter().position(is_theirs) else { continue };
            let line = GameLine::of(game, seat, *date);
            if game.is_apart {
                progress.kept_apart.push(line);
            } else {
                skill = rated(skill, &game.tally, seat);
                progress.games.push(GameLine { rating: Some(skill.rating()), ..line });
            }
        }
        Ok(progress)
    }

    pub fn rating(&self) -> Option<u32> {
        self.games.last()?.rating
    }
}

/// The sum over the latest of `games` that have a turn that was judged.
pub fn recent_losses(games: &[GameLine]) -> Losses {
    let judged = games.iter().rev().map(|game| game.losses).filter(|losses| losses.turns > 0);
    judged.take(RECENT_GAMES).fold(Losses::default(), Losses::plus)
}

/// Makes the games that are played under `name` those of whoever is playing.
pub fn claim_name(coach: &Coach, name: &str) -> Result<()> {
    let store = coach.database.store()?;
    let household = Household::load(&store)?;
    if let Some(owner) = household.owner(&[name]) {
        let holder = household.name_of(owner).unwrap_or_default();
        ensure!(owner == store.profile(), "the games of {name} count for {holder} already");
        return Ok(());
    }
    store.set_other_name(name, Some(store.profile()))?;
    super::backlog::pause(coach);
    Ok(())
}

/// Takes that back. The games stay, under that name.
pub fn give_up_name(coach: &Coach, name: &str) -> Result<()> {
    Ok(coach.database.store()?.set_other_name(name, None)?)
}

impl GameLine {
    fn of(game: &Tallied<Tally>, seat: usize, date: Date) -> Self {
        let (seats, own) = (&game.tally.seats, &game.tally.seats[seat]);
        let others = || (0..seats.len()).filter(|&at| at != seat).map(|at| &seats[at]);
        Self {
            source: game.version.source,
            date,
            opponents: others().filter_map(|other| other.names.first().cloned()).collect(),
            score: own.score,
            spread: others().map(|other| own.score.saturating_sub(other.score)).min().unwrap_or(0),
            is_won: own.is_winner,
            bingos: own.bingos,
            losses: own.losses,
            rating: None,
        }
    }
}

/// The games with their days, the oldest first. Of two sheets of one game, the later one counts.
fn in_order(mut games: Vec<Tallied<Tally>>) -> Vec<(Date, Tallied<Tally>)> {
    let number = |game: &Tallied<Tally>| match game.version.source {
        Source::Game(id) => (0, Reverse(id.0)),
        Source::Sheet(id) => (1, Reverse(id.number())),
    };
    games.sort_by_key(number);
    let mut seen = BTreeSet::new();
    games.retain(|game| {
        seen.insert(game.tally.digest) || matches!(game.version.source, Source::Game(_))
    });
    let day = |game: &Tallied<Tally>| {
        game.tally.date.unwrap_or_else(|| wording::day(game.version.played_at))
    };
    let mut games: Vec<_> = games.into_iter().rev().map(|game| (day(&game), game)).collect();
    games.sort_by_key(|(day, game)| (*day, game.version.played_at));
    games
}

/// `skill` after one more game. Only a game of two says anything about it.
fn rated(skill: Skill, tally: &Tally, seat: usize) -> Skill {
    if tally.seats.len() != 2 {
        return skill;
    }
    let (own, other) = (&tally.seats[seat], &tally.seats[1 - seat]);
    let lead = own.score.saturating_sub(other.score);
    match (other.level.map(|level| Strength::clamped(level.into())), tally.conceded) {
        (Some(computer), Some(loser)) if loser == seat => skill.after(computer, lead.min(-1)),
        (Some(computer), _) => skill.after(computer, lead),
        (None, None) => skill.after_scores([own.score, other.score]),
        (None, Some(_)) => skill,
    }
}

fn players(household: &Household, games: &[(Date, Tallied<Tally>)]) -> Vec<String> {
    let mut counts = BTreeMap::<&[String], usize>::new();
    for seat in
        games.iter().flat_map(|(_, game)| &game.tally.seats).filter(|seat| seat.level.is_none())
    {
        *counts.entry(&seat.names).or_default() += 1;
    }
    let mut guests: Vec<_> =
        counts.into_iter().filter(|(names, _)| household.owner(names).is_none()).collect();
    guests.sort_by_key(|&(_, games)| Reverse(games));
    let mut seen = BTreeSet::new();
    let guests = guests
        .into_iter()
        .filter_map(|(names, _)| names.first())
        .filter(|name| seen.insert(name_key(name)));
    household.people.iter().map(|(_, name)| name).chain(guests).cloned().collect()
}
