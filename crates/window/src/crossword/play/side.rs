//! The column beside the board.

use egui::{Rect, Ui};
use tilery_crossword::{Action, ChallengeRule, Move};
use tilery_session::wording::crossword as phrases;
use tilery_session::wording::sentence;

use super::PlayScreen;
use super::asks::{Ask, TurnAsk};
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
        asks: &mut Vec<Ask>,
        shell: &mut Shell,
    ) {
        let game = self.table.game();
        let standing = |(seat, rank): (usize, usize)| Standing {
            name: &game.seats()[seat].name,
            score: game.scores()[seat],
            rank,
            on_turn: seat == game.on_turn(),
            millis_left: self.table.millis_left(seat),
        };
        let standings: Vec<Standing> = game.ranks().into_iter().enumerate().map(standing).collect();
        scoreboard::show(ui, &mut side, &standings);
        self.show_buttons(ui, &mut side, asks);

        let view = game.view_from(self.table.viewer().unwrap_or(game.on_turn()));
        let mut tiles = view.unseen;
        if self.table.viewer().is_none() {
            tiles.put_back(&view.rack);
        }
        if self.tab != Tab::Analysis || side.height() >= ROOM_FOR_BOTH {
            unseen::show(ui, &mut side, &tiles, &view.tiles);
        }

        panels::card(ui, side, |ui| {
            let tabs = [(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Rules, "Rules")];
            if input::tabs(ui, &mut self.tab, &tabs) {
                self.analysis = None;
                self.moves.point_at_nothing();
                ui.ctx().request_repaint();
            }
            match self.tab {
                Tab::Analysis => self.show_analysis(ui, asks, shell),
                Tab::Moves => self.show_moves(ui, asks),
                Tab::Rules => layout::scrolling(ui, "rules", |ui| self.show_rules(ui)),
            }
        });
    }

    fn show_analysis(&mut self, ui: &mut Ui, asks: &mut Vec<Ask>, shell: &mut Shell) {
        if !self.table.is_persons_turn() || self.table.game().awaits_acceptance() {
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
        if self.analysis.is_none() {
            match self.table.helper() {
                Ok(_) => {
                    self.analysis = shell.report(Analysis::for_game(
                        self.view.clone(),
                        self.table.words().name(),
                        shell,
                    ))
                }
                Err(failure) => {
                    self.takes_help = false;
                    return self.fail(&failure, shell);
                }
            }
        }
        let clicked = self.analysis.as_mut().and_then(|it| it.show(ui, self.surface.play(), shell));
        match clicked {
            Some(Move::Play(play)) => asks.push(TurnAsk::Lay(Lay::Whole(play)).into()),
            Some(Move::Exchange(tiles)) => asks.push(TurnAsk::Exchange(tiles).into()),
            Some(Move::Pass) | None => {}
        }
    }

    fn show_moves(&mut self, ui: &mut Ui, asks: &mut Vec<Ask>) {
        if self.moves.is_empty() {
            let how = "Each turn is listed here. Click a play to look its words up.";
            return label::empty(ui, "No moves yet", how);
        }
        asks.extend(self.moves.show(ui, Keep::End(None), &[]).map(Ask::LookUp));
    }

    fn show_rules(&self, ui: &mut Ui) {
        let setup = self.table.game().setup();
        let (tiles, words) = (sentence(setup.tiles().name()), setup.words());
        label::quiet(ui, format!("{tiles} tiles, and the word list “{words}”."));
        for sentence in phrases::rules(setup.rules()) {
            label::quiet(ui, sentence);
        }
        if self.table.is_helped() {
            label::quiet(ui, "This game is marked as played with help.");
        }
    }

    fn show_buttons(&self, ui: &mut Ui, side: &mut Rect, asks: &mut Vec<Ask>) {
        let game = self.table.game();
        let (on_turn, has_rack) = (self.table.is_persons_turn(), self.table.viewer().is_some());
        let may_move = on_turn && !game.awaits_acceptance();
        let [h, e, p, r, s, z] = ["H", "E", "P", "R", "S", "Z"].map(keys::command);
        let for_rack = vec![
            ("Recall", self.surface.play().is_some(), TurnAsk::Lay(Lay::Recall).into(), "Esc"),
            ("Shuffle", has_rack, Ask::Shuffle, &r),
            ("Sort", has_rack, Ask::Sort, &s),
            ("Hint", may_move, TurnAsk::Hint.into(), &h),
        ];
        let mut for_turn = vec![
            ("Exchange", may_move, TurnAsk::Exchange(Vec::new()).into(), &*e),
            ("Pass", may_move, TurnAsk::Pass.into(), &p),
            ("Undo", game.can_undo(), Ask::Undo, &z),
        ];
        if game.setup().rules().challenge != ChallengeRule::Void {
            let challenge = TurnAsk::Act(Action::Challenge).into();
            for_turn.push(("Challenge", on_turn && game.can_challenge(), challenge, ""));
        }
        let height = (34.0 + 8.0 * layout::fraction(side.height(), 430.0, 600.0)).round();
        let mut rows = layout::cut_bottom(side, 2.0 * height + 8.0, GAP);
        for buttons in [for_rack, for_turn] {
            let places =
                layout::columns(layout::cut_top(&mut rows, height, 8.0), buttons.len(), 8.0);
            for ((text, enabled, ask, key), place) in buttons.into_iter().zip(places) {
                let response = Button::new(text).enabled(enabled).shortcut(key).at(ui, place);
                if response.clicked() {
                    // Enter and the arrow keys go back to the board.
                    response.surrender_focus();
                    asks.push(ask);
                }
            }
        }
    }
}
