//! The board of a record, the rack under it, and the buttons that step through the turns.

use egui::{Color32, Key, Rect, Ui};
use tilery_crossword::Play;
use tilery_session::coach::viewing::Command;
use tilery_session::crossword::phrases;

use super::{Tab, ViewerScreen};
use crate::Shell;
use crate::crossword::board::{BoardView, Places};
use crate::crossword::panels;
use crate::theme::{self, Colors};
use crate::widgets::{Button, keys, layout};

impl ViewerScreen {
    /// Fills `places` but for the side, and `steps` with their buttons. A `comment` takes the line.
    pub(super) fn show_board(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        steps: Rect,
        comment: Option<String>,
        shell: &mut Shell,
    ) {
        let (snapshot, colors) = (self.session.snapshot(), theme::colors(ui.ctx()));
        let (position, is_over) = (&snapshot.position, snapshot.is_over());
        BoardView::new(&position.board, &position.layout, &position.tiles)
            .last_play(position.last_play(), f64::MIN)
            .ghost(self.ghost(colors))
            .show(ui, places.grid);

        let rack = if is_over { &[][..] } else { &position.hands[0].rack };
        panels::paint_rack(ui, places.rack, rack, &position.tiles);
        let step = self.show_steps(ui, steps);
        let text = comment.unwrap_or_else(|| self.describe_position());
        panels::line(ui, places.line, &text, theme::regular(14.0), colors.quiet);

        if self.is_in_variation() {
            self.offer_move(ui, places.primary, shell);
        } else {
            let play_on = Button::primary("Play on").enabled(!is_over).at(ui, places.primary);
            if play_on.clicked() || !is_over && keys::pressed(ui, Key::Enter) {
                self.seats = Some(snapshot.usual_seats());
            }
        }
        if let Some(step) = step {
            self.go_to(step, shell);
        }
    }

    /// In a variation, the primary button makes the move that is chosen in the analysis, or else the best.
    fn offer_move(&mut self, ui: &mut Ui, place: Rect, shell: &mut Shell) {
        let analysis = self.analysis.as_ref().and_then(|it| it.as_ref().ok());
        let (mv, is_chosen) = (
            analysis.and_then(|it| it.chosen_or_best()).cloned(),
            analysis.is_some_and(|it| it.chosen().is_some()),
        );
        let text = match mv {
            Some(_) if is_chosen => "Play it",
            Some(_) => "Play the best",
            None => "Choose a move",
        };
        let is_open = !self.session.snapshot().is_over();
        if Button::primary(text).enabled(is_open).at(ui, place).clicked()
            || is_open && keys::pressed(ui, Key::Enter)
        {
            (self.tab, self.is_at_board) = (Tab::Analysis, mv.is_some());
            if let Some(mv) = mv {
                self.act(Command::Vary(mv), shell);
            }
        }
    }

    /// The play that the column beside the board is about, and the colour of its outline.
    fn ghost(&self, colors: &Colors) -> Option<(&Play, Color32)> {
        match self.tab {
            Tab::Moves => Some((self.moves.pointed()?, colors.accent)),
            Tab::Analysis => Some((self.analysis.as_ref()?.as_ref().ok()?.ghost()?, colors.accent)),
            Tab::Review => {
                let review = self.review.as_ref()?.as_ref().ok()?;
                review.ghost(self.session.snapshot().step, colors)
            }
        }
    }

    /// `Ann's turn, 120 to 98, with AEINRST.`
    fn describe_position(&self) -> String {
        let snapshot = self.session.snapshot();
        if snapshot.is_over() {
            return "The game is over.".to_owned();
        }
        let (hands, alphabet) = (&snapshot.position.hands, snapshot.position.tiles.alphabet());
        let turn = phrases::turn_of(&self.short_names[snapshot.on_turn()]);
        let scores: Vec<_> = hands.iter().map(|hand| hand.score.to_string()).collect();
        let scores = scores.join(" to ");
        if hands[0].rack.is_empty() {
            format!("{turn}, {scores}. The rack is not known.")
        } else {
            format!("{turn}, {scores}, with {}.", alphabet.write_tiles(&hands[0].rack))
        }
    }

    /// The buttons that step through the record. Returns the step chosen.
    fn show_steps(&self, ui: &mut Ui, row: Rect) -> Option<usize> {
        let snapshot = self.session.snapshot();
        let (entries, current) = (&snapshot.record.entries, snapshot.step);
        if entries.is_empty() {
            return None;
        }
        // The coach has nothing to say between a play and its challenge.
        let is_stop = |&step: &usize| self.tab == Tab::Moves || entries[step].is_turn();
        let first = snapshot.branch.unwrap_or(0);
        let previous = (first..current).rfind(is_stop).unwrap_or(first);
        let next = (current + 1..entries.len()).find(is_stop).unwrap_or(entries.len());
        let buttons = [
            ("«", "First move", Key::Home, first),
            ("‹", "Previous move", Key::ArrowLeft, previous),
            ("›", "Next move", Key::ArrowRight, next),
            ("»", "Last move", Key::End, entries.len()),
        ];
        let places = layout::columns(row, buttons.len(), 4.0);
        let mut chosen = None;
        for ((text, name, key, step), place) in buttons.into_iter().zip(places) {
            let button =
                Button::new(text).named(name).shortcut(key.name()).enabled(step != current);
            if button.at(ui, place).clicked() || keys::pressed(ui, key) {
                chosen = Some(step);
            }
        }
        chosen
    }
}
