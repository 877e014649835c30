//! The settings about words of whoever is playing, and the words that the household has hidden.

use egui::Ui;
use tilery_session::vocabulary::{Hints, WordSettings};
use tilery_session::words::HiddenWord;

use crate::Shell;
use crate::widgets::{Button, input, keys, label};

pub struct WordsCard {
    caption: String,
    settings: WordSettings,
    hidden: Vec<HiddenWord>,
    /// They are the very words that someone wanted out of sight.
    shows_hidden: bool,
}

impl WordsCard {
    pub fn new(shell: &mut Shell) -> Self {
        let name = shell.services.database.player_name();
        Self {
            caption: name.map_or("Your words".to_owned(), |name| format!("Words for {name}")),
            settings: shell.report(shell.services.words.settings()).unwrap_or_default(),
            hidden: shell.report(shell.services.words.hidden_words()).unwrap_or_default(),
            shows_hidden: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.settings;
        ui.spacing_mut().item_spacing.y = 8.0;
        label::caption(ui, &self.caption);
        input::switch(ui, "Family words", &mut self.settings.family);
        label::quiet(
            ui,
            "Tilery never plays or suggests a slur, an obscenity or a sexual term in English, nor a \
             word that you have hidden. A person may still play one.",
        );
        input::switch(ui, "Newer words", &mut self.settings.modern);
        label::quiet(ui, "OK, ZEN, EMOJI and the like count too, except in tournament games.");
        ui.add_space(10.0);
        label::caption(ui, "Hints and grades go by");
        let hints = [(Hints::Everyday, "Everyday words"), (Hints::All, "The whole list")];
        input::choice(ui, &mut self.settings.hints, &hints);
        if self.settings != before {
            shell.report(shell.services.words.set_settings(self.settings));
        }
        ui.add_space(10.0);
        label::caption(ui, "Hidden words");
        self.show_hidden(ui, shell);
    }

    fn show_hidden(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let click = keys::click_or_tap(ui.ctx());
        if self.hidden.is_empty() {
            label::quiet(
                ui,
                format!("None yet. {click} a word in a game or the finder to hide it."),
            );
        } else if !self.shows_hidden {
            let show = Button::new(format!("Show them ({})", self.hidden.len()));
            self.shows_hidden = show.height(input::HEIGHT).show(ui).clicked();
        } else {
            label::quiet(ui, format!("{click} one to have it offered again."));
            ui.horizontal_wrapped(|ui| {
                self.hidden.retain(|hidden| {
                    let button = Button::new(&hidden.word).named(format!("Unhide {}", hidden.word));
                    let is_clicked = button.height(input::HEIGHT).show(ui).clicked();
                    !is_clicked || shell.report(shell.services.words.unhide(hidden)).is_none()
                });
            });
        }
    }
}
