//! What the line under the board offers to do about the words on it.

use egui::{Rect, Ui};
use tilery_crossword::Play;

use crate::widgets::{Button, layout};
use crate::words::hide_link;

/// It lasts until the player does anything else.
pub enum Offer {
    /// This play was refused for its words alone.
    Add(Play),
    /// A hint has named these words.
    Hide(Vec<String>),
}

#[derive(Clone)]
pub enum Taken {
    Add(Play),
    Hide(String),
}

impl Offer {
    /// Takes its room off the right of `line`.
    pub fn show(&self, ui: &mut Ui, line: &mut Rect) -> Option<Taken> {
        match self {
            Self::Add(play) => {
                let name = "Add to my words and play";
                let is_narrow = layout::is_narrow(ui.ctx());
                let add = if is_narrow {
                    Button::link("Allow it ›").named(name)
                } else {
                    Button::link(name)
                };
                let place = layout::cut_right(line, add.natural_width(ui), 0.0);
                add.at(ui, place).clicked().then(|| Taken::Add(play.clone()))
            }
            Self::Hide(words) => {
                let mut taken = None;
                for word in words.iter().rev() {
                    if hide_link(ui, line, word) {
                        taken = Some(Taken::Hide(word.clone()));
                    }
                }
                taken
            }
        }
    }
}
