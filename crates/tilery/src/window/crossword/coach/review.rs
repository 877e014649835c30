//! The review of a game, as the column beside the board: its chart, its turns, and one turn in full.

use anyhow::Result;
use eframe::egui::{Align2, Color32, CursorIcon, Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use tilery_crossword::{Play, Record};
use tilery_engine::{Engine, Review, Turn, Verdict, Weighed};

use super::{PracticeScreen, chart, waker};
use crate::coach::{self, COSTLIEST, Line, Summary, percent};
use crate::table::crossword::Job;
use crate::window::Shell;
use crate::window::crossword::panels::{self, GAP};
use crate::window::theme::{self, Colors};
use crate::window::widgets::{Button, Cell, Column, Table, input, keys, label, layout};
use crate::wording::count;

pub struct ReviewPanel {
    engine: Engine,
    /// Once the first pass is in.
    review: Option<Review>,
    lines: Vec<Line>,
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

pub(super) fn color(verdict: Option<Verdict>, colors: &Colors) -> Color32 {
    match verdict {
        Some(Verdict::Best) => colors.valid,
        Some(Verdict::Good) | None => colors.quiet,
        Some(Verdict::Inaccuracy) => colors.accent,
        Some(Verdict::Mistake | Verdict::Blunder) => colors.invalid,
    }
}

impl ReviewPanel {
    pub fn start(record: &Record, player: Option<usize>, shell: &Shell) -> Result<Self> {
        let (engine, limits) =
            (coach::reviewer_for(record, &shell.env)?, coach::turn_limits(&shell.env));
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
        Ok(Self { engine, review: None, lines, job, deepened: 0, player, list, shows_best: true })
    }

    /// Takes in what has been judged. With the first results, returns the entry to look at first.
    pub fn hear_news(&mut self, record: &Record) -> Option<usize> {
        let mut first = None;
        while let Some(news) = self.job.poll() {
            match (news, &mut self.review) {
                (News::First(review), _) => {
                    self.lines = review
                        .turns
                        .iter()
                        .map(|turn| Line::of(turn, record, &self.engine))
                        .collect();
                    first = review.costliest(self.player).first().map(|(turn, _)| turn.entry);
                    self.review = Some(review);
                }
                (News::Deeper(turn), Some(review)) => {
                    let at = turn.number - 1;
                    self.lines[at] = Line::of(&turn, record, &self.engine);
                    review.turns[at] = *turn;
                    self.deepened += 1;
                }
                (News::Deeper(_), None) => {}
            }
        }
        first
    }

    fn line(&self, entry: usize) -> Option<&Line> {
        self.lines.iter().find(|line| line.turn.entry == entry)
    }

    /// The play to show on the board before `entry`, and whether it is one that was not made.
    pub fn ghost(&self, entry: usize) -> Option<(&Play, bool)> {
        let turn = &self.line(entry)?.turn;
        match &turn.judgement {
            Ok(judgement) if self.shows_best => {
                Some((judgement.best.mv.play()?, judgement.best != judgement.played))
            }
            _ => Some((turn.played.as_ref()?.play()?, false)),
        }
    }

    pub fn write_page(&self, path: &std::path::Path, record: &Record) -> Result<()> {
        let review = self.review.clone().unwrap_or_else(|| self.engine.review(record));
        coach::write_page(path, (record, &review), self.player, &self.engine)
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
            let title = if self.review.is_some() { "No turns to review" } else { "Reviewing…" };
            panels::card(ui, side, |ui| {
                label::empty(ui, title, "Each turn is set beside the best move.")
            });
            return None;
        }
        let roomy = layout::fraction(side.height(), 430.0, 630.0);
        let current = self.lines.iter().position(|line| line.turn.entry == entry);
        let top = layout::cut_top(&mut side, (96.0 + 90.0 * roomy).round(), GAP);
        let bottom = layout::cut_bottom(&mut side, (158.0 + 10.0 * roomy).round(), GAP);
        let charted = panels::card(ui, top, |ui| self.show_chart(ui, record, current));
        let listed = panels::card(ui, side, |ui| {
            let mut tabs = ui.available_rect_before_wrap().with_max_y(ui.cursor().top() + 30.0);
            input::tabs(
                ui,
                &mut self.list,
                &[(List::Costliest, "Costliest"), (List::All, "All turns")],
            );
            self.show_player_menu(
                ui,
                layout::cut_right(&mut tabs, 130.0 + 50.0 * roomy, 0.0),
                record,
            );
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

    fn show_chart(&self, ui: &mut Ui, record: &Record, current: Option<usize>) -> Option<usize> {
        let (colors, player) = (theme::colors(ui.ctx()), self.player.unwrap_or(0));
        let mut plot = ui.available_rect_before_wrap();
        let mut title = layout::cut_top(&mut plot, 16.0, 10.0);
        if self.deepened < self.lines.len() && !self.job.is_done() {
            let bar = layout::centered(layout::cut_right(&mut title, 90.0, 8.0), vec2(90.0, 6.0));
            let done = self.deepened as f32 / self.lines.len() as f32;
            let bar_shown =
                eframe::egui::ProgressBar::new(done).fill(theme::ACCENT_FILL).desired_height(6.0);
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
        let caption = format!("WIN CHANCE · {}", record.players[player].name());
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

    fn show_player_menu(&mut self, ui: &mut Ui, place: Rect, record: &Record) {
        let named =
            record.players.iter().enumerate().map(|(at, it)| (Some(at), it.name().to_owned()));
        let players: Vec<_> = [(None, "Everyone".to_owned())].into_iter().chain(named).collect();
        layout::within(ui, place, |ui| {
            ui.spacing_mut().button_padding.y = 4.0;
            input::menu(ui, "Whose turns", place.width(), &mut self.player, &players)
        });
    }

    fn show_costliest(
        &self,
        ui: &mut Ui,
        record: &Record,
        entry: usize,
        shell: &mut Shell,
    ) -> Option<usize> {
        let review = self.review.as_ref()?;
        let costliest = review.costliest(self.player);
        if costliest.is_empty() {
            let is_judged = self.lines.iter().any(|line| line.verdict.is_some());
            label::quiet(
                ui,
                if is_judged {
                    "No turn lost much. Well played."
                } else {
                    "No rack is known in full, so no turn is judged."
                },
            );
        }
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 2.0;
        for (turn, _) in costliest.into_iter().take(COSTLIEST) {
            if costly_turn(ui, &self.lines[turn.number - 1], turn.entry == entry) {
                clicked = Some(turn.number - 1);
            }
        }
        let players =
            (0..record.players.len()).filter(|&at| self.player.is_none_or(|own| own == at));
        let has_lessons = players.clone().any(|player| review.lessons(player).next().is_some());
        if has_lessons && Button::link("Practise the missed plays ›").show(ui).clicked() {
            let puzzles: Vec<_> =
                players.flat_map(|player| review.puzzles(record, player)).collect();
            let add = |puzzle| shell.store.add_crossword_puzzle(puzzle).map(drop);
            if shell.report(puzzles.iter().rev().try_for_each(add)).is_some() {
                PracticeScreen::open(shell);
            }
        }
        clicked
    }

    fn show_all(&self, ui: &mut Ui, current: Option<usize>) -> Option<usize> {
        let colors = theme::colors(ui.ctx());
        let is_shown =
            |&at: &usize| self.player.is_none_or(|own| own == self.lines[at].turn.player);
        let shown: Vec<usize> = (0..self.lines.len()).filter(is_shown).collect();
        let is_wide = ui.available_width() > 420.0;
        let best = if is_wide { Column::left("Best", 4.0) } else { Column::left("", 0.0) };
        let columns = [
            Column::right("#", 0.9),
            Column::left("Played", 4.0),
            best,
            Column::right("Lost", 1.6),
            Column::right("Verdict", 3.0),
        ];
        let selected = shown.iter().position(|&at| Some(at) == current);
        let table = Table::new("turns", columns).row_height(29.0).selectable(selected);
        let pointed = table.show(ui, shown.len(), |row| {
            let line = &self.lines[shown[row]];
            let flag = if line.turn.invalid_words.is_empty() { "" } else { "*" };
            let best = line.best.clone().filter(|_| is_wide && line.verdict != Some(Verdict::Best));
            [
                Cell::Quiet(line.turn.number.to_string()),
                Cell::Plain(format!("{}{flag}", line.played)),
                Cell::Quiet(best.unwrap_or_default()),
                Cell::Plain(line.points_lost().unwrap_or_default()),
                Cell::Colored(line.verdict_name(), color(line.verdict, colors)),
            ]
        });
        pointed.clicked.map(|row| shown[row])
    }

    fn show_turn(&mut self, ui: &mut Ui, current: usize) {
        let (line, colors) = (&self.lines[current], theme::colors(ui.ctx()));
        let mut body = ui.available_rect_before_wrap();
        let mut title = layout::cut_top(&mut body, 22.0, 2.0);
        let (font, ink) = (theme::semibold(15.0), color(line.verdict, colors));
        let lost =
            line.points_lost().zip(line.win_lost()).filter(|_| line.verdict > Some(Verdict::Best));
        let lost =
            lost.map(|(points, chance)| format!(": −{points} pts, −{chance}")).unwrap_or_default();
        let verdict = label::fitted(
            ui,
            title,
            Align2::RIGHT_CENTER,
            &(line.verdict_name() + &lost),
            font.clone(),
            ink,
        );
        title.max.x = verdict.left() - 8.0;
        let name = format!("Turn {} · {}", line.turn.number, line.player);
        label::fitted(ui, title, Align2::LEFT_CENTER, &name, font, colors.text);

        let row = |kind: &str, name: &str, score: i32, weighed: Option<&Weighed>, chance: f32| {
            let leave = weighed.map(|it| line.turn.view.tiles.alphabet().write_tiles(&it.leave));
            let (score, leave) = (score.to_string(), leave.unwrap_or_default());
            [
                Cell::Quiet(kind.into()),
                Cell::Strong(name.into()),
                Cell::Plain(score),
                Cell::Quiet(leave),
                Cell::Plain(percent(chance)),
            ]
        };
        let judgement = line.turn.judgement.as_ref().ok();
        let better = judgement.filter(|it| it.best != it.played).zip(line.best.as_ref());
        let rows = 1 + usize::from(better.is_some());
        let columns = [("", 2.0), ("", 4.4)].map(|(heading, share)| Column::left(heading, share));
        let ([kind, name], [score, leave, chance]) =
            (columns, [1.3, 2.6, 1.8].map(|share| Column::right("", share)));
        let table = Table::new("compared", [kind, name, score, leave, chance]).row_height(27.0);
        let place = layout::cut_top(&mut body, 27.0 * rows as f32, 2.0);
        let selected = usize::from(self.shows_best).min(rows - 1);
        let pointed = layout::within(ui, place, |ui| {
            table.selectable(Some(selected)).show(ui, rows, |at| match better.filter(|_| at == 1) {
                Some((it, name)) => {
                    row("Best", name, it.best.score, Some(&it.best), it.best.win_chance)
                }
                None => row(
                    "Played",
                    &line.played,
                    line.score,
                    judgement.map(|it| &it.played),
                    line.turn.win_after(),
                ),
            })
        });
        layout::within(ui, body, |ui| {
            layout::scrolling(ui, "comment", |ui| {
                let text =
                    line.flag().into_iter().chain([line.comment()]).collect::<Vec<_>>().join(" ");
                label::styled(ui, text, theme::regular(14.0), colors.quiet);
            });
        });
        let is_free = ui.memory(|memory| memory.focused().is_none());
        let keyed = [Key::ArrowUp, Key::ArrowDown]
            .iter()
            .position(|&key| is_free && keys::pressed(ui, key));
        if let Some(at) = pointed.hovered.or(keyed).filter(|&at| rows > 1 && at != selected) {
            self.shows_best = at == 1;
            ui.ctx().request_repaint();
        }
    }

    fn show_summaries(&self, ui: &mut Ui, record: &Record) {
        let Some(review) = &self.review else { return };
        label::caption(ui, &format!("The whole game · {}", count(self.lines.len(), "turn")));
        layout::scrolling(ui, "summaries", |ui| {
            for summary in
                (0..record.players.len()).map(|player| Summary::of(review, record, player))
            {
                label::quiet(ui, format!("{}: {}.", summary.player, summary.text()));
            }
        });
    }
}

/// One of the costliest turns, with its reason. Returns true if it was clicked.
fn costly_turn(ui: &mut Ui, line: &Line, is_current: bool) -> bool {
    let colors = theme::colors(ui.ctx());
    let (width, comment) = (ui.available_width(), line.comment());
    let reason =
        ui.painter().layout(comment.clone(), theme::regular(14.0), colors.quiet, width - 16.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, reason.size().y + 32.0), Sense::click());
    let name = || format!("{}. {comment}", line.heading());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, name()));
    if is_current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            7.0,
            colors.line.gamma_multiply(if is_current { 1.0 } else { 0.5 }),
        );
    }
    let mut inner = rect.shrink2(vec2(8.0, 5.0));
    let mut title = layout::cut_top(&mut inner, 20.0, 1.0);
    let (lost, font) = (format!("−{}", line.win_lost().unwrap_or_default()), theme::semibold(14.0));
    let lost = label::fitted(
        ui,
        title,
        Align2::RIGHT_CENTER,
        &lost,
        font.clone(),
        color(line.verdict, colors),
    );
    title.max.x = lost.left() - 8.0;
    label::fitted(ui, title, Align2::LEFT_CENTER, &line.heading(), font, colors.text);
    ui.painter().galley(inner.min, reason, colors.quiet);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
