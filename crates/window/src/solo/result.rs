//! The end of a game of Solo.

use egui::{Id, Key, ProgressBar, Ui};
use tilery_lexicon::Lexicon;
use tilery_session::env;
use tilery_session::solo::Table;
use tilery_session::wording;
use tilery_solo::Game;

use super::turns;
use crate::theme::{self, BUTTON_HEIGHT, GAP};
use crate::widgets::{Button, header, keys, label, layout, motion};
use crate::words::Meaning;
use crate::{Screen, Shell};

pub struct Outcome {
    game: Game,
    words: Lexicon,
    is_best: bool,
    lines: Vec<String>,
    meaning: Option<Meaning>,
}

impl Outcome {
    pub fn new(table: &Table, shell: &mut Shell) -> Self {
        let (game, store) = (table.game().clone(), shell.store.clone());
        let mut lines = wording::solo::outcome(&game);
        if game.deal().daily.is_some() {
            let streak = shell.report(store.solo_streak(env::today())).map(wording::solo::streak);
            lines.extend(streak.map(|streak| streak + " There is a new game tomorrow."));
        }
        let is_best = game.score() > 0
            && shell.report(store.solo_best_score()).flatten() == Some(game.score());
        Self { game, words: table.words().clone(), is_best, lines, meaning: None }
    }

    fn show_summary(&self, ui: &mut Ui, shell: &mut Shell) {
        let colors = theme::colors(ui.ctx());
        let mut foot = ui.max_rect();
        label::caption(ui, "Final score");
        let score = motion::count(
            ui.ctx(),
            Id::unique(("score", self.game.deal().seed)),
            self.game.score().into(),
        );
        label::styled(ui, wording::thousands(score), theme::bold(72.0), colors.text);
        if self.is_best {
            label::styled(ui, "Your best score", theme::semibold(17.0), colors.accent);
        }
        for line in &self.lines {
            label::body(ui, line);
        }
        if let Some(percent) = self.game.comparison().percent() {
            ui.add_space(GAP);
            label::caption(ui, &format!("{percent}% of the best"));
            let share = ProgressBar::new(percent as f32 / 100.0).fill(theme::ACCENT_FILL);
            ui.add(share.desired_height(10.0)).accessible_name("Share of the best points");
        }
        let menu = layout::cut_bottom(&mut foot, BUTTON_HEIGHT + 6.0, 10.0);
        if Button::primary("Menu ↵").named("Menu").at(ui, menu).clicked()
            || keys::pressed(ui, Key::Enter)
        {
            shell.back();
        }
        let again = if self.game.deal().daily.is_some() { "Play Solo" } else { "Play again" };
        if Button::new(again).at(ui, layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 0.0)).clicked() {
            shell.back();
            super::open(shell);
        }
    }
}

impl Screen for Outcome {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Game over", "Click a turn for its word's meaning");
        if page.back {
            shell.back();
        }
        let mut body = layout::narrowed(page.body, 1100.0);
        let width = body.width() * 0.36;
        let summary = layout::cut_left(&mut body, width, GAP);
        layout::card(ui, summary, |ui| self.show_summary(ui, shell));
        if let Some(word) = layout::card(ui, body, |ui| turns::compared(ui, &self.game)) {
            self.meaning = Some(Meaning::of(shell, &self.words, &word));
        }
        Meaning::show(&mut self.meaning, ui);
    }
}
