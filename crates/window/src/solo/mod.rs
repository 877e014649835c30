//! Solo in the window.

mod chart;
mod first_game;
mod game_over;
mod play;
mod records;
mod rules;
mod settings;
mod sparkles;
mod statistics;
#[cfg(test)]
mod tests;
mod turns;

use egui::{Painter, Rect, vec2};
use tilery_session::solo::{Session, Waiting};
use tilery_session::wording::{count, thousands};

pub(crate) use rules::help;

use crate::card::CardButton;
use crate::widgets::layout;
use crate::widgets::tile::{self, Look};
use crate::{Card, Shell};
use first_game::FirstGame;
use game_over::GameOver;
use play::Play;

/// What the home screen shows of Solo.
pub(crate) fn card(shell: &mut Shell) -> Card {
    let primary: CardButton = match shell.services.solo.waiting() {
        Waiting::Nothing => ("Play".to_owned(), open),
        Waiting::Game { turn, score } => {
            (format!("Continue · turn {turn}, {}", count(score, "point")), open)
        }
        Waiting::Unreadable => ("New game".to_owned(), replace_unreadable),
    };
    let statistics = shell.services.solo.statistics();
    let mut record = Vec::new();
    let daily_score = shell.services.solo.daily_score();
    if let Some(score) = daily_score {
        record.push(format!("Today {}", thousands(score)));
    } else if let Some(best) = shell.report(statistics.score_to_beat()).flatten() {
        record.push(format!("Best {}", thousands(best)));
    }
    if let Some(days @ 1..) = shell.report(statistics.streak()).map(|streak| streak.days) {
        record.push(format!("streak {days}"));
    }
    let daily = if daily_score.is_some() { "Daily ✓" } else { "Daily" };
    Card {
        title: "Solo",
        blurb: "One rack, four board letters, your best run.",
        record: record.join(" · "),
        picture,
        primary,
        secondary: vec![
            (daily.to_owned(), |shell| open_game(shell, shell.services.solo.daily())),
            ("Statistics".to_owned(), statistics::open),
            ("Settings".to_owned(), settings::open),
        ],
    }
}

/// Opens the game in progress, or a new one. A first game is asked for its length.
pub fn open(shell: &mut Shell) {
    if shell.services.solo.needs_length() {
        return shell.open(FirstGame);
    }
    open_game(shell, shell.services.solo.resume_or_start());
}

/// Opens a game, or says why it can't be.
pub fn open_game(shell: &mut Shell, session: anyhow::Result<Session>) {
    let Some(session) = shell.report(session) else { return };
    let snapshot = session.snapshot();
    match snapshot.summary.clone() {
        Some(summary) => {
            let game_over = GameOver::new(session, &snapshot, summary, shell);
            shell.open(game_over);
        }
        None => shell.open(Play::new(session, snapshot, shell)),
    }
}

/// Says why the game in progress can't be opened, and starts another.
fn replace_unreadable(shell: &mut Shell) {
    let session = match shell.report(shell.services.solo.resume_or_start()) {
        Some(resumed) => Ok(resumed),
        None => shell.services.solo.start(),
    };
    open_game(shell, session);
}

fn picture(painter: &Painter, rect: Rect) {
    if layout::is_narrow(painter.ctx()) {
        // A thumbnail has room for a few tiles only.
        let side = tile::side_within(rect.shrink2(vec2(8.0, rect.height() * 0.3)), 4);
        let apart = vec2(0.0, side * 0.62);
        tile::paint_word(painter, rect.center() - apart, side, "WORD", Look::mint);
        tile::paint_word(painter, rect.center() + apart, side, "SOLO", Look::plain);
        return;
    }
    let side = tile::side_within(rect.shrink2(vec2(16.0, rect.height() * 0.38)), 7);
    let apart = vec2(0.0, side * 1.05);
    tile::paint_word(painter, rect.center() - apart, side * 1.25, "CORM", Look::mint);
    tile::paint_word(painter, rect.center() + apart, side, "JAKETSU", Look::plain);
}
