//! The game in a narrow window. What a wide one has beside the board is a page of its own here.

use egui::{Key, Ui};

use super::PlayScreen;
use super::intents::Intent;
use super::offer::Offer;
use super::side::Tab;
use crate::Shell;
use crate::crossword::board::Places;
use crate::crossword::{last_move, panels, scoreboard};
use crate::widgets::{header, keys, layout};

/// A wide layout is scaled down further than this only on a phone that lies on its side.
const SMALL_SCALE: f32 = 0.75;

impl PlayScreen {
    /// Says once, in a wide layout that is too small for fingers, that there is a better one.
    pub(super) fn suggest_turning(&mut self, shell: &mut Shell) {
        let is_small = shell.ctx.zoom_factor() < SMALL_SCALE && !keys::are_at_hand(&shell.ctx);
        if is_small && !self.knows_to_turn {
            self.knows_to_turn = true;
            shell.tell("Hold the phone upright for larger tiles and buttons");
        }
    }

    pub(super) fn show_upright(&mut self, ui: &mut Ui, shell: &mut Shell) -> Vec<Intent> {
        if self.is_board_covered {
            return self.show_tabs_page(ui, shell);
        }
        let mut page = header(ui, shell, "Menu", "Crossword", &self.bag_status());
        let mut intents = Vec::from_iter(page.back.then_some(Intent::Leave));
        for (tab, text) in [(Tab::Unseen, "Unseen tiles"), (Tab::Moves, "Moves")] {
            // The dialog behind "More…" has buttons of the same names.
            if !self.shows_more && page.link(ui, text).clicked() {
                intents.push(Intent::Open(tab));
            }
        }

        let standings = self.standings();
        let (mut places, buttons) = Places::upright(page.body, last_move::heights_with(&standings));
        let strip = last_move::cut_strip(&mut places.side);
        scoreboard::show_strip(ui, places.side, &standings);
        let (sheet, latest) =
            (&self.snapshot.sheet, self.snapshot.sheet.lines.len().checked_sub(1));
        if last_move::show(ui, strip, sheet, latest) {
            intents.extend(latest.map(Intent::LookUp));
        }
        if let Some(offer @ Offer::Add(_)) = &self.offer {
            intents.extend(offer.show(ui, &mut places.line).map(Intent::Take));
        }
        intents.extend(ui.push_id("surface", |ui| self.show_surface(ui, &places)).inner);
        if self.shows_more {
            intents.extend(self.show_more(ui, shell));
        } else {
            intents.extend(self.show_few_controls(ui, buttons));
        }
        intents
    }

    fn show_tabs_page(&mut self, ui: &mut Ui, shell: &mut Shell) -> Vec<Intent> {
        let page = header(ui, shell, "Board", "Crossword", &self.bag_status());
        let (mut body, mut intents) = (page.body, Vec::new());
        let is_done = panels::way_to_board(ui, &mut body) || keys::pressed(ui, Key::Enter);
        scoreboard::show(ui, &mut body, &self.standings());
        layout::card(ui, body, |ui| self.show_tabs(ui, &mut intents, shell));
        // A move that is chosen in the analysis is laid on the board.
        let has_laid = intents.iter().any(|intent| matches!(intent, Intent::OnTurn(_)));
        self.is_board_covered = !page.back && !is_done && !has_laid;
        intents
    }
}
