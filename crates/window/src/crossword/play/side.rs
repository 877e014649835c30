//! The column beside the board, and its tabs.

use egui::{Rect, Ui, Vec2, vec2};
use tilery_crossword::{Move, Style};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{Command, Failure, PlayerState};

use super::PlayScreen;
use super::intents::{Intent, TurnIntent};
use crate::Shell;
use crate::crossword::coach::Analysis;
use crate::crossword::move_list::Keep;
use crate::crossword::panels;
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::surface::Lay;
use crate::crossword::unseen;
use crate::theme::TOUCH_TARGET;
use crate::widgets::{Button, input, keys, label, layout};

/// In a shorter column the analysis takes the place of the unseen tiles.
const ROOM_FOR_BOTH: f32 = 480.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Moves,
    /// Only in a narrow window. A wide one has them in view all the time.
    Unseen,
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
        scoreboard::show(ui, &mut side, &self.standings());
        intents.extend(self.show_all_controls(ui, &mut side));
        if self.tab == Tab::Unseen {
            self.tab = Tab::Moves;
        }
        if self.tab != Tab::Analysis || side.height() >= ROOM_FOR_BOTH {
            unseen::show(ui, &mut side, &self.snapshot.view.unseen, &self.snapshot.view.tiles);
        }
        panels::card(ui, side, |ui| self.show_tabs(ui, intents, shell));
    }

    pub(super) fn tabs(&self, ui: &Ui) -> Vec<(Tab, &'static str)> {
        let mut tabs =
            vec![(Tab::Moves, "Moves"), (Tab::Analysis, "Analysis"), (Tab::Rules, "Rules")];
        if layout::is_narrow(ui.ctx()) {
            tabs.insert(1, (Tab::Unseen, "Unseen"));
        }
        // In a tournament, knowing them is part of the game.
        if self.snapshot.view.rules.style == Style::Home {
            tabs.push((Tab::Twos, "Twos"));
        }
        tabs
    }

    pub(super) fn show_tabs(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>, shell: &mut Shell) {
        let tabs = self.tabs(ui);
        if input::tabs(ui, &mut self.tab, &tabs) {
            self.analysis = None;
            self.moves.point_at_nothing();
            ui.ctx().request_repaint();
        }
        match self.tab {
            Tab::Analysis => self.show_analysis(ui, intents, shell),
            Tab::Moves => self.show_moves(ui, intents),
            Tab::Unseen => unseen::fill(ui, &self.snapshot.view.unseen, &self.snapshot.view.tiles),
            Tab::Rules => layout::scrolling(ui, "rules", |ui| self.show_rules(ui)),
            Tab::Twos => layout::scrolling(ui, "twos", |ui| self.show_twos(ui, intents)),
        }
    }

    pub(super) fn standings(&self) -> Vec<Standing<'_>> {
        let mut standings = Vec::new();
        for &PlayerState { seat, ref name, score, rank, millis_left, .. } in &self.snapshot.players
        {
            let on_turn = seat == self.snapshot.on_turn;
            standings.push(Standing { name, score, rank, on_turn, millis_left });
        }
        standings
    }

    /// Marks the game, and only then lets the analysis begin.
    fn begin_analysis(&mut self, shell: &Shell) -> Result<(), Failure> {
        self.game.act(self.snapshot.viewer, Command::TakeHelp)?;
        self.take_snapshot();
        self.analysis =
            Some(Analysis::for_game(self.snapshot.view.clone(), self.game.words(), shell));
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
            let click = keys::click_or_tap(ui.ctx());
            let how = format!("Each turn is listed here. {click} a play to look its words up.");
            return label::empty(ui, "No moves yet", &how);
        }
        intents.extend(self.moves.show(ui, Keep::End(None), &[]).map(Intent::LookUp));
    }

    fn show_twos(&self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        let is_narrow = layout::is_narrow(ui.ctx());
        let (cell, gap) =
            if is_narrow { (Vec2::splat(TOUCH_TARGET), 4.0) } else { (vec2(36.0, 22.0), 0.0) };
        let in_a_row = (ui.available_width() / (cell.x + gap)).max(1.0) as usize;
        ui.spacing_mut().item_spacing.y = gap;
        for words in self.twos.chunks(in_a_row) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), cell.y));
            for (word, place) in words.iter().zip(layout::columns(row, in_a_row, gap)) {
                let response = if is_narrow {
                    Button::new(word).at(ui, place)
                } else {
                    label::clickable(ui, place, word)
                };
                if response.clicked() {
                    intents.push(Intent::Define(word.clone()));
                }
            }
        }
    }

    fn show_rules(&self, ui: &mut Ui) {
        for sentence in phrases::game_rules(&self.snapshot, self.game.words().settings().family) {
            label::quiet(ui, sentence);
        }
    }
}
