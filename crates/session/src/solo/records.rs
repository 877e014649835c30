//! Personal records. Only games of one kind are compared, since a longer game always scores more.

use std::collections::BTreeMap;
use std::fmt;

use tilery_solo::{ScoredWord, Settings};
use tilery_store::solo::Score;

use crate::wording::count;

/// What games must have in common for their scores to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// Its pool is not the usual one, or its words are not checked.
    pub is_changed: bool,
    pub is_hinted: bool,
    pub length: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Length {
    Daily,
    Turns(u32),
    Unlimited,
}

/// The finished games of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Records {
    pub kind: Kind,
    /// Highest first, and of equals the earlier. There is at least one.
    pub games: Vec<Score>,
}

impl Kind {
    /// Of a game with `settings` that is neither a daily one nor hinted.
    pub(super) fn of(settings: &Settings) -> Self {
        Self {
            is_changed: !settings.check_words() || settings.tiles() != Settings::default().tiles(),
            is_hinted: false,
            length: settings.max_turns().map_or(Length::Unlimited, Length::Turns),
        }
    }

    /// The same for `game`, which has those settings.
    pub(super) fn for_game(self, game: &Score) -> Self {
        let length = if game.daily.is_some() { Length::Daily } else { self.length };
        Self { is_hinted: game.hinted, length, ..self }
    }
}

/// `15 turns, with hints`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let length = match self.length {
            Length::Daily => "Daily".to_owned(),
            Length::Turns(turns) => count(turns, "turn"),
            Length::Unlimited => "No limit".to_owned(),
        };
        let changed = if self.is_changed { ", own rules" } else { "" };
        write!(f, "{length}{changed}{}", if self.is_hinted { ", with hints" } else { "" })
    }
}

impl Records {
    /// `games` come highest first.
    pub(super) fn by_kind(games: impl Iterator<Item = (Kind, Score)>) -> Vec<Self> {
        let mut kinds: BTreeMap<Kind, Vec<Score>> = BTreeMap::new();
        for (kind, game) in games {
            kinds.entry(kind).or_default().push(game);
        }
        kinds.into_iter().map(|(kind, games)| Self { kind, games }).collect()
    }

    pub fn best_game(&self) -> &Score {
        &self.games[0]
    }

    /// The word of most points, and the game that first had it.
    pub fn best_turn(&self) -> Option<(&ScoredWord, &Score)> {
        let turns = self.games.iter().filter_map(|game| Some((game.best_turn.as_ref()?, game)));
        turns.max_by_key(|(turn, game)| (turn.points, -game.id.0))
    }

    /// The longest word, and the game that first had one so long.
    pub fn longest_word(&self) -> Option<(&str, &Score)> {
        let words =
            self.games.iter().filter_map(|game| Some((game.longest_word.as_deref()?, game)));
        words.max_by_key(|(word, game)| (word.chars().count(), -game.id.0))
    }

    /// The kind, its games, and the best game, turn and word.
    pub fn row(&self) -> [String; 5] {
        let turn = self.best_turn().map(|(turn, _)| format!("{} {}", turn.word, turn.points));
        let word = self.longest_word().map(|(word, _)| word.to_owned());
        let (games, best) = (self.games.len().to_string(), self.best_game().score.to_string());
        [self.kind.to_string(), games, best, turn.unwrap_or_default(), word.unwrap_or_default()]
    }

    /// The records that `game` holds, a phrase each. A first game has beaten nothing.
    pub(super) fn held_by(&self, game: &Score) -> Vec<String> {
        let mut held = Vec::new();
        if self.games.len() < 2 {
            return held;
        }
        if self.best_game().id == game.id && game.score > 0 {
            held.push("Your best game".to_owned());
        }
        if let Some((turn, _)) = self.best_turn().filter(|(_, holder)| holder.id == game.id) {
            held.push(format!("Your best turn: {} for {}", turn.word, turn.points));
        }
        if let Some((word, _)) = self.longest_word().filter(|(_, holder)| holder.id == game.id) {
            held.push(format!("Your longest word: {word}"));
        }
        held
    }
}
