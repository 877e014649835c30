//! A set's levels, as pictures to choose from.

use std::collections::BTreeMap;

use egui::{Align2, Color32, ScrollArea, Ui, UiBuilder, vec2};
use tilery_bricks::LevelSet;
use tilery_session::bricks::{Best, OpenLevels};
use tilery_session::wording::thousands;

use super::editor::Editor;
use super::tally::{minutes, small_stars};
use super::{level_title, wall};
use crate::widgets::{Button, label, layout};
use crate::{Shell, theme};

/// A tile's least width, and its height.
const TILE: (f32, f32) = (195.0, 156.0);
const NARROW_TILE: (f32, f32) = (140.0, 124.0);
const GAP: f32 = 10.0;

/// Fills `ui` with the levels, and returns the index of one that was chosen.
pub fn show(
    ui: &mut Ui,
    shell: &mut Shell,
    set: &LevelSet,
    open: &OpenLevels,
    bests: &BTreeMap<usize, Best>,
) -> Option<usize> {
    let (width, height) = if layout::is_narrow(ui.ctx()) { NARROW_TILE } else { TILE };
    let across = ((ui.available_width() / (width + GAP)) as usize).max(1);
    let (area, total) = (ScrollArea::vertical().id_salt(set.name()), set.levels().len());
    let mut chosen = None;
    area.auto_shrink(false).show_rows(ui, height, total.div_ceil(across), |ui, rows| {
        for row in rows {
            let (_, strip) = ui.allocate_space(vec2(ui.available_width(), height));
            for (index, tile) in (row * across..total).zip(layout::columns(strip, across, GAP)) {
                let mut tile = ui.new_child(UiBuilder::new().id_salt(index).max_rect(tile));
                if level_tile(&mut tile, shell, set, index, open.contains(index), bests.get(&index))
                {
                    chosen = Some(index);
                }
            }
        }
    });
    chosen
}

/// Fills `ui` with a level's picture and name, and returns whether it was chosen.
fn level_tile(
    ui: &mut Ui,
    shell: &mut Shell,
    set: &LevelSet,
    index: usize,
    is_open: bool,
    best: Option<&Best>,
) -> bool {
    let (colors, level, tile) = (theme::colors(ui.ctx()), &set.levels()[index], ui.max_rect());
    let is_secret = level.hidden && !is_open;
    let name = if is_secret { "Hidden".to_owned() } else { level_title(set, index) };
    let button = Button::new("").named(format!("Level {}: {name}", index + 1)).enabled(is_open);
    let chosen = button.at(ui, tile).clicked();

    let mut picture = tile.shrink(6.0);
    let is_long = label::width(ui, &name, theme::semibold(14.0)) > picture.width();
    let mut caption = layout::cut_bottom(&mut picture, if is_long { 46.0 } else { 26.0 }, 4.0)
        .shrink2(vec2(4.0, 0.0));
    ui.painter().rect_filled(picture, 6.0, colors.well);
    if !is_secret {
        wall::preview(ui.painter(), picture.shrink(5.0), level, if is_open { 1.0 } else { 0.25 });
    }
    if let Some(best) = best {
        let mut foot = layout::cut_bottom(&mut picture, 22.0, 0.0);
        ui.painter().rect_filled(foot, 6.0, Color32::from_black_alpha(190));
        small_stars(ui.painter(), layout::cut_left(&mut foot, 46.0, 0.0).shrink(2.0), best.stars);
        let record = format!("{} · {} ", thousands(best.score), minutes(best.seconds));
        label::fitted(
            ui,
            foot,
            Align2::RIGHT_CENTER,
            &record,
            theme::regular(13.0),
            theme::DARK.text,
        );
    }
    // The editor needs a wide window.
    if is_open && !layout::is_narrow(ui.ctx()) {
        let edit = Button::link("Edit").named(format!("Edit level {}", index + 1));
        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(44.0, 26.0), caption);
        caption.max.x = corner.left();
        if edit.at(ui, corner.translate(vec2(4.0, 0.0))).clicked() {
            Editor::open_listed(shell, set, level);
        }
    } else if !is_open {
        let (middle, font) = (Align2::CENTER_BOTTOM, theme::semibold(13.0));
        let why = if is_secret { "Win to open" } else { "Not reached" };
        label::fitted(ui, picture.shrink(6.0), middle, why, font, colors.quiet);
    }
    let (text, ink) =
        (format!("{}  {name}", index + 1), if is_open { colors.text } else { colors.quiet });
    label::fitted(ui, caption, Align2::LEFT_CENTER, &text, theme::semibold(14.0), ink);
    chosen
}
