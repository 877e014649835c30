//! Asks before this computer begins to listen.

use egui::{Key, Ui, vec2};
use tilery_session::crossword::GameId;

use crate::theme::BUTTON_HEIGHT;
use crate::widgets::{Button, header, keys, label, layout};
use crate::{Screen, Shell, crossword};

pub struct OfferScreen {
    id: GameId,
    has_links: bool,
}

impl OfferScreen {
    pub fn new(shell: &Shell, id: GameId) -> Self {
        Self { id, has_links: super::has_links(shell, id) }
    }
}

impl Screen for OfferScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Play on several devices", "");
        let (title, about, share) = if self.has_links {
            let about = "Tilery is not sharing just now. Share again, and everyone comes back by the \
                         link that they have. Or bring every seat to this screen, which ends the links.";
            ("This game has players on other devices", about, "Share again")
        } else {
            let about = "Each player scans a code, and has their own rack on their own phone. There is \
                         nothing to install. They must be on the same network as this computer.";
            ("Everyone on their own phone", about, "Start sharing")
        };
        let card = layout::centered(page.body, vec2(520.0, 340.0));
        let (shares, stays) = layout::card(ui, card, |ui| {
            let mut rest = ui.max_rect();
            let stay = layout::cut_bottom(&mut rest, BUTTON_HEIGHT, 8.0);
            let primary = layout::cut_bottom(&mut rest, 50.0, 8.0);
            label::heading(ui, title);
            label::quiet(ui, about);
            let shares = Button::primary(share).at(ui, primary).clicked();
            (shares, Button::new("Play at this screen").at(ui, stay).clicked())
        });

        if shares || keys::pressed(ui, Key::Enter) {
            shell.back();
            super::share(shell, self.id, &[]);
        } else if stays {
            if !self.has_links || shell.report(shell.services.crossword.unshare(self.id)).is_some()
            {
                shell.back();
                crossword::open_game(shell, self.id);
            }
        } else if page.back {
            shell.back();
        }
    }
}
