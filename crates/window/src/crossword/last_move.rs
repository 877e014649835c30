//! The strip between the scores and the board of a narrow window, which says what was just played.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use tilery_session::crossword::ScoreSheet;
use tilery_session::wording::short_names;

use super::legible;
use super::scoreboard::{self, Standing};
use crate::theme::{self, TOUCH_TARGET};
use crate::widgets::{label, layout};

const HEIGHT: f32 = 26.0;
/// How much more a tall window gives to the strip and the scores together.
const GROWTH: f32 = 36.0;

/// The least and the most room for the strip with those scores above it.
pub fn heights_with(standings: &[Standing]) -> [f32; 2] {
    let least = scoreboard::strip_height(standings) + HEIGHT;
    [least, least + GROWTH]
}

/// Takes the strip's share off the bottom of that room.
pub fn cut_strip(room: &mut Rect) -> Rect {
    let gap = (12.0 * layout::fraction(room.height(), 80.0, 112.0)).round() + 4.0;
    layout::cut_bottom(room, HEIGHT - 4.0, gap)
}

/// Tells of that `line` of the sheet. Returns true if the player wants its words looked up.
pub fn show(ui: &mut Ui, strip: Rect, sheet: &ScoreSheet, line: Option<usize>) -> bool {
    let (colors, mut room) = (theme::colors(ui.ctx()), strip.shrink2(vec2(6.0, 0.0)));
    let (left, font) = (Align2::LEFT_CENTER, theme::regular(15.0));
    let Some(line) = line.and_then(|line| sheet.lines.get(line)) else {
        label::fitted(ui, room, left, "No moves yet", font, colors.quiet);
        return false;
    };
    let name = &short_names(sheet.names.iter().map(String::as_str))[line.seat.index()];
    let text = legible::turn(name, line);
    if line.play.is_none() {
        label::fitted(ui, room, left, &text, font, colors.text);
        return false;
    }
    let small = theme::regular(13.0);
    let offer = label::fitted(ui, room, Align2::RIGHT_CENTER, "Meaning ›", small, colors.quiet);
    room.max.x = offer.left() - 8.0;
    label::fitted(ui, room, left, &text, font, colors.text);

    // The scores above take no taps, so they lend the height that a finger needs.
    let target = strip.with_min_y(strip.bottom() - TOUCH_TARGET);
    let response = ui.interact(target, ui.unique_id().with("last move"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Look up the last play"));
    response.clicked()
}
