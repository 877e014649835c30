//! Solo's games, settings and statistics, laid out for the terminal.

use tilery_session::solo::{ComparedTurn, GameDetails, PlayedWord, Score, Turn, oldest_first};
use tilery_session::wording::{self, solo};
use tilery_solo::{LetterUse, Settings};

use crate::text::Align::{Left, Right};
use crate::text::{Columns, bold};

/// How many games the chart of scores shows, and how long the longest bar of letters is.
const CHART_WIDTH: usize = 40;

pub fn scores(scores: &[Score]) -> String {
    let Some(best) = scores.first() else { return solo::NO_SCORES.to_owned() };
    let headings = [
        ("Game", Right),
        ("Score", Right),
        ("Turns", Right),
        ("Average", Right),
        ("Date", Left),
        ("", Left),
    ];
    let rows = scores.iter().map(|game| {
        let [id, score, turns] =
            [game.id.0, game.score.into(), game.turns.into()].map(|n| n.to_string());
        [
            id,
            score,
            turns,
            format!("{:.2}", game.average()),
            wording::date(game.ended_at),
            solo::marks(game),
        ]
    });
    let by_time = oldest_first(scores);
    let height =
        |game: &&Score| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][scaled(game.score, best.score, 7)];
    let chart: String =
        by_time[by_time.len().saturating_sub(CHART_WIDTH)..].iter().map(height).collect();
    format!("{}\n\nOver time, the latest last: {chart}", Columns::new(headings, rows))
}

pub fn letters(letters: &[LetterUse]) -> String {
    let headings = [
        ("Letter", Left),
        ("Played", Right),
        ("Traded", Right),
        ("Drawn", Right),
        ("Of drawn", Right),
        ("", Left),
    ];
    let rows = letters.iter().map(|letter| {
        let [played, traded, drawn] =
            [letter.played, letter.traded, letter.drawn].map(|n| n.to_string());
        let bar = "▇".repeat(scaled(letter.played, letter.drawn, CHART_WIDTH - 5));
        [letter.letter.clone(), played, traded, drawn, solo::percent(letter), bar]
    });
    Columns::new(headings, rows).to_string()
}

/// `value` on a scale from 0 to `steps`, where `most` is the top.
fn scaled(value: u32, most: u32, steps: usize) -> usize {
    (value as usize * steps).div_ceil(most.max(1) as usize)
}

pub fn words(words: &[PlayedWord], search: &str) -> String {
    match words {
        [] if search.is_empty() => solo::NO_WORDS.to_owned(),
        [] => format!("No word that you played contains {search:?}."),
        _ => {
            let rows = words.iter().map(|played| [played.word.clone(), played.times.to_string()]);
            Columns::new([("Word", Left), ("Times", Right)], rows).to_string()
        }
    }
}

pub fn settings(settings: &Settings) -> String {
    let kinds = settings.tiles().kinds();
    let halves = kinds.chunks(kinds.len().div_ceil(2)).map(|half| {
        let line = |cell: &dyn Fn(&tilery_tiles::TileKind) -> String| {
            half.iter().map(|kind| format!("{:>4}", cell(kind))).collect::<String>()
        };
        let letters = bold(line(&|kind| kind.letter.clone()));
        let (counts, points) =
            (line(&|kind| kind.count.to_string()), line(&|kind| kind.points.to_string()));
        format!("\n\n      {letters}\nCount {counts}\nPoints{points}")
    });
    format!("{}.{}", solo::rules(settings), halves.collect::<String>())
}

pub fn game(game: &GameDetails) -> String {
    format!(
        "{}\n\n{}\n\nScore: {}",
        settings(&game.settings),
        comparison(&game.turns),
        bold(game.score)
    )
}

fn played(turn: &Turn) -> String {
    if turn.is_swap { format!("swapped {}", turn.letters) } else { turn.letters.clone() }
}

pub fn words_so_far(turns: &[Turn]) -> String {
    let entries: Vec<_> =
        turns.iter().map(|turn| format!("{} {}", played(turn), turn.points)).collect();
    if entries.is_empty() { "No words yet.".to_owned() } else { entries.join("\n") }
}

/// Each turn beside the best word that was available.
pub fn comparison(turns: &[ComparedTurn]) -> String {
    let headings =
        [("Turn", Right), ("Played", Left), ("Points", Right), ("Best", Left), ("Points", Right)];
    let rows = (1..).zip(turns).map(|(number, turn): (u32, _)| {
        let best = turn.best.as_ref().map(|best| (best.word.clone(), best.points.to_string()));
        let (best, most) = best.unwrap_or(("–".to_owned(), String::new()));
        [number.to_string(), played(&turn.played), turn.played.points.to_string(), best, most]
    });
    Columns::new(headings, rows).to_string()
}
