//! The form for a new game: the player's choices, and the word lists that they can choose from.

use anyhow::Result;
use tilery_crossword::{MAX_PLAYERS, Strength, Style};
use tilery_tiles::TileSet;

use super::choices::Choices;
use super::computer::Sitter;
use super::games::Crossword;
use super::seat::{SeatId, YOU};
use super::session::Session;
use crate::word_lists::WordList;

/// The preference that holds the choices of the latest new game.
const KEY: &str = "crossword.new_game";

pub struct NewGame {
    pub choices: Choices,
    /// Whether family words are on, if the player has said so for this game.
    family_words: Option<bool>,
    lists: Vec<WordList>,
    /// The names at the table when the level that matches them was last worked out, and that level.
    matched: (Vec<String>, Strength),
    crossword: Crossword,
}

impl Crossword {
    /// What was chosen for the latest new game, if there has been one.
    pub fn last_choices(&self) -> Result<Option<Choices>> {
        self.database.preference(KEY)
    }

    /// Offers `choices`, but for `tiles` and a word list that the command line has named.
    pub fn new_game(&self, mut choices: Choices, tiles: Option<TileSet>) -> Result<NewGame> {
        choices.seats.truncate(MAX_PLAYERS);
        if let Some(own) = self.database.player_name()
            && choices.seats.iter().all(|(name, _)| *name != own)
            && let Some((name, _)) = choices.seats.iter_mut().find(|(name, _)| name == YOU)
        {
            *name = own;
        }
        let mut form = NewGame {
            choices,
            family_words: None,
            lists: Vec::new(),
            matched: Default::default(),
            crossword: self.clone(),
        };
        form.refresh_lists()?;
        if let Some(name) = self.supplies.word_lists.asked_for() {
            form.use_words(name);
        }
        if let Some(tiles) = tiles {
            form.choices.use_tiles(tiles);
        }
        Ok(form)
    }
}

impl NewGame {
    pub fn lists(&self) -> &[WordList] {
        &self.lists
    }

    pub fn chosen_list(&self) -> Option<&WordList> {
        self.lists.iter().find(|list| list.name == self.choices.words)
    }

    /// Sets every rule to what is usual for `style`, family words too.
    pub fn use_preset(&mut self, style: Style) {
        self.choices.use_preset(style);
        self.family_words = None;
    }

    /// Whether the game will have family words on.
    pub fn has_family_words(&self) -> bool {
        let lists = &self.crossword.supplies.word_lists;
        let settings = lists.settings_for_game(self.choices.rules.style, self.family_words);
        settings.is_ok_and(|settings| settings.family)
    }

    pub fn set_family_words(&mut self, is_on: bool) {
        self.family_words = Some(is_on);
    }

    /// Chooses a word list, and with it the tiles that it was made for.
    pub fn use_words(&mut self, name: &str) {
        let Some(list) = self.lists.iter().find(|list| list.name.eq_ignore_ascii_case(name)) else {
            return;
        };
        self.choices.words = list.name.clone();
        if let Ok(tiles) = self.crossword.supplies.word_lists.tiles_of(name) {
            self.choices.use_tiles(tiles);
        }
    }

    /// Looks at the word lists again. One that was imported meanwhile is the one that the player
    /// wants, and the first takes the place of one that is gone.
    pub fn refresh_lists(&mut self) -> Result<()> {
        let now = self.crossword.supplies.word_lists.all()?;
        let before = std::mem::replace(&mut self.lists, now);
        let imported = self.lists.iter().find(|list| !before.is_empty() && !before.contains(list));
        let stand_in = self.lists.first().filter(|_| self.chosen_list().is_none());
        if let Some(name) = imported.or(stand_in).map(|list| list.name.clone()) {
            self.use_words(&name);
        }
        Ok(())
    }

    /// The level that a computer set to match the people at the table would have.
    pub fn matching_level(&mut self) -> Strength {
        let sitters = self.choices.sitters();
        let names: Vec<String> = sitters.iter().map(Sitter::name).collect();
        // A form is drawn many times for each change of a name.
        if self.matched.0 != names {
            self.matched = (names, self.crossword.matching_level(&sitters).unwrap_or_default());
        }
        self.matched.1
    }

    /// The people who are to play on other devices.
    pub fn seats_on_devices(&self) -> Vec<SeatId> {
        let is_person =
            |seat: &usize| self.choices.seats.get(*seat).is_some_and(|(_, level)| level.is_none());
        self.choices.on_devices.iter().copied().filter(is_person).map(SeatId).collect()
    }

    /// Starts the game, and remembers the choices for the next.
    pub fn start(&self) -> Result<Session> {
        let seats = self.crossword.seats_for(&self.choices.sitters())?;
        let setup = self.choices.setup(seats, self.crossword.supplies.seeds.draw())?;
        self.crossword.database.set_preference(KEY, &self.choices)?;
        let Crossword { database, supplies } = &self.crossword;
        Session::start(setup, self.family_words, database.store()?, supplies)
    }
}
