//! The end of a game of Solo.

use egui::{Key, ProgressBar, Rect, ScrollArea, Ui, vec2};
use tilery_session::solo::{Daily, Session, Snapshot, Streak, Summary};
use tilery_session::wording::{count, thousands};
use tilery_solo::{DAILY_TURNS, Rank};
use tilery_sound::Effect;

use super::{sparkles, turns};
use crate::theme::{self, BUTTON_HEIGHT, GAP};
use crate::widgets::{Button, header, keys, label, layout};
use crate::words::Meaning;
use crate::{Screen, Shell};

/// What a long result leaves of a narrow layout.
const LEAST_FOR_TURNS: f32 = 180.0;

pub struct GameOver {
    session: Session,
    word_list: String,
    daily: Option<Daily>,
    summary: Summary,
    /// The personal records that it holds.
    records: Vec<String>,
    /// What is said about a daily game's streak.
    streak: Option<String>,
    /// When the stars began, if there is something to celebrate.
    celebrated_at: Option<f64>,
    meaning: Option<Meaning>,
}

impl GameOver {
    /// The screen for the game of `session`, which ended with that `snapshot` and `summary`.
    pub fn new(session: Session, snapshot: &Snapshot, summary: Summary, shell: &mut Shell) -> Self {
        let statistics = shell.services.solo.statistics();
        let records = shell.report(statistics.records_held_by(session.id())).unwrap_or_default();
        let is_whole_daily =
            snapshot.daily.is_some() && summary.turns.len() == DAILY_TURNS as usize;
        let streak = match snapshot.daily {
            Some(_) if is_whole_daily => shell.report(statistics.streak()).map(Streak::sentence),
            Some(_) => Some(format!("A streak needs all {DAILY_TURNS} turns.")),
            None => None,
        };
        let celebrated_at = (is_whole_daily || !records.is_empty()).then(|| shell.ctx.time());
        if celebrated_at.is_some() {
            shell.sound.play(Effect::LevelCleared);
        }
        let (word_list, daily) = (snapshot.word_list.clone(), snapshot.daily);
        Self { session, word_list, daily, summary, records, streak, celebrated_at, meaning: None }
    }

    fn show_result(&self, ui: &mut Ui) {
        let (colors, summary) = (theme::colors(ui.ctx()), &self.summary);
        if let Some(daily) = self.daily {
            show_rank(ui, daily, summary);
        } else {
            label::caption(ui, "Final score");
            let size = if layout::is_narrow(ui.ctx()) { 48.0 } else { 72.0 };
            label::styled(ui, thousands(summary.score), theme::bold(size), colors.text);
        }
        for record in &self.records {
            label::styled(ui, record, theme::semibold(16.0), colors.accent);
        }
        if let Some(streak) = &self.streak {
            label::body(ui, format!("{streak} There is a new game tomorrow."));
        }
        // How a daily game ended goes without saying.
        for line in summary.sentences.iter().skip(usize::from(self.daily.is_some())) {
            label::quiet(ui, line);
        }
        if let Some(percent) = summary.percent_found.filter(|_| self.daily.is_none()) {
            ui.add_space(8.0);
            let share = ProgressBar::new(percent as f32 / 100.0).fill(theme::ACCENT_FILL);
            ui.add(share.desired_height(10.0)).accessible_name("Share of the best points");
        }
    }

    /// Takes the result's card, with the buttons in it, off the left of `body`.
    fn show_beside(&self, ui: &mut Ui, body: &mut Rect, shell: &mut Shell) -> Rect {
        let card = layout::cut_left(body, body.width() * 0.38, GAP);
        layout::card(ui, card, |ui| {
            let mut rest = ui.max_rect();
            self.show_buttons(ui, &mut rest, shell);
            ui.spacing_mut().item_spacing.y =
                6.0 + 8.0 * layout::fraction(rest.height(), 360.0, 520.0);
            layout::within(ui, rest, |ui| {
                layout::scrolling(ui, "result", |ui| self.show_result(ui))
            });
        });
        card
    }

    /// Takes the result's card off the top of `body`, and the buttons off its foot.
    fn show_above(&self, ui: &mut Ui, body: &mut Rect, shell: &mut Shell) -> Rect {
        self.show_buttons(ui, body, shell);
        let area = ScrollArea::vertical().id_salt("result").auto_shrink([false, true]);
        let area = area.max_height(body.height() - LEAST_FOR_TURNS);
        let height = layout::within(ui, *body, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            layout::next_card(ui, |ui| area.show(ui, |ui| self.show_result(ui)));
            ui.min_rect().height()
        });
        layout::cut_top(body, height, layout::gap(ui.ctx()))
    }

    /// Takes them off the foot of `rect`.
    fn show_buttons(&self, ui: &mut Ui, rect: &mut Rect, shell: &mut Shell) {
        let menu = layout::cut_bottom(rect, BUTTON_HEIGHT + 6.0, 10.0);
        if Button::primary(keys::with_enter(ui.ctx(), "Menu")).named("Menu").at(ui, menu).clicked()
            || keys::pressed(ui, Key::Enter)
        {
            shell.back();
        }
        let mut row = layout::cut_bottom(rect, BUTTON_HEIGHT, 10.0);
        if let Some(daily) = self.daily {
            let width = row.width() / 2.0 - 4.0;
            if Button::new("Copy result").at(ui, layout::cut_left(&mut row, width, 8.0)).clicked() {
                ui.ctx().copy_text(daily.to_share(&self.summary));
                shell.tell("Your result is copied. It gives no word away");
            }
        }
        let again = if self.daily.is_some() { "Play Solo" } else { "Play again" };
        if Button::new(again).at(ui, row).clicked() {
            shell.back();
            super::open(shell);
        }
    }
}

fn show_rank(ui: &mut Ui, daily: Daily, summary: &Summary) {
    let (colors, score) = (theme::colors(ui.ctx()), summary.score);
    let rank = daily.rank(score);
    label::caption(ui, "Your rank today");
    label::styled(ui, rank.to_string(), theme::bold(42.0), colors.accent);
    label::strong(ui, format!("{}, {}", count(score, "point"), daily.against_par(score)));
    let (_, row) = ui.allocate_space(vec2(ui.available_width().min(340.0), 22.0));
    for (turn, place) in summary.turns.iter().zip(layout::columns(row, DAILY_TURNS as usize, 4.0)) {
        ui.painter().rect_filled(place, 5.0, turns::grade_color(turn.grade, colors));
    }
    if let Some(next) = Rank::ALL.iter().copied().find(|&other| other > rank) {
        label::quiet(ui, format!("{} would have made you a {next}.", next.least_score(daily.par)));
    }
}

impl Screen for GameOver {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title =
            self.daily.map_or("Game over".to_owned(), |it| format!("Daily done · {}", it.date));
        let tip = format!("{} a turn for its words' meanings", keys::click_or_tap(ui.ctx()));
        let page = header(ui, shell, "Menu", &title, &tip);
        if page.back {
            shell.back();
        }
        let mut body = layout::narrowed(page.body, 1100.0);
        let card = if layout::is_narrow(ui.ctx()) {
            self.show_above(ui, &mut body, shell)
        } else {
            self.show_beside(ui, &mut body, shell)
        };
        if let Some(words) = layout::card(ui, body, |ui| turns::compared(ui, &self.summary.turns)) {
            self.meaning = turns::meaning(shell, &self.word_list, words);
        }
        if let Some(start) = self.celebrated_at {
            let area = Rect::from_center_size(
                card.center_top() + vec2(0.0, 90.0),
                vec2(card.width(), 220.0),
            );
            sparkles::paint(ui.painter(), area.expand(40.0), start);
        }
        if Meaning::show(&mut self.meaning, ui, shell) {
            shell.report(self.session.reload_words());
            self.summary = self.session.snapshot().summary.unwrap_or(self.summary.clone());
        }
    }
}
