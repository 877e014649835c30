//! How a game of Solo in progress looks.

use eframe::egui::{Align2, Color32, Id, Rect, Sense, Ui, vec2};
use tilery_solo::{BOARD_SIZE, Refusal};

use super::draft::Source;
use super::play::{Ask, Dialog, Play};
use super::turns;
use crate::window::Shell;
use crate::window::theme::{self, BUTTON_HEIGHT, CARD_RADIUS, GAP, PADDING};
use crate::window::widgets::rack::{RackEvent, Whereabouts};
use crate::window::widgets::tile::{self, Look};
use crate::window::widgets::{Button, header, label, layout, motion};
use crate::wording::{self, sentence, thousands};

/// The rows of the table, from the top.
struct Rows {
    board: Rect,
    tray: Rect,
    message: Rect,
    rack: Rect,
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
        Self { board, tray, message, rack, buttons }
    }

    fn tray_places(&self, count: usize) -> Vec<Rect> {
        let side = tile::side_within(
            self.tray.shrink2(vec2(16.0, self.tray.height() * 0.2)),
            count.max(8),
        );
        tile::row(self.tray.center(), side, count).collect()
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

    /// The board, and below it the word.
    fn show_letters(&self, ui: &mut Ui, rows: &Rows, sources: &[Source], asks: &mut Vec<Ask>) {
        let colors = theme::colors(ui.ctx());
        let look = |letter| Look::of(self.game().settings().tiles(), letter);
        let copy_of = |slot: usize| Id::unique(("board letter in the word", slot));
        caption_above(ui, rows.board, "BOARD · USE EXACTLY ONE");
        ui.painter().rect_filled(rows.tray, CARD_RADIUS, colors.well);

        let slots: Vec<Rect> =
            tile::row(rows.board.center(), rows.board.height(), BOARD_SIZE).collect();
        for (slot, (&letter, &place)) in self.game().board().iter().zip(&slots).enumerate() {
            let used = sources.contains(&Source::Board(slot));
            if !used {
                motion::put(ui.ctx(), copy_of(slot), place);
            }
            let look = look(letter).mint().outlined(used.then_some(colors.accent));
            let landing = self.flight.as_ref().is_some_and(|flight| flight.slot == slot);
            let id = Id::unique(("board letter", slot));
            if !landing && tile::show(ui, id, place, look, "Board", Sense::click()).clicked() {
                asks.push(Ask::ClickBoard(slot));
            }
        }

        let places = rows.tray_places(sources.len());
        ui.with_visual_transform(self.shaken(ui), |ui| {
            for (index, ((letter, &source), place)) in
                self.draft.letters().into_iter().zip(sources).zip(places).enumerate()
            {
                let (id, look) = match source {
                    Source::Rack(piece) => (piece.id, look(letter)),
                    Source::Board(slot) => (copy_of(slot), look(letter).mint()),
                    Source::Missing => {
                        (Id::unique(("missing", index)), look(letter).missing(colors))
                    }
                };
                if tile::show(ui, id, place, look, "Word", Sense::click()).clicked() {
                    asks.push(Ask::TakeBack(index));
                }
            }
        });
        if let Some(flight) = &self.flight {
            let places = rows.tray_places(flight.length());
            flight.paint(
                ui.painter(),
                self.game(),
                &places,
                slots[flight.slot],
                sources.is_empty(),
            );
        } else if sources.is_empty() {
            let prompt = match self.swap {
                Some(_) => "Click or type the rack letters to swap",
                None => "Type a word, or click the tiles",
            };
            label::fitted(
                ui,
                rows.tray,
                Align2::CENTER_CENTER,
                prompt,
                theme::regular(17.0),
                colors.quiet,
            );
        }
    }

    fn shaken(&self, ui: &Ui) -> eframe::egui::emath::TSTransform {
        eframe::egui::emath::TSTransform::from_translation(self.shake.offset(ui.ctx()))
    }

    /// One line on the word or the last turn, and under it the hint or a way forward.
    fn show_message(&self, ui: &mut Ui, mut rect: Rect, asks: &mut Vec<Ask>) {
        let colors = theme::colors(ui.ctx());
        let (text, color) = self.message(colors);
        let first = layout::cut_top(&mut rect, 28.0, 0.0);
        let size = if text.len() > 56 {
            14.0
        } else if text.len() > 40 {
            17.0
        } else {
            20.0
        };
        label::fitted(ui, first, Align2::CENTER_CENTER, &text, theme::semibold(size), color);

        if self.was_unknown_word() {
            let add = Button::new("Add it to my words and play it  +")
                .named("Add it to my words and play it");
            if add.at(ui, layout::narrowed(rect, 300.0).translate(vec2(0.0, 3.0))).clicked() {
                asks.push(Ask::AddAndPlay);
            }
        } else if let Some(hint) = &self.hint {
            let hint = format!("Hint · {hint}");
            label::fitted(
                ui,
                rect,
                Align2::CENTER_CENTER,
                &hint,
                theme::regular(15.0),
                colors.accent,
            );
        } else if self.has_choice_of_board_letter() {
            let tip = "Another board letter fits too: press its place, 1 to 4";
            label::fitted(ui, rect, Align2::CENTER_CENTER, tip, theme::regular(14.0), colors.quiet);
        }
    }

    fn message(&self, colors: &theme::Colors) -> (String, Color32) {
        match (&self.failure, self.preview()) {
            (Some(failure), _) => (sentence(failure), colors.invalid),
            _ if self.swap.is_some() => ("A swap takes your turn".to_owned(), colors.quiet),
            _ if self.draft.is_empty() && self.stuck => {
                (wording::solo::STUCK.to_owned(), colors.accent)
            }
            _ if self.draft.is_empty() => {
                (wording::solo::last_turn(self.game()).unwrap_or_default(), colors.text)
            }
            (None, Ok(fit)) => {
                (format!("{} scores {}", self.draft.text(self.game()), fit.points), colors.valid)
            }
            // More letters may yet mend these, so they are no fault until the word is submitted.
            (None, Err(Refusal::TooShort | Refusal::UnknownWord(_))) => {
                (String::new(), colors.quiet)
            }
            (None, Err(Refusal::NoBoardLetter)) => {
                ("It needs one board letter".to_owned(), colors.quiet)
            }
            (None, Err(refusal @ Refusal::AlreadyPlayed(_))) => (sentence(refusal), colors.quiet),
            (None, Err(refusal)) => (sentence(refusal), colors.invalid),
        }
    }

    fn has_choice_of_board_letter(&self) -> bool {
        let (game, Ok(fit)) = (self.game(), self.preview()) else { return false };
        let other = |&slot: &usize| game.board()[slot] != game.board()[fit.slot];
        (0..BOARD_SIZE).filter(other).any(|slot| game.board_slot(&fit.word, Some(slot)).is_ok())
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
            Some(RackEvent::Dropped(piece, at)) if rows.tray.contains(at) => {
                asks.push(Ask::ClickRack(piece))
            }
            _ => {}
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
