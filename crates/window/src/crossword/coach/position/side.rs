//! Beside the board that is being set up: racks and scores, the tiles left, and a field for CGP.

use egui::{Align2, Rect, Sense, Ui, Vec2, vec2};
use tilery_session::coach::editor::{Command, TypedHand};
use tilery_tiles::Tile;

use super::{PositionScreen, pasted_text};
use crate::crossword::list_menu;
use crate::crossword::panels::{self, GAP};
use crate::widgets::tile::{self, Look};
use crate::widgets::{input, label, layout};
use crate::{Shell, theme};

impl PositionScreen {
    pub(super) fn show_side(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        if let Some(list) = list_menu::show(ui, &mut side, &self.session.snapshot().list, shell) {
            self.pick_list(list, shell);
        }
        let height = 44.0 + 42.0 * self.position().hands.len() as f32;
        panels::card(ui, layout::cut_top(&mut side, height, GAP), |ui| {
            label::caption(ui, "Racks and scores");
            self.show_hands(ui, shell);
        });
        panels::card(ui, layout::cut_bottom(&mut side, 60.0, GAP), |ui| self.show_cgp_field(ui));
        panels::card(ui, side, |ui| {
            label::caption(ui, "Tiles left");
            self.show_palette(ui, shell);
        });
    }

    fn show_hands(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (mut hands, ink) =
            (self.session.snapshot().hands.clone(), theme::colors(ui.ctx()).text);
        let names = ["On turn", "Opponent", "Third", "Fourth"];
        for (TypedHand { rack, score }, who) in hands.iter_mut().zip(names) {
            let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), input::HEIGHT));
            let name = layout::cut_left(&mut row, 80.0, 4.0);
            let points = layout::cut_right(&mut row, 76.0, 6.0);
            label::fitted(ui, name, Align2::LEFT_CENTER, who, theme::semibold(15.0), ink);
            layout::within(ui, row, |ui| input::text(ui, "Rack, if known", rack, 40))
                .accessible_name(format!("{who}: rack"));
            *rack = self.position().tiles.alphabet().upper_case(rack);
            layout::within(ui, points, |ui| input::text(ui, "Score", score, 10))
                .accessible_name(format!("{who}: score"));
        }
        if hands != self.session.snapshot().hands {
            self.act(Command::SetHands(hands), shell);
        }
    }

    /// What is pasted is loaded at once, and what is typed on Enter.
    fn show_cgp_field(&mut self, ui: &mut Ui) {
        let field = input::text(ui, "Paste a position as CGP", &mut self.cgp, 8200);
        let is_complete = if field.changed() {
            self.cgp_problem = None;
            !self.cgp.trim().is_empty() && pasted_text(ui).is_some()
        } else {
            input::entered(&field)
        };
        if is_complete {
            self.load(&self.cgp.clone());
        }
    }

    /// Every kind of tile with how many are left, to click onto the board.
    fn show_palette(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (tiles, colors) = (self.position().tiles.clone(), theme::colors(ui.ctx()));
        let kinds = self.session.snapshot().tiles_left();
        let places = palette_places(ui.available_rect_before_wrap(), kinds.len());
        for ((kind, left), place) in kinds.into_iter().zip(places) {
            let is_armed = kind == Tile::Blank && self.cursor.wants_blank;
            let look = Look::of(&tiles, kind).outlined(is_armed.then_some(colors.accent));
            let look = if left > 0 { look } else { look.faded(colors) };
            // Typing lays the same tiles, so Tab passes over these.
            let response =
                tile::show(ui, ui.unique_id().with(kind), place, look, "Lay", Sense::CLICK);
            let ink = if left < 0 { colors.invalid } else { colors.quiet };
            let below = place.center_bottom() + vec2(0.0, 1.0);
            ui.painter().text(below, Align2::CENTER_TOP, left, theme::semibold(12.0), ink);
            if !response.clicked() {
                continue;
            }
            match kind.letter() {
                Some(letter) => {
                    let command = self.cursor.put(letter);
                    self.act(command, shell);
                }
                None => self.cursor.wants_blank ^= true,
            }
        }
    }
}

/// Places for that many tiles, in rows of whatever length makes them largest. Each has room for a
/// count under it.
fn palette_places(room: Rect, tiles: usize) -> impl Iterator<Item = Rect> {
    let row_room = |across: usize| room.height() / tiles.div_ceil(across) as f32;
    let pitch = |across: usize| (room.width() / across as f32).min(row_room(across) - 16.0);
    let across = (7..=16).max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(9);
    let side = pitch(across).min(52.0).floor() - 4.0;
    // Spare height goes between the rows, so that each count stays nearest to its own tile.
    let cell = vec2(room.width() / across as f32, row_room(across).min(side + 34.0));
    (0..tiles).map(move |at| {
        let top_middle = room.min + vec2((at % across) as f32 + 0.5, (at / across) as f32) * cell;
        Rect::from_min_size(top_middle - vec2(side / 2.0, 0.0), Vec2::splat(side))
    })
}
