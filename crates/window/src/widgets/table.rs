//! Rows under headings. Only the rows in view are laid out, so there can be any number.

use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo,
    vec2,
};

use super::button::focus_ring;
use super::{label, layout};
use crate::theme::{self, Colors};

const INSET: f32 = 8.0;
const HEADINGS_HEIGHT: f32 = 28.0;
const HEADINGS_GAP: f32 = 4.0;
const NOTE_HEIGHT: f32 = 20.0;

pub struct Column {
    heading: &'static str,
    /// Its share of the width that the columns leave over.
    share: f32,
    /// The width that it has besides.
    points: f32,
    align: Align,
    wide_only: bool,
}

impl Column {
    pub const fn left(heading: &'static str, share: f32) -> Self {
        Self { heading, share, points: 0.0, align: Align::Min, wide_only: false }
    }

    pub const fn right(heading: &'static str, share: f32) -> Self {
        Self { align: Align::Max, ..Self::left(heading, share) }
    }

    /// Keeps room for text of that width, however narrow the table is.
    pub const fn at_least(self, width: f32) -> Self {
        Self { points: width + INSET, ..self }
    }

    /// Leaves it out of a narrow layout.
    pub const fn wide_only(self) -> Self {
        Self { wide_only: true, ..self }
    }

    fn has_room(&self) -> bool {
        self.share + self.points > 0.0
    }
}

pub enum Cell {
    Strong(String),
    Plain(String),
    Quiet(String),
    Colored(String, Color32),
    /// Gives its room to the cell before it.
    Merged,
}

impl Cell {
    fn styled(&self, colors: &Colors) -> (&str, FontId, Color32) {
        match self {
            Self::Strong(text) => (text, theme::semibold(16.0), colors.text),
            Self::Plain(text) => (text, theme::regular(16.0), colors.text),
            Self::Quiet(text) => (text, theme::regular(15.0), colors.quiet),
            Self::Colored(text, color) => (text, theme::semibold(16.0), *color),
            Self::Merged => ("", theme::regular(15.0), colors.quiet),
        }
    }
}

/// The rows that the player is pointing at or has just chosen.
#[derive(Default)]
pub struct Pointed {
    /// Under the pointer, or with the keyboard's focus.
    pub hovered: Option<usize>,
    pub clicked: Option<usize>,
}

#[must_use]
pub struct Table<'a, const N: usize> {
    name: &'a str,
    columns: [Column; N],
    row_height: f32,
    selectable: bool,
    selected: Option<usize>,
    follow_end: bool,
    follows_selection: bool,
    note: Option<&'a dyn Fn(usize) -> String>,
    is_note_narrow_only: bool,
}

impl<'a, const N: usize> Table<'a, N> {
    /// With all headings empty, there is no row of headings.
    pub fn new(name: &'a str, columns: [Column; N]) -> Self {
        Self {
            name,
            columns,
            row_height: 34.0,
            selectable: false,
            selected: None,
            follow_end: false,
            follows_selection: true,
            note: None,
            is_note_narrow_only: false,
        }
    }

    /// Lets rows be clicked, and marks the `selected` one.
    pub fn selectable(self, selected: Option<usize>) -> Self {
        Self { selectable: true, selected, ..self }
    }

    pub fn row_height(self, row_height: f32) -> Self {
        Self { row_height, ..self }
    }

    /// Keeps the last row in view as rows are added.
    pub fn follow_end(self) -> Self {
        Self { follow_end: true, ..self }
    }

    /// Leaves the scrolling to the player, wherever the selected row goes.
    pub fn stay_put(self) -> Self {
        Self { follows_selection: false, ..self }
    }

    /// Gives each row of a narrow layout a second line, for what the wide-only columns would say.
    pub fn narrow_note(self, note: &'a dyn Fn(usize) -> String) -> Self {
        Self { is_note_narrow_only: true, ..self.with_note(note) }
    }

    /// Gives each row a second line, in any layout.
    pub fn with_note(self, note: &'a dyn Fn(usize) -> String) -> Self {
        Self { note: Some(note), ..self }
    }

    /// The height that shows `count` rows without scrolling.
    pub fn height(&self, count: usize) -> f32 {
        let headings = if self.has_headings() { HEADINGS_HEIGHT + HEADINGS_GAP } else { 0.0 };
        headings + self.row_height * count as f32
    }

    fn has_headings(&self) -> bool {
        self.columns.iter().any(|column| !column.heading.is_empty())
    }

    /// Fills what is left of `ui` with `count` rows.
    pub fn show(
        mut self,
        ui: &mut Ui,
        count: usize,
        mut row: impl FnMut(usize) -> [Cell; N],
    ) -> Pointed {
        let is_narrow = layout::is_narrow(ui.ctx());
        self.note = self.note.filter(|_| is_narrow || !self.is_note_narrow_only);
        if self.note.is_some() {
            self.row_height += NOTE_HEIGHT;
        }
        if is_narrow {
            self.adapt_to_narrow();
        }
        let colors = theme::colors(ui.ctx());
        let mut body = ui.available_rect_before_wrap().expand2(vec2(INSET, 0.0));
        if self.has_headings() {
            let mut headings = layout::cut_top(&mut body, HEADINGS_HEIGHT, HEADINGS_GAP);
            ui.painter().hline(
                headings.x_range().shrink(INSET),
                headings.bottom(),
                (1.0, colors.line),
            );
            if count as f32 * self.row_height > body.height() {
                headings.max.x -= ui.spacing().scroll.allocated_width();
            }
            for (column, rect, anchor) in self.cells(headings) {
                let heading = column.heading.to_uppercase();
                label::fitted(ui, rect, anchor, &heading, theme::semibold(12.0), colors.quiet);
            }
        }
        let mut pointed = Pointed::default();
        layout::within(ui, body, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical()
                .id_salt(self.name)
                .auto_shrink(false)
                .min_scrolled_height(0.0);
            area.stick_to_bottom(self.follow_end).show_rows(
                ui,
                self.row_height,
                count,
                |ui, in_view| {
                    self.reveal_new_selection(ui, in_view.start);
                    for index in in_view {
                        ui.push_id((self.name, index), |ui| {
                            self.show_row(ui, index, &row(index), &mut pointed)
                        });
                    }
                },
            );
        });
        pointed
    }

    fn adapt_to_narrow(&mut self) {
        if self.selectable {
            self.row_height = self.row_height.max(theme::TOUCH_TARGET);
        }
        for column in self.columns.iter_mut().filter(|column| column.wide_only) {
            *column = Column::left("", 0.0);
        }
    }

    /// Scrolls to the selected row when it changes. `ui` starts at the row `first`.
    fn reveal_new_selection(&self, ui: &Ui, first: usize) {
        let id = Id::unique((self.name, "selection"));
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), self.selected));
        if let Some(row) =
            self.selected.filter(|_| self.follows_selection && before != self.selected)
        {
            let top = ui.max_rect().top() + (row as f32 - first as f32) * self.row_height;
            ui.scroll_to_rect(
                ui.max_rect().with_min_y(top).with_max_y(top + self.row_height),
                None,
            );
        }
    }

    fn show_row(&self, ui: &mut Ui, index: usize, cells: &[Cell; N], pointed: &mut Pointed) {
        let colors = theme::colors(ui.ctx());
        let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), self.row_height));
        let selected = self.selected == Some(index);
        if self.selectable {
            let response = ui.interact(rect, ui.scope_id().with("row"), Sense::click());
            let texts = cells.iter().map(|cell| cell.styled(colors).0);
            let name = texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ");
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, &name));
            if response.hovered() || response.has_focus() {
                pointed.hovered = Some(index);
            }
            if selected || pointed.hovered == Some(index) {
                ui.painter().rect_filled(
                    rect,
                    7.0,
                    colors.line.gamma_multiply(if selected { 1.0 } else { 0.5 }),
                );
            }
            if response.gained_focus() {
                ui.scroll_to_rect(rect.expand2(vec2(0.0, self.row_height)), None);
            }
            focus_ring(ui, &response.clone().with_new_rect(rect.shrink(3.0)), 5.0);
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                pointed.clicked = Some(index);
            }
        }
        if let Some(note) = self.note {
            let under = layout::cut_bottom(&mut rect, NOTE_HEIGHT, 0.0).shrink2(vec2(INSET, 0.0));
            let (text, font) = (note(index), theme::regular(13.0));
            label::fitted(
                ui,
                under.translate(vec2(0.0, -6.0)),
                Align2::LEFT_CENTER,
                &text,
                font,
                colors.quiet,
            );
        }
        let places = cells.iter().zip(self.cells(rect));
        let mut places = places.filter(|(_, (column, ..))| column.has_room()).peekable();
        while let Some((cell, (_, mut rect, anchor))) = places.next() {
            while let Some((_, (_, more, _))) = places.next_if(|(it, _)| matches!(it, Cell::Merged))
            {
                rect = rect.union(more);
            }
            let (text, font, color) = cell.styled(colors);
            label::fitted(ui, rect, anchor, text, font, color);
        }
    }

    fn cells(&self, row: Rect) -> impl Iterator<Item = (&Column, Rect, Align2)> {
        let mut rest = row.shrink2(vec2(INSET / 2.0, 0.0));
        let spare = rest.width() - self.columns.iter().map(|column| column.points).sum::<f32>();
        let unit = spare / self.columns.iter().map(|column| column.share).sum::<f32>();
        self.columns.iter().map(move |column| {
            let rect = layout::cut_left(&mut rest, column.points + unit * column.share, 0.0);
            (column, rect.shrink2(vec2(INSET / 2.0, 0.0)), Align2([column.align, Align::Center]))
        })
    }
}
