//! Solo's board and the word below it, whose tiles are clicked and dragged.

use egui::emath::TSTransform;
use egui::{Align2, Id, Key, Modifiers, Pos2, Rect, Response, Sense, Ui};
use tilery_solo::BOARD_SIZE;

use super::Play;
use super::command::{Command, Edit};
use super::draft::Source;
use super::rows::{Rows, Tray};
use crate::theme::{self, CARD_RADIUS};
use crate::widgets::tile::{self, Look};
use crate::widgets::{keys, label, layout, motion};

fn board_id(slot: usize) -> Id {
    Id::unique(("board letter", slot))
}

/// The tile for the word's letter at `index`. A board letter stays put, so the word has a copy.
fn word_id(index: usize, source: Source) -> Id {
    match source {
        Source::Rack(piece) => piece.id,
        Source::Board(slot) => Id::unique(("board letter in the word", slot)),
        Source::Missing => Id::unique(("missing", index)),
    }
}

fn dropped_at(response: &Response) -> Option<Pos2> {
    response.interact_pointer_pos().filter(|_| response.drag_stopped())
}

impl Play {
    pub(super) fn show_letters(
        &mut self,
        ui: &mut Ui,
        rows: &Rows,
        sources: &[Source],
        commands: &mut Vec<Command>,
    ) {
        let colors = theme::colors(ui.ctx());
        let fill = if layout::is_narrow(ui.ctx()) { colors.card } else { colors.well };
        ui.painter().rect_filled(rows.tray.0, CARD_RADIUS, fill);
        let slots: Vec<Rect> =
            tile::row(rows.board.center(), rows.board.height(), BOARD_SIZE).collect();
        for (slot, &place) in slots.iter().enumerate() {
            if let Some(edit) = self.show_board_letter(ui, slot, place, &rows.tray, sources) {
                commands.push(edit.into());
            }
        }
        let shaken = TSTransform::from_translation(self.shake.offset(ui.ctx()));
        ui.with_visual_transform(shaken, |ui| self.show_word(ui, rows, sources, commands));

        if let Some(flight) = &self.flight {
            let (places, landing) = (rows.tray.places(flight.length()), slots[flight.slot]);
            // The next word may be in the tray already.
            if sources.is_empty() {
                flight.paint_fading_word(ui.painter(), self.snapshot.tiles(), &places);
            }
            flight.paint(ui.painter(), self.snapshot.tiles(), &places, landing);
        } else if sources.is_empty() && ui.ctx().dragged_id().is_none() {
            let prompt = match self.swap {
                Some(_) => keys::or_touch(
                    ui.ctx(),
                    "Click or type the rack letters to swap",
                    "Tap the rack letters to swap",
                ),
                None => keys::or_touch(
                    ui.ctx(),
                    "Type a word, or click or drag the tiles",
                    "Tap or drag tiles to make a word",
                ),
            };
            let font = theme::regular(17.0);
            label::fitted(ui, rows.tray.0, Align2::CENTER_CENTER, prompt, font, colors.quiet);
        }
    }

    fn show_board_letter(
        &self,
        ui: &mut Ui,
        slot: usize,
        place: Rect,
        tray: &Tray,
        sources: &[Source],
    ) -> Option<Edit> {
        let (id, source) = (board_id(slot), Source::Board(slot));
        let in_word = sources.iter().position(|&other| other == source);
        if in_word.is_none() {
            motion::put(ui.ctx(), word_id(0, source), place);
        }
        if self.flight.as_ref().is_some_and(|flight| flight.slot == slot) {
            return None;
        }
        let outline = in_word.map(|_| theme::colors(ui.ctx()).accent);
        let look = Look::of(self.snapshot.tiles(), source.letter(&self.snapshot.board)?);
        let look = look.mint().outlined(outline);
        if ui.ctx().is_being_dragged(id) {
            tile::paint(ui.painter(), place, look);
        }
        let response = tile::show(ui, id, place, look, "Board", Sense::click_and_drag());
        if response.clicked() {
            return Some(Edit::ClickBoard(slot));
        }
        let pointer = dropped_at(&response).filter(|_| self.swap.is_none())?;
        let to = tray.index_at(pointer, sources.len() - usize::from(in_word.is_some()))?;
        // The tile in the hand becomes the word's copy.
        motion::put(ui.ctx(), id, place);
        motion::put(ui.ctx(), word_id(to, source), Rect::from_center_size(pointer, place.size()));
        Some(in_word.map_or(Edit::Insert(source, to), |from| Edit::Shift(from, to)))
    }

    /// A place for each letter of the word. They part for a tile that is carried over them.
    fn word_places(&self, ui: &Ui, tray: &Tray, sources: &[Source]) -> Vec<Rect> {
        let is_carried = |id| ui.ctx().is_being_dragged(id);
        let from = sources.iter().enumerate().position(|(index, &source)| match source {
            Source::Board(slot) if is_carried(board_id(slot)) => true,
            _ => is_carried(word_id(index, source)),
        });
        let others = sources.len() - usize::from(from.is_some());
        let mut ids = (0..BOARD_SIZE).map(board_id).chain(self.rack.pieces().iter().map(|p| p.id));
        let is_carrying = self.swap.is_none() && (from.is_some() || ids.any(is_carried));
        let pointer = ui.ctx().pointer_interact_pos().filter(|_| is_carrying);
        let Some(to) = pointer.and_then(|pointer| tray.index_at(pointer, others)) else {
            return tray.places(sources.len());
        };
        let mut places = tray.places(others + 1);
        let gap = places.remove(to);
        tile::paint_gap(ui.painter(), gap);
        if let Some(from) = from {
            places.insert(from, gap);
        }
        places
    }

    fn show_word(
        &mut self,
        ui: &mut Ui,
        rows: &Rows,
        sources: &[Source],
        commands: &mut Vec<Command>,
    ) {
        let colors = theme::colors(ui.ctx());
        let (letters, places) = (self.draft.letters(), self.word_places(ui, &rows.tray, sources));
        for (index, (&source, place)) in sources.iter().zip(places).enumerate() {
            let look = Look::of(self.snapshot.tiles(), letters[index]);
            let look = match source {
                Source::Rack(_) => look,
                Source::Board(_) => look.mint(),
                Source::Missing => look.missing(colors),
            };
            let id = word_id(index, source);
            let response = tile::show(ui, id, place, look, "Word", Sense::click_and_drag());
            if response.clicked() {
                commands.push(Edit::TakeBack(index).into());
            } else if let Some(pointer) = dropped_at(&response) {
                let edit = match rows.tray.index_at(pointer, sources.len() - 1) {
                    Some(to) => Edit::Shift(index, to),
                    None => Edit::TakeBack(index),
                };
                commands.push(edit.into());
                if let Source::Rack(piece) = source
                    && rows.rack.contains(pointer)
                {
                    self.rack.move_near(piece, rows.rack, pointer.x);
                }
            }
            for (key, step) in [(Key::ArrowLeft, -1), (Key::ArrowRight, 1)] {
                if response.has_focus() && keys::pressed_with(ui, Modifiers::SHIFT, key) {
                    commands.push(Edit::Shift(index, index.saturating_add_signed(step)).into());
                }
            }
        }
    }
}
