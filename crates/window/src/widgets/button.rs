//! Buttons.

use egui::{
    Color32, CursorIcon, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use super::{keys, layout};
use crate::theme::{self, BUTTON_HEIGHT, CONTROL_RADIUS};

const SIDE_PADDING: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Primary,
    Plain,
    Link,
    Glass,
}

#[must_use]
pub struct Button {
    kind: Kind,
    text: String,
    name: Option<String>,
    shortcut: String,
    enabled: bool,
    selected: Option<bool>,
    height: f32,
}

impl Button {
    pub fn new(text: impl Into<String>) -> Self {
        let (kind, text, height) = (Kind::Plain, text.into(), BUTTON_HEIGHT);
        Self {
            kind,
            text,
            name: None,
            shortcut: String::new(),
            enabled: true,
            selected: None,
            height,
        }
    }

    /// The one thing that the screen is for.
    pub fn primary(text: impl Into<String>) -> Self {
        Self { kind: Kind::Primary, ..Self::new(text) }
    }

    /// Just text, until the pointer is on it.
    pub fn link(text: impl Into<String>) -> Self {
        Self { kind: Kind::Link, height: 30.0, ..Self::new(text) }
    }

    /// For the scenery of Bricks, which shows through it.
    pub fn glass(text: impl Into<String>) -> Self {
        Self { kind: Kind::Glass, ..Self::new(text) }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it one of several choices, outlined if it is the chosen one.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// What a screen reader calls it, where the text is not enough.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The key that does the same, which a tooltip names.
    pub fn shortcut(self, key: impl Into<String>) -> Self {
        Self { shortcut: key.into(), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// The width that fits the text.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        let padding = if self.kind == Kind::Link { 8.0 } else { SIDE_PADDING };
        layout::touchable(ui.ctx(), self.text_width(ui) + 2.0 * padding)
    }

    /// Shows it next in the layout, as wide as its text needs.
    pub fn show(self, ui: &mut Ui) -> Response {
        let height = layout::touchable(ui.ctx(), self.height);
        let (_, rect) = ui.allocate_space(vec2(self.natural_width(ui), height));
        self.at(ui, rect)
    }

    /// Shows it next in the layout, across all the width that there is.
    pub fn wide(self, ui: &mut Ui) -> Response {
        let height = layout::touchable(ui.ctx(), self.height);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.at(ui, rect)
    }

    /// Shows it in `rect`. Text that doesn't fit is made smaller.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let enabled = self.enabled && ui.is_enabled();
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let response = ui.interact(rect, id, if enabled { Sense::click() } else { Sense::hover() });
        let name = self.name.as_ref().unwrap_or(&self.text);
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, enabled, selected, name),
            None => WidgetInfo::labeled(Role::Button, enabled, name),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        self.paint(ui, &response, enabled);
        let response = match self.shortcut.as_str() {
            key if key.is_empty() || !keys::are_at_hand(ui.ctx()) => response,
            key => response.on_hover_text(format!("Key: {key}")),
        };
        if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    fn paint(&self, ui: &Ui, response: &Response, enabled: bool) {
        let colors = theme::colors(ui.ctx());
        let lit = enabled && response.hovered();
        let (fill, ink) = match self.kind {
            Kind::Link if lit => (colors.line, colors.text),
            Kind::Link => (Color32::TRANSPARENT, colors.quiet),
            Kind::Glass if lit => (Color32::from_white_alpha(44), theme::DARK.text),
            Kind::Glass if enabled => (Color32::from_white_alpha(18), theme::DARK.text),
            Kind::Glass => (Color32::from_white_alpha(6), theme::DARK.quiet),
            _ if !enabled => (colors.line.gamma_multiply(0.55), colors.quiet),
            Kind::Primary if lit => {
                (theme::ACCENT_FILL.lerp_to_gamma(Color32::WHITE, 0.16), theme::INK)
            }
            Kind::Primary => (theme::ACCENT_FILL, theme::INK),
            Kind::Plain if lit => (colors.hovered(colors.line), colors.text),
            Kind::Plain => (colors.line, colors.text),
        };
        let rect =
            response.rect.shrink(if response.is_pointer_button_down_on() { 1.0 } else { 0.0 });
        let painter = ui.painter();
        painter.rect_filled(rect, CONTROL_RADIUS, fill);
        if self.selected == Some(true) {
            painter.rect_stroke(
                rect,
                CONTROL_RADIUS,
                Stroke::new(2.0, colors.accent),
                StrokeKind::Inside,
            );
        }
        focus_ring(ui, response, CONTROL_RADIUS);

        let mut font = self.font();
        let room = (response.rect.width() - 12.0) / self.text_width(ui);
        font.size = (font.size * room.clamp(0.6, 1.0)).floor();
        painter.text(rect.center(), egui::Align2::CENTER_CENTER, &self.text, font, ink);
    }

    fn font(&self) -> FontId {
        if self.kind == Kind::Link { theme::regular(15.0) } else { theme::semibold(15.0) }
    }

    fn text_width(&self, ui: &Ui) -> f32 {
        ui.painter().layout_no_wrap(self.text.clone(), self.font(), Color32::PLACEHOLDER).size().x
    }
}

/// Outlines a control while the keyboard is on it.
pub(super) fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, theme::colors(ui.ctx()).text);
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            radius + 1.0,
            stroke,
            StrokeKind::Outside,
        );
    }
}
