//! How a game of Solo in progress looks.

use egui::{Align2, Id, Rect, Ui, vec2};
use tilery_session::wording::{self, thousands};

use super::draft::Source;
use super::letters::Tray;
use super::play::{Ask, Dialog, Play};
use super::turns;
use crate::Shell;
use crate::theme::{self, BUTTON_HEIGHT, CARD_RADIUS, GAP, PADDING};
use crate::widgets::rack::{RackEvent, Whereabouts};
use crate::widgets::{Button, header, label, layout, motion};

/// The rows of the table, from the top.
pub(super) struct Rows {
    pub board: Rect,
    pub tray: Tray,
    message: Rect,
    pub rack: Rect,
    buttons: Rect,
}

impl Rows {
    fn within(card: Rect) -> Self {
        let mut rest = layout::centered(card.shrink(PADDING), vec2(720.0, 620.0));
        let roomy = layout::fraction(rest.height(), 476.0, 620.0);
        let between = |tight: f32, wide: f32| tight + (wide - tight) * roomy;
        layout::cut_top(&mut rest, 30.0, 0.0);
        let board = layout::cut_top(&mut rest, between(68.0, 84.0), between(24.0, 52.0));
        let tray = layout::cut_top(&mut rest, between(92.0, 124.0), between(10.0, 16.0));
        let message = layout::cut_top(&mut rest, 58.0, 0.0);
        let buttons = layout::narrowed(
            layout::cut_bottom(&mut rest, BUTTON_HEIGHT, between(26.0, 56.0)),
            584.0,
        );
        let rack = layout::narrowed(layout::cut_bottom(&mut rest, between(66.0, 76.0), 0.0), 584.0);
        Self { board, tray: Tray(tray), message, rack, buttons }
    }
}

impl Play {
    /// Draws the screen, and returns what was clicked.
    pub(super) fn view(&mut self, ui: &mut Ui, shell: &mut Shell) -> Vec<Ask> {
        let mut asks = Vec::new();
        let title =
            self.game().deal().daily.map_or("Solo".into(), |date| format!("Daily game · {date}"));
        let mut page = header(ui, shell, "Menu", &title, "✓ Saved");
        if page.back {
            shell.back();
        }
        let side_width = (page.body.width() * 0.26).clamp(230.0, 320.0);
        let mut side = layout::cut_right(&mut page.body, side_width, GAP);
        ui.painter().rect_filled(page.body, CARD_RADIUS, theme::colors(ui.ctx()).card);

        let (rows, sources) = (Rows::within(page.body), self.sources());
        caption_above(ui, rows.board, "BOARD · USE EXACTLY ONE");
        self.show_letters(ui, &rows, &sources, &mut asks);
        self.show_message(ui, rows.message, &mut asks);
        self.show_rack(ui, &rows, &sources, &mut asks);
        self.show_buttons(ui, rows.buttons, &mut asks);
        self.show_score(ui, layout::cut_top(&mut side, 168.0, GAP));
        asks.extend(layout::card(ui, side, |ui| turns::so_far(ui, self.game())).map(Ask::Define));
        for (text, dialog) in [("Finish game", Dialog::Finish), ("How to play", Dialog::Rules)] {
            if page.link(ui, text).clicked() {
                asks.push(Ask::Open(dialog));
            }
        }
        asks
    }

    fn show_rack(&mut self, ui: &mut Ui, rows: &Rows, sources: &[Source], asks: &mut Vec<Ask>) {
        caption_above(ui, rows.rack, "YOUR RACK");
        let whereabouts = |piece| match &self.swap {
            Some(picked) if picked.contains(&piece) => Whereabouts::Picked,
            _ if sources.contains(&Source::Rack(piece)) => Whereabouts::Away,
            _ => Whereabouts::Resting,
        };
        match self.rack.show(ui, rows.rack, self.table.game().settings().tiles(), whereabouts) {
            Some(RackEvent::Clicked(piece)) => asks.push(Ask::ClickRack(piece)),
            Some(RackEvent::Dropped(piece, at)) => {
                let index = rows.tray.index_at(at, sources.len());
                asks.extend(index.map(|index| Ask::Insert(Source::Rack(piece), index)));
            }
            None => {}
        }
    }

    fn show_buttons(&self, ui: &mut Ui, mut rect: Rect, asks: &mut Vec<Ask>) {
        let hint_is_spent =
            matches!(self.hint, Some(tilery_solo::Hint::Word(_) | tilery_solo::Hint::NoWord));
        let shuffle = (Button::new("Shuffle"), Ask::Shuffle, "Space");
        let (others, primary) = match &self.swap {
            Some(picked) => (
                vec![
                    shuffle,
                    (Button::new("Pick all"), Ask::PickAll, ""),
                    (Button::new("Cancel"), Ask::Cancel, "Esc"),
                ],
                Button::primary(format!("Swap {} ↵", picked.len()))
                    .named("Swap")
                    .enabled(!picked.is_empty()),
            ),
            None if self.stuck && self.draft.is_empty() => (
                vec![shuffle, (Button::new("Finish"), Ask::Open(Dialog::Finish), "")],
                Button::primary("Swap… ↵").named("Swap…"),
            ),
            None => (
                vec![
                    shuffle,
                    (Button::new("Swap…"), Ask::StartSwap, "-"),
                    (Button::new("Hint").enabled(!hint_is_spent), Ask::Hint, "?"),
                    (Button::new("Clear").enabled(!self.draft.is_empty()), Ask::Cancel, "Esc"),
                ],
                Button::primary("Play ↵").named("Play"),
            ),
        };
        let width = rect.width() * 0.26;
        let primary_place = layout::cut_right(&mut rect, width, 24.0);
        for ((button, ask, key), place) in others.into_iter().zip(layout::columns(rect, 4, 8.0)) {
            if button.shortcut(key).at(ui, place).clicked() {
                asks.push(ask);
            }
        }
        asks.extend(primary.at(ui, primary_place).clicked().then_some(Ask::Submit));
    }

    fn show_score(&self, ui: &mut Ui, rect: Rect) {
        let (colors, game) = (theme::colors(ui.ctx()), self.game());
        let score =
            motion::count(ui.ctx(), Id::unique(("score", game.deal().seed)), game.score().into());
        layout::card(ui, rect, |ui| {
            let inner = ui.max_rect();
            label::caption(ui, if game.used_hints() { "Score · with hints" } else { "Score" });
            let middle = inner.left_center() - vec2(0.0, 6.0);
            label::at(
                ui,
                middle,
                Align2::LEFT_CENTER,
                &thousands(score),
                theme::bold(54.0),
                colors.text,
            );
            let (font, pool) = (
                theme::regular(if inner.width() < 220.0 { 13.0 } else { 15.0 }),
                game.pool().len(),
            );
            let turn = if game.ending().is_some() {
                "Game over".into()
            } else {
                wording::solo::turn(game)
            };
            label::at(
                ui,
                inner.left_bottom(),
                Align2::LEFT_BOTTOM,
                &turn,
                font.clone(),
                colors.quiet,
            );
            label::at(
                ui,
                inner.right_bottom(),
                Align2::RIGHT_BOTTOM,
                &format!("{pool} in the pool"),
                font,
                colors.quiet,
            );
        });
    }
}

fn caption_above(ui: &mut Ui, rect: Rect, text: &str) {
    let quiet = theme::colors(ui.ctx()).quiet;
    label::at(
        ui,
        rect.center_top() - vec2(0.0, 17.0),
        Align2::CENTER_BOTTOM,
        text,
        theme::semibold(13.0),
        quiet,
    );
}
