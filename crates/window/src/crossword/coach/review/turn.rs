//! One turn of a review in full, or else each player's summary.

use egui::{Align2, Key, Rect, Ui};
use tilery_crossword::Record;
use tilery_engine::{Verdict, Weighed};
use tilery_session::coach::{Line, Summary, percent};
use tilery_session::wording::count;

use super::{ReviewPanel, color};
use crate::crossword::legible;
use crate::theme;
use crate::widgets::{Cell, Column, Table, keys, label, layout};

const ROW: f32 = 27.0;
/// A shorter card has no room for the headings of its table.
const TALL: f32 = 150.0;

impl ReviewPanel {
    pub(super) fn show_turn(&mut self, ui: &mut Ui, current: usize) {
        let line = &self.lines[current];
        let mut body = ui.available_rect_before_wrap();
        show_title(ui, layout::cut_top(&mut body, 22.0, 2.0), line);
        let has_better = line.better().is_some();
        let rows = 1 + usize::from(has_better);
        let selected = usize::from(self.shows_best && has_better);
        let has_headings = body.height() >= TALL;
        let heading = |text| if has_headings { text } else { "" };
        let columns = [
            Column::left("", 2.0),
            Column::left(heading("Move"), 4.4),
            Column::right(heading("Pts"), 1.3),
            Column::right(heading("Leave"), 2.6),
            Column::right(heading("Wins"), 1.8),
        ];
        let table = Table::new("compared", columns).row_height(ROW).selectable(Some(selected));
        let place = layout::cut_top(&mut body, table.height(rows), 2.0);
        let pointed =
            layout::within(ui, place, |ui| table.show(ui, rows, |at| cells(line, at == 1)));
        layout::within(ui, body, |ui| {
            layout::scrolling(ui, "comment", |ui| {
                let text =
                    line.flag().into_iter().chain([line.comment()]).collect::<Vec<_>>().join(" ");
                label::styled(
                    ui,
                    legible::moves(&text),
                    theme::regular(14.0),
                    theme::colors(ui.ctx()).quiet,
                );
            });
        });
        let is_free = ui.memory(|memory| memory.focused().is_none());
        let keyed = [Key::ArrowUp, Key::ArrowDown]
            .iter()
            .position(|&key| is_free && keys::pressed(ui, key));
        if let Some(at) = pointed.hovered.or(keyed).filter(|&at| has_better && at != selected) {
            self.shows_best = at == 1;
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show_summaries(&self, ui: &mut Ui, record: &Record) {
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

fn show_title(ui: &mut Ui, mut title: Rect, line: &Line) {
    let (font, colors) = (theme::semibold(15.0), theme::colors(ui.ctx()));
    let (mut verdict, losses, ink) =
        (line.verdict_name(), line.losses(), color(line.verdict, colors));
    if line.verdict > Some(Verdict::Best) && !losses.is_empty() {
        verdict = format!("{verdict}: {}", losses.join(", "));
    }
    title.max.x =
        label::fitted(ui, title, Align2::RIGHT_CENTER, &verdict, font.clone(), ink).left() - 8.0;
    let name = format!("Turn {} · {}", line.turn.number, line.player);
    label::fitted(ui, title, Align2::LEFT_CENTER, &name, font, colors.text);
}

/// The move made, or the better one, with its score, leave and win chance.
fn cells(line: &Line, of_better: bool) -> [Cell; 5] {
    let played = line.turn.judgement.as_ref().ok().map(|judgement| &judgement.played);
    let (kind, name, score, weighed) = match line.better().filter(|_| of_better) {
        Some((name, best)) => ("Best", name, best.score, Some(best)),
        None => ("Played", line.played.as_str(), line.score, played),
    };
    let leave = |it: &Weighed| line.turn.view.tiles.alphabet().write_tiles(&it.leave);
    [
        Cell::Quiet(kind.to_owned()),
        Cell::Strong(legible::moves(name)),
        Cell::Plain(score.to_string()),
        Cell::Quiet(weighed.map(leave).unwrap_or_default()),
        Cell::Plain(percent(weighed.map_or(line.turn.win_after(), |it| it.win_chance))),
    ]
}
