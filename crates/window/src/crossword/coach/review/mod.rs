//! The review of a game, as the column beside the board: its chart, its turns, and one turn in full.

mod chart;
mod lists;
mod turn;

use std::path::Path;

use anyhow::Result;
use egui::{Color32, Rect, Ui};
use tilery_crossword::Play;
use tilery_session::coach::SearchState;
use tilery_session::coach::review::{Report, Session, Verdict};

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
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Costliest,
    All,
}

impl ReviewPanel {
    pub fn new(session: Session, player: Option<usize>) -> Self {
        Self { session, player, list: List::Costliest, on_board: Compared::Best }
    }

    /// Takes in what has been judged. With the first results, returns the entry to look at first.
    pub fn poll(&mut self) -> Option<usize> {
        let had_report = self.report().is_some();
        self.session.poll();
        if had_report {
            return None;
        }
        Some(self.report()?.costliest(self.player).next()?.entry)
    }

    /// The play to show on the board before `entry`, and the colour of its outline.
    pub fn ghost(&self, entry: usize, colors: &Colors) -> Option<(&Play, Color32)> {
        let turn = self.report()?.turns.iter().find(|turn| turn.entry == entry)?;
        match turn.better() {
            Some(best) if self.on_board == Compared::Best => Some((best.mv.play()?, colors.valid)),
            _ => Some((turn.mv.as_ref()?.play()?, colors.accent)),
        }
    }

    pub fn write_page(&self, path: &Path) -> Result<()> {
        self.session.write_page(path, self.player)
    }

    /// Fills `side`, with the turn at `entry` in full. Returns the entry of a turn that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut side: Rect,
        entry: usize,
        shell: &mut Shell,
    ) -> Option<usize> {
        let snapshot = self.session.snapshot();
        let report = match &snapshot.report {
            Some(report) if !report.turns.is_empty() => report,
            _ => {
                self.show_absence(ui, side);
                return None;
            }
        };
        let roomy = layout::fraction(side.height(), 430.0, 630.0);
        let current = report.turns.iter().position(|turn| turn.entry == entry);
        let top = layout::cut_top(&mut side, (96.0 + 90.0 * roomy).round(), GAP);
        let bottom = layout::cut_bottom(&mut side, (158.0 + 46.0 * roomy).round(), GAP);

        let charted = panels::card(ui, top, |ui| chart::show(ui, snapshot, current, self.player));
        let listed = panels::card(ui, side, |ui| {
            let mut row = ui.available_rect_before_wrap().with_max_y(ui.cursor().top() + 30.0);
            let tabs = [(List::Costliest, "Costliest"), (List::All, "All turns")];
            input::tabs(ui, &mut self.list, &tabs);
            let menu = layout::cut_right(&mut row, 130.0 + 50.0 * roomy, 0.0);
            lists::show_player_menu(ui, menu, report, &mut self.player);
            match self.list {
                List::Costliest => layout::scrolling(ui, "costliest", |ui| {
                    lists::show_costliest(ui, report, current, self.player)
                }),
                List::All => lists::show_all(ui, report, current, self.player).map(Clicked::Turn),
            }
        });
        let to_hide = panels::card(ui, bottom, |ui| {
            let Some(current) = current else {
                turn::show_summaries(ui, report);
                return None;
            };
            turn::show(ui, &report.turns[current], &mut self.on_board)
        });
        if let Some(word) = to_hide {
            if shell.report(self.session.hide(&word, self.player)).is_some() {
                tell_hidden(shell, &word);
            }
            return None;
        }

        match charted.map(Clicked::Turn).or(listed)? {
            Clicked::Turn(at) => Some(report.turns[at].entry),
            Clicked::Practise => {
                if shell.report(self.session.practise_missed_plays(self.player)).is_some() {
                    PracticeScreen::open(shell);
                }
                None
            }
        }
    }

    fn report(&self) -> Option<&Report> {
        self.session.snapshot().report.as_ref()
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

fn verdict_color(verdict: Option<Verdict>, colors: &Colors) -> Color32 {
    match verdict {
        Some(Verdict::Best) => colors.valid,
        Some(Verdict::Good) | None => colors.quiet,
        Some(Verdict::Inaccuracy) => colors.accent,
        Some(Verdict::Mistake | Verdict::Blunder) => colors.invalid,
    }
}
