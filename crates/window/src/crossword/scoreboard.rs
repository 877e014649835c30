//! The players' names, scores and clocks.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use tilery_session::crossword::phrases;
use tilery_session::wording::short_names;

use super::board::ROW_GAP;
use super::panels::{GAP, PADDING};
use crate::theme::{self, CARD_RADIUS};
use crate::widgets::{label, layout, motion};

const NAME_SIZE: f32 = 14.0;
/// A name that is this many times too wide still fits, smaller and on two lines.
const NAME_SQUEEZE: f32 = 1.6;
/// A narrower card has no room for a clock beside the score.
const CARD_WIDTH_WITH_CLOCK: f32 = 250.0;
const RANK_WIDTH: f32 = 28.0;
/// A clock that shows less than this turns red.
const LOW_MILLIS: i64 = 60_000;

/// One player on the scoreboard.
pub struct Standing<'a> {
    pub name: &'a str,
    pub score: i32,
    pub rank: usize,
    pub on_turn: bool,
    pub millis_left: Option<i64>,
}

impl<'a> Standing<'a> {
    /// Players without clocks, ranked by their scores alone.
    pub fn by_score(scores: &[(&'a str, i32)], on_turn: Option<usize>) -> Vec<Self> {
        let standing = |(seat, &(name, score)): (usize, &(&'a str, i32))| Self {
            name,
            score,
            rank: 1 + scores.iter().filter(|&&(_, other)| other > score).count(),
            on_turn: on_turn == Some(seat),
            millis_left: None,
        };
        scores.iter().enumerate().map(standing).collect()
    }
}

/// Shows the players at the top of `side`, and takes that room off it. Two who fit are side by side,
/// and otherwise each has a row.
pub fn show(ui: &mut Ui, side: &mut Rect, standings: &[Standing]) {
    if layout::is_narrow(ui.ctx()) {
        return show_strip(ui, layout::cut_top(side, strip_height(standings), GAP), standings);
    }
    let (roomy, cards) = (layout::fraction(side.height(), 520.0, 720.0), cards(standings));
    if fit_side_by_side(ui, side.width(), standings) {
        let row = layout::cut_top(side, (72.0 + 28.0 * roomy).round(), GAP);
        for (seat, (card, rect)) in
            cards.zip(layout::columns(row, standings.len(), GAP)).enumerate()
        {
            ui.push_id(seat, |ui| card.show_upright(ui, rect));
        }
        return;
    }
    let height = if standings.len() > 2 { 34.0 + 8.0 * roomy } else { 40.0 + 10.0 * roomy };
    for (seat, card) in cards.enumerate() {
        let gap = if seat + 1 == standings.len() { GAP } else { 4.0 };
        let rect = layout::cut_top(side, height.round(), gap);
        ui.push_id(seat, |ui| card.show_as_row(ui, rect));
    }
}

/// The least height of [`show_strip`].
pub fn strip_height(standings: &[Standing]) -> f32 {
    if has_clocks_below(standings) { 68.0 } else { 50.0 }
}

/// All the players side by side in `strip`, for a narrow window.
pub fn show_strip(ui: &mut Ui, strip: Rect, standings: &[Standing]) {
    let places = layout::columns(strip, standings.len(), ROW_GAP);
    for (seat, (card, rect)) in cards(standings).zip(places).enumerate() {
        card.paint_ground(ui, rect, 12.0);
        let roomy = layout::fraction(rect.height(), strip_height(standings), 90.0);
        let inset = vec2(if standings.len() > 3 { 6.0 } else { 10.0 }, 5.0 + 4.0 * roomy);
        let mut inner = rect.shrink2(inset.round());
        ui.push_id(seat, |ui| {
            if has_clocks_below(standings) {
                card.show_clock_face(ui, layout::cut_bottom(&mut inner, 19.0, 1.0), 13.0);
            }
            let name = layout::cut_top(&mut inner, 17.0, 0.0);
            card.show_name(ui, name.with_max_x(rect.right() - 3.0));
            if !has_clocks_below(standings) {
                card.show_clock(ui, &mut inner, 15.0);
            }
            let most = if standings.len() > 3 { 22.0 } else { 28.0 };
            let size = (inner.height() * 0.86).min(most).round();
            inner.min.x = card.show_score(ui, inner, Align2::LEFT_CENTER, size).right() + 4.0;
            if inner.width() >= RANK_WIDTH {
                card.show_rank(ui, inner.translate(vec2(0.0, size * 0.12)), Align2::LEFT_CENTER);
            }
        });
    }
}

/// With more than two in a strip, a clock has no room beside the score.
fn has_clocks_below(standings: &[Standing]) -> bool {
    standings.len() > 2 && standings.iter().any(|standing| standing.millis_left.is_some())
}

fn cards<'a>(standings: &'a [Standing]) -> impl Iterator<Item = Card<'a>> {
    let has_leader = standings.iter().any(|standing| standing.rank > 1);
    let names = short_names(standings.iter().map(|standing| standing.name));
    let card = move |(standing, short_name)| Card { standing, short_name, has_leader };
    standings.iter().zip(names).map(card)
}

fn fit_side_by_side(ui: &Ui, width: f32, standings: &[Standing]) -> bool {
    let card = (width + GAP) / standings.len() as f32 - GAP;
    let fits = |standing: &Standing| {
        let name = label::width(ui, &marked(standing.name), theme::semibold(NAME_SIZE));
        name <= card - 2.0 * PADDING
            && (standing.millis_left.is_none() || card >= CARD_WIDTH_WITH_CLOCK)
    };
    standings.len() <= 2 && standings.iter().all(fits)
}

/// The name of the player on turn.
fn marked(name: &str) -> String {
    format!("▶ {name}")
}

struct Card<'a> {
    standing: &'a Standing<'a>,
    short_name: String,
    /// Ranks are shown only once they differ.
    has_leader: bool,
}

impl Card<'_> {
    fn show_upright(&self, ui: &mut Ui, rect: Rect) {
        self.paint_ground(ui, rect, CARD_RADIUS);
        let mut lower = rect.shrink2(vec2(PADDING, rect.height() * 0.12));
        self.show_name(ui, layout::cut_top(&mut lower, rect.height() * 0.28, 0.0));
        self.show_clock(ui, &mut lower, (rect.height() * 0.26).round());
        let score = self.show_score(ui, lower, Align2::LEFT_CENTER, (rect.height() * 0.38).round());
        lower.min += vec2(score.width() + 8.0, rect.height() * 0.14);
        self.show_rank(ui, lower, Align2::LEFT_CENTER);
    }

    fn show_as_row(&self, ui: &mut Ui, rect: Rect) {
        self.paint_ground(ui, rect, 12.0);
        let mut rest = rect.shrink2(vec2(PADDING - 2.0, 2.0));
        let size = (rect.height() * 0.6).round();
        let score = layout::cut_right(&mut rest, size * 2.1, 6.0);
        self.show_score(ui, score, Align2::RIGHT_CENTER, size);
        self.show_rank(ui, layout::cut_right(&mut rest, RANK_WIDTH, 6.0), Align2::RIGHT_CENTER);
        self.show_clock(ui, &mut rest, (rect.height() * 0.53).round());
        self.show_name(ui, rest);
    }

    fn paint_ground(&self, ui: &Ui, rect: Rect, radius: f32) {
        let colors = theme::colors(ui.ctx());
        let edge =
            if self.standing.on_turn { Stroke::new(2.0, colors.accent) } else { Stroke::NONE };
        ui.painter().rect(rect, radius, colors.card, edge, StrokeKind::Inside);
    }

    fn show_name(&self, ui: &mut Ui, rect: Rect) {
        let colors = theme::colors(ui.ctx());
        let width = label::width(ui, self.standing.name, theme::semibold(NAME_SIZE));
        // A strip has one line for a name, and its outline alone marks the player on turn.
        let is_narrow = layout::is_narrow(ui.ctx());
        let room = rect.width() * if is_narrow { 1.0 } else { NAME_SQUEEZE };
        let name = if width > room { &self.short_name } else { self.standing.name };
        let name = if self.standing.on_turn && !is_narrow { marked(name) } else { name.to_owned() };
        let color = if self.standing.on_turn { colors.text } else { colors.quiet };
        label::fitted(ui, rect, Align2::LEFT_CENTER, &name, theme::semibold(NAME_SIZE), color);
    }

    fn show_score(&self, ui: &mut Ui, rect: Rect, anchor: Align2, size: f32) -> Rect {
        let score =
            motion::count(ui.ctx(), ui.scope_id().with("score"), self.standing.score.into());
        let color = theme::colors(ui.ctx()).text;
        label::fitted(ui, rect, anchor, &score.to_string(), theme::bold(size), color)
    }

    fn show_rank(&self, ui: &mut Ui, rect: Rect, anchor: Align2) {
        if self.has_leader {
            let (colors, rank) = (theme::colors(ui.ctx()), self.standing.rank);
            let color = if rank == 1 { colors.accent } else { colors.quiet };
            label::fitted(ui, rect, anchor, &phrases::ordinal(rank), theme::semibold(13.0), color);
        }
    }

    /// Takes its room off the right of `rest`.
    fn show_clock(&self, ui: &mut Ui, rest: &mut Rect, size: f32) {
        if self.standing.millis_left.is_some() {
            self.show_clock_face(ui, layout::cut_right(rest, (size * 3.7).round(), 6.0), size);
        }
    }

    /// The clock of the player on turn is lit.
    fn show_clock_face(&self, ui: &mut Ui, place: Rect, size: f32) {
        let Some(left) = self.standing.millis_left else { return };
        let colors = theme::colors(ui.ctx());
        let face = layout::centered(place, vec2(place.width(), (size * 1.45).round()));
        let (ground, ink) = match (self.standing.on_turn, left < LOW_MILLIS) {
            (true, true) => (colors.invalid, colors.card),
            (true, false) => (theme::ACCENT_FILL, theme::INK),
            (false, true) => (colors.well, colors.invalid),
            (false, false) => (colors.well, colors.text),
        };
        ui.painter().rect_filled(face, 7.0, ground);
        let (room, time) = (face.shrink2(vec2(3.0, 0.0)), phrases::clock(left));
        label::fitted(ui, room, Align2::CENTER_CENTER, &time, theme::bold(size), ink);
    }
}
