//! The table of cheat keys.

use crate::Game;
use crate::table::table;

/// A row of the table of cheats.
#[derive(Debug)]
#[non_exhaustive]
pub struct CheatSpec {
    /// The keys that call it, with Shift.
    pub keys: &'static str,
    /// Its line in the help.
    pub help: &'static str,
    /// What it does, given the key's place in `keys`.
    pub(crate) apply: fn(&mut Game, usize) -> Result<(), CheatError>,
}

/// Why a cheat did nothing. The run is then not marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheatError {
    /// The key is not in the table.
    #[error("that key is not a cheat")]
    NoSuchKey,
    /// The set is too short.
    #[error("This set has no level {0}")]
    NoSuchLevel(usize),
    /// No level of the set is hidden.
    #[error("This set has no hidden levels")]
    NothingHidden,
    /// The run has been won or lost.
    #[error("The game is over")]
    Over,
}

fn always(game: &mut Game, action: fn(&mut Game)) -> Result<(), CheatError> {
    action(game);
    Ok(())
}

table! {
    /// A key that bends the rules. A run that uses one is marked and not ranked.
    Cheat: CheatSpec {
        Reset => CheatSpec {
            keys: "R",
            help: "Reset the ball and the paddle",
            apply: |game, _| always(game, Game::reset_ball_and_paddle),
        },
        Life => CheatSpec {
            keys: "L",
            help: "Add a life",
            apply: |game, _| always(game, Game::add_life),
        },
        Next => CheatSpec {
            keys: "N",
            help: "Skip the level",
            apply: |game, _| always(game, Game::next_level),
        },
        Jump => CheatSpec {
            keys: "123456789",
            help: "Jump to that level",
            apply: |game, index| {
                game.set().levels().get(index).ok_or(CheatError::NoSuchLevel(index + 1))?;
                game.start_level(index);
                Ok(())
            },
        },
        Gift => CheatSpec {
            keys: "U",
            help: "Drop a power-up",
            apply: |game, _| always(game, Game::drop_random_gift),
        },
        Hidden => CheatSpec {
            keys: "H",
            help: "Jump to the hidden levels",
            apply: |game, _| {
                let first = game.set().levels().iter().position(|level| level.hidden);
                game.start_level(first.ok_or(CheatError::NothingHidden)?);
                Ok(())
            },
        },
    }
}

impl Game {
    /// Applies the cheat that `key` calls, in either case, and marks the run.
    pub fn cheat(&mut self, key: char) -> Result<Cheat, CheatError> {
        let (cheat, index) = (Cheat::ALL.iter())
            .find_map(|&cheat| Some((cheat, cheat.spec().keys.find(key.to_ascii_uppercase())?)))
            .ok_or(CheatError::NoSuchKey)?;
        if self.is_over() {
            return Err(CheatError::Over);
        }
        (cheat.spec().apply)(self, index)?;
        self.mark_cheated();
        Ok(cheat)
    }
}
