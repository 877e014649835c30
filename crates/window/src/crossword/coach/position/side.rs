//! Beside the board that is being set up: racks and scores, the tiles left, and a field for CGP.

use egui::{Align2, Event, Rect, Sense, Ui, Vec2, vec2};
use tilery_tiles::Tile;

use super::PositionScreen;
use crate::crossword::list_menu;
use crate::crossword::panels::{self, GAP};
use crate::widgets::tile::{self, Look};
use crate::widgets::{input, label, layout};
use crate::{Shell, theme};

impl PositionScreen {
    pub(super) fn show_side(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        if let Some(list) = list_menu::show(ui, &mut side, &self.list, shell) {
            let picked = self.pick_list(&list, shell);
            shell.report(picked);
        }
        let height = 44.0 + 42.0 * self.fields.len() as f32;
        panels::card(ui, layout::cut_top(&mut side, height, GAP), |ui| {
            label::caption(ui, "Racks and scores");
            self.show_hands(ui);
        });
        panels::card(ui, layout::cut_bottom(&mut side, 60.0, GAP), |ui| {
            let field = input::text(ui, "Paste a position as CGP", &mut self.cgp, 8200);
            if field.changed() {
                self.cgp_problem = None;
                if !self.cgp.trim().is_empty()
                    && ui.input(|input| input.events.iter().any(|e| matches!(e, Event::Paste(_))))
                {
                    self.load(&self.cgp.clone(), shell);
                }
            } else if input::entered(&field) {
                self.load(&self.cgp.clone(), shell);
            }
        });
        panels::card(ui, side, |ui| {
            label::caption(ui, "Tiles left");
            self.show_palette(ui);
        });
    }

    fn show_hands(&mut self, ui: &mut Ui) {
        for (at, [rack, score]) in self.fields.iter_mut().enumerate() {
            let who = ["On turn", "Opponent", "Third", "Fourth"][at];
            let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), input::HEIGHT));
            let (name, points) =
                (layout::cut_left(&mut row, 80.0, 4.0), layout::cut_right(&mut row, 76.0, 6.0));
            label::fitted(
                ui,
                name,
                Align2::LEFT_CENTER,
                who,
                theme::semibold(15.0),
                theme::colors(ui.ctx()).text,
            );
            let field = layout::within(ui, row, |ui| input::text(ui, "Rack, if known", rack, 40));
            field.accessible_name(format!("{who}: rack"));
            *rack = self.position.tiles.alphabet().upper_case(rack);
            layout::within(ui, points, |ui| input::text(ui, "Score", score, 10))
                .accessible_name(format!("{who}: score"));
        }
    }

    /// Every letter with how many are left, to click onto the board.
    fn show_palette(&mut self, ui: &mut Ui) {
        let (tiles, room) = (self.position.tiles.clone(), ui.available_rect_before_wrap());
        let position = self.typed().unwrap_or_else(|_| self.position.clone());
        let racks = position.hands.iter().flat_map(|hand| hand.rack.to_vec());
        let used: Vec<Tile> =
            position.board.placed().map(|(_, face)| face.tile()).chain(racks).collect();
        let kinds = tiles.tiles().count();
        let pitch = |across: usize| {
            (room.width() / across as f32).min(room.height() / kinds.div_ceil(across) as f32 - 16.0)
        };
        let across = (7..=16).max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(9);
        let (side, colors) = (pitch(across).min(52.0).floor() - 4.0, theme::colors(ui.ctx()));
        // Spare height goes between the rows, so that each count stays nearest to its own tile.
        let row_height = (room.height() / kinds.div_ceil(across) as f32).min(side + 34.0);
        let cell = vec2(room.width() / across as f32, row_height);
        for (at, kind) in tiles.tiles().enumerate() {
            let corner = room.min + vec2((at % across) as f32 + 0.5, (at / across) as f32) * cell
                - vec2(side / 2.0, 0.0);
            let place = Rect::from_min_size(corner, Vec2::splat(side));
            let left = i64::from(tiles.count(kind))
                - used.iter().filter(|&&other| other == kind).count() as i64;
            let look = Look::of(&tiles, kind)
                .outlined((kind == Tile::Blank && self.wants_blank).then_some(colors.accent));
            let look = if left > 0 { look } else { look.faded(colors) };
            // Typing lays the same tiles, so Tab passes over these.
            let response =
                tile::show(ui, ui.unique_id().with(kind), place, look, "Lay", Sense::CLICK);
            let color = if left < 0 { colors.invalid } else { colors.quiet };
            ui.painter().text(
                place.center_bottom() + vec2(0.0, 1.0),
                Align2::CENTER_TOP,
                left,
                theme::semibold(12.0),
                color,
            );
            match kind.letter() {
                _ if !response.clicked() => {}
                Some(letter) => self.put(letter),
                None => self.wants_blank ^= true,
            }
        }
    }
}
