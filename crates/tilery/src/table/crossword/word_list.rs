//! The one place that decides which word list and tiles a game, a record or a position uses.
//!
//! `--words` and `--tiles` come first, then what a record or position names. A list brings the
//! tiles that it was imported for, and tiles bring a list that was imported for them.

use anyhow::{Context, Result};
use tilery_crossword::{ImportedPosition, Named, Position};
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

use crate::env::Env;

/// The word list that judges a record or a position.
pub struct ChosenList {
    pub name: String,
    /// The list that it names, if that has not been imported.
    missing: Option<String>,
}

impl ChosenList {
    /// What to tell the player, if the words are judged by another list than the one named.
    pub fn warning(&self) -> Option<String> {
        let used = if self.name == Lexicon::BUILT_IN { "the built-in one" } else { &self.name };
        Some(format!("there is no word list called {}, so {used} is used", self.missing.as_ref()?))
    }
}

/// The tile set that the word list of that name was made for.
pub fn default_tiles(env: &Env, word_list: &str) -> Result<TileSet> {
    if word_list.eq_ignore_ascii_case(Lexicon::BUILT_IN) {
        return Ok(TileSet::english());
    }
    env.store()?.word_list_tiles(word_list)?.with_context(|| {
        format!("{word_list} is for a tile set of your own: name its file with --tiles")
    })
}

/// The list for a record's start or a position: the one that `--words` names, or else its own if
/// that has been imported, or else one for its tiles.
pub fn choose_list(position: &Position, env: &Env) -> Result<ChosenList> {
    let tiles = &position.tiles;
    let missing = || format!("first import a word list for the {} tiles", tiles.name());
    choose(position.words.as_deref(), env, || list_for(tiles, env)?.with_context(missing))
}

/// Reads CGP positions, and settles the tiles and the word list of each. Unlike a record, a position
/// may be tried with the built-in list whatever its tiles are.
pub struct PositionReader<'a> {
    env: &'a Env,
    given: Option<&'a TileSet>,
    /// What the latest position named, and the tiles that this led to. Finding them may take as
    /// long as opening a list, and a script's positions mostly name the same.
    latest: Option<(Named, Option<TileSet>)>,
}

impl<'a> PositionReader<'a> {
    /// `given` is what `--tiles` names.
    pub fn new(given: Option<&'a TileSet>, env: &'a Env) -> Self {
        Self { env, given, latest: None }
    }

    pub fn read(&mut self, cgp: &str) -> Result<ImportedPosition> {
        let (env, named) = (self.env, Named::in_cgp(cgp));
        let tiles = match self.latest.take() {
            _ if self.given.is_some() => self.given.cloned(),
            Some((latest, tiles)) if latest == named => tiles,
            _ => match (&named.tiles, asked_list(&named, env)?) {
                (None, Some(list)) => Some(default_tiles(env, &list)?),
                _ => tiles_for(&named, env)?,
            },
        };
        let mut imported = Position::import_cgp(cgp, tiles.as_ref())?;
        let list = choose(named.words.as_deref(), env, || {
            let own_tiles = self.given.is_none().then_some(&imported.position.tiles);
            let for_tiles = own_tiles.map(|tiles| list_for(tiles, env)).transpose()?.flatten();
            Ok(for_tiles.unwrap_or_else(|| Lexicon::BUILT_IN.to_owned()))
        })?;
        imported.warnings.extend(list.warning());
        imported.position.words = Some(list.name);
        self.latest = Some((named, tiles));
        Ok(imported)
    }
}

/// The tiles that a text is read with, where a word list has them. Otherwise its reader finds them.
pub(super) fn tiles_for(named: &Named, env: &Env) -> Result<Option<TileSet>> {
    if named.carries_tiles {
        return Ok(None);
    }
    // A list's own set comes before a built-in one of the same name, and any list's before none.
    let mut lists = Vec::from_iter(asked_list(named, env)?);
    if named.tiles.as_deref().is_some_and(|name| TileSet::built_in(name).is_none()) {
        lists.extend(env.store()?.word_lists()?.into_iter().map(|list| list.name));
    }
    let is_named = |set: &TileSet| {
        named.tiles.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(set.name()))
    };
    Ok(lists.iter().filter_map(|list| default_tiles(env, list).ok()).find(is_named))
}

/// The imported list that `--words` or else the text names.
fn asked_list(named: &Named, env: &Env) -> Result<Option<String>> {
    let list = match &env.words {
        Some(name) => Some(name.clone()),
        None => imported_list(named.words.as_deref(), env)?,
    };
    Ok(list.filter(|name| !name.eq_ignore_ascii_case(Lexicon::BUILT_IN)))
}

/// Names the word list and the tiles that `engine` judges by.
pub fn list_caption(engine: &Engine) -> String {
    format!("Word list: {}, with {} tiles.", engine.words().name(), engine.tiles().name())
}

fn choose(
    named: Option<&str>,
    env: &Env,
    otherwise: impl FnOnce() -> Result<String>,
) -> Result<ChosenList> {
    if let Some(name) = &env.words {
        return Ok(ChosenList { name: name.clone(), missing: None });
    }
    Ok(match imported_list(named, env)? {
        Some(name) => ChosenList { name, missing: None },
        None => ChosenList { name: otherwise()?, missing: named.map(str::to_owned) },
    })
}

/// The list of that name in any case, if there is one.
fn imported_list(name: Option<&str>, env: &Env) -> Result<Option<String>> {
    let Some(name) = name else { return Ok(None) };
    let mut names = env.store()?.word_lists()?.into_iter().map(|list| list.name);
    Ok(names.find(|list| list.eq_ignore_ascii_case(name)))
}

/// A list that was made for `tiles`, or for the set that they are an edit of.
fn list_for(tiles: &TileSet, env: &Env) -> Result<Option<String>> {
    let lists = env.store()?.word_lists()?;
    let made_for = lists.iter().find(|list| tiles.name() == list.tiles);
    let made_for = made_for.or_else(|| lists.iter().find(|l| tiles.name().starts_with(&l.tiles)));
    let is_like_english = tiles.alphabet() == TileSet::english().alphabet()
        && TileSet::built_in(tiles.name()).is_none();
    let name = made_for.map(|list| list.name.as_str());
    Ok(name.or(is_like_english.then_some(Lexicon::BUILT_IN)).map(str::to_owned))
}
