//! Crossword with players on other devices: starting and stopping that, and the way to its screens.

mod code;
mod invitations;
mod offer;
mod place;
mod television;
mod trouble;

use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result};
use egui::{Align2, Rect, Ui, ViewportCommand};
use tilery_session::crossword::shared::{GameAtScreen, Host, Invitation, Refusal, ScreenShows};
use tilery_session::crossword::{GameId, LiveGame, SeatId, Viewer};

use super::PlayScreen;
use crate::widgets::{Button, label, layout};
use crate::{Shell, theme};
use invitations::InvitationsScreen;
use offer::OfferScreen;
use television::TelevisionScreen;

/// Whether this platform can host at all.
pub fn is_possible(shell: &Shell) -> bool {
    shell.services.host.is_some()
}

pub fn is_on(shell: &Shell) -> bool {
    shell.services.host.as_ref().is_some_and(|host| host.network().is_some())
}

/// Whether some device has a link to that game.
pub fn has_links(shell: &Shell, id: GameId) -> bool {
    is_possible(shell) && shell.services.crossword.is_shared(id).unwrap_or_default()
}

/// Opens a game that has links. Nothing listens until the player has said so.
pub fn open_game(shell: &mut Shell, id: GameId) {
    if !is_on(shell) {
        return shell.open(OfferScreen::new(shell, id));
    }
    let Some(game) = look_at(shell, id, ScreenShows::Game) else { return };
    if game.view.people_here.is_empty() {
        return shell.open(TelevisionScreen::new(game));
    }
    if let Some(game) = shell.report(LiveGame::shared(game, &shell.services.crossword)) {
        shell.open(PlayScreen::new(game));
    }
}

/// Opens a game's links, or the offer to make some.
pub fn open_links(shell: &mut Shell, id: GameId) {
    if !is_on(shell) || !has_links(shell, id) {
        return shell.open(OfferScreen::new(shell, id));
    }
    if let Some(game) = look_at(shell, id, ScreenShows::Invitations) {
        shell.open(InvitationsScreen::new(game));
    }
}

/// Begins to listen, and shows the links of a game. One that has none gets them for `seats` and for
/// watchers.
pub fn share(shell: &mut Shell, id: GameId, seats: &[SeatId]) {
    let mut places: Vec<_> = seats.iter().copied().map(Viewer::Seat).collect();
    places.extend((!has_links(shell, id)).then_some(Viewer::Onlooker));
    let shared = start(shell).and_then(|host| {
        host.ask(move |hall| hall.give_new_links(id, &places).map_err(Refusal::with_cause))?
    });
    shell.report(shared.context("the game can't be shared"));
    open_links(shell, id);
}

/// Starts the rematch of a shared game, unless a guest has, and shows who has come.
pub fn open_rematch(shell: &mut Shell, id: GameId) {
    let next = start(shell)
        .and_then(|host| host.ask(move |hall| hall.rematch(id).map_err(Refusal::with_cause))?);
    if let Some(next) = shell.report(next) {
        open_links(shell, next);
    }
}

fn host(shell: &Shell) -> Result<Rc<dyn Host>> {
    shell.services.host.clone().context("only the desktop's program can host")
}

fn look_at(shell: &mut Shell, id: GameId, shows: ScreenShows) -> Option<GameAtScreen> {
    shell.report(host(shell).and_then(|host| GameAtScreen::new(host, id, shows)))
}

fn start(shell: &Shell) -> Result<Rc<dyn Host>> {
    // The host reads the game from the disk.
    shell.services.database.save_now()?;
    let (host, ctx) = (host(shell)?, shell.ctx.clone());
    host.start(Arc::new(move || ctx.request_repaint()))?;
    shell.ctx.send_viewport_cmd(ViewportCommand::Title("Tilery · sharing".to_owned()));
    Ok(host)
}

fn stop(shell: &mut Shell) {
    if let Some(host) = &shell.services.host {
        host.stop();
    }
    shell.ctx.send_viewport_cmd(ViewportCommand::Title("Tilery".to_owned()));
    shell.tell("Sharing has stopped. The same links work when you share again");
}

/// Says on the home screen that games are being shared, beside the button that stops that.
pub fn show_sign(ui: &mut Ui, mut place: Rect, shell: &mut Shell) {
    let (font, color) = (theme::semibold(15.0), theme::colors(ui.ctx()).valid);
    let sign = label::fitted(ui, place, Align2::LEFT_CENTER, "Sharing", font, color);
    place.min.x = sign.right() + 12.0;
    let button = Button::new("Stop").named("Stop sharing");
    let width = button.natural_width(ui);
    if button.at(ui, layout::cut_left(&mut place, width, 0.0)).clicked() {
        stop(shell);
    }
}

/// What the others are waiting for, while the seat of `name` is on turn.
pub fn waiting_for(name: &str, invitation: &Invitation) -> String {
    match invitation {
        Invitation { pages: 1.., .. } => format!("{name} is playing on another device."),
        Invitation { is_taken: true, .. } => format!("{name} is not connected."),
        Invitation { .. } => format!("{name} has not joined yet."),
    }
}
