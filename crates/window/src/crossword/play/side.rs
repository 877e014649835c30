//! The column beside the board.

use egui::{Rect, Ui, vec2};
use tilery_crossword::{ChallengeRule, Move, Style};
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
    Twos,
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
            let mut tabs =
                vec![(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Rules, "Rules")];
            // In a tournament, knowing them is part of the game.
            if self.snapshot.view.rules.style == Style::Home {
                tabs.push((Tab::Twos, "Twos"));
            }
            if input::tabs(ui, &mut self.tab, &tabs) {
                self.analysis = None;
                self.moves.point_at_nothing();
                ui.ctx().request_repaint();
            }
            match self.tab {
                Tab::Analysis => self.show_analysis(ui, intents, shell),
                Tab::Moves => self.show_moves(ui, intents),
                Tab::Rules => layout::scrolling(ui, "rules", |ui| self.show_rules(ui)),
                Tab::Twos => layout::scrolling(ui, "twos", |ui| self.show_twos(ui, intents)),
            }
        });
    }

    fn standing<'a>(&self, player: &'a PlayerState) -> Standing<'a> {
        let &PlayerState { seat, score, rank, millis_left, .. } = player;
        let on_turn = seat == self.snapshot.on_turn;
        Standing { name: &player.name, score, rank, on_turn, millis_left }
    }

    /// Marks the game, and only then lets the analysis begin.
    fn begin_analysis(&mut self, shell: &Shell) -> Result<(), Failure> {
        self.session.act(self.snapshot.viewer, Command::TakeHelp)?;
        self.take_snapshot();
        self.analysis =
            Some(Analysis::for_game(self.snapshot.view.clone(), self.session.words(), shell));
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
        let Some(analysis) = &mut self.analysis else { return };
        let clicked = analysis.show(ui, self.surface.play(), shell);
        if analysis.has_hidden_a_word() {
            self.reload_words(shell);
        }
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

    fn show_twos(&self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        let in_a_row = (ui.available_width() / 36.0).max(1.0) as usize;
        ui.spacing_mut().item_spacing.y = 0.0;
        for words in self.twos.chunks(in_a_row) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 22.0));
            for (word, place) in words.iter().zip(layout::columns(row, in_a_row, 0.0)) {
                if label::clickable(ui, place, word).clicked() {
                    intents.push(Intent::Define(word.clone()));
                }
            }
        }
    }

    fn show_rules(&self, ui: &mut Ui) {
        let view = &self.snapshot.view;
        let (tiles, words) = (sentence(view.tiles.name()), &self.snapshot.words);
        label::quiet(ui, format!("{tiles} tiles, and the word list “{words}”."));
        for sentence in phrases::rules(&view.rules) {
            label::quiet(ui, sentence);
        }
        let is_on = self.session.words().settings().family;
        label::quiet(ui, if is_on { "Family words are on." } else { "Family words are off." });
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
