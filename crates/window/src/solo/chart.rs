//! The charts of Solo's statistics.

use egui::{Color32, TextStyle, Ui};
use egui_plot::{Bar, BarChart, GridMark, Line, PlotPoint, PlotPoints, Points};
use tilery_session::solo::{Score, oldest_first};
use tilery_solo::LetterUse;

use crate::theme;
use crate::widgets::chart::plot;
use crate::widgets::layout;

/// More dots than this would hide the line.
const MOST_DOTS: usize = 80;

/// Each game's score against its number, in the order in which they ended.
pub fn over_time(scores: &[Score]) -> Vec<PlotPoint> {
    let numbered = (1..).zip(oldest_first(scores));
    numbered.map(|(number, game): (u32, _)| PlotPoint::new(number, game.score)).collect()
}

pub fn scores(ui: &mut Ui, points: &[PlotPoint]) {
    let accent = theme::colors(ui.ctx()).accent;
    let shown = plot(ui, "scores")
        .include_y(0.0)
        .include_x(0.6)
        .include_x(points.len() as f64 + 0.4)
        .show(ui, |plot| {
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
        .include_y(0.0)
        .include_y(1.0)
        .x_grid_spacer(marks)
        .x_axis_formatter(name)
        .show(ui, |plot| {
            plot.bar_chart(bars("Drawn", colors.hovered(colors.line), |letter| letter.drawn));
            plot.bar_chart(bars("Played", theme::ACCENT_FILL, |letter| letter.played));
        });
    shown.response.accessible_name("Chart of letters played and drawn");
}
