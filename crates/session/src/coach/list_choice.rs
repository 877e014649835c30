//! The word list of a record or a position on the screen, where the player can choose another.
//!
//! It starts from [`WordLists::choose_for`](crate::word_lists::WordLists::choose_for), and adds the
//! list that was used last, which no command looks at.

use std::sync::Arc;

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::Serialize;
use tilery_crossword::Position;

use super::Coach;
use crate::word_lists::WordList;
use crate::wording::sentence;

/// The preference that holds the list that was last picked, and when.
const KEY: &str = "crossword.last_list";

#[derive(Clone, Default, Serialize)]
pub struct ListChoice {
    /// The names of all lists.
    offered: Vec<String>,
    /// There is none while no list suits the tiles.
    name: Option<String>,
    /// The list that the record or position names, if that has not been imported.
    missing: Option<String>,
    /// The name of the position's tile set.
    tiles: String,
    /// Whether the player chose the list.
    #[serde(skip)]
    is_picked: bool,
    /// The lists as they were when the choice was made, to notice an import by.
    #[serde(skip)]
    lists: Vec<WordList>,
}

impl ListChoice {
    /// The position's own list if that is there, else the last used if it suits the tiles, else any
    /// that does.
    pub(super) fn for_position(coach: &Coach, position: &Position) -> Result<Self> {
        let lists = coach.word_lists.all()?;
        let find = |name: &str| lists.iter().find(|list| list.name.eq_ignore_ascii_case(name));
        let own = position.words.as_deref().and_then(find);
        let usual = coach.word_lists.choose_for(position).ok();
        let usual = usual.and_then(|chosen| find(&chosen.name));
        let last = last_used(coach)?.as_deref().and_then(find);
        let last = last.filter(|last| usual.is_some_and(|usual| usual.tiles == last.tiles));
        Ok(Self {
            offered: lists.iter().map(|list| list.name.clone()).collect(),
            name: own.or(last).or(usual).map(|list| list.name.clone()),
            missing: position.words.clone().filter(|_| own.is_none()),
            tiles: position.tiles.name().to_owned(),
            is_picked: false,
            lists,
        })
    }

    /// The list that was used last, for a screen that has no position.
    pub fn last_used(coach: &Coach) -> Result<Self> {
        Self::for_position(coach, &fresh_position(coach)?)
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The name, for work that can't do without a list.
    pub(super) fn required_name(&self) -> Result<&str> {
        let advice = || format!("first import a word list for the {} tiles", self.tiles);
        self.name().with_context(advice)
    }

    pub fn offered(&self) -> &[String] {
        &self.offered
    }

    /// What the player should know about the list, beyond its name.
    pub fn warning(&self) -> Option<String> {
        match (&self.missing, &self.name) {
            (Some(missing), Some(name)) => Some(format!(
                "Its own list, {missing}, is not imported, so {} is used.",
                sentence(name)
            )),
            (Some(missing), None) => Some(format!("Its own list, {missing}, is not imported.")),
            (None, None) => Some(format!("No word list is for the {} tiles.", self.tiles)),
            (None, Some(_)) => None,
        }
    }

    /// Takes the list called `name`, which is then the one last used. It is taken even if that can't
    /// be saved.
    pub fn pick(&mut self, coach: &Coach, name: &str) -> Result<()> {
        (self.name, self.is_picked) = (Some(name.to_owned()), true);
        remember_list(coach, name)
    }

    /// Looks again, after lists may have been imported or deleted. The choice stays if the player
    /// made it or no list has changed, unless it is gone or the position's own list has come.
    pub(super) fn refresh(&mut self, coach: &Coach, position: &Position) -> Result<()> {
        let mut fresh = Self::for_position(coach, position)?;
        let is_there = self.name.as_ref().is_some_and(|name| fresh.offered.contains(name));
        let has_found_own = self.missing.is_some() && fresh.missing.is_none();
        if is_there && (self.is_picked || self.lists == fresh.lists) && !has_found_own {
            (fresh.name, fresh.is_picked) = (self.name.clone(), self.is_picked);
        }
        *self = fresh;
        Ok(())
    }
}

/// Makes the list called `name` the one last used.
pub(super) fn remember_list(coach: &Coach, name: &str) -> Result<()> {
    coach.database.set_preference(KEY, &(name, coach.clock.timestamp()))
}

/// An empty board for two, with the list last used and its tiles, or else with the usual ones.
pub(super) fn fresh_position(coach: &Coach) -> Result<Position> {
    match last_used(coach)?.and_then(|name| empty_position(coach, &name).ok()) {
        Some(position) => Ok(position),
        None => empty_position(coach, coach.word_lists.usual_name()),
    }
}

/// An empty board for two, with that list and its tiles.
pub(super) fn empty_position(coach: &Coach, list: &str) -> Result<Position> {
    let mut position = Position::new(Arc::new(coach.word_lists.tiles_of(list)?), 2);
    position.words = Some(list.to_owned());
    Ok(position)
}

/// The list that `--words` names, or else the one that was last picked or played with.
fn last_used(coach: &Coach) -> Result<Option<String>> {
    if let Some(name) = coach.word_lists.asked_for() {
        return Ok(Some(name.to_owned()));
    }
    let store = coach.database.store()?;
    let picked: Option<(String, Timestamp)> = store.preference(KEY)?;
    let played = store.last_played_crossword_game()?.and_then(|(id, when)| {
        let saved = store.crossword_game(id).ok()?;
        Some((saved.game().setup().words().to_owned(), when))
    });
    Ok(played.into_iter().chain(picked).max_by_key(|(_, when)| *when).map(|(name, _)| name))
}
