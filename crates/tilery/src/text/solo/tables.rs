//! Solo's games, settings and statistics, laid out for the terminal.

use tilery_session::solo::{
    ComparedTurn, GameDetails, PlayedWord, Records, Score, Streak, Turn, oldest_first,
};
use tilery_session::wording::{self, solo};
use tilery_solo::{LetterUse, ScoredWord, Settings};

use crate::text::Align::{Left, Right};
use crate::text::{Columns, bold};

/// How many games the chart of scores shows, and how long the longest bar of letters is.
const CHART_WIDTH: usize = 40;

pub fn scores(scores: &[Score], records: &[Records]) -> String {
    if scores.is_empty() {
        return solo::NO_SCORES.to_owned();
    }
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
    let table = Columns::new(headings, rows);
    let charts: Vec<String> = records.iter().filter(|it| it.games.len() > 1).map(chart).collect();
    if charts.is_empty() {
        return table.to_string();
    }
    format!("{table}\n\nOver time, the latest last:\n{}", charts.join("\n"))
}

fn chart(records: &Records) -> String {
    let (by_time, best) = (oldest_first(&records.games), records.best_game().score);
    let height =
        |game: &&Score| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][scaled(game.score, best, 7)];
    let bars: String =
        by_time[by_time.len().saturating_sub(CHART_WIDTH)..].iter().map(height).collect();
    format!("{}: {bars}", records.kind)
}

pub fn records(records: &[Records], streak: Streak) -> String {
    if records.is_empty() {
        return solo::NO_SCORES.to_owned();
    }
    let headings = [
        ("Kind", Left),
        ("Games", Right),
        ("Best game", Right),
        ("Best turn", Left),
        ("Longest", Left),
    ];
    format!("{}\n\n{}", Columns::new(headings, records.iter().map(Records::row)), streak.sentence())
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
    format!("{}\n\n{}", Columns::new(headings, rows), solo::DRAWS)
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
    if turns.is_empty() {
        return "No turns were played.".to_owned();
    }
    let has_beyond = turns.iter().any(|turn| turn.beyond.is_some());
    let headings = [
        ("Turn", Right),
        ("Played", Left),
        ("Points", Right),
        ("Best", Left),
        ("Points", Right),
        (if has_beyond { "Whole list" } else { "" }, Left),
    ];
    let rows = (1..).zip(turns).map(|(number, turn): (u32, _)| {
        let best = turn.best.as_ref().map(|best| (best.word.clone(), best.points.to_string()));
        let (best, most) = best.unwrap_or(("–".to_owned(), String::new()));
        let beyond =
            turn.beyond.as_ref().map(|ScoredWord { word, points }| format!("{word} {points}"));
        let points = turn.played.points.to_string();
        [number.to_string(), played(&turn.played), points, best, most, beyond.unwrap_or_default()]
    });
    Columns::new(headings, rows).to_string()
}
