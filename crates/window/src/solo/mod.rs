//! Solo in the window.

mod chart;
mod draft;
mod flight;
mod keyboard;
mod letters;
mod message;
mod play;
mod play_view;
mod rack_order;
mod result;
mod rules;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
mod turns;

use egui::{Painter, Rect, vec2};

pub use rules::help;

use super::widgets::tile::{self, Look};
use super::{Card, Shell};
use tilery_session::env;
use tilery_session::solo::Table;
use tilery_session::wording::{count, thousands};

/// What the home screen shows of Solo.
pub fn card(shell: &mut Shell) -> Card {
    let store = shell.store.clone();
    let primary: super::card::CardButton = match store.solo_game_in_progress() {
        Ok(Some((_, game))) if store.lexicon(&game.deal().word_list).is_ok() => {
            let (turn, points) = (game.turns().len() + 1, count(game.score(), "point"));
            (format!("Continue · turn {turn}, {points}"), open)
        }
        Ok(None) => ("Play".to_owned(), open),
        _ => ("New game".to_owned(), replace_unreadable),
    };
    let best = shell
        .report(store.solo_best_score())
        .flatten()
        .map(|best| format!("Best {}", thousands(best)));
    let streak = shell.report(store.solo_streak(env::today())).filter(|&days| days > 0);
    let record: Vec<String> =
        best.into_iter().chain(streak.map(|days| format!("streak {days}"))).collect();
    Card {
        title: "Solo",
        blurb: "One rack, four board letters, your best run.",
        record: record.join(" · "),
        picture,
        primary,
        secondary: vec![
            ("Daily".to_owned(), |shell| seat(shell, Table::daily(&shell.env, env::today()))),
            ("Statistics".to_owned(), statistics::open),
            ("Settings".to_owned(), settings::open),
        ],
    }
}

/// Opens the game in progress, or a new one.
pub fn open(shell: &mut Shell) {
    seat(shell, Table::resume_or_start(&shell.env));
}

/// Opens a game, or says why it can't be.
pub fn seat(shell: &mut Shell, table: anyhow::Result<Table>) {
    match shell.report(table) {
        Some(table) if table.game().ending().is_some() => {
            let screen = result::Outcome::new(&table, shell);
            shell.open(screen);
        }
        Some(table) => shell.open(play::Play::new(table, &shell.store)),
        None => {}
    }
}

/// Says why the game in progress can't be opened, and starts another.
fn replace_unreadable(shell: &mut Shell) {
    let resumed = Table::resume_or_start(&shell.env);
    let table = shell.report(resumed).map_or_else(|| Table::start(&shell.env), Ok);
    seat(shell, table);
}

fn picture(painter: &Painter, rect: Rect) {
    let side = tile::side_within(rect.shrink2(vec2(16.0, rect.height() * 0.38)), 7);
    let apart = vec2(0.0, side * 1.05);
    tile::paint_word(painter, rect.center() - apart, side * 1.25, "CORM", Look::mint);
    tile::paint_word(painter, rect.center() + apart, side, "JAKETSU", Look::plain);
}
