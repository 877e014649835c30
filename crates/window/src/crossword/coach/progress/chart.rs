//! One measure of a player's games, over time.

use egui::{Rect, Ui};
use egui_plot::{GridMark, Line, PlotPoints, Points};
use tilery_session::coach::progress::GameLine;

use crate::theme;
use crate::widgets::chart::plot;
use crate::widgets::{input, label, layout};

/// The line is the mean of this many games, or of a twentieth of them all if that is more.
const LEAST_SMOOTHING: usize = 10;
/// More dots than this would hide the line.
const MOST_DOTS: usize = 500;
/// The width that each date along the axis has to itself.
const DATE_ROOM: f32 = 140.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Measure {
    #[default]
    Rating,
    Score,
    Spread,
    Bingos,
    Lost,
}

impl Measure {
    fn of(self, game: &GameLine) -> Option<f64> {
        match self {
            Self::Rating => game.rating.map(f64::from),
            Self::Score => Some(game.score.into()),
            Self::Spread => Some(game.spread.into()),
            Self::Bingos => Some(game.bingos.into()),
            Self::Lost => game.losses.per_turn().map(f64::from),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rating => "Rating",
            Self::Score => "Score",
            Self::Spread => "Spread",
            Self::Bingos => "Bingos",
            Self::Lost => "Equity lost a turn",
        }
    }
}

/// Fills `card`. Returns the measure that is chosen now.
pub fn show(ui: &mut Ui, card: Rect, games: &[GameLine], mut measure: Measure) -> Measure {
    layout::card(ui, card, |ui| {
        let lost = if layout::is_narrow(ui.ctx()) { "Lost" } else { "Equity lost" };
        let tabs = [Measure::Rating, Measure::Score, Measure::Spread, Measure::Bingos]
            .map(|it| (it, it.name()));
        input::tabs(ui, &mut measure, &[&tabs[..], &[(Measure::Lost, lost)]].concat());
        let points: Vec<[f64; 2]> = (1..)
            .zip(games)
            .filter_map(|(number, game): (u32, _)| Some([number.into(), measure.of(game)?]))
            .collect();
        if points.is_empty() {
            let how = match measure {
                Measure::Rating => {
                    "It comes from games that are played from the start, with no help."
                }
                Measure::Lost => "It comes from turns whose whole rack is known.",
                _ => "Finish or record a game.",
            };
            return label::empty(ui, "Nothing to chart yet", how);
        }
        show_plot(ui, points, games, measure);
    });
    measure
}

fn show_plot(ui: &mut Ui, points: Vec<[f64; 2]>, games: &[GameLine], measure: Measure) {
    let colors = theme::colors(ui.ctx());
    // A rating is a running estimate already.
    let span = if measure == Measure::Rating {
        1
    } else {
        LEAST_SMOOTHING.max(points.len() / 20).min(points.len())
    };
    let line = running_means(&points, span);
    let latest = line.last().map_or(0.0, |point| point[1]);
    label::quiet(
        ui,
        match (measure, span) {
            (Measure::Rating, _) => {
                "From two-player games. Level 10 has about 1200, and expert 1950.".to_owned()
            }
            (_, 1) => format!("{}: {latest:.1}.", measure.name()),
            _ => format!(
                "{}: {latest:.1} over the last {span} games. The line is that mean.",
                measure.name()
            ),
        },
    );
    let marks = ((ui.available_width() / DATE_ROOM) as usize).min(games.len());
    let spacer = |_| {
        let mark = |at: usize| (1 + games.len() * (2 * at + 1) / (2 * marks)) as f64;
        (0..marks).map(|at| GridMark { value: mark(at), step_size: games.len() as f64 }).collect()
    };
    let date = |mark: GridMark, _: &_| {
        games
            .get((mark.value as usize).wrapping_sub(1))
            .map(|game| game.date.to_string())
            .unwrap_or_default()
    };
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, theme::regular(13.0));
    let chart = plot(ui, measure.name()).x_grid_spacer(spacer).x_axis_formatter(date);
    let chart = chart.include_x(0.6).include_x(games.len() as f64 + 0.4).include_y(latest + 1.0);
    let chart = if matches!(measure, Measure::Rating | Measure::Score) {
        chart.include_y(latest - 1.0)
    } else {
        chart.include_y(0.0)
    };
    let shown = chart.show(ui, |plot| {
        if points.len() <= MOST_DOTS && span > 1 || points.len() < 30 {
            let radius = if points.len() < 60 { 3.5 } else { 2.0 };
            plot.points(
                Points::new("Games", PlotPoints::new(points))
                    .color(colors.quiet)
                    .radius(radius)
                    .allow_hover(false),
            );
        }
        plot.line(
            Line::new("Mean", PlotPoints::new(line))
                .color(colors.accent)
                .width(2.5)
                .allow_hover(false),
        );
    });
    shown.response.accessible_name(format!("Chart of {} over time", measure.name().to_lowercase()));
}

/// Each point with the mean of the `span` that end in it, or of as many as there are.
fn running_means(points: &[[f64; 2]], span: usize) -> Vec<[f64; 2]> {
    let mut sum = 0.0;
    let mean = |(at, &[x, y]): (usize, &[f64; 2])| {
        sum += y - at.checked_sub(span).map_or(0.0, |dropped| points[dropped][1]);
        [x, sum / span.min(at + 1) as f64]
    };
    points.iter().enumerate().map(mean).collect()
}
