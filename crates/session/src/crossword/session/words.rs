//! The words of a game, and changes to them in the middle of it.

use anyhow::Result;
use tilery_crossword::{ChallengeRule, Illegal, Move, Play, Setup};

use super::Session;
use crate::crossword::command::Failure;
use crate::crossword::seat::Viewer;
use crate::vocabulary::{Changes, Vocabulary};
use crate::word_lists::WordLists;

/// The words for `setup`. `family` is what was chosen about family words for this game alone.
pub(super) fn open(lists: &WordLists, setup: &Setup, family: Option<bool>) -> Result<Vocabulary> {
    let settings = lists.settings_for_game(setup.rules().style, family)?;
    lists.open_with(setup.words(), settings, Changes::All, Some(setup.tiles()))
}

impl Session {
    /// Looks at the word list again, after a word has been hidden. A computer thinks afresh.
    pub fn reload_words(&mut self) -> Result<()> {
        self.words = self.words.reopened(&self.store)?;
        self.search = super::Search::NotBegun;
        Ok(())
    }

    /// Where a word can be challenged, none is refused, and adding one would decide the challenge.
    pub(super) fn add_unknown_words(&mut self, viewer: Viewer, play: &Play) -> Result<(), Failure> {
        self.check_on_turn(viewer)?;
        let (view, words) = (self.game().view(), self.words.accepted());
        if view.rules.challenge == ChallengeRule::Void
            && let Err(Illegal::NotWords(_)) = view.check(&Move::Play(play.clone()), Some(words))
        {
            let formed = view.board.words(play).into_iter().map(|word| word.letters());
            for letters in formed.filter(|letters| !words.contains(letters)) {
                self.store.set_own_word(words, &letters, true)?;
            }
            self.reload_words().map_err(Failure::WordList)?;
        }
        Ok(())
    }
}
