//! The board with the tiles being laid, the line under it, the rack and the primary button.

use eframe::egui::{Align2, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, vec2};
use tilery_crossword::{Direction, Square};
use tilery_tiles::{Rack, Tile};

use super::PlayScreen;
use super::asks::{Ask, TurnAsk};
use super::preview::Preview;
use crate::table::crossword::phrases;
use crate::window::crossword::board::{self, BoardView, Grid, Places};
use crate::window::theme;
use crate::window::widgets::rack::{RackEvent, Whereabouts};
use crate::window::widgets::tile::{self, Look};
use crate::window::widgets::{Button, label};

impl PlayScreen {
    pub(super) fn show_surface(&mut self, ui: &mut Ui, places: &Places, asks: &mut Vec<Ask>) {
        let preview = Preview::of(&self.laying.draft, &self.view, self.table.words());
        let preview = preview.as_ref();
        let (view, grid) = (&self.view, places.grid);
        let board = BoardView::new(&view.board, &view.layout, &view.tiles)
            .last_play(self.table.game().last_play(), self.played_at);
        if let Some((square, response)) = board.show(ui, grid) {
            asks.extend(response.clicked().then_some(TurnAsk::ClickSquare(square).into()));
            if view.board.get(square).is_none() && view.layout.premium(square).is_some() {
                self.explain(response, Some(square), preview);
            }
        }
        let bubble = preview.and_then(|preview| preview.show_bubble(ui, grid, view));
        if let Some(arrow) =
            self.laying.arrow.filter(|&arrow| self.laying.draft.get(arrow).is_none())
        {
            let is_covered = view.board.get(arrow).is_some()
                || bubble
                    .as_ref()
                    .is_some_and(|bubble| grid.square_at(bubble.rect.center()) == Some(arrow));
            paint_arrow(ui, grid.place(arrow), self.laying.direction, is_covered);
        }
        bubble.into_iter().for_each(|bubble| self.explain(bubble, None, preview));
        self.show_rack(ui, places, asks);
        self.show_laid(ui, places, preview, asks);
        paint_drop_target(ui, grid);
        self.show_line(ui, places.line, preview);

        let primary = self.primary(preview).at(ui, places.primary);
        asks.extend(primary.clicked().then_some(Ask::Proceed));
        self.explain(primary, None, preview);
    }

    /// On hover, says what the premium of `square` does, and how the score adds up.
    fn explain(&self, response: Response, square: Option<Square>, preview: Option<&Preview>) {
        let premium = square.and_then(|square| self.view.layout.premium(square));
        let preview = preview.filter(|preview| preview.total().is_some());
        if premium.is_some() || preview.is_some() {
            response.on_hover_ui(|ui| {
                if let Some(premium) = premium {
                    label::quiet(ui, board::explain(premium));
                }
                preview.inspect(|preview| preview.explain(ui));
            });
        }
    }

    fn show_rack(&mut self, ui: &mut Ui, places: &Places, asks: &mut Vec<Ask>) {
        let Some(seat) = self.viewer() else {
            let side = tile::side_within(places.rack, Rack::SIZE);
            let held = self.table.game().racks()[self.table.game().on_turn()].len();
            for back in tile::row(places.rack.center(), side, Rack::SIZE).take(held) {
                ui.painter().rect_filled(back, side * 0.15, theme::TILE_EDGE);
            }
            return;
        };
        let laying = &self.laying;
        let whereabouts = |piece| match laying.square_of(piece) {
            Some(_) => Whereabouts::Away,
            None if laying.picked == Some(piece) => Whereabouts::Picked,
            None => Whereabouts::Resting,
        };
        let ask = match self.racks[seat].show(ui, places.rack, &self.view.tiles, whereabouts) {
            Some(RackEvent::Clicked(piece)) => Some(TurnAsk::ClickPiece(piece)),
            Some(RackEvent::Dropped(piece, pos)) => {
                places.grid.square_at(pos).map(|square| TurnAsk::Drop(piece, square))
            }
            None => None,
        };
        asks.extend(ask.map(Ask::from));
    }

    fn show_laid(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        preview: Option<&Preview>,
        asks: &mut Vec<Ask>,
    ) {
        let outline = preview.map(|preview| preview.color(theme::colors(ui.ctx())));
        let shake = self.shake.offset(ui.ctx());
        for &(square, piece) in self.laying.pieces() {
            let set = &*self.view.tiles;
            let look = match self.laying.draft.get(square).and_then(|laid| laid.letter) {
                Some(letter) if piece.tile == Tile::Blank => Look::blank_as(set, letter),
                _ => Look::of(set, piece.tile),
            };
            let place = places.grid.place(square).translate(shake);
            if shake.x != 0.0 {
                crate::window::widgets::motion::put(ui.ctx(), piece.id, place);
            }
            let name = format!("{square}, new tile");
            let response = tile::show(
                ui,
                piece.id,
                place,
                look.outlined(outline),
                &name,
                Sense::click_and_drag(),
            );
            let dropped_at = response.interact_pointer_pos().filter(|_| response.drag_stopped());
            let ask = match (dropped_at, dropped_at.and_then(|pos| places.grid.square_at(pos))) {
                (_, Some(target)) => Some(TurnAsk::Drop(piece, target)),
                (Some(pos), None) => {
                    if places.rack.contains(pos) {
                        self.racks[self.table.game().on_turn()].move_near(
                            piece,
                            places.rack,
                            pos.x,
                        );
                    }
                    Some(TurnAsk::TakeBack(square))
                }
                (None, None) => response.clicked().then_some(TurnAsk::TakeBack(square)),
            };
            asks.extend(ask.map(Ask::from));
            self.explain(response, Some(square), preview);
        }
    }

    fn show_line(&self, ui: &mut Ui, rect: Rect, preview: Option<&Preview>) {
        let colors = theme::colors(ui.ctx());
        let (text, font, color) = match (&self.problem, preview) {
            (Some(problem), _) => (problem.clone(), theme::semibold(14.0), colors.invalid),
            (None, Some(preview)) if preview.total().is_some() => {
                (preview.line(), theme::semibold(14.0), preview.color(colors))
            }
            (None, Some(preview)) => (preview.line(), theme::regular(14.0), colors.quiet),
            (None, None) => (self.advice(), theme::regular(14.0), colors.quiet),
        };
        // Seven cross-words make a long line.
        let width = ui.painter().layout_no_wrap(text.clone(), font.clone(), color).size().x;
        let size = (font.size * (rect.width() / width).clamp(0.8, 1.0)).floor();
        let font = eframe::egui::FontId { size, ..font };
        let shown = label::fitted(ui, rect, Align2::LEFT_CENTER, &text, font, color);
        self.explain(
            ui.interact(shown, ui.unique_id().with("line"), Sense::hover()),
            None,
            preview,
        );
    }

    fn advice(&self) -> String {
        let game = self.table.game();
        let name = &game.seats()[game.on_turn()].name;
        let advice = if self.table.computer_on_turn().is_some() {
            return format!("{name} is thinking…");
        } else if self.viewer().is_none() {
            "Show the tiles when nobody else is looking"
        } else if game.awaits_acceptance() {
            "Accept the last play, or challenge it"
        } else if self.laying.picked.is_some() {
            "Click a square for this tile"
        } else if self.laying.arrow.is_some() {
            "Type, or click tiles. Click again or press Space to turn"
        } else if self.view.is_last_chance() {
            "One more scoreless turn ends the game"
        } else if game.board().is_empty() {
            "Make a word across the star: drag tiles, or type"
        } else {
            "Drag tiles, or click a square and type"
        };
        format!("{}. {advice}.", phrases::turn_of(name))
    }

    fn primary(&self, preview: Option<&Preview>) -> Button {
        let is_person = self.table.computer_on_turn().is_none();
        if is_person && self.viewer().is_none() {
            return Button::primary("Show tiles");
        }
        if is_person && self.table.game().awaits_acceptance() {
            return Button::primary("Accept");
        }
        let points = preview.and_then(Preview::total).map(|total| format!(" {total}"));
        Button::primary(format!("Play{}", points.unwrap_or_default())).enabled(preview.is_some())
    }
}

/// The square that typing goes to. Where something covers it, only its frame and a tip show.
fn paint_arrow(ui: &Ui, place: Rect, direction: Direction, is_covered: bool) {
    let colors = theme::colors(ui.ctx());
    let radius = place.width() * 0.12;
    let along = if direction == Direction::Across { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) }
        * place.width();
    let head = |tip: Pos2, size: f32| {
        let (base, half) = (tip - along * size, along.rot90() * size * 0.8);
        Shape::convex_polygon(vec![tip, base - half, base + half], colors.accent, Stroke::NONE)
    };
    if is_covered {
        ui.painter().add(head(place.center() + along * 0.68, 0.2));
    } else {
        ui.painter().rect_filled(place, radius, colors.well);
        let shaft = [place.center() - along * 0.26, place.center() + along * 0.05];
        ui.painter().line_segment(shaft, Stroke::new(place.width() * 0.1, colors.accent));
        ui.painter().add(head(place.center() + along * 0.29, 0.27));
    }
    ui.painter().rect_stroke(place, radius, Stroke::new(2.0, colors.accent), StrokeKind::Inside);
}

/// Frames the square that a tile being dragged would land on.
fn paint_drop_target(ui: &Ui, grid: Grid) {
    let pointer = ui.ctx().dragged_id().and(ui.ctx().pointer_latest_pos());
    if let Some(square) = pointer.and_then(|pos| grid.square_at(pos)) {
        let (place, stroke) =
            (grid.place(square), Stroke::new(2.0, theme::colors(ui.ctx()).accent));
        ui.painter().rect_stroke(place, place.width() * 0.12, stroke, StrokeKind::Outside);
    }
}
