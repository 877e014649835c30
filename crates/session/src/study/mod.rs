//! Learning words: searches, the lists that are saved from them, and quizzes on a spaced schedule.

pub mod quiz;

mod lists;
mod question;
mod schedule;
mod search;

use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::{Result, ensure};
use jiff::civil::Date;
use tilery_store::study::CardKey;
pub use tilery_store::study::CardKind;
use tilery_tiles::{Alphabet, Letter, Tile, TileKind, TileSet};

pub use lists::StudyList;
pub use search::{Hit, Search};

use crate::database::Database;
use crate::platform::Clock;
use crate::wording::count;
use crate::words::{OpenList, Words};
use quiz::Quiz;

/// The most characters in the name of a study list.
pub const LONGEST_NAME: usize = 40;

/// It works with the cards and lists of whoever is playing. Clones share everything.
#[derive(Clone)]
pub struct Study {
    database: Database,
    words: Words,
    clock: Rc<dyn Clock>,
}

/// How a person's cards stand today.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deck {
    pub due: u32,
    pub cards: u32,
    /// In how many days more are due.
    pub next_in_days: Option<i32>,
}

/// Which of a search's words a quiz asks for, and how.
#[derive(Clone, Copy)]
pub struct Round {
    pub kind: CardKind,
    /// Whether cards that are known and not yet due are left out.
    pub skips_known: bool,
    pub most_questions: u32,
}

impl Study {
    pub(crate) fn new(database: Database, words: Words, clock: Rc<dyn Clock>) -> Self {
        Self { database, words, clock }
    }

    pub fn deck(&self) -> Result<Deck> {
        let (store, today) = (self.database.store()?, self.clock.today());
        let (due, cards) = store.card_counts(today)?;
        let next_in_days = store.next_card_day(today)?.map(|day| days_between(today, day));
        Ok(Deck { due, cards, next_in_days })
    }

    /// The ready-made lists that suit `list`, and then the person's own.
    pub fn lists(&self, list: &OpenList) -> Result<Vec<StudyList>> {
        let own = self.database.store()?.study_lists()?.into_iter();
        let own = own.map(|(name, search)| StudyList { name, search, is_own: true });
        Ok(lists::ready_made(list.alphabet()).into_iter().chain(own).collect())
    }

    /// Keeps `search` under a name that no other list has. Returns that name.
    pub fn save_list(&self, name: &str, search: &Search, list: &OpenList) -> Result<String> {
        let name = crate::wording::typed_name(name, LONGEST_NAME)?;
        ensure!(
            self.list_called(name, list)?.is_none(),
            "there is already a study list called {name}"
        );
        self.database.store()?.save_study_list(name, search)?;
        Ok(name.to_owned())
    }

    /// The study list of that name, in any case.
    pub fn list_called(&self, name: &str, list: &OpenList) -> Result<Option<StudyList>> {
        let wanted = name.trim().to_lowercase();
        Ok(self.lists(list)?.into_iter().find(|it| it.name.to_lowercase() == wanted))
    }

    /// Its cards stay, and go on coming back.
    pub fn delete_list(&self, study_list: &StudyList) -> Result<()> {
        ensure!(study_list.is_own, "{} is ready-made, and can't be deleted", study_list.name);
        Ok(self.database.store()?.delete_study_list(&study_list.name)?)
    }

    /// The words of `list` that fit, from the likeliest down.
    pub fn search(&self, list: &OpenList, search: &Search) -> Result<Vec<Hit>> {
        search.run(list.words.offered(), &self.tiles_of(list)?)
    }

    /// A quiz on the cards that are due today.
    pub fn quiz_on_due(&self, most_questions: u32) -> Result<Quiz> {
        Quiz::start(
            self,
            self.database.store()?.due_cards(self.clock.today(), most_questions)?,
            None,
        )
    }

    /// A quiz on the words that `search` finds, in that order.
    pub fn quiz_on(&self, list: &OpenList, search: &Search, round: Round) -> Result<Quiz> {
        let (store, hits) = (self.database.store()?, self.search(list, search)?);
        let mut resting = BTreeSet::new();
        if round.skips_known {
            resting.extend(store.resting_cards(list.name(), round.kind, self.clock.today())?);
        }
        let mut asked: Vec<Vec<Letter>> = match round.kind {
            CardKind::Anagrams => hits.iter().map(Hit::alphagram).collect(),
            CardKind::Hooks | CardKind::Validity => hits.iter().map(Hit::word).collect(),
        };
        asked.dedup();
        let has_answers =
            |word: &&Vec<Letter>| round.kind != CardKind::Hooks || !list.hooked(word).is_empty();
        let keys = asked
            .iter()
            .filter(has_answers)
            .map(|letters| card_key(list.name(), round.kind, letters, list.alphabet()));
        let keys = keys.filter(|key| !resting.contains(&key.question));
        Quiz::start(self, keys.take(round.most_questions as usize).collect(), Some(list))
    }

    /// A list of release 1 may not know its tiles. Its letters are then all as likely.
    fn tiles_of(&self, list: &OpenList) -> Result<TileSet> {
        if let Some(tiles) = self.database.store()?.word_list_tiles(list.name())? {
            return Ok(tiles);
        }
        let alphabet = list.alphabet();
        let kind =
            |letter| TileKind { letter: alphabet.spelling(letter).to_owned(), count: 4, points: 1 };
        Ok(TileSet::new(list.name(), &alphabet.letters().map(kind).collect::<Vec<_>>(), 0)?)
    }
}

impl Deck {
    /// `12 cards are due.`
    pub fn sentence(&self) -> String {
        match *self {
            Self { cards: 0, .. } => "You have no cards yet.".to_owned(),
            Self { due: 1, .. } => "1 card is due.".to_owned(),
            Self { due: 0, next_in_days: Some(days), .. } => {
                format!(
                    "No card is due until {}.",
                    if days == 1 { "tomorrow".to_owned() } else { format!("{days} days from now") }
                )
            }
            Self { due: 0, .. } => "No card is due.".to_owned(),
            Self { due, .. } => format!("{} are due.", count(due, "card")),
        }
    }
}

/// The card that asks about `letters`.
pub(crate) fn card_key(
    list: &str,
    kind: CardKind,
    letters: &[Letter],
    alphabet: &Alphabet,
) -> CardKey {
    let mut tiles: Vec<Tile> = letters.iter().map(|&letter| letter.into()).collect();
    if kind == CardKind::Anagrams {
        tiles.sort();
    }
    CardKey { list: list.to_owned(), kind, question: alphabet.write_tiles(&tiles) }
}

fn days_between(earlier: Date, later: Date) -> i32 {
    (later - earlier).get_days()
}
