//! The column beside the board.

use egui::{Rect, Ui};
use tilery_crossword::{ChallengeRule, Move};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{Command, Failure, PlayerState, UndoState};
use tilery_session::wording::sentence;

use super::PlayScreen;
use super::intents::{Intent, TurnIntent};
use crate::Shell;
use crate::crossword::coach::Analysis;
use crate::crossword::move_list::Keep;
use crate::crossword::panels::{self, GAP};
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::surface::Lay;
use crate::crossword::unseen;
use crate::widgets::{Button, input, keys, label, layout};

/// In a shorter column the analysis takes the place of the unseen tiles.
const ROOM_FOR_BOTH: f32 = 480.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Moves,
    Analysis,
    Rules,
}

impl PlayScreen {
    pub(super) fn show_side(
        &mut self,
        ui: &mut Ui,
        mut side: Rect,
        intents: &mut Vec<Intent>,
        shell: &mut Shell,
    ) {
        let snapshot = &self.snapshot;
        let standings: Vec<Standing> =
            snapshot.players.iter().map(|it| self.standing(it)).collect();
        scoreboard::show(ui, &mut side, &standings);
        self.show_buttons(ui, &mut side, intents);
        if self.tab != Tab::Analysis || side.height() >= ROOM_FOR_BOTH {
            unseen::show(ui, &mut side, &snapshot.view.unseen, &snapshot.view.tiles);
        }

        panels::card(ui, side, |ui| {
            let tabs = [(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Rules, "Rules")];
            if input::tabs(ui, &mut self.tab, &tabs) {
                self.analysis = None;
                self.moves.point_at_nothing();
                ui.ctx().request_repaint();
            }
            match self.tab {
                Tab::Analysis => self.show_analysis(ui, intents, shell),
                Tab::Moves => self.show_moves(ui, intents),
                Tab::Rules => layout::scrolling(ui, "rules", |ui| self.show_rules(ui)),
            }
        });
    }

    fn standing<'a>(&self, player: &'a PlayerState) -> Standing<'a> {
        let &PlayerState { seat, score, rank, millis_left, .. } = player;
        let on_turn = seat == self.snapshot.on_turn;
        Standing { name: &player.name, score, rank, on_turn, millis_left }
    }

    /// Marks the game, and only then lets the analysis begin.
    fn begin_analysis(&mut self, shell: &mut Shell) -> Result<(), Failure> {
        self.session.act(self.snapshot.viewer, Command::TakeHelp)?;
        self.take_snapshot();
        let begun = Analysis::for_game(self.snapshot.view.clone(), &self.snapshot.words, shell);
        self.analysis = shell.report(begun);
        self.takes_help = self.analysis.is_some();
        Ok(())
    }

    fn show_analysis(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>, shell: &mut Shell) {
        if !self.snapshot.may_move() {
            return label::empty(
                ui,
                "Nothing to analyse",
                "The best plays are listed here on your turn.",
            );
        }
        if !self.takes_help {
            label::quiet(
                ui,
                "See the best plays for your rack, and how often each would win. The game is then marked as played with help.",
            );
            self.takes_help = Button::new("Show the best plays").wide(ui).clicked();
            return;
        }
        if self.analysis.is_none()
            && let Err(failure) = self.begin_analysis(shell)
        {
            self.takes_help = false;
            return self.show_failure(&failure, shell);
        }
        let clicked = self.analysis.as_mut().and_then(|it| it.show(ui, self.surface.play()));
        match clicked {
            Some(Move::Play(play)) => intents.push(TurnIntent::Lay(Lay::Whole(play)).into()),
            Some(Move::Exchange(tiles)) => intents.push(TurnIntent::Exchange(tiles).into()),
            Some(Move::Pass) | None => {}
        }
    }

    fn show_moves(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        if self.moves.is_empty() {
            let how = "Each turn is listed here. Click a play to look its words up.";
            return label::empty(ui, "No moves yet", how);
        }
        intents.extend(self.moves.show(ui, Keep::End(None), &[]).map(Intent::LookUp));
    }

    fn show_rules(&self, ui: &mut Ui) {
        let view = &self.snapshot.view;
        let (tiles, words) = (sentence(view.tiles.name()), &self.snapshot.words);
        label::quiet(ui, format!("{tiles} tiles, and the word list “{words}”."));
        for sentence in phrases::rules(&view.rules) {
            label::quiet(ui, sentence);
        }
        if self.snapshot.is_helped {
            label::quiet(ui, "This game is marked as played with help.");
        }
    }

    fn show_buttons(&self, ui: &mut Ui, side: &mut Rect, intents: &mut Vec<Intent>) {
        let snapshot = &self.snapshot;
        let (may_move, has_rack) = (snapshot.may_move(), snapshot.viewer.seat().is_some());
        let [h, e, p, r, s, z] = ["H", "E", "P", "R", "S", "Z"].map(keys::command);
        let for_rack = vec![
            ("Recall", self.surface.play().is_some(), TurnIntent::Lay(Lay::Recall).into(), "Esc"),
            ("Shuffle", has_rack, Intent::Shuffle, &r),
            ("Sort", has_rack, Intent::Sort, &s),
            ("Hint", may_move, TurnIntent::Hint.into(), &h),
        ];
        let mut for_turn = vec![
            ("Exchange", may_move, TurnIntent::Exchange(Vec::new()).into(), &*e),
            ("Pass", may_move, TurnIntent::Pass.into(), &p),
            ("Undo", snapshot.undo != UndoState::Impossible, Intent::Undo, &z),
        ];
        if snapshot.view.rules.challenge != ChallengeRule::Void {
            let challenge = Intent::Send(Command::Challenge);
            for_turn.push(("Challenge", snapshot.may_challenge(), challenge, ""));
        }
        let height = (34.0 + 8.0 * layout::fraction(side.height(), 430.0, 600.0)).round();
        let mut rows = layout::cut_bottom(side, 2.0 * height + 8.0, GAP);
        for buttons in [for_rack, for_turn] {
            let places =
                layout::columns(layout::cut_top(&mut rows, height, 8.0), buttons.len(), 8.0);
            for ((text, enabled, intent, key), place) in buttons.into_iter().zip(places) {
                let response = Button::new(text).enabled(enabled).shortcut(key).at(ui, place);
                if response.clicked() {
                    // Enter and the arrow keys go back to the board.
                    response.surrender_focus();
                    intents.push(intent);
                }
            }
        }
    }
}
