//! A game of Solo in play.

use serde::{Deserialize, Serialize};
use tilery_solo::{Action, BOARD_SIZE, ImpossibleEvent, Refusal};
use tilery_store::solo::GameId;
use tilery_tiles::Tile;

use super::games::{Games, OpenGame};
use super::rack_order;
use super::snapshot::Snapshot;

#[derive(Clone)]
pub struct Session {
    open: OpenGame,
    games: Games,
}

/// What the player can do. A `slot` is the place on the board of the letter to use; without one,
/// the game picks one that works.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Play {
        word: String,
        slot: Option<usize>,
    },
    /// Play a word, and if only the word list is against it, add it to the player's own words first.
    AddAndPlay {
        word: String,
        slot: Option<usize>,
    },
    /// Trade these rack letters for new ones.
    Swap(String),
    /// Reveal one more step of the hint.
    Hint,
    Finish,
}

/// Why a command was not carried out.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{0} is not in the word list, and your own words don't count in the daily game")]
    NotInDaily(String),
    #[error("{0}")]
    NotSaved(String),
    #[error(transparent)]
    Impossible(#[from] ImpossibleEvent),
    /// Another copy of the program has played on in this game.
    #[error("{}", tilery_store::Error::Conflict)]
    Overtaken,
    #[error("the game has changed: another copy of Tilery replaced it, and this is the new one")]
    Replaced,
    /// The game is no longer saved, and no other could be opened in its place.
    #[error("the game has changed in another copy of Tilery, and {0}")]
    Lost(String),
}

impl Failure {
    /// Whether the session has moved to what another copy saved, so that its letters have changed.
    pub fn has_caught_up(&self) -> bool {
        matches!(self, Self::Overtaken | Self::Replaced)
    }

    /// Whether [`Command::AddAndPlay`] would get past this.
    pub fn is_unknown_word(&self) -> bool {
        matches!(self, Self::Refused(Refusal::UnknownWord(_)))
    }
}

/// How a word would be played.
#[derive(Debug, PartialEq)]
pub struct Preview {
    /// The place of the board letter that it would use.
    pub slot: usize,
    pub points: u32,
    /// Whether a different letter of the board would do as well.
    pub has_other_board_letter: bool,
}

impl Session {
    pub(super) fn new(open: OpenGame, games: Games) -> Self {
        Self { open, games }
    }

    /// This searches the word list, so a view takes one after each command, not in each frame.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.open.game, &self.open.words, self.open.daily)
    }

    pub fn id(&self) -> GameId {
        self.open.id
    }

    /// Looks at the word list again, after a word has been hidden.
    pub fn reload_words(&mut self) -> anyhow::Result<()> {
        self.open.words = self.open.words.reopened(&self.open.store)?;
        Ok(())
    }

    /// What playing `word` would do. It changes nothing.
    pub fn preview(&self, word: &str, slot: Option<usize>) -> Result<Preview, Refusal> {
        let game = &self.open.game;
        let fit = game.check(word, slot, self.open.words.accepted())?;
        let has_other_board_letter = (0..BOARD_SIZE)
            .filter(|&other| game.board()[other] != game.board()[fit.slot])
            .any(|other| game.board_slot(&fit.word, Some(other)).is_ok());
        Ok(Preview { slot: fit.slot, points: fit.points, has_other_board_letter })
    }

    /// The place on the board of a typed letter.
    pub fn slot_of(&self, letter: &str) -> Result<usize, Refusal> {
        self.open.game.slot_of(letter)
    }

    /// Carries out `command` and saves it. If another copy of the program has played on or replaced
    /// the game, the session catches up with that instead.
    pub fn act(&mut self, command: Command) -> Result<(), Failure> {
        let action = match command {
            Command::Play { word, slot } => Action::Word { word, slot },
            Command::AddAndPlay { word, slot } => {
                self.add_if_unknown(&word, slot)?;
                Action::Word { word, slot }
            }
            Command::Swap(letters) => Action::Swap(letters),
            Command::Hint => Action::Hint,
            Command::Finish => Action::Finish,
        };
        let event = match self.open.game.decide(&action, self.open.words.accepted()) {
            Err(Refusal::UnknownWord(word)) if self.open.daily.is_some() => {
                return Err(Failure::NotInDaily(word));
            }
            decided => decided?,
        };
        let mut next = self.open.game.clone();
        next.apply(event)?;
        match self.games.commit(&mut self.open, next) {
            Ok(()) => Ok(()),
            Err(tilery_store::Error::Conflict) => Err(self.catch_up()),
            Err(error) => Err(Failure::NotSaved(error.to_string())),
        }
    }

    /// The rack as the player last arranged it in this game, if they have. Turns that were played
    /// elsewhere since may have changed some of its tiles.
    pub fn kept_rack_order(&self) -> Option<Vec<Tile>> {
        rack_order::kept(&self.open.store, &self.open.game)
    }

    pub fn keep_rack_order(&self, tiles: &[Tile]) -> anyhow::Result<()> {
        rack_order::keep(&self.open.store, &self.open.game, tiles)
    }

    fn add_if_unknown(&mut self, word: &str, slot: Option<usize>) -> Result<(), Failure> {
        let (OpenGame { store, game, daily, .. }, words) = (&self.open, self.open.words.accepted());
        if let Err(Refusal::UnknownWord(spelled)) = game.check(word, slot, words)
            && let Ok(letters) = words.alphabet().spell(&spelled)
            && daily.is_none()
        {
            let added = store.set_own_word(words, &letters, true).map_err(anyhow::Error::from);
            let added = added.and_then(|()| self.reload_words());
            added.map_err(|error| Failure::NotSaved(error.to_string()))?;
        }
        Ok(())
    }

    /// Moves to the game that is now saved in this one's place, and says what became of it.
    fn catch_up(&mut self) -> Failure {
        let saved = match self.games.reopen(&self.open) {
            Ok(saved) => saved,
            Err(error) => return Failure::Lost(format!("{error:#}")),
        };
        let is_same_game = saved.id == self.open.id && saved.game.deal() == self.open.game.deal();
        self.open = saved;
        if is_same_game { Failure::Overtaken } else { Failure::Replaced }
    }
}
