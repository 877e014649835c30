//! The questions that a turn can raise.

use egui::{Sense, Ui, vec2};
use tilery_crossword::{Action, Move};
use tilery_session::wording::count;
use tilery_tiles::{Rack, Tile, TileSet};

use super::PlayScreen;
use super::asks::{Ask, TurnAsk};
use crate::theme;
use crate::widgets::keys::{self, Typed};
use crate::widgets::rack::Piece;
use crate::widgets::tile::{self, Look};
use crate::widgets::{Answer, dialog, label};

pub enum Dialog {
    /// A copy of the rack, and whether each tile is to go.
    Exchange(Vec<(Piece, bool)>),
    /// A pass that would end the game.
    LastPass,
    Resign,
    /// An undo that would mark the game.
    Undo,
}

impl Dialog {
    pub fn exchange(rack: &[Piece], chosen: &[Tile]) -> Self {
        let mut chosen = Rack::from(chosen.to_vec());
        let mut is_chosen = |tile| chosen.without(&[tile]).map(|rest| chosen = rest).is_ok();
        Self::Exchange(
            rack.iter().map(|piece| (Piece::new(piece.tile), is_chosen(piece.tile))).collect(),
        )
    }
}

impl PlayScreen {
    pub(super) fn show_dialog(&mut self, ui: &Ui, asks: &mut Vec<Ask>) {
        let act = |action: Action| Ask::from(TurnAsk::Act(action));
        let (answer, ask) = match &mut self.dialog {
            None => return,
            Some(Dialog::Exchange(tiles)) => {
                let answer = ask_exchange(ui, tiles, &self.view.tiles);
                let chosen = tiles.iter().filter(|(_, goes)| *goes).map(|(piece, _)| piece.tile);
                (answer, act(Move::Exchange(chosen.collect()).into()))
            }
            Some(Dialog::LastPass) => {
                let consequence =
                    "This pass ends the game, and everyone loses the tiles on their rack.";
                (
                    dialog::confirm(ui, "End the game?", consequence, "Pass and end"),
                    act(Move::Pass.into()),
                )
            }
            Some(Dialog::Resign) => {
                let consequence = "The game ends, and you lose it whatever the score.";
                (
                    dialog::confirm(ui, "Give up this game?", consequence, "Give up"),
                    act(Action::Resign),
                )
            }
            Some(Dialog::Undo) => {
                let consequence = "A tournament allows no undo, so the game is then marked as \
                                   played with help.";
                let answer =
                    dialog::confirm(ui, "Take the turn back?", consequence, "Take it back");
                (answer, Ask::UndoWithoutAsking)
            }
        };
        if let Some(answer) = answer {
            self.dialog = None;
            asks.extend((answer == Answer::Accept).then_some(ask));
        }
    }
}

fn ask_exchange(ui: &Ui, tiles: &mut [(Piece, bool)], set: &TileSet) -> Option<Answer> {
    let mut answer = None;
    let dismissed = dialog::show(ui, "Exchange tiles", 440.0, |ui| {
        label::quiet(ui, "Click or type the tiles to put back. This uses your turn.");
        for typed in keys::typed(ui) {
            match typed {
                Typed::Character(key) => choose_typed(tiles, key, set),
                Typed::Backspace => {
                    tiles.iter_mut().filter(|t| t.1).last().into_iter().for_each(|t| t.1 = false)
                }
                Typed::Enter => answer = Some(Answer::Accept),
            }
        }
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 76.0));
        let side = tile::side_within(room, Rack::SIZE);
        let places = tile::row(room.center() + vec2(0.0, 6.0), side, tiles.len());
        for ((piece, goes), place) in tiles.iter_mut().zip(places) {
            let outline = goes.then_some(theme::colors(ui.ctx()).accent);
            let (place, name) = if *goes {
                (place.translate(vec2(0.0, -12.0)), "Put back")
            } else {
                (place, "Keep")
            };
            let look = Look::of(set, piece.tile).outlined(outline);
            *goes ^= tile::show(ui, piece.id, place, look, name, Sense::click()).clicked();
        }
        let primary = match tiles.iter().filter(|(_, goes)| *goes).count() {
            0 => "Choose all".to_owned(),
            chosen => format!("Exchange {}", count(chosen, "tile")),
        };
        answer = answer.or(dialog::buttons(ui, &primary, Some("Cancel")));
    });
    if answer == Some(Answer::Accept) && tiles.iter().all(|(_, goes)| !goes) {
        tiles.iter_mut().for_each(|(_, goes)| *goes = true);
        return None;
    }
    answer.or(dismissed.then_some(Answer::Decline))
}

/// Chooses one more tile that starts with `key`, the shortest first.
fn choose_typed(tiles: &mut [(Piece, bool)], key: char, set: &TileSet) {
    let key = set.alphabet().upper_case(&key.to_string());
    let spelling =
        |piece: &Piece| piece.tile.letter().map_or("?", |letter| set.alphabet().spelling(letter));
    let fitting =
        tiles.iter_mut().filter(|(piece, goes)| !goes && spelling(piece).starts_with(&key));
    if let Some((_, goes)) = fitting.min_by_key(|(piece, _)| spelling(piece).len()) {
        *goes = true;
    }
}
