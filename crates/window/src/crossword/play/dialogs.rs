//! The questions that a turn can raise.

use egui::{Rect, Sense, Ui, vec2};
use tilery_crossword::Move;
use tilery_session::crossword::Command;
use tilery_session::wording::count;
use tilery_tiles::{Rack, Tile, TileSet};

use super::PlayScreen;
use crate::theme;
use crate::widgets::keys::{self, Typed};
use crate::widgets::rack::Piece;
use crate::widgets::tile::{self, Look};
use crate::widgets::{Answer, dialog, label, layout};

pub enum Dialog {
    /// A copy of the rack.
    Exchange(Vec<Offered>),
    /// A pass that would end the game.
    LastPass,
    Resign,
    /// An undo that would mark the game.
    Undo,
}

/// A tile in the dialog for an exchange.
pub struct Offered {
    piece: Piece,
    goes: bool,
}

impl Dialog {
    /// With `chosen` marked to go.
    pub fn exchange(rack: &[Piece], chosen: &[Tile]) -> Self {
        let offer = |piece: &Piece| Offered { piece: Piece::new(piece.tile), goes: false };
        let mut tiles: Vec<Offered> = rack.iter().map(offer).collect();
        for &tile in chosen {
            if let Some(kept) = tiles.iter_mut().find(|it| !it.goes && it.piece.tile == tile) {
                kept.goes = true;
            }
        }
        Self::Exchange(tiles)
    }
}

impl PlayScreen {
    /// Shows the dialog that is open. Returns what the player has just agreed to.
    pub(super) fn show_dialog(&mut self, ui: &Ui) -> Option<Command> {
        let (answer, command) = match self.dialog.as_mut()? {
            Dialog::Exchange(tiles) => {
                let answer = ask_exchange(ui, tiles, &self.snapshot.view.tiles);
                let chosen = tiles.iter().filter(|it| it.goes).map(|it| it.piece.tile);
                (answer, Command::Move(Move::Exchange(chosen.collect())))
            }
            Dialog::LastPass => {
                let consequence =
                    "This pass ends the game, and everyone loses the tiles on their rack.";
                let answer = dialog::confirm(ui, "End the game?", consequence, "Pass and end");
                (answer, Command::Move(Move::Pass))
            }
            Dialog::Resign => {
                let consequence = "The game ends, and you lose it whatever the score.";
                (dialog::confirm(ui, "Give up this game?", consequence, "Give up"), Command::Resign)
            }
            Dialog::Undo => {
                let consequence = "A tournament allows no undo, so the game is then marked as \
                                   played with help.";
                let answer =
                    dialog::confirm(ui, "Take the turn back?", consequence, "Take it back");
                (answer, Command::Undo)
            }
        };
        let answer = answer?;
        self.dialog = None;
        (answer == Answer::Accept).then_some(command)
    }
}

fn ask_exchange(ui: &Ui, tiles: &mut [Offered], set: &TileSet) -> Option<Answer> {
    let mut answer = None;
    let dismissed = dialog::show(ui, "Exchange tiles", 440.0, |ui| {
        let click = keys::or_touch(ui.ctx(), "Click or type", "Tap");
        label::quiet(ui, format!("{click} the tiles to put back. This uses your turn."));
        for typed in keys::typed(ui) {
            match typed {
                Typed::Character(key) => choose_typed(tiles, key, set),
                Typed::Backspace => {
                    if let Some(last) = tiles.iter_mut().rfind(|it| it.goes) {
                        last.goes = false;
                    }
                }
                Typed::Enter => answer = Some(Answer::Accept),
            }
        }
        let places = exchange_places(ui, tiles.len());
        for (Offered { piece, goes }, place) in tiles.iter_mut().zip(places) {
            let outline = goes.then_some(theme::colors(ui.ctx()).accent);
            let (place, name) = if *goes {
                (place.translate(vec2(0.0, -12.0)), "Put back")
            } else {
                (place, "Keep")
            };
            let look = Look::of(set, piece.tile).outlined(outline);
            *goes ^= tile::show(ui, piece.id, place, look, name, Sense::click()).clicked();
        }
        let primary = match tiles.iter().filter(|it| it.goes).count() {
            0 => "Choose all".to_owned(),
            chosen => format!("Exchange {}", count(chosen, "tile")),
        };
        answer = answer.or(dialog::buttons(ui, &primary, Some("Cancel")));
    });
    if answer == Some(Answer::Accept) && tiles.iter().all(|it| !it.goes) {
        for tile in tiles {
            tile.goes = true;
        }
        return None;
    }
    answer.or(dismissed.then_some(Answer::Decline))
}

/// Takes a row for `count` tiles, or two rows where one would make them too small for a finger.
fn exchange_places(ui: &mut Ui, count: usize) -> Vec<Rect> {
    let in_a_row = if layout::is_narrow(ui.ctx()) { 4 } else { Rack::SIZE };
    let mut places = Vec::new();
    while places.len() < count {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 70.0));
        let side = tile::side_within(room, in_a_row).min(56.0);
        let left = count - places.len();
        places.extend(tile::row(room.center() + vec2(0.0, 6.0), side, left.min(in_a_row)));
    }
    places
}

/// Chooses one more tile that starts with `key`, the shortest first.
fn choose_typed(tiles: &mut [Offered], key: char, set: &TileSet) {
    let key = set.alphabet().upper_case(&key.to_string());
    let spelling =
        |piece: &Piece| piece.tile.letter().map_or("?", |letter| set.alphabet().spelling(letter));
    let fitting = tiles.iter_mut().filter(|it| !it.goes && spelling(&it.piece).starts_with(&key));
    if let Some(shortest) = fitting.min_by_key(|it| spelling(&it.piece).len()) {
        shortest.goes = true;
    }
}
