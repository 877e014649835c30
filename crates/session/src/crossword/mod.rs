//! A game of Crossword being played: an action is checked, then committed, and only then shown.

mod clock;
mod computer;
mod help;
mod list_choice;
mod sheet;
mod sight;
mod stopwatch;

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::Timestamp;
use tilery_crossword::{Action, Game, Move, Refusal, Setup};
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_store::Store;
use tilery_store::crossword::{GameId, SavedGame};

use computer::Search;
pub use list_choice::{ListChoice, empty_position, fresh_position, remember_list};
pub use sheet::Sheet;
use sight::Uncovered;
use stopwatch::Stopwatch;

use crate::env::Env;
use crate::files::Files;

pub struct Table {
    env: Env,
    store: Rc<Store>,
    saved: SavedGame,
    words: Lexicon,
    /// The time of the turn in progress, and how much of it the store has.
    stopwatch: Stopwatch,
    clock_saved: Duration,
    search: Search,
    uncovered: Uncovered,
    is_helped: bool,
    /// The latest action is a person's, and has shown them nothing.
    is_undo_harmless: bool,
    is_gone: bool,
}

/// An action that was committed.
pub struct Turn {
    pub seat: usize,
    pub kind: TurnKind,
}

pub enum TurnKind {
    Play,
    /// With the words that came off. If there are none, the play stood.
    Challenge(Vec<String>),
    Other,
}

/// Why an action did not happen.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    NotSaved(#[from] tilery_store::Error),
    /// Another copy of the program has played on, or an import has put another game under this
    /// number. The table now holds that game, whose seats, tiles and words may all be others.
    #[error("the game has changed outside this copy of Tilery, and this is how it stands now")]
    Changed,
    /// The same, but there is nothing that the table could go on with.
    #[error("the game has changed outside this copy of Tilery, and can't go on: {0:#}")]
    Gone(anyhow::Error),
    /// The name is that of the computer.
    #[error("{0} could not move, because its search failed. The game is as it was")]
    SearchFailed(String),
}

impl Table {
    /// A new game, beside any others in progress.
    pub fn start(env: &Env, setup: Setup) -> Result<Self> {
        let words = words_for(env, &setup)?;
        let saved = env.store()?.start_crossword_game(Game::new(setup)?, Timestamp::now())?;
        Self::seat(env, saved, words)
    }

    pub fn resume(env: &Env, saved: SavedGame) -> Result<Self> {
        let words = words_for(env, saved.game().setup())
            .context("this game needs its word list; import it again to play on")?;
        Self::seat(env, saved, words)
    }

    fn seat(env: &Env, saved: SavedGame, words: Lexicon) -> Result<Self> {
        let store = env.store()?;
        Ok(Self {
            env: env.clone(),
            stopwatch: Stopwatch::at(saved.turn_time()),
            clock_saved: saved.turn_time(),
            search: Search::NotBegun,
            uncovered: Uncovered::Nothing,
            is_helped: store.is_crossword_game_assisted(saved.id())?,
            is_undo_harmless: false,
            is_gone: false,
            store,
            saved,
            words,
        })
    }

    pub fn id(&self) -> GameId {
        self.saved.id()
    }

    pub fn game(&self) -> &Game {
        self.saved.game()
    }

    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    pub fn files(&self) -> &Files {
        &self.env.files
    }

    /// Whether the game was [lost from under the table](Failure::Gone), which is then to be left.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// Does `action` for the player on turn, and commits it.
    pub fn act(&mut self, action: Action) -> Result<Turn, Failure> {
        let (seat, is_harmless) = (self.game().on_turn(), self.is_harmless_to_undo(&action));
        let kind = match action {
            Action::Move(Move::Play(_)) => TurnKind::Play,
            Action::Challenge => TurnKind::Challenge(self.game().challengeable_words(&self.words)),
            _ => TurnKind::Other,
        };
        let mut next = self.game().clone();
        if let Err(refusal) = next.act(action, self.stopwatch.elapsed(), &self.words) {
            // The refusal may be about a board that is out of date.
            self.check_unchanged()?;
            return Err(refusal.into());
        }
        self.commit(next)?;
        self.is_undo_harmless = is_harmless;
        Ok(Turn { seat, kind })
    }

    /// Does all that needs no person, without waiting: runs the clock, ends the game on time, and
    /// lets a computer think and move. It seems to think for `pause` at least. Call this again when
    /// `wake` is called, after any action, and [after a while](Self::next_advance).
    pub fn advance(
        &mut self,
        pause: Duration,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Option<Turn>, Failure> {
        if self.is_gone {
            return Ok(None);
        }
        self.call_time()?;
        self.begin_search(pause, wake);
        self.start_clock();
        self.save_clock_if_due()?;
        self.poll_search()
    }

    /// How long until time alone changes something.
    pub fn next_advance(&self) -> Option<Duration> {
        self.pause_left().into_iter().chain(self.until_next_second()).min()
    }

    /// Stops the clock and the computer. It succeeds only if the game as shown is on the disk.
    pub fn leave(&mut self) -> Result<(), Failure> {
        self.search = Search::NotBegun;
        self.stop_clock();
        if self.is_gone {
            return Ok(());
        }
        self.check_unchanged()?;
        self.save_clock()?;
        Ok(self.store.save_now()?)
    }

    fn commit(&mut self, next: Game) -> Result<(), Failure> {
        let outcome = self.store.save_crossword_game(&mut self.saved, next, Timestamp::now());
        outcome.map_err(|error| self.explain(error))?;
        (self.stopwatch, self.clock_saved) = (Stopwatch::at(Duration::ZERO), Duration::ZERO);
        (self.search, self.is_undo_harmless) = (Search::NotBegun, false);
        Ok(())
    }

    /// Catches up with the store, if that no longer has the game as it is here.
    fn check_unchanged(&mut self) -> Result<(), Failure> {
        match self.store.crossword_game(self.id()) {
            Ok(stored) if stored.game() == self.game() => Ok(()),
            Ok(_) | Err(tilery_store::Error::NotFound(_)) => Err(self.reload()),
            Err(error) => Err(error.into()),
        }
    }

    /// What a write's `error` means for the player. After a conflict the table catches up.
    fn explain(&mut self, error: tilery_store::Error) -> Failure {
        match error {
            tilery_store::Error::Conflict => self.reload(),
            other => other.into(),
        }
    }

    fn reload(&mut self) -> Failure {
        let stored = self.store.crossword_game(self.id()).map_err(anyhow::Error::from);
        match stored.and_then(|stored| Self::resume(&self.env, stored)) {
            Ok(table) => {
                *self = Self { uncovered: self.uncovered, ..table };
                self.cover_racks();
                Failure::Changed
            }
            Err(cause) => {
                self.is_gone = true;
                Failure::Gone(cause)
            }
        }
    }

    fn engine(&self) -> Engine {
        self.env.engine(&self.words, self.game().setup().tiles())
    }
}

fn words_for(env: &Env, setup: &Setup) -> Result<Lexicon> {
    Ok(env.store()?.lexicon(setup.words())?.respelled(setup.tiles().alphabet()))
}
