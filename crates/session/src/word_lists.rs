//! The one place that decides which word list and tiles a game, a record or a position uses.
//!
//! `--words` and `--tiles` come first, then what a record or position names. A list brings the
//! tiles that it was imported for, and tiles bring a list that was imported for them.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Context, Result};
use tilery_crossword::{ImportedPosition, Named, Position, Style};
use tilery_lexicon::Lexicon;
pub use tilery_store::words::WordList;
use tilery_tiles::{Alphabet, TileSet};

use crate::database::Database;
use crate::vocabulary::{Changes, Recipe, Vocabulary, WordOptions, WordSettings};

/// The preference that holds a person's [`WordSettings`].
const SETTINGS: &str = "words.settings";

#[derive(Clone)]
pub struct WordLists {
    database: Database,
    /// The list that the player has named, which overrules a record's or a position's own.
    asked_for: Option<String>,
    options: WordOptions,
    /// The lists that have been opened, once they are [kept](Self::keep_opened_from_now).
    kept: Rc<RefCell<Option<Vec<Opened>>>>,
}

struct Opened {
    alphabet: Option<Alphabet>,
    words: Vocabulary,
}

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

impl WordLists {
    pub(crate) fn new(database: Database, asked_for: Option<String>, options: WordOptions) -> Self {
        Self { database, asked_for, options, kept: Rc::default() }
    }

    /// Lets hundreds of games share one copy of a list. Call it again whenever a list may have changed.
    pub(crate) fn keep_opened_from_now(&self) {
        self.kept.replace(Some(Vec::new()));
    }

    /// What the player has chosen about words, whatever the command line says.
    pub fn saved_settings(&self) -> Result<WordSettings> {
        Ok(self.database.preference(SETTINGS)?.unwrap_or_default())
    }

    pub fn save_settings(&self, settings: WordSettings) -> Result<()> {
        self.database.set_preference(SETTINGS, &settings)
    }

    /// The settings that hold in this run.
    pub fn settings(&self) -> Result<WordSettings> {
        self.settings_changed(|settings| settings)
    }

    /// The same for studying a position or a record. A tournament goes by the list alone.
    pub(crate) fn settings_for_study(&self, style: Style) -> Result<WordSettings> {
        self.settings_changed(|own| WordSettings {
            modern: own.modern && style == Style::Home,
            ..own
        })
    }

    /// The same for a game of Crossword, for which `family` words may have been chosen.
    pub(crate) fn settings_for_game(
        &self,
        style: Style,
        family: Option<bool>,
    ) -> Result<WordSettings> {
        let is_home = style == Style::Home;
        self.settings_changed(|own| WordSettings {
            family: family.unwrap_or(own.family && is_home),
            modern: own.modern && is_home,
            ..own
        })
    }

    /// The player's own settings after `change`, and the command line over those.
    fn settings_changed(
        &self,
        change: impl FnOnce(WordSettings) -> WordSettings,
    ) -> Result<WordSettings> {
        if self.database.is_for_script() {
            return Ok(self.options.over(WordSettings::PLAIN));
        }
        Ok(self.options.over(change(self.saved_settings()?)))
    }

    pub(crate) fn options(&self) -> WordOptions {
        self.options
    }

    pub fn asked_for(&self) -> Option<&str> {
        self.asked_for.as_deref()
    }

    /// The built-in list and the imported ones.
    pub fn all(&self) -> Result<Vec<WordList>> {
        Ok(self.database.store()?.word_lists()?)
    }

    /// The list of that name, with the household's changes and the player's settings.
    pub fn open(&self, name: &str) -> Result<Vocabulary> {
        self.open_with(name, self.settings()?, Changes::All, None)
    }

    /// The usual list for games that nobody watches, which only the command line can filter.
    pub fn open_for_computers(&self) -> Result<Vocabulary> {
        self.open_with(
            self.usual_name(),
            self.options.over(WordSettings::PLAIN),
            Changes::All,
            None,
        )
    }

    /// With `tiles`, it is spelled in their letters.
    pub(crate) fn open_with(
        &self,
        name: &str,
        settings: WordSettings,
        changes: Changes,
        tiles: Option<&TileSet>,
    ) -> Result<Vocabulary> {
        let recipe = Recipe { list: name.to_owned(), settings, changes };
        let (alphabet, mut kept) = (tiles.map(TileSet::alphabet), self.kept.borrow_mut());
        let fits = |it: &&Opened| *it.words.recipe() == recipe && it.alphabet.as_ref() == alphabet;
        if let Some(opened) = kept.iter().flatten().find(fits) {
            return Ok(opened.words.clone());
        }
        let words = Vocabulary::open(&*self.database.store()?, recipe, alphabet)?;
        if let Some(kept) = &mut *kept {
            kept.push(Opened { alphabet: alphabet.cloned(), words: words.clone() });
        }
        Ok(words)
    }

    /// The name of the list for a new game or a command.
    pub fn usual_name(&self) -> &str {
        self.asked_for().unwrap_or(Lexicon::BUILT_IN)
    }

    /// That list's own name, in its own case. It fails if there is no such list.
    pub fn checked_usual_name(&self) -> Result<String> {
        let Some(name) = self.asked_for() else { return Ok(Lexicon::BUILT_IN.to_owned()) };
        Ok(self.database.store()?.lexicon(name)?.name().to_owned())
    }

    /// The tile set that the list of that name was made for.
    pub fn tiles_of(&self, list: &str) -> Result<TileSet> {
        if list.eq_ignore_ascii_case(Lexicon::BUILT_IN) {
            return Ok(TileSet::english());
        }
        self.database.store()?.word_list_tiles(list)?.with_context(|| {
            format!("{list} is for a tile set of your own: name its file with --tiles")
        })
    }

    /// The list for a record's start or a position: the one that `--words` names, or else its own
    /// if that has been imported, or else one for its tiles.
    pub fn choose_for(&self, position: &Position) -> Result<ChosenList> {
        let tiles = &position.tiles;
        let missing = || format!("first import a word list for the {} tiles", tiles.name());
        self.choose(position.words.as_deref(), || self.made_for(tiles)?.with_context(missing))
    }

    /// The tiles that a text is read with, where a word list has them. Otherwise its reader finds
    /// them.
    pub(crate) fn tiles_for(&self, named: &Named) -> Result<Option<TileSet>> {
        if named.carries_tiles {
            return Ok(None);
        }
        // A list's own set comes before a built-in one of the same name, and any list's before none.
        let mut lists = Vec::from_iter(self.imported_for(named)?);
        if named.tiles.as_deref().is_some_and(|name| TileSet::built_in(name).is_none()) {
            lists.extend(self.all()?.into_iter().map(|list| list.name));
        }
        let is_named = |set: &TileSet| {
            named.tiles.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(set.name()))
        };
        Ok(lists.iter().filter_map(|list| self.tiles_of(list).ok()).find(is_named))
    }

    /// The imported list that `--words` or else the text names.
    fn imported_for(&self, named: &Named) -> Result<Option<String>> {
        let list = match &self.asked_for {
            Some(name) => Some(name.clone()),
            None => self.find(named.words.as_deref())?,
        };
        Ok(list.filter(|name| !name.eq_ignore_ascii_case(Lexicon::BUILT_IN)))
    }

    fn choose(
        &self,
        named: Option<&str>,
        otherwise: impl FnOnce() -> Result<String>,
    ) -> Result<ChosenList> {
        if let Some(name) = &self.asked_for {
            return Ok(ChosenList { name: name.clone(), missing: None });
        }
        Ok(match self.find(named)? {
            Some(name) => ChosenList { name, missing: None },
            None => ChosenList { name: otherwise()?, missing: named.map(str::to_owned) },
        })
    }

    /// The list of that name in any case, if there is one.
    fn find(&self, name: Option<&str>) -> Result<Option<String>> {
        let Some(name) = name else { return Ok(None) };
        let mut names = self.all()?.into_iter().map(|list| list.name);
        Ok(names.find(|list| list.eq_ignore_ascii_case(name)))
    }

    /// A list that was made for `tiles`, or for the set that they are an edit of.
    fn made_for(&self, tiles: &TileSet) -> Result<Option<String>> {
        let lists = self.all()?;
        let for_these = lists.iter().find(|list| tiles.name() == list.tiles);
        let for_original = lists.iter().find(|list| tiles.name().starts_with(&list.tiles));
        if let Some(list) = for_these.or(for_original) {
            return Ok(Some(list.name.clone()));
        }
        let is_like_english = tiles.alphabet() == TileSet::english().alphabet()
            && TileSet::built_in(tiles.name()).is_none();
        Ok(is_like_english.then(|| Lexicon::BUILT_IN.to_owned()))
    }
}

/// Reads CGP positions, and settles the tiles and the word list of each. Unlike a record, a position
/// may be tried with the built-in list whatever its tiles are.
pub struct PositionReader<'a> {
    lists: &'a WordLists,
    given: Option<&'a TileSet>,
    /// What the latest position named, and the tiles that this led to. Finding them may take as
    /// long as opening a list, and a script's positions mostly name the same.
    latest: Option<(Named, Option<TileSet>)>,
}

impl<'a> PositionReader<'a> {
    /// `given` is what `--tiles` names.
    pub fn new(given: Option<&'a TileSet>, lists: &'a WordLists) -> Self {
        Self { lists, given, latest: None }
    }

    pub fn read(&mut self, cgp: &str) -> Result<ImportedPosition> {
        let (lists, named) = (self.lists, Named::in_cgp(cgp));
        let tiles = self.tiles_for(&named)?;
        let mut imported = Position::import_cgp(cgp, tiles.as_ref())?;
        let list = lists.choose(named.words.as_deref(), || {
            let for_tiles = match self.given {
                Some(_) => None,
                None => lists.made_for(&imported.position.tiles)?,
            };
            Ok(for_tiles.unwrap_or_else(|| Lexicon::BUILT_IN.to_owned()))
        })?;
        imported.warnings.extend(list.warning());
        imported.position.words = Some(list.name);
        self.latest = Some((named, tiles));
        Ok(imported)
    }

    fn tiles_for(&mut self, named: &Named) -> Result<Option<TileSet>> {
        if self.given.is_some() {
            return Ok(self.given.cloned());
        }
        if let Some((_, tiles)) = self.latest.take_if(|(latest, _)| latest == named) {
            return Ok(tiles);
        }
        match self.lists.imported_for(named)? {
            Some(list) if named.tiles.is_none() => self.lists.tiles_of(&list).map(Some),
            _ => self.lists.tiles_for(named),
        }
    }
}
