//! The board alone, large, for a game in which every person has a device.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use tilery_session::crossword::shared::{GameAtScreen, labels};
use tilery_session::crossword::{Phase, PlayerState, Reply, TurnKind, phrases};
use tilery_session::wording::sentence;
use tilery_sound::Effect;

use crate::crossword::board::{BoardView, Grid};
use crate::crossword::{EndScreen, legible, panels};
use crate::widgets::{header, label, layout};
use crate::{Screen, Shell, theme};

const SIDE_WIDTHS: [f32; 2] = [250.0, 400.0];

pub struct TelevisionScreen {
    game: GameAtScreen,
    /// When the latest play was made.
    played_at: f64,
}

impl TelevisionScreen {
    pub fn new(game: GameAtScreen) -> Self {
        Self { game, played_at: f64::MIN }
    }

    /// The places of the board, the players and the news.
    fn divide(&self, ui: &Ui, mut body: Rect) -> (Rect, Vec<Rect>, Rect) {
        let players = self.game.view.snapshot.players.len();
        if layout::is_narrow(ui.ctx()) {
            let rows = players.div_ceil(2);
            let strip = layout::cut_top(&mut body, 64.0 * rows as f32, panels::GAP);
            let cards = layout::rows(strip, rows, 6.0).flat_map(|row| layout::columns(row, 2, 6.0));
            let side = body.width().min(body.height() - 90.0);
            let board = layout::cut_top(&mut body, side, panels::GAP);
            return (board, cards.collect(), body);
        }
        let side = body.height().min(body.width() - SIDE_WIDTHS[0] - theme::GAP);
        body = layout::narrowed(body, side + theme::GAP + SIDE_WIDTHS[1]);
        let board = layout::cut_left(&mut body, side, theme::GAP);
        let height = ((body.height() - 130.0) / players as f32).min(124.0);
        let cards = layout::cut_top(&mut body, height * players as f32, theme::GAP);
        (board, layout::rows(cards, players, panels::GAP).collect(), body)
    }

    fn show_player(&self, ui: &mut Ui, card: Rect, player: &PlayerState, name: &str) {
        let (colors, view) = (theme::colors(ui.ctx()), &self.game.view);
        let is_on_turn = player.seat == view.snapshot.on_turn;
        let edge = if is_on_turn { Stroke::new(3.0, colors.accent) } else { Stroke::NONE };
        ui.painter().rect(card, theme::CARD_RADIUS, colors.card, edge, StrokeKind::Inside);

        let is_narrow = layout::is_narrow(ui.ctx());
        let mut rest = card.shrink2(if is_narrow { vec2(10.0, 5.0) } else { vec2(18.0, 8.0) });
        let unit = if is_narrow { 14.0 } else { (rest.height() / 4.4).round() };
        let mut top = layout::cut_top(&mut rest, 1.5 * unit, 0.0);
        if let Some(invitation) = &view.invitations[player.seat.index()] {
            let dot = layout::cut_left(&mut top, 0.6 * unit, 0.3 * unit).center();
            let (fill, edge) = if invitation.pages > 0 {
                (colors.valid, colors.valid)
            } else {
                (colors.card, colors.quiet)
            };
            ui.painter().circle(dot, 0.25 * unit, fill, Stroke::new(1.5, edge));
        }
        label::fitted(ui, top, Align2::LEFT_CENTER, name, theme::semibold(unit), colors.text);
        if let Some(left) = player.millis_left {
            let (place, anchor) =
                (layout::cut_right(&mut rest, 5.0 * unit, 0.0), Align2::RIGHT_CENTER);
            let color = if is_on_turn { colors.accent } else { colors.quiet };
            let size = if is_narrow { unit } else { (1.3 * unit).round() };
            label::fitted(ui, place, anchor, &phrases::clock(left), theme::semibold(size), color);
        }
        let size = (if is_narrow { 1.6 } else { 2.2 } * unit).round();
        label::fitted(
            ui,
            rest,
            Align2::LEFT_CENTER,
            &player.score.to_string(),
            theme::bold(size),
            colors.text,
        );
    }

    /// What was just played, and what the game waits for.
    fn show_news(&self, ui: &mut Ui, room: Rect, names: &[String]) {
        let (colors, view) = (theme::colors(ui.ctx()), &self.game.view);
        let (snapshot, on_turn) = (&view.snapshot, view.snapshot.on_turn.index());
        let name = &names[on_turn];
        let next = match (&view.trouble, &view.invitations[on_turn]) {
            (Some(trouble), _) => sentence(trouble),
            (_, Some(invitation)) if invitation.pages == 0 => super::waiting_for(name, invitation),
            _ if snapshot.phase == Phase::Computer => format!("{name} is thinking…"),
            _ => phrases::turn_of(name),
        };
        let size = if layout::is_narrow(ui.ctx()) || room.height() < 170.0 { 17.0 } else { 24.0 };
        layout::within(ui, room.shrink2(vec2(8.0, 0.0)), |ui| {
            if let Some(line) = snapshot.sheet.lines.last() {
                let last = legible::turn(&names[line.seat.index()], line);
                label::styled(ui, last, theme::regular(size), colors.text);
            }
            label::styled(ui, next, theme::semibold(size), colors.accent);
        });
    }
}

impl Screen for TelevisionScreen {
    fn advance(&mut self, shell: &mut Shell) {
        if shell.report(self.game.look()).is_none() {
            return shell.back();
        }
        for reply in self.game.view.news.drain(..) {
            if matches!(reply, Reply::Turn(turn) if turn.kind == TurnKind::Play) {
                self.played_at = shell.ctx.time();
                shell.sound.play(Effect::WordPlayed);
            }
        }
        if let Some(wait) = self.game.view.wait {
            shell.ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let snapshot = &self.game.view.snapshot;
        let mut page =
            header(ui, shell, "Menu", "Crossword", &format!("{} in the bag", snapshot.bag));
        let opens_links = page.link(ui, "Sharing…").clicked();
        let (board, cards, news) = self.divide(ui, page.body);
        let mut grid = Grid::within(board);
        if !layout::is_narrow(ui.ctx()) {
            ui.painter().rect_filled(board, theme::CARD_RADIUS, theme::colors(ui.ctx()).card);
            grid = Grid::within(board.shrink2(Vec2::splat(10.0)));
        }
        BoardView::new(&snapshot.view.board, &snapshot.view.layout, &snapshot.view.tiles)
            .last_play(snapshot.last_play.as_ref(), self.played_at)
            .show(ui, grid);
        let names = labels(snapshot);
        for ((player, name), card) in snapshot.players.iter().zip(&names).zip(cards) {
            ui.push_id(player.seat.index(), |ui| self.show_player(ui, card, player, name));
        }
        self.show_news(ui, news, &names);

        if let Some(finished) = self.game.view.finished.take() {
            shell.replace(EndScreen::new(finished).with_rematch_of(Some(self.game.id)));
        } else if opens_links {
            shell.back();
            super::open_links(shell, self.game.id);
        } else if page.back {
            shell.back();
        }
    }

    fn hidden(&mut self, _shell: &mut Shell) {
        self.game.look_away();
    }
}
