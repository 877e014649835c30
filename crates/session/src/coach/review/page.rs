//! A review as one web page, with no script and nothing to fetch.

use std::path::Path;

use anyhow::Result;
use askama::Template;
use tilery_crossword::{Move, Play, Position, Premium, Record, Square};

use super::report::{Report, Summary};
use super::turn::{ReviewedTurn, Verdict};
use crate::coach::annotation::{Occasion, remarks};
use crate::coach::figures::{percent, points};
use crate::crossword::phrases;
use crate::files::Files;
use crate::platform::FileKind;

/// The side of a square in the boards' drawings.
const PITCH: usize = 20;
/// The size of the chart's plot.
const CHART_WIDTH: f32 = 720.0;
const CHART_HEIGHT: f32 = 160.0;

pub struct ReviewPage<'a> {
    pub record: &'a Record,
    pub report: &'a Report,
    /// The name of the list that judged the game.
    pub word_list: &'a str,
    /// Whose costliest turns and win chance are shown. Otherwise they are everyone's, and the first
    /// player's.
    pub player: Option<usize>,
}

/// Where a page that the host serves finds its styles and its game.
pub struct Served {
    pub stylesheet: String,
    pub game: String,
}

#[derive(Template)]
#[template(path = "review.html")]
struct Html<'a> {
    served: Option<&'a Served>,
    title: String,
    occasion: String,
    remarks: Vec<&'a str>,
    word_list: &'a str,
    /// The list that the record names, if it was judged by another.
    recorded_list: Option<&'a str>,
    summaries: &'a [Summary],
    /// Whose chance the chart follows.
    charted: &'a str,
    curve: String,
    columns: Vec<ChartColumn>,
    costliest: Vec<&'a ReviewedTurn>,
    sections: Vec<Section<'a>>,
    squares: Vec<Spot>,
}

/// A turn's part of the chart, and the point of the curve after it.
struct ChartColumn {
    left: f32,
    width: f32,
    x: f32,
    y: f32,
}

/// A turn in full.
struct Section<'a> {
    turn: &'a ReviewedTurn,
    /// The move made, and the best one if that is another.
    boards: Vec<Diagram>,
    /// Those on the turn, and on the challenge or the counting that follows it.
    notes: Vec<&'a str>,
}

struct Diagram {
    caption: String,
    tiles: Vec<Spot>,
}

/// A square or a tile in a drawing.
struct Spot {
    x: usize,
    y: usize,
    class: String,
    text: String,
}

impl Spot {
    fn at(square: Square, class: String, text: String) -> Self {
        Self { x: square.column() * PITCH, y: square.row() * PITCH, class, text }
    }
}

impl ReviewPage<'_> {
    pub const STYLESHEET: &'static str = include_str!("../../../templates/review.css");

    pub fn write(&self, files: &Files, path: &Path) -> Result<()> {
        files.write(path, FileKind::Report, self.html(None)?.as_bytes())
    }

    pub(super) fn html(&self, served: Option<&Served>) -> Result<String> {
        let Self { record, report, word_list, player } = *self;
        let charted = &report.summaries()[player.unwrap_or(0)];
        let width = CHART_WIDTH / report.turns.len().max(1) as f32;
        let point = |at: usize| (at as f32 * width, (1.0 - charted.chances[at]) * CHART_HEIGHT);
        let column = |at| {
            let ((left, _), (x, y)) = (point(at), point(at + 1));
            ChartColumn { left, width, x, y }
        };
        let curve = (0..charted.chances.len()).map(point).map(|(x, y)| format!("{x:.1},{y:.1} "));
        let own_list = record.start.words.as_deref();
        let html = Html {
            served,
            title: phrases::scores(record),
            occasion: Occasion::of(record).line(),
            remarks: remarks(record),
            word_list,
            recorded_list: own_list.filter(|own| !own.eq_ignore_ascii_case(word_list)),
            summaries: report.summaries(),
            charted: &charted.name,
            curve: curve.collect(),
            columns: (0..report.turns.len()).map(column).collect(),
            costliest: report.costliest(player).collect(),
            sections: report.turns.iter().map(|turn| Section::of(turn, record)).collect(),
            squares: Square::all().map(|square| empty_square(square, record)).collect(),
        };
        Ok(html.render()?)
    }
}

fn empty_square(square: Square, record: &Record) -> Spot {
    let premium = record.start.layout.premium(square);
    let class = match premium {
        Some(Premium::Letter(times)) => format!("l{}", times.min(3)),
        Some(Premium::Word(times)) => format!("w{}", times.min(3)),
        None => "plain".to_owned(),
    };
    Spot::at(square, class, premium.map(|premium| premium.to_string()).unwrap_or_default())
}

impl<'a> Section<'a> {
    fn of(turn: &'a ReviewedTurn, record: &'a Record) -> Self {
        let (before, chance) = (record.position(turn.entry), percent(turn.win_after));
        let caption =
            format!("Played: {} for {}, and a win chance of {chance}", turn.played, turn.score);
        let played = turn.mv.as_ref().and_then(Move::play);
        let mut boards = vec![Diagram::of(&before, played, "played", caption)];
        if let Some(best) = turn.better() {
            let (equity, chance) = (points(best.equity), percent(best.win_chance));
            let caption = format!(
                "Best: {} for {}, with equity {equity} and a win chance of {chance}",
                best.name, best.score
            );
            boards.push(Diagram::of(&before, best.mv.play(), "better", caption));
        }
        let after = record.entries[turn.entry + 1..].iter().take_while(|entry| !entry.is_turn());
        let entries = record.entries.get(turn.entry).into_iter().chain(after);
        Self {
            turn,
            boards,
            notes: entries.flat_map(|entry| &entry.notes).map(String::as_str).collect(),
        }
    }

    /// The name of the verdict's colour.
    fn class(&self) -> &'static str {
        self.turn.verdict().map_or("unjudged", Verdict::name)
    }
}

impl Diagram {
    /// The board of `before`, and on it the tiles of `play` in the style `class`.
    fn of(before: &Position, play: Option<&Play>, class: &str, caption: String) -> Self {
        let old = before.board.placed().map(|placed| (placed, "old"));
        let new = play.map(Play::placed).unwrap_or_default().iter().map(|&placed| (placed, class));
        let mut tiles = Vec::new();
        for ((square, face), class) in old.chain(new) {
            let letter = before.tiles.alphabet().spelling(face.letter).to_owned();
            let blank = if face.blank { " blank" } else { "" };
            let long = if letter.chars().count() > 1 { " long" } else { "" };
            tiles.push(Spot::at(square, format!("{class}{blank}{long}"), letter));
        }
        Self { caption, tiles }
    }
}
