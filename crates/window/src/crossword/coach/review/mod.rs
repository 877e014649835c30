//! The review of a game, as the column beside the board: its chart, its turns, and one turn in full.

mod chart;
mod lists;
mod turn;

use std::path::Path;

use anyhow::Result;
use egui::{Color32, Rect, Ui, vec2};
use tilery_crossword::{Play, Record};
use tilery_session::coach::SearchState;
use tilery_session::coach::review::{Report, ReviewedTurn, Session, Verdict};

use super::PracticeScreen;
use crate::Shell;
use crate::crossword::panels::{self, GAP};
use crate::theme::Colors;
use crate::widgets::{input, label, layout};
use crate::words::tell_hidden;
use lists::Clicked;
use turn::Compared;

pub struct ReviewPanel {
    session: Session,
    /// Whose turns and chances are put forward, unless everyone's are.
    player: Option<usize>,
    list: List,
    /// Which move of the turn the board shows, where there are two.
    on_board: Compared,
    /// Where the review itself has put the board, until the player moves it.
    led_to: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Costliest,
    All,
}

impl ReviewPanel {
    /// The room that [`show_turn`](Self::show_turn) needs.
    pub const TURN_HEIGHT: f32 = 128.0;

    pub fn new(session: Session, player: Option<usize>) -> Self {
        Self { session, player, list: List::Costliest, on_board: Compared::Best, led_to: Some(0) }
    }

    /// Takes in what has been judged, while the board is at `step`. Returns the entry of the costliest
    /// turn if that has changed, until the player goes elsewhere themselves.
    pub fn poll(&mut self, step: usize) -> Option<usize> {
        self.session.poll();
        self.led_to = self.led_to.filter(|&entry| entry == step);
        let costliest = self.report()?.costliest(self.player).next()?.entry;
        (std::mem::replace(self.led_to.as_mut()?, costliest) != costliest).then_some(costliest)
    }

    /// The play to show on the board before `entry`, and the colour of its outline.
    pub fn ghost(&self, entry: usize, colors: &Colors) -> Option<(&Play, Color32)> {
        let turn = turn_at(&self.session, entry)?;
        match turn.better() {
            Some(best) if self.on_board == Compared::Best => Some((best.mv.play()?, colors.valid)),
            _ => Some((turn.mv.as_ref()?.play()?, colors.accent)),
        }
    }

    /// What there is to say of the turn at `entry`, if that is one.
    pub fn comment(&self, entry: usize) -> Option<String> {
        turn_at(&self.session, entry).map(turn::comment)
    }

    /// The word of a better move than the one made at `entry`.
    pub fn best_word(&self, entry: usize) -> Option<String> {
        turn_at(&self.session, entry)?.better()?.word.clone()
    }

    pub fn hide_best_word(&mut self, entry: usize, shell: &mut Shell) {
        if let Some(word) = self.best_word(entry)
            && shell.report(self.session.hide(&word, self.player)).is_some()
        {
            tell_hidden(shell, &word);
        }
    }

    /// The verdict on the turn at `entry` and its two moves, for above a narrow window's board.
    pub fn show_turn(&mut self, ui: &mut Ui, rect: Rect, entry: usize) {
        if let Some(turn) = turn_at(&self.session, entry) {
            panels::card(ui, rect, |ui| {
                let mut body = ui.available_rect_before_wrap().expand2(vec2(4.0, 4.0));
                turn::show_moves(ui, &mut body, turn, &mut self.on_board);
            });
        }
    }

    /// With the notes that `record` has by now.
    pub fn write_page(&mut self, path: &Path, record: &Record) -> Result<()> {
        self.session.take_notes_of(record);
        self.session.write_page(path, self.player)
    }

    /// Fills `side`, in a wide window with the turn at `entry` in full. Returns the entry of a turn
    /// that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut side: Rect,
        entry: usize,
        shell: &mut Shell,
    ) -> Option<usize> {
        let snapshot = self.session.snapshot();
        let report = match snapshot.report {
            Some(report) if !report.turns.is_empty() => report,
            _ => {
                self.show_absence(ui, side);
                return None;
            }
        };
        let roomy = layout::fraction(side.height(), 430.0, 630.0);
        let current = report.turns.iter().position(|turn| turn.entry == entry);
        let top = layout::cut_top(&mut side, (100.0 + 86.0 * roomy).round(), GAP);
        let is_wide = !layout::is_narrow(ui.ctx());
        let height = (158.0 + 46.0 * roomy).round();
        let bottom = is_wide.then(|| layout::cut_bottom(&mut side, height, GAP));

        let charted = panels::card(ui, top, |ui| chart::show(ui, &snapshot, current, self.player));
        let listed = panels::card(ui, side, |ui| {
            let (_, mut row) =
                ui.allocate_space(vec2(ui.available_width(), layout::touchable(ui.ctx(), 30.0)));
            let menu = layout::cut_right(
                &mut row,
                if is_wide { 130.0 + 50.0 * roomy } else { 130.0 },
                4.0,
            );
            let tabs = [(List::Costliest, "Costliest"), (List::All, "All turns")];
            layout::within(ui, row, |ui| input::tabs(ui, &mut self.list, &tabs));
            lists::show_player_menu(ui, menu, report, &mut self.player);
            match self.list {
                List::Costliest => layout::scrolling(ui, "costliest", |ui| {
                    let clicked = lists::show_costliest(ui, report, current, self.player);
                    if !is_wide {
                        ui.add_space(8.0);
                        turn::show_summaries(ui, report);
                    }
                    clicked
                }),
                List::All => lists::show_all(ui, report, current, self.player).map(Clicked::Turn),
            }
        });
        let wants_hidden = bottom.is_some_and(|bottom| {
            panels::card(ui, bottom, |ui| match current {
                Some(current) => turn::show(ui, &report.turns[current], &mut self.on_board),
                None => {
                    layout::scrolling(ui, "summaries", |ui| turn::show_summaries(ui, report));
                    false
                }
            })
        });
        if wants_hidden {
            self.hide_best_word(entry, shell);
            return None;
        }

        match charted.map(Clicked::Turn).or(listed)? {
            Clicked::Turn(at) => {
                self.led_to = None;
                Some(report.turns[at].entry)
            }
            Clicked::Practise => {
                if shell.report(self.session.practise_missed_plays(self.player)).is_some() {
                    PracticeScreen::open(shell);
                }
                None
            }
        }
    }

    fn report(&self) -> Option<&Report> {
        self.session.snapshot().report
    }

    /// Says why there are no turns to show.
    fn show_absence(&self, ui: &mut Ui, side: Rect) {
        let title = if self.report().is_some() {
            "No turns to review"
        } else if self.session.snapshot().search == SearchState::Failed {
            "The review's search failed"
        } else {
            "Reviewing…"
        };
        panels::card(ui, side, |ui| {
            label::empty(ui, title, "Each turn is set beside the best move.")
        });
    }
}

fn turn_at(session: &Session, entry: usize) -> Option<&ReviewedTurn> {
    session.snapshot().report?.turns.iter().find(|turn| turn.entry == entry)
}

fn verdict_color(verdict: Option<Verdict>, colors: &Colors) -> Color32 {
    match verdict {
        Some(Verdict::Best) => colors.valid,
        Some(Verdict::Good) | None => colors.quiet,
        Some(Verdict::Inaccuracy) => colors.accent,
        Some(Verdict::Mistake | Verdict::Blunder) => colors.invalid,
    }
}
