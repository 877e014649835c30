//! Some games that share a word list, on their way to being tallied.

use anyhow::Result;
use tilery_crossword::{Position, Record};
use tilery_store::Store;
use tilery_store::crossword::reviews::{NewTally, Version};
use tilery_store::study::{MissedWord, Origin};

use super::assess::{AssessGames, Assessment, GameToAssess, WordSlip};
use super::load;
use crate::coach::progress::Tally;
use crate::coach::{Coach, ListChoice, digest, review};
use crate::engine_cache::EngineKey;
use crate::household::Household;
use crate::wording;

/// Enough to make up for the opening of a word list, and few enough to load within a frame or two.
const MOST_GAMES: usize = 20;

pub(super) struct Batch {
    /// Those that can be judged come first, in the order of the task's games.
    tallies: Vec<NewTally<Tally>>,
    pub task: AssessGames,
    /// Whether they are judged by another list than the one that they name, which makes no cards.
    has_stand_in: bool,
}

impl Batch {
    /// Takes the latest of `waiting`, and those before it for as long as they have the same words.
    pub fn take(coach: &Coach, waiting: &mut Vec<Version>) -> Result<Self> {
        let (store, mut others) = (coach.database.store()?, Vec::new());
        let task = AssessGames { engine: None, games: Vec::new() };
        let mut batch = Self { tallies: Vec::new(), task, has_stand_in: false };
        while batch.len() + others.len() < MOST_GAMES
            && let Some(version) = waiting.pop()
        {
            let Some((record, tally)) = load_finished(&store, version)? else {
                others.push(NewTally::empty(version));
                continue;
            };
            match batch.task.games.first() {
                None => batch.choose_words(coach, &record)?,
                Some(first) if has_same_words(&first.record.start, &record.start) => {}
                Some(_) => {
                    waiting.push(version);
                    break;
                }
            }
            batch.add(version, record, tally, review::seed(&coach.seeds));
        }
        batch.tallies.extend(others);
        Ok(batch)
    }

    fn choose_words(&mut self, coach: &Coach, record: &Record) -> Result<()> {
        let list = ListChoice::for_position(coach, &record.start)?;
        self.has_stand_in = list.warning().is_some();
        self.task.engine = engine_for(coach, &list, record);
        Ok(())
    }

    fn add(&mut self, version: Version, record: Record, tally: Tally, seed: u64) {
        let people = (0..tally.seats.len()).filter(|&at| tally.seats[at].level.is_none()).collect();
        self.tallies.push(NewTally {
            tally: Some(tally),
            basis: self
                .task
                .engine
                .as_ref()
                .map(|engine| digest::basis_of_review(&record, engine, seed)),
            lacks_list: self.has_stand_in || record.start.words.is_none(),
            ..NewTally::empty(version)
        });
        self.task.games.push(GameToAssess { record, people });
    }

    pub fn len(&self) -> usize {
        self.tallies.len()
    }

    /// Saves the tallies, with the losses and cards that the task has `found`.
    pub fn save(mut self, found: Vec<Assessment>, coach: &Coach, store: &Store) -> Result<()> {
        let household = Household::load(store)?;
        let games = &self.task.games;
        for ((new, game), Assessment { losses, slips }) in
            self.tallies.iter_mut().zip(games).zip(found)
        {
            let Some(tally) = &mut new.tally else { continue };
            for (seat, losses) in tally.seats.iter_mut().zip(losses) {
                seat.losses = losses;
            }
            let missed_on = tally.date.unwrap_or_else(|| wording::day(new.version.played_at));
            let card = |slip: WordSlip| {
                let seat = tally.seats.get(slip.player).filter(|seat| seat.level.is_none())?;
                let (profile, key) = (household.owner(&seat.names)?, slip.key.clone());
                Some(MissedWord {
                    profile,
                    key,
                    missed_on,
                    origin: origin(slip, &game.record, &missed_on.to_string()),
                })
            };
            if !self.has_stand_in {
                new.missed_words = slips.into_iter().filter_map(card).collect();
            }
        }
        Ok(store.save_crossword_tallies(&self.tallies, coach.clock.today())?)
    }
}

/// There is none if it is unfinished, too long or damaged, which must not hold up the others.
fn load_finished(store: &Store, version: Version) -> Result<Option<(Record, Tally)>> {
    let is_fit = |record: &Record| record.is_over() && review::check_length(record).is_ok();
    match load(store, version.source) {
        Err(error) if matches!(error.downcast_ref(), Some(tilery_store::Error::Busy)) => Err(error),
        loaded => Ok(loaded.ok().filter(|(record, _)| is_fit(record))),
    }
}

/// There is none if no word list suits the record.
pub(super) fn engine_for(coach: &Coach, list: &ListChoice, record: &Record) -> Option<EngineKey> {
    Some(coach.engine(list.name()?, &record.start).ok()?.key)
}

fn has_same_words(one: &Position, other: &Position) -> bool {
    (&one.words, &one.tiles, one.rules.style) == (&other.words, &other.tiles, other.rules.style)
}

fn origin(slip: WordSlip, record: &Record, day: &str) -> Origin {
    let others = record.players.iter().enumerate().filter(|&(at, _)| at != slip.player);
    let others: Vec<&str> = others.map(|(_, player)| player.name()).collect();
    let against = if others.is_empty() {
        String::new()
    } else {
        format!(" against {}", others.join(" and "))
    };
    let mut position = record.position(slip.entry);
    position.hands.truncate(1);
    position.previous = None;
    Origin {
        position: Record::of_position(position).to_string(),
        play: slip.play,
        game: format!("From your game of {day}{against}"),
        story: slip.story,
    }
}
