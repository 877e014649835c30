//! What all charts have in common.

use egui::Ui;
use egui_plot::{GridMark, Plot};

use super::layout;
use crate::theme;

/// A chart that stands still, with whole numbers on its axes.
pub fn plot<'a>(ui: &Ui, name: &str) -> Plot<'a> {
    Plot::new(name)
        .grid_color(theme::colors(ui.ctx()).line)
        .x_grid_spacer(|grid| round_marks(grid.bounds))
        .y_grid_spacer(|grid| round_marks(grid.bounds))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_grid([false, true])
        .show_x(false)
        .show_y(false)
        .y_axis_min_width(if layout::is_narrow(ui.ctx()) { 16.0 } else { 30.0 })
        .x_axis_formatter(|mark, _| mark.value.to_string())
        .y_axis_formatter(|mark, _| format!("{} ", mark.value))
}

/// About six marks at round whole numbers.
fn round_marks((low, high): (f64, f64)) -> Vec<GridMark> {
    let steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let step = steps.into_iter().find(|step| step * 8.0 >= high - low).unwrap_or(f64::MAX);
    let marks = (low / step).ceil() as i32..=(high / step).floor() as i32;
    // A mark's step size decides only how strongly it is drawn.
    marks.map(|mark| GridMark { value: f64::from(mark) * step, step_size: high - low }).collect()
}
