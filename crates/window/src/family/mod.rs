//! The household: who plays here, and which words each of them is offered.

mod people;
#[cfg(test)]
mod tests;
mod words;

use egui::{Rect, Ui, vec2};
use tilery_session::people::{Person, ProfileId};

use crate::preferences::Preferences;
use crate::theme::GAP;
use crate::widgets::{header, input, layout};
use crate::{Screen, Shell, appearance};
use people::PeopleCard;
use words::WordsCard;

struct FamilyScreen {
    people: PeopleCard,
    words: WordsCard,
}

pub fn open(shell: &mut Shell) {
    let screen = FamilyScreen::new(shell);
    shell.open(screen);
}

/// The home screen's choice of who is playing. Someone who plays alone has none. Returns true if
/// another person was chosen.
pub fn show_choice(ui: &mut Ui, place: Rect, people: &[Person], shell: &mut Shell) -> bool {
    let Some(playing) = people.iter().find(|person| person.is_playing) else { return false };
    if people.len() < 2 {
        return false;
    }
    let names: Vec<_> = people.iter().map(|person| (person.id, person.name.clone())).collect();
    let mut chosen = playing.id;
    let is_changed = layout::within(ui, place, |ui| {
        input::menu(ui, "Who is playing", place.width(), &mut chosen, &names)
    });
    if is_changed {
        turn_to(chosen, shell);
    }
    is_changed
}

/// Makes the window that person's. It stays where it is, and as large.
fn turn_to(person: ProfileId, shell: &mut Shell) {
    shell.save_preferences();
    shell.report(shell.services.people.choose(person));
    load_preferences(shell);
}

pub fn load_preferences(shell: &mut Shell) {
    let Preferences { size, maximized, full_screen, .. } = shell.preferences;
    let own = shell.report(Preferences::load(&shell.services.database)).unwrap_or_default();
    shell.preferences = Preferences { size, maximized, full_screen, ..own };
    appearance::apply(shell);
}

impl FamilyScreen {
    fn new(shell: &mut Shell) -> Self {
        Self { people: PeopleCard::new(shell), words: WordsCard::new(shell) }
    }

    /// Returns true if the words' card may now be another person's.
    fn show_wide(&mut self, ui: &mut Ui, body: Rect, shell: &mut Shell) -> bool {
        let mut body = layout::centered(body, vec2(1040.0, 540.0));
        let width = (body.width() - GAP) / 2.0;
        let left = layout::cut_left(&mut body, width, GAP);
        let is_stale = layout::card(ui, left, |ui| {
            layout::scrolling(ui, "people", |ui| self.people.show(ui, shell))
        });
        layout::card(ui, body, |ui| {
            layout::scrolling(ui, "words", |ui| self.words.show(ui, shell));
        });
        is_stale
    }

    fn show_narrow(&mut self, ui: &mut Ui, body: Rect, shell: &mut Shell) -> bool {
        layout::stack(ui, body, "family", |ui| {
            let is_stale = layout::next_card(ui, |ui| self.people.show(ui, shell));
            layout::next_card(ui, |ui| self.words.show(ui, shell));
            is_stale
        })
    }
}

impl Screen for FamilyScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Back", "Family", "");
        let is_stale = if layout::is_narrow(ui.ctx()) {
            self.show_narrow(ui, page.body, shell)
        } else {
            self.show_wide(ui, page.body, shell)
        };
        if is_stale {
            self.words = WordsCard::new(shell);
        }
        if page.back {
            shell.back();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.people.save_names(shell);
    }
}
