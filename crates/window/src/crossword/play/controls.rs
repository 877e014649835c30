//! The buttons of a turn: all of them beside the board, or a few under it and the rest behind "More…".

use egui::{Rect, Ui};
use tilery_crossword::{ChallengeRule, Move};
use tilery_session::crossword::{Command, UndoState};

use super::PlayScreen;
use super::intents::{Intent, TurnIntent};
use super::offer::Offer;
use crate::Shell;
use crate::crossword::board::ROW_GAP;
use crate::crossword::panels::{self, GAP};
use crate::crossword::sharing;
use crate::crossword::surface::Lay;
use crate::theme::TOUCH_TARGET;
use crate::widgets::{Button, dialog, input, keys, label, layout};

/// A row of this width has room for four buttons.
const ROOM_FOR_FOUR: f32 = 330.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Recall,
    Shuffle,
    Sort,
    Hint,
    Exchange,
    Pass,
    Undo,
    Challenge,
    Resign,
    Export,
    CopyPosition,
    Share,
    /// The same for a game that is shared already.
    Sharing,
    More,
}

impl Control {
    pub fn text(self) -> &'static str {
        match self {
            Self::Recall => "Recall",
            Self::Shuffle => "Shuffle",
            Self::Sort => "Sort",
            Self::Hint => "Hint",
            Self::Exchange => "Exchange",
            Self::Pass => "Pass",
            Self::Undo => "Undo",
            Self::Challenge => "Challenge",
            Self::Resign => "Resign",
            Self::Export => "Export",
            Self::CopyPosition => "Copy position",
            Self::Share => "Share…",
            Self::Sharing => "Sharing…",
            Self::More => "More…",
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Recall => TurnIntent::Lay(Lay::Recall).into(),
            Self::Shuffle => Intent::Shuffle,
            Self::Sort => Intent::Sort,
            Self::Hint => TurnIntent::Hint.into(),
            Self::Exchange => TurnIntent::Exchange(Vec::new()).into(),
            Self::Pass => TurnIntent::Pass.into(),
            Self::Undo => Intent::Undo,
            Self::Challenge => Intent::Send(Command::Challenge),
            Self::Resign => TurnIntent::Resign.into(),
            Self::Export => Intent::Export,
            Self::CopyPosition => Intent::CopyPosition,
            Self::Share | Self::Sharing => Intent::Share,
            Self::More => Intent::More,
        }
    }

    fn shortcut(self) -> String {
        match self {
            Self::Recall => "Esc".to_owned(),
            Self::Shuffle => keys::command("R"),
            Self::Sort => keys::command("S"),
            Self::Hint => keys::command("H"),
            Self::Exchange => keys::command("E"),
            Self::Pass => keys::command("P"),
            Self::Undo => keys::command("Z"),
            _ => String::new(),
        }
    }
}

impl PlayScreen {
    /// Two rows at the bottom of `side`. It takes that room off it.
    pub(super) fn show_all_controls(&self, ui: &mut Ui, side: &mut Rect) -> Option<Intent> {
        let usual = (34.0 + 8.0 * layout::fraction(side.height(), 430.0, 600.0)).round();
        let height = keys::or_touch(ui.ctx(), usual, TOUCH_TARGET);
        let mut rows = layout::cut_bottom(side, 2.0 * height + 8.0, GAP);
        let for_rack = [Control::Recall, Control::Shuffle, Control::Sort, Control::Hint];
        let upper = self.show_row(ui, layout::cut_top(&mut rows, height, 8.0), &for_rack);
        upper.or(self.show_row(ui, rows, &self.turn_controls()))
    }

    /// Those that the player is likeliest to want just now.
    pub(super) fn show_few_controls(&self, ui: &mut Ui, row: Rect) -> Option<Intent> {
        let view = &self.snapshot.view;
        let for_rack =
            if self.surface.play().is_some() { Control::Recall } else { Control::Shuffle };
        let one_tile = view.rack.iter().take(1).copied().collect();
        let for_turn = if self.snapshot.may_challenge() {
            Control::Challenge
        } else if !self.snapshot.may_move() || view.check(&Move::Exchange(one_tile), None).is_ok() {
            Control::Exchange
        } else {
            Control::Pass
        };
        let controls: &[Control] = if row.width() >= ROOM_FOR_FOUR {
            &[for_rack, for_turn, Control::Hint, Control::More]
        } else if self.hint.is_some() || matches!(self.offer, Some(Offer::Hide(_))) {
            // It stays after the last step, or one tap too many would pass or challenge.
            &[for_rack, Control::Hint, Control::More]
        } else {
            &[for_rack, for_turn, Control::More]
        };
        self.show_row(ui, row, controls)
    }

    /// The dialog behind "More…". It closes once anything in it is chosen.
    pub(super) fn show_more(&mut self, ui: &Ui, shell: &Shell) -> Option<Intent> {
        let (mut chosen, mut is_closed) = (None, false);
        let dismissed = dialog::show(ui, "More", 420.0, |ui| {
            ui.spacing_mut().item_spacing.y = ROW_GAP;
            let mut for_turn = vec![Control::Hint, Control::Sort];
            for_turn.extend(self.turn_controls());
            label::caption(ui, "This turn");
            for controls in for_turn.chunks(3) {
                let row = input::row(ui);
                chosen = chosen.take().or(self.show_row(ui, row, controls));
            }
            if let Some(offer @ Offer::Hide(_)) = &self.offer {
                let mut row = input::row(ui);
                chosen = chosen.take().or(offer.show(ui, &mut row).map(Intent::Take));
            }
            ui.add_space(ROW_GAP);
            label::caption(ui, "Look at");
            for tabs in self.tabs(ui).chunks(3) {
                for (&(tab, text), place) in
                    tabs.iter().zip(layout::columns(input::row(ui), tabs.len(), ROW_GAP))
                {
                    if Button::new(text).at(ui, place).clicked() {
                        chosen = Some(Intent::Open(tab));
                    }
                }
            }
            ui.add_space(ROW_GAP);
            label::caption(ui, "This game");
            let for_game = self.game_controls(shell);
            for controls in for_game.chunks(if for_game.len() == 4 { 2 } else { 3 }) {
                let row = input::row(ui);
                chosen = chosen.take().or(self.show_row(ui, row, controls));
            }
            is_closed = dialog::buttons(ui, "Close", None).is_some();
        });
        self.shows_more = !dismissed && !is_closed && chosen.is_none();
        chosen
    }

    /// Those about the game as a whole.
    pub(super) fn game_controls(&self, shell: &Shell) -> Vec<Control> {
        let share = if self.game.at_screen().is_some() { Control::Sharing } else { Control::Share };
        let mut controls = vec![Control::Resign, Control::Export, Control::CopyPosition];
        controls.extend(sharing::is_possible(shell).then_some(share));
        controls
    }

    fn turn_controls(&self) -> Vec<Control> {
        let mut controls = vec![Control::Exchange, Control::Pass, Control::Undo];
        if self.snapshot.view.rules.challenge != ChallengeRule::Void {
            controls.push(Control::Challenge);
        }
        controls
    }

    fn is_enabled(&self, control: Control) -> bool {
        let snapshot = &self.snapshot;
        match control {
            Control::Recall => self.surface.play().is_some(),
            Control::Shuffle | Control::Sort => snapshot.viewer.seat().is_some(),
            Control::Hint | Control::Exchange | Control::Pass => snapshot.may_move(),
            Control::Undo => snapshot.undo != UndoState::Impossible,
            Control::Challenge => snapshot.may_challenge(),
            Control::Resign => snapshot.is_viewers_turn(),
            Control::Export
            | Control::CopyPosition
            | Control::Share
            | Control::Sharing
            | Control::More => true,
        }
    }

    fn show_row(&self, ui: &mut Ui, row: Rect, controls: &[Control]) -> Option<Intent> {
        let texts: Vec<&str> = controls.iter().map(|control| control.text()).collect();
        let mut chosen = None;
        for (&control, place) in controls.iter().zip(panels::button_places(ui, row, &texts)) {
            let button = Button::new(control.text()).shortcut(control.shortcut());
            let response = button.enabled(self.is_enabled(control)).at(ui, place);
            if response.clicked() {
                // Enter and the arrow keys go back to the board.
                response.surrender_focus();
                chosen = Some(control.intent());
            }
        }
        chosen
    }
}
