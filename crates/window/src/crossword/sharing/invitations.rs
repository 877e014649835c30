//! The screen with a code for each seat, which also says who is connected.

use std::collections::BTreeMap;

use anyhow::Result;
use egui::{Align2, Key, Rect, Ui};
use tilery_session::crossword::shared::{Code, GameAtScreen, Host, Invitation, Network};
use tilery_session::crossword::{SeatId, Viewer};

use tilery_session::wording::short_names;

use super::place::{Command, Place};
use super::trouble;
use crate::crossword::{self, panels};
use crate::theme::{self, TOUCH_TARGET};
use crate::widgets::{Button, header, keys, label, layout};
use crate::{Screen, Shell};

const WIDEST_CARD: f32 = 300.0;
/// What a card needs beside its code.
const AROUND_CODE: f32 = 236.0;

pub struct InvitationsScreen {
    game: GameAtScreen,
    network: Option<Network>,
    /// Each secret's link and code.
    codes: BTreeMap<String, (String, Code)>,
    options: Option<Viewer>,
    shows_trouble: bool,
}

impl InvitationsScreen {
    pub fn new(game: GameAtScreen) -> Self {
        Self { game, network: None, codes: BTreeMap::new(), options: None, shows_trouble: false }
    }

    fn refresh(&mut self, host: &dyn Host) -> Result<()> {
        self.game.look()?;
        self.game.view.news.clear();
        if self.network != host.network() {
            (self.network, self.codes) = (host.network(), BTreeMap::new());
        }
        let (view, start) =
            (&self.game.view, self.network.as_ref().map_or("", |it| &it.link_start));
        for Invitation { secret, .. } in view.invitations.iter().chain([&view.watchers]).flatten() {
            if !self.codes.contains_key(secret) {
                let link = format!("{start}{secret}");
                self.codes.insert(secret.clone(), (link.clone(), host.code(&link)?));
            }
        }
        Ok(())
    }

    fn places(&self) -> Vec<Place<'_>> {
        let view = &self.game.view;
        let people = view.snapshot.players.iter().zip(&view.invitations);
        let seats =
            (people.filter(|(player, _)| player.level.is_none())).map(|(player, invitation)| {
                (Viewer::Seat(player.seat), player.name.as_str(), invitation)
            });
        let all = seats.chain([(Viewer::Onlooker, "Watchers", &view.watchers)]);
        let short = short_names(view.snapshot.players.iter().map(|player| player.name.as_str()));
        all.map(|(viewer, name, invitation)| {
            let invited = invitation.as_ref().and_then(|invitation| {
                let (link, code) = self.codes.get(&invitation.secret)?;
                Some((invitation, link.as_str(), code))
            });
            Place {
                viewer,
                name,
                title: viewer.seat().map_or(name, |seat| &short[seat.index()]).to_owned(),
                invited,
                is_on_turn: viewer == Viewer::Seat(view.snapshot.on_turn),
            }
        })
        .collect()
    }

    fn show_cards(&self, ui: &mut Ui, body: Rect) -> Option<(Viewer, Command)> {
        let (places, mut chosen) = (self.places(), None);
        let mut show = |ui: &mut Ui, place: &Place, side| {
            let command =
                ui.push_id(place.viewer.seat().map(SeatId::index), |ui| place.show_card(ui, side));
            chosen = chosen.or(command.inner.map(|command| (place.viewer, command)));
        };
        if layout::is_narrow(ui.ctx()) {
            layout::stack(ui, body, "places", |ui| {
                for place in &places {
                    layout::next_card(ui, |ui| show(ui, place, 200.0));
                }
            });
            return chosen;
        }
        let width = (body.width() / places.len() as f32).min(WIDEST_CARD);
        let side = (width - 36.0).min(body.height() - AROUND_CODE);
        let row =
            layout::centered(body, egui::vec2(width * places.len() as f32, side + AROUND_CODE));
        for (place, card) in places.iter().zip(layout::columns(row, places.len(), panels::GAP)) {
            ui.painter().rect_filled(card, theme::CARD_RADIUS, theme::colors(ui.ctx()).card);
            layout::within(ui, card.shrink(12.0), |ui| show(ui, place, side));
        }
        chosen
    }

    /// Takes its room off `body`. Returns true if the player goes on to the game.
    fn show_footer(&mut self, ui: &mut Ui, body: &mut Rect) -> bool {
        let mut row = layout::cut_bottom(body, 50.0, panels::GAP);
        let primary = if layout::is_narrow(ui.ctx()) {
            std::mem::replace(&mut row, layout::cut_bottom(body, TOUCH_TARGET, 4.0))
        } else {
            layout::cut_right(&mut row, 220.0, theme::GAP)
        };
        let help = Button::link("Trouble joining?");
        let place = layout::cut_right(&mut row, help.natural_width(ui), 8.0);
        self.shows_trouble |= help.at(ui, place).clicked();
        if let Some(network) = &self.network {
            let (colors, (text, is_warning)) = (theme::colors(ui.ctx()), trouble::summary(network));
            let color = if is_warning { colors.accent } else { colors.quiet };
            label::fitted(ui, row, Align2::LEFT_CENTER, &text, theme::regular(15.0), color);
        }
        let is_new = self.game.view.snapshot.sheet.lines.is_empty();
        Button::primary(if is_new { "Start" } else { "Back to the game" }).at(ui, primary).clicked()
    }

    fn handle(&mut self, viewer: Viewer, command: Command, shell: &mut Shell) {
        self.options = (command == Command::Options).then_some(viewer);
        let done = match (command, viewer) {
            (Command::CopyLink, _) => {
                let place = self.places().into_iter().find(|place| place.viewer == viewer);
                if let Some((_, link, _)) = place.and_then(|place| place.invited) {
                    shell.ctx.copy_text(link.to_owned());
                    shell.tell("Copied the link");
                }
                Ok(())
            }
            (Command::NewLink, _) => {
                self.game.ask(move |hall, id| hall.give_new_links(id, &[viewer]))
            }
            (Command::TakeBack, Viewer::Seat(seat)) => {
                self.game.ask(move |hall, id| hall.take_back(id, seat))
            }
            (Command::Pass, Viewer::Seat(seat)) => {
                self.game.ask(move |hall, id| hall.pass_for(id, seat))
            }
            _ => Ok(()),
        };
        if shell.report(done).is_some() && command == Command::Pass {
            shell.tell("Their turn is passed");
        }
        self.advance(shell);
    }
}

impl Screen for InvitationsScreen {
    fn advance(&mut self, shell: &mut Shell) {
        if shell.report(super::host(shell).and_then(|host| self.refresh(&*host))).is_none() {
            shell.back();
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title =
            if layout::is_narrow(ui.ctx()) { "Scan to join" } else { "Scan to take your seat" };
        let mut page = header(ui, shell, "Menu", title, "");
        let stops = page.link(ui, "Stop sharing").clicked();
        let proceeds = self.show_footer(ui, &mut page.body);
        let mut chosen = self.show_cards(ui, page.body);
        if let Some(place) = self.places().iter().find(|place| Some(place.viewer) == self.options) {
            chosen = place.show_dialog(ui).map(|command| (place.viewer, command));
        }
        if let Some((viewer, command)) = chosen {
            self.handle(viewer, command, shell);
        }
        if let Some(network) = self.network.as_ref().filter(|_| self.shows_trouble) {
            self.shows_trouble = !trouble::show(ui, network, shell);
        }

        let id = self.game.id;
        if stops {
            super::stop(shell);
            shell.back();
            super::open_links(shell, id);
        } else if proceeds || keys::pressed(ui, Key::Enter) || self.game.view.snapshot.is_over() {
            shell.back();
            crossword::open_game(shell, id);
        } else if page.back {
            shell.back();
        }
    }

    fn hidden(&mut self, _shell: &mut Shell) {
        self.game.look_away();
    }
}
