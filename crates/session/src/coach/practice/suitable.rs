//! Fitting a saved puzzle to family words, which may have been off when it was made.

use tilery_crossword::{Goal, Puzzle, Word};

use crate::coach::search::KeyedEngine;

/// `puzzle` with no word that is withheld, if it can do without them. A missed play takes the next
/// best answer, as long as that still beats what was played.
pub fn adapted(mut puzzle: Puzzle, keyed: &KeyedEngine) -> Option<Puzzle> {
    let (view, KeyedEngine { engine, words, .. }) = (puzzle.position.view(), keyed);
    let is_withheld = |word: Word| words.withholds(&view.tiles.alphabet().word(&word.letters()));
    let forms_one = puzzle
        .answer
        .play()
        .is_some_and(|play| view.board.words(play).into_iter().any(is_withheld));
    let Goal::Missed { played, .. } = &puzzle.goal else {
        // The computer filled this board, so its words count as offered too.
        let shows_one = view.board.all_words().into_iter().any(is_withheld);
        return (!forms_one && !shows_one).then_some(puzzle);
    };
    if forms_one {
        let (next, played) =
            (engine.top_moves(&view, 1).pop()?, engine.evaluate(&view, played).ok()?);
        if next.mv.play().is_none() || next.equity <= played.equity {
            return None;
        }
        puzzle.answer = next.mv;
    }
    Some(puzzle)
}
