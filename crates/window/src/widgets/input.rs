//! Controls that edit a value. Each returns true when the player changed it.

use std::ops::RangeInclusive;

use egui::style::ScrollAnimation;
use egui::{
    Align, Align2, ComboBox, Context, CursorIcon, DragValue, Layout, Rect, Response, Role,
    ScrollArea, Sense, Slider, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, lerp, pos2, remap_clamp,
    vec2,
};

use super::button::focus_ring;
use super::{Button, label, layout};
use crate::theme::{self, TEXT_SIZE, TOUCH_TARGET};

pub const HEIGHT: f32 = 36.0;
/// The least room for a number in a narrow layout: three touch targets.
pub const NARROW_NUMBER: Vec2 = vec2(136.0, TOUCH_TARGET);
/// Room for two small lines, which a long name of a word list needs in a narrow menu.
const MENU_TEXT_HEIGHT: f32 = 28.0;

/// The height of a control, which is more in a narrow layout.
pub fn height(ctx: &Context) -> f32 {
    layout::touchable(ctx, HEIGHT)
}

/// Takes the next row of the layout, as high as a control.
pub fn row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height(ui.ctx()))).1
}

/// A setting's name at the left, and its control at the right.
pub fn setting<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), height(ui.ctx()));
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        // A menu grows with its text, and must stop short of the name.
        let mut room = ui.max_rect();
        let name_width = label::width(ui, name, theme::regular(TEXT_SIZE));
        layout::cut_left(&mut room, name_width, ui.spacing().item_spacing.x);
        let shown = ui.scope_builder(UiBuilder::new().max_rect(room), control).inner;
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| label::body(ui, name));
        shown
    });
    row.inner
}

/// A whole row that switches something on or off.
pub fn switch(ui: &mut Ui, name: &str, on: &mut bool) -> bool {
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height(ui.ctx())), Sense::click());
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, name));

    let (colors, painter) = (theme::colors(ui.ctx()), ui.painter());
    let text = label::fit(ui, row.size() - vec2(54.0, 0.0), name, theme::regular(TEXT_SIZE));
    painter.galley(row.left_center() - vec2(0.0, text.size().y / 2.0), text, colors.text);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(46.0, 26.0), row);
    let along = ui.ctx().animate_bool_responsive(response.id, *on);
    painter.rect_filled(track, 13.0, colors.line.lerp_to_gamma(theme::ACCENT_FILL, along));
    let knob = pos2(lerp(track.left() + 13.0..=track.right() - 13.0, along), track.center().y);
    painter.circle_filled(knob, 9.0, colors.quiet.lerp_to_gamma(theme::INK, along));
    focus_ring(ui, &response.clone().with_new_rect(track), 13.0);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// A row of buttons across `ui`, of which one is chosen.
pub fn choice<T: PartialEq + Copy>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let height = layout::touchable(ui.ctx(), HEIGHT + 4.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let before = *chosen;
    for (&(option, text), rect) in options.iter().zip(layout::columns(row, options.len(), 8.0)) {
        if Button::new(text).selected(option == before).at(ui, rect).clicked() {
            *chosen = option;
        }
    }
    *chosen != before
}

/// A drop-down list, for more options than a row holds.
pub fn menu<T: PartialEq + Clone>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    chosen: &mut T,
    options: &[(T, String)],
) -> bool {
    let shown = options.iter().find(|(option, _)| option == chosen).map_or("", |(_, text)| text);
    let spacing = ui.spacing();
    let beside_text = 2.0 * spacing.button_padding.x + spacing.icon_spacing + spacing.icon_width;
    let room = vec2(ui.available_width() - beside_text, MENU_TEXT_HEIGHT);
    let shown = label::fit(ui, room, shown, theme::regular(TEXT_SIZE));
    let before = chosen.clone();
    let list = ComboBox::from_id_salt(name).width(width).truncate().selected_text(shown);
    let least_height = layout::touchable(ui.ctx(), ui.spacing().interact_size.y);
    let usual_height = std::mem::replace(&mut ui.spacing_mut().interact_size.y, least_height);
    let entries = |ui: &mut Ui| {
        // A list that is open as the window narrows would keep its width.
        ui.set_max_width(ui.available_width().min(ui.ctx().content_rect().width() - 36.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = least_height;
        for (option, text) in options {
            let room = vec2(ui.ctx().content_rect().width() - 60.0, least_height);
            let text = label::fit(ui, room, text, theme::regular(TEXT_SIZE));
            ui.selectable_value(chosen, option.clone(), text);
        }
    };
    // Its id owes nothing to the layout around it, so it stays open while a phone is turned.
    let scope = UiBuilder::new().scope_id(ui.layer_id().id.with(("menu", name)));
    let shown = ui.scope_builder(scope, |ui| list.show_ui(ui, entries)).inner;
    ui.spacing_mut().interact_size.y = usual_height;
    shown.response.accessible_name(name);
    *chosen != before
}

/// Titles along a line, of which one is underlined. In a narrow layout they share all its width.
pub fn tabs<T: PartialEq + Copy>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let (colors, font) = (theme::colors(ui.ctx()), theme::semibold(15.0));
    let before = *chosen;
    let widths = options.iter().map(|(_, text)| label::width(ui, text, font.clone()));
    let spare = (ui.available_width() - widths.sum::<f32>()) / options.len() as f32;
    let (padding, gap) = if layout::is_narrow(ui.ctx()) { (spare, 0.0) } else { (0.0, 26.0) };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        for &(option, text) in options {
            let title = ui.painter().layout_no_wrap(text.into(), font.clone(), colors.text);
            let size = vec2(title.size().x + padding, layout::touchable(ui.ctx(), 30.0));
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, option == before, text));
            let color =
                if option == before || response.hovered() { colors.text } else { colors.quiet };
            let corner = rect.center() - title.size() / 2.0 - vec2(0.0, 3.0);
            ui.painter().galley_with_override_text_color(corner, title, color);
            if option == before {
                ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 3.0), 1.0, colors.accent);
            }
            focus_ring(ui, &response.clone().with_new_rect(rect.expand2(vec2(5.0, 0.0))), 5.0);
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                *chosen = option;
            }
        }
    });
    *chosen != before
}

/// A line of text across `ui`, of at most `limit` characters. `name` is also its hint while empty.
pub fn text(ui: &mut Ui, name: &str, value: &mut String, limit: usize) -> Response {
    let field = TextEdit::singleline(value).hint_text(name.to_owned()).char_limit(limit);
    let field = field.margin(vec2(12.0, 8.0)).align(Align2::LEFT_CENTER);
    ui.add_sized(vec2(ui.available_width(), height(ui.ctx())), field).accessible_name(name)
}

/// Several lines of text across `ui`, which scroll once there are many.
pub fn paragraph(ui: &mut Ui, name: &str, value: &mut String, limit: usize) -> Response {
    let field = TextEdit::multiline(value).hint_text(name.to_owned()).char_limit(limit);
    let field = field.margin(vec2(12.0, 8.0)).desired_rows(5).desired_width(f32::INFINITY);
    ScrollArea::vertical()
        .max_height(220.0)
        .show(ui, |ui| ui.add(field))
        .inner
        .accessible_name(name)
}

/// Whether Enter was just pressed in a text field.
pub fn entered(field: &Response) -> bool {
    field.lost_focus()
        && field.ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Enter))
}

/// A number in `rect`, between a minus and a plus. It can be typed or dragged too.
pub fn number_at(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
) -> bool {
    let before = *value;
    let mut middle = rect;
    ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, theme::colors(ui.ctx()).well);
    let side = layout::touchable(ui.ctx(), rect.height().min(rect.width() * 0.27));
    let ends =
        [layout::cut_left(&mut middle, side, 2.0), layout::cut_right(&mut middle, side, 2.0)];
    for (end, (sign, verb, step)) in ends.into_iter().zip([("−", "Lower", -1), ("+", "Raise", 1)])
    {
        let next = value.checked_add_signed(step).filter(|next| range.contains(next));
        // The field between them takes the arrow keys, so Tab need not stop on these.
        let response = ui.interact(end, ui.unique_id().with((name, step)), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, next.is_some(), format!("{verb} {name}"))
        });
        let colors = theme::colors(ui.ctx());
        if response.hovered() && next.is_some() {
            ui.painter().rect_filled(end, theme::CONTROL_RADIUS, colors.line);
        }
        let ink = if next.is_some() { colors.quiet } else { colors.line };
        ui.painter().text(end.center(), Align2::CENTER_CENTER, sign, theme::semibold(17.0), ink);
        if let Some(next) = next
            && response.clicked()
        {
            *value = next;
        }
    }
    layout::within(ui, middle, |ui| {
        ui.spacing_mut().button_padding = vec2(2.0, 0.0);
        ui.spacing_mut().interact_size = middle.size();
        let resting = &mut ui.visuals_mut().widgets.inactive;
        (resting.weak_bg_fill, resting.bg_stroke.color) = Default::default();
        // A finger that lands here on its way down a list means to scroll, not to change the number.
        let is_touched = ui.input(egui::InputState::any_touches);
        let speed = if is_touched { 0.0 } else { 0.08 };
        let field = DragValue::new(value).range(range).speed(speed).update_while_editing(true);
        let field = ui.add_sized(middle.size(), field).accessible_name(name);
        if is_touched && field.dragged() {
            ui.scroll_with_delta_animation(field.drag_delta(), ScrollAnimation::none());
        }
    });
    *value != before
}

/// A whole number on a rail that fills `rect`.
pub fn slider(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
) -> bool {
    layout::within(ui, rect, |ui| {
        ui.spacing_mut().slider_width = rect.width();
        ui.spacing_mut().interact_size.y =
            layout::touchable(ui.ctx(), ui.spacing().interact_size.y);
        ui.visuals_mut().selection.bg_fill = theme::ACCENT_FILL;
        let (before, ends) = (*value, *range.start() as f32..=*range.end() as f32);
        let slider = Slider::new(value, range).step_by(1.0).show_value(false).trailing_fill(true);
        let response = ui.horizontal_centered(|ui| ui.add(slider).accessible_name(name)).inner;
        if let Some(x) = quick_tap(&response) {
            let rail = response.rect.x_range().shrink(response.rect.height() / 3.0);
            *value = remap_clamp(x, rail, ends).round() as u32;
        }
        *value != before
    })
}

/// Where a click fell that began and ended within this frame, as a touchpad's can. egui's slider
/// senses only drags, and misses it.
fn quick_tap(response: &Response) -> Option<f32> {
    let pointer = response.ctx.input(|input| input.pointer.clone());
    let is_quick = pointer.primary_pressed() && pointer.primary_clicked();
    let is_here = response.enabled() && response.contains_pointer();
    pointer.interact_pos().filter(|_| is_quick && is_here).map(|pos| pos.x)
}

/// A [number](number_at) next in the layout.
pub fn number(ui: &mut Ui, name: &str, value: &mut u32, range: RangeInclusive<u32>) -> bool {
    let size = if layout::is_narrow(ui.ctx()) { NARROW_NUMBER } else { vec2(128.0, 32.0) };
    let (_, rect) = ui.allocate_space(size);
    number_at(ui, rect, name, value, range)
}
