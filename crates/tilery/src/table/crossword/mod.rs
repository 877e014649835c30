//! A game of Crossword being played: an action is checked, then committed, and only then shown.

pub mod phrases;

mod computer;
mod files;
mod job;
mod stopwatch;
mod word_list;

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use tilery_crossword::{Action, Game, Level, Move, Refusal, Setup};
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_store::Store;
use tilery_store::crossword::{GameId, SavedGame};

pub use files::{names_tiles, read_layout, read_position, read_record, write_record};
pub use job::Job;
use stopwatch::Stopwatch;
pub use word_list::{PositionReader, choose_list, default_tiles, list_caption};

use crate::env::Env;
use crate::files::Files;

pub struct Table {
    env: Env,
    store: Rc<Store>,
    saved: SavedGame,
    words: Lexicon,
    /// The time of the turn in progress.
    stopwatch: Stopwatch,
}

/// Why an action did not happen.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    NotSaved(#[from] tilery_store::Error),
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
        let stopwatch = Stopwatch::at(saved.turn_time());
        Ok(Self { env: env.clone(), store: env.store()?, saved, words, stopwatch })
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

    /// The seats of the people at the table.
    pub fn people(&self) -> Vec<usize> {
        let seats = self.game().seats();
        (0..seats.len()).filter(|&seat| seats[seat].level.is_none()).collect()
    }

    /// The level of the computer that must move next, if one must.
    pub fn computer_on_turn(&self) -> Option<Level> {
        let game = self.game();
        game.seats()[game.on_turn()].level.filter(|_| !game.is_over())
    }

    /// Does `action` for the player on turn, and commits it.
    pub fn act(&mut self, action: Action) -> Result<(), Failure> {
        let mut next = self.game().clone();
        next.act(action, self.stopwatch.elapsed(), &self.words)?;
        self.commit(next)
    }

    pub fn undo(&mut self) -> Result<(), Failure> {
        let mut next = self.game().clone();
        next.undo()?;
        self.commit(next)
    }

    /// If another copy of the program has played on, the table catches up with it instead.
    fn commit(&mut self, next: Game) -> Result<(), Failure> {
        let outcome = self.store.save_crossword_game(&mut self.saved, next, Timestamp::now());
        match outcome {
            Ok(()) => {}
            Err(tilery_store::Error::Conflict) => {
                self.saved = self.store.crossword_game(self.id())?
            }
            Err(error) => return Err(error.into()),
        }
        self.stopwatch = Stopwatch::at(self.saved.turn_time());
        Ok(outcome?)
    }

    /// The best move by static evaluation. The game is marked as assisted.
    pub fn hint(&self) -> Result<Move> {
        let game = self.game();
        ensure!(
            !game.awaits_acceptance(),
            "all that is left is to accept the play or challenge it"
        );
        Ok(self.helper()?.top_moves(&game.view(), 1).pop().map_or(Move::Pass, |best| best.mv))
    }

    /// The engine, for a player to consult. The game is marked as assisted.
    pub fn helper(&self) -> Result<Engine> {
        self.store.mark_crossword_game_assisted(self.id())?;
        Ok(self.engine())
    }

    fn engine(&self) -> Engine {
        self.env.engine(&self.words, self.game().setup().tiles())
    }

    /// Starts or stops the clock of the player on turn. Every turn begins with it stopped.
    pub fn run_clock(&mut self, running: bool) {
        self.stopwatch.run(running);
    }

    /// What the clock of `seat` shows, in milliseconds, if the game has clocks.
    pub fn millis_left(&self, seat: usize) -> Option<i64> {
        let game = self.game();
        let this_turn = if seat == game.on_turn() { self.turn_time() } else { Duration::ZERO };
        Some(game.setup().rules().clock?.millis_left(game.time_used()[seat] + this_turn))
    }

    pub fn turn_time(&self) -> Duration {
        self.stopwatch.elapsed()
    }

    /// Saves the time of the turn so far, which is otherwise saved only with its move.
    pub fn save_clock(&self) -> tilery_store::Result<()> {
        if self.game().setup().rules().clock.is_none() || self.game().is_over() {
            return Ok(());
        }
        self.store.save_crossword_turn_time(&self.saved, self.turn_time())
    }
}

fn words_for(env: &Env, setup: &Setup) -> Result<Lexicon> {
    Ok(env.store()?.lexicon(setup.words())?.respelled(setup.tiles().alphabet()))
}
