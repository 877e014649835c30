//! Draws a QR code.

use egui::{Color32, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use tilery_session::crossword::shared::Code;

/// The light cells around it that a reader needs.
const MARGIN: usize = 4;

/// As large as fits in `room` with whole pixels for its cells, and dark on light in both themes.
pub fn show(ui: &mut Ui, room: Rect, code: &Code, name: &str) {
    let (scale, cells) = (ui.pixels_per_point(), (code.side + 2 * MARGIN) as f32);
    let cell = (room.size().min_elem() * scale / cells).floor().max(1.0) / scale;
    let corner = ((room.center() - Vec2::splat(cell * cells / 2.0)) * scale).round() / scale;
    let whole = Rect::from_min_size(corner, Vec2::splat(cell * cells));
    // Codes differ in their number of cells, but their cards should not.
    let paper = Rect::from_center_size(whole.center(), Vec2::splat(room.size().min_elem()));
    ui.painter().rect_filled(paper, 2.0 * cell, Color32::WHITE);
    // A mesh has no soft edges, which would show as lines between the cells.
    let mut mesh = Mesh::default();
    for at in (0..code.is_dark.len()).filter(|&at| code.is_dark[at]) {
        let place = vec2((at % code.side + MARGIN) as f32, (at / code.side + MARGIN) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(corner + cell * place, Vec2::splat(cell)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
    ui.interact(whole, ui.unique_id().with("code"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("QR code for {name}")));
}
