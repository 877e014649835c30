//! The card with the score, the turn and the pool, in a game of Solo.

use egui::{Align2, Rect, Ui, vec2};
use tilery_session::wording::thousands;

use super::Play;
use crate::theme::{self, CARD_RADIUS};
use crate::widgets::{label, layout, motion};

struct Figures {
    caption: String,
    score: String,
    turn: String,
    pool: String,
}

impl Play {
    pub(super) fn show_score(&self, ui: &mut Ui, rect: Rect) {
        let game = &self.snapshot;
        let par = game.daily.map(|daily| format!(" · par {}", daily.par)).unwrap_or_default();
        let hints = if game.used_hints { " · hints" } else { "" };
        let figures = Figures {
            caption: format!("Score{par}{hints}"),
            score: thousands(motion::count(ui.ctx(), self.score_id, game.score.into())),
            turn: if game.is_over() { "Done".to_owned() } else { game.turn_title() },
            pool: format!("{} in the pool", game.pool),
        };
        if layout::is_narrow(ui.ctx()) {
            figures.show_strip(ui, rect);
        } else {
            layout::card(ui, rect, |ui| figures.show(ui));
        }
    }
}

impl Figures {
    fn show(&self, ui: &mut Ui) {
        let (colors, inner) = (theme::colors(ui.ctx()), ui.max_rect());
        label::caption(ui, &self.caption);
        let middle = inner.left_center() - vec2(0.0, 6.0);
        label::at(ui, middle, Align2::LEFT_CENTER, &self.score, theme::bold(54.0), colors.text);
        let small = theme::regular(if inner.width() < 220.0 { 13.0 } else { 15.0 });
        for (corner, text) in
            [(Align2::LEFT_BOTTOM, &self.turn), (Align2::RIGHT_BOTTOM, &self.pool)]
        {
            label::at(ui, corner.pos_in_rect(&inner), corner, text, small.clone(), colors.quiet);
        }
    }

    fn show_strip(&self, ui: &mut Ui, rect: Rect) {
        let colors = theme::colors(ui.ctx());
        ui.painter().rect_filled(rect, CARD_RADIUS, colors.card);
        let mut left = rect.shrink2(vec2(14.0, 8.0));
        let right = layout::cut_right(&mut left, 120.0, 6.0).shrink2(vec2(0.0, 4.0));
        let (caption, font) = (self.caption.to_uppercase(), theme::semibold(12.0));
        let top = layout::cut_top(&mut left, 16.0, 0.0);
        label::fitted(ui, top, Align2::LEFT_CENTER, &caption, font, colors.quiet);
        label::fitted(ui, left, Align2::LEFT_CENTER, &self.score, theme::bold(28.0), colors.text);
        label::fitted(ui, right, Align2::RIGHT_TOP, &self.turn, theme::semibold(15.0), colors.text);
        label::fitted(
            ui,
            right,
            Align2::RIGHT_BOTTOM,
            &self.pool,
            theme::regular(14.0),
            colors.quiet,
        );
    }
}
