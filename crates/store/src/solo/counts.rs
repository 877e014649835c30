//! The running counts of letters and words, which grow as each turn is saved.

use rusqlite::Connection;
use tilery_solo::{Game, Tally};
use tilery_tiles::{Letter, LetterSet};

use crate::{ProfileId, Result};

pub(super) fn count_letters(
    db: &Connection,
    profile: ProfileId,
    game: &Game,
    tally: &Tally,
) -> Result<()> {
    let mut add = db.prepare_cached(
        "INSERT INTO solo_letters VALUES (?5, ?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE
         SET played = played + ?2, traded = traded + ?3, drawn = drawn + ?4",
    )?;
    let Tally { played, traded, drawn, .. } = tally;
    for letter in
        LetterSet::from_iter([played, traded, drawn].into_iter().flatten().copied()).iter()
    {
        let times = |letters: &[Letter]| letters.iter().filter(|&&l| l == letter).count() as u32;
        add.execute((
            game.alphabet().spelling(letter),
            times(played),
            times(traded),
            times(drawn),
            profile,
        ))?;
    }
    Ok(())
}

pub(super) fn count_word(db: &Connection, profile: ProfileId, word: &str) -> Result<()> {
    let mut add = db.prepare_cached(
        "INSERT INTO solo_words (word, times, profile) VALUES (?1, 1, ?2) ON CONFLICT DO UPDATE
         SET times = times + 1, recency = (SELECT max(recency) + 1 FROM solo_words)",
    )?;
    add.execute((word, profile))?;
    Ok(())
}
