//! The word list of a record or a position on the screen, where the player can choose another. It
//! starts from [`WordLists::choose_for`](crate::word_lists::WordLists::choose_for), and adds the list that was used last, which no command looks at.

use std::sync::Arc;

use anyhow::{Context, Result};
use jiff::Timestamp;
use tilery_crossword::Position;
use tilery_store::words::WordList;

use crate::env::Env;
use crate::wording::sentence;

/// The preference that holds the list that was last picked, and when.
const KEY: &str = "crossword.last_list";

#[derive(Default)]
pub struct ListChoice {
    lists: Vec<WordList>,
    /// There is none while no list suits the tiles.
    name: Option<String>,
    is_picked: bool,
    /// The list that the record or position names, if that has not been imported.
    missing: Option<String>,
    tiles: String,
}

impl ListChoice {
    /// The position's own list if that is there, else the last used if it suits the tiles, else any
    /// that does.
    pub fn for_position(position: &Position, env: &Env) -> Result<Self> {
        let lists = env.store()?.word_lists()?;
        let find = |name: &str| lists.iter().find(|list| list.name.eq_ignore_ascii_case(name));
        let own = position.words.as_deref().and_then(find);
        let usual = env.word_lists.choose_for(position).ok().and_then(|chosen| find(&chosen.name));
        let last = last_used(env)?.as_deref().and_then(find);
        let last = last.filter(|last| usual.is_some_and(|usual| usual.tiles == last.tiles));
        Ok(Self {
            name: own.or(last).or(usual).map(|list| list.name.clone()),
            is_picked: false,
            missing: position.words.clone().filter(|_| own.is_none()),
            tiles: position.tiles.name().to_owned(),
            lists,
        })
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn offered(&self) -> impl Iterator<Item = &str> {
        self.lists.iter().map(|list| list.name.as_str())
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

    /// Takes the list called `name`, which is then the one last used.
    pub fn pick(&mut self, name: &str, env: &Env) -> Result<()> {
        (self.name, self.is_picked) = (Some(name.to_owned()), true);
        remember_list(name, env)
    }

    /// Looks again, after lists may have been imported or deleted. Returns true if that has changed
    /// the choice.
    pub fn refresh(&mut self, position: &Position, env: &Env) -> Result<bool> {
        let mut fresh = Self::for_position(position, env)?;
        let is_there = fresh.offered().any(|name| Some(name) == self.name());
        let has_found_own = self.missing.is_some() && fresh.missing.is_none();
        if is_there && (self.is_picked || self.lists == fresh.lists) && !has_found_own {
            (fresh.name, fresh.is_picked) = (self.name.clone(), self.is_picked);
        }
        let has_changed = fresh.name != self.name;
        *self = fresh;
        Ok(has_changed)
    }

    /// `env` as if `--words` had named the list.
    pub fn applied_to(&self, env: &Env) -> Result<Env> {
        let missing = || format!("first import a word list for the {} tiles", self.tiles);
        let mut env = env.clone();
        env.0.word_lists = env.word_lists.asking_for(self.name().with_context(missing)?);
        Ok(env)
    }
}

/// Makes the list called `name` the one last used.
pub fn remember_list(name: &str, env: &Env) -> Result<()> {
    Ok(env.store()?.set_preference(KEY, &(name, Timestamp::now()))?)
}

/// An empty board for two, with the list last used and its tiles, or else with the usual ones.
pub fn fresh_position(env: &Env) -> Result<Position> {
    let last = last_used(env)?.and_then(|name| empty_position(&name, env).ok());
    last.map_or_else(|| empty_position(env.word_list(), env), Ok)
}

/// An empty board for two, with that list and its tiles.
pub fn empty_position(list: &str, env: &Env) -> Result<Position> {
    let mut position = Position::new(Arc::new(env.word_lists.tiles_of(list)?), 2);
    position.words = Some(list.to_owned());
    Ok(position)
}

/// The list that `--words` names, or else the one that was last picked or played with.
fn last_used(env: &Env) -> Result<Option<String>> {
    if let Some(name) = env.word_lists.asked_for() {
        return Ok(Some(name.to_owned()));
    }
    let store = env.store()?;
    let picked: Option<(String, Timestamp)> = store.preference(KEY)?;
    let latest = store.crossword_games()?.into_iter().max_by_key(|game| (game.played_at, game.id));
    let played = latest.and_then(|game| {
        let saved = store.crossword_game(game.id).ok()?;
        Some((saved.game().setup().words().to_owned(), game.played_at))
    });
    Ok(played.into_iter().chain(picked).max_by_key(|(_, when)| *when).map(|(name, _)| name))
}
