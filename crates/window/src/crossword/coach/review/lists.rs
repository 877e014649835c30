//! The turns of a review as lists: the costliest, and all of them.

use egui::{Align2, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use tilery_crossword::Record;
use tilery_engine::Verdict;
use tilery_session::coach::{COSTLIEST, Line};

use super::{ReviewPanel, color};
use crate::crossword::coach::PracticeScreen;
use crate::crossword::legible;
use crate::widgets::{Button, Cell, Column, Table, input, label, layout};
use crate::{Shell, theme};

impl ReviewPanel {
    pub(super) fn show_player_menu(&mut self, ui: &mut Ui, place: Rect) {
        let named = self.names.iter().enumerate().map(|(at, name)| (Some(at), name.clone()));
        let players: Vec<_> = [(None, "Everyone".to_owned())].into_iter().chain(named).collect();
        layout::within(ui, place, |ui| {
            ui.spacing_mut().button_padding.y = 4.0;
            input::menu(ui, "Whose turns", place.width(), &mut self.player, &players)
        });
    }

    pub(super) fn show_costliest(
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
            let mut puzzles: Vec<_> =
                players.flat_map(|player| review.puzzles(record, player)).collect();
            // They are to be judged by the list that found them.
            for puzzle in &mut puzzles {
                puzzle.position.words = Some(self.engine.words().name().to_owned());
            }
            let add = |puzzle| shell.store.add_crossword_puzzle(puzzle).map(drop);
            if shell.report(puzzles.iter().rev().try_for_each(add)).is_some() {
                PracticeScreen::open(shell);
            }
        }
        clicked
    }

    pub(super) fn show_all(&self, ui: &mut Ui, current: Option<usize>) -> Option<usize> {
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
                Cell::Plain(format!("{}{flag}", legible::moves(&line.played))),
                Cell::Quiet(legible::moves(&best.unwrap_or_default())),
                Cell::Plain(line.points_lost().unwrap_or_default()),
                Cell::Colored(line.verdict_name(), color(line.verdict, colors)),
            ]
        });
        pointed.clicked.map(|row| shown[row])
    }
}

/// One of the costliest turns, with its reason. Returns true if it was clicked.
fn costly_turn(ui: &mut Ui, line: &Line, is_current: bool) -> bool {
    let colors = theme::colors(ui.ctx());
    let (width, comment) = (ui.available_width(), legible::moves(&line.comment()));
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
    let (font, ink) = (theme::semibold(14.0), color(line.verdict, colors));
    if let Some(lost) = line.losses().first() {
        let lost = label::fitted(ui, title, Align2::RIGHT_CENTER, lost, font.clone(), ink);
        title.max.x = lost.left() - 8.0;
    }
    label::fitted(ui, title, Align2::LEFT_CENTER, &line.heading(), font, colors.text);
    ui.painter().galley(inner.min, reason, colors.quiet);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
