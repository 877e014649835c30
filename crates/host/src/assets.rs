//! The pages and their files, which are built into the program.

use tilery_session::coach::review::ReviewPage;

use crate::reply::{Reply, SVG};

pub const GUEST_PAGE: &str = include_str!("../page/guest.html");
pub const ADMIN_PAGE: &str = include_str!("../page/admin.html");

/// A page that only says something. It has no styles, so it works at any address.
macro_rules! note {
    ($title:literal, $text:literal) => {
        concat!(
            r#"<!doctype html><html lang="en"><meta charset="utf-8">"#,
            r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#,
            r#"<meta name="color-scheme" content="dark light"><title>Tilery</title>"#,
            concat!("<h1>", $title, "</h1><p>", $text, "</p>"),
        )
    };
}

pub const FRONT_PAGE: &str = note!(
    "You have reached Tilery",
    "To join a game, scan its code or open the link that you were sent."
);
pub const NO_GAME_PAGE: &str = note!(
    "This link leads to no game",
    "It may have been replaced, or cut short. Ask the host for a new one."
);
pub const NO_REVIEW_PAGE: &str =
    note!("The review is not ready", "Go back to the game, and choose Review there.");

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files![
    "admin.css",
    "admin.js",
    "api.js",
    "base.css",
    "board.js",
    "connection.js",
    "controls.js",
    "dialogs.js",
    "dom.js",
    "draft.js",
    "dragging.js",
    "guest.css",
    "guest.js",
    "icon.svg",
    "keyboard.js",
    "new_game.js",
    "panels.js",
    "players.js",
    "rack.js",
    "result.js",
    "signals.js",
    "theme.js",
    "tiles.js",
    "zoom.js",
];

pub fn named(name: &str) -> Option<Reply> {
    let mut all = FILES.iter().chain(&[("review.css", ReviewPage::STYLESHEET)]);
    let &(_, text) = all.find(|(other, _)| *other == name)?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => SVG,
        _ => "text/javascript; charset=utf-8",
    };
    Some(Reply::new(kind, text))
}
