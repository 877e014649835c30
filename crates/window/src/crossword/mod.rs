//! Crossword in the window.

pub(crate) mod board;
mod coach;
mod end;
mod export;
mod games;
mod help;
mod last_move;
pub(crate) mod legible;
pub(crate) mod list_menu;
mod move_list;
mod new_game;
pub(crate) mod panels;
mod play;
mod scoreboard;
pub(crate) mod sharing;
mod surface;
mod unseen;
mod viewer;

use std::path::Path;

use egui::{Painter, Rect, Vec2, vec2};
use tilery_crossword::{Record, Seat};
use tilery_tiles::TileSet;

pub use help::help;

use super::card::CardButton;
use super::widgets::tile::{self, Look};
use super::{Card, Shell};
use coach::CoachScreen;
use end::EndScreen;
use games::GamesScreen;
use new_game::NewGameScreen;
use play::PlayScreen;
use tilery_session::crossword::phrases;
use tilery_session::crossword::{GameId, Opened};
use tilery_session::wording::count;
use tilery_session::wording::with_short_names;
use viewer::ViewerScreen;

/// What the home screen shows of Crossword.
pub fn card(shell: &mut Shell) -> Card {
    let games = shell.report(shell.services.crossword.games_in_progress()).unwrap_or_default();
    let (finished, _) = shell.report(shell.services.crossword.finished_games()).unwrap_or_default();
    let new_game: CardButton = ("New game".to_owned(), |shell| NewGameScreen::open(shell, None));
    let list: CardButton = ("Games".to_owned(), GamesScreen::open);
    let coach: CardButton = ("Coach".to_owned(), CoachScreen::open);
    let (primary, secondary) = match games.first() {
        Some(latest) => {
            let state = phrases::state(&with_short_names(latest));
            let resume: CardButton = (format!("Continue · {state}"), |shell| open(shell, None));
            (resume, vec![new_game, list, coach])
        }
        None => (new_game, vec![list, coach]),
    };
    Card {
        title: "Crossword",
        blurb: "The 15×15 tile game, for one to four players.",
        record: match (games.len(), finished) {
            (0, 0) => String::new(),
            (0, finished) => count(finished, "game"),
            (waiting, _) => format!("{waiting} waiting"),
        },
        picture,
        primary,
        secondary,
    }
}

/// Opens the latest game in progress. Without one, or with `tiles`, it offers a new game.
pub fn open(shell: &mut Shell, tiles: Option<TileSet>) {
    match shell.report(shell.services.crossword.latest_in_progress()).flatten() {
        Some(id) if tiles.is_none() => open_game(shell, id),
        _ => NewGameScreen::open(shell, tiles),
    }
}

/// Opens a saved game where it was left, or at its end.
pub fn open_game(shell: &mut Shell, id: GameId) {
    match shell.report(shell.services.crossword.open(id)) {
        Some(Opened::InProgress(_)) if sharing::has_links(shell, id) => {
            sharing::open_game(shell, id)
        }
        Some(Opened::InProgress(session)) => shell.open(PlayScreen::new(*session)),
        Some(Opened::Finished(game)) => {
            let is_shared = sharing::is_on(shell) && sharing::has_links(shell, id);
            shell.open(EndScreen::new(*game).with_rematch_of(is_shared.then_some(id)));
        }
        None => {}
    }
}

/// Starts a game from `record`, after that many of its entries.
fn play_on(record: &Record, entries: usize, seats: &[Seat], shell: &mut Shell) {
    let started = shell.services.crossword.play_on(record, entries, seats.to_vec());
    if let Some(session) = shell.report(started) {
        shell.open(PlayScreen::new(session));
    }
}

/// Opens the review of a game that is over.
fn review_game(shell: &mut Shell, id: GameId) {
    if let Some(Opened::Finished(game)) = shell.report(shell.services.crossword.open(id)) {
        ViewerScreen::review_of_game(game.record, &game.people, shell).open(shell);
    }
}

/// Opens a file that was dropped on the window, if it is one of this game's.
pub fn open_dropped(shell: &mut Shell, path: &Path) -> bool {
    let is_record = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gcg"));
    if is_record && let Some(viewer) = shell.report(ViewerScreen::of_file(path, shell)) {
        viewer.open(shell);
    }
    is_record
}

/// A corner of a game, with the premium squares that the standard board has there.
fn picture(painter: &Painter, rect: Rect) {
    const ROWS: [&str; 5] = ["   W   ", " CROSS ", "   R   ", "   D   ", "       "];
    let layout = tilery_crossword::Layout::default();
    let pitch = (rect.width() / 7.6).min(rect.height() / 5.5).floor();
    for (row, letters) in ROWS.into_iter().enumerate() {
        for (column, letter) in letters.chars().enumerate() {
            let center = rect.center() + pitch * vec2(column as f32 - 3.0, row as f32 - 2.0);
            let place = Rect::from_center_size(center, Vec2::splat(pitch - 3.0));
            let square = tilery_crossword::Square::new(row + 4, column + 2);
            board::paint_square(painter, place, square.and_then(|square| layout.premium(square)));
            let look = if row == 1 { Look::plain } else { Look::gold };
            tile::paint_word(painter, center, place.width(), &letter.to_string(), look);
        }
    }
}

#[cfg(test)]
pub(crate) mod tests;
