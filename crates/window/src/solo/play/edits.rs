//! Putting a word together, and picking tiles to swap. The game hears of neither until it is submitted.

use super::Play;
use super::command::Edit;
use super::draft::Source;

impl Play {
    pub(super) fn edit(&mut self, edit: Edit) {
        if self.swap.is_some() { self.edit_swap(edit) } else { self.edit_word(edit) }
    }

    fn edit_word(&mut self, edit: Edit) {
        match edit {
            Edit::Type(letter) => self.draft.push(letter, None),
            Edit::ClickRack(piece) => {
                if let Some(letter) = piece.tile.letter() {
                    self.draft.push(letter, Some(Source::Rack(piece)));
                }
            }
            Edit::ClickBoard(slot) if self.draft.slot() == Some(slot) => {
                let used = self.sources().iter().position(|&source| source == Source::Board(slot));
                if let Some(index) = used {
                    self.draft.remove(index);
                }
            }
            Edit::ClickBoard(slot) => {
                self.draft.push(self.snapshot.board[slot], Some(Source::Board(slot)));
            }
            Edit::Insert(source, index) => {
                if let Some(letter) = source.letter(&self.snapshot.board) {
                    self.draft.insert(index, letter, Some(source));
                }
            }
            Edit::Shift(from, to) => self.draft.shift(from, to),
            Edit::NameBoard(slot) if !self.draft.is_empty() => self.draft.toggle_slot(slot),
            Edit::TakeBack(index) => self.draft.remove(index),
            Edit::Backspace => self.draft.pop(),
            Edit::NameBoard(_) | Edit::PickAll => {}
        }
    }

    fn edit_swap(&mut self, edit: Edit) {
        let Some(picked) = &mut self.swap else { return };
        let rack = self.rack.pieces();
        match edit {
            // Each press picks one more tile of that letter. After the last, it puts them all back.
            Edit::Type(letter) => {
                let mut showing = rack.iter().filter(|piece| piece.tile == letter.into());
                match showing.find(|piece| !picked.contains(piece)) {
                    Some(&piece) => picked.push(piece),
                    None => picked.retain(|piece| piece.tile != letter.into()),
                }
            }
            Edit::ClickRack(piece) if picked.contains(&piece) => {
                picked.retain(|&other| other != piece);
            }
            Edit::ClickRack(piece) => picked.push(piece),
            Edit::Insert(Source::Rack(piece), _) if !picked.contains(&piece) => picked.push(piece),
            Edit::PickAll => *picked = rack.to_vec(),
            Edit::Backspace => {
                picked.pop();
            }
            _ => {}
        }
    }
}
