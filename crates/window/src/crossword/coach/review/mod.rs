//! The review of a game, as the column beside the board: its chart, its turns, and one turn in full.

mod chart;
mod lists;
mod turn;

use std::path::Path;

use anyhow::Result;
use egui::{Align2, Color32, ProgressBar, Rect, Ui, vec2};
use tilery_crossword::{Play, Player, Record};
use tilery_engine::{Engine, Review, Turn, Verdict};
use tilery_session::coach::{self, Line};
use tilery_session::crossword::ListChoice;
use tilery_session::files::Files;
use tilery_session::old_job::Job;
use tilery_session::wording::short_names;

use super::waker;
use crate::Shell;
use crate::crossword::panels::{self, GAP};
use crate::theme::{self, Colors};
use crate::widgets::{input, label, layout};

pub struct ReviewPanel {
    engine: Engine,
    /// Once the first pass is in.
    review: Option<Review>,
    lines: Vec<Line>,
    /// The players' names, shortened for the narrow column.
    names: Vec<String>,
    job: Job<News>,
    /// How many turns have had their second, deeper pass.
    deepened: usize,
    /// Whose turns and chances are put forward, unless everyone's are.
    player: Option<usize>,
    list: List,
    /// Whether the board shows the best move, as opposed to the one made.
    shows_best: bool,
}

enum News {
    First(Review),
    Deeper(Box<Turn>),
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Costliest,
    All,
}

fn color(verdict: Option<Verdict>, colors: &Colors) -> Color32 {
    match verdict {
        Some(Verdict::Best) => colors.valid,
        Some(Verdict::Good) | None => colors.quiet,
        Some(Verdict::Inaccuracy) => colors.accent,
        Some(Verdict::Mistake | Verdict::Blunder) => colors.invalid,
    }
}

impl ReviewPanel {
    pub fn start(
        record: &Record,
        list: &ListChoice,
        player: Option<usize>,
        shell: &Shell,
    ) -> Result<Self> {
        let env = list.applied_to(&shell.env)?;
        let (engine, limits) = (coach::reviewer_for(record, &env)?, coach::turn_limits(&env));
        let names = short_names(record.players.iter().map(Player::name));
        let (reviewer, record) = (engine.clone(), record.clone());
        let job = Job::start(waker(shell), move |stop, send| {
            let (review, limits) = (reviewer.review(&record), limits.with_stop(stop));
            // The turns that look costliest settle first.
            let first: Vec<usize> =
                review.costliest(player).iter().map(|(turn, _)| turn.entry).collect();
            let mut turns = review.turns.clone();
            turns.sort_by_key(|turn| {
                first.iter().position(|&at| at == turn.entry).unwrap_or(usize::MAX)
            });
            send(News::First(review));
            for mut turn in turns.into_iter().take_while(|_| !limits.stop.is_raised()) {
                reviewer.deepen(&mut turn, &limits);
                send(News::Deeper(Box::new(turn)));
            }
        });
        let (lines, list) = (Vec::new(), List::Costliest);
        Ok(Self {
            engine,
            review: None,
            lines,
            names,
            job,
            deepened: 0,
            player,
            list,
            shows_best: true,
        })
    }

    /// Takes in what has been judged. With the first results, returns the entry to look at first.
    pub fn hear_news(&mut self, record: &Record) -> Option<usize> {
        let mut first = None;
        while let Some(news) = self.job.poll() {
            match (news, &mut self.review) {
                (News::First(review), _) => {
                    self.lines = review.turns.iter().map(|turn| self.line(turn, record)).collect();
                    first = review.costliest(self.player).first().map(|(turn, _)| turn.entry);
                    self.review = Some(review);
                }
                (News::Deeper(turn), Some(review)) => {
                    let at = turn.number - 1;
                    review.turns[at] = (*turn).clone();
                    self.lines[at] = self.line(&turn, record);
                    self.deepened += 1;
                }
                (News::Deeper(_), None) => {}
            }
        }
        first
    }

    fn line(&self, turn: &Turn, record: &Record) -> Line {
        Line { player: self.names[turn.player].clone(), ..Line::of(turn, record, &self.engine) }
    }

    /// The play to show on the board before `entry`, and whether it is one that was not made.
    pub fn ghost(&self, entry: usize) -> Option<(&Play, bool)> {
        let line = self.lines.iter().find(|line| line.turn.entry == entry)?;
        match line.better().filter(|_| self.shows_best) {
            Some((_, best)) => Some((best.mv.play()?, true)),
            None => Some((line.turn.played.as_ref()?.play()?, false)),
        }
    }

    pub fn write_page(&self, files: &Files, path: &Path, record: &Record) -> Result<()> {
        let review = self.review.clone().unwrap_or_else(|| self.engine.review(record));
        coach::write_page(files, path, (record, &review), self.player, &self.engine)
    }

    /// Fills `side`, with the turn at `entry` in full. Returns the entry of a turn that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut side: Rect,
        record: &Record,
        entry: usize,
        shell: &mut Shell,
    ) -> Option<usize> {
        if self.lines.is_empty() {
            let title = match self.review {
                Some(_) => "No turns to review",
                None if self.job.has_died() => "The review's search failed",
                None => "Reviewing…",
            };
            panels::card(ui, side, |ui| {
                label::empty(ui, title, "Each turn is set beside the best move.")
            });
            return None;
        }
        let roomy = layout::fraction(side.height(), 430.0, 630.0);
        let current = self.lines.iter().position(|line| line.turn.entry == entry);
        let top = layout::cut_top(&mut side, (96.0 + 90.0 * roomy).round(), GAP);
        let bottom = layout::cut_bottom(&mut side, (158.0 + 46.0 * roomy).round(), GAP);
        let charted = panels::card(ui, top, |ui| self.show_chart(ui, current));
        let listed = panels::card(ui, side, |ui| {
            let mut tabs = ui.available_rect_before_wrap().with_max_y(ui.cursor().top() + 30.0);
            input::tabs(
                ui,
                &mut self.list,
                &[(List::Costliest, "Costliest"), (List::All, "All turns")],
            );
            self.show_player_menu(ui, layout::cut_right(&mut tabs, 130.0 + 50.0 * roomy, 0.0));
            match self.list {
                List::Costliest => layout::scrolling(ui, "costliest", |ui| {
                    self.show_costliest(ui, record, entry, shell)
                }),
                List::All => self.show_all(ui, current),
            }
        });
        panels::card(ui, bottom, |ui| match current {
            Some(current) => self.show_turn(ui, current),
            None => self.show_summaries(ui, record),
        });
        charted.or(listed).map(|turn| self.lines[turn].turn.entry)
    }

    fn show_chart(&self, ui: &mut Ui, current: Option<usize>) -> Option<usize> {
        let (colors, player) = (theme::colors(ui.ctx()), self.player.unwrap_or(0));
        let mut plot = ui.available_rect_before_wrap();
        let mut title = layout::cut_top(&mut plot, 16.0, 10.0);
        if self.deepened < self.lines.len() && !self.job.is_done() {
            let bar = layout::centered(layout::cut_right(&mut title, 90.0, 8.0), vec2(90.0, 6.0));
            let done = self.deepened as f32 / self.lines.len() as f32;
            let bar_shown = ProgressBar::new(done).fill(theme::ACCENT_FILL).desired_height(6.0);
            layout::within(ui, bar, |ui| ui.add(bar_shown).accessible_name("Reviewing"));
            let place = layout::cut_right(&mut title, 70.0, 0.0);
            label::fitted(
                ui,
                place,
                Align2::RIGHT_CENTER,
                "Simulating",
                theme::regular(13.0),
                colors.quiet,
            );
        }
        if self.job.has_died() {
            let (place, font) = (layout::cut_right(&mut title, 120.0, 8.0), theme::regular(13.0));
            label::fitted(
                ui,
                place,
                Align2::RIGHT_CENTER,
                "Simulation failed",
                font,
                colors.invalid,
            );
        }
        let caption = format!("WIN CHANCE · {}", self.names[player]);
        label::fitted(
            ui,
            title,
            Align2::LEFT_CENTER,
            &caption,
            theme::semibold(13.0),
            colors.quiet,
        );
        chart::show(
            ui,
            plot,
            &self.review.as_ref()?.chances(player),
            &self.lines,
            current,
            self.player,
        )
    }
}
