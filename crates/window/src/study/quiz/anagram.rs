//! Spelling an answer from the tiles of an anagram, by typing or by tapping.

use egui::{Id, Rect, Sense, Ui, vec2};
use tilery_session::study::quiz::{Command, Question};
use tilery_tiles::Rng;

use super::tiles;
use crate::Shell;
use crate::crossword::panels;
use crate::theme::BUTTON_HEIGHT;
use crate::widgets::keys::{self, Typed};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, label, layout};

#[derive(Default)]
pub struct AnagramPad {
    /// The question's letters by their numbers: in the order of the rack, and those of the answer so far.
    order: Vec<usize>,
    laid: Vec<usize>,
    /// The start of a tile with several letters, such as the C of CH.
    pending: String,
}

impl AnagramPad {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        question: &Question,
        typed: &[Typed],
        shell: &Shell,
    ) -> Option<Command> {
        if self.order.len() != question.letters.len() {
            *self = Self { order: (0..question.letters.len()).collect(), ..Self::default() };
        }
        let (mut is_entered, mut shuffles) = (false, false);
        for &key in typed {
            match key {
                Typed::Character(' ') => shuffles = true,
                Typed::Character(character) => self.type_character(character, question),
                Typed::Backspace => drop(self.laid.pop()),
                Typed::Enter => is_entered = true,
            }
        }
        let primary = layout::cut_bottom(&mut room, 48.0, 8.0);
        let others = layout::cut_bottom(&mut room, BUTTON_HEIGHT, 12.0);
        label::announce(ui, room, &format!("The letters {}", question.text));
        self.show_tiles(ui, room, question);

        let buttons = [("Shuffle", true), ("Clear", !self.laid.is_empty()), ("Answer", true)];
        let [shuffle, clear, give_up] = panels::button_row(ui, others, buttons);
        if shuffle || shuffles {
            Rng::from_seed(shell.services.seeds.draw()).shuffle(&mut self.order);
        } else if clear {
            self.laid.clear();
        }
        let is_whole = self.laid.len() == self.order.len();
        let check =
            Button::primary(keys::with_enter(ui.ctx(), "Check")).named("Check").enabled(is_whole);
        if check.at(ui, primary).clicked() || is_entered && is_whole {
            let spelling = |at: usize| {
                format!("[{}]", question.tiles.alphabet().spelling(question.letters[at]))
            };
            return Some(Command::Guess(self.laid.drain(..).map(spelling).collect()));
        }
        give_up.then_some(Command::GiveUp)
    }

    fn show_tiles(&mut self, ui: &mut Ui, room: Rect, question: &Question) {
        // Seven tiles that a finger can take need the whole width of the smallest phone's card.
        let (room, height) = if layout::is_narrow(ui.ctx()) {
            (Rect::from_center_size(room.center(), room.size().max(vec2(338.0, 0.0))), 320.0)
        } else {
            (room, 230.0)
        };
        let mut halves = layout::rows(layout::centered(room, vec2(room.width(), height)), 2, 16.0);
        let [answer, rack] =
            [(); 2].map(|()| tiles::places(halves.next().unwrap_or(room), self.order.len()));
        for &place in answer.iter().chain(&rack) {
            tile::paint_gap(ui.painter(), place);
        }
        for (&at, &home) in self.order.iter().zip(&rack) {
            let (look, laid) = (
                Look::of(&question.tiles, question.letters[at]),
                self.laid.iter().position(|&it| it == at),
            );
            let (place, look, name) =
                laid.map_or((home, look, "Rack"), |laid| (answer[laid], look.mint(), "Answer"));
            let response =
                tile::show(ui, Id::unique((&question.text, at)), place, look, name, Sense::click());
            if response.clicked() {
                match laid {
                    Some(laid) => drop(self.laid.remove(laid)),
                    None => self.laid.push(at),
                }
                // Enter is for checking the word.
                response.surrender_focus();
            }
        }
    }

    /// Lays the tile that `character` is, or that it completes. Any other character does nothing.
    fn type_character(&mut self, character: char, question: &Question) {
        let alphabet = question.tiles.alphabet();
        let free = |text: String| {
            let [letter] = alphabet.spell(&text).ok()?[..] else { return None };
            self.order
                .iter()
                .copied()
                .find(|at| question.letters[*at] == letter && !self.laid.contains(at))
        };
        let last = self.laid.last().map(|&at| alphabet.spelling(question.letters[at]));
        if let Some(longer) =
            last.and_then(|last| free(format!("{last}{}{character}", self.pending)))
        {
            self.laid.pop();
            self.laid.push(longer);
        } else if let Some(at) =
            free(format!("{}{character}", self.pending)).or_else(|| free(character.into()))
        {
            self.laid.push(at);
        } else {
            self.pending = character.into();
            return;
        }
        self.pending.clear();
    }
}
