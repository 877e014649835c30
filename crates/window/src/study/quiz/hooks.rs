//! Naming the hooks of a word: a side, and then letters.

use egui::{Align2, Id, Key, Rect, Sense, Ui};
use tilery_session::study::quiz::{Command, Question};
use tilery_tiles::Letter;

use super::tiles;
use crate::theme::{self, BUTTON_HEIGHT};
use crate::widgets::keys::{self, Typed};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, label, layout};

#[derive(Default)]
pub struct HookPad {
    side: Side,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Side {
    #[default]
    Before,
    After,
}

impl HookPad {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        question: &Question,
        typed: &[Typed],
    ) -> Option<Command> {
        let mut places =
            layout::columns(layout::cut_bottom(&mut room, BUTTON_HEIGHT, 10.0), 3, 8.0);
        for (side, text, key) in
            [(Side::Before, "Before", Key::ArrowLeft), (Side::After, "After", Key::ArrowRight)]
        {
            let response = Button::new(text).selected(self.side == side).at(ui, places.next()?);
            if response.clicked() || keys::pressed(ui, key) {
                self.side = side;
                response.surrender_focus();
            }
        }
        let gives_up = Button::new("Answer").at(ui, places.next()?).clicked();
        let word_height = (room.height() * 0.2).min(64.0);
        self.paint_word(ui, layout::cut_top(&mut room, word_height, 14.0), question);

        let alphabet = question.tiles.alphabet();
        let letter = |key: &Typed| match key {
            Typed::Character(character) => {
                alphabet.spell(&character.to_string()).ok()?.first().copied()
            }
            _ => None,
        };
        let letters = typed.iter().filter_map(letter).chain(self.show_alphabet(ui, room, question));
        let guesses: Vec<String> = letters
            .map(|letter| self.hooked(&format!("[{}]", alphabet.spelling(letter)), "-"))
            .collect();
        if guesses.is_empty() {
            gives_up.then_some(Command::GiveUp)
        } else {
            Some(Command::Guess(guesses.join(" ")))
        }
    }

    fn hooked(&self, letter: &str, word: &str) -> String {
        if self.side == Side::Before {
            format!("{letter}{word}")
        } else {
            format!("{word}{letter}")
        }
    }

    /// The word, with a gap on the side that is chosen.
    fn paint_word(&self, ui: &mut Ui, room: Rect, question: &Question) {
        let places: Vec<Rect> = tiles::row(room, question.letters.len() + 2).collect();
        for (&place, &letter) in places[1..].iter().zip(&question.letters) {
            tile::paint(ui.painter(), place, Look::of(&question.tiles, letter).gold());
        }
        let gap = places[if self.side == Side::Before { 0 } else { places.len() - 1 }];
        let (font, color) =
            (theme::bold((gap.width() * 0.5).round()), theme::colors(ui.ctx()).accent);
        tile::paint_gap(ui.painter(), gap);
        ui.painter().text(gap.center(), Align2::CENTER_CENTER, "?", font, color);
        label::announce(ui, room, &format!("The letters {}", question.text));
    }

    /// Returns the letter that was clicked.
    fn show_alphabet(&self, ui: &mut Ui, room: Rect, question: &Question) -> Option<Letter> {
        let (alphabet, colors, mut clicked) =
            (question.tiles.alphabet(), theme::colors(ui.ctx()), None);
        for (letter, place) in alphabet.letters().zip(tiles::places(room, alphabet.letters().len()))
        {
            let (word, look) = (
                self.hooked(alphabet.spelling(letter), &question.text),
                Look::of(&question.tiles, letter),
            );
            let (look, name) = if question.found.contains(&word) {
                (look.mint().outlined(colors.valid), "Found")
            } else if question.wrong.contains(&word) {
                (look.missing(colors), "Wrong")
            } else {
                (look, "Hook")
            };
            if tile::show(
                ui,
                Id::unique(("hook", letter.index())),
                place,
                look,
                name,
                Sense::click(),
            )
            .clicked()
            {
                clicked = Some(letter);
            }
        }
        clicked
    }
}
