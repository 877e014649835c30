//! The end of a game of Solo.

use egui::{Key, ProgressBar, Ui};
use tilery_session::solo::{Snapshot, Summary};
use tilery_session::wording;

use super::turns;
use crate::theme::{self, BUTTON_HEIGHT, GAP};
use crate::widgets::{Button, header, keys, label, layout};
use crate::words::Meaning;
use crate::{Screen, Shell};

pub struct GameOver {
    game: Snapshot,
    summary: Summary,
    is_best: bool,
    meaning: Option<Meaning>,
}

impl GameOver {
    /// The screen for `game`, if that is over.
    pub fn of(game: &Snapshot, shell: &mut Shell) -> Option<Self> {
        let mut summary = game.summary.clone()?;
        let statistics = shell.services.solo.statistics();
        if game.daily.is_some()
            && let Some(days) = shell.report(statistics.streak())
        {
            summary.sentences.push(wording::solo::streak(days) + " There is a new game tomorrow.");
        }
        let is_best = shell.report(statistics.is_best(game.score)).unwrap_or(false);
        Some(Self { game: game.clone(), summary, is_best, meaning: None })
    }

    fn show_summary(&self, ui: &mut Ui, shell: &mut Shell) {
        let colors = theme::colors(ui.ctx());
        let mut foot = ui.max_rect();
        label::caption(ui, "Final score");
        label::styled(ui, wording::thousands(self.game.score), theme::bold(72.0), colors.text);
        if self.is_best {
            label::styled(ui, "Your best score", theme::semibold(17.0), colors.accent);
        }
        for line in &self.summary.sentences {
            label::body(ui, line);
        }
        if let Some(percent) = self.summary.percent_found {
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
        let again = if self.game.daily.is_some() { "Play Solo" } else { "Play again" };
        if Button::new(again).at(ui, layout::cut_bottom(&mut foot, BUTTON_HEIGHT, 0.0)).clicked() {
            shell.back();
            super::open(shell);
        }
    }
}

impl Screen for GameOver {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "Game over", "Click a turn for its word's meaning");
        if page.back {
            shell.back();
        }
        let mut body = layout::narrowed(page.body, 1100.0);
        let width = body.width() * 0.36;
        let summary = layout::cut_left(&mut body, width, GAP);
        layout::card(ui, summary, |ui| self.show_summary(ui, shell));
        if let Some(word) = layout::card(ui, body, |ui| turns::compared(ui, &self.summary.turns)) {
            self.meaning =
                Some(Meaning::of(shell, &self.game.word_list, self.game.alphabet(), &word));
        }
        Meaning::show(&mut self.meaning, ui);
    }
}
