//! Whose rack is face up on a screen that the players share, and what each viewer may know.

use tilery_crossword::{Record, SeatView};
use tilery_tiles::Rack;

use super::{Search, Session};
use crate::crossword::finished::GameResult;
use crate::crossword::seat::{SeatId, Viewer};
use crate::crossword::snapshot::{Phase, PlayerState, Snapshot};

/// What has been uncovered at a table where several people share a screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Uncovered {
    Nothing,
    /// The rack of this seat, for as long as it is on turn.
    Rack(SeatId),
    /// Every rack on its turn, with no hand-over, as a script plays.
    Everything,
}

impl Session {
    /// Who is at this computer's screen, as far as the racks go. A person who plays alone always
    /// is. Of several, it is the one on turn, once they have asked to see their rack.
    pub fn viewer(&self) -> Viewer {
        let on_turn = SeatId::on_turn(self.game());
        match (self.people_at_screen().as_slice(), self.uncovered) {
            ([], _) if self.sharing.is_some() => Viewer::Onlooker,
            ([], _) | (_, Uncovered::Everything) => Viewer::Seat(on_turn),
            (&[only], _) => Viewer::Seat(only),
            (_, Uncovered::Rack(seat)) if seat == on_turn => Viewer::Seat(seat),
            _ => Viewer::Onlooker,
        }
    }

    pub fn snapshot(&self, viewer: Viewer) -> Snapshot {
        let game = self.game();
        let player = |(seat, rank): (SeatId, usize)| PlayerState {
            seat,
            name: game.seats()[seat.index()].name.clone(),
            level: game.seats()[seat.index()].level,
            score: game.scores()[seat.index()],
            rank,
            tiles: game.racks()[seat.index()].len(),
            millis_left: self.millis_left(seat),
        };
        Snapshot {
            viewer,
            players: SeatId::all(game).zip(game.ranks()).map(player).collect(),
            on_turn: SeatId::on_turn(game),
            phase: self.phase(),
            view: self.view_of(viewer),
            bag: game.bag().len(),
            words: game.setup().words().to_owned(),
            last_play: game.last_play().cloned(),
            sheet: self.sheet.clone(),
            is_open_to_challenge: game.can_challenge(),
            undo: self.undo_state(),
            is_helped: self.is_helped,
            cgp: self.cgp_for(viewer),
        }
    }

    /// The record so far, to export, with only the tiles that `viewer` may know.
    pub fn record_for(&self, viewer: Viewer) -> Record {
        let game = self.game();
        if game.is_over() || self.people().is_empty() {
            return game.record();
        }
        game.record_seen_by(viewer.seat().map(SeatId::index))
    }

    fn phase(&self) -> Phase {
        if let Some(result) = GameResult::of(self.game()) {
            Phase::Over(result)
        } else if let Search::Failed = self.search {
            Phase::SearchFailed
        } else if self.computer_on_turn().is_some() {
            Phase::Computer
        } else if !self.is_persons_rack_in_sight() {
            Phase::HandOver
        } else if self.game().awaits_acceptance() {
            Phase::Acceptance
        } else {
            Phase::Move
        }
    }

    fn view_of(&self, viewer: Viewer) -> SeatView {
        if let Viewer::Seat(seat) = viewer {
            return self.game().view_from(seat.index());
        }
        let mut view = self.game().view();
        view.unseen.put_back(&std::mem::take(&mut view.rack));
        view
    }

    fn cgp_for(&self, viewer: Viewer) -> String {
        let mut position = self.game().position();
        // A position's first hand is the one on turn.
        let known_hands = usize::from(self.check_on_turn(viewer).is_ok());
        for hand in &mut position.hands[known_hands..] {
            hand.rack = Rack::default();
        }
        position.to_string()
    }

    pub(in crate::crossword) fn people(&self) -> Vec<SeatId> {
        let game = self.game();
        SeatId::all(game).filter(|seat| game.seats()[seat.index()].level.is_none()).collect()
    }

    /// Whether a person is on turn, and can see their tiles.
    pub(super) fn is_persons_rack_in_sight(&self) -> bool {
        self.is_device_on_turn() || self.check_on_turn(self.viewer()).is_ok()
    }

    pub(super) fn covers_racks_between_turns(&self) -> bool {
        self.people_at_screen().len() > 1 && self.uncovered != Uncovered::Everything
    }

    pub(super) fn uncover_rack(&mut self) {
        let on_turn = SeatId::on_turn(self.game());
        if self.people_at_screen().contains(&on_turn) && self.covers_racks_between_turns() {
            self.uncovered = Uncovered::Rack(on_turn);
        }
    }

    pub(in crate::crossword) fn cover_racks(&mut self) {
        if self.uncovered != Uncovered::Everything {
            self.uncovered = Uncovered::Nothing;
        }
    }

    pub(in crate::crossword) fn uncover_everything(&mut self) {
        self.uncovered = Uncovered::Everything;
    }
}
