//! A data folder with many finished games of Solo.

use std::path::Path;

use tempfile::TempDir;
use tilery_lexicon::Lexicon;
use tilery_session::solo::{Command, Session, Solo};
use tilery_session::{Audience, Options};
use tilery_solo::Settings;

pub const GAMES: u64 = 10_000;
/// Every event is a commit, so short games keep the set-up to about a minute.
const TURNS: u32 = 5;

/// Solo as a new run of the program has it, with `--seed`.
pub fn solo_in(folder: &Path, seed: u64) -> Solo {
    tilery_desktop::services(folder, 1, Options { seed: Some(seed), ..Options::default() }).solo
}

/// A folder with `games` finished games and one in progress.
pub fn folder_with(games: u64) -> TempDir {
    // On the build's disk, since the temporary folder may be in memory.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    // A script's turns are not graded, which would take longer than saving them.
    let options = Options { seed: Some(0), audience: Audience::Script, ..Options::default() };
    let solo = tilery_desktop::services(folder.path(), 1, options).solo;
    let usual = Settings::default();
    let short = Settings::new(Some(TURNS), true, &usual.tiles().kinds()).expect("settings");
    solo.set_settings(&short).expect("a save");
    for _ in 0..games {
        let mut session = solo.start().expect("a game");
        while !session.snapshot().is_over() {
            session.act(best_command(&session)).expect("a turn");
        }
    }
    solo.set_settings(&usual).expect("a save");
    solo_in(folder.path(), 7).start().expect("a game");
    folder
}

/// Plays the word that scores most, or swaps the whole rack if there is none.
pub fn best_command(session: &Session) -> Command {
    let (game, english) = (session.snapshot(), Lexicon::english());
    let best = (game.board.iter())
        .flat_map(|&letter| english.words_from(&[&game.rack[..], &[letter.into()]].concat()))
        .map(|letters| english.alphabet().word(&letters))
        .filter_map(|word| Some((session.preview(&word, None).ok()?.points, word)))
        .max();
    match best {
        Some((_, word)) => Command::Play { word, slot: None },
        None => Command::Swap(game.alphabet().write_tiles(&game.rack)),
    }
}
