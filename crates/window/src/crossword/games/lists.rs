//! Games and players' records, as tables in a wide window and as rows of several lines in a narrow one.

use egui::{Align2, CursorIcon, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use tilery_session::crossword::{PlayerRecord, phrases};
use tilery_session::wording::count;

use crate::crossword::legible;
use crate::theme;
use crate::widgets::{Cell, Column, Table, label, layout};

const NARROW_ROW: f32 = 68.0;

/// Shows that many `rows`, each of scores, a state and a date. Returns the one that was clicked.
pub fn show_games(
    ui: &mut Ui,
    rows: usize,
    chosen: usize,
    texts: impl Fn(usize) -> [String; 3],
) -> Option<usize> {
    if !layout::is_narrow(ui.ctx()) {
        let columns = [
            Column::left("Players and scores", 5.0),
            Column::left("State", 2.6),
            Column::right("Played", 0.1).at_least(90.0),
        ];
        let table = Table::new("games", columns).row_height(40.0).selectable(Some(chosen));
        let cells = |row| {
            let [scores, state, date] = texts(row);
            [Cell::Strong(scores), Cell::Plain(state), Cell::Quiet(date)]
        };
        return table.show(ui, rows, cells).clicked;
    }
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = ScrollArea::vertical().id_salt("games").auto_shrink(false);
    list.show_rows(ui, NARROW_ROW, rows, |ui, in_view| {
        reveal_new_choice(ui, chosen, in_view.start);
        for row in in_view {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), NARROW_ROW));
            let (texts, is_chosen) = (texts(row), row == chosen);
            let response = ui.interact(rect, ui.unique_id().with(row), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, is_chosen, texts.join(" "))
            });
            if is_chosen || response.has_focus() {
                ui.painter().rect_filled(rect, 9.0, theme::colors(ui.ctx()).line);
            }
            if response.gained_focus() {
                ui.scroll_to_rect(rect.expand2(vec2(0.0, NARROW_ROW)), None);
            }
            paint_game(ui, rect, &texts);
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                clicked = Some(row);
            }
        }
    });
    clicked
}

/// Scrolls to the `chosen` row when the arrow keys change it. `ui` starts at the row `first`.
fn reveal_new_choice(ui: &Ui, chosen: usize, first: usize) {
    let id = Id::unique("chosen game");
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), chosen)) != chosen {
        let top = ui.max_rect().top() + (chosen as f32 - first as f32) * NARROW_ROW;
        ui.scroll_to_rect(ui.max_rect().with_min_y(top).with_max_y(top + NARROW_ROW), None);
    }
}

fn paint_game(ui: &mut Ui, row: Rect, [scores, state, date]: &[String; 3]) {
    let (colors, mut upper) = (theme::colors(ui.ctx()), row.shrink2(vec2(10.0, 6.0)));
    let mut lower = layout::cut_bottom(&mut upper, 22.0, 0.0);
    label::fitted(ui, upper, Align2::LEFT_CENTER, scores, theme::semibold(16.0), colors.text);
    let font = theme::regular(14.0);
    let date = label::fitted(ui, lower, Align2::RIGHT_CENTER, date, font.clone(), colors.quiet);
    lower.max.x = date.left() - 8.0;
    label::fitted(ui, lower, Align2::LEFT_CENTER, state, font, colors.quiet);
}

pub fn show_records(ui: &mut Ui, records: &[PlayerRecord]) {
    if records.is_empty() {
        let how = "Finish a game to see each player's wins, average and best play.";
        return label::empty(ui, "No records yet", how);
    }
    if layout::is_narrow(ui.ctx()) {
        return layout::scrolling(ui, "records", |ui| {
            for record in records {
                show_record(ui, record);
            }
        });
    }
    let columns = [
        Column::left("Player", 3.0),
        Column::right("Games", 1.0),
        Column::right("Won", 1.0),
        Column::right("Drawn", 1.0),
        Column::right("Lost", 1.0),
        Column::right("Average", 1.4),
        Column::right("Best play", 2.8),
    ];
    Table::new("records", columns).row_height(40.0).show(ui, records.len(), |row| {
        let [name, games, won, drawn, lost, average, best] = phrases::record(&records[row]);
        let plain = Cell::Plain;
        [
            Cell::Strong(name),
            plain(games),
            plain(won),
            plain(drawn),
            plain(lost),
            plain(average),
            plain(legible::word(&best)),
        ]
    });
}

fn show_record(ui: &mut Ui, record: &PlayerRecord) {
    let [name, _, won, drawn, lost, average, best] = phrases::record(record);
    ui.spacing_mut().item_spacing.y = 2.0;
    label::strong(ui, name);
    let games = count(record.games, "game");
    label::quiet(ui, format!("{games}: {won} won, {drawn} drawn, {lost} lost"));
    let best =
        if best.is_empty() { best } else { format!(" · best play {}", legible::word(&best)) };
    label::quiet(ui, format!("Average {average}{best}"));
    ui.add_space(14.0);
}
