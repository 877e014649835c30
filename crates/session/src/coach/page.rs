//! A review as one web page, with no script and nothing to fetch.

use std::path::Path;

use anyhow::Result;
use askama::Template;
use tilery_crossword::{Move, Premium, Record, Square};
use tilery_engine::{Engine, Review};

use super::{COSTLIEST, Line, Summary, percent, points};
use crate::crossword::phrases;
use crate::files::Files;
use crate::platform::FileKind;

/// The side of a square in the boards' drawings.
const PITCH: usize = 20;
/// The size of the chart's plot.
const CHART: (f32, f32) = (720.0, 160.0);

#[derive(Template)]
#[template(path = "review.html")]
struct Page<'a> {
    title: String,
    word_list: &'a str,
    /// The list that the record names, if it was judged by another.
    recorded_list: Option<&'a str>,
    summaries: Vec<Summary>,
    /// Whose chance the chart follows.
    charted: &'a str,
    curve: String,
    marks: Vec<Mark>,
    costliest: Vec<&'a Line>,
    turns: Vec<Shown<'a>>,
    squares: Vec<Spot>,
}

/// A turn's column of the chart.
struct Mark {
    left: f32,
    width: f32,
    x: f32,
    y: f32,
}

struct Shown<'a> {
    line: &'a Line,
    /// The move made, and the best one if that is another.
    boards: Vec<Diagram>,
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

/// Writes the page. With `player`, the costliest turns and the chart are theirs.
pub fn write_page(
    files: &Files,
    path: &Path,
    (record, review): (&Record, &Review),
    player: Option<usize>,
    engine: &Engine,
) -> Result<()> {
    let lines: Vec<Line> = review.turns.iter().map(|turn| Line::of(turn, record, engine)).collect();

    let chances = review.chances(player.unwrap_or(0));
    let step = CHART.0 / lines.len().max(1) as f32;
    let place = |turn: usize| (turn as f32 * step, (1.0 - chances[turn]) * CHART.1);
    let mark = |turn| Mark {
        left: place(turn).0,
        width: step,
        x: place(turn + 1).0,
        y: place(turn + 1).1,
    };
    let square = |square| {
        let premium = record.start.layout.premium(square);
        let class = match premium {
            Some(Premium::Letter(times)) => format!("l{}", times.min(3)),
            Some(Premium::Word(times)) => format!("w{}", times.min(3)),
            None => "plain".to_owned(),
        };
        Spot::at(square, class, premium.map(|premium| premium.to_string()).unwrap_or_default())
    };
    let costliest = review.costliest(player).into_iter().take(COSTLIEST);
    let word_list = engine.words().name();
    let page = Page {
        title: phrases::scores(record),
        word_list,
        recorded_list: record
            .start
            .words
            .as_deref()
            .filter(|own| !own.eq_ignore_ascii_case(word_list)),
        summaries: (0..record.players.len()).map(|at| Summary::of(review, record, at)).collect(),
        charted: record.players[player.unwrap_or(0)].name(),
        curve: (0..chances.len()).map(place).map(|(x, y)| format!("{x:.1},{y:.1} ")).collect(),
        marks: (0..lines.len()).map(mark).collect(),
        costliest: costliest.map(|(turn, _)| &lines[turn.number - 1]).collect(),
        turns: lines.iter().map(Shown::of).collect(),
        squares: Square::all().map(square).collect(),
    };
    files.write(path, FileKind::Report, page.render()?.as_bytes())
}

impl<'a> Shown<'a> {
    fn of(line: &'a Line) -> Self {
        let (turn, chance) = (&line.turn, percent(line.turn.win_after()));
        let caption =
            format!("Played: {} for {}, and a win chance of {chance}", line.played, line.score);
        let mut boards = vec![Diagram::of(line, turn.played.as_ref(), "played", caption)];
        if let Some((name, best)) = line.better() {
            let (score, equity, chance) =
                (best.score, points(best.equity), percent(best.win_chance));
            let caption = format!(
                "Best: {name} for {score}, with equity {equity} and a win chance of {chance}"
            );
            boards.push(Diagram::of(line, Some(&best.mv), "better", caption));
        }
        Self { line, boards }
    }

    /// The name of the verdict's colour.
    fn class(&self) -> String {
        self.line.verdict.map_or("unjudged".to_owned(), |verdict| verdict.to_string())
    }
}

impl Diagram {
    fn of(line: &Line, mv: Option<&Move>, class: &str, caption: String) -> Self {
        let view = &line.turn.view;
        let new = if let Some(Move::Play(play)) = mv { play.placed() } else { &[] };
        let old = view.board.placed().map(|placed| (placed, "old"));
        let tiles =
            old.chain(new.iter().map(|&placed| (placed, class))).map(|((square, face), class)| {
                let letter = view.tiles.alphabet().spelling(face.letter).to_owned();
                let blank = if face.blank { " blank" } else { "" };
                let long = if letter.chars().count() > 1 { " long" } else { "" };
                Spot::at(square, format!("{class}{blank}{long}"), letter)
            });
        Self { caption, tiles: tiles.collect() }
    }
}
