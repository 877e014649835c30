//! Where a position that is being set up comes from, and which words and tiles it has.

use anyhow::{Context, Result};
use tilery_crossword::{Named, Position};
use tilery_session::coach;
use tilery_session::crossword::{empty_position, fresh_position};
use tilery_session::env::Env;
use tilery_session::word_lists::PositionReader;
use tilery_session::wording::sentence;

use super::PositionScreen;
use crate::Shell;

/// The preference that holds the last position, as CGP.
const KEY: &str = "crossword.set_up";

/// The position that was set up last, unless its board is empty and the tiles are others by now. It
/// takes the list that was last used, wherever that was.
pub fn last_position(env: &Env) -> Result<Position> {
    let (fresh, cgp) = (fresh_position(env)?, env.store()?.preference::<String>(KEY)?);
    let Some(mut last) = cgp
        .and_then(|cgp| Some(PositionReader::new(None, &env.word_lists).read(&cgp).ok()?.position))
    else {
        return Ok(fresh);
    };
    if last.tiles == fresh.tiles {
        last.words = fresh.words;
    } else if last.board.is_empty() {
        return Ok(fresh);
    }
    Ok(last)
}

pub fn keep_position(position: &Position, env: &Env) -> Result<()> {
    Ok(env.store()?.set_preference(KEY, &position.to_string())?)
}

impl PositionScreen {
    /// Reads CGP. Unless that names others, the words and tiles stay as they are.
    pub(super) fn load(&mut self, cgp: &str, shell: &mut Shell) {
        let named = Named::in_cgp(cgp);
        let keeps = named.words.is_none() && named.tiles.is_none();
        let tiles = keeps.then_some(&*self.position.tiles);
        match PositionReader::new(tiles, &shell.env.word_lists).read(cgp) {
            Ok(mut imported) => {
                if keeps {
                    imported.position.words.clone_from(&self.position.words);
                }
                *self = Self { warnings: imported.warnings, ..Self::new(imported.position, shell) };
            }
            Err(error) => self.cgp_problem = Some(sentence(error)),
        }
    }

    /// Takes another list, and with it the tiles that it is for, if those can spell the position.
    pub(super) fn pick_list(&mut self, list: &str, shell: &mut Shell) -> Result<()> {
        let tiles = empty_position(list, &shell.env)?.tiles;
        if !self.position.tiles.name().starts_with(tiles.name()) {
            let mut typed = self.typed()?;
            typed.words = None;
            let lacking = || format!("{list} is for the {} tiles", tiles.name());
            let mut position =
                Position::from_cgp(&typed.to_string(), Some(&tiles)).with_context(lacking)?;
            position.layout = typed.layout;
            *self = Self::new(position, shell);
        }
        let remembered = self.list.pick(list, &shell.env);
        self.follow_list(&shell.env);
        remembered
    }

    /// Makes the chosen list the position's own, and looks its words up in that.
    pub(super) fn follow_list(&mut self, env: &Env) {
        self.position.words = self.list.name().map(str::to_owned);
        let engine =
            self.list.applied_to(env).and_then(|env| coach::engine_for(&self.position, &env));
        self.words = engine.ok().map(|engine| engine.words().clone());
    }
}
