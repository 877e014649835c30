//! The charts of Solo's statistics.

use egui::{Color32, TextStyle, Ui};
use egui_plot::{Bar, BarChart, GridMark, Line, Plot, PlotPoint, PlotPoints, Points};
use tilery_session::solo::{Score, oldest_first};
use tilery_solo::LetterUse;

use crate::theme;
use crate::widgets::layout;

/// More dots than this would hide the line.
const MOST_DOTS: usize = 80;

fn plot<'a>(ui: &Ui, name: &str) -> Plot<'a> {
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
        .include_y(0.0)
        .y_axis_min_width(if layout::is_narrow(ui.ctx()) { 16.0 } else { 30.0 })
        .x_axis_formatter(|mark, _| mark.value.to_string())
        .y_axis_formatter(|mark, _| format!("{} ", mark.value))
}

/// About six marks at round whole numbers.
fn round_marks((low, high): (f64, f64)) -> Vec<GridMark> {
    let steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let step = steps.into_iter().find(|step| step * 8.0 >= high - low).unwrap_or(f64::MAX);
    let marks = (low / step).ceil().max(0.0) as u32..=(high / step) as u32;
    // A mark's step size decides only how strongly it is drawn.
    marks.map(|mark| GridMark { value: f64::from(mark) * step, step_size: high - low }).collect()
}

/// Each game's score against its number, in the order in which they ended.
pub fn over_time(scores: &[Score]) -> Vec<PlotPoint> {
    let numbered = (1..).zip(oldest_first(scores));
    numbered.map(|(number, game): (u32, _)| PlotPoint::new(number, game.score)).collect()
}

pub fn scores(ui: &mut Ui, points: &[PlotPoint]) {
    let accent = theme::colors(ui.ctx()).accent;
    let shown =
        plot(ui, "scores").include_x(0.6).include_x(points.len() as f64 + 0.4).show(ui, |plot| {
            plot.line(Line::new("Score", PlotPoints::Borrowed(points)).color(accent).width(2.0));
            if points.len() <= MOST_DOTS {
                plot.points(
                    Points::new("Score", PlotPoints::Borrowed(points)).color(accent).radius(4.0),
                );
            }
        });
    shown.response.accessible_name("Chart of scores over time");
}

/// A bar for each letter's draws, filled as far as its plays.
pub fn letters(ui: &mut Ui, letters: &[LetterUse]) {
    let colors = theme::colors(ui.ctx());
    let bars = |name: &str, color: Color32, height: fn(&LetterUse) -> u32| {
        let bar = |(at, letter)| {
            Bar::new(at as f64, height(letter).into()).width(0.72).fill(color).stroke((0.0, color))
        };
        BarChart::new(name, letters.iter().enumerate().map(bar).collect()).allow_hover(false)
    };
    let marks =
        |_| (0..letters.len()).map(|at| GridMark { value: at as f64, step_size: 26.0 }).collect();
    let name = |mark: GridMark, _: &_| {
        letters.get(mark.value as usize).map_or(String::new(), |l| l.letter.clone())
    };
    if layout::is_narrow(ui.ctx()) {
        // The axes are set in this style, and all the letters must fit along one.
        ui.style_mut().text_styles.insert(TextStyle::Body, theme::regular(10.0));
    }
    let shown = plot(ui, "letters")
        .include_y(1.0)
        .x_grid_spacer(marks)
        .x_axis_formatter(name)
        .show(ui, |plot| {
            plot.bar_chart(bars("Drawn", colors.hovered(colors.line), |letter| letter.drawn));
            plot.bar_chart(bars("Played", theme::ACCENT_FILL, |letter| letter.played));
        });
    shown.response.accessible_name("Chart of letters played and drawn");
}
